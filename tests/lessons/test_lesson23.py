"""Each exercise of lesson 23 against SciPy."""

from math import log

import pytest
from scipy import stats
from scipy.integrate import dblquad, quad

from handlab.course import exercise
from handlab.course.catalogue import LESSONS
from tests.formula_points import assert_formula_agrees


def share(function, cut, low):
    return quad(function, cut, 1)[0] / quad(function, low, 1)[0]


NUMBERS = {
    "constant-of-a-roof": lambda: 1 / dblquad(lambda y, x: x * y**2, 0, 2, 0, 1)[0],
    "one-tank-is-measured": lambda: share(lambda y: 0.25 + y, 0.5, 0),
    "rectangle-from-two-seeds": lambda: stats.gamma.sf(log(2), 2),
    "covariance-of-two-crops": lambda: stats.dirichlet([1, 1, 1]).cov()[0, 1],
    "first-break-from-the-second": lambda: share(lambda x: stats.uniform.pdf(0.1, 0, x), 0.5, 0.1),
    "arrow-off-the-target": lambda: stats.chi2.sf(36 / 16, 2),
}
FORMULAS = {
    "marginal-of-the-later-bus": lambda y: quad(lambda x: 6 * x, 0, y)[0],
    "ratio-of-two-waits": lambda u, v: stats.expon.pdf(v) * stats.expon.pdf(u, scale=1 / v),
}


def test_every_exercise_is_tried_here():
    assert {task.name for task in LESSONS["23"].exercises} == {*NUMBERS, *FORMULAS}


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number(name):
    assert float(exercise(name).truth) == pytest.approx(NUMBERS[name]())


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula(name):
    assert_formula_agrees(name, FORMULAS[name])
