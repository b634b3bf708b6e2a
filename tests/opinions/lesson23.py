"""Lesson 23's truths, by quadrature and by SciPy's laws."""

from math import exp, inf

import numpy as np
from scipy import stats
from scipy.integrate import quad

NODES, WEIGHTS = np.polynomial.legendre.leggauss(12)


def area(function, low, high):
    return quad(function, float(low), float(high), epsabs=1e-12, epsrel=1e-10)[0]


def volume(f, low, high, bottom, top):
    """Gauss's rule twice over, which is exact for the polynomials here."""

    def rule(function, a, b):
        return (b - a) / 2 * WEIGHTS @ [function(a + (b - a) * (t + 1) / 2) for t in NODES]

    return rule(lambda x: rule(lambda y: f(x, y), bottom(x), top(x)), low, high)


def zero(_x):
    return 0


def stick():
    """The lengths of the first two pieces are uniform on a triangle."""
    return volume(lambda a, b: 2, 0, 0.5, lambda a: 0.5 - a, lambda a: 0.5)


def ring():
    low = max((0, 4, 8), key=lambda r: np.diff(stats.rayleigh.cdf([r, r + 2], scale=5))[0])
    return f"From {low} to {low + 2} cm"


def fuel(top, cut):
    return volume(lambda y, x: y, 0, cut, lambda y: y, lambda y: top)


def bonus(g, top, times):
    return volume(lambda x, share: g(x, share * times * x) / top, 0, top, zero, lambda x: 1)


def posterior(x, rate, wait):
    def weight(t):
        return rate * exp(-rate * t) * exp(-t * wait)

    return weight(x) / area(weight, 0, inf)


def product_and_ratio(v, u=0.1, step=1e-6):
    """One over the stretch of the forward map, by finite differences."""
    x, y = (u * v) ** 0.5, (u / v) ** 0.5
    moved = [
        np.array([a * b, a / b])
        for a, b in ((x + step, y), (x - step, y), (x, y + step), (x, y - step))
    ]
    return (2 * step) ** 2 / abs(np.linalg.det([moved[0] - moved[1], moved[2] - moved[3]]))


PREDICTIONS = {"triangle-from-a-stick": stick, "likeliest-ring-of-a-dart": ring}
PROBLEMS = {
    "constant-on-a-plate": lambda wide, tall, slope: (
        1 / volume(lambda x, y: x + slope * y, 0, wide, zero, lambda x: tall)
    ),
    "marginal-on-a-sail": lambda y, wide, slope: stats.triang.pdf(y, 0, scale=wide * slope),
    "two-turns-in-time": lambda first, second, limit: stats.trapezoid.cdf(
        limit, first / (first + second), second / (first + second), scale=first + second
    ),
    "humidity-given-the-cloud": lambda slope, seen, cut: (
        area(lambda y: seen + slope * y, 0, cut) / area(lambda y: seen + slope * y, 0, 1)
    ),
    "fuel-stocked-and-sold": {
        "c": lambda top: 1 / fuel(top, top),
        "sold": lambda top, cut: fuel(top, cut) / fuel(top, top),
    },
    "pump-against-filter": {
        "first": lambda pump, sieve: stats.f.cdf(sieve / pump, 2, 2),
        "far": lambda pump, sieve, times: stats.f.cdf(sieve / pump / times, 2, 2),
    },
    "bonus-on-a-spin": {
        "mean": lambda top, times: bonus(lambda x, y: y, top, times),
        "covariance": lambda top, times: bonus(lambda x, y: (x - top / 2) * y, top, times),
    },
    "rate-of-a-new-machine": {
        "posterior": posterior,
        "again": lambda rate, wait: (
            stats.lomax.sf(2 * wait, 1, scale=rate) / stats.lomax.sf(wait, 1, scale=rate)
        ),
    },
    "product-and-ratio-of-seeds": {
        "joint": lambda v: product_and_ratio(v),
        "ratio": lambda v: area(lambda y: y, 0, 1 / v),
    },
    "best-seed-of-two-hands": {
        "wins": lambda m, n: area(lambda x: m * x ** (m - 1) * (1 - x**n), 0, 1),
    },
}
