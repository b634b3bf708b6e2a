"""Buttons that look like cards."""

from collections.abc import Callable, Collection

from handlab.cards.deck import JOKER, RANKS, Card, Suit, tile_of
from handlab.widgets.framework.state_holder import State
from handlab.widgets.framework.stateful import StatefulWidget, Widget, grid


def card_button(
    explorer: StatefulWidget[State],
    card: Card,
    pick: Callable[[State, Card], State],
    held: Callable[[State], Collection[Card]] | None = None,
) -> Widget:
    """A card to click, named in `controls` by its code. It is raised and framed while held."""
    tile = tile_of(card)
    colour = ["hl-joker"] if card == JOKER else ["hl-red"] if card.suit and card.suit.is_red else []
    button = explorer.button(
        str(card),
        f"{tile.face}\n{tile.symbol}".strip(),
        lambda state: pick(state, card),
        tooltip=card.name,
        classes=["hl-card", *colour],
    )

    def mark(state: State) -> None:
        is_held = held is not None and card in held(state)
        (button.add_class if is_held else button.remove_class)("hl-held")

    explorer.watch(mark)
    return button


def deck_picker(
    explorer: StatefulWidget[State],
    pick: Callable[[State, Card], State],
    held: Callable[[State], Collection[Card]],
) -> Widget:
    """The 52 cards, a suit to a row."""
    cards = [Card(rank, suit) for suit in reversed(Suit) for rank in RANKS]
    return grid([card_button(explorer, card, pick, held) for card in cards], len(RANKS))
