"""Seeded draws. They use `random()` alone, the one stream that Python keeps across versions."""

import random
from collections.abc import Iterable, Iterator
from typing import TypeVar

from handlab.arguments import whole_number

T = TypeVar("T")

MAX_SEED = 2**128


def generator(seed: int | random.Random | None) -> random.Random:
    if isinstance(seed, random.Random):
        return seed
    return random.Random(None if seed is None else whole_number("seed", seed, 0, MAX_SEED))


def below(limit: int, source: random.Random) -> int:
    """One of 0, 1, ... `limit` − 1."""
    return int(source.random() * 2**53) * limit >> 53


def shuffled(items: Iterable[T], source: random.Random) -> Iterator[T]:
    """The items in random order, each drawn only when it is asked for."""
    left = list(items)
    while left:
        yield left.pop(below(len(left), source))
