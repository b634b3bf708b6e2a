"""A law, and the laws that are made from others in a way that works for every kind."""

import math
import random
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any

from handlab.arguments import whole_number
from handlab.errors import HandError
from handlab.limits import MAX_COPIES, MAX_RANKED
from handlab.probability.distribution import Distribution, as_distribution
from handlab.probability.laws.line_integrals import new_question, summing
from handlab.probability.laws.questions import Function, Questions, signed
from handlab.probability.laws.time_limit import check_time, no_answer
from handlab.probability.laws.tracing import untraced
from handlab.probability.laws.watching import Watched, as_float, in_two_parts
from handlab.probability.user_functions import refuse_empty_verdicts
from handlab.text.language import _

Integrand = Callable[[Any], complex]
_RAREST_TO_SAMPLE = 1e-5


class Law(Questions):
    """A law with endless or continuous outcomes. It takes the same verbs as a `Distribution`.

    Make one with `poisson`, `normal`, `density` and the like, and not by calling this class.
    An answer is a float that is right to six significant digits, or an exact fraction where the
    law has one. What cannot be had so is refused within ten seconds.

    Examples
    --------
    >>> from handlab import exponential
    >>> exponential(mean=10).map(lambda wait: max(wait - 5, 0))
    A function of exponential(mean=10)
    mean = 6.06531
    sd = 9.19338
    """

    def map(self, function: Function) -> "Law":
        """Give the law of a function of the outcome.

        Parameters
        ----------
        function : takes an outcome, and gives a number, a tuple or any other fixed value.

        Examples
        --------
        >>> from handlab import uniform
        >>> uniform().map(lambda u: u * u).at_most(0.25)
        0.5
        """
        return Mapped(self, Watched(function))

    def given(self, test: Function) -> "Law":
        """Give the conditional law, once an event is known to have happened.

        Parameters
        ----------
        test : a function that takes an outcome and says whether the event happens.

        Examples
        --------
        >>> from handlab import uniform
        >>> uniform().given(lambda u: u > 0.5).mean()
        0.75
        """
        watched = Watched(test)
        law = self._reweighted(
            lambda outcome: float(bool(watched(outcome))), watched, is_a_test=True
        )
        if law is None:
            raise HandError(
                _(
                    "This condition has the chance 0, so it cannot be given. For an exact value "
                    "of a continuous variable, use a narrow range, or update with its density."
                )
            )
        refuse_empty_verdicts([untraced(test(each)) for each in self._examples(20)])
        law.name = _("{law}, given a condition").format(law=self.name)
        return law

    def update(self, likelihood: Function) -> "Law":
        """Apply Bayes' rule: give the posterior, with this law as the prior.

        Parameters
        ----------
        likelihood : a function that gives, for each outcome, the chance or the density of what
            was seen.

        Examples
        --------
        >>> from handlab import uniform
        >>> round(uniform().update(lambda p: p**7 * (1 - p) ** 3).mean(), 6)
        0.666667
        """
        watched = Watched(likelihood)

        def weight(outcome: Any) -> float:
            if (value := float(as_float(watched(outcome)))) < 0:
                raise HandError(
                    _("A likelihood is a chance or a density, so it cannot be negative.")
                )
            return value

        if (law := self._reweighted(weight, watched, is_a_test=False)) is None:
            raise HandError(
                _(
                    "The likelihood is 0 wherever it was tried. What was seen cannot happen, or its "
                    "chance is too small for a float: then divide the likelihood by its greatest value."
                )
            )
        law.name = _("{law}, updated").format(law=self.name)
        return law

    def _reweighted(
        self, weight: Callable[[Any], float], function: Watched, *, is_a_test: bool
    ) -> "Law | None":
        """None if the weight is 0 everywhere."""
        with self._asking(function):
            law = Weighted(self, weight, is_a_test=is_a_test)
        return law if law.total else None

    def then(self, function: Function) -> "Law":
        """Give the law after a second stage, which depends on the outcome of this one.

        Parameters
        ----------
        function : takes an outcome, and gives the next stage's law or distribution, or one certain
            outcome.

        Examples
        --------
        >>> from handlab import binomial, uniform
        >>> round(uniform().then(lambda p: binomial(10, p))[7], 6)
        0.090909
        """
        return TwoStages(self, Watched(function))

    def repeat(self, n: int, ordered: bool = False) -> Any:
        """Give the law of several independent outcomes, as a tuple in the order drawn.

        Parameters
        ----------
        n : the number of outcomes.
        ordered : changes nothing, since a law always keeps the order. A `Distribution` needs it.

        Examples
        --------
        >>> from handlab import uniform
        >>> round(uniform().repeat(2).probability(lambda pair: pair[0] > 2 * pair[1]), 6)
        0.25
        """
        n = whole_number("n", n, 0, MAX_COPIES)
        return Independent([self] * n) if n else Distribution([()])

    def sum_of(self, n: int) -> Any:
        """Give the law of the sum of several independent outcomes.

        Parameters
        ----------
        n : the number of outcomes to add.

        Examples
        --------
        >>> from handlab import uniform
        >>> round(uniform().sum_of(3).at_most(1), 6)
        0.166667
        """
        if (n := whole_number("n", n, 0, MAX_COPIES)) < 2:
            return self if n else Distribution([0])
        return self._summed(n)

    def _summed(self, n: int) -> "Law":
        return Sum(self, n)

    def ranked(self, k: int, *, of: int) -> "Law":
        """Give the law of the k-th smallest of several independent outcomes.

        Parameters
        ----------
        k : 1 for the least, up to `of` for the greatest.
        of : the number of outcomes.

        Examples
        --------
        >>> from handlab import uniform
        >>> uniform().ranked(1, of=4).mean()
        0.2
        """
        n = whole_number("of", of, 1, MAX_RANKED)
        law = self._ranked(whole_number("k", k, 1, n), n)
        law.name = _("Rank {k} of {n} outcomes of {law}").format(k=k, n=n, law=self.name)
        return law

    def _ranked(self, k: int, n: int) -> "Law":
        return Ranked(self, k, n)

    def _combined(self, function: Function, parts: Sequence["Law"]) -> "Law | None":
        """A direct way to `function` of these independent parts, of which this is the first."""
        return None

    @staticmethod
    def in_two_stages(first: Any, second: Function) -> "Law":
        return TwoStages(as_law(first), Watched(second))

    @staticmethod
    def side_by_side(parts: Sequence[Any]) -> "Law":
        return Independent(list(map(as_law, parts)))


def as_law(stage: Any) -> Law:
    if isinstance(stage, Law):
        return stage
    return Finite(stage) if isinstance(stage, Distribution | dict) else Certain(stage)


class Finite(Law):
    """A `Distribution`, as a part of a law."""

    def __init__(self, distribution: Any) -> None:
        self.name, self._distribution = _("a distribution"), as_distribution(distribution)

    def _expect(self, function: Integrand) -> complex:
        check_time()
        counts, total = self._distribution.counts, self._distribution.total
        with summing(len(counts)):
            return sum(function(outcome) * (ways / total) for outcome, ways in counts.items())

    def _draw(self, source: random.Random) -> Any:
        return self._distribution.sample(1, source)[0]


class Certain(Law):
    def __init__(self, outcome: Any) -> None:
        self.name, self._outcome = _("a distribution"), outcome

    def _expect(self, function: Integrand) -> complex:
        return function(self._outcome)

    def _draw(self, source: random.Random) -> Any:
        return self._outcome


class Mapped(Law):
    def __init__(self, base: Law, function: Watched) -> None:
        self.name = _("A function of {law}").format(law=base.name)
        self._base, self._function = base, function

    def _functions(self) -> list[Watched]:
        return [*self._base._functions(), self._function]

    def _image(self, outcome: Any) -> Any:
        image = self._function(outcome)
        if not isinstance(image, float | int) and isinstance(image, Law | Distribution):
            raise HandError(
                _(
                    "The function gives a distribution. For a second stage, use then in place of map."
                )
            )
        return image

    def _expect(self, function: Integrand) -> complex:
        return self._base._expect(lambda outcome: function(self._image(outcome)))

    def _draw(self, source: random.Random) -> Any:
        return self._image(self._base._draw(source))


class Weighted(Law):
    """Each outcome's chance is multiplied by its weight, and all are then scaled to add up to 1."""

    def __init__(self, base: Law, weight: Callable[[Any], float], *, is_a_test: bool) -> None:
        self._base, self._weight, self._is_a_test = base, weight, is_a_test
        self._greatest = 0.0

        def weight_noted(outcome: Any) -> float:
            self._greatest = max(value := weight(outcome), self._greatest)
            return value

        self.total = abs(base._expect(weight_noted))

    def _functions(self) -> list[Watched]:
        return self._base._functions()

    def _expect(self, function: Integrand) -> complex:
        def weighted(outcome: Any) -> complex:
            return (weight := self._weight(outcome)) and function(outcome) * (weight / self.total)

        return self._base._expect(weighted)

    def _density(self, x: Any) -> float | None:
        density = self._base._density(x)
        return density and density * self._weight(x) / self.total

    @cached_property
    def _ceiling(self) -> float:
        """A bound for rejection sampling. An unbounded weight is cut where a millionth is lost."""
        ceiling = self._greatest

        def excess(cut: float) -> float:
            return abs(self._base._expect(lambda outcome: max(self._weight(outcome) - cut, 0)))

        with self._asking():
            for factor in (30, 1000, 30_000) if ceiling > 30 * self.total else ():
                if excess(factor * self.total) < 1e-6 * self.total:
                    return min(factor * self.total, ceiling)
        return ceiling if self._is_a_test else 1.05 * ceiling

    def _draw(self, source: random.Random) -> Any:
        if self.total < _RAREST_TO_SAMPLE * self._ceiling:
            raise HandError(
                _(
                    "This condition is too rare to sample. Ask for a chance, a mean or a variance instead."
                )
            )
        while True:
            outcome = self._base._draw(source)
            if self._weight(outcome) > source.random() * self._ceiling:
                return outcome

    def _examples(self, count: int) -> list[Any]:
        """These only show what outcomes are like, so they need not be drawn fairly."""
        found: list[Any] = []
        with self._asking():
            if self.total > 1e-2 * self._greatest:
                return super()._examples(count)
            self._expect(lambda outcome: found.append(untraced(outcome)) or 1)  # type: ignore[func-returns-value]
        return random.Random(0).choices(found, k=count)


class TwoStages(Law):
    def __init__(self, first: Law, second: Watched) -> None:
        self.name = _("A second stage after {law}").format(law=first.name)
        self._first, self._second = first, second

    def _functions(self) -> list[Watched]:
        return [*self._first._functions(), self._second]

    def _over_stages(self, question: Callable[[Law], complex]) -> complex:
        return self._first._expect(lambda outcome: question(as_law(self._second(outcome))))

    def _expect(self, function: Integrand) -> complex:
        return self._over_stages(lambda stage: stage._expect(function))

    def _within(self, low: float, high: float) -> float:
        return abs(self._over_stages(lambda stage: float(stage._within(low, high))))

    def _mean(self) -> float:
        return signed(self._over_stages(lambda stage: in_two_parts(float(stage._mean()))))

    def _variance(self) -> float:
        mean = self._mean()
        return abs(
            self._over_stages(lambda s: float(s._variance()) + (float(s._mean()) - mean) ** 2)
        )

    def _density(self, x: Any) -> float | None:
        lacks_one = False

        def density(stage: Law) -> float:
            nonlocal lacks_one
            lacks_one |= (found := stage._density(x)) is None
            return found or 0.0

        total = abs(self._over_stages(density))
        return None if lacks_one else total

    def _draw(self, source: random.Random) -> Any:
        return as_law(self._second(self._first._draw(source)))._draw(source)


class Independent(Law):
    def __init__(self, parts: list[Law]) -> None:
        self.name = f"independent({', '.join(part.name for part in parts)})"
        self._parts = parts

    def _functions(self) -> list[Watched]:
        return [function for part in self._parts for function in part._functions()]

    def map(self, function: Function) -> Law:
        return self._parts[0]._combined(function, self._parts) or super().map(function)

    def _expect(self, function: Integrand, held: tuple[Any, ...] = ()) -> complex:
        part = self._parts[len(held)]
        if len(held) == len(self._parts) - 1:
            return part._expect(lambda outcome: function((*held, outcome)))
        return part._expect(lambda outcome: self._expect(function, (*held, outcome)))

    def _density(self, x: Any) -> float | None:
        if not isinstance(x, tuple) or len(x) != len(self._parts):
            message = _("An outcome of this law is {count} numbers, so give that many.")
            raise HandError(message.format(count=len(self._parts)))
        densities = [part._density(each) for part, each in zip(self._parts, x, strict=True)]
        return None if None in densities else math.prod(each or 0.0 for each in densities)

    def _draw(self, source: random.Random) -> Any:
        return tuple(part._draw(source) for part in self._parts)


class Sum(Law):
    """A sum with no quicker way: its outcomes are added one inside the other."""

    def __init__(self, base: Law, n: int) -> None:
        self.name = _("The sum of {n} outcomes of {law}").format(n=n, law=base.name)
        self._base, self._n = base, n

    def _functions(self) -> list[Watched]:
        return self._base._functions()

    def _expect(self, function: Integrand, count: int = 0, so_far: Any = 0) -> complex:
        if count == self._n:
            return function(so_far)
        if self._n > 20:
            raise no_answer(_("This cannot be worked out to six digits within ten seconds."))
        return self._base._expect(lambda x: self._expect(function, count + 1, so_far + x))

    def _mean(self) -> Any:
        return self._n * self._base._mean()

    def _variance(self) -> Any:
        return self._n * self._base._variance()

    def _draw(self, source: random.Random) -> Any:
        return sum(self._base._draw(source) for _draw in range(self._n))


def log_choose(n: float, k: float) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def _k_or_more(k: int, n: int, yes: float, no: float) -> float:
    """The chance of k or more successes in n trials. `yes` and `no` add up to 1."""
    if not (yes and no):
        return float(not no)
    log_yes, log_no = math.log(yes), math.log(no)
    return math.fsum(
        math.exp(log_choose(n, j) + j * log_yes + (n - j) * log_no) for j in range(k, n + 1)
    )


class Ranked(Law):
    """The k-th smallest of n, for a law of which only the distribution function is known."""

    def __init__(self, base: Law, k: int, n: int) -> None:
        self._base, self._k, self._n = base, k, n
        self._split = cache(self._split_at)

    def _functions(self) -> list[Watched]:
        return self._base._functions()

    def _split_at(self, x: float) -> tuple[float, float]:
        """The chances that one outcome is at most x, and above it."""
        if math.isinf(x):
            return float(x > 0), float(x < 0)
        with new_question():
            below = float(self._base._within(-math.inf, x))
            if below < 0.99:
                return below, 1 - below
            return below, float(self._base._within(math.nextafter(x, math.inf), math.inf))

    def _within(self, low: float, high: float) -> float:
        k, n = self._k, self._n
        before = self._split(math.nextafter(low, -math.inf))
        ends = (before, self._split(high))
        if before[0] < k / (n + 1):
            first, last = (_k_or_more(k, n, below, above) for below, above in ends)
        else:
            last, first = (_k_or_more(n - k + 1, n, above, below) for below, above in ends)
        return max(last - first, 0.0)

    def _weight(self, x: float) -> float:
        (below, above), k, n = self._split(x), self._k, self._n
        before = self._split(math.nextafter(x, -math.inf))
        atom = below - before[0] if below < 0.5 else before[1] - above
        if atom > 1e-7 * min(below, before[1]):
            return self._within(x, x) / atom
        if not (below and above):
            return float(n * (k == (n if below else 1)))
        powers = (k - 1) * math.log(below) + (n - k) * math.log(above)
        return n * math.exp(log_choose(n - 1, k - 1) + powers)

    def _expect(self, function: Integrand) -> complex:
        def weighted(x: Any) -> complex:
            return (value := function(x)) and value * self._weight(float(as_float(x)))

        return self._base._expect(weighted)

    def _draw(self, source: random.Random) -> Any:
        return sorted(self._base._draw(source) for _draw in range(self._n))[self._k - 1]
