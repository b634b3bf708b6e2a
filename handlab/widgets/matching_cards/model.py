"""Cards that are still in their own place after a shuffle or a cut."""

import random
from collections.abc import Sequence
from functools import cache
from math import comb

from handlab.probability.distribution import Distribution
from handlab.probability.seeds import below, shuffled


def mixed(size: int, cut_only: bool, source: random.Random) -> tuple[int, ...]:
    """The cards 0 to `size` − 1. A cut brings any card to the top, even the one already there."""
    if cut_only:
        top = below(size, source)
        return (*range(top, size), *range(top))
    return tuple(shuffled(range(size), source))


def indicators(order: Sequence[int]) -> list[int]:
    return [int(card == place) for place, card in enumerate(order)]


@cache
def match_odds(size: int, cut_only: bool) -> Distribution[int]:
    """The number of matches, for a `size` of 2 or more.

    >>> dict(match_odds(4, cut_only=False).counts)
    {0: 9, 1: 8, 2: 6, 4: 1}
    """
    if cut_only:
        return Distribution({0: size - 1, size: 1})
    derangements = [1]
    for cards in range(1, size + 1):
        derangements.append(cards * derangements[-1] + (-1) ** cards)
    ways = {k: comb(size, k) * derangements[size - k] for k in range(size + 1)}
    return Distribution({k: count for k, count in ways.items() if count})
