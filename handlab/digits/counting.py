"""The exact odds of digit poker."""

from collections import Counter
from functools import cache
from math import comb, factorial

from handlab.cards.shapes import choices_of_kinds, orders, shapes
from handlab.digits.hand import SHAPES
from handlab.digits.value import Category
from handlab.probability.distribution import Distribution


@cache
def all_hands() -> Distribution[str]:
    """Give the distribution of the 100,000 hands from "00000" to "99999", which are equally likely.

    Examples
    --------
    >>> all_hands().probability(lambda hand: "7" in hand)
    Fraction(40951, 100000)
    """
    return Distribution(f"{number:05}" for number in range(100_000))


def odds() -> Distribution[Category]:
    """The chance of each combination.

    >>> odds().counts[Category.PAIR]
    47610
    """
    counts: Counter[Category] = Counter()
    for scoring in range(6):  # How many of the five digits are not zero.
        for shape in shapes(scoring):
            repeats = tuple(copies for copies in shape if copies > 1)
            counts[SHAPES[repeats]] += comb(5, scoring) * choices_of_kinds(shape, 9) * orders(shape)
    straights = len(range(5, 10)) * factorial(5)
    counts[Category.STRAIGHT] += straights
    counts[Category.NOTHING] -= straights
    return Distribution({category: counts[category] for category in Category})
