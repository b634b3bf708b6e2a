"""The joint law of two numbers, with its margins and its slices."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from operator import itemgetter

from handlab.probability.distribution import Distribution


class Joint:
    """The pairs (x, y), from their weights.

    >>> joint = Joint({(0, 0): 1, (0, 1): 1, (1, 1): 2})
    >>> joint.y[1], joint.slices[0].mean(), joint.covariance
    (Fraction(3, 4), Fraction(1, 2), Fraction(1, 8))
    """

    def __init__(self, weights: Mapping[tuple[int, int], int | Fraction]) -> None:
        self.law = Distribution(weights)
        self.x: Distribution[int] = self.law.map(itemgetter(0))
        self.y: Distribution[int] = self.law.map(itemgetter(1))
        self.slices = {
            given: Distribution({y: n for (x, y), n in self.law.counts.items() if x == given})
            for given in self.x
        }
        """The law of Y, given each possible value of X."""
        self.covariance = self.law.covariance(itemgetter(0), itemgetter(1))

    def chance(self, x: int, y: int) -> Fraction:
        return Fraction(self.law.counts.get((x, y), 0), self.law.total)

    def swapped(self) -> "Joint":
        return Joint({(y, x): ways for (x, y), ways in self.law.counts.items()})

    @property
    def is_independent(self) -> bool:
        return all(self.chance(x, y) == self.x[x] * self.y[y] for x, y in product(self.x, self.y))
