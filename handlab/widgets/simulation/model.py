"""How far the share of hits in independent trials strays from a known chance."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Counts: TypeAlias = NDArray[np.int64]

_HELD, _NEGLIGIBLE = 0.95, 1e-18


def standard_error(chance: Fraction | float, trials: int) -> float:
    """The typical distance of an estimate from the true chance.

    >>> standard_error(0.5, 100)
    0.05
    """
    return sqrt(chance * (1 - chance) / trials)


@dataclass(frozen=True, eq=False)
class Band:
    """For each number of trials from 0, the fewest and the most hits that lie inside the band.

    At any one number of trials, the hits fall below it with chance 2.5% at most, and likewise
    above it. The band is pointwise: a whole run is far likelier to leave it somewhere.
    """

    low: Counts
    high: Counts

    def excludes(self, hits: Counts) -> NDArray[np.bool_]:
        """Where runs from `running_hits` lie outside."""
        return (hits < self.low) | (hits > self.high)


@lru_cache(maxsize=16)
def binomial_band(chance: Fraction, trials: int) -> Band:
    """The 95% band from the exact binomial law, which holds for rare events too."""
    tail, hit = (1 - _HELD) / 2, float(chance)
    low, high = np.zeros(trials + 1, np.int64), np.zeros(trials + 1, np.int64)
    fewest, law = 0, np.ones(1)
    for trial in range(1, trials + 1):
        law = np.convolve(law, (1 - hit, hit))
        so_far = law.cumsum()
        start, *ends, stop = so_far.searchsorted((_NEGLIGIBLE, tail, 1 - tail, so_far[-1]))
        low[trial], high[trial] = fewest + ends[0], fewest + ends[1]
        fewest, law = fewest + start, law[start : stop + 1]
    return Band(low, high)


def running_hits(chance: Fraction, trials: int, runs: int, seed: int) -> Counts:
    """A row for each run: its hits so far after 0, 1, ... `trials` trials.

    Raw bits are the one stream that NumPy keeps across versions.
    """
    bits = np.random.PCG64(seed).random_raw((runs, trials))
    hits = (bits >> np.uint64(11)) < int(chance * 2**53)
    return np.pad(hits, ((0, 0), (1, 0))).cumsum(axis=1, dtype=np.int64)


def chance_of_leaving(chance: Fraction, first: int, last: int) -> float:
    """The chance that a run is outside its band at least once from trial `first` to `last`."""
    band, hit = binomial_band(chance, last), float(chance)
    fewest, never_left = 0, np.ones(1)
    for _trial in range(first):
        never_left = np.convolve(never_left, (1 - hit, hit))
    for trial in range(first, last + 1):
        inside = never_left[band.low[trial] - fewest : band.high[trial] - fewest + 1]
        fewest, never_left = band.low[trial], np.convolve(inside, (1 - hit, hit))
    return 1 - float(never_left.sum())
