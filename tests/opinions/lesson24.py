"""Lesson 24's truths, by numerical integration and by SciPy's laws."""

from math import sqrt

import numpy as np
from scipy import stats
from scipy.integrate import quad
from scipy.special import ndtr

COUNTS = np.arange(80)


def area(function, low, high):
    return quad(function, low, high, epsabs=1e-12, epsrel=1e-10)[0]


def bust_tail(n, t):
    return stats.irwinhall.cdf(t, n) if n else 1


def bust_mean(t):
    return sum(bust_tail(n, t) for n in range(15))


def black_given_red():
    weights = stats.poisson.pmf(COUNTS + 9, 10) * stats.binom.pmf(9, COUNTS + 9, 0.5)
    return f"{np.average(COUNTS, weights=weights):.6g}"


def slower_wins(lead, first, second):
    def at(z):
        return np.exp(-z * z / 2) / sqrt(2 * np.pi) * ndtr((second * z - lead) / first)

    return area(at, -9, 9)


def one_given_all(length, piece, found, rate):
    means = [float(rate * km) for km in (piece, length - piece, length)]
    here, there, whole = stats.poisson.pmf([1, found - 1, found], means)
    return here * there / whole


def binomial_given_sum():
    weights = stats.binom.pmf(range(5), 5, 0.3) * stats.binom.pmf(range(4, -1, -1), 7, 0.3)
    return "b" * np.allclose(weights / weights.sum(), stats.hypergeom.pmf(range(5), 12, 5, 4))


PREDICTIONS = {
    "seeds-needed-to-go-bust": lambda: "Between 2.5 and 3" * bool(2.5 < bust_mean(1) < 3),
    "black-cards-after-many-red": black_given_red,
}
PROBLEMS = {
    "two-uniform-waits-in-all": lambda short, long, total: stats.trapezoid.pdf(
        total, short / (short + long), long / (short + long), scale=short + long
    ),
    "slower-runner-wins": slower_wins,
    "wait-for-a-full-table": lambda seats, rate, limit: stats.gamma.sf(
        limit, seats, scale=60 / rate
    ),
    "particles-that-are-detected": lambda rate, share, count: (
        stats.poisson.pmf(COUNTS, rate) @ stats.binom.pmf(count, COUNTS, float(share))
    ),
    "two-desks-in-turn": {
        "density": lambda t, slow, fast: area(
            lambda x: slow * fast * np.exp(-slow * x - fast * (t - x)), 0, t
        ),
        "sd": lambda slow, fast: sqrt(stats.expon.var(scale=[60 / slow, 60 / fast]).sum()),
    },
    "crates-in-a-lift": {
        "sd": lambda crates, each: np.linalg.norm([each] * crates),
        "over": lambda crates, each, spare: stats.norm.sf(
            spare / crates, scale=each / sqrt(crates)
        ),
    },
    "phone-and-web-orders": {
        "wait": lambda phone, web, count: stats.gamma.mean(count, scale=60 / (phone + web)),
        "two": lambda phone, web, count: stats.binom.pmf(
            2, count, area(lambda x: phone * np.exp(-(phone + web) * x), 0, 10)
        ),
    },
    "flaws-along-a-cable": {
        "back": one_given_all,
        "ahead": lambda length, piece, found, rate: (
            (found + COUNTS) @ stats.poisson.pmf(COUNTS, float(rate * (length - piece)))
        ),
    },
    "why-binomial-counts-add": {"given": binomial_given_sum},
    "going-bust-at-a-lower-limit": {
        "mass": lambda n, t: bust_tail(n - 1, t) - bust_tail(n, t),
        "mean": bust_mean,
    },
}
