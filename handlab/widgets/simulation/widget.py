"""The widgets of lesson 05."""

from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, partial

import ipywidgets as ipw
import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from handlab import blackjack, digits, plots
from handlab.arguments import whole_number
from handlab.plots import style
from handlab.probability.seeds import MAX_SEED, generator
from handlab.text import markup
from handlab.text.language import _, ngettext
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, row
from handlab.widgets.simulation.model import (
    Band,
    Counts,
    binomial_band,
    running_hits,
    standard_error,
)

BATCHES = (1, 100, 10_000)


@dataclass(frozen=True)
class Tally:
    last_hand: digits.Value | None = None
    latest: Counter[digits.Category] = field(default_factory=Counter)
    in_all: Counter[digits.Category] = field(default_factory=Counter)

    def share(self, category: digits.Category) -> Fraction:
        return Fraction(self.in_all[category], self.in_all.total())


class Dealing(StatefulWidget[Tally]):
    """Deal digit-poker hands by the one, the hundred or the ten thousand, against the exact odds.

    Parameters
    ----------
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> Dealing(seed=1)
    No hands yet. Deal some, and their shares will appear on the bars.
    """

    def __init__(self, *, seed: int | None = None) -> None:
        super().__init__(Tally(), seed)
        self._random = generator(seed)
        deals = [
            self.button(
                f"deal_{size}",
                _("Deal {count}").format(count=number(size)),
                partial(self._deal, size=size),
                primary=True,
            )
            for size in BATCHES
        ]
        self.arrange(
            row(*deals, self.restart_button("reset")),
            self.status,
            self.pane(self.summary, announce=True),
            row(self.pane(_tally_table), self.pane(_last_hand)),
            self.plot(_plot_shares, left=0.2),
        )

    def _deal(self, tally: Tally, size: int) -> Tally:
        hands = list(map(digits.evaluate, digits.all_hands().sample(size, self._random)))
        latest = Counter(hand.category for hand in hands)
        return Tally(hands[-1], latest, tally.in_all + latest)

    def summary(self, state: Tally) -> str:
        dealt = state.in_all.total()
        if not dealt:
            return _("No hands yet. Deal some, and their shares will appear on the bars.")
        gaps = {name: abs(state.share(name) - chance) for name, chance in digits.odds().items()}
        widest = max(gaps, key=gaps.__getitem__)
        return ngettext(
            "{count} hand dealt. The widest gap is {gap} percentage points ({name}).",
            "{count} hands dealt. The widest gap is {gap} percentage points ({name}).",
            dealt,
        ).format(count=number(dealt), gap=number(100 * gaps[widest], 2), name=widest)


def _tally_table(tally: Tally) -> markup.Html:
    rows = [
        [
            category,
            number(tally.latest[category]),
            number(tally.in_all[category]),
            percent(tally.share(category), 2) if tally.in_all else "–",
            percent(chance, 2),
        ]
        for category, chance in digits.odds().items()
    ]
    header = [_("combination"), _("last batch"), _("in all"), _("share"), _("exact")]
    return markup.table(header, rows)


def _last_hand(tally: Tally) -> markup.Html:
    if tally.last_hand is None:
        return markup.Html()
    caption = _("Last hand: {name}").format(name=tally.last_hand.category)
    return markup.join(markup.paragraph(caption), markup.tiles(tally.last_hand.tiles()))


def _plot_shares(tally: Tally, ax: Axes) -> None:
    title = _("The shares close in on the exact bars")
    plots.compare(digits.odds(), tally.in_all, title=title, xlabel=_("combination"), ax=ax)


STOPS = (100, 200, 400, 800, 1600, 3200, 6400, 10_000)
FIRST, LAST = STOPS[0], STOPS[-1]
# About as many deals as the plot can tell apart.
_DRAWN = np.union1d(np.geomspace(FIRST, LAST, 240).round().astype(np.int64), STOPS)


@dataclass(frozen=True)
class Runs:
    chance: Fraction
    runs: int
    deals: int
    """Where the runs are looked at. They always go on to the last stop."""
    seed: int

    @property
    def band(self) -> Band:
        return binomial_band(self.chance, LAST)

    @cached_property
    def hits(self) -> Counts:
        return running_hits(self.chance, LAST, self.runs, self.seed)

    @cached_property
    def outside(self) -> NDArray[np.bool_]:
        return self.band.excludes(self.hits)


class RunningEstimate(StatefulWidget[Runs]):
    """Estimates as the deals pile up, in the band that holds 95% of them at any one deal.

    Parameters
    ----------
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> RunningEstimate()
    True chance 47.61%. At deal 100: standard error 4.99 points, band 38.00% to 57.00%.
    ...
    """

    def __init__(self, *, seed: int = 6) -> None:
        odds = digits.odds()
        events = {
            _("a digit pair"): odds[digits.Category.PAIR],
            _("a soft hand of two cards"): blackjack.soft_frequency(2),
            _("a digit straight"): odds[digits.Category.STRAIGHT],
        }
        seed = whole_number("seed", seed, 0, MAX_SEED)
        super().__init__(Runs(odds[digits.Category.PAIR], runs=1, deals=FIRST, seed=seed), seed)
        stops = ipw.SelectionSlider(
            description=_("Look at deal"), options=[(number(stop), stop) for stop in STOPS]
        )
        self.arrange(
            row(
                self.choice("chance", _("Estimate the chance of"), events),
                self.choice("runs", _("Runs"), {"1": 1, "20": 20}),
                self.button("again", _("Deal again"), _next_seed, primary=True),
            ),
            self.bind("deals", stops),
            self.status,
            self.plot(_plot_runs, height=3.4, left=0.12),
            self.summary_pane(),
        )

    def summary(self, state: Runs) -> str:
        deals = state.deals
        band = _(
            "True chance {chance}. At deal {deals}: standard error {error} points, band {low} to {high}."
        ).format(
            chance=percent(state.chance, 2),
            deals=number(deals),
            error=number(100 * standard_error(state.chance, deals), 2),
            low=percent(state.band.low[deals] / deals, 2),
            high=percent(state.band.high[deals] / deals, 2),
        )
        return "\n".join([band, *(_one_run(state) if state.runs == 1 else _many_runs(state))])


def _next_seed(state: Runs) -> Runs:
    return replace(state, seed=state.seed + 1)


def _one_run(state: Runs) -> list[str]:
    hits, outside = int(state.hits[0, state.deals]), state.outside[0]
    here = (
        _("This run has {hits} in {deals}, or {estimate}: outside the band.")
        if outside[state.deals]
        else _("This run has {hits} in {deals}, or {estimate}: inside the band.")
    )
    on_the_way = (
        _("Between deals {first} and {last}, it first leaves the band at deal {exit}.")
        if outside[FIRST:].any()
        else _("Between deals {first} and {last}, it never leaves the band.")
    )
    first_exit = FIRST + int(outside[FIRST:].argmax())
    return [
        here.format(
            hits=number(hits), deals=number(state.deals), estimate=percent(hits / state.deals, 2)
        ),
        on_the_way.format(first=number(FIRST), last=number(LAST), exit=number(first_exit)),
    ]


def _many_runs(state: Runs) -> list[str]:
    return [
        _("Runs outside the band at this deal: {count} of {runs}.").format(
            count=state.outside[:, state.deals].sum(), runs=state.runs
        ),
        _("Runs outside at least once between deals {first} and {last}: {count} of {runs}.").format(
            first=number(FIRST),
            last=number(LAST),
            count=state.outside[:, FIRST:].any(axis=1).sum(),
            runs=state.runs,
        ),
    ]


def _dotted(outside: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The strays at the deals drawn, and every exit, since a brief one can fall between those."""
    dotted = np.zeros_like(outside)
    dotted[:, FIRST:] = outside[:, FIRST:] & ~outside[:, FIRST - 1 : -1]
    dotted[:, _DRAWN] = outside[:, _DRAWN]
    return dotted


def _plot_runs(state: Runs, ax: Axes) -> None:
    chance, deals = float(state.chance), state.deals
    low, high = state.band.low[_DRAWN] / _DRAWN, state.band.high[_DRAWN] / _DRAWN
    ax.fill_between(_DRAWN, low, high, color=style.GREY, alpha=0.3, lw=0, label=_("95% band"))
    ax.axhline(chance, color=style.INK, linestyle="--", linewidth=1, label=_("true chance"))
    # All the runs as one line with breaks, which draws far faster than a line for each.
    columns, breaks = np.append(_DRAWN, 0), np.append(_DRAWN, np.nan)
    along, paths = np.tile(breaks, state.runs), (state.hits[:, columns] / breaks).ravel()
    ax.plot(along, paths, color=style.BLUE, linewidth=1.5 if state.runs == 1 else 0.6)
    runs, strays = np.nonzero(_dotted(state.outside))
    ax.plot(strays, state.hits[runs, strays] / strays, ".", color=style.ORANGE, markersize=4)
    ax.axvline(deals, ymax=0.8, color=style.INK, linewidth=0.6)  # Stops below the legend.
    estimates, outside = state.hits[:, deals] / deals, state.outside[:, deals]
    for chosen, marker, colour, size, name in (
        (~outside, "o", style.BLUE, 5, _("inside")),
        (outside, "X", style.ORANGE, 9, _("outside")),
    ):
        places = np.full(chosen.sum(), deals)
        ax.plot(places, estimates[chosen], marker, c=colour, ms=size, mec=style.INK, label=name)
    reach = max(3.6 * standard_error(chance, FIRST), 1.1 * float(np.nanmax(abs(paths - chance))))
    ax.set_xscale("log")
    ax.set(
        xlim=(0.92 * FIRST, 1.08 * LAST), ylim=(max(chance - reach, -reach / 30), chance + reach)
    )
    ax.minorticks_off()
    ax.set_xticks(STOPS, [number(stop) for stop in STOPS])
    style.percent_ticks(ax.yaxis)
    style.legend(ax, loc="upper right", ncols=2)
    style.finish(
        ax,
        _("Four times the deals, about half the band"),
        _("deals so far (logarithmic scale)"),
        _("estimate"),
        _("The band narrows round {chance} as the deals go from {first} to {last}.").format(
            chance=percent(chance), first=number(FIRST), last=number(LAST)
        ),
    )
