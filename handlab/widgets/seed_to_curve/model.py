"""Continuous laws, each made by pushing a uniform seed through a rising function."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import exp, expm1, log1p, sqrt
from statistics import NormalDist


@dataclass(frozen=True)
class Law:
    """Its functions hold within `window`, which has all of the chance, or all but the far tails."""

    from_seed: Callable[[float], float]
    at_most: Callable[[float], float]
    density: Callable[[float], float]
    window: tuple[int, int]

    def between(self, low: float, high: float) -> float:
        return self.at_most(high) - self.at_most(low)


_BELL = NormalDist()
LAWS = {
    "uniform": Law(lambda u: u, lambda x: x, lambda _x: 1.0, (0, 1)),
    "square": Law(lambda u: u * u, sqrt, lambda x: 0.5 / sqrt(x), (0, 1)),
    "root": Law(sqrt, lambda x: x * x, lambda x: 2 * x, (0, 1)),
    "exponential": Law(lambda u: -log1p(-u), lambda x: -expm1(-x), lambda x: exp(-x), (0, 5)),
    "normal": Law(_BELL.inv_cdf, _BELL.cdf, _BELL.pdf, (-3, 3)),
}


@cache
def bar_chances(law: Law, decimals: int) -> tuple[float, ...]:
    """The chance of each value in the window, once rounded down to so many decimals.

    >>> [round(chance, 2) for chance in bar_chances(LAWS["root"], 1)[:3]]
    [0.01, 0.03, 0.05]
    """
    per_unit = 10**decimals
    first, last = (end * per_unit for end in law.window)
    so_far = (law.at_most(edge / per_unit) for edge in range(first, last + 1))
    return tuple(after - before for before, after in pairwise(so_far))
