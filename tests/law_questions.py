"""Questions on laws, as a user would ask them, with answers from closed forms or from SciPy."""

import math
from math import comb, e, erf, exp, factorial, inf, log, pi, sin, sqrt
from statistics import NormalDist

import numpy as np
from scipy import special, stats

from handlab import (
    Chain,
    Distribution,
    beta,
    binomial,
    density,
    die,
    exponential,
    gamma,
    geometric,
    independent,
    joint_density,
    negative_binomial,
    normal,
    poisson,
    uniform,
)

U, Z, E = uniform(), normal(), exponential(rate=1)
UV, ZZ, EE = independent(U, U), independent(Z, Z), independent(E, E)
Phi, tail = stats.norm.cdf, stats.norm.sf


def first(pair):
    return pair[0]


def second(pair):
    return pair[1]


def cauchy():
    return density(lambda x: 1 / (pi * (1 + x * x)), -inf, inf)


def tent():
    return density(lambda x: x if x < 1 else 2 - x, 0, 2)


def pareto(a):
    return density(lambda x: a / x ** (a + 1), 1, inf)


def wedge():
    return joint_density(lambda x, y: 8 * x * y if y < x else 0, x=(0, 1), y=(0, 1))


def plane():
    return joint_density(lambda x, y: x + y, x=(0, 1), y=(0, 1))


def staggered():
    return joint_density(lambda x, y: exp(-y) if x < y else 0, x=(0, inf), y=(0, inf))


def bivariate(r):
    scale = 2 * pi * sqrt(1 - r * r)
    return joint_density(
        lambda x, y: exp(-(x * x - 2 * r * x * y + y * y) / (2 * (1 - r * r))) / scale,
        x=(-inf, inf),
        y=(-inf, inf),
    )


def makes_a_triangle(pair):
    a, b = sorted(pair)
    return max(a, b - a, 1 - b) < 1 / 2


def two_heads():
    return Chain(0, lambda run: {run + 1: 1, 0: 1} if run < 2 else None).steps()


def irwin_hall(n, x):
    from fractions import Fraction

    x = Fraction(x)
    return float(
        sum((-1) ** k * comb(n, k) * (x - k) ** n for k in range(int(x) + 1)) / factorial(n)
    )


WHOLE = [
    (lambda: poisson(3)[2], 4.5 * exp(-3)),
    (lambda: poisson(3).at_least(40), stats.poisson.sf(39, 3)),
    (lambda: poisson(3).probability(lambda k: k > 100), stats.poisson.sf(100, 3)),
    (lambda: poisson(3).between(2, 5), stats.poisson.cdf(5, 3) - stats.poisson.cdf(1, 3)),
    (lambda: poisson(3).at_most(2.5), stats.poisson.cdf(2, 3)),
    (lambda: poisson(2).probability(lambda k: k % 2 == 0), (1 + exp(-4)) / 2),
    (lambda: poisson(1000).at_most(900), stats.poisson.cdf(900, 1000)),
    (lambda: poisson(1e8).at_most(1e8 + 10_000), stats.poisson.cdf(1e8 + 10_000, 1e8)),
    (lambda: poisson(1e-6).at_least(2), stats.poisson.sf(1, 1e-6)),
    (lambda: poisson(7.5).median(), stats.poisson.median(7.5)),
    (lambda: poisson(50).quantile(0.999), stats.poisson.ppf(0.999, 50)),
    (lambda: poisson(2).given(lambda k: k > 0).mean(), 2 / (1 - exp(-2))),
    (lambda: poisson(2).map(lambda k: 1 / (k + 1)).mean(), (1 - exp(-2)) / 2),
    (lambda: poisson(2).map(lambda k: 3**k).mean(), exp(4)),
    (lambda: poisson(2).sum_of(4)[5], stats.poisson.pmf(5, 8)),
    (lambda: poisson(2).map(lambda k: min(k, 1)).sum_of(6)[4], stats.binom.pmf(4, 6, 1 - exp(-2))),
    (lambda: poisson(4).then(lambda n: binomial(n, 1 / 4))[0], exp(-1)),
    (lambda: poisson(4).then(lambda n: die().sum_of(n)).variance(), 4 * 91 / 6),
    (lambda: poisson(4).update(lambda n: binomial(n, 0.5)[3]).mean(), 5),
    (lambda: poisson(3).ranked(4, of=4).at_most(4), stats.poisson.cdf(4, 3) ** 4),
    (
        lambda: independent(poisson(2), poisson(3)).probability(lambda p: p[0] > p[1]),
        stats.skellam.sf(0, 2, 3),
    ),
    (
        lambda: independent(poisson(2), poisson(3)).given(lambda p: sum(p) == 6).map(first)[2],
        stats.binom.pmf(2, 6, 0.4),
    ),
    (lambda: geometric(1 / 8).variance(), 56),
    (lambda: geometric(1e-9).at_most(10**9), -math.expm1(1e9 * math.log1p(-1e-9))),
    (lambda: geometric(1 / 6).probability(lambda k: k % 2 == 1), 6 / 11),
    (lambda: geometric(1 / 6).given(lambda k: k > 4).mean(), 10),
    (lambda: geometric(1 / 6).given(lambda k: k > 400).mean(), 406),
    (lambda: geometric(0.001).map(lambda k: k * k).mean(), 1999 / 0.001),
    (lambda: geometric(1 / 6).ranked(1, of=3).mean(), 216 / 91),
    (lambda: geometric(1 / 6).sum_of(3)[5], 25 / 1296),
    (lambda: geometric(0.3).quantile(0.9), stats.geom.ppf(0.9, 0.3)),
    (lambda: negative_binomial(3, 1 / 6)[5], 25 / 1296),
    (lambda: negative_binomial(20, 0.3).at_most(50), stats.nbinom.cdf(30, 20, 0.3)),
    (
        lambda: negative_binomial(5, 1 / pi).probability(lambda k: k >= 30),
        stats.nbinom.sf(24, 5, 1 / pi),
    ),
    (lambda: two_heads().variance(), 22),
    (lambda: two_heads().at_least(5), 1 / 2),
    (lambda: two_heads().map(lambda k: k * k).mean(), 58),
    (lambda: two_heads().sum_of(2)[4], 1 / 16),
    (lambda: die().then(poisson)[0], sum(exp(-k) for k in range(1, 7)) / 6),
]

ONE_VARIABLE = [
    (lambda: E.given(lambda x: x > 1).mean(), 2),
    (lambda: E.given(lambda x: x > 200).mean(), 201),
    (lambda: E.probability(lambda x: x > 100), exp(-100)),
    (lambda: E.probability(lambda x: x < 1e-20), 1e-20),
    (lambda: E.probability(lambda x: int(x) % 2 == 0), 1 / (1 + exp(-1))),
    (lambda: E.map(math.floor).mean(), 1 / (e - 1)),
    (lambda: E.map(math.ceil)[3], exp(-2) - exp(-3)),
    (lambda: E.map(round).mean(), exp(0.5) / (e - 1)),
    (lambda: E.map(lambda x: min(x, 2)).mean(), 1 - exp(-2)),
    (lambda: E.map(lambda x: min(x, 2))[2], exp(-2)),
    (lambda: E.map(lambda x: max(x - 1, 0)).median(), 0),
    (lambda: E.map(lambda x: max(x - 1, 0)).pdf(1), exp(-2)),
    (lambda: E.map(lambda x: exp(x / 2)).mean(), 2),
    (lambda: E.map(log).mean(), -np.euler_gamma),
    (lambda: E.map(sqrt).pdf(1.5), 3 * exp(-2.25)),
    (lambda: E.map(lambda x: x % 1).mean(), 1 - 1 / (e - 1)),
    (lambda: E.ranked(5, of=5).mean(), 137 / 60),
    (lambda: E.ranked(1, of=1000).at_least(0.01), exp(-10)),
    (lambda: E.sum_of(10).at_most(8), stats.gamma.cdf(8, 10)),
    (lambda: exponential(mean=1e-9).probability(lambda x: x > 3e-9), exp(-3)),
    (lambda: exponential(mean=5000).median(), 5000 * log(2)),
    (lambda: Z.map(lambda z: z * z).at_most(1), erf(1 / sqrt(2))),
    (lambda: Z.map(lambda z: z * z).pdf(2), stats.chi2.pdf(2, 1)),
    (lambda: Z.map(lambda z: z * z).sum_of(3).at_most(2), stats.chi2.cdf(2, 3)),
    (lambda: Z.map(lambda z: z * z).quantile(0.95), stats.chi2.ppf(0.95, 1)),
    (lambda: Z.probability(lambda z: z > 6), tail(6)),
    (lambda: Z.probability(lambda z: z < -25), tail(25)),
    (lambda: Z.at_least(12), tail(12)),
    (lambda: Z.quantile(1e-30), stats.norm.ppf(1e-30)),
    (lambda: Z.map(abs).mean(), sqrt(2 / pi)),
    (lambda: Z.map(lambda z: z**3).mean(), 0),
    (lambda: Z.map(lambda z: z**10).mean(), 945),
    (lambda: Z.map(exp).variance(), (e - 1) * e),
    (lambda: Z.map(np.exp).pdf(2), stats.lognorm.pdf(2, 1)),
    (lambda: Z.map(math.cos).mean(), exp(-0.5)),
    (lambda: Z.map(NormalDist().cdf).at_most(0.3), 0.3),
    (lambda: Z.given(lambda z: abs(z) > 2).map(abs).mean(), stats.norm.pdf(2) / tail(2)),
    (lambda: Z.given(lambda z: z > 1).pdf(2), stats.norm.pdf(2) / tail(1)),
    (lambda: Z.given(lambda z: z > 1).median(), stats.norm.isf(tail(1) / 2)),
    (lambda: Z.probability(lambda z: (z - 0.37) ** 2 < 1e-12), 2e-6 * stats.norm.pdf(0.37)),
    (lambda: Z.probability(lambda z: math.sqrt(abs(z - 1.1)) < 1e-3), 2e-6 * stats.norm.pdf(1.1)),
    (lambda: Z.probability(lambda z: np.abs(z - 1.1) < 1e-7), 2e-7 * stats.norm.pdf(1.1)),
    (lambda: Z.probability(lambda z: np.sin(z) > 0), 0.5),
    (lambda: Z.ranked(2, of=2).mean(), 1 / sqrt(pi)),
    (lambda: Z.sum_of(25).at_least(10), tail(2)),
    (lambda: Z.correlation(lambda z: z, lambda z: z**3), 3 / sqrt(15)),
    (
        lambda: normal(170, 7).probability(lambda x: 171.001 < x < 171.003),
        Phi(1.003 / 7) - Phi(1.001 / 7),
    ),
    (lambda: normal(170, 7).probability(lambda x: round(x) == 180), Phi(1.5) - Phi(9.5 / 7)),
    (
        lambda: normal(170, 7).probability(lambda x: round(x, 2) == 171.23),
        Phi(1.235 / 7) - Phi(1.225 / 7),
    ),
    (lambda: normal(1e9, 1).probability(lambda x: x > 1e9 + 1), tail(1)),
    (lambda: normal(1e6, 1e-3).probability(lambda x: abs(x - 1e6) < 1e-3), erf(1 / sqrt(2))),
    (lambda: normal(1e6, 0.01).given(lambda x: x > 1e6).variance(), 1e-4 * (1 - 2 / pi)),
    (lambda: normal(0, 1e-12).probability(lambda x: x > 2e-12), tail(2)),
    (lambda: normal(0, 100).update(lambda m: normal(m, 0.001).pdf(3)).sd(), 1 / sqrt(1e-4 + 1e6)),
    (lambda: normal(0, 2).update(lambda m: exp(-((m - 3) ** 2) / 2)).mean(), 2.4),
    (lambda: Z.then(lambda m: normal(m, 2)).at_most(1), Phi(1 / sqrt(5))),
    (lambda: Z.then(lambda m: normal(m, 2)).pdf(1), stats.norm.pdf(1, 0, sqrt(5))),
    (
        lambda: Z.then(lambda m: normal(m, 1e-6)).between(1, 1 + 1e-6),
        1e-6 * stats.norm.pdf(1 + 5e-7),
    ),
    (lambda: U.map(lambda u: -log(u)).pdf(2), exp(-2)),
    (lambda: U.map(lambda u: -log(u)).mean(), 1),
    (lambda: U.map(lambda u: -log(u)).sum_of(3).at_most(2), stats.gamma.cdf(2, 3)),
    (lambda: U.map(lambda u: 1 / sqrt(u)).mean(), 2),
    (lambda: U.map(lambda u: 2 * u).pdf(2), 0.5),
    (lambda: U.map(lambda u: u * u).ranked(1, of=2).mean(), 1 / 6),
    (lambda: U.map(lambda u: u * (1 - u)).pdf(0.16), 2 / 0.6),
    (lambda: U.map(lambda u: int(6 * u) + 1)[3], 1 / 6),
    (lambda: U.map(lambda u: math.tan(pi * (u - 0.5))).at_most(1), 0.75),
    (lambda: U.probability(lambda u: int(1000 * u) == 371), 0.001),
    (lambda: U.probability(lambda u: int(100 * u) % 10 == 3), 0.1),
    (lambda: U.probability(lambda u: str(10**u)[0] == "1"), log(2) / log(10)),
    (lambda: U.probability(lambda u: sin(50 * u) > 0.5), 8 * (2 * pi / 3) / 50),
    (lambda: U.probability(lambda u: u < 1e-30), 1e-30),
    (lambda: U.probability(lambda u: 1 / (u - 0.3) > 1e5), 1e-5),
    (lambda: U.probability(lambda u: math.tan(3 * u) > 1e5), math.atan(1e-5) / 3),
    (lambda: U.probability(lambda u: exp(-((u - 0.3) ** 2) / 1e-12) > 0.5), 2e-6 * sqrt(log(2))),
    (lambda: U.sum_of(3).at_most(1), 1 / 6),
    (lambda: U.sum_of(2).pdf(1.5), 0.5),
    (lambda: U.sum_of(12).at_most(4), irwin_hall(12, 4)),
    (lambda: U.sum_of(12).at_least(11.5), irwin_hall(12, 0.5)),
    (lambda: U.sum_of(50).probability(lambda s: s < 20), irwin_hall(50, 20)),
    (lambda: U.ranked(3, of=5).variance(), 1 / 28),
    (lambda: U.ranked(500, of=999).between(0.49, 0.51), 2 * stats.beta.cdf(0.51, 500, 500) - 1),
    (lambda: U.update(lambda p: p**7 * (1 - p) ** 3).mean(), 2 / 3),
    (lambda: U.update(lambda p: p**700 * (1 - p) ** 300).sd(), stats.beta.std(701, 301)),
    (lambda: U.update(lambda p: binomial(10, p)[7]).at_most(0.5), stats.beta.cdf(0.5, 8, 4)),
    (lambda: U.then(lambda x: uniform(0, x)).at_most(0.5), (1 + log(2)) / 2),
    (lambda: U.then(lambda x: uniform(0, x)).pdf(0.25), log(4)),
    (lambda: U.then(lambda x: uniform(0, x)).variance(), 7 / 144),
    (lambda: U.then(lambda p: binomial(10, p))[7], 1 / 11),
    (lambda: U.then(geometric)[3], 1 / 12),
    (lambda: E.then(poisson)[2], 1 / 8),
    (lambda: poisson(3).then(lambda n: gamma(n + 1, rate=2)).mean(), 2),
    (
        lambda: Distribution([1, 3]).then(lambda m: exponential(mean=m)).at_least(2),
        (exp(-2) + exp(-2 / 3)) / 2,
    ),
    (
        lambda: independent(die(), U).probability(lambda p: p[0] * p[1] > 3),
        (1 / 4 + 2 / 5 + 1 / 2) / 6,
    ),
    (lambda: independent(poisson(2), E).probability(lambda p: p[0] < p[1]), exp(2 * (1 / e - 1))),
    (lambda: beta(0.5, 0.5).at_most(0.1), stats.beta.cdf(0.1, 0.5, 0.5)),
    (lambda: beta(0.5, 0.5).map(lambda x: x * x).mean(), 3 / 8),
    (lambda: beta(2, 0.1).at_least(0.999), stats.beta.sf(0.999, 2, 0.1)),
    (lambda: beta(2.5, 7).quantile(0.99), stats.beta.ppf(0.99, 2.5, 7)),
    (lambda: beta(1e6, 2e6).at_most(0.3333), stats.beta.cdf(0.3333, 1e6, 2e6)),
    (lambda: beta(2, 1).sum_of(2).at_most(1), 1 / 6),
    (lambda: gamma(0.1, rate=2).at_most(1e-5), stats.gamma.cdf(2e-5, 0.1)),
    (lambda: gamma(0.5, rate=1).map(log).mean(), special.digamma(0.5)),
    (lambda: gamma(3, rate=2).map(lambda x: 1 / x).mean(), 1),
    (lambda: gamma(1e6, rate=1).at_least(1_003_000), stats.gamma.sf(1_003_000, 1e6)),
    (lambda: density(lambda x: 3 * x * x, 0, 1).variance(), 3 / 80),
    (lambda: density(lambda x: 1 / (2 * sqrt(x)), 0, 1).mean(), 1 / 3),
    (lambda: density(lambda x: 1 / (2 * sqrt(1 - x)), 0, 1).at_least(0.99), 0.1),
    (lambda: density(lambda x: -log(x), 0, 1).mean(), 1 / 4),
    (lambda: density(lambda x: 1 / (4 * sqrt(abs(x))), -1, 1).between(-0.25, 0.25), 0.5),
    (lambda: density(lambda x: exp(-abs(x)) / 2, -inf, inf).variance(), 2),
    (
        lambda: density(lambda x: exp(-((x - 1000) ** 2) / 2), -inf, inf, normalise=True).at_most(
            1001
        ),
        Phi(1),
    ),
    (
        lambda: density(
            lambda x: exp(-x * x / 2) + exp(-((x - 500) ** 2) / 2), -inf, inf, normalise=True
        ).mean(),
        250,
    ),
    (lambda: density(lambda x: x**4 * exp(-x / 1000), 0, inf, normalise=True).mean(), 5000),
    (lambda: density(lambda x: 1000 if 0.3 < x < 0.301 else 0, 0, 1).mean(), 0.3005),
    (lambda: density(lambda x: 0.5 if x < 1 or x > 2 else 0, 0, 3).median(), 1),
    (lambda: density(lambda x: np.where(x < 1, x, 2 - x), 0, 2).at_most(1.5), 7 / 8),
    (lambda: tent().variance(), 1 / 6),
    (lambda: tent().sum_of(2).at_most(1.5), irwin_hall(4, 1.5)),
    (lambda: cauchy().at_most(1), 0.75),
    (lambda: cauchy().probability(lambda x: x > 1e12), 1 / (pi * 1e12)),
    (lambda: cauchy().quantile(0.999), stats.cauchy.ppf(0.999)),
    (lambda: cauchy().sum_of(2).at_most(2), 0.75),
    (lambda: pareto(1.2).mean(), 6),
    (lambda: pareto(3).variance(), 3 / 4),
    (lambda: pareto(1).ranked(1, of=3).mean(), 3 / 2),
    (lambda: independent(U, U, U).map(sum).at_most(1), 1 / 6),
    (lambda: independent(U, uniform(0, 2), uniform(0, 3)).map(sum).at_most(1), 1 / 36),
    (lambda: independent(E, exponential(rate=2), exponential(rate=3)).map(min).mean(), 1 / 6),
    (lambda: independent(U, U, uniform(0, 2)).map(max).at_most(0.5), 1 / 16),
]

TWO_VARIABLES = [
    (lambda: UV.probability(lambda p: abs(p[0] - p[1]) < 1 / 4), 7 / 16),
    (lambda: UV.probability(lambda p: abs(p[0] - p[1]) < 0.001), 0.001999),
    (lambda: UV.probability(lambda p: p[0] ** 2 + p[1] ** 2 < 1), pi / 4),
    (lambda: UV.probability(lambda p: (p[0] - 0.3) ** 2 + (p[1] - 0.7) ** 2 < 1e-6), pi * 1e-6),
    (lambda: UV.probability(lambda p: math.hypot(p[0] - 0.31, p[1] - 0.62) < 0.002), pi * 4e-6),
    (lambda: UV.probability(lambda p: np.sqrt(p[0] * p[1]) < 0.5), (1 + log(4)) / 4),
    (lambda: UV.probability(lambda p: p[0] > 0.3 and p[1] > 0.7 and sum(p) < 1.001), 5e-7),
    (lambda: UV.probability(makes_a_triangle), 1 / 4),
    (lambda: UV.probability(lambda p: p[0] ** 2 >= 4 * p[1]), 1 / 12),
    (lambda: UV.probability(lambda p: round(sum(p)) == 1), 3 / 4),
    (lambda: UV.probability(lambda p: int(10 * p[0]) == int(10 * p[1])), 0.1),
    (lambda: UV.given(lambda p: sum(p) > 1).map(first).mean(), 2 / 3),
    (lambda: UV.map(max).mean(), 2 / 3),
    (lambda: UV.map(lambda p: abs(p[0] - p[1])).variance(), 1 / 18),
    (lambda: UV.map(lambda p: p[0] * p[1]).pdf(0.5), log(2)),
    (lambda: UV.map(sum).quantile(0.125), 0.5),
    (lambda: UV.map(lambda p: p[0] / p[1]).at_most(2), 3 / 4),
    (lambda: UV.correlation(min, max), 1 / 2),
    (lambda: UV.covariance(first, second), 0),
    (
        lambda: independent(uniform(0, 0.5), uniform(0, pi)).probability(
            lambda p: p[0] <= sin(p[1]) / 2
        ),
        2 / pi,
    ),
    (lambda: independent(E, exponential(rate=2)).probability(lambda p: p[0] < p[1]), 1 / 3),
    (lambda: EE.probability(lambda p: sum(p) > 3), 4 * exp(-3)),
    (lambda: EE.given(lambda p: sum(p) > 20).map(first).mean(), (400 + 40 + 2) / 21 / 2),
    (lambda: EE.map(lambda p: p[0] / sum(p)).at_most(0.3), 0.3),
    (lambda: ZZ.probability(lambda p: p[0] ** 2 + p[1] ** 2 < 4), 1 - exp(-2)),
    (lambda: ZZ.probability(lambda p: p[0] - p[1] > 1), tail(1 / sqrt(2))),
    (lambda: ZZ.map(max).mean(), 1 / sqrt(pi)),
    (lambda: ZZ.map(lambda p: p[0] / p[1]).at_most(1), 3 / 4),
    (
        lambda: independent(normal(175, 7), normal(162, 6)).probability(lambda p: p[1] > p[0]),
        tail(13 / sqrt(85)),
    ),
    (lambda: U.then(lambda x: uniform(0, x)).probability(lambda y: y < 0.5), (1 + log(2)) / 2),
    (
        lambda: U.then(lambda x: uniform(0, x).map(lambda y: (x, y))).covariance(first, second),
        1 / 24,
    ),
    (lambda: plane().covariance(first, second), -1 / 144),
    (lambda: plane().map(first).pdf(0.25), 0.75),
    (lambda: plane().pdf(0.25, 0.5), 0.75),
    (lambda: wedge().map(second).mean(), 8 / 15),
    (lambda: wedge().probability(lambda p: sum(p) < 1), 1 / 6),
    (lambda: staggered().map(second).mean(), 2),
    (lambda: staggered().probability(lambda p: p[1] > 2 * p[0]), 1 / 2),
    (lambda: bivariate(0.5).probability(lambda p: p[0] > 0 and p[1] > 0), 1 / 3),
    (
        lambda: (
            joint_density(lambda x, y: x * x + y * y < 1, x=(-1, 1), y=(-1, 1), normalise=True)
            .map(lambda p: math.hypot(*p))
            .mean()
        ),
        2 / 3,
    ),
]
