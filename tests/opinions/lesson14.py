"""Lesson 14's truths, by SciPy."""

from math import isclose

import numpy as np
from scipy.optimize import brentq
from scipy.stats import binom, hypergeom, nhypergeom, poisson


def best_bet():
    bets = {
        "At least one seven in 10 digits": binom.sf(0, 10, 0.1),
        "At least two in 20": binom.sf(1, 20, 0.1),
        "At least three in 30": binom.sf(2, 30, 0.1),
    }
    return max(bets, key=bets.get)


def dealing():
    dealt, replaced = hypergeom(52, 13, 13), binom(13, 0.25)
    return "Same mean, less spread" * bool(
        isclose(dealt.mean(), replaced.mean()) and dealt.var() < replaced.var()
    )


def nights(top, shift):
    """The mass function, from 0 up."""
    steps = np.diff([k * (k + shift) for k in range(top + 1)], prepend=0)
    return steps / steps.sum()


def sent_back(eggs, p, cartons):
    return binom(cartons, binom.sf(1, eggs, float(p)))


def daily_calls(quiet):
    return brentq(lambda mean: poisson.pmf(0, mean) - float(quiet), 0.01, 10)


def calls_in(quiet, days, k):
    """By adding up the days' counts."""
    day, law = poisson.pmf(range(k + 1), daily_calls(quiet)), [1]
    for _day in range(days):
        law = np.convolve(law, day)
    return law[k]


def above_the_highest(total, n):
    """Going down from the last ticket, how many are passed before one that was drawn."""
    return nhypergeom(total, total - n, 1)


def doubtful():
    """The change that leaves the variance furthest from the mean. A family has 5 members."""
    laws = {"a": (binom(1000, 0.002), 1), "b": (binom(20, 0.02), 5), "c": (binom(100, 0.01), 1)}
    return max(
        laws, key=lambda key: abs(laws[key][1] * laws[key][0].var() / laws[key][0].mean() - 1)
    )


PREDICTIONS = {
    "one-two-or-three-sevens": best_bet,
    "hearts-dealt-or-put-back": dealing,
    "three-straights-in-500": lambda: binom.pmf(3, 500, 5 * 120 / 10**5),
}
PROBLEMS = {
    "cuttings-that-root": lambda n, k, p: binom.pmf(k, n, float(p)),
    "shuttle-with-two-extra": lambda seats, p, fee: (
        fee * binom.sf([seats, seats + 1], seats + 2, float(p)).sum()
    ),
    "flat-batteries-drawn": lambda total, flat, n, k: hypergeom.pmf(k, total, flat, n),
    "meteors-in-a-while": lambda rate, minutes, k: poisson.pmf(k, rate * minutes / 60),
    "spread-of-a-dealt-count": lambda n, wanted: hypergeom.std(52, wanted, n),
    "spread-of-a-locker-number": lambda mean, variance: next(
        mean + k for k in range(1, 20) if isclose(np.var(range(mean - k, mean + k + 1)), variance)
    ),
    "nights-from-the-cdf": {
        "constant": lambda top, shift: (1 + shift) / nights(top, shift)[1],
        "between": lambda top, shift, low, high: nights(top, shift)[low : high + 1].sum(),
        "mass": lambda top, shift, k: nights(top, shift)[k],
        "mean": lambda top, shift: (1 - nights(top, shift).cumsum()).sum(),
    },
    "cartons-of-eggs": {
        "bad": lambda eggs, p: binom.sf(1, eggs, float(p)),
        "two": lambda eggs, p, cartons: sent_back(eggs, p, cartons).pmf(2),
        "variance": lambda eggs, p, cartons: sent_back(eggs, p, cartons).var(),
    },
    "topics-you-revised": {
        "passing": lambda total, known, n: hypergeom.sf(n - 2, total, known, n),
        "perfect": lambda total, known, n: (
            hypergeom.pmf(n, total, known, n) / hypergeom.sf(n - 2, total, known, n)
        ),
    },
    "rare-allergy-two-ways": {
        "exact": lambda n, p: binom.cdf(1, n, float(p)),
        "short": lambda n, p: poisson.sf(3, float(n * p)),
        "doubt": doubtful,
    },
    "quiet-days-at-the-lifeboat": {
        "rate": daily_calls,
        "several": calls_in,
        "week": lambda quiet, k: binom.pmf(k, 7, float(quiet)),
    },
    "prove-the-binomial-mean": {
        "ratio": lambda n, k, p: np.exp(binom.logpmf(k + 1, n, p) - binom.logpmf(k, n, p)),
    },
    "highest-ticket-drawn": {
        "below": lambda total, n, top: hypergeom.pmf(0, total, total - top, n),
        "mass": lambda total, n, k: above_the_highest(total, n).pmf(total - k),
        "mean": lambda total, n: total - above_the_highest(total, n).mean(),
    },
}
