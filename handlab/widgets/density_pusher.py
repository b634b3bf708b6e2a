"""The widget of lesson 22: a curve carries strips of one density to strips of another."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log, log10, sqrt

import numpy as np
from matplotlib.axes import Axes

from handlab.plots import style
from handlab.text.language import _
from handlab.text.numbers import number, significant
from handlab.widgets.framework.stateful import StatefulWidget, row

Function = Callable[[float], float]
_STRIPS = 10
_EDGES = [step / _STRIPS for step in range(_STRIPS + 1)]


@dataclass(frozen=True)
class Source:
    """A law on the numbers from 0 to 1."""

    density: Function
    at_most: Function


@dataclass(frozen=True)
class Curve:
    """A function from 0 to 1, its derivative, and the solutions of g(x) = y.

    It may turn only at the edge of a strip.
    """

    formula: str
    at: Function
    slope: Function
    solutions: Callable[[float], list[float]]


SOURCES = {
    "uniform": Source(lambda x: 1, lambda x: x),
    "rising": Source(lambda x: 2 * x, lambda x: x**2),
    "hump": Source(lambda x: 6 * x * (1 - x), lambda x: 3 * x**2 - 2 * x**3),
}
CURVES = {
    "double": Curve("2x", lambda x: 2 * x, lambda x: 2, lambda y: [y / 2]),
    "square": Curve("x²", lambda x: x**2, lambda x: 2 * x, lambda y: [sqrt(y)]),
    "root": Curve("√x", sqrt, lambda x: 1 / (2 * sqrt(x)), lambda y: [y**2]),
    "falling": Curve("1 − x²", lambda x: 1 - x**2, lambda x: -2 * x, lambda y: [sqrt(1 - y)]),
    "power": Curve("10ˣ", lambda x: 10**x, lambda x: log(10) * 10**x, lambda y: [log10(y)]),
    "fold": Curve(
        "(2x − 1)²",
        lambda x: (2 * x - 1) ** 2,
        lambda x: 8 * x - 4,
        lambda y: [(1 - sqrt(y)) / 2, (1 + sqrt(y)) / 2],
    ),
}


@dataclass(frozen=True)
class Push:
    """The law of X, the curve that makes Y of it, and the strip to follow."""

    source: str = "uniform"
    curve: str = "double"
    strip: int = 7

    @property
    def ends(self) -> tuple[float, float]:
        return _EDGES[self.strip - 1], _EDGES[self.strip]

    @property
    def chance(self) -> float:
        start, end = map(SOURCES[self.source].at_most, self.ends)
        return end - start

    @property
    def landing(self) -> tuple[float, float]:
        low, high = sorted(map(CURVES[self.curve].at, self.ends))
        return low, high

    @property
    def support(self) -> tuple[float, float]:
        edges = list(map(CURVES[self.curve].at, _EDGES))
        return min(edges), max(edges)

    def _term(self, x: float) -> float:
        return SOURCES[self.source].density(x) / abs(CURVES[self.curve].slope(x))

    def density(self, y: float) -> float:
        """That of Y, strictly inside its support."""
        return sum(map(self._term, CURVES[self.curve].solutions(y)))

    def from_the_strip(self, y: float) -> float:
        """The part of that density which the chosen strip brings, where it lands."""
        middle = sum(self.ends) / 2
        return self._term(min(CURVES[self.curve].solutions(y), key=lambda x: abs(x - middle)))


class DensityPusher(StatefulWidget[Push]):
    """Push a density through a curve, and watch each strip stretch while it keeps its chance.

    Examples
    --------
    >>> DensityPusher()
    The strip of x from 0.6 to 0.7 lands on y from 1.20 to 1.40.
    ...
    """

    def __init__(self) -> None:
        super().__init__(Push())
        sources = {
            _("uniform: 1"): "uniform",
            _("rising: 2x"): "rising",
            _("hump: 6x(1 − x)"): "hump",
        }
        curves = {f"y = {curve.formula}": name for name, curve in CURVES.items()}
        self.arrange(
            row(
                self.choice("source", _("Density of X"), sources),
                self.choice("curve", _("Curve g"), curves),
            ),
            row(self.slider("strip", _("Strip"), 1, _STRIPS)),
            self.status,
            self.plot(_plot_curve, height=2.4),
            self.plot(_plot_density, height=2.3),
            self.summary_pane(),
        )

    def summary(self, state: Push) -> str:
        return "\n".join(_facts(state))


def _journey(state: Push) -> str:
    (start, end), (low, high) = state.ends, state.landing
    return _("The strip of x from {start} to {end} lands on y from {low} to {high}.").format(
        start=number(start, 1), end=number(end, 1), low=number(low, 2), high=number(high, 2)
    )


def _stretch(state: Push) -> str:
    low, high = state.landing
    return _(
        "It keeps its chance of {chance}. Its width is now {width}, so its mean height is {height}."
    ).format(
        chance=significant(state.chance, 3),
        width=significant(high - low, 3),
        height=significant(state.chance / (high - low), 3),
    )


def _facts(state: Push) -> list[str]:
    facts = [_journey(state), _stretch(state)]
    if state.curve == "fold":
        twin = _("Strip {other} lands there too, and adds its own chance.")
        facts.append(twin.format(other=_STRIPS + 1 - state.strip))
    return facts


def _inside(low: float, high: float) -> list[float]:
    """Points that stop just short of the ends, where a density may be infinite."""
    margin = (high - low) * 1e-6
    return [float(y) for y in np.linspace(low + margin, high - margin, 120)]


def _ticks(ax: Axes) -> None:
    ax.locator_params(nbins=5)
    style.number_ticks(ax.xaxis)
    style.number_ticks(ax.yaxis)


def _plot_curve(state: Push, ax: Axes) -> None:
    curve, (bottom, top) = CURVES[state.curve].at, state.support
    xs, strip, edges = _inside(0, 1), _inside(*state.ends), list(map(curve, _EDGES))
    ax.vlines(_EDGES, bottom, edges, color=style.GREY, linewidth=0.6, linestyle=":")
    ax.hlines(edges, 0, _EDGES, color=style.GREY, linewidth=0.6, linestyle=":")
    carried = list(map(curve, strip))
    ax.fill_between(strip, bottom, carried, color=style.VERMILION, alpha=0.35, linewidth=0)
    ax.fill_betweenx(carried, 0, strip, color=style.VERMILION, alpha=0.35, linewidth=0)
    ax.plot(xs, list(map(curve, xs)), color=style.BLUE, linewidth=2.2, clip_on=False)
    ax.set(xlim=(0, 1), ylim=(bottom, top))
    _ticks(ax)
    title = _("The slope of the curve sets a strip's new width…")
    style.finish(ax, title, "x", "y = g(x)", _journey(state))


def _plot_density(state: Push, ax: Axes) -> None:
    ys, landing = _inside(*state.support), _inside(*state.landing)
    heights = list(map(state.density, ys))
    brought = list(map(state.from_the_strip, landing))
    ax.fill_between(landing, brought, color=style.VERMILION, alpha=0.35, linewidth=0)
    top = 1.25 * max(heights[1:-1])  # An infinite peak runs off the plot.
    ax.plot(ys, np.minimum(heights, 2 * top), color=style.BLUE, linewidth=2.2)
    ax.set(xlim=state.support, ylim=(0, top))
    _ticks(ax)
    title = _("…and its height changes to keep its area")
    style.finish(ax, title, "y", _("density of Y"), _stretch(state))
