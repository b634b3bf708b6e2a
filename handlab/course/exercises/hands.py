"""Hands for a lesson's exercises: every kind to try a function on, and one that a learner typed."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from types import ModuleType
from typing import Any

from handlab import blackjack, digits, poker, straights
from handlab.cards.deck import Card, Rank, tile_of
from handlab.cards.notations import ENGLISH_RANKS
from handlab.cards.typed_hands import read_typed
from handlab.errors import HandError
from handlab.probability.seeds import below, shuffled
from handlab.text.language import N_, _
from handlab.text.markup import Tile

_BLACKJACK_TRIED = N_(
    "Right on all {count} hands tried: every ordered hand of up to four cards, every longer set "
    "of values that does not bust, in several orders, and a sample of the rest."
)
_DIGITS_TRIED = N_("Right on every one of the {count} hands.")
_STRAIGHTS_TRIED = N_(
    "Right on all {count} hands tried: every set of five values, sorted and shuffled."
)


def _sets_up_to_21(lowest: int = 1, room: int = 21) -> Iterator[tuple[int, ...]]:
    yield ()
    for value in range(lowest, min(room, 10) + 1):
        for rest in _sets_up_to_21(value, room - value):
            yield (value, *rest)


@cache
def _blackjack_hands() -> list[list[str]]:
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


@cache
def _straight_hands() -> list[list[int]]:
    """Lists of five values, 0 for a joker: each set sorted, reversed and shuffled."""
    source = random.Random(5)
    return [
        list(order)
        for values in combinations_with_replacement(range(14), 5)
        for order in dict.fromkeys((values, values[::-1], tuple(shuffled(values, source))))
    ]


def _rank_tiles(ranks: Sequence[str], *_others: object) -> list[Tile]:
    return [tile_of(Card(ENGLISH_RANKS[rank])) for rank in ranks]


def _value_tiles(values: Sequence[int], *_others: object) -> list[Tile]:
    return [tile_of(Card(Rank(value)), str(value)) for value in values]


def _digit_tiles(digits: str, *_others: object) -> list[Tile]:
    return [Tile(digit) for digit in digits]


def _digit_hands() -> list[str]:
    return [f"{hand:05}" for hand in range(100_000)]


def every_hand(game: ModuleType) -> dict[str, Any]:
    """Give the `cases`, `tiles` and `tried` of a `Function` that takes one hand of a game.

    Parameters
    ----------
    game : `blackjack`, whose hands are lists of ranks such as ["A", "10"]; `digits`, whose hands
        are texts such as "01414"; or `straights`, whose hands are five values, 0 for a joker.

    Examples
    --------
    >>> from handlab.course import Function
    >>> jokers = Function(name="jokers", **every_hand(straights), truth=lambda hand: hand.count(0),
    ...                   code="def jokers(hand): return hand.count(0)")
    >>> jokers.judge(lambda hand: 5).counterexample
    [0, 0, 0, 0, 1]
    """
    known = {
        blackjack: (_blackjack_hands, _rank_tiles, _BLACKJACK_TRIED),
        digits: (_digit_hands, _digit_tiles, _DIGITS_TRIED),
        straights: (_straight_hands, _value_tiles, _STRAIGHTS_TRIED),
    }
    if game not in known:
        raise HandError(
            _("Give one of the games, with no quotes: {games}.").format(
                games="blackjack, digits, straights"
            )
        )
    return dict(zip(("cases", "tiles", "tried"), known[game], strict=True))


def read_hand(answer: Any, game: ModuleType, decks: int = 1) -> tuple[Any, ...]:
    """Read a hand that a learner typed, in whichever notation fits, for the game's `evaluate`.

    Parameters
    ----------
    answer : text such as "A K 5" or "AS KD", or a list of ranks or values.
    game : `blackjack`, `straights` or `poker`.
    decks : the number of decks, which limits how often a card may occur.

    Examples
    --------
    >>> blackjack.evaluate(read_hand("a k 5", blackjack)).total
    16
    """
    if game not in (blackjack, straights, poker):
        raise HandError(
            _("Give one of the games, with no quotes: {games}.").format(
                games="blackjack, straights, poker"
            )
        )
    return read_typed(answer, game.hand.SPELLING, decks)
