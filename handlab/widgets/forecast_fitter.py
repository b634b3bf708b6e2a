"""The widget of lesson 25: forecast from the first of two dice, by a line and by the best curve."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from statistics import fmean

from matplotlib.axes import Axes

from handlab.plots import style
from handlab.text.language import _
from handlab.text.numbers import number
from handlab.widgets.framework.stateful import StatefulWidget, row

_FACES = range(1, 7)
_TARGETS: dict[str, Callable[[int, int], int]] = {
    "larger": max,
    "total": lambda first, second: first + second,
    "gap": lambda first, second: abs(first - second),
}


@dataclass(frozen=True)
class Fit:
    """What is forecast from the first die, and the learner's line, in tenths."""

    target: str = "larger"
    intercept_tenths: int = 30
    slope_tenths: int = 0
    shows_line: bool = False
    shows_curve: bool = False

    @property
    def points(self) -> list[tuple[int, int]]:
        """The 36 equally likely pairs (x, y)."""
        return [(x, _TARGETS[self.target](x, second)) for x, second in product(_FACES, _FACES)]

    @property
    def mean(self) -> float:
        return fmean(y for _x, y in self.points)

    @property
    def best_slope(self) -> float:
        centred = [(x - fmean(_FACES), y) for x, y in self.points]
        return sum(x * y for x, y in centred) / sum(x * x for x, _y in centred)

    def own_line(self, x: int) -> float:
        return (self.intercept_tenths + self.slope_tenths * x) / 10

    def best_line(self, x: int) -> float:
        return self.mean + self.best_slope * (x - fmean(_FACES))

    def best_curve(self, x: int) -> float:
        return fmean(_TARGETS[self.target](x, second) for second in _FACES)

    def error(self, forecast: Callable[[int], float]) -> float:
        """The mean squared error."""
        forecasts = {x: forecast(x) for x in _FACES}
        return fmean((y - forecasts[x]) ** 2 for x, y in self.points)


class ForecastFitter(StatefulWidget[Fit]):
    """Fit a line to two dice, and compare its error with the best line's and the best curve's.

    Examples
    --------
    >>> ForecastFitter()
    Your line has mean squared error 4.139. The variance of Y is 1.971.
    """

    def __init__(self) -> None:
        super().__init__(Fit())
        targets = {_("the larger die"): "larger", _("the total"): "total", _("the gap"): "gap"}
        self.arrange(
            row(self.choice("target", _("Forecast"), targets)),
            row(
                self.choice("intercept_tenths", _("Intercept a"), _tenths(0, 80)),
                self.choice("slope_tenths", _("Slope b"), _tenths(-5, 15)),
            ),
            row(
                self.checkbox("shows_line", _("Show the best line")),
                self.checkbox("shows_curve", _("Show the best curve")),
            ),
            self.status,
            self.plot(_plot_fit, height=3.4),
            self.summary_pane(),
        )

    def summary(self, state: Fit) -> str:
        return "\n".join(_facts(state))


def _tenths(low: int, high: int) -> dict[str, int]:
    return {number(tenths / 10, 1): tenths for tenths in range(low, high + 1)}


def _facts(state: Fit) -> list[str]:
    own = _("Your line has mean squared error {error}. The variance of Y is {variance}.").format(
        error=number(state.error(state.own_line), 3),
        variance=number(state.error(lambda _x: state.mean), 3),
    )
    line = _("The best line has a = {a} and b = {b}. Its error is {error}.").format(
        a=number(state.best_line(0), 2),
        b=number(state.best_slope, 2),
        error=number(state.error(state.best_line), 3),
    )
    curve = _("The best curve goes through the mean of each column. Its error is {error}.").format(
        error=number(state.error(state.best_curve), 3)
    )
    sentences = [own, line if state.shows_line else "", curve if state.shows_curve else ""]
    return list(filter(None, sentences))


def _plot_fit(state: Fit, ax: Axes) -> None:
    ways = Counter(state.points)
    xs, ys = zip(*ways, strict=True)
    ax.scatter(xs, ys, s=[28 * n for n in ways.values()], color=style.GREY, alpha=0.6, linewidths=0)
    for shown, forecast, label, colour, dashes in (
        (True, state.own_line, _("your line"), style.BLUE, "-"),
        (state.shows_line, state.best_line, _("best line"), style.GREEN, "--"),
        (state.shows_curve, state.best_curve, _("best curve"), style.VERMILION, "D:"),
    ):
        if shown:
            ax.plot(_FACES, list(map(forecast, _FACES)), dashes, color=colour, label=label)
    heights = [*ys, *map(state.own_line, _FACES)]
    ax.set(xlim=(0.5, 6.5), ylim=(min(heights) - 0.6, max(heights) + 0.6), xticks=_FACES)
    ax.locator_params(axis="y", integer=True)
    style.number_ticks(ax.yaxis)
    style.legend_above(ax)
    title = _("A good forecast passes near the heavy dots")
    style.finish(ax, title, _("first die, X"), _("value to forecast, Y"), " ".join(_facts(state)))
