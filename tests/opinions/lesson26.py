"""Lesson 26's truths, from mass functions, iteration and SciPy's laws."""

from itertools import combinations_with_replacement
from math import exp, log, sqrt

import numpy as np
from scipy import stats
from scipy.integrate import quad
from scipy.optimize import minimize_scalar

COUNTS = np.arange(600)


def mean_power(law, s):
    return law.pmf(COUNTS) @ float(s) ** COUNTS


def extinct(chances, generations=3000):
    gone, chances = 0.0, [float(each) for each in chances]
    for _ in range(generations):
        gone = sum(chance * gone**k for k, chance in enumerate(chances))
    return gone


def other_piles():
    """The one total of 2 needs a single 1 in each pile, and the largest cards add up to 12."""
    piles = [np.bincount((1, *rest)) for rest in combinations_with_replacement(range(2, 11), 5)]
    usual = np.convolve(*[np.bincount(range(1, 7))] * 2)
    found = 0
    for pile in piles:
        other, left = np.polydiv(usual[2:], pile[1:])
        found += bool(not left.any() and other.min() >= 0 and other.sum() == 6)
    return "Exactly one" * (found == 3)  # The usual pile, and the two others.


def coins(s, sides, size):
    rounds = COUNTS[1:]
    return stats.geom.pmf(rounds, 1 / sides) @ (1 - (1 - s) / size) ** rounds


def fund(t, years, drift, spread):
    mean, sd = years * float(drift), sqrt(years) * float(spread)
    return stats.lognorm.mean(t * sd, scale=exp(t * mean))


def normal_function(t):
    return quad(lambda z: exp(t * z) * stats.norm.pdf(z), -12, 16)[0]


def poisson_logarithm(n, t):
    return log(stats.poisson.pmf(COUNTS[:200], n) @ np.exp(t * (COUNTS[:200] - n) / sqrt(n)))


PREDICTIONS = {
    "other-cards-same-totals": other_piles,
    "a-growing-family-dies-out": lambda: extinct([0.3, 0.3, 0.4]),
}
PROBLEMS = {
    "coefficient-of-late-trains": lambda one, two: np.convolve(
        stats.binom.pmf(range(3), 2, 1 / (one + 1)), stats.bernoulli.pmf([0, 1], 1 / (two + 1))
    )[1],
    "variance-from-a-generating-function": lambda odds, power: stats.nbinom.var(
        power, 1 / (odds + 1)
    ),
    "generating-function-of-a-score": lambda s, cards, points: mean_power(
        stats.binom(cards, 0.25), s**points
    ),
    "variance-from-a-moment-function": lambda shift, scale: stats.expon.moment(2, shift, scale),
    "parcels-of-one-and-two": {
        "function": lambda s, singles, pairs: (
            mean_power(stats.poisson(singles), s) * mean_power(stats.poisson(pairs), s**2)
        ),
        "variance": lambda singles, pairs: (
            stats.poisson.var(singles)
            + stats.poisson(pairs).expect(lambda y: (2 * y - 2 * pairs) ** 2)
        ),
    },
    "coins-before-the-stop": {
        "function": coins,
        "nothing": lambda sides, size: coins(0, sides, size),
    },
    "a-line-of-cells": {
        "soon": lambda none, two: extinct([none, 1 - none - two, two], 2),
        "ever": lambda none, two: extinct([none, 1 - none - two, two]),
        "lasts": lambda none, two, cells: 1 - extinct([none, 1 - none - two, two]) ** cells,
    },
    "growth-of-a-fund": {
        "function": fund,
        "mean": lambda years, drift, spread: fund(1, years, drift, spread),
    },
    "bound-from-a-moment-function": {
        "best": lambda a: (
            minimize_scalar(lambda t: exp(-t * a) * normal_function(t), bounds=(0, 4)).fun
        )
    },
    "poisson-becomes-a-bell": {
        "logarithm": poisson_logarithm,
        "limit": lambda: "c" * (abs(poisson_logarithm(100, 1) - 0.5) < 0.02),
    },
}
