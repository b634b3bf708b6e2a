"""Listing hands from piles of like things, each hand with its number of ways."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations
from math import comb
from typing import Any, TypeAlias

Supply: TypeAlias = Sequence[tuple[Any, int]]
Listing: TypeAlias = Iterator[tuple[tuple[Any, ...], int]]

_SURELY_TOO_MANY = 10**60


def count_hands(piles: Supply, size: int, *, ordered: bool, replace: bool) -> int:
    """How many different hands there are or, if they are far too many to list, a lower bound."""
    if replace:
        return int(len(piles) ** size) if ordered else comb(len(piles) + size - 1, size)
    if all(copies == 1 for _kind, copies in piles) and not ordered:
        return comb(len(piles), size)
    *others, most = sorted(copies for _kind, copies in piles)
    if not ordered:
        ways = [1] + [0] * size
        for copies in (*others, most):
            sums = [0, *accumulate(ways)]
            ways = [sums[n + 1] - sums[max(n - copies, 0)] for n in range(size + 1)]
        return ways[size]
    ways = [1]
    for copies in others:
        if min(copies, size) >= _SURELY_TOO_MANY.bit_length() or ways[-1] > _SURELY_TOO_MANY:
            return _SURELY_TOO_MANY
        ways = [
            sum(
                ways[n - k] * comb(n, k)
                for k in range(max(n + 1 - len(ways), 0), min(copies, n) + 1)
            )
            for n in range(min(len(ways) - 1 + copies, size) + 1)
        ]
    return sum(count * comb(size, n) for n, count in enumerate(ways) if size - n <= most)


def hands(piles: Supply, size: int, *, ordered: bool, replace: bool) -> Listing:
    if ordered:
        return _in_order(piles, size, replace)
    if not replace and all(copies == 1 for _kind, copies in piles):
        return ((hand, 1) for hand in combinations((kind for kind, _copies in piles), size))
    return _sorted(piles, size, replace)


def _sorted(piles: Supply, size: int, replace: bool) -> Listing:
    """With replacement the ways are ordered draws, since only those are equally likely."""
    later = [0] * (len(piles) + 1)
    for place in reversed(range(len(piles))):
        later[place] = later[place + 1] + (size if replace else piles[place][1])
    waiting: list[tuple[tuple[Any, ...], int, int]] = [((), 1, 0)]
    while waiting:
        hand, ways, first = waiting.pop()
        if not (room := size - len(hand)):
            yield hand, ways
            continue
        for place in reversed(range(first, len(piles))):
            kind, copies = piles[place]
            for taken in range(
                max(1, room - later[place + 1]), (room if replace else min(room, copies)) + 1
            ):
                more = comb(room, taken) * copies**taken if replace else comb(copies, taken)
                waiting.append((hand + (kind,) * taken, ways * more, place + 1))


def _in_order(piles: Supply, size: int, replace: bool) -> Listing:
    waiting: list[tuple[tuple[Any, ...], int, tuple[int, ...]]] = [((), 1, ())]
    while waiting:
        hand, ways, places = waiting.pop()
        if len(hand) == size:
            yield hand, ways
            continue
        for place in reversed(range(len(piles))):
            kind, copies = piles[place]
            if left := copies if replace else copies - places.count(place):
                waiting.append(((*hand, kind), ways * left, (*places, place)))
