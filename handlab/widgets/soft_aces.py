"""The widgets of lesson 01."""

from dataclasses import dataclass, replace
from fractions import Fraction

from matplotlib.axes import Axes

from handlab import blackjack, plots
from handlab.blackjack.dealer import BUST
from handlab.blackjack.hand import SPELLING
from handlab.cards.deck import DECK, Card
from handlab.cards.reading import Hand
from handlab.cards.typed_hands import read_typed, with_suits
from handlab.errors import HandError
from handlab.plots import style
from handlab.probability.seeds import generator, shuffled
from handlab.text import markup
from handlab.text.labels import one_in
from handlab.text.language import _, ngettext
from handlab.text.numbers import number, percent
from handlab.widgets.framework.card_buttons import deck_picker
from handlab.widgets.framework.stateful import StatefulWidget, row


@dataclass(frozen=True)
class Held:
    cards: tuple[Card, ...]
    drops_shown: int | None = None
    """How many aces have dropped so far while stepping through; None shows the final value."""

    @property
    def value(self) -> blackjack.Value:
        return blackjack.evaluate(self.cards)

    @property
    def can_draw(self) -> bool:
        return bool(self.cards) and not self.value.bust


class BlackjackHand(StatefulWidget[Held]):
    """Click, type or deal a hand. See its aces drop, and the odds of the next card.

    Parameters
    ----------
    hand : the hand to start with.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> BlackjackHand(seed=1)
    AS 7D: soft 18. 11 + 7 = 18. An ace still counts 11, so the total is soft.
    ...
    """

    def __init__(self, hand: Hand = "AS 7D", *, seed: int | None = None) -> None:
        cards = blackjack.evaluate(hand).cards if hand else ()
        super().__init__(Held(cards), cards, seed)
        self._random = generator(seed)
        self.arrange(
            deck_picker(self, _toggle, lambda held: held.cards),
            row(
                self.button("deal", _("Deal a new hand"), self._deal, primary=True),
                self.button("draw", _("Draw a card"), self._draw, enabled=_is_not_bust),
                self.button("step", _("Step through the aces"), _step, enabled=_has_drops),
                self.button("clear", _("Clear"), lambda _held: Held(())),
            ),
            self.entry("hand", _("Or type a hand"), _("Show"), _typed, example="AS AD 9C"),
            self.status,
            self.pane(_describe, announce=True),
            self.plot(_plot_next_card, depends_on=lambda held: held.cards),
        )

    def _deal(self, _held: Held) -> Held:
        return self._draw(self._draw(Held(())))

    def _draw(self, held: Held) -> Held:
        if not _is_not_bust(held):
            raise HandError(_("This hand is bust. Put a card back, or deal a new hand."))
        card = next(shuffled((card for card in DECK if card not in held.cards), self._random))
        return Held((*held.cards, card))

    def preview_tiles(self, state: Held) -> list[markup.Tile]:
        return state.value.tiles() if state.cards else []

    def summary(self, state: Held) -> str:
        if not state.cards:
            return _("Click a card to start a hand.")
        words = f"{' '.join(map(str, state.cards))}: {state.value}. {state.value.explain()}"
        return f"{words}\n{_next_card_title(state)}" if state.can_draw else words


def _toggle(held: Held, card: Card) -> Held:
    others = tuple(other for other in held.cards if other != card)
    return Held(others if card in held.cards else (*others, card))


def _typed(_held: Held, text: str) -> Held:
    return Held(with_suits(read_typed(text, SPELLING)))


def _is_not_bust(held: Held) -> bool:
    return held.can_draw or not held.cards


def _has_drops(held: Held) -> bool:
    return bool(held.cards) and held.value.aces_as_1 > 0


def _step(held: Held) -> Held:
    drops = 0 if held.drops_shown is None else held.drops_shown + 1
    return replace(held, drops_shown=drops if drops < held.value.aces_as_1 else None)


def _describe(held: Held) -> markup.Html:
    if not held.cards:
        return markup.paragraph(_("Click a card to start a hand."))
    value = held.value
    if held.drops_shown is None:
        return markup.result(value.tiles(), str(value), value.explain())
    # Part of the way there: the value as it stood before the later aces dropped.
    so_far = replace(value, total=value.steps[held.drops_shown])
    return markup.result(
        so_far.tiles(),
        " → ".join(map(str, value.steps[: held.drops_shown + 1])),
        _("Over 21, and an ace still counts 11. Step again to drop it."),
    )


def _next_card_title(held: Held) -> str:
    odds, now = blackjack.next_card_odds(held.cards), held.value.total
    return _("One more card: {bust} to bust, {lower} to lower the total").format(
        bust=percent(odds.probability(lambda after: after.bust)),
        lower=percent(odds.probability(lambda after: after.total < now)),
    )


def _plot_next_card(held: Held, ax: Axes) -> None:
    if not held.can_draw:
        title = _("This hand is bust, so it has no next card") if held.cards else _("No cards yet")
        style.blank(ax, title, _("total after the next card"), _("chance"))
        return
    odds = blackjack.next_card_odds(held.cards).map(lambda after: min(after.total, 22))
    plots.bars(
        {BUST if total == 22 else total: chance for total, chance in odds.items()},
        title=_next_card_title(held),
        xlabel=_("total after the next card"),
        ylabel=_("chance"),
        highlight=BUST,
        horizontal=False,
        ax=ax,
    )


@dataclass(frozen=True)
class BlindDeal:
    cards: int
    decks: int

    @property
    def chance(self) -> Fraction:
        return blackjack.soft_frequency(self.cards, decks=self.decks)


class SoftFrequency(StatefulWidget[BlindDeal]):
    """How often a hand dealt blind is soft, by the number of cards and decks.

    Examples
    --------
    >>> SoftFrequency()
    Soft hands of 2 cards: 198 out of 1,326, or 14.93% (1 in 6.7).
    """

    def __init__(self) -> None:
        super().__init__(BlindDeal(cards=2, decks=1))
        self.arrange(
            row(self.slider("cards", _("Cards"), 1, 8), self.slider("decks", _("Decks"), 1, 8)),
            self.status,
            self.pane(self.summary, announce=True),
            self.plot(
                lambda deal, ax: plots.soft_frequency(decks=deal.decks, highlight=deal.cards, ax=ax)
            ),
        )

    def summary(self, state: BlindDeal) -> str:
        odds = blackjack.total_odds(state.cards, decks=state.decks)
        soft = sum(count for total, count in odds.counts.items() if total.soft)
        words = ngettext(
            "Soft hands of {cards} card: {soft} out of {total}, or {chance}",
            "Soft hands of {cards} cards: {soft} out of {total}, or {chance}",
            state.cards,
        ).format(
            cards=state.cards,
            soft=number(soft),
            total=number(odds.total),
            chance=percent(state.chance, 2),
        )
        return f"{words} ({one_in(state.chance)})." if soft else f"{words}."
