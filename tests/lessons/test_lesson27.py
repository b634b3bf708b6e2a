"""Each exercise of lesson 27 against SciPy."""

from itertools import count
from math import comb, exp

import numpy as np
import pytest
from opinions.lesson27 import peak
from scipy import stats

from handlab.course import exercise
from handlab.course.catalogue import LESSONS
from tests.formula_points import assert_formula_agrees


def taxis():
    """The line that turns the mean of the largest of four numbers into the size of the fleet."""
    fleets = (10, 30, 90)
    means = [sum(m * comb(m - 1, 3) for m in range(4, n + 1)) / comb(n, 4) for n in fleets]
    return np.polyval(np.polyfit(means, fleets, 1), 60)


NUMBERS = {
    "ratio-of-two-likelihoods": lambda: stats.binom.pmf(2, 5, 0.4) / stats.binom.pmf(2, 5, 0.2),
    "likeliest-chance-from-waits": lambda: peak(
        lambda p: stats.geom.logpmf([3, 7, 2, 8], p).sum(), high=0.9
    ),
    "next-free-throw": lambda: (
        stats.betabinom.pmf(8, 11, 2, 3) * 8 / 11 / stats.betabinom.pmf(7, 10, 2, 3)
    ),
    "taxis-from-serial-numbers": taxis,
    "sample-variance-of-journeys": lambda: stats.tvar([14, 17, 17, 20, 22]),
    "bags-for-a-margin": lambda: next(
        n for n in count(1) if stats.norm.sf(2, scale=12 / n**0.5) <= 0.025
    ),
}
FORMULAS = {
    "likeliest-power-of-a-density": lambda n, s: peak(
        lambda t: stats.beta.logpdf(exp(-s / n), t, 1), high=100
    ),
    "error-of-laplaces-rule": lambda n, p: stats.binom(int(n), p).expect(
        lambda k: ((k + 1) / (n + 2) - p) ** 2
    ),
}


def test_every_exercise_is_tried_here():
    names = {task.name for task in LESSONS["27"].exercises}
    assert names == {*NUMBERS, *FORMULAS, "meaning-of-a-confidence-level"}


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number(name):
    assert float(exercise(name).truth) == pytest.approx(NUMBERS[name]())


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula(name):
    assert_formula_agrees(name, FORMULAS[name])


def test_the_level_is_the_share_of_intervals_that_hold_the_mean():
    means = stats.norm.rvs(500, 12, (4000, 36), random_state=1).mean(axis=1)
    assert np.mean(abs(means - 500) <= 1.96 * 2) == pytest.approx(0.95, abs=0.015)
    assert exercise("meaning-of-a-confidence-level").check("c")
