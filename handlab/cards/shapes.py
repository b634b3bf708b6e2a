"""Counting hands by shape. A full house has the shape (3, 2): three of one kind, two of another."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from math import factorial, perm, prod
from typing import TypeAlias

Shape: TypeAlias = tuple[int, ...]


def shape_of(values: Iterable[object]) -> Shape:
    return tuple(sorted(Counter(values).values(), reverse=True))


def shapes(size: int, largest: int | None = None) -> Iterator[Shape]:
    """
    >>> list(shapes(3))
    [(3,), (2, 1), (1, 1, 1)]
    """
    if size == 0:
        yield ()
    for first in range(min(size, largest or size), 0, -1):
        for rest in shapes(size - first, first):
            yield (first, *rest)


def choices_of_kinds(shape: Shape, kinds: int) -> int:
    """The ways to say which of `kinds` ranks or digits plays each part in the shape."""
    return perm(kinds, len(shape)) // prod(map(factorial, Counter(shape).values()))


def orders(shape: Shape) -> int:
    """The ways to lay out a hand of this shape in a row."""
    return factorial(sum(shape)) // prod(map(factorial, shape))


def sets_in_a_run(size: int, *, ace_high: bool) -> int:
    """The sets of `size` different ranks that fit within five ranks in a row."""
    runs = [[rank % 13 for rank in range(low, low + 5)] for low in range(10 if ace_high else 9)]
    return len({frozenset(ranks) for run in runs for ranks in combinations(run, size)})
