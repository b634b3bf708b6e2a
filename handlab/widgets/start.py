"""The widget of lesson 00."""

from dataclasses import dataclass

from handlab.cards.deck import DECK, Card, Rank, Suit, tile_of
from handlab.text import markup
from handlab.text.language import _
from handlab.widgets.framework.card_buttons import deck_picker
from handlab.widgets.framework.stateful import StatefulWidget


@dataclass(frozen=True)
class Picked:
    card: Card

    @property
    def same_suit(self) -> list[Card]:
        return [card for card in DECK if card.suit == self.card.suit]

    @property
    def same_rank(self) -> list[Card]:
        return [card for card in DECK if card.rank == self.card.rank]


class FirstCard(StatefulWidget[Picked]):
    """Click a card, and see the cards that share its suit or its rank.

    Examples
    --------
    >>> FirstCard()
    7 of clubs...
    """

    css = """
    .hl-FirstCard .widget-button.hl-card.hl-held { background: #fff; }
    .hl-FirstCard .widget-button.hl-card.hl-apart { border-style: dashed; background: #bbb; }
    """

    def __init__(self) -> None:
        super().__init__(Picked(Card(Rank.SEVEN, Suit.CLUBS)))
        self.watch(self._grey_the_others)
        self.arrange(
            deck_picker(self, lambda _picked, card: Picked(card), lambda picked: [picked.card]),
            self.status,
            self.pane(self._describe, announce=True),
        )

    def _grey_the_others(self, picked: Picked) -> None:
        matching = {*picked.same_suit, *picked.same_rank}
        for card in DECK:
            button = self.controls[str(card)]
            (button.remove_class if card in matching else button.add_class)("hl-apart")

    def _describe(self, picked: Picked) -> markup.Html:
        return markup.result(self.preview_tiles(picked), picked.card.name, _matches(picked))

    def preview_tiles(self, state: Picked) -> list[markup.Tile]:
        return [tile_of(state.card, lit=True)]

    def summary(self, state: Picked) -> str:
        return f"{state.card.name}\n{_matches(state)}"


def _matches(picked: Picked) -> str:
    return _("Of the {deck} cards, {suit} have this suit and {rank} have this rank.").format(
        deck=len(DECK), suit=len(picked.same_suit), rank=len(picked.same_rank)
    )
