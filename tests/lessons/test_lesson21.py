"""Each exercise of lesson 21 against SciPy."""

from math import inf

import pytest
from scipy import stats
from scipy.integrate import quad
from scipy.optimize import brentq

from handlab.course import exercise
from handlab.course.catalogue import LESSONS
from tests.formula_points import assert_formula_agrees


def area(function, low, high):
    return quad(function, low, high)[0]


def download_quantile():
    whole = 1 + area(lambda x: x**-2, 1, inf)
    return brentq(lambda x: (1 + area(lambda t: t**-2, 1, x)) / whole - 0.9, 1, 100)


NUMBERS = {
    "constant-of-a-parabola": lambda: 1 / area(lambda x: 4 - x**2, 0, 2),
    "guarantee-of-a-pump": lambda: stats.weibull_min.ppf(0.1, 2, scale=5),
    "variance-of-the-better-seed": lambda: stats.beta.var(2, 1),
    "variance-at-the-counter": lambda: stats.gamma.var(2, scale=2),
    "mean-size-of-a-normal-error": lambda: stats.halfnorm.mean(scale=5),
    "quantile-in-the-second-piece": download_quantile,
    "deductible-and-ceiling": lambda: quad(
        lambda x: min(max(x - 400, 0), 1000) / 2000, 0, 2000, points=[400, 1400]
    )[0],
}
FORMULAS = {
    "cdf-of-a-delivery": lambda x: area(lambda t: 3 * t**2 / 7, 1, x),
    "prize-with-a-limit": lambda m: quad(lambda u: min(1 / u, m), 0, 1, points=[1 / m])[0],
}


def test_every_exercise_is_tried_here():
    names = {task.name for task in LESSONS["21"].exercises}
    assert names == {*NUMBERS, *FORMULAS, "moments-of-storm-damage"}


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number(name):
    assert float(exercise(name).truth) == pytest.approx(NUMBERS[name]())


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula(name):
    assert_formula_agrees(name, FORMULAS[name])


def test_the_storm_has_a_mean_and_no_finite_variance():
    damage = stats.lomax(2)
    assert damage.pdf(3) == pytest.approx(2 / (1 + 3) ** 3)
    assert (damage.mean(), damage.var()) == (1, inf)
    assert exercise("moments-of-storm-damage").check("b")
