"""Gauss's rule, with an estimate of its error, and its adaptive use over many stretches.

An integrand is never negative. A signed one is split, with its positive part as the real part of a
complex number and its negative part as the imaginary part, so that neither hides the other's error.
"""

import heapq
from collections.abc import Callable, Iterable, Sequence
from operator import mul
from typing import NamedTuple

from numpy.polynomial import legendre

from handlab.probability.laws.time_limit import check_time

ORDER = 15
_ROOTS, _WEIGHTS = legendre.leggauss(ORDER)
NODES: list[float] = ((_ROOTS + 1) / 2).tolist()
WEIGHTS: list[float] = (_WEIGHTS / 2).tolist()
TO_COEFFICIENTS = [
    ((degree + 0.5) * _WEIGHTS * legendre.legval(_ROOTS, [0] * degree + [1])).tolist()
    for degree in range(ORDER)
]
"""Row k gives the k-th Legendre coefficient from the values at the nodes."""
_MOST_SPLITS, _NARROWEST = 3000, 1e-250

Integrand = Callable[[float], complex]


def mean_and_error(values: Sequence[complex]) -> tuple[complex, float]:
    """The mean over an interval, from the values at its nodes, and how far off it may be.

    The last coefficients say how well a polynomial fits. The integral is better than the fit.
    """
    mean: complex = sum(map(mul, WEIGHTS, values))
    if not (size := abs(mean)):
        return mean, 0.0
    misfit = sum(abs(sum(map(mul, row, values))) for row in TO_COEFFICIENTS[-2:]) / size
    return mean, size * min(misfit, 1.0) ** 1.5


class Stretch(NamedTuple):
    """The integral of a function from `low` to `high`."""

    function: Integrand
    low: float
    high: float
    is_squared: bool = False

    def estimate(self) -> tuple[complex, float]:
        width, function = self.high - self.low, self.function
        mean, error = mean_and_error([function(self.low + width * node) for node in NODES])
        return mean * width, error * width

    def halves(self) -> list["Stretch"]:
        """The first split crowds the nodes toward both ends, which makes a square root smooth."""
        function, low, high, middle = self.function, self.low, self.high, (self.low + self.high) / 2
        if self.is_squared:
            middle = high / 8 if low == 0 and high < 0.1 else middle
            return [Stretch(function, low, middle, True), Stretch(function, middle, high, True)]
        half = middle - low
        return [
            Stretch(lambda u: function(low + half * u * u) * (2 * half * u), 0.0, 1.0, True),
            Stretch(lambda u: function(high - half * u * u) * (2 * half * u), 0.0, 1.0, True),
        ]


def integrate(
    stretches: Iterable[Stretch], tolerance: float, known: complex = 0, slight: float = 0
) -> tuple[complex, float]:
    """The sum of the stretches and of what is `known`, with its error. The worst is split first.

    A sum below `slight` is found only as closely as one of that size would be.
    """
    queue: list[tuple[float, int, complex, Stretch]] = []
    total, error, count = known, 0.0, 0

    def add(stretch: Stretch) -> None:
        nonlocal total, error, count
        value, its_error = stretch.estimate()
        total, error, count = total + value, error + its_error, count + 1
        heapq.heappush(queue, (-its_error, count, value, stretch))
        check_time()

    for stretch in stretches:
        add(stretch)
    for _split in range(_MOST_SPLITS):
        if not queue or error <= tolerance * (abs(total) + slight):
            break
        worst, _count, value, stretch = queue[0]
        if stretch.high - stretch.low < max(_NARROWEST, 1e-14 * abs(stretch.high)):
            break
        heapq.heappop(queue)
        total, error = total - value, error + worst
        for half in stretch.halves():
            add(half)
    return known + sum(entry[2] for entry in queue), -sum(entry[0] for entry in queue)
