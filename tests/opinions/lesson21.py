"""Lesson 21's truths, by numerical integration and by SciPy's laws."""

from math import inf, pi

from scipy import stats
from scipy.integrate import quad
from scipy.optimize import brentq


def area(function, low, high):
    return quad(function, low, high, epsabs=1e-12, epsrel=1e-10)[0]


def dart(top, power=0, start=0):
    """A moment of the dart's distance, or its part from `start` on."""
    whole = area(lambda x: x * (top**2 - x**2), 0, top)
    return area(lambda x: x ** (power + 1) * (top**2 - x**2), start, top) / whole


def queue(bend, top):
    return stats.trapezoid(0, bend / top, scale=top)


def payment(size, kept, ceiling):
    def paid(x):
        return min(x - kept, ceiling) * stats.expon.pdf(x, scale=size)

    reach = kept + ceiling
    return area(paid, kept, reach) + ceiling * stats.expon.sf(reach, scale=size)


def tame_prize(a):
    return stats.pareto(1 / a)


def after_deductible():
    mean = area(lambda x: (x - 500) * stats.expon.pdf(x, scale=1000), 500, 50_000)
    return "More than 500" * (mean > 501)


PREDICTIONS = {
    "average-of-one-over-the-seed": lambda: "It never settles" * bool(tame_prize(1).mean() == inf),
    "payment-after-a-deductible": after_deductible,
}
PROBLEMS = {
    "constant-of-a-power": lambda power, low, high: 1 / area(lambda x: x**power, low, high),
    "density-of-a-bearing": lambda x, power, scale: stats.weibull_min.pdf(x, power, scale=scale),
    "quantile-of-a-long-turn": lambda scale, share: brentq(
        lambda x: area(lambda t: scale / (t + scale) ** 2, 0, x) - float(share), 0, 1000
    ),
    "mean-area-of-a-target": lambda low, high: pi * stats.uniform.moment(2, low, high - low),
    "distance-of-a-dart": {
        "c": lambda top: 1 / area(lambda x: x * (top**2 - x**2), 0, top),
        "beyond": lambda top, cut: dart(top, start=cut),
        "mean": lambda top: dart(top, 1),
        "variance": lambda top: dart(top, 2) - dart(top, 1) ** 2,
    },
    "flat-then-falling": {
        "c": lambda bend, top: queue(bend, top).pdf(bend / 2),
        "cdf": lambda x, bend, top: queue(bend, top).cdf(x),
        "mean": lambda bend, top: queue(bend, top).mean(),
    },
    "policy-with-two-atoms": {
        "nothing": lambda size, kept: stats.expon.cdf(kept, scale=size),
        "full": lambda size, kept, ceiling: stats.expon.sf(ceiling, loc=-kept, scale=size),
        "mean": payment,
    },
    "incomes-with-a-long-tail": {
        "cdf": lambda x, least, power: stats.pareto.cdf(x, power - 1, scale=least),
        "median": lambda least, power: stats.pareto.median(power - 1, scale=least),
        "mean": lambda least, power: stats.pareto.mean(power - 1, scale=least),
    },
    "wait-by-parts": {
        "c": lambda scale: stats.gamma.pdf(1, 2, scale=scale) / stats.expon.sf(1, scale=scale),
        "tail": lambda x, scale: stats.gamma.sf(x, 2, scale=scale),
        "mean": lambda scale: stats.gamma.mean(2, scale=scale),
    },
    "second-moment-from-the-tail": {"moment": lambda n: stats.beta.moment(2, 1, n)},
    "a-tamer-prize": {
        "mean": lambda a: tame_prize(a).mean(),
        "variance": lambda a, n: tame_prize(a).var() / n,
        "settles": lambda: "b" * bool(tame_prize(0.75).mean() < tame_prize(0.75).var() == inf),
    },
}
