"""A shoe as ten counts: how many aces, twos, ... and ten-valued cards it holds."""

from collections.abc import Iterable
from typing import TypeAlias

from handlab.arguments import whole_number
from handlab.blackjack.hand import SPELLING
from handlab.cards.deck import Card, Rank
from handlab.cards.reading import Hand, read_cards
from handlab.errors import HandError, quote
from handlab.limits import MAX_DECKS
from handlab.text.language import _

Shoe: TypeAlias = tuple[int, ...]
Upcard: TypeAlias = str | int | Rank | Card

VALUES = tuple(range(1, 11))


def full_shoe(decks: int) -> Shoe:
    decks = whole_number("decks", decks, 1, MAX_DECKS)
    return (4 * decks,) * 9 + (16 * decks,)


def value_name(value: int) -> str:
    return Rank(value).code


def read_values(ranks: Hand) -> tuple[int, ...]:
    """Ranks as values: 1 for an ace, 10 for a face."""
    cards = read_cards(ranks, SPELLING, "ranks")
    return tuple(min(card.rank.value, 10) for card in cards)


def read_upcard(upcard: Upcard) -> int:
    values = read_values([upcard])
    if len(values) != 1:
        raise HandError(
            _('The up card is one rank, such as "A" or "10", not {value}.').format(
                value=quote(upcard)
            )
        )
    return values[0]


def without(shoe: Shoe, values: Iterable[int]) -> Shoe:
    left = list(shoe)
    for value in values:
        left[value - 1] -= 1
        if left[value - 1] < 0:
            raise HandError(
                _(
                    "That takes more cards of value {value} than the {count} in the shoe. "
                    "Take fewer, or use more decks."
                ).format(value=value_name(value), count=shoe[value - 1])
            )
    return tuple(left)
