"""Lesson 18's truths. The bounds come from a search for the worst law, the curves from SciPy."""

from itertools import count, product

import numpy as np
from scipy.optimize import linprog
from scipy.stats import binom, norm, randint


def most_chance(values, event, moments):
    powers = [values**power for power in range(len(moments))]
    return -linprog(-1.0 * event, A_eq=powers, b_eq=moments).fun


def markov(mean, long):
    minutes = np.arange(2 * long)
    return most_chance(minutes, minutes >= long, [1, mean])


def chebyshev(sd, gap):
    errors = np.arange(-2 * gap, 2 * gap + 1)
    return 1 - most_chance(errors, abs(errors) >= gap, [1, 0, sd**2])


def dice(rolls, most):
    mean, variance = randint(1, 7).stats()
    return norm(rolls * mean, np.sqrt(rolls * variance)).cdf(most + 0.5)


def fires():
    law = binom(1000, 0.001)
    ratio = law.sf(5) / norm(law.mean(), law.std()).sf(5.5)
    return "Over 100 times as likely" * bool(ratio > 100)


PREDICTIONS = {
    "five-digits-in-the-middle": lambda: (
        sum(10 <= sum(hand) <= 35 for hand in product(range(10), repeat=5)) / 100_000
    ),
    "six-fires-in-a-year": fires,
}
PROBLEMS = {
    "markov-long-calls": markov,
    "chebyshev-loaves": chebyshev,
    "readings-to-average": lambda sd, gap, risk: next(
        n for n in count(1) if sd**2 <= risk * n * gap**2
    ),
    "overloaded-van": lambda parcels, mean, sd, limit: norm(mean, sd / parcels**0.5).sf(
        limit / parcels
    ),
    "dice-total-by-the-bell": dice,
}
