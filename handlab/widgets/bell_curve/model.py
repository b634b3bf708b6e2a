"""An exact distribution of whole numbers beside its normal curve."""

from collections.abc import Mapping
from fractions import Fraction
from math import gcd
from statistics import NormalDist

from handlab.probability.distribution import Distribution


class BellFit:
    """The sum of independent copies of a number that takes two or more whole values.

    >>> BellFit(dict.fromkeys(range(10), 1), copies=5).within(2)
    Fraction(23999, 25000)
    """

    def __init__(self, weights: Mapping[int, int], copies: int) -> None:
        one = Distribution(weights)
        self.sums: Distribution[int] = one.sum_of(copies)
        self.mean, self.variance = copies * one.mean(), copies * one.variance()
        self.curve = NormalDist(float(self.mean), float(self.variance) ** 0.5)
        self.step = gcd(*(value - min(one) for value in one))
        """The width of a bar. Sums of even numbers, say, lie 2 apart."""

    def is_within(self, total: int, deviations: int) -> bool:
        """Strictly, as in Chebyshev's inequality. Squares keep the comparison exact."""
        return (total - self.mean) ** 2 < deviations**2 * self.variance

    def within(self, deviations: int) -> Fraction:
        counts = self.sums.counts.items()
        inside = sum(ways for total, ways in counts if self.is_within(total, deviations))
        return Fraction(inside, self.sums.total)

    def worst_error(self) -> float:
        """Of the curve, for "at most" any bar, with the continuity correction."""
        so_far, worst = 0, 0.0
        for total in range(min(self.sums) - self.step, max(self.sums) + 1, self.step):
            so_far += self.sums.counts.get(total, 0)
            area = self.curve.cdf(total + self.step / 2)
            worst = max(worst, abs(so_far / self.sums.total - area))
        return worst


def chebyshev_within(deviations: int) -> Fraction:
    return 1 - Fraction(1, deviations**2)


def normal_within(deviations: int) -> float:
    return 2 * NormalDist().cdf(deviations) - 1
