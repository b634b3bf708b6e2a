"""The three laws of a count of successes, by their formulas."""

from collections.abc import Callable
from fractions import Fraction
from math import comb, exp, factorial
from typing import NamedTuple


class CountLaw(NamedTuple):
    """Chances are floats and come one at a time, since a Poisson count has no largest value.

    >>> law = CountLaw.hypergeometric(4, population=4, successes=1)
    >>> law.exactly(1), law.at_most(0), law.variance
    (1.0, 0.0, Fraction(0, 1))
    """

    exactly: Callable[[int], float]
    mean: Fraction
    variance: Fraction

    @classmethod
    def binomial(cls, trials: int, chance: Fraction) -> "CountLaw":
        hit, miss = float(chance), float(1 - chance)

        def exactly(k: int) -> float:
            return comb(trials, k) * hit**k * miss ** (trials - k) if k <= trials else 0.0

        return cls(exactly, trials * chance, trials * chance * (1 - chance))

    @classmethod
    def hypergeometric(cls, draws: int, population: int, successes: int) -> "CountLaw":
        hands = comb(population, draws)

        def exactly(k: int) -> float:
            if k > draws:
                return 0.0
            return comb(successes, k) * comb(population - successes, draws - k) / hands

        replaced = cls.binomial(draws, Fraction(successes, population))
        correction = Fraction(population - draws, max(population - 1, 1))
        return cls(exactly, replaced.mean, replaced.variance * correction)

    @classmethod
    def poisson(cls, mean: Fraction) -> "CountLaw":
        return cls(lambda k: exp(-mean) * float(mean**k / factorial(k)), mean, mean)

    def at_most(self, k: int) -> float:
        """Rounding may take a sum of floats just past 1."""
        return min(sum(map(self.exactly, range(k + 1))), 1.0)
