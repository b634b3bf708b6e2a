"""The questions that every law answers. Each is an expectation, which a kind of law must supply."""

import math
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

from handlab.arguments import whole_number
from handlab.errors import HandError, quote
from handlab.limits import MAX_SAMPLE
from handlab.probability.comparisons import refuse_numbers_against_text
from handlab.probability.distribution import wrong_way_round
from handlab.probability.exact_numbers import read_chance
from handlab.probability.laws.line_integrals import new_question, not_settled
from handlab.probability.laws.scanning import Scan
from handlab.probability.laws.time_limit import NoAnswer, no_answer, time_limited
from handlab.probability.laws.tracing import note, notes, untraced
from handlab.probability.laws.watching import Watched, as_float, in_two_parts
from handlab.probability.seeds import generator
from handlab.probability.unlisted import Sample, UnlistedLaw
from handlab.probability.user_functions import refuse_empty_verdicts
from handlab.text import markup
from handlab.text.labels import label
from handlab.text.language import _
from handlab.text.numbers import significant
from handlab.text.progress_bars import with_progress

Function = Callable[[Any], Any]


def tidy(value: Any) -> Any:
    """A float without the last digits, which an integral cannot vouch for."""
    return float(f"{value:.10g}") if isinstance(value, float) else value


def signed(total: complex) -> float:
    """The positive part less the negative. What is left of equal parts is 0."""
    difference = total.real - total.imag
    return 0.0 if abs(difference) < 3e-10 * total.real else difference


def real(name: str, value: Any, *, finite: bool = True) -> float:
    """An argument that must be a number."""
    with suppress(TypeError, ValueError, OverflowError):
        number = math.nan if isinstance(value, str) else float(value)
        if math.isfinite(number) or (math.isinf(number) and not finite):
            return number
    message = _("{name} must be a finite number, not {value}.")
    raise HandError(message.format(name=name, value=quote(value)))


class Questions(UnlistedLaw):
    """A kind of law supplies `_expect` and `_draw`, and any quicker way that it knows."""

    name: str

    def _expect(self, function: Callable[[Any], complex]) -> complex:
        raise NotImplementedError

    def _draw(self, source: random.Random) -> Any:
        raise NotImplementedError

    def _functions(self) -> list[Watched]:
        """The user's functions that the law was made with."""
        return []

    @contextmanager
    def _asking(self, *functions: Watched) -> Iterator[None]:
        try:
            with time_limited(), new_question():
                yield
        except (OverflowError, ZeroDivisionError):
            raise not_settled() from None
        for function in (*functions, *self._functions()):
            function.refuse_if_unseen()

    def _within(self, low: float, high: float) -> Any:
        """The chance of an outcome from `low` to `high`, both included."""

        def is_within(outcome: Any) -> bool:
            value = as_float(outcome)
            return (low == -math.inf or value >= low) and (high == math.inf or value <= high)

        return abs(self._expect(is_within))

    def _mean(self) -> Any:
        return signed(self._expect(lambda outcome: in_two_parts(as_float(outcome))))

    def _variance(self) -> Any:
        mean = float(self._mean())
        return abs(self._expect(lambda outcome: (float(as_float(outcome)) - mean) ** 2))

    def _density(self, x: Any) -> float | None:
        """The density, if the law has a direct way to it."""
        return None

    def _chance(self, low: Any, high: Any) -> Any:
        low, high = real("x", low, finite=False), real("x", high, finite=False)
        if low > high:
            raise wrong_way_round(low, high)
        with self._asking():
            return tidy(min(self._within(low, high), 1))

    def probability(self, test: Function) -> float:
        """Give the chance of an event, to six significant digits.

        Parameters
        ----------
        test : a function that takes an outcome and says whether the event happens.

        Examples
        --------
        >>> from handlab import normal
        >>> round(normal(170, 7).probability(lambda height: height > 184), 6)
        0.02275
        """
        watched, verdicts, outcomes = Watched(test), list[Any](), list[Any]()

        def indicator(outcome: Any) -> bool:
            if len(verdicts) < 300:
                outcomes.append(untraced(outcome))
                verdicts.append(verdict := watched(outcome))
                return _truth_of(verdict)
            return _truth_of(watched(outcome))

        with self._asking(watched):
            chance = min(abs(self._expect(indicator)), 1.0)
            refuse_numbers_against_text(test, outcomes, verdicts, outcomes.__contains__)
        if chance > 1 - 1e-9:
            refuse_empty_verdicts(list(map(untraced, verdicts)))
        return float(tidy(chance))

    def at_least(self, x: Any) -> Any:
        """Give the chance of an outcome of `x` or more.

        >>> from handlab import geometric
        >>> geometric(1 / 6).at_least(3)
        Fraction(25, 36)
        """
        return self._chance(x, math.inf)

    def at_most(self, x: Any) -> Any:
        """Give the chance of an outcome of `x` or less. This is the distribution function.

        >>> from handlab import uniform
        >>> uniform(0, 8).at_most(2)
        0.25
        """
        return self._chance(-math.inf, x)

    def between(self, low: Any, high: Any) -> Any:
        """Give the chance of an outcome from `low` to `high`, both included.

        >>> from handlab import normal
        >>> round(normal().between(-1, 1), 4)
        0.6827
        """
        return self._chance(low, high)

    def __getitem__(self, outcome: Any) -> Any:
        """The chance of exactly this outcome."""
        example = self._examples(1)[0]
        if isinstance(example, int) and isinstance(outcome, int | float):
            return self._chance(outcome, outcome)
        chance = self.probability(lambda other: other == outcome)
        if not chance and isinstance(example, float) and len(set(self._examples(50))) == 50:
            raise HandError(
                _(
                    "With a density, any one value has the chance 0. Ask for .between(low, high), "
                    "or for the density itself with .pdf(x)."
                )
            )
        return chance

    __iter__ = None  # Or Python would take square brackets as a way to list outcomes without end.

    def mean(self) -> Any:
        """Give the expectation. One that is infinite is refused.

        >>> from handlab import exponential
        >>> exponential(rate=1).given(lambda wait: wait > 1).mean()
        2.0
        """
        with self._asking():
            return tidy(self._mean())

    def variance(self) -> Any:
        """Give the variance, which is the average squared distance from the mean.

        >>> from handlab import geometric
        >>> geometric(1 / 8).variance()
        Fraction(56, 1)
        """
        with self._asking():
            return tidy(self._variance())

    def sd(self) -> float:
        """Give the standard deviation, which is the square root of the variance.

        >>> from handlab import poisson
        >>> poisson(9).sd()
        3.0
        """
        with self._asking():
            return float(tidy(math.sqrt(self._variance())))

    def _covariance(self, f: Watched, g: Watched) -> float:
        a, b = (signed(self._expect(lambda o, h=h: in_two_parts(as_float(h(o))))) for h in (f, g))  # type: ignore[misc]

        def product(outcome: Any) -> complex:
            x, y = as_float(f(outcome)) - a, as_float(g(outcome)) - b
            size = float(x) * float(y)
            return complex(0, abs(size)) if (x < 0) != (y < 0) else complex(abs(size))

        return signed(self._expect(product))

    def covariance(self, f: Function, g: Function) -> float:
        """Give the covariance of two numbers that depend on the outcome.

        Parameters
        ----------
        f, g : functions that take an outcome and give a number.

        Examples
        --------
        >>> from handlab import independent, uniform
        >>> round(independent(uniform(), uniform()).covariance(min, max), 6)
        0.027778
        """
        with self._asking(first := Watched(f), second := Watched(g)):
            return float(tidy(self._covariance(first, second)))

    def correlation(self, f: Function, g: Function) -> float:
        """Give the correlation, from −1 to 1, of two numbers that depend on the outcome.

        Parameters
        ----------
        f, g : functions that take an outcome and give a number.

        Examples
        --------
        >>> from handlab import uniform
        >>> round(uniform().correlation(lambda u: u, lambda u: u * u), 4)
        0.9682
        """
        with self._asking(first := Watched(f), second := Watched(g)):
            spreads = self._covariance(first, first) * self._covariance(second, second)
            if not spreads:
                raise HandError(
                    _("One of the two numbers never varies, so they have no correlation.")
                )
            return float(tidy(self._covariance(first, second) / math.sqrt(spreads)))

    def _examples(self, count: int) -> list[Any]:
        taking = notes.set(None)
        try:
            source = random.Random(0)
            return [untraced(self._draw(source)) for _draw in range(count)]
        finally:
            notes.reset(taking)

    def _quantile(self, q: float) -> Any:
        if q in (0, 1):
            raise HandError(_("For this law, q must lie strictly between 0 and 1."))
        examples = self._examples(200)
        values, is_whole = (
            sorted(map(as_float, examples)),
            all(isinstance(x, int) for x in examples),
        )
        spread = values[150] - values[50] or values[-1] - values[0] or 1.0

        def reached(x: float) -> complex:
            with new_question():
                if q <= 0.5:
                    margin = float(self._within(-math.inf, x)) - q * (1 - 1e-10)
                else:
                    above = self._within(math.nextafter(x, math.inf), math.inf)
                    margin = (1 - q) * (1 + 1e-10) - float(above)
            note(margin >= 0, margin)
            return 0

        def resolution(x: float) -> float:
            return (
                1.0 if is_whole else max(1e-8 * min(abs(x), spread), 1e-15 * abs(x), 1e-30 * spread)
            )

        scan = Scan(reached, resolution, round if is_whole else float)
        low = high = scan.point(values[int(q * 199)])
        step = max(spread / 8, is_whole)
        while low.decisions == high.decisions:
            step *= 4
            if low.decisions[0]:
                low, high = scan.point(low.at - step), low
            else:
                low, high = high, scan.point(high.at + step)
        scan.points = [low, high]
        below, above = scan.refine()
        return (
            round(above.points[0].at)
            if is_whole
            else _shortest(below.points[-1].at, above.points[0].at)
        )

    def quantile(self, q: Any) -> Any:
        """Give the least `x` for which `at_most(x)` reaches the chance `q`.

        >>> from handlab import normal
        >>> round(normal().quantile(0.975), 2)
        1.96
        """
        with self._asking():
            return self._quantile(float(read_chance("q", q)))

    def median(self) -> Any:
        """Give the least `x` for which `at_most(x)` reaches one half.

        >>> from handlab import geometric
        >>> geometric(1 / 6).median()
        4
        """
        return self.quantile(0.5)

    def pdf(self, x: Any, y: Any = None) -> float:
        """Give the density at a point.

        Parameters
        ----------
        x : the point. For a law of pairs, give `x` and `y`, or one pair.

        Examples
        --------
        >>> from handlab import uniform
        >>> uniform().sum_of(2).pdf(1.5)
        0.5
        """
        point = x if y is None else (x, y)
        point = (
            tuple(real("x", each) for each in point) if isinstance(point, tuple) else real("x", x)
        )
        with self._asking():
            density = self._density(point)
            return float(tidy(self._slope_at(point) if density is None else density))

    def _slope_at(self, x: Any) -> float:
        """The chance of a short step beside `x`, over its length. At a jump, the greater side."""
        examples = self._examples(60)
        if not any(isinstance(each, float) for each in examples) or self._within(x, x):
            raise HandError(
                _(
                    "This law has no density there. For the chance of one outcome, use square brackets."
                )
            )
        values = sorted(map(as_float, examples))
        spread = values[45] - values[15] or values[-1] - values[0] or abs(x) or 1.0

        def one_side(sign: int) -> float:
            step = sign * 1e-4 * spread
            for _try in range(4):
                a, b, c = (
                    self._within(*sorted((x, x + h))) / abs(x + h - x)
                    for h in (step, step / 2, step / 4)
                )
                if abs((2 * c - b) - (2 * b - a)) <= 3e-7 * c:
                    return float(2 * c - b)
                step /= 30
            raise no_answer(_("The density is infinite there, or changes too fast to be found."))

        return one_side(1) or one_side(-1)

    def sample(self, n: int, seed: int | random.Random | None = None) -> list[Any]:
        """Draw independent outcomes at random.

        Parameters
        ----------
        n : how many.
        seed : a whole number. The same seed gives the same outcomes.

        Examples
        --------
        >>> from handlab import poisson
        >>> poisson(3).sample(5, seed=1)
        [1, 5, 4, 2, 3]
        """
        n, source = whole_number("n", n, 0, MAX_SAMPLE), generator(seed)
        return Sample(
            untraced(self._draw(source)) for _draw in with_progress(range(n), n, _("Dealing"))
        )

    def plot(self, event: Function | None = None, **options: Any) -> Any:
        """Draw the law, and give the matplotlib axes.

        A density is a curve, a law on the whole numbers is bars, and a law of pairs is a map.

        Parameters
        ----------
        event : a test of an outcome. Where it passes is shaded, and the title gives its chance.
        options : `title`, `xlabel`, `ylabel` and `ax`, or `cumulative=True` for the distribution
            function.

        Examples
        --------
        >>> from handlab import normal
        >>> normal().plot(lambda z: z > 1)
        The shaded event has the chance 15.9%. ...
        """
        return import_module("handlab.plots").distribution(self, **{"highlight": event, **options})

    def _summary(self) -> list[tuple[str, str]]:
        example = self._examples(1)[0]
        if isinstance(example, tuple | str):
            shown = (
                [tidy(float(f"{x:.4g}")) if isinstance(x, float) else x for x in example]
                if isinstance(example, tuple)
                else [example]
            )
            return [(_("one outcome"), "; ".join(map(label, shown)))]
        rows = []
        with time_limited():
            for name, question in ((_("mean"), self.mean), (_("sd"), self.sd)):
                try:
                    rows.append((name, significant(question(), 6)))
                except NoAnswer:
                    rows.append((name, _("infinite, or not found")))
        return rows

    def __repr__(self) -> str:
        return "\n".join([self.name, *(f"{name} = {value}" for name, value in self._summary())])

    def _repr_html_(self) -> str:
        figures = " · ".join(f"{name} = {value}" for name, value in self._summary())
        return str(markup.join(markup.paragraph(self.name, strong=True), markup.paragraph(figures)))


def _truth_of(verdict: Any) -> bool:
    if type(verdict) is not bool:
        note(verdict := bool(verdict))
    return bool(verdict)


def _shortest(low: float, high: float) -> float:
    """The number with the fewest digits in a short range, which is a jump's own place if it has one."""
    if low <= 0 <= high:
        return 0.0
    slack = high - low
    candidates = (float(f"{high:.{digits}g}") for digits in range(1, 18))
    return next(each for each in candidates if low - slack <= each <= high + slack)
