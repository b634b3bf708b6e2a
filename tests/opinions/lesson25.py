"""Lesson 25's truths, from whole joint laws, numerical integration and linear algebra."""

from functools import cache
from itertools import product
from math import inf

import numpy as np
from scipy import stats
from scipy.integrate import fixed_quad, quad

from handlab import blackjack


def area(function, low, high):
    """Exact for the polynomials here."""
    return fixed_quad(np.vectorize(function), low, high, n=20)[0]


def variance(values, chances):
    return np.cov(values, aweights=chances, ddof=0).item()


def share_of_the_upcard():
    gain = {17: 1, 18: 0, "bust": 1}
    rows = [
        (up, gain.get(end, -1), float(chance))
        for up in [*map(str, range(2, 11)), "10", "10", "10", "A"]
        for end, chance in blackjack.dealer_odds(up).items()
    ]
    ups, gains, chances = map(np.array, zip(*rows, strict=True))
    fitted = [np.average(gains[ups == up], weights=chances[ups == up]) for up in ups]
    return "Less than a tenth" * (variance(fitted, chances) < variance(gains, chances) / 10)


def die_of_dice():
    rolls = [roll for n in range(1, 7) for roll in product(range(1, 7), repeat=n)]
    found = variance(list(map(sum, rolls)), [6.0 ** -len(roll) for roll in rolls])
    return "It is over four times as large" * (abs(found / (3.5 * 35 / 12) - 4.5) < 1e-9)


def apples(share, heavy, one, two):
    points = [150 - one, 150 + one, heavy - two, heavy + two]
    return variance(points, np.array([share, share, 1 - share, 1 - share], float))


def damage(rate, sides):
    """Each face turns up an independent Poisson number of times."""
    return sum(face**2 * rate / sides for face in range(1, sides + 1))


def ices(rho, spread, usual, heat):
    root = np.linalg.cholesky([[25, float(5 * rho * spread)], [float(5 * rho * spread), spread**2]])
    xs, ys = root @ np.array([[1, 1, -1, -1], [1, -1, 1, -1]])
    return np.polyval(np.polyfit(xs + 20, ys + usual, 1), heat)


@cache
def delivery(near, far, loading, pace, traffic):
    """A joint law with the same moments: Gauss's points for the distance, and two times for each."""
    points, weights = np.polynomial.legendre.leggauss(3)
    xs = np.repeat(near + (far - near) * (points + 1) / 2, 2)
    ys = loading + pace * xs + float(traffic) * xs * np.tile([-1, 1], 3)
    chances = np.repeat(weights, 2) / 4
    matrix = np.cov(xs, ys, aweights=chances, ddof=0)
    share = matrix[0, 1] ** 2 / matrix[0, 0] / matrix[1, 1]
    return {"mean": ys @ chances, "variance": matrix[1, 1], "share": share}


def of_a_delivery(part):
    return lambda near, far, loading, pace, traffic: delivery(near, far, loading, pace, traffic)[
        part
    ]


def gate(top, function):
    return area(lambda x: area(lambda y: function(x, y) * 2 / top**2, x, top), 0, top)


@cache
def repairs(storms, spread, size):
    """With a negative binomial count, and gamma totals."""
    counts = np.arange(400)
    chances = stats.nbinom.pmf(counts, storms**2 / (spread - storms), storms / spread)
    mean, square = chances @ counts * size, chances @ (counts * (counts + 1)) * size**2
    return mean, square - mean**2, chances @ counts**2 * size - storms * mean


@cache
def wingspan(rho, spread, length):
    """From the inverse of the covariance matrix."""
    shared = float(10 * rho * spread)
    inverse = np.linalg.inv([[100, shared], [shared, spread**2]])
    return -inverse[0, 1] / inverse[1, 1] * (length - 200), inverse[1, 1] ** -0.5


def posterior(n, v, power, average):
    def weight(y):
        return np.exp(-(y**2) / (2 * v) - n * (y - average) ** 2 / 2)

    return quad(lambda y: y**power * weight(y), -inf, inf)[0] / quad(weight, -inf, inf)[0]


def binomial_covariance(n):
    counts = np.arange(n + 1)
    return area(lambda x: (x - 0.5) * (counts @ stats.binom.pmf(counts, n, x * x)), 0, 1)


PREDICTIONS = {"share-of-the-upcard": share_of_the_upcard, "variance-of-a-die-of-dice": die_of_dice}
PROBLEMS = {
    "mean-distance-to-brake": lambda low, high, grip: (
        stats.uniform.moment(2, low, high - low) / grip
    ),
    "apples-from-two-orchards": apples,
    "damage-of-many-hits": damage,
    "ices-on-a-warm-day": ices,
    "time-of-a-delivery": {part: of_a_delivery(part) for part in ("mean", "variance", "share")},
    "end-of-a-level": {
        "forecast": lambda x, top: area(lambda y: y / (top - x), x, top),
        "mean": lambda top: gate(top, lambda x, y: y),
        "error": lambda top: gate(top, lambda x, y: (y - (x + top) / 2) ** 2),
    },
    "repairs-after-storms": {
        "mean": lambda storms, spread, size: repairs(storms, spread, size)[0],
        "variance": lambda storms, spread, size: repairs(storms, spread, size)[1],
        "covariance": lambda storms, spread, size: repairs(storms, spread, size)[2],
    },
    "length-and-wingspan": {
        "excess": lambda rho, spread, length: wingspan(rho, spread, length)[0],
        "sd": lambda rho, spread, length: wingspan(rho, spread, length)[1],
        "chance": lambda rho, spread, length, span: stats.norm.sf(
            span - 300, *wingspan(rho, spread, length)
        ),
    },
    "covariance-through-a-forecast": {"covariance": binomial_covariance},
    "signal-behind-the-noise": {
        "slope": lambda n, v: 10 * posterior(n, v, 1, 0.1),
        "error": lambda n, v: posterior(n, v, 2, 0),
        "normal": lambda: "c" * (abs(posterior(3, 2, 1, 2) - 2 * posterior(3, 2, 1, 1)) < 1e-6),
    },
}
