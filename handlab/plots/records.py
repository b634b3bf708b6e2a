"""Recorded hands against the exact odds."""

from matplotlib.axes import Axes

from handlab.errors import HandError
from handlab.plots.general import bars
from handlab.plots.odds import compare
from handlab.records import Tally
from handlab.text.language import _


def tally(result: Tally, *, horizontal: bool | None = None, ax: Axes | None = None) -> Axes:
    """Plot a class's results beside their exact chances, where the game has them.

    Parameters
    ----------
    result : what `records.tally` gave.
    horizontal : True to lay the bars on their sides. By default the length of their labels
        decides.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> from handlab import records
    >>> tally(records.tally(records.sample_class(), "digits"))
    Digit poker: 500 hands, against the exact odds. Exact: nothing = 35.4%; pair =...
    """
    if not result.hands:
        raise HandError(result.verdict())
    if result.odds is not None:
        title = _("{hands}, against the exact odds").format(hands=result.headline())
        return compare(result.odds, result.observed, title=title, horizontal=horizontal, ax=ax)
    return bars(
        result.observed,
        title=_("{hands}, of several sizes").format(hands=result.headline()),
        xlabel=_("outcome"),
        ylabel=_("hands"),
        percents=False,
        horizontal=horizontal,
        ax=ax,
    )
