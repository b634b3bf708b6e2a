"""The named laws of a first course."""

import math
from fractions import Fraction
from functools import cache, lru_cache, partial
from statistics import NormalDist
from typing import Any

from handlab.arguments import whole_number
from handlab.errors import HandError, quote
from handlab.limits import MAX_RANKED
from handlab.probability.distribution import wrong_way_round
from handlab.probability.exact_numbers import read_chance
from handlab.probability.laws.continuous import Continuous
from handlab.probability.laws.density_table import DensityTable
from handlab.probability.laws.law import Law
from handlab.probability.laws.questions import real
from handlab.probability.laws.whole_numbers import NegativeBinomial, Poisson
from handlab.text.language import _

_LARGEST, _MOST_BY_FORMULA = 1e15, 150


def _positive(name: str, value: Any) -> float:
    if (number := real(name, value)) <= 0:
        raise HandError(
            _("{name} must be above 0, not {value}.").format(name=name, value=quote(value))
        )
    return number


def poisson(mean: float) -> Law:
    """Give the Poisson law: the number of rare events that happen independently at a steady rate.

    The chance of exactly k is e^−mean × meanᵏ / k!. The variance equals the mean.

    Parameters
    ----------
    mean : the average number of events, 0 or more.

    Examples
    --------
    >>> round(poisson(3)[2], 4), round(poisson(3).at_least(1), 4)
    (0.224, 0.9502)
    """
    if not 0 <= (rate := real("mean", mean)) <= _LARGEST:
        message = _("{name} must be from 0 to {limit}, not {value}.")
        raise HandError(message.format(name="mean", limit="10^15", value=quote(mean)))
    return Poisson(rate)


def _chance_of_success(p: Any) -> Fraction:
    if not (chance := read_chance("p", p)):
        raise HandError(_("With p = 0 a success never comes, so the wait has no law."))
    return chance


def _shown(p: Fraction) -> str:
    return str(p) if p.denominator < 1000 and 1000 % p.denominator else f"{float(p):g}"


def geometric(p: float | Fraction) -> Law:
    """Give the geometric law: the number of independent tries up to and including the first success.

    The chance of exactly k tries is (1 − p)ᵏ⁻¹ p, for k from 1, and the mean is 1/p. If `p` is a
    simple fraction, its chances, mean and variance are exact fractions.

    Parameters
    ----------
    p : the chance of a success at each try, above 0.

    Examples
    --------
    >>> geometric(1 / 6)[3], geometric(1 / 6).mean()
    (Fraction(25, 216), Fraction(6, 1))
    """
    chance = _chance_of_success(p)
    return NegativeBinomial(f"geometric({_shown(chance)})", 1, chance)


def negative_binomial(successes: int, p: float | Fraction) -> Law:
    """Give the negative binomial law: the number of independent tries that so many successes take.

    It counts all the tries, and not only the failures as some books do. The mean is successes/p.

    Parameters
    ----------
    successes : the number of successes to wait for.
    p : the chance of a success at each try, above 0.

    Examples
    --------
    >>> negative_binomial(3, 1 / 6)[5]
    Fraction(25, 1296)
    """
    successes, chance = whole_number("successes", successes, 1, MAX_RANKED), _chance_of_success(p)
    return NegativeBinomial(f"negative_binomial({successes}, {_shown(chance)})", successes, chance)


@cache
def _uniform_table() -> DensityTable:
    return DensityTable(lambda _z: 1.0, (0.0, 1.0))


def uniform(low: float = 0, high: float = 1) -> Law:
    """Give the uniform law on an interval: parts of equal length are equally likely.

    Parameters
    ----------
    low, high : the ends of the interval.

    Examples
    --------
    >>> uniform(0, 12).between(3, 6), uniform().mean()
    (0.25, 0.5)
    """
    a, b = real("low", low), real("high", high)
    if a >= b:
        raise wrong_way_round(low, high)
    return Continuous(
        f"uniform({a:g}, {b:g})",
        _uniform_table,
        a,
        b - a,
        mean=lambda: (a + b) / 2,
        variance=lambda: (b - a) ** 2 / 12,
        draw=lambda source: source.random(),
        summed=partial(_sum_of_uniforms, a, b),
    )


def _sum_of_uniforms(a: float, b: float, n: int) -> Law | None:
    if n > _MOST_BY_FORMULA:
        return None
    return Continuous(
        _("The sum of {n} outcomes of {law}").format(n=n, law=uniform(a, b).name),
        lambda: _irwin_hall_table(n),
        n * a,
        b - a,
        mean=lambda: n * (a + b) / 2,
        variance=lambda: n * (b - a) ** 2 / 12,
        draw=lambda source: sum(source.random() for _each in range(n)),
    )


@cache
def _irwin_hall_table(n: int) -> DensityTable:
    """The formula's terms nearly cancel, so it is worked in whole numbers."""

    def weight(z: float) -> float:
        if (near := min(z, n - z)) <= 0:
            return 0.0
        top, bottom = near.as_integer_ratio()
        terms = (
            (-1) ** k * math.comb(n, k) * (top - k * bottom) ** (n - 1)
            for k in range(int(near) + 1)
        )
        return float(sum(terms) / (bottom ** (n - 1) * math.factorial(n - 1)))

    corners = range(n + 1) if n < 16 else (0, n)
    return DensityTable(
        weight, map(float, corners), _around(n / 2, math.sqrt(n / 12))[1:-1] if n >= 16 else ()
    )


@cache
def _normal_table() -> DensityTable:
    return DensityTable(lambda z: math.exp(-z * z / 2), (-math.inf, math.inf), (-2.0, 0.0, 2.0))


def normal(mean: float = 0, sd: float = 1) -> Law:
    """Give the normal law, whose density is the bell curve.

    Parameters
    ----------
    mean : its centre.
    sd : its standard deviation, above 0. Some books give the variance, which is its square.

    Examples
    --------
    >>> round(normal().at_most(1.96), 4), round(normal(170, 7).quantile(0.9), 1)
    (0.975, 179.0)
    """
    centre, spread = real("mean", mean), _positive("sd", sd)
    return Continuous(
        f"normal({centre:g}, {spread:g})",
        _normal_table,
        centre,
        spread,
        mean=lambda: centre,
        variance=lambda: spread**2,
        draw=lambda source: NormalDist().inv_cdf(source.random() or 0.5),
        summed=lambda n: normal(n * centre, math.sqrt(n) * spread),
    )


def _around(centre: float, sd: float) -> list[float]:
    return [centre + step * sd for step in (-30, -8, -2, 0, 2, 8, 30)]


@lru_cache(maxsize=512)
def _gamma_table(shape: float) -> DensityTable:
    def weight(z: float) -> float:
        if shape <= 2 or z <= 0:
            return float(z ** (shape - 1) * math.exp(-z)) if z > 0 else 0.0
        # Measured from its peak, a large shape neither overflows nor loses digits.
        return math.exp((shape - 1) * _log_ratio(z, shape - 1) - (z - (shape - 1)))

    return DensityTable(
        weight, (0.0, math.inf), _around(shape, math.sqrt(shape))[:-1], tolerance=_tolerance(shape)
    )


def _log_ratio(x: float, peak: float) -> float:
    return math.log1p((x - peak) / peak) if x > peak / 2 else math.log(x) - math.log(peak)


def _tolerance(size: float) -> float:
    return 5e-13 if size < 1e6 else 1e-11


def _gamma(name: str, shape: float, rate: float) -> Law:
    return Continuous(
        name,
        lambda: _gamma_table(shape),
        0.0,
        1 / rate,
        mean=lambda: shape / rate,
        variance=lambda: shape / rate**2,
        draw=lambda source: (
            -math.log1p(-source.random()) if shape == 1 else source.gammavariate(shape, 1)
        ),
        summed=lambda n: gamma(n * shape, rate=rate),
    )


def exponential(*, rate: float | None = None, mean: float | None = None) -> Law:
    """Give the exponential law: the wait for an event that comes at a steady rate.

    Books differ on which number to give, so name it: `rate=` or `mean=`. Each is 1 over the other.

    Parameters
    ----------
    rate : the average number of events in a unit of time.
    mean : the average wait.

    Examples
    --------
    >>> round(exponential(mean=8).at_least(4), 4), exponential(rate=2).mean()
    (0.6065, 0.5)
    """
    if (rate is None) == (mean is None):
        raise HandError(_("Give either the rate or the mean, as in exponential(mean=8)."))
    if rate is None:
        wait = _positive("mean", mean)
        return _gamma(f"exponential(mean={wait:g})", 1.0, 1 / wait)
    rate = _positive("rate", rate)
    return _gamma(f"exponential(rate={rate:g})", 1.0, rate)


def gamma(shape: float, *, rate: float) -> Law:
    """Give the gamma law. With a whole shape, it is the wait for that many events at a steady rate.

    Its density is proportional to x^(shape − 1) × e^(−rate × x), and its mean is shape/rate.

    Parameters
    ----------
    shape : a number above 0.
    rate : the rate, above 0. Name it, since some books give its inverse, the scale.

    Examples
    --------
    >>> gamma(3, rate=2).mean(), round(gamma(3, rate=2).at_most(1), 4)
    (1.5, 0.3233)
    """
    shape, rate = _positive("shape", shape), _positive("rate", rate)
    return _gamma(f"gamma({shape:g}, rate={rate:g})", shape, rate)


@lru_cache(maxsize=512)
def _beta_table(a: float, b: float) -> DensityTable:
    mean = a / (a + b)

    def weight(z: float) -> float:
        if not 0 < z < 1:
            return 0.0
        return math.exp((a - 1) * _log_ratio(z, mean) + (b - 1) * _log_ratio(1 - z, 1 - mean))

    guides = _around(mean, math.sqrt(mean * (1 - mean) / (a + b + 1)))
    inner = [z for z in guides if 0.05 * mean < z < 1 - 0.05 * (1 - mean)]
    return DensityTable(weight, (0.0, 1.0), inner, tolerance=_tolerance(a + b))


def beta(a: float, b: float) -> Law:
    """Give the beta law, on the numbers from 0 to 1. It is the usual law of an unknown chance.

    Its density is proportional to x^(a − 1) × (1 − x)^(b − 1), and its mean is a/(a + b).

    Parameters
    ----------
    a, b : numbers above 0. After s successes and f failures from a uniform prior, they are s + 1
        and f + 1.

    Examples
    --------
    >>> beta(2, 3).mean(), beta(2, 1).at_most(0.5)
    (0.4, 0.25)
    """
    first, second = _positive("a", a), _positive("b", b)
    total = first + second
    return Continuous(
        f"beta({first:g}, {second:g})",
        lambda: _beta_table(first, second),
        mean=lambda: first / total,
        variance=lambda: first * second / (total**2 * (total + 1)),
        draw=lambda source: source.betavariate(first, second),
    )
