"""Each exercise of lesson 22 against SciPy."""

from math import exp

import pytest
from scipy import stats
from scipy.integrate import quad

from handlab.course import exercise
from handlab.course.catalogue import LESSONS
from tests.formula_points import assert_formula_agrees


def slope(function, y):
    return (function(y * (1 + 1e-5)) - function(y * (1 - 1e-5))) / (2e-5 * y)


INCOME = stats.lognorm(0.8, scale=exp(3))
NUMBERS = {
    "area-of-a-random-tile": lambda: quad(lambda y: 1 / (8 * y**0.5), 4, 9)[0],
    "last-of-five-friends": lambda: stats.beta.sf(8, 5, 1, scale=10),
    "invoices-from-one-to-three": lambda: stats.loguniform.cdf(4, 1, 10),
    "share-above-the-mean-income": lambda: INCOME.sf(INCOME.mean()),
    "second-pump-to-fail": lambda: stats.beta.cdf(stats.expon.cdf(2, scale=10), 2, 3),
    "variance-of-a-sprouting-share": lambda: stats.beta.var(4, 3),
}
FORMULAS = {
    "density-of-minus-a-logarithm": lambda y: slope(lambda t: stats.beta.sf(exp(-t), 2, 1), y),
    "square-of-a-sloping-density": lambda y: slope(
        lambda t: quad(lambda x: (1 + x) / 2, -(t**0.5), t**0.5)[0], y
    ),
    "mean-range-of-n-seeds": lambda n: quad(lambda x: 1 - x**n - (1 - x) ** n, 0, 1)[0],
}


def test_every_exercise_is_tried_here():
    assert {task.name for task in LESSONS["22"].exercises} == {*NUMBERS, *FORMULAS}


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number(name):
    assert float(exercise(name).truth) == pytest.approx(NUMBERS[name]())


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula(name):
    assert_formula_agrees(name, FORMULAS[name])
