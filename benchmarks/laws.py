"""Questions on laws, against SciPy with the limits worked out by hand, and against sympy.stats."""

import math
import signal
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any, NamedTuple

import sympy
from scipy.integrate import dblquad, quad
from sympy import stats
from sympy.core.cache import clear_cache

from benchmarks.timing import seconds
from handlab import beta, density, exponential, gamma, independent, joint_density, normal, uniform


class Asked(NamedTuple):
    ours: Callable[[], Any]
    by_hand: Callable[[], Any]
    symbolic: Callable[[], Any] | None


def _bell(x: float) -> float:
    return math.exp(-x * x / 2) / math.sqrt(2 * math.pi)


_X = sympy.Symbol("x")
_U, _V, _Z = stats.Uniform("u", 0, 1), stats.Uniform("v", 0, 1), stats.Normal("z", 0, 1)
_S, _T = stats.Exponential("s", 1), stats.Exponential("t", 2)
_ONE_VARIABLE = [
    Asked(
        lambda: normal().probability(lambda z: z * z < 4),
        lambda: quad(_bell, -2, 2),
        lambda: stats.P(_Z**2 < 4),
    ),
    Asked(
        lambda: exponential(rate=1).given(lambda s: s > 1).probability(lambda s: s > 3),
        lambda: quad(lambda s: math.exp(1 - s), 3, math.inf),
        lambda: stats.P(_S > 3, _S > 1),
    ),
    Asked(
        lambda: gamma(3, rate=2).probability(lambda x: 1 < x < 2),
        lambda: quad(lambda x: 4 * x * x * math.exp(-2 * x), 1, 2),
        lambda: stats.P(sympy.And((g := stats.Gamma("g", 3, sympy.S.Half)) > 1, g < 2)),
    ),
    Asked(
        lambda: beta(2, 3).probability(lambda x: x < 0.5),
        lambda: quad(lambda x: 12 * x * (1 - x) ** 2, 0, 0.5),
        lambda: stats.P(stats.Beta("b", 2, 3) < sympy.S.Half),
    ),
    Asked(
        lambda: density(lambda x: x / 8, 0, 4).map(math.sqrt).mean(),
        lambda: quad(lambda x: x**1.5 / 8, 0, 4),
        lambda: stats.E(sympy.sqrt(stats.ContinuousRV(_X, _X / 8, sympy.Interval(0, 4)))),
    ),
    Asked(
        lambda: exponential(rate=1).map(lambda s: max(s - 1, 0)).mean(),
        lambda: quad(lambda s: (s - 1) * math.exp(-s), 1, math.inf),
        lambda: stats.E(sympy.Max(_S - 1, 0)),
    ),
    Asked(
        lambda: uniform().map(lambda u: u**3).mean(),
        lambda: quad(lambda u: u**3, 0, 1),
        lambda: stats.E(_U**3),
    ),
]
_TWO_VARIABLES = [
    Asked(
        lambda: independent(uniform(), uniform()).probability(lambda p: abs(p[0] - p[1]) < 1 / 4),
        lambda: dblquad(
            lambda y, x: 1, 0, 1, lambda x: max(x - 0.25, 0), lambda x: min(x + 0.25, 1)
        ),
        None,
    ),
    Asked(
        lambda: independent(uniform(), uniform()).probability(lambda p: p[0] + p[1] < 1 / 2),
        lambda: dblquad(lambda y, x: 1, 0, 0.5, 0, lambda x: 0.5 - x),
        lambda: stats.P(sympy.S.Half > _U + _V),
    ),
    Asked(
        lambda: independent(exponential(rate=1), exponential(rate=2)).probability(
            lambda p: p[0] < p[1]
        ),
        lambda: dblquad(lambda y, x: 2 * math.exp(-x - 2 * y), 0, math.inf, lambda x: x, math.inf),
        lambda: stats.P(_T - _S > 0),
    ),
    Asked(
        lambda: independent(uniform(), uniform()).map(max).mean(),
        lambda: dblquad(lambda y, x: 2 * x, 0, 1, 0, lambda x: x),
        lambda: stats.E(sympy.Max(_U, _V)),
    ),
    Asked(
        lambda: joint_density(lambda x, y: x + y, x=(0, 1), y=(0, 1)).probability(
            lambda p: p[1] < p[0] ** 2
        ),
        lambda: dblquad(lambda y, x: x + y, 0, 1, 0, lambda x: x * x),
        None,
    ),
]


def _give_up(*_signal: object) -> None:
    raise TimeoutError


def _with_no_cache(ask: Callable[[], Any]) -> float:
    """It is nan if SymPy gives no number in twenty seconds."""
    clear_cache()
    signal.signal(signal.SIGALRM, _give_up)
    signal.alarm(20)
    try:
        return float(ask())
    except (TimeoutError, TypeError, NotImplementedError):
        return math.nan
    finally:
        signal.alarm(0)


def run(passes: int) -> Iterator[str]:
    def typical(work: Callable[[], object]) -> float:
        return median(seconds(work) for _pass in range(passes))

    for name, questions, target in (("one", _ONE_VARIABLE, 50), ("two", _TWO_VARIABLES, 1000)):
        times, against_scipy, against_sympy = [], [], []
        for ours, by_hand, symbolic in questions:
            answer = ours()
            assert math.isclose(answer, by_hand()[0], rel_tol=1e-6)
            times.append(took := typical(ours))
            against_scipy.append(typical(by_hand) / took)
            if symbolic and math.isclose(_with_no_cache(symbolic), answer, rel_tol=1e-6):
                against_sympy.append(typical(partial(_with_no_cache, symbolic)) / took)
        yield (
            f"{name} variables: median {1000 * median(times):.0f} ms, target {target}; "
            f"{median(against_scipy):.2g}× scipy.integrate; {median(against_sympy):.3g}× sympy.stats "
            f"({min(against_sympy):.2g} to {max(against_sympy):.3g}) "
            f"on the {len(against_sympy)} that it answers, target 10"
        )
