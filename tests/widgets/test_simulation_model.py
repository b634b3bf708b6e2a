from fractions import Fraction
from itertools import accumulate, product
from math import comb, sqrt

import numpy as np
import pytest

from handlab.widgets.simulation.model import (
    binomial_band,
    chance_of_leaving,
    running_hits,
    standard_error,
)

PAIR, STRAIGHT = Fraction(4761, 10_000), Fraction(6, 1000)


def binomial(chance, trials):
    return [comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(trials + 1)]


def test_the_standard_error_is_the_root_mean_square_error():
    squares = sum(p * (Fraction(k, 30) - PAIR) ** 2 for k, p in enumerate(binomial(PAIR, 30)))
    assert standard_error(PAIR, 30) == pytest.approx(sqrt(squares))


@pytest.mark.parametrize("chance", [PAIR, STRAIGHT])
@pytest.mark.parametrize("trials", [1, 7, 100, 200])
def test_the_band_cuts_as_much_as_it_can_within_a_fortieth_at_each_end(chance, trials):
    band, law = binomial_band(chance, 200), binomial(chance, trials)
    low, high = band.low[trials], band.high[trials]
    assert sum(law[:low]) <= Fraction(1, 40) < sum(law[: low + 1])
    assert sum(law[high + 1 :]) <= Fraction(1, 40) < sum(law[high:])


def test_the_chance_of_leaving_agrees_with_every_run_of_twelve_trials():
    chance = Fraction(2, 5)
    band = binomial_band(chance, 12)
    leaving = sum(
        chance ** sum(run) * (1 - chance) ** (12 - sum(run))
        for run in product((0, 1), repeat=12)
        if band.excludes(np.array([0, *accumulate(run)]))[6:].any()
    )
    assert chance_of_leaving(chance, 6, 12) == pytest.approx(float(leaving))


def test_simulated_runs_keep_to_the_band_at_one_trial_but_not_at_all():
    outside = binomial_band(PAIR, 1000).excludes(running_hits(PAIR, 1000, runs=2000, seed=1))
    assert outside[:, 1000].mean() == pytest.approx(0.05, abs=0.015)
    left = outside[:, 100:].any(axis=1).mean()
    assert left == pytest.approx(chance_of_leaving(PAIR, 100, 1000), abs=0.03)
    assert left > 0.2


def test_more_runs_keep_the_first_one():
    one, many = running_hits(PAIR, 50, 1, seed=3), running_hits(PAIR, 50, 20, seed=3)
    assert one[0].tolist() == many[0].tolist() != many[1].tolist()
