"""Exact probability distributions."""

import random
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from importlib import import_module
from itertools import accumulate, compress, islice, pairwise
from math import comb, isfinite, lcm, sqrt
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar, overload

from handlab.arguments import true_or_false, whole_number
from handlab.errors import HandError, quote
from handlab.limits import MAX_COPIES, MAX_HANDS, MAX_RANKED, MAX_SAMPLE, check_listing
from handlab.probability import comparisons, multisets, outcome_keys, tables, user_functions
from handlab.probability.draws import Dealt, SortedRun
from handlab.probability.exact_numbers import (
    intended_fraction,
    read_chance,
    whole_weights,
    without_rounding_error,
)
from handlab.probability.long_fractions import printable
from handlab.probability.seeds import below, generator
from handlab.probability.sums import sum_of_copies
from handlab.probability.unlisted import Sample, UnlistedLaw
from handlab.probability.weights import checked_weights, weights_in
from handlab.text.language import _
from handlab.text.numbers import number
from handlab.text.progress_bars import with_progress

if TYPE_CHECKING:
    import pandas as pd

    from handlab.probability.laws.law import Law

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

_COUNTS_WRITTEN_BELOW = 10**100


def sorted_by_outcome(counts: dict[Any, Any]) -> dict[Any, Any]:
    """In rising order, where the outcomes have one."""
    with suppress(TypeError):
        return {outcome: counts[outcome] for outcome in sorted(counts)}
    return counts


def _cannot_be_an_outcome(value: object) -> HandError:
    message = _("{value} can change, so it cannot be an outcome. Return a tuple.")
    return HandError(message.format(value=quote(value)))


class Distribution(Mapping[T, Fraction]):
    """A read-only mapping from each outcome to its exact probability.

    Parameters
    ----------
    weights : a dict of chances that add up to 1, a dict of whole-number counts, a list of
        outcomes that are equally likely, or pandas' `value_counts()`. A float that is a simple
        fraction to within rounding, such as `1/6`, is taken as that fraction.

    Examples
    --------
    >>> die = Distribution(range(1, 7))
    >>> die.given(lambda face: face > 2).probability(lambda face: face % 2 == 0)
    Fraction(1, 2)
    >>> Distribution({"win": 1, "lose": 3})["win"], die[7], 7 in die
    (Fraction(1, 4), Fraction(0, 1), False)
    """

    _also: Collection[Hashable] = ()
    """Outcomes of another kind that could have been here. As keys they have the chance 0."""
    _may_hold_words = False
    """Whether any word could have been an outcome, as in a chain that has not got there yet."""
    _is_sampled = False

    def __init__(self, weights: Mapping[T, int | float | Fraction] | Iterable[T]) -> None:
        self._counts: dict[T, int] = checked_weights(weights_in(weights))
        self._total = sum(self._counts.values())
        self._is_sampled = isinstance(weights, Sample)
        if not self._total:
            raise HandError(_("Nothing is possible here. Give some outcome a weight above zero."))

    @classmethod
    def from_weights(cls, weights: Mapping[T, Any]) -> "Distribution[T]":
        """Make a distribution from any weights, which are scaled to add up to 1.

        Parameters
        ----------
        weights : each outcome with a number that is zero or more.

        Examples
        --------
        >>> Distribution.from_weights({"ill": 0.01 * 0.9, "well": 0.99 * 0.1})["ill"]
        Fraction(1, 12)
        """
        return cls(whole_weights(weights_in(weights)))

    def _knowing(self, also: Collection[Hashable], *, any_word: bool = False) -> "Distribution[T]":
        self._also, self._may_hold_words = also, any_word
        return self

    def _derived(self, counts: Mapping[Any, int]) -> "Distribution[Any]":
        derived = Distribution(counts)
        derived._is_sampled, derived._may_hold_words = self._is_sampled, self._may_hold_words
        return derived

    @property
    def counts(self) -> Mapping[T, int]:
        """The number of ways to get each outcome."""
        return MappingProxyType(self._counts)

    @property
    def total(self) -> int:
        """The number of ways in all."""
        return self._total

    def _ways(self, outcome: Any) -> int:
        try:
            ways = self._counts.get(outcome, 0)
        except TypeError:
            raise _cannot_be_an_outcome(outcome) from None
        return ways or self._counts.get(outcome_keys.as_stored(outcome, self._counts), 0)

    def _chance(self, ways: Any) -> Fraction:
        chance: Fraction = printable(Fraction(ways, self._total))
        return chance

    def __getitem__(self, outcome: T) -> Fraction:
        if not (ways := self._ways(outcome)) and not self._could_be(outcome):
            outcome_keys.refuse_if_foreign(outcome, self._counts, self._also)
        return self._chance(ways)

    def get(self, outcome: T, default: Any = None) -> Any:
        """The chance of an outcome, or `default` if it is not one of the outcomes."""
        return self._chance(ways) if (ways := self._ways(outcome)) else default

    def __contains__(self, outcome: object) -> bool:
        return bool(self._ways(outcome))

    def __iter__(self) -> Iterator[T]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def _could_be(self, value: object) -> bool:
        is_a_word = self._may_hold_words and isinstance(value, str) and not value[-1:].isdigit()
        return value in self._counts or value in self._also or is_a_word

    def _results(self, function: Callable[[T], Any]) -> list[Any]:
        results = user_functions.results_of(function, self._counts, self._could_be)
        comparisons.refuse_numbers_against_text(function, self._counts, results, self._could_be)
        if results and type(results[0]) is bool:
            return comparisons.with_exact_decimals(function, self._counts, results)
        return results

    def _verdicts(self, test: Callable[[T], object]) -> list[Any]:
        user_functions.refuse_empty_verdicts(verdicts := self._results(test))
        return verdicts

    def probability(self, test: Callable[[T], object]) -> Fraction:
        """Give the chance of an event.

        Parameters
        ----------
        test : a function that takes an outcome and says whether the event happens.

        Examples
        --------
        >>> Distribution(range(1, 7)).probability(lambda face: face > 4)
        Fraction(1, 3)
        """
        if not (ways := sum(compress(self._counts.values(), self._verdicts(test)))):
            user_functions.warn_that_none_passed(test, self._counts)
        return self._chance(ways)

    def given(self, test: Callable[[T], object]) -> "Distribution[T]":
        """Give the conditional distribution, once an event is known to have happened.

        Parameters
        ----------
        test : a function that takes an outcome and says whether the event happens.

        Examples
        --------
        >>> Distribution(range(1, 7)).given(lambda face: face > 4)[6]
        Fraction(1, 2)
        """
        if not (kept := dict(compress(self._counts.items(), self._verdicts(test)))):
            impossible = _(
                "No outcome passes this test, so it cannot be given. Use a possible condition."
            )
            example = _("An outcome looks like {example}.").format(
                example=user_functions.example_of(self)
            )
            raise HandError(f"{impossible} {example}")
        ruled_out = {end for end in islice(self, tables.ROWS_SHOWN) if end not in kept}
        return self._derived(kept)._knowing(
            {*self._also, *ruled_out}, any_word=self._may_hold_words
        )

    def update(self, likelihood: Callable[[T], Any]) -> "Distribution[T]":
        """Apply Bayes' rule: give the posterior, with this distribution as the prior.

        Parameters
        ----------
        likelihood : a function that gives, for each outcome, the chance or the density of what
            was seen.

        Examples
        --------
        >>> Distribution(["fair", "two heads"]).update(lambda coin: 1 / 8 if coin == "fair" else 1)
        Distribution({'fair': 1, 'two heads': 8})
        """
        pairs = zip(self._counts.items(), _numbers(self._results(likelihood)), strict=True)
        weights = {outcome: ways * chance for (outcome, ways), chance in pairs}
        if min(weights.values()) < 0:
            raise HandError(_("A likelihood is a chance or a density, so it cannot be negative."))
        if not any(weights.values()):
            raise HandError(
                _("The likelihood is 0 for every outcome, so what was seen cannot happen.")
            )
        return Distribution.from_weights(weights)._knowing(set(islice(self, tables.ROWS_SHOWN)))

    def map(self, function: Callable[[T], U]) -> "Distribution[U]":
        """Give the distribution of a function of the outcome.

        Parameters
        ----------
        function : takes an outcome, and gives a number, a text, a tuple or any other fixed value.

        Examples
        --------
        >>> Distribution(range(1, 7)).map(lambda face: min(face, 3))
        Distribution({1: 1, 2: 1, 3: 4})
        """
        counts: dict[Any, int] = {}
        for image, count in zip(self._results(function), self._counts.values(), strict=True):
            try:
                counts[image] = counts.get(image, 0) + count
            except TypeError:
                raise _cannot_be_an_outcome(image) from None
        if any(isinstance(image, Distribution | UnlistedLaw) for image in counts):
            raise HandError(
                _(
                    "The function gives a distribution. For a second stage, use then in place of map."
                )
            )
        if len(counts) == 1 and next(iter(counts)) is False:
            user_functions.warn_that_none_passed(function, self._counts)
        return self._derived(sorted_by_outcome(_with_floats_merged(counts)))

    @overload
    def then(self, function: Callable[[T], "Law"]) -> "Law": ...
    @overload
    def then(self, function: Callable[[T], Any]) -> "Distribution[Any]": ...
    def then(self, function: Callable[[T], Any]) -> Any:
        """Give the distribution after a second stage, which depends on the outcome of this one.

        Parameters
        ----------
        function : takes an outcome, and gives the next stage's distribution or law, a dict of its
            chances, or one certain outcome.

        Examples
        --------
        >>> Distribution([1, 2]).then(lambda n: Distribution(range(n)))[0]
        Fraction(3, 4)
        """
        stages = self._results(_within_limit(function))
        if law := next((stage for stage in stages if isinstance(stage, UnlistedLaw)), None):
            return law.in_two_stages(self, dict(zip(self, stages, strict=True)).__getitem__)
        return mixture(list(map(as_distribution, stages)), self._counts.values())

    def repeat(self, n: int, ordered: bool = False) -> "Distribution[tuple[T, ...]]":
        """Give the distribution of several independent outcomes, as a tuple.

        Parameters
        ----------
        n : the number of outcomes.
        ordered : whether to keep the order in which they came. Without it each tuple is sorted,
            which is far quicker, and a question that depends on the order is refused.

        Examples
        --------
        >>> Distribution("HT").repeat(3).probability(lambda tosses: tosses.count("H") == 2)
        Fraction(3, 8)
        >>> Distribution("HT").repeat(3, ordered=True)["H", "T", "H"]
        Fraction(1, 8)
        """
        n, ordered = whole_number("n", n, 0, MAX_COPIES), true_or_false("ordered", ordered)
        supply = list(sorted_by_outcome(self._counts).items())
        count = multisets.count_hands(supply, n, ordered=ordered, replace=True)
        advice = _(
            "Follow only what matters, one draw at a step, with a Chain: for a shared birthday, "
            "its state is the number of different days so far. For a sum use sum_of, and for a "
            "number of successes use binomial. To estimate, call sample many times."
        )
        check_listing(count, n, advice)
        kind = Dealt if ordered else SortedRun
        listed = multisets.hands(supply, n, ordered=ordered, replace=True)
        return Distribution(
            {kind(draw): ways for draw, ways in with_progress(listed, count, _("Counting"))}
        )

    def sum_of(self, n: int) -> "Distribution[Any]":
        """Give the distribution of the sum of several independent outcomes.

        There is no `+` for distributions, since `X + X` could mean this or twice `X`.

        Parameters
        ----------
        n : the number of outcomes to add.

        Examples
        --------
        >>> Distribution(range(1, 7)).sum_of(2)[7]
        Fraction(1, 6)
        """
        return Distribution(sum_of_copies(self._counts, whole_number("n", n, 0, MAX_COPIES)))

    def ranked(self, k: int, *, of: int) -> "Distribution[T]":
        """Give the distribution of the k-th smallest of several independent outcomes.

        Parameters
        ----------
        k : 1 for the least, up to `of` for the greatest.
        of : the number of outcomes.

        Examples
        --------
        >>> Distribution(range(1, 7)).ranked(2, of=2)[6]
        Fraction(11, 36)
        """
        n = whole_number("of", of, 1, MAX_RANKED)
        k, rows = whole_number("k", k, 1, n), self._in_order()

        def ways_for_k_or_more(low: int) -> int:
            high = self._total - low
            if k > n / 2:
                return sum(comb(n, j) * low**j * high ** (n - j) for j in range(k, n + 1))
            fewer = sum(comb(n, j) * low**j * high ** (n - j) for j in range(k))
            return int(self._total**n - fewer)

        lows = with_progress(accumulate(ways for *_names, ways in rows), len(rows), _("Counting"))
        steps = pairwise([0, *map(ways_for_k_or_more, lows)])
        return Distribution({row[1]: b - a for row, (a, b) in zip(rows, steps, strict=True)})

    def _share(self, low: object = None, high: object = None) -> Fraction:
        bounds: list[Any] = [_comparable(low), _comparable(high)]
        rows = self._in_order(*(bound for bound in bounds if bound is not None))
        return self._chance(
            sum(
                ways
                for value, _outcome, ways in rows
                if (low is None or value >= bounds[0]) and (high is None or value <= bounds[1])
            )
        )

    def _in_order(self, *bounds: Any) -> list[tuple[Any, T, int]]:
        """Each outcome as it is compared, as it is, and its ways."""
        rows = [(_comparable(end), end, ways) for end, ways in self._counts.items()]
        try:
            sorted([rows[0][0], *bounds])
            return sorted(rows, key=lambda row: row[0])
        except TypeError:
            message = _(
                "These cannot be put in order: {values}. Use map to make numbers of the outcomes."
            )
            sample = dict.fromkeys([*bounds, rows[0][1], rows[-1][1]])
            raise HandError(message.format(values=", ".join(map(quote, sample)))) from None

    def at_least(self, x: Any) -> Fraction:
        """Give the chance of an outcome of `x` or more.

        >>> Distribution(range(1, 7)).at_least(5)
        Fraction(1, 3)
        """
        return self._share(low=x)

    def at_most(self, x: Any) -> Fraction:
        """Give the chance of an outcome of `x` or less. This is the distribution function.

        >>> Distribution(range(1, 7)).at_most(5)
        Fraction(5, 6)
        """
        return self._share(high=x)

    def between(self, low: Any, high: Any) -> Fraction:
        """Give the chance of an outcome from `low` to `high`, both included.

        >>> Distribution(range(1, 7)).between(2, 4)
        Fraction(1, 2)
        """
        chance = self._share(low, high)
        if low > high:
            raise wrong_way_round(low, high)
        return chance

    def quantile(self, q: float | Fraction) -> T:
        """Give the least outcome `x` for which `at_most(x)` reaches the chance `q`.

        >>> Distribution(range(1, 7)).quantile(0.75)
        5
        """
        rows = self._in_order()
        so_far = list(accumulate(ways for _value, _outcome, ways in rows))
        return rows[bisect_left(so_far, read_chance("q", q) * self._total)][1]

    def median(self) -> T:
        """Give the least outcome `x` for which `at_most(x)` reaches one half.

        >>> Distribution([1, 2, 9]).median()
        2
        """
        return self.quantile(Fraction(1, 2))

    def modes(self) -> tuple[T, ...]:
        """Give the likeliest outcomes, in rising order. There are several if they tie.

        >>> Distribution([1, 1, 2, 5, 5]).modes()
        (1, 5)
        """
        most = max(self._counts.values())
        return tuple(sorted_by_outcome({end: n for end, n in self._counts.items() if n == most}))

    def _average(self, values: Iterable[Any]) -> Fraction:
        pairs = zip(values, self._counts.values(), strict=True)
        return self._chance(sum(value * ways for value, ways in pairs))

    def _covariance(self, xs: list[Any], ys: list[Any]) -> Fraction:
        products = (x * y for x, y in zip(xs, ys, strict=True))
        return self._average(products) - self._average(xs) * self._average(ys)

    def mean(self) -> Fraction:
        """Give the expectation, which is the long-run average. The outcomes must be numbers.

        >>> Distribution(range(1, 7)).mean()
        Fraction(7, 2)
        """
        return self._average(_numbers(self))

    def variance(self) -> Fraction:
        """Give the variance, which is the average squared distance from the mean.

        >>> Distribution(range(1, 7)).variance()
        Fraction(35, 12)
        """
        return self._covariance(values := _numbers(self), values)

    def sd(self) -> float:
        """Give the standard deviation, which is the square root of the variance.

        >>> Distribution([0, 10]).sd()
        5.0
        """
        return sqrt(self.variance())

    def covariance(self, f: Callable[[T], Any], g: Callable[[T], Any]) -> Fraction:
        """Give the covariance of two numbers that depend on the outcome.

        Parameters
        ----------
        f, g : functions that take an outcome and give a number.

        Examples
        --------
        >>> Distribution(range(1, 7)).repeat(2).covariance(min, max)
        Fraction(1225, 1296)
        """
        return self._covariance(_numbers(self._results(f)), _numbers(self._results(g)))

    def correlation(self, f: Callable[[T], Any], g: Callable[[T], Any]) -> float:
        """Give the correlation, from −1 to 1, of two numbers that depend on the outcome.

        Parameters
        ----------
        f, g : functions that take an outcome and give a number.

        Examples
        --------
        >>> round(Distribution(range(1, 7)).repeat(2).correlation(min, max), 3)
        0.479
        """
        xs, ys = _numbers(self._results(f)), _numbers(self._results(g))
        if not (spreads := self._covariance(xs, xs) * self._covariance(ys, ys)):
            raise HandError(_("One of the two numbers never varies, so they have no correlation."))
        together = self._covariance(xs, ys)
        return sqrt(together**2 / spreads) * (-1 if together < 0 else 1)

    @cached_property
    def _ladder(self) -> tuple[list[T], list[int]]:
        return list(self._counts), list(accumulate(self._counts.values()))

    def sample(self, n: int, seed: int | random.Random | None = None) -> list[T]:
        """Draw independent outcomes at random.

        Parameters
        ----------
        n : how many.
        seed : a whole number. The same seed gives the same outcomes on every machine.

        Examples
        --------
        >>> Distribution(range(1, 7)).sample(5, seed=1)
        [1, 6, 5, 2, 3]
        """
        n, source = whole_number("n", n, 0, MAX_SAMPLE), generator(seed)
        draws = with_progress(range(n), n, _("Dealing")) if n > 1000 else range(n)
        outcomes, rungs = self._ladder
        return Sample(outcomes[bisect_right(rungs, below(self._total, source))] for _draw in draws)

    def plot(self, event: Callable[[T], object] | None = None, **options: Any) -> Any:
        """Draw the distribution, and give the matplotlib axes.

        Parameters
        ----------
        event : a test of an outcome. The bars of those that pass are set off.
        options : those of `plots.distribution`, such as `title`, or `cumulative=True` for the
            distribution function.

        Examples
        --------
        >>> Distribution([1, 1, 2]).plot(title="Ones are likelier")
        Ones are likelier. 1 = 66.7%; 2 = 33.3%.
        """
        return import_module("handlab.plots").distribution(self, **{"highlight": event, **options})

    def to_frame(self) -> "pd.DataFrame":
        """Give a pandas table with the columns outcome, count and probability.

        >>> Distribution("HHT").to_frame()["count"].tolist()
        [2, 1]
        """
        import pandas as pd

        rows = [(outcome, count, count / self._total) for outcome, count in self._counts.items()]
        return pd.DataFrame(rows, columns=["outcome", "count", "probability"])

    def to_dict(self) -> dict[T, Fraction]:
        """Give a plain dict from each outcome to its chance.

        >>> Distribution("HHT").to_dict()
        {'H': Fraction(2, 3), 'T': Fraction(1, 3)}
        """
        return dict(self)

    def __str__(self) -> str:
        return tables.table_of(self._counts, self._total, is_sampled=self._is_sampled).text()

    def __repr__(self) -> str:
        first: dict[T, Any] = dict(islice(self._counts.items(), tables.ROWS_SHOWN))
        if self._total >= _COUNTS_WRITTEN_BELOW:
            first = {outcome: ways / self._total for outcome, ways in first.items()}
        return f"Distribution({first if len(self) == len(first) else repr(first)[:-1] + ', ...}'})"

    def _repr_html_(self) -> str:
        return tables.table_of(self._counts, self._total, is_sampled=self._is_sampled).html()


def _numbers(values: Iterable[Any]) -> list[Any]:
    return [value if type(value) is int else intended_fraction(value) for value in values]


def _comparable(value: Any) -> Any:
    return intended_fraction(value) if isinstance(value, float) and isfinite(value) else value


def wrong_way_round(low: object, high: object) -> HandError:
    message = _("The low end, {low}, must be below the high end, {high}.")
    return HandError(message.format(low=quote(low), high=quote(high)))


def _with_floats_merged(counts: dict[Any, int]) -> dict[Any, int]:
    if not any(type(outcome) is tuple or isinstance(outcome, float) for outcome in counts):
        return counts
    merged: Counter[Any] = Counter()
    for outcome, ways in counts.items():
        merged[without_rounding_error(outcome)] += ways
    return dict(merged)


def _within_limit(function: Any) -> Any:
    """The function of a second stage, refusing as soon as its stages are too large in all."""
    sizes: dict[object, int] = {}
    total = 0

    def limited(outcome: Any) -> Any:
        nonlocal total
        if isinstance(stage := function(outcome), Mapping) and outcome not in sizes:
            sizes[outcome] = len(stage)
            if (total := total + len(stage)) > MAX_HANDS:
                message = _(
                    "The second stages pass the limit of {limit} outcomes in all. Use map to keep "
                    "only what matters of each stage, or estimate with sample."
                )
                raise HandError(message.format(limit=number(MAX_HANDS)))
        return stage

    limited.__wrapped__ = function  # type: ignore[attr-defined]
    return limited if callable(function) else function


def mixture(stages: Sequence[Distribution[Any]], weights: Iterable[int]) -> Distribution[Any]:
    """The distribution of an outcome of one of the stages, which is picked by its weight."""
    scale, counts = lcm(*{stage.total for stage in stages}), dict[Any, int]()
    pairs = zip(stages, weights, strict=True)
    for stage, count in with_progress(pairs, len(stages), _("Counting")):
        weight = count * (scale // stage._total)
        for outcome, ways in stage._counts.items():
            counts[outcome] = counts.get(outcome, 0) + weight * ways
    return Distribution(sorted_by_outcome(_with_floats_merged(counts)))


def as_distribution(result: Any) -> Distribution[Any]:
    """What a second stage gave, as a distribution. A plain outcome is certain."""
    if isinstance(result, Mapping):
        return result if isinstance(result, Distribution) else Distribution(result)
    if not isinstance(result, Hashable):
        raise _cannot_be_an_outcome(result)
    return Distribution({result: 1})
