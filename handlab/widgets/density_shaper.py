"""The widget of lesson 21: a density made of straight pieces, and its distribution function."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import sqrt

import ipywidgets as ipw
import numpy as np
from matplotlib.axes import Axes

from handlab.errors import HandError
from handlab.plots import style
from handlab.text.language import _
from handlab.text.numbers import number, significant
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row

_END, _TOP_HEIGHT = 4, 10


@dataclass(frozen=True)
class Shape:
    """Heights at 0, 1, 2, 3 and 4, joined by straight lines, and a point x to ask about."""

    heights: tuple[int, ...] = (0, 1, 2, 3, 4)
    tenths: int = 24

    @property
    def x(self) -> float:
        return self.tenths / 10

    @property
    def pieces(self) -> list[tuple[int, int, int]]:
        """The start of each piece, its height there, and its slope."""
        return [(k, left, right - left) for k, (left, right) in enumerate(pairwise(self.heights))]

    @property
    def area(self) -> float:
        return sum(height + slope / 2 for _start, height, slope in self.pieces)

    def density(self, x: float) -> float:
        return float(np.interp(x, range(_END + 1), self.heights)) / self.area

    def at_most(self, x: float) -> float:
        so_far = 0.0
        for start, height, slope in self.pieces:
            width = min(max(x - start, 0), 1)
            so_far += height * width + slope * width**2 / 2
        return so_far / self.area

    def moment(self, n: int) -> float:
        def integral(power: int, start: int) -> float:
            return float((start + 1) ** (power + 1) - start ** (power + 1)) / (power + 1)

        parts = (
            (height - slope * start) * integral(n, start) + slope * integral(n + 1, start)
            for start, height, slope in self.pieces
        )
        return sum(parts) / self.area

    @property
    def median(self) -> float:
        """The least one. The areas are quarters, so floats compare them exactly."""
        needed = self.area / 2
        pieces = iter(self.pieces)
        start, height, slope = next(pieces)
        while needed > height + slope / 2:
            needed -= height + slope / 2
            start, height, slope = next(pieces)
        return start + 2 * needed / (height + sqrt(height**2 + 2 * slope * needed))


class DensityShaper(StatefulWidget[Shape]):
    """Shape a density, and watch its constant, distribution function, median and mean follow.

    Examples
    --------
    >>> DensityShaper()
    The shape h has area 8, so the constant is c = 0.125.
    ...
    """

    css = """
    .hl-DensityShaper .widget-vslider { width: 48px; height: 150px; margin: 0; }
    .hl-DensityShaper .widget-vslider .widget-label { font-weight: 700; }
    .hl-DensityShaper .widget-vslider .widget-readout { min-width: 0; width: 36px; }
    """

    def __init__(self) -> None:
        super().__init__(Shape())
        stops = {number(tenths / 10, 1): tenths for tenths in range(10 * _END + 1)}
        self.arrange(
            row(*map(self._height_slider, range(_END + 1))),
            row(self.choice("tenths", _("Area up to x ="), stops)),
            self.status,
            self.plot(_plot_density, height=2.3),
            self.plot(_plot_distribution_function, height=2.2),
            self.summary_pane(),
        )

    def _height_slider(self, place: int) -> Widget:
        slider = ipw.IntSlider(description=f"h({place})", max=_TOP_HEIGHT, orientation="vertical")
        return self.connect(
            f"height_{place}",
            slider,
            lambda state: state.heights[place],
            lambda state, height: _reshaped(state, place, height),
        )

    def summary(self, state: Shape) -> str:
        return "\n".join(_facts(state))


def _reshaped(state: Shape, place: int, height: int) -> Shape:
    heights = (*state.heights[:place], height, *state.heights[place + 1 :])
    if not any(heights):
        raise HandError(_("Keep one height above 0: no constant turns an area of 0 into 1."))
    return replace(state, heights=heights)


def _at_the_point(state: Shape) -> str:
    return _("At x = {x}, the density is {height}, and the area so far is F(x) = {chance}.").format(
        x=number(state.x, 1),
        height=number(state.density(state.x), 3),
        chance=number(state.at_most(state.x), 3),
    )


def _centre(state: Shape) -> str:
    mean = state.moment(1)
    return _("Median {median}, mean {mean}, variance {variance}.").format(
        median=number(state.median, 2),
        mean=number(mean, 2),
        variance=number(state.moment(2) - mean**2, 2),
    )


def _facts(state: Shape) -> list[str]:
    constant = _("The shape h has area {area}, so the constant is c = {constant}.").format(
        area=significant(state.area), constant=significant(1 / state.area, 3)
    )
    return [constant, _at_the_point(state), _centre(state)]


def _frame(ax: Axes, top: float) -> None:
    ax.set(xlim=(0, _END), ylim=(0, top), xticks=range(_END + 1))
    ax.locator_params(axis="y", nbins=4)
    style.number_ticks(ax.xaxis)
    style.number_ticks(ax.yaxis)


def _plot_density(state: Shape, ax: Axes) -> None:
    heights = [height / state.area for height in state.heights]
    shaded = [*range(int(state.x) + 1), state.x]
    under = list(map(state.density, shaded))
    ax.fill_between(shaded, under, color=style.VERMILION, alpha=0.35, linewidth=0)
    ax.plot(range(_END + 1), heights, color=style.BLUE, linewidth=2.2, clip_on=False)
    ax.plot(state.moment(1), 0, "^", color=style.INK, clip_on=False, label=_("mean"))
    median = state.median
    ax.vlines(median, 0, state.density(median), color=style.INK, linestyle="--", label=_("median"))
    _frame(ax, 1.1 * max(heights))
    style.legend_above(ax)
    style.finish(ax, _("The shaded area under the density…"), "x", "f(x)", _centre(state))


def _plot_distribution_function(state: Shape, ax: Axes) -> None:
    xs, chance = [step / 20 for step in range(20 * _END + 1)], state.at_most(state.x)
    ax.plot(xs, list(map(state.at_most, xs)), color=style.BLUE, linewidth=2.2, clip_on=False)
    ax.hlines(chance, 0, state.x, color=style.GREY, linestyle=":")
    ax.vlines(state.x, 0, chance, color=style.VERMILION, linewidth=3)
    ax.plot(state.x, chance, "o", color=style.VERMILION, clip_on=False)
    _frame(ax, 1.05)
    title = _("…is the height of the distribution function")
    style.finish(ax, title, "x", "F(x)", _at_the_point(state))
