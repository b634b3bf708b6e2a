"""Each exercise of lesson 25 against SciPy and whole joint laws."""

from itertools import product

import numpy as np
import pytest
from scipy import stats
from scipy.integrate import quad, quad_vec

from handlab.course import exercise
from handlab.course.catalogue import LESSONS
from tests.formula_points import assert_formula_agrees

FACES = range(1, 7)


def variance(values, chances):
    return np.cov(values, aweights=chances, ddof=0).item()


def three_of_ten():
    face = np.polynomial.Polynomial([0, 1, 1, 1, 1, 1, 1])
    totals = np.arange(3, 19)
    return np.average(totals, weights=(face**3).coef[totals] * (face**7).coef[42 - totals])


def accidents():
    counts = np.arange(60)
    return variance(counts, quad_vec(lambda x: stats.poisson.pmf(counts, x), 1, 5)[0])


def takings():
    """With 38 or 62 customers, who each pay 10 or 30."""
    cases = [(n, k) for n in (38, 62) for k in range(n + 1)]
    chances = [stats.binom.pmf(k, n, 0.5) for n, k in cases]
    return variance([10 * n + 20 * k for n, k in cases], chances) ** 0.5


def final_mark():
    marks = stats.multivariate_normal([60, 55], [[100, 90], [90, 225]])
    return quad(lambda y: marks.pdf([70, y]), 70, 250)[0] / stats.norm.pdf(70, 60, 10)


def line_for_a_cube(x):
    nodes, weights = np.polynomial.legendre.leggauss(5)
    seeds = (nodes + 1) / 2
    return np.polyval(np.polyfit(seeds, seeds**3, 1, w=weights**0.5), x)


NUMBERS = {
    "die-that-counts-twice": lambda: np.mean(
        [x * np.mean(list(map(sum, product(FACES, repeat=x)))) for x in FACES]
    ),
    "share-of-bus-or-bicycle": lambda: stats.pearsonr([0, 0, 1, 1], [22, 38, 18, 22])[0] ** 2,
    "accidents-at-an-unknown-rate": accidents,
    "three-dice-given-ten": three_of_ten,
    "takings-of-a-stall": takings,
    "final-given-the-midterm": final_mark,
}
FORMULAS = {
    "forecast-of-the-larger-seed": lambda x: quad(lambda u: max(x, u), 0, 1, points=[x])[0],
    "line-through-a-cube": line_for_a_cube,
}


def test_every_exercise_is_tried_here():
    assert {task.name for task in LESSONS["25"].exercises} == {*NUMBERS, *FORMULAS}


@pytest.mark.parametrize("name", NUMBERS)
def test_a_number(name):
    assert float(exercise(name).truth) == pytest.approx(NUMBERS[name]())


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula(name):
    assert_formula_agrees(name, FORMULAS[name])
