"""The widget of lesson 24: two Poisson processes, merged and thinned, counted and timed."""

from dataclasses import dataclass, replace
from math import exp, factorial, sqrt
from random import Random

import numpy as np
from matplotlib.axes import Axes

from handlab.plots import style
from handlab.text.language import _
from handlab.text.numbers import number, percent, significant
from handlab.widgets.framework.stateful import StatefulWidget, row

_HOURS = 4


@dataclass(frozen=True)
class Streams:
    """Two hourly rates, the quarters that are kept, and a question about arrival n and time t."""

    rate_a: int = 2
    rate_b: int = 1
    quarters: int = 4
    n: int = 3
    halves: int = 2
    run: int = 0

    @property
    def t(self) -> float:
        return self.halves / 2

    @property
    def rate(self) -> float:
        return (self.rate_a + self.rate_b) * self.quarters / 4

    def arrivals(self, stream: str) -> list[tuple[float, bool]]:
        """Each time, and whether it is kept. Keeping more never moves or drops an arrival."""
        rate = self.rate_a if stream == "A" else self.rate_b
        source, time = Random(f"{stream}{self.run}"), 0.0
        found = []
        while rate and (time := time + source.expovariate(rate)) <= _HOURS:
            found.append((time, source.random() < self.quarters / 4))
        return found

    @property
    def kept(self) -> list[float]:
        return sorted(time for stream in "AB" for time, kept in self.arrivals(stream) if kept)

    def count_chance(self, count: int) -> float:
        mean = self.rate * self.t
        return exp(-mean) * mean**count / factorial(count)

    def wait_density(self, time: float) -> float:
        mean = self.rate * time
        return self.rate * exp(-mean) * mean ** (self.n - 1) / factorial(self.n - 1)

    @property
    def in_time(self) -> float:
        return max(1 - sum(map(self.count_chance, range(self.n))), 0)


class ArrivalStreams(StatefulWidget[Streams]):
    """Merge and thin two Poisson processes, and compare the count with the wait.

    Examples
    --------
    >>> ArrivalStreams()
    Arrivals kept by time 1.0 in this run: 4.
    ...
    """

    def __init__(self) -> None:
        super().__init__(Streams())
        shares = {percent(quarters / 4, 0): quarters for quarters in range(1, 5)}
        times = {number(halves / 2, 1): halves for halves in range(1, 2 * _HOURS + 1)}
        self.arrange(
            row(
                self.slider("rate_a", _("Rate of A"), 1, 6),
                self.slider("rate_b", _("Rate of B"), 0, 6),
            ),
            row(
                self.choice("quarters", _("Chance to keep"), shares),
                self.button(
                    "again", _("New arrivals"), lambda state: replace(state, run=state.run + 1)
                ),
            ),
            row(self.slider("n", _("Arrival n"), 1, 8), self.choice("halves", _("Time t"), times)),
            self.status,
            self.plot(_plot_streams, height=2.0, left=0.16),
            self.plot(_plot_count, height=2.0, left=0.16, depends_on=_question),
            self.plot(_plot_wait, height=2.0, left=0.16, depends_on=_question),
            self.summary_pane(),
        )

    def summary(self, state: Streams) -> str:
        return "\n".join(_facts(state))


def _question(state: Streams) -> tuple[float, int, float]:
    return state.rate, state.n, state.t


def _seen(state: Streams) -> str:
    return _("Arrivals kept by time {t} in this run: {count}.").format(
        t=number(state.t, 1), count=sum(time <= state.t for time in state.kept)
    )


def _counted(state: Streams) -> str:
    return _("The count by time {t} is at least {n} with chance {chance}.").format(
        t=number(state.t, 1), n=state.n, chance=number(state.in_time, 3)
    )


def _timed(state: Streams) -> str:
    return _("At rate {rate}, arrival {n} comes by time {t} with chance {chance}.").format(
        rate=significant(state.rate),
        t=number(state.t, 1),
        n=state.n,
        chance=number(state.in_time, 3),
    )


def _facts(state: Streams) -> list[str]:
    return [_seen(state), _counted(state), _timed(state)]


def _ticks(ax: Axes) -> None:
    ax.set_ylim(bottom=0)
    ax.locator_params(axis="y", nbins=3)
    style.number_ticks(ax.xaxis)
    style.number_ticks(ax.yaxis)


def _plot_streams(state: Streams, ax: Axes) -> None:
    for stream, level, colour, mark in (("A", 3, style.BLUE, "o"), ("B", 2, style.ORANGE, "s")):
        arrivals = state.arrivals(stream)
        dots = [(time, y) for time, kept in arrivals for y in (level, 1, 0)[: 2 + kept]]
        ax.plot([x for x, _y in dots], [y for _x, y in dots], mark, color=colour, markersize=5)
    ax.axvline(state.t, color=style.INK, linestyle="--")
    ax.set(xlim=(0, _HOURS), ylim=(-0.5, 3.5), xticks=range(_HOURS + 1))
    ax.set_yticks(range(4), [_("kept"), _("merged"), "B", "A"])
    style.finish(
        ax, _("Random arrivals come in clumps"), _("time in hours"), _("stream"), _seen(state)
    )


def _plot_count(state: Streams, ax: Axes) -> None:
    mean = state.rate * state.t
    counts = np.arange(max(int(mean + 4 * sqrt(mean)), state.n) + 3)
    chances = np.array([state.count_chance(int(count)) for count in counts])
    enough, width = counts >= state.n, min(200 / len(counts), 14)
    ax.vlines(counts[~enough], 0, chances[~enough], color=style.GREY, linewidth=1.5)
    ax.vlines(counts[enough], 0, chances[enough], color=style.VERMILION, linewidth=width, alpha=0.6)
    ax.locator_params(axis="x", integer=True)
    _ticks(ax)
    title = _("At least n arrivals by time t…")
    style.finish(ax, title, _("count by time t"), _("probability"), _counted(state))


def _plot_wait(state: Streams, ax: Axes) -> None:
    end = max(_HOURS, (state.n + 3 * sqrt(state.n)) / state.rate)
    times, early = np.linspace(0, end, 161), np.linspace(0, state.t, 161)
    ax.plot(times, list(map(state.wait_density, times)), color=style.BLUE, linewidth=2.2)
    under = list(map(state.wait_density, early))
    ax.fill_between(early, under, color=style.VERMILION, alpha=0.35, linewidth=0)
    ax.set_xlim(0, end)
    _ticks(ax)
    title = _("…means that arrival n comes by time t")
    style.finish(ax, title, _("time of arrival n, in hours"), _("density"), _timed(state))
