"""Recorded hands against the exact odds."""

from matplotlib.axes import Axes

from handlab.errors import HandError
from handlab.plots.general import bars
from handlab.plots.odds import compare
from handlab.records import Tally
from handlab.text.language import _


def tally(result: Tally, *, horizontal: bool | None = None, ax: Axes | None = None) -> Axes:
    """A tally beside its exact odds, or alone where it has none."""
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
