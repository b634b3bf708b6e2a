"""Lesson 22's truths, by SciPy's laws, root finding and numerical integration."""

from math import exp, inf, log, prod

from scipy import stats
from scipy.integrate import quad
from scipy.optimize import brentq


def starts_with_one():
    """Minus the logarithm of the product has a gamma law."""
    tops = [k * log(10) for k in range(1, 30)]
    return sum(stats.gamma.cdf(top, 3) - stats.gamma.cdf(top - log(2), 3) for top in tops)


def ends_of_a_square():
    ratio = stats.beta.cdf(0.1, 0.5, 1) / stats.beta.sf(0.9, 0.5, 1)
    return "Below 0.1, about six times as likely" * (round(ratio) == 6)


def slow_fall(low, high, time):
    height = brentq(lambda h: (h / 5) ** 0.5 - float(time), 0, 100)
    return stats.uniform.sf(height, low, high - low)


def lowest_density(x, firms, least):
    return firms * (2 * least**2 / x**3) * (least / x) ** (2 * (firms - 1))


def error_density(y, wait, guess):
    def at_most(error):
        return stats.expon.sf(guess - error, scale=wait) - stats.expon.sf(guess + error, scale=wait)

    return (at_most(y + 1e-5) - at_most(y - 1e-5)) / 2e-5


def claim(centre, spread):
    return stats.lognorm(float(spread), scale=exp(centre))


def start(players, needed, span):
    return stats.beta(needed, players + 1 - needed, scale=span)


def one_lamp_out(n, r):
    """The time during which exactly one lamp is out."""
    return quad(lambda t: n * (1 - exp(-r * t)) * exp(-r * t) ** (n - 1), 0, inf)[0]


PREDICTIONS = {
    "first-digit-of-three-seeds": starts_with_one,
    "ends-of-a-squared-seed": ends_of_a_square,
}
PROBLEMS = {
    "time-of-a-fall": slow_fall,
    "edge-of-a-crystal": lambda y, size: stats.weibull_min.pdf(y, 3, scale=size ** (1 / 3)),
    "first-of-three-parts-to-fail": lambda screen, battery, board: quad(
        lambda t: prod(exp(-t / mean) for mean in (screen, battery, board)), 0, inf
    )[0],
    "two-leading-digits": lambda first, second: quad(
        lambda s: 1 / (s * log(10)), 10 * first + second, 10 * first + second + 1
    )[0],
    "lowest-of-the-quotes": {
        "within": lambda firms, least, extra: stats.binom.sf(
            0, firms, stats.pareto.cdf(least + extra, 2, scale=least)
        ),
        "density": lowest_density,
        "mean": lambda firms, least: quad(
            lambda x: x * lowest_density(x, firms, least), least, inf
        )[0],
    },
    "missing-the-bell": {
        "close": lambda wait, guess, near: quad(
            lambda t: exp(-t / wait) / wait, guess - near, guess + near
        )[0],
        "small": error_density,
        "large": error_density,
    },
    "lognormal-claims": {
        "above": lambda centre, spread, limit: claim(centre, spread).sf(limit),
        "mean": lambda centre, spread: claim(centre, spread).mean(),
        "variance": lambda centre, spread: claim(centre, spread).var(),
    },
    "enough-players-to-start": {
        "soon": lambda players, needed, span, cut: start(players, needed, span).cdf(cut),
        "mean": lambda players, needed, span: start(players, needed, span).mean(),
        "variance": lambda players, needed, span: start(players, needed, span).var(),
    },
    "least-seed-magnified": {"median": lambda n: stats.beta.median(1, n, scale=n)},
    "lamps-going-out": {
        "tail": lambda n, r, t: stats.binom.cdf(1, n, stats.expon.cdf(r * t)),
        "gap": one_lamp_out,
    },
}
