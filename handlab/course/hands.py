"""Every kind of hand in each game, smallest first, as learners' functions receive them."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, product

from handlab.core.cards import RANKS, Card, Dealt, Rank, tile_of
from handlab.core.notations import ENGLISH_RANKS
from handlab.core.seeds import below, shuffled
from handlab.text.language import N_
from handlab.text.markup import Tile

CARDS = tuple(min(rank.value, 10) for rank in RANKS)
"""The thirteen equally likely cards of an endless shoe."""

BLACKJACK_TRIED = N_(
    "Right on all {count} hands tried: every ordered hand of up to four cards, every longer set "
    "of values that does not bust, in several orders, and a sample of the rest."
)
DIGITS_TRIED = N_("Right on every one of the {count} hands.")
STRAIGHTS_TRIED = N_(
    "Right on all {count} hands tried: every set of five values, sorted and shuffled."
)


def _sets_up_to_21(lowest: int = 1, room: int = 21) -> Iterator[tuple[int, ...]]:
    yield ()
    for value in range(lowest, min(room, 10) + 1):
        for rest in _sets_up_to_21(value, room - value):
            yield (value, *rest)


@cache
def blackjack_hands() -> list[list[str]]:
    """Lists of ranks, such as ["A", "10", "K"]: fewest cards first, then lowest values."""
    source = random.Random(21)
    hands = {hand for size in range(1, 5) for hand in product(range(1, 14), repeat=size)}
    for values in _sets_up_to_21():
        if len(values) > 4:
            with_faces = [value + below(4, source) * (value == 10) for value in values]
            hands |= {values, values[::-1], tuple(shuffled(with_faces, source))}
    deck = list(range(1, 14)) * 4
    for _draw in range(2000):
        hands.add(tuple(shuffled(deck, source))[: 5 + below(8, source)])
    codes = [rank.code for rank in Rank]
    smallest_first = sorted(hands, key=lambda hand: (len(hand), sorted(hand), hand))
    return [[codes[value] for value in hand] for hand in smallest_first]


def dealt(ranks: Sequence[str]) -> Dealt:
    """One of `blackjack_hands` in the form that the evaluator takes from any number of decks."""
    return Dealt(map(ENGLISH_RANKS.__getitem__, ranks))


@cache
def straight_hands() -> list[list[int]]:
    """Lists of five values, 0 for a joker: each set sorted, reversed and shuffled."""
    source = random.Random(5)
    return [
        list(order)
        for values in combinations_with_replacement(range(14), 5)
        for order in dict.fromkeys((values, values[::-1], tuple(shuffled(values, source))))
    ]


def rank_tiles(ranks: Sequence[str], *_others: object) -> list[Tile]:
    return [tile_of(Card(ENGLISH_RANKS[rank])) for rank in ranks]


def value_tiles(values: Sequence[int], *_others: object) -> list[Tile]:
    return [tile_of(Card(Rank(value)), str(value)) for value in values]


def digit_tiles(digits: str, *_others: object) -> list[Tile]:
    return [Tile(digit) for digit in digits]
