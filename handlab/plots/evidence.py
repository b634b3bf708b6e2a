"""The picture of a χ² test."""

from functools import partial
from itertools import count

import numpy as np
from matplotlib.axes import Axes

from handlab.plots import style
from handlab.probability.chi_square import Fit, density, upper_tail
from handlab.text.language import _
from handlab.text.numbers import number, percent

_SMALLEST_SHOWN = 1e-4


def p_value(test: Fit, *, ax: Axes | None = None) -> Axes:
    """Plot the χ² values that chance alone gives. The hatched share of the area is the p-value.

    Parameters
    ----------
    test : the result of `fit`, `independence_test` or `digits.poker_test`.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> from handlab import die, fit
    >>> p_value(fit(die().sample(60, seed=1), die()))
    Chance alone fits this badly or worse 90.1% of the time. χ² = 1.600, degrees of...
    """
    ax = style.axes(ax, (style.SIZE[0], 2.6))
    degrees = test.degrees_of_freedom
    curve = np.vectorize(partial(density, degrees=degrees))
    end = 1.1 * next(x for x in count(degrees) if upper_tail(x, degrees) < _SMALLEST_SHOWN)
    mark = min(test.chi_square, end)
    # With one degree of freedom the curve is infinite at zero.
    x = np.linspace(end / 400, end, 120)
    ax.plot(x, curve(x), color=style.BLUE)
    tail = np.linspace(max(mark, x[0]), end, 120)
    ax.fill_between(tail, curve(tail), fc=style.ORANGE, ec=style.INK, hatch="//", lw=0)
    seen = f"χ² = {number(test.chi_square, 2)}" + (" →" if test.chi_square > end else "")
    ax.axvline(mark, color=style.INK, linestyle="--", linewidth=1, label=seen)
    ax.set(xlim=(0, 1.02 * end), ylim=(0, None), yticks=[])
    style.number_ticks(ax.xaxis)
    style.legend(ax, loc="upper right", bbox_to_anchor=(0.96, 1))
    if test.p_value < _SMALLEST_SHOWN:
        title = _("Chance alone almost never fits this badly")
    else:
        title = _("Chance alone fits this badly or worse {share} of the time").format(
            share=percent(test.p_value)
        )
    xlabel = _("χ², if the null hypothesis is true")
    return style.finish(ax, title, xlabel, _("how often"), test.summary())
