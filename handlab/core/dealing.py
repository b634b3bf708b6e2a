"""Dealing from a deck: one hand at random, or every hand with its number of ways."""

import random
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import combinations, islice
from math import comb
from typing import Any

from handlab.core.cards import DECK, JOKER, Card, Dealt
from handlab.core.distribution import Distribution
from handlab.core.limits import MAX_DECKS, MAX_HANDS, MAX_JOKERS, whole_number
from handlab.core.seeds import generator, shuffled
from handlab.errors import HandError
from handlab.text.language import _, number
from handlab.text.progress_bars import with_progress

Piles = Sequence[tuple[Any, int]]


def _checked(size: int, decks: int, jokers: int) -> tuple[int, int, int]:
    decks = whole_number("decks", decks, 1, MAX_DECKS)
    jokers = whole_number("jokers", jokers, 0, MAX_JOKERS)
    return whole_number("size", size, 1, 52 * decks + jokers), decks, jokers


def deal(
    size: int, /, *, decks: int = 1, jokers: int = 0, seed: int | random.Random | None = None
) -> tuple[Any, ...]:
    """`size` cards off the top of a shuffled deck.

    >>> deal(3, seed=1)
    (<2H>, <QC>, <10S>)
    """
    size, decks, jokers = _checked(size, decks, jokers)
    return Dealt(islice(shuffled(DECK * decks + (JOKER,) * jokers, generator(seed)), size))


def all_hands(
    size: int,
    /,
    *,
    decks: int = 1,
    jokers: int = 0,
    suits: bool = False,
    by: Callable[[Card], Hashable] | None = None,
) -> Distribution[tuple[Any, ...]]:
    """Every hand of `size` cards, as a sorted tuple of `Rank`s, or of `Card`s with `suits`.

    `by` keeps only what matters of each card, which is far quicker than listing suited hands.

    >>> from handlab import Rank
    >>> hands = all_hands(2)
    >>> hands.counts[Rank.ACE, Rank.KING], hands.total
    (16, 1326)
    >>> all_hands(5, by=lambda card: card.suit).probability(lambda suits: len(set(suits)) == 1)
    Fraction(33, 16660)
    """
    size, decks, jokers = _checked(size, decks, jokers)
    cards = Distribution({JOKER: jokers} | dict.fromkeys(DECK, decks))
    kinds = (
        cards.map(by) if by is not None else cards if suits else cards.map(lambda card: card.rank)
    )
    piles = list(kinds.counts.items())
    distinct = _count_distinct(piles, size)
    if distinct > MAX_HANDS:
        raise HandError(
            _(
                "Hands of {size} cards come in more kinds than the limit of {limit}. "
                "Take fewer cards, leave out the suits, or use the game's own odds."
            ).format(size=size, limit=number(MAX_HANDS))
        )
    hands: Iterable[tuple[tuple[Any, ...], int]] = _hands(piles, size)
    if distinct > 200_000:
        hands = with_progress(hands, distinct, _("Listing hands"))
    return Distribution({Dealt(hand): ways for hand, ways in hands})


def _count_distinct(piles: Piles, size: int) -> int:
    ways = [1] + [0] * size
    for _kind, copies in piles:
        window, widened = 0, []
        for taken in range(size + 1):
            window += ways[taken] - (ways[taken - copies - 1] if taken > copies else 0)
            widened.append(window)
        ways = widened
    return ways[size]


def _hands(piles: Piles, size: int) -> Iterator[tuple[tuple[Any, ...], int]]:
    if size <= 1 or all(copies == 1 for _kind, copies in piles):
        copies_of = dict(piles)
        for hand in combinations(copies_of, size):
            yield hand, copies_of[hand[0]] if size == 1 else 1
        return
    left = sum(copies for _kind, copies in piles)
    for index, (kind, copies) in enumerate(piles):
        left -= copies
        for taken in range(min(copies, size), max(0, size - left - 1), -1):
            start, ways = (kind,) * taken, comb(copies, taken)
            for rest, rest_ways in _hands(piles[index + 1 :], size - taken):
                yield start + rest, ways * rest_ways
