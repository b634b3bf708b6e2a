"""The best five of six or seven cards from one deck, counted without listing the hands."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import comb, prod

from handlab.cards.shapes import Shape, choices_of_kinds, shapes
from handlab.poker.ranking import Category

_RUNS = {
    top: {14 if value == 1 else value for value in range(top - 4, top + 1)}
    for top in range(14, 4, -1)
}


def top_of_straight(values: Iterable[int]) -> int:
    """With the ace at 14. Zero if there is none."""
    held = set(values)
    return next((top for top, run in _RUNS.items() if run <= held), 0)


@cache
def _sets_with_a_straight(size: int) -> int:
    return sum(map(bool, map(top_of_straight, combinations(range(2, 15), size))))


def by_shape(shape: Shape) -> Category:
    """What the repeated ranks make."""
    if shape[0] > 2:
        full = Category.FULL_HOUSE if shape[1] > 1 else Category.THREE_OF_A_KIND
        return Category.FOUR_OF_A_KIND if shape[0] == 4 else full
    return (Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR)[min(shape.count(2), 2)]


def counts(size: int) -> Counter[Category]:
    """Seven cards can hold only one flush, and never a full house or four of a kind beside it."""
    found: Counter[Category] = Counter()
    for shape in shapes(size, largest=4):
        ranks = range(len(shape))
        flushes = 4 * sum(
            prod(comb(3, shape[rank] - (rank in suited)) for rank in ranks)
            for held in range(5, len(shape) + 1)
            for suited in combinations(ranks, held)
        )
        plain, choices = (
            prod(comb(4, copies) for copies in shape) - flushes,
            choices_of_kinds(shape, 13),
        )
        straights = choices * _sets_with_a_straight(len(shape)) // comb(13, len(shape))
        found[Category.FLUSH] += choices * flushes
        found[Category.STRAIGHT] += straights * plain
        found[by_shape(shape)] += (choices - straights) * plain
    best = sum(
        4 * _sets_with_a_straight(held) * comb(39, size - held) for held in range(5, size + 1)
    )
    found[Category.FLUSH] -= best
    found[Category.STRAIGHT_FLUSH] = best
    return found
