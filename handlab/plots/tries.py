"""Independent tries."""

from fractions import Fraction

from matplotlib.axes import Axes

from handlab.arguments import whole_number
from handlab.plots.general import lines
from handlab.probability.exact_numbers import read_chance
from handlab.text.language import _


def at_least_once(chance: float | Fraction, tries: int, *, ax: Axes | None = None) -> Axes:
    """Plot the chance of at least one success against the number of tries, beside the sum of the chances.

    Parameters
    ----------
    chance : the chance of a success at each independent try.
    tries : the most tries to show.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> at_least_once(1 / 6, 12)
    Adding the chances overshoots more and more. the true chance: 0 = 0%; 1 = 16.7%; 2 =...
    """
    p, every = (
        float(read_chance("chance", chance)),
        range(whole_number("tries", tries, 1, 10_000) + 1),
    )
    return lines(
        {
            _("the true chance"): {n: 1 - (1 - p) ** n for n in every},
            _("the chances added up"): {n: n * p for n in every},
        },
        title=_("Adding the chances overshoots more and more"),
        xlabel=_("tries"),
        ylabel=_("chance of at least one success"),
        ax=ax,
    )
