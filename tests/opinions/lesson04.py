"""Lesson 04's truths, by listing cases or by another recipe."""

from itertools import combinations
from math import comb, factorial, prod

from scipy import stats


def committees(members, size):
    return sum(1 for _committee in combinations(range(members), size))


def codes(length, letters, digits):
    """By the place of the first digit."""
    return sum(
        letters**at * digits * (letters + digits) ** (length - at - 1) for at in range(length)
    )


def full_houses(ranks, suits):
    """Deal the three and then the pair, card by card, and divide out their orders."""
    cards = ranks * suits
    return cards * (suits - 1) * (suits - 2) * (cards - suits) * (suits - 1) // (6 * 2)


def signals(red, white, blue):
    return factorial(red + white + blue) // prod(map(factorial, (red, white, blue)))


PREDICTIONS = {
    "committees-of-three-or-nine": lambda: (
        "Exactly as many" * (committees(12, 3) == committees(12, 9))
    ),
}
PROBLEMS = {
    "committee-with-a-chair": lambda members, size: members * comb(members - 1, size - 1),
    "codes-with-a-digit": codes,
    "full-houses-in-another-deck": full_houses,
    "panel-of-doctors-and-nurses": lambda doctors, nurses, size, wanted: stats.hypergeom.pmf(
        wanted, doctors + nurses, doctors, size
    ),
    "row-of-signal-flags": signals,
}
