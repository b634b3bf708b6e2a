"""The widget of lesson 27: deal from a hidden deck, and watch the posterior of its jokers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from handlab.plots import style
from handlab.text.language import _
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row

_CARDS, _MOST_DEALS, _FIRST_DECK = 50, 1000, 12
_COUNTS = np.arange(_CARDS + 1)


@dataclass(frozen=True)
class Hunt:
    """A numbered deck, how many cards have been dealt from it with replacement, and a prior."""

    deck: int = 1
    dealt: int = 0
    prior: str = "flat"
    revealed: bool = False

    @property
    def jokers(self) -> int:
        return _FIRST_DECK if self.deck == 1 else Random(self.deck).randint(0, _CARDS)

    @property
    def seen(self) -> int:
        source, chance = Random(f"deck {self.deck}"), self.jokers / _CARDS
        return sum(source.random() < chance for _card in range(self.dealt))

    @property
    def before(self) -> NDArray[np.float64]:
        weights = {"flat": 1.0**_COUNTS, "few": 0.7**_COUNTS, "capped": 1.0 * (_COUNTS <= 5)}
        return np.asarray(weights[self.prior] / weights[self.prior].sum())

    @property
    def after(self) -> NDArray[np.float64]:
        """By logarithms, since the likelihood of a long deal is too small for a float."""
        seen, shares = self.seen, _COUNTS / _CARDS
        with np.errstate(divide="ignore"):
            logs = np.log(self.before)
            for times, chances in ((seen, shares), (self.dealt - seen, 1 - shares)):
                if times:
                    logs += times * np.log(chances)
        weights = np.exp(logs - logs.max())
        return np.asarray(weights / weights.sum())


class JokerHunt(StatefulWidget[Hunt]):
    """Deal from a deck with an unknown number of jokers, and watch the posterior narrow.

    Examples
    --------
    >>> JokerHunt()
    Deck 1. Cards dealt: 0. Jokers seen: 0.
    ...
    """

    def __init__(self) -> None:
        super().__init__(Hunt())
        priors = {
            _("All numbers alike"): "flat",
            _("Probably few"): "few",
            _("At most 5"): "capped",
        }
        self.arrange(
            row(
                *map(self._deal_button, (1, 10, 100)),
                self.button("new_deck", _("Another deck"), _next_deck),
            ),
            row(
                self.choice("prior", _("Prior"), priors),
                self.checkbox("revealed", _("Look inside the deck")),
            ),
            self.status,
            self.plot(_plot_belief),
            self.summary_pane(),
        )

    def _deal_button(self, cards: int) -> Widget:
        return self.button(
            f"deal_{cards}",
            _("Deal {cards} more").format(cards=number(cards)),
            _dealing(cards),
            enabled=lambda state: state.dealt + cards <= _MOST_DEALS,
            primary=cards == 1,
        )

    def summary(self, state: Hunt) -> str:
        return "\n".join(_facts(state))


def _dealing(cards: int) -> Callable[[Hunt], Hunt]:
    return lambda state: replace(state, dealt=min(state.dealt + cards, _MOST_DEALS))


def _next_deck(state: Hunt) -> Hunt:
    return Hunt(deck=state.deck + 1, prior=state.prior)


def _belief(state: Hunt) -> str:
    chances = state.after
    mean = float(chances @ _COUNTS)
    low, high = map(int, np.searchsorted(chances.cumsum(), (0.025, 0.975)))
    return _(
        "Posterior: mean {mean}, standard deviation {sd}. From {low} to {high} has chance {chance}."
    ).format(
        mean=number(mean, 1),
        sd=number(float(chances @ (_COUNTS - mean) ** 2) ** 0.5, 1),
        low=number(low),
        high=number(high),
        chance=percent(min(float(chances[low : high + 1].sum()), 1)),
    )


def _facts(state: Hunt) -> list[str]:
    dealt = _("Deck {deck}. Cards dealt: {dealt}. Jokers seen: {seen}.").format(
        deck=number(state.deck), dealt=number(state.dealt), seen=number(state.seen)
    )
    inside = _("Jokers in the deck: {jokers}.").format(jokers=number(state.jokers))
    return [dealt, _belief(state), *([inside] if state.revealed else [])]


def _plot_belief(state: Hunt, ax: Axes) -> None:
    before, after, edges = state.before, state.after, np.arange(_CARDS + 2) - 0.5
    ax.stairs(after, edges, fill=True, color=style.BLUE, label=_("posterior"))
    ax.plot(_COUNTS, before, "--", color=style.ORANGE, linewidth=2, label=_("prior"))
    if state.revealed:
        ax.axvline(state.jokers, color=style.VERMILION, linewidth=2, label=_("true number"))
    ax.set(xlim=(-1, _CARDS + 1), ylim=(0, max(0.1, 1.08 * before.max(), 1.08 * after.max())))
    style.percent_ticks(ax.yaxis)
    style.legend_above(ax)
    title = _("Belief narrows as the cards are dealt")
    style.finish(ax, title, _("jokers among the 50 cards"), _("chance"), _belief(state))
