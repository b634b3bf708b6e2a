"""Each exercise of lesson 26 against SciPy."""

from math import exp

import numpy as np
import pytest
from opinions.lesson26 import extinct, mean_power
from scipy import stats
from scipy.integrate import quad

from handlab.course import exercise
from handlab.course.catalogue import LESSONS
from tests.formula_points import assert_formula_agrees


def other_pile(s):
    usual = np.polynomial.Polynomial([0, 1, 1, 1, 1]) / 4
    return usual(s) ** 2 / np.mean([s**card for card in (1, 2, 2, 3)])


def clock(t):
    """Each half is integrated on its own scale, which is long when t is near 1 or -1."""
    return (
        quad(lambda x: exp(t * x - abs(x)) / 2, -40 / (1 + t), 0)[0]
        + quad(lambda x: exp(t * x - x) / 2, 0, 40 / (1 - t))[0]
    )


NUMBERS = {
    "coefficient-of-faulty-sensors": lambda: np.convolve(
        stats.binom.pmf(range(3), 2, 1 / 3), [0.5, 0.5]
    )[2],
    "variance-of-cancelled-ferries": lambda: stats.nbinom.var(3, 0.5),
    "two-people-at-the-car-park": lambda: sum(
        stats.poisson.pmf(cars, 3) * stats.binom.pmf(2 - cars, cars, 0.5) for cars in (1, 2)
    ),
    "outbreak-dies-out": lambda: extinct([0.5, 0, 0, 0.5]),
    "third-moment-of-a-repair": lambda: stats.gamma.moment(3, 3, scale=2),
    "tail-from-a-moment-function": lambda: stats.norm.sf(7, 3, 4),
}
FORMULAS = {
    "generating-function-of-resends": lambda s: mean_power(stats.nbinom(1, 2 / 3), s),
    "the-other-pile-of-four": other_pile,
    "moment-function-of-a-clock": clock,
}


def test_every_exercise_is_tried_here():
    assert {task.name for task in LESSONS["26"].exercises} == {*NUMBERS, *FORMULAS}


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number(name):
    assert float(exercise(name).truth) == pytest.approx(NUMBERS[name]())


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula(name):
    assert_formula_agrees(name, FORMULAS[name])
