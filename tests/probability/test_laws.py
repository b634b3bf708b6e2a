import inspect
import math
import random
from fractions import Fraction
from itertools import pairwise

import law_questions
import pytest
from law_questions import UV, E, U, Z
from matplotlib.figure import Figure
from scipy import stats

from handlab import (
    Chain,
    HandError,
    beta,
    binomial,
    density,
    exponential,
    gamma,
    geometric,
    independent,
    joint_density,
    normal,
    poisson,
    uniform,
)
from handlab.probability.laws import time_limit

QUESTIONS = [*law_questions.WHOLE, *law_questions.ONE_VARIABLE, *law_questions.TWO_VARIABLES]
SEEDS = pytest.mark.parametrize("seed", range(12))


@pytest.fixture(autouse=True)
def a_busy_machine_is_given_time(monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 200)


def six_digits(value):
    return pytest.approx(float(value), rel=5e-7, abs=0)


def test_there_are_enough_questions():
    assert len(QUESTIONS) >= 150


@pytest.mark.parametrize(
    ("ask", "expected"),
    QUESTIONS,
    ids=[f"line{inspect.getsourcelines(q)[1]}" for q, _a in QUESTIONS],
)
def test_against_a_closed_form_or_scipy(ask, expected):
    assert float(ask()) == six_digits(expected)


@SEEDS
def test_random_intervals_wide_and_narrow(seed):
    source = random.Random(seed)
    a, b = source.uniform(0.3, 9), source.uniform(0.3, 9)
    for ours, theirs in (
        (normal(1000 * a, b / 1000), stats.norm(1000 * a, b / 1000)),
        (gamma(a, rate=b), stats.gamma(a, scale=1 / b)),
        (beta(a, b), stats.beta(a, b)),
    ):
        start = source.uniform(0.001, 0.5)
        low, high = map(float, theirs.ppf([start, start + 0.5 * 10 ** -source.uniform(0, 5)]))
        found = ours.probability(lambda x, low=low, high=high: low < x < high)
        assert found == six_digits(ours.between(low, high))
        assert found == six_digits(theirs.cdf(high) - theirs.cdf(low))


@SEEDS
def test_random_polygons_against_the_shoelace_formula(seed):
    source = random.Random(seed)
    radius, angles = (
        0.5 * 10 ** -source.uniform(0, 2),
        sorted(source.uniform(0, 6.28) for _ in range(3 + seed % 3)),
    )
    corners = [(0.5 + radius * math.cos(t), 0.5 + radius * math.sin(t)) for t in angles]
    sides = list(pairwise([*corners, corners[0]]))

    def is_inside(point):
        x, y = point
        return all((c - a) * (y - b) - (d - b) * (x - a) > 0 for (a, b), (c, d) in sides)

    area = (
        sum(Fraction(a) * Fraction(d) - Fraction(b) * Fraction(c) for (a, b), (c, d) in sides) / 2
    )
    assert UV.probability(is_inside) == pytest.approx(float(area), rel=5e-7, abs=1e-8)


@SEEDS
def test_random_polynomial_densities_against_exact_integrals(seed):
    source = random.Random(seed)
    weights, end = [source.randint(seed % 2, 9) for _ in range(4)] + [1], source.randint(1, 50)
    law = density(lambda x: sum(w * x**k for k, w in enumerate(weights)), 0, end, normalise=True)

    def integral(power, up_to=end):
        return sum(
            Fraction(w * up_to ** (k + power + 1), k + power + 1) for k, w in enumerate(weights)
        )

    mean, cut = integral(1) / integral(0), Fraction(source.randint(1, 99) * end, 100)
    assert law.mean() == six_digits(mean)
    assert law.variance() == six_digits(integral(2) / integral(0) - mean**2)
    assert law.quantile(float(integral(0, cut) / integral(0))) == six_digits(cut)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: normal(0, -1), "sd must be above 0"),
        (lambda: uniform(2, 1), "2"),
        (lambda: exponential(), "rate or the mean"),
        (lambda: poisson(-1), "mean must be"),
        (lambda: geometric(0), "never comes"),
        (lambda: density(lambda x: 3 - 4 * x, 0, 1), "negative|below 0"),
        (lambda: density(lambda x: x, 0, 1), "0.5"),
        (lambda: joint_density(lambda x, y: x * y, x=(0, 1), y=(0, 1)), "0.25"),
        (lambda: U.given(lambda u: u > 2), "chance 0"),
        (lambda: Z.given(lambda z: z == 1), "chance 0"),
        (lambda: Chain.from_matrix([[0.5, 0.4], [0, 1]], 0), "0.9"),
        (lambda: law_questions.cauchy().mean(), "infinite|exist"),
        (lambda: U.map(lambda u: 1 / u).mean(), "infinite|exist"),
        (lambda: law_questions.pareto(2).variance(), "infinite|exist"),
        (lambda: U.probability(lambda u: math.isclose(math.sqrt(u), 0.51234567)), "sample"),
    ],
)
def test_a_refusal_names_its_cause(ask, cause):
    with pytest.raises(HandError, match=cause):
        ask()


def test_a_question_that_takes_too_long_is_refused_with_a_way_forward(monkeypatch):
    monkeypatch.setattr(time_limit, "SECONDS", 1)
    with pytest.raises(HandError, match="sample"):
        independent(*[Z] * 6).probability(lambda p: sum(x * x for x in p) < 4)


def test_fractions_stay_exact():
    assert geometric(1 / 6).at_most(3) == Fraction(91, 216)


@pytest.mark.parametrize(
    ("law", "theirs"),
    [
        (gamma(2.5, rate=2), stats.gamma(2.5, scale=0.5)),
        (U.update(lambda p: p**3), stats.beta(4, 1)),
        (E.given(lambda x: x > 1), stats.expon(1)),
        (U.ranked(2, of=5), stats.beta(2, 4)),
    ],
)
def test_samples_follow_the_law_and_a_seed_repeats(law, theirs):
    assert stats.kstest(law.sample(3000, seed=1), theirs.cdf).pvalue > 0.001
    assert law.sample(5, seed=2) == law.sample(5, seed=2)


def test_a_law_shows_its_name_mean_and_sd():
    assert repr(normal(170, 7)).splitlines() == ["normal(170, 7)", "mean = 170", "sd = 7"]


@pytest.mark.parametrize(
    ("law", "options", "words"),
    [
        (E, {}, "highest at 0."),
        (Z, {"event": lambda z: 0 < z < 1}, "shading lies between 0 and 1"),
        (E, {"cumulative": True}, "rises from 0 to 1"),
        (UV, {"event": lambda p: p[0] < p[1]}, "50.0%"),
        (poisson(3).then(lambda n: binomial(n, 0.5)), {}, "1"),
    ],
)
def test_a_plot_says_what_it_shows(law, options, words):
    ax = law.plot(ax=Figure().add_subplot(), **options)
    assert ax.has_data() and words in ax.get_label() and len(ax.get_label()) < 400
