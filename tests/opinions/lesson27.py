"""Lesson 27's truths, by numerical search and by SciPy's laws."""

from math import inf

import numpy as np
from scipy import stats
from scipy.integrate import quad
from scipy.optimize import brentq


def slope(function, x):
    return (function(x * 1.00001) - function(x * 0.99999)) / (0.00002 * x)


def peak(function, low=0.01, high=50):
    return brentq(lambda x: slope(function, x), low, high)


def waves_log_likelihood(waves, squares):
    height = (squares / waves) ** 0.5
    return lambda t: waves * stats.weibull_min.logpdf(height, 2, scale=t**-0.5)


def likeliest_wave(waves, squares):
    return peak(waves_log_likelihood(waves, squares), high=1)


def shrunk_error(rounds, mean, sd, factor):
    return stats.norm.moment(2, float(factor) * mean - mean, float(factor) * sd / rounds**0.5)


def best_multiple(n):
    average = stats.gamma(n, scale=1 / n)
    return average.mean() / average.moment(2)


def after_faults(function, k, n, r):
    def weight(rate):
        return np.exp(-r * rate) * stats.poisson.pmf(k, n * rate)

    def area(curve):
        return quad(curve, 0, inf, epsabs=1e-14)[0]

    return area(lambda rate: function(rate) * weight(rate)) / area(weight)


def no_joker():
    return f"About {round(1 / stats.binom.pmf(0, 10, np.arange(51) / 50).sum(), 1):.0%}"


PREDICTIONS = {
    "no-joker-in-ten-looks": no_joker,
    "double-the-mean-or-take-the-largest": lambda: (
        "The largest number" * bool(stats.beta.moment(2, 1, 5) < 4 * stats.uniform.var() / 5)
    ),
}
PROBLEMS = {
    "likeliest-quiet-day": lambda days, calls: stats.poisson.pmf(
        0, peak(lambda rate: stats.poisson.logpmf(calls, days * rate), high=4)
    ),
    "next-card-from-a-beta-prior": lambda a, b, looks, seen: (
        stats.betabinom.pmf(seen + 1, looks + 1, a, b)
        * (seen + 1)
        / (looks + 1)
        / stats.betabinom.pmf(seen, looks, a, b)
    ),
    "sample-variance-of-four-scores": lambda w, x, y, z: stats.tvar([w, x, y, z]),
    "margin-of-a-mean-score": lambda rounds, sd: stats.norm.ppf(
        stats.norm.cdf(1.96), scale=(sd**2 / rounds) ** 0.5
    ),
    "posterior-after-a-winning-run": {
        "density": lambda p, wins: stats.beta.pdf(p, wins + 1, 1),
        "above": lambda cut, wins: stats.beta.sf(float(cut), wins + 1, 1),
        "run": lambda m, wins: stats.betabinom.pmf(m, m, wins + 1, 1),
    },
    "likeliest-scale-of-waves": {
        "slope": lambda t, waves, squares: slope(waves_log_likelihood(waves, squares), t),
        "rate": likeliest_wave,
        "high": lambda waves, squares: stats.weibull_min.sf(
            3, 2, scale=likeliest_wave(waves, squares) ** -0.5
        ),
    },
    "shrinking-a-mean-score": {
        "bias": lambda mean, factor: stats.norm.mean(float(factor) * mean) - mean,
        "error": shrunk_error,
        "consistent": lambda mean, sd, factor: (
            "b" * bool(shrunk_error(1e12, mean, sd, factor) > 0.01)
        ),
    },
    "poll-on-a-new-tram": {
        "half": lambda asked, share: 1.96 * stats.binom.std(asked, float(share)) / asked,
        "size": lambda asked, k: brentq(lambda n: n**-0.5 - asked**-0.5 / k, 1, 1e7),
    },
    "best-multiple-of-a-mean-life": {"best": best_multiple},
    "posterior-rate-of-faults": {
        "mean": lambda k, n, r: after_faults(lambda rate: rate, k, n, r),
        "clean": lambda k, n, r: after_faults(lambda rate: np.exp(-rate), k, n, r),
    },
}
