"""The widget of lesson 19."""

from dataclasses import dataclass, replace
from math import ceil

from matplotlib.axes import Axes

from handlab.arguments import one_of
from handlab.plots import style
from handlab.text import markup
from handlab.text.language import N_, _
from handlab.text.numbers import number, percent, significant
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row, show_if
from handlab.widgets.seed_to_curve.model import LAWS, Law, bar_chances

_RULES = {
    "uniform": "U",
    "square": "U²",
    "root": "√U",
    "exponential": "−ln(1 − U)",
    "normal": "Φ⁻¹(U)",
}
_VIEWS = {
    "chance": N_("the chance of each bar"),
    "density": N_("chance ÷ width"),
    "function": N_("the distribution function"),
}
_SEEDS = [(place + 0.5) / 20 for place in range(20)]
_MOST_BARS_DRAWN = 600  # Any more would be thinner than a pixel.


@dataclass(frozen=True)
class Pushed:
    rule: str
    view: str
    decimals: int = 1
    low_tenths: int = 2
    high_tenths: int = 5

    @property
    def law(self) -> Law:
        return LAWS[self.rule]

    @property
    def interval(self) -> tuple[float, float]:
        return self.low_tenths / 10, self.high_tenths / 10


class SeedToCurve(StatefulWidget[Pushed]):
    """Push a uniform seed through a function, and add decimals until the bars become a curve.

    Parameters
    ----------
    rule : the function to start with.
    view : what the bars show at first.

    Examples
    --------
    >>> SeedToCurve()
    X = U. P(0.2 ≤ X ≤ 0.5) = 30.0%.
    ...
    """

    def __init__(self, rule: str = "uniform", view: str = "chance") -> None:
        one_of("rule", rule, tuple(_RULES))
        one_of("view", view, tuple(_VIEWS))
        super().__init__(Pushed(rule, view), rule, view)
        rules = self.choice("rule", "X =", {formula: name for name, formula in _RULES.items()})
        views = self.choice("view", _("Picture"), {_(text): name for name, text in _VIEWS.items()})
        decimals = self.slider("decimals", _("Decimals of X"), 1, 3)
        self.watch(lambda state: show_if(decimals, state.view != "function"))
        self.arrange(
            row(rules, views),
            row(self._end("low_tenths", _("X from")), self._end("high_tenths", _("X up to"))),
            row(decimals),
            self.status,
            self.pane(_describe, announce=True),
            self.plot(_plot, height=3.0),
        )

    def _end(self, field: str, text: str) -> Widget:
        def offer(state: Pushed) -> None:
            if (stops := _stops(state.law)) != self.controls[field].options:
                self.controls[field].options = stops

        self.watch(offer)
        return self.choice(field, text, dict(_stops(self.state.law)))

    def settled(self, before: Pushed, after: Pushed) -> Pushed:
        """The ends stay in the window, and one that passes the other takes it along."""
        first, last = (10 * end for end in after.law.window)
        low, high = after.low_tenths, after.high_tenths
        if low < first or high > last:
            low, high = self.start.low_tenths, self.start.high_tenths
        elif low > high:
            low = high = low if low != before.low_tenths else high
        return replace(after, low_tenths=low, high_tenths=high)

    def summary(self, state: Pushed) -> str:
        return f"{_interval_chance(state)}\n{_detail(state)}"


def _stops(law: Law) -> tuple[tuple[str, int], ...]:
    first, last = law.window
    return tuple((number(tenths / 10, 1), tenths) for tenths in range(10 * first, 10 * last + 1))


def _interval_chance(state: Pushed) -> str:
    low, high = (number(end, 1) for end in state.interval)
    chance = percent(state.law.between(*state.interval))
    return f"X = {_RULES[state.rule]}. P({low} ≤ X ≤ {high}) = {chance}."


def _detail(state: Pushed) -> str:
    if state.view == "function":
        first, last = (number(state.law.at_most(end), 3) for end in state.interval)
        return _("The seeds that land there run from {first} to {last}.").format(
            first=first, last=last
        )
    tallest, per_unit = max(bar_chances(state.law, state.decimals)), 10**state.decimals
    return _("Tallest bar: chance {chance}, width {width}, chance ÷ width {density}.").format(
        chance=significant(tallest, 3),
        width=number(1 / per_unit, state.decimals),
        density=significant(tallest * per_unit, 3),
    )


def _describe(state: Pushed) -> markup.Html:
    return markup.join(
        markup.paragraph(_interval_chance(state), strong=True), markup.paragraph(_detail(state))
    )


def _plot(state: Pushed, ax: Axes) -> None:
    if state.view == "function":
        _draw_seeds(state, ax)
        title, ylabel = _("The steeper F is, the closer the seeds land"), _("seed U, and F(x)")
    elif state.view == "density":
        _draw_bars(state, ax, 10**state.decimals)
        xs = _across(state.law)
        ax.plot(xs, list(map(state.law.density, xs)), color=style.INK, linewidth=1.4)
        ax.set_ylim(0, 12 * max(bar_chances(state.law, 1)))
        title, ylabel = _("Divide by the width, and chance becomes area"), _(_VIEWS["density"])
    else:
        _draw_bars(state, ax, 1)
        ax.set_ylim(0, 1.2 * max(bar_chances(state.law, 1)))  # Fixed, so that the bars sink.
        title, ylabel = _("Each new decimal shares a bar's chance among ten"), _("chance")
    ax.set_xlim(*state.law.window)
    ax.locator_params(nbins=6)
    style.number_ticks(ax.xaxis)
    style.number_ticks(ax.yaxis)
    alt = f"{_interval_chance(state)} {_detail(state)}"
    style.finish(ax, title, f"X = {_RULES[state.rule]}", ylabel, alt)


def _across(law: Law) -> list[float]:
    """Just inside the window, since a density may be infinite at its edge."""
    first, last = law.window
    return [first + (last - first) * (step + 0.01) / 200.02 for step in range(201)]


def _draw_bars(state: Pushed, ax: Axes, scale: int) -> None:
    chances, start = bar_chances(state.law, state.decimals), state.law.window[0]
    per_unit, stride = 10**state.decimals, ceil(len(chances) / _MOST_BARS_DRAWN)

    def fill(low: float, high: float, colour: str, hatch: str) -> None:
        first, last = (round((end - start) * per_unit) for end in (low, high))
        if bars := range(first, last, stride):
            edges = [start + bar / per_unit for bar in (*bars, last)]
            heights = [scale * chances[bar] for bar in (*bars, bars[-1])]
            area = ax.fill_between(edges, heights, step="post", facecolor=colour, linewidth=0)
            area.set(hatch=hatch, edgecolor="white")

    fill(*state.law.window, style.BLUE, "")
    fill(*state.interval, style.VERMILION, "//")
    if len(chances) <= 100:
        edges = [start + bar / per_unit for bar in range(len(chances))]
        ax.vlines(edges, 0, [scale * chance for chance in chances], color="white", linewidth=0.5)


def _draw_seeds(state: Pushed, ax: Axes) -> None:
    law, start, xs = state.law, state.law.window[0], _across(state.law)
    landed = list(map(law.from_seed, _SEEDS))
    low, high = state.interval
    band = [low, *(x for x in xs if low < x < high), high]
    outline = [(low, 0), *((x, law.at_most(x)) for x in band), (high, 0)]
    ax.fill(*zip(*outline, strict=True), color=style.VERMILION, alpha=0.35, linewidth=0)
    outline[0], outline[-1] = (start, law.at_most(low)), (start, law.at_most(high))
    ax.fill(*zip(*outline, strict=True), color=style.VERMILION, alpha=0.35, linewidth=0)
    ax.hlines(_SEEDS, start, landed, color=style.GREY, linewidth=0.6)
    ax.vlines(landed, 0, _SEEDS, color=style.GREY, linewidth=0.6)
    ax.plot(xs, list(map(law.at_most, xs)), color=style.BLUE, linewidth=2.2)
    ax.plot(landed, [0] * len(landed), "o", color=style.INK, markersize=3.5, clip_on=False)
    ax.set_ylim(0, 1.02)
