"""Lesson 18's truths. The bounds come from a search for the worst law, the curves from SciPy."""

from itertools import count, product

import numpy as np
from scipy.optimize import brentq, linprog
from scipy.stats import binom, norm, randint, rv_discrete


def most_chance(values, event, moments):
    powers = [values**power for power in range(len(moments))]
    return -linprog(-1.0 * event, A_eq=powers, b_eq=moments).fun


def markov(least, mean, long):
    minutes = np.arange(least, 2 * long)
    return most_chance(minutes, minutes >= long, [1, mean])


def chebyshev(sd, gap):
    errors = np.arange(-2 * gap, 2 * gap + 1)
    return 1 - most_chance(errors, abs(errors) >= gap, [1, 0, sd**2])


def promised_distance(sd, sure):
    return brentq(lambda d: 1 - (sd / d) ** 2 - float(sure), sd, 100 * sd)


def dice(rolls, most):
    mean, variance = randint(1, 7).stats()
    return norm(rolls * mean, np.sqrt(rolls * variance)).cdf(most + 0.5)


def fires():
    law = binom(1000, 0.001)
    ratio = law.sf(5) / norm(law.mean(), law.std()).sf(5.5)
    return "Over 100 times as likely" * bool(ratio > 100)


def replies(sent, rate):
    law = binom(sent, float(rate))
    return norm(law.mean(), law.std())


def gain(spins, covered):
    """The exact law of the net gain."""
    wins = np.arange(spins + 1)
    gains = wins * (36 // covered - 1) - (spins - wins)
    return rv_discrete(values=(gains, binom.pmf(wins, spins, covered / 37)))


def ahead(spins, covered):
    """By the bell for the number of wins."""
    fewest = next(wins for wins in count() if wins * (36 // covered - 1) > spins - wins)
    return replies(spins, covered / 37).sf(fewest - 0.5)


def near(tested, sd, gap):
    return 1 - 2 * norm.sf(gap * tested, scale=np.sqrt(tested * sd**2))


def shifted_bound(t, sd, gap):
    """Any law with the right variance gives the same mean square, so take the simplest."""
    return ((t - sd) ** 2 + (t + sd) ** 2) / 2 / (gap + t) ** 2


def one_tail(sd, gap):
    errors = np.arange(-gap * gap, gap * gap + 1) / gap
    return most_chance(errors, errors >= gap, [1, 0, sd**2])


PREDICTIONS = {
    "five-digits-in-the-middle": lambda: (
        sum(10 <= sum(hand) <= 35 for hand in product(range(10), repeat=5)) / 100_000
    ),
    "six-fires-in-a-year": fires,
}
PROBLEMS = {
    "markov-long-calls": markov,
    "chebyshev-loaves": promised_distance,
    "readings-to-average": lambda sd, gap, risk: next(
        n for n in count(1) if sd**2 <= risk * n * gap**2
    ),
    "overloaded-van": lambda parcels, mean, sd, limit: norm(mean, sd / parcels**0.5).sf(
        limit / parcels
    ),
    "dice-total-by-the-bell": dice,
    "replies-to-a-survey": {
        "sd": lambda sent, rate: replies(sent, rate).std(),
        "more": lambda sent, rate, high: replies(sent, rate).sf(high + 0.5),
        "between": lambda sent, rate, low, high: np.diff(
            replies(sent, rate).cdf([low - 0.5, high + 0.5])
        )[0],
    },
    "a-night-of-print-jobs": {
        "crude": lambda jobs, mean, limit: markov(0, jobs * mean, limit),
        "bound": lambda jobs, sd, gap: 1 - chebyshev(sd * jobs**0.5, gap),
        "estimate": lambda jobs, mean, sd, limit: norm.sf(limit / jobs, mean, sd / jobs**0.5),
    },
    "ahead-after-many-spins": {
        "mean": lambda spins, covered: gain(spins, covered).mean(),
        "sd": lambda spins, covered: gain(spins, covered).std(),
        "ahead": ahead,
    },
    "mean-life-of-batteries": {
        "error": lambda tested, sd: np.linalg.norm(np.full(tested, sd / tested)),
        "near": near,
        "needed": lambda sd, gap, sure: (
            1 + np.argmax(near(np.arange(1, 2000), sd, gap) >= float(sure))
        ),
    },
    "weak-law-for-unlike-terms": {
        "growing": lambda n, c: sum(i * c / n**2 for i in range(1, n + 1)),
        "still": lambda: "c" if sum(range(1001)) / 1000**2 > 0.5 else "a",
    },
    "chebyshev-for-one-tail": {
        "family": shifted_bound,
        "best": lambda sd, gap: brentq(lambda t: shifted_bound(t + 1e-9j, sd, gap).imag, 0, 50),
        "bound": one_tail,
    },
}
