"""Exact probability distributions."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from importlib import import_module
from itertools import accumulate, compress, islice
from math import lcm, sqrt
from operator import ge, le
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar

from handlab.arguments import true_or_false, whole_number
from handlab.errors import HandError, quote
from handlab.limits import MAX_COPIES, check_listing
from handlab.probability import multisets, outcome_keys, tables, user_functions
from handlab.probability.draws import Dealt, SortedDraw
from handlab.probability.exact_numbers import intended_fraction, read_chance, whole_weights
from handlab.probability.seeds import below, generator
from handlab.probability.sums import sum_of_copies
from handlab.probability.weights import weights_in
from handlab.text.language import _
from handlab.text.progress_bars import with_progress

if TYPE_CHECKING:
    import pandas as pd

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

    Build it from weights, or from outcomes that are equally likely.

    >>> die = Distribution(range(1, 7))
    >>> die.given(lambda face: face > 2).probability(lambda face: face % 2 == 0)
    Fraction(1, 2)
    >>> Distribution({"win": 1, "lose": 3})["win"], die[7], 7 in die
    (Fraction(1, 4), Fraction(0, 1), False)
    """

    _also: Collection[Hashable] = ()
    """Outcomes of another kind that could have been here, and so read 0."""

    def __init__(self, weights: Mapping[T, int | float | Fraction] | Iterable[T]) -> None:
        self._counts: dict[T, int] = whole_weights(weights_in(weights))
        self._total = sum(self._counts.values())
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

    def _knowing(self, also: Collection[Hashable]) -> "Distribution[T]":
        self._also = also
        return self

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
        return ways or self._counts.get(outcome_keys.as_stored(outcome, next(iter(self))), 0)

    def __getitem__(self, outcome: T) -> Fraction:
        if not (ways := self._ways(outcome)) and outcome not in self._also:
            outcome_keys.refuse_if_foreign(outcome, self._counts, self._also)
        return Fraction(ways, self._total)

    def get(self, outcome: T, default: Any = None) -> Any:
        return Fraction(ways, self._total) if (ways := self._ways(outcome)) else default

    def __contains__(self, outcome: object) -> bool:
        return bool(self._ways(outcome))

    def __iter__(self) -> Iterator[T]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def _answers(self, function: Callable[[T], Any]) -> list[Any]:
        def could_be(other: object) -> bool:
            return other in self._counts or other in self._also

        return user_functions.results_of(function, self._counts, could_be)

    def _verdicts(self, test: Callable[[T], object]) -> list[Any]:
        user_functions.refuse_empty_verdicts(verdicts := self._answers(test))
        return verdicts

    def probability(self, test: Callable[[T], object]) -> Fraction:
        """The chance of an outcome that passes the test."""
        if not (ways := sum(compress(self._counts.values(), self._verdicts(test)))):
            user_functions.warn_that_none_passed(test, self._counts)
        return Fraction(ways, self._total)

    def given(self, test: Callable[[T], object]) -> "Distribution[T]":
        """The distribution once the outcome is known to pass the test."""
        if not (kept := dict(compress(self._counts.items(), self._verdicts(test)))):
            impossible = _(
                "No outcome passes this test, so it cannot be given. Use a possible condition."
            )
            example = _("An outcome looks like {example}.").format(
                example=user_functions.example_of(self)
            )
            raise HandError(f"{impossible} {example}")
        ruled_out = {end for end in islice(self, tables.ROWS_SHOWN) if end not in kept}
        return Distribution(kept)._knowing({*self._also, *ruled_out})

    def map(self, function: Callable[[T], U]) -> "Distribution[U]":
        """The distribution of `function(outcome)`, in rising order where results have one."""
        counts: dict[Any, int] = {}
        for image, count in zip(self._answers(function), self._counts.values(), strict=True):
            if type(image) is Distribution:
                raise HandError(
                    _(
                        "The function gives a distribution. For a second stage, use then in place of map."
                    )
                )
            try:
                counts[image] = counts.get(image, 0) + count
            except TypeError:
                raise _cannot_be_an_outcome(image) from None
        if len(counts) == 1 and next(iter(counts)) is False:
            user_functions.warn_that_none_passed(function, self._counts)
        return Distribution(sorted_by_outcome(counts))

    def then(self, function: Callable[[T], Any]) -> "Distribution[Any]":
        """A second stage: `function(outcome)` gives its distribution, or a plain outcome.

        >>> Distribution([1, 2]).then(lambda n: Distribution(range(n)))[0]
        Fraction(3, 4)
        """
        stages = list(map(as_distribution, self._answers(function)))
        scale, counts = lcm(*{stage._total for stage in stages}), dict[Any, int]()
        for stage, count in zip(stages, self._counts.values(), strict=True):
            weight = count * (scale // stage._total)
            for outcome, ways in stage._counts.items():
                counts[outcome] = counts.get(outcome, 0) + weight * ways
        return Distribution(sorted_by_outcome(counts))

    def repeat(self, n: int, ordered: bool = False) -> "Distribution[tuple[T, ...]]":
        """`n` independent outcomes, as a tuple that is sorted unless `ordered`."""
        n, ordered = whole_number("n", n, 0, MAX_COPIES), true_or_false("ordered", ordered)
        piles = list(sorted_by_outcome(self._counts).items())
        advice = _("For their sum use sum_of, and for a number of successes use binomial.")
        check_listing(multisets.count_hands(piles, n, ordered=ordered, replace=True), n, advice)
        kind = Dealt if ordered else SortedDraw
        listed = multisets.hands(piles, n, ordered=ordered, replace=True)
        return Distribution({kind(hand): ways for hand, ways in listed})

    def sum_of(self, n: int) -> "Distribution[Any]":
        """The sum of `n` independent outcomes."""
        return Distribution(sum_of_copies(self._counts, whole_number("n", n, 0, MAX_COPIES)))

    def _share(self, compare: Callable[[Any, Any], bool], bound: object) -> Fraction:
        bound = intended_fraction(bound) if isinstance(bound, float) else bound
        return Fraction(
            sum(ways for end, _end, ways in self._in_order(bound) if compare(end, bound)),
            self._total,
        )

    def _in_order(self, *bounds: Any) -> list[tuple[Any, T, int]]:
        """Each outcome as it is compared, as it is, and its ways."""
        rows: list[tuple[Any, T, int]] = [
            (intended_fraction(end) if isinstance(end, float) else end, end, n)
            for end, n in self._counts.items()
        ]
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
        return self._share(ge, x)

    def at_most(self, x: Any) -> Fraction:
        return self._share(le, x)

    def quantile(self, q: float | Fraction) -> T:
        """The least outcome with `at_most(outcome) >= q`."""
        rows = self._in_order()
        so_far = list(accumulate(ways for _value, _outcome, ways in rows))
        return rows[bisect_left(so_far, read_chance("q", q) * self._total)][1]

    def median(self) -> T:
        return self.quantile(Fraction(1, 2))

    def modes(self) -> tuple[T, ...]:
        """The likeliest outcomes, rising."""
        most = max(self._counts.values())
        return tuple(
            sorted_by_outcome({end: ways for end, ways in self._counts.items() if ways == most})
        )

    def _average(self, values: Iterable[Any]) -> Fraction:
        pairs = zip(values, self._counts.values(), strict=True)
        return Fraction(sum(value * ways for value, ways in pairs), self._total)

    def _covariance(self, xs: list[Any], ys: list[Any]) -> Fraction:
        products = (x * y for x, y in zip(xs, ys, strict=True))
        return self._average(products) - self._average(xs) * self._average(ys)

    def mean(self) -> Fraction:
        """The long-run average of numerical outcomes."""
        return self._average(_numbers(self))

    def variance(self) -> Fraction:
        """The average squared distance from the mean."""
        return self._covariance(values := _numbers(self), values)

    def sd(self) -> float:
        """The standard deviation."""
        return sqrt(self.variance())

    def covariance(self, f: Callable[[T], Any], g: Callable[[T], Any]) -> Fraction:
        """Of two numbers that are functions of the outcome."""
        return self._covariance(_numbers(self._answers(f)), _numbers(self._answers(g)))

    def correlation(self, f: Callable[[T], Any], g: Callable[[T], Any]) -> float:
        xs, ys = _numbers(self._answers(f)), _numbers(self._answers(g))
        if not (spreads := self._covariance(xs, xs) * self._covariance(ys, ys)):
            raise HandError(_("One of the two numbers never varies, so they have no correlation."))
        together = self._covariance(xs, ys)
        return sqrt(together**2 / spreads) * (-1 if together < 0 else 1)

    @cached_property
    def _ladder(self) -> tuple[list[T], list[int]]:
        return list(self._counts), list(accumulate(self._counts.values()))

    def sample(self, n: int, seed: int | random.Random | None = None) -> list[T]:
        """`n` independent outcomes. A seed gives the same ones on every machine."""
        draws: Iterable[int] = range(n := whole_number("n", n, 0, 100_000_000))
        if n > user_functions.LONG_WORK:
            draws = with_progress(draws, n, _("Dealing"))
        source = generator(seed)
        outcomes, rungs = self._ladder
        return [outcomes[bisect_right(rungs, below(self._total, source))] for _draw in draws]

    def plot(self, **options: Any) -> Any:
        """`plots.distribution` of it, with the same options."""
        return import_module("handlab.plots").distribution(self, **options)

    def to_frame(self) -> "pd.DataFrame":
        """A pandas table with the columns outcome, count and probability."""
        import pandas as pd

        rows = [(outcome, count, count / self._total) for outcome, count in self._counts.items()]
        return pd.DataFrame(rows, columns=["outcome", "count", "probability"])

    def to_dict(self) -> dict[T, Fraction]:
        return dict(self)

    def __str__(self) -> str:
        return tables.table_of(self._counts, self._total).text()

    def __repr__(self) -> str:
        first: dict[T, Any] = dict(islice(self._counts.items(), tables.ROWS_SHOWN))
        if self._total >= _COUNTS_WRITTEN_BELOW:
            first = {outcome: ways / self._total for outcome, ways in first.items()}
        return f"Distribution({first if len(self) == len(first) else repr(first)[:-1] + ', ...}'})"

    def _repr_html_(self) -> str:
        return tables.table_of(self._counts, self._total).html()


def _numbers(values: Iterable[Any]) -> list[Any]:
    return [value if type(value) is int else intended_fraction(value) for value in values]


def as_distribution(result: Any) -> Distribution[Any]:
    """What a second stage gave, as a distribution. A plain outcome is certain."""
    if isinstance(result, Mapping):
        return result if isinstance(result, Distribution) else Distribution(result)
    if not isinstance(result, Hashable):
        raise _cannot_be_an_outcome(result)
    return Distribution({result: 1})
