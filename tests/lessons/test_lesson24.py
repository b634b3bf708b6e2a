"""Each exercise of lesson 24 against SciPy."""

from math import inf

import pytest
from scipy import stats
from scipy.integrate import quad

from handlab.course import exercise
from handlab.course.catalogue import LESSONS
from tests.formula_points import assert_formula_agrees

RAIN = stats.gamma(1.5, scale=4)
NUMBERS = {
    "four-parcels-on-a-trolley": lambda: stats.norm.sf(53 / 4, 12, 1),
    "pump-and-one-spare": lambda: stats.gamma.sf(30, 2, scale=20),
    "spread-of-the-hundredth-arrival": lambda: stats.gamma.std(100, scale=0.5),
    "two-errors-of-rounding": lambda: 2 * stats.irwinhall.sf(1.6, 2),
    "two-months-of-gamma-rain": lambda: quad(lambda x: RAIN.pdf(x) * RAIN.cdf(8 - x), 0, 8)[0],
    "race-to-two-goals": lambda: quad(
        lambda t: stats.gamma.pdf(t, 2, scale=1 / 3) * stats.gamma.sf(t, 2, scale=1 / 2), 0, inf
    )[0],
    "one-lorry-and-three-cars": lambda: stats.poisson.pmf(4, 5) * stats.binom.pmf(1, 4, 0.2),
}
FORMULAS = {
    "density-of-wait-and-ride": lambda t: quad(lambda ride: stats.expon.pdf(t - ride), 0, 1)[0],
    "first-meteor-given-the-count": lambda n: stats.beta.mean(1, n),
}


def test_every_exercise_is_tried_here():
    assert {task.name for task in LESSONS["24"].exercises} == {*NUMBERS, *FORMULAS}
    assert RAIN.stats() == pytest.approx((6, 24))


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number(name):
    assert float(exercise(name).truth) == pytest.approx(NUMBERS[name]())


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula(name):
    assert_formula_agrees(name, FORMULAS[name])
