"""Exact probability distributions."""

import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, ItemsView, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice
from math import lcm
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar

from handlab.core.categories import Combination
from handlab.core.limits import whole_number
from handlab.core.seeds import below, generator
from handlab.errors import HandError, quote
from handlab.text import markup
from handlab.text.labels import label, one_in
from handlab.text.language import _, number, percent
from handlab.text.progress_bars import with_progress

if TYPE_CHECKING:
    import pandas as pd

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

_ROWS_SHOWN = 30
_LONG_WORK = 200_000
_COUNTS_SHOWN_BELOW = 10**13


class Distribution(Mapping[T, Fraction]):
    """A read-only mapping from each outcome to its exact probability.

    Build it from weights, or from outcomes that are equally likely.

    >>> die = Distribution(range(1, 7))
    >>> die.given(lambda face: face > 2).probability(lambda face: face % 2 == 0)
    Fraction(1, 2)
    >>> Distribution({"win": 1, "lose": 3})["win"], die[7], 7 in die
    (Fraction(1, 4), Fraction(0, 1), False)
    """

    def __init__(self, weights: Mapping[T, int | float | Fraction] | Iterable[T]) -> None:
        if not isinstance(weights, Iterable):
            raise HandError(
                _("{value} holds no outcomes. Give a list, or a dict of weights.").format(
                    value=quote(weights)
                )
            )
        self._counts = _whole_weights(weights if isinstance(weights, Mapping) else Counter(weights))
        self._total = sum(self._counts.values())
        if not self._total:
            raise HandError(_("Nothing is possible here. Give some outcome a weight above zero."))

    @property
    def counts(self) -> Mapping[T, int]:
        """The number of ways to get each outcome."""
        return MappingProxyType(self._counts)

    @property
    def total(self) -> int:
        """The number of ways in all."""
        return self._total

    def __getitem__(self, outcome: T) -> Fraction:
        if isinstance(outcome, str) and outcome not in self._counts:
            _refuse_name(outcome, next(iter(self)))
        return Fraction(self._counts.get(outcome, 0), self._total)

    def get(self, outcome: T, default: Any = None) -> Any:
        return self[outcome] if outcome in self._counts else default

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._counts

    def __iter__(self) -> Iterator[T]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def _weighted(self, function: object) -> Iterable[tuple[T, int]]:
        if not callable(function):
            raise HandError(
                _(
                    "{value} is not a function. Give one such as lambda x: x > 3, "
                    "or read one outcome's chance with square brackets."
                ).format(value=quote(function))
            )
        items: ItemsView[T, int] = self._counts.items()
        return with_progress(items, len(self), _("Counting")) if len(self) > _LONG_WORK else items

    def probability(self, test: Callable[[T], object]) -> Fraction:
        """The chance of an outcome that passes the test."""
        ways = sum(count for outcome, count in self._weighted(test) if test(outcome))
        return Fraction(ways, self._total)

    def given(self, test: Callable[[T], object]) -> "Distribution[T]":
        """The distribution once the outcome is known to pass the test."""
        kept = {outcome: count for outcome, count in self._weighted(test) if test(outcome)}
        if not kept:
            raise HandError(
                _("No outcome passes this test, so it cannot be given. Use a possible condition.")
            )
        return Distribution(kept)

    def map(self, function: Callable[[T], U]) -> "Distribution[U]":
        """The distribution of `function(outcome)`, in rising order where results have one."""
        counts: dict[Any, int] = {}
        for outcome, count in self._weighted(function):
            image = function(outcome)
            try:
                counts[image] = counts.get(image, 0) + count
            except TypeError:
                raise HandError(
                    _("{value} can change, so it cannot be an outcome. Return a tuple.").format(
                        value=quote(image)
                    )
                ) from None
        with suppress(TypeError):
            counts = {image: counts[image] for image in sorted(counts)}
        return Distribution(counts)

    def mean(self) -> Fraction:
        """The long-run average of numerical outcomes."""
        return self._average_power(1)

    def variance(self) -> Fraction:
        """The average squared distance from the mean."""
        return self._average_power(2) - self.mean() ** 2

    def _average_power(self, power: int) -> Fraction:
        terms = (exact(outcome) ** power * count for outcome, count in self._counts.items())
        return sum(terms, Fraction(0)) / self._total

    @cached_property
    def _ladder(self) -> tuple[list[T], list[int]]:
        return list(self._counts), list(accumulate(self._counts.values()))

    def sample(self, n: int, seed: int | random.Random | None = None) -> list[T]:
        """`n` independent outcomes. A seed gives the same ones on every machine."""
        draws: Iterable[int] = range(n := whole_number("n", n, 0, 100_000_000))
        if n > _LONG_WORK:
            draws = with_progress(draws, n, _("Dealing"))
        source = generator(seed)
        outcomes, rungs = self._ladder
        return [outcomes[bisect_right(rungs, below(self._total, source))] for _draw in draws]

    def to_frame(self) -> "pd.DataFrame":
        """A pandas table with the columns outcome, count and probability."""
        import pandas as pd

        rows = [(outcome, count, count / self._total) for outcome, count in self._counts.items()]
        return pd.DataFrame(rows, columns=["outcome", "count", "probability"])

    def to_dict(self) -> dict[T, Fraction]:
        return dict(self)

    def _table(self) -> tuple[list[str], list[list[str]], str]:
        header = [_("outcome"), _("count"), _("chance"), _("about")]
        rows = [
            [label(outcome), number(count), percent(self[outcome], 2), one_in(self[outcome])]
            for outcome, count in islice(self._counts.items(), _ROWS_SHOWN)
        ]
        footer = _("Counts are out of {total}.").format(total=number(self._total))
        if self._total >= _COUNTS_SHOWN_BELOW:
            header, *rows = ([name, *chances] for name, _count, *chances in (header, *rows))
            footer = _("The chances are exact; their counts are too long to show.")
        if len(self) > _ROWS_SHOWN:
            footer += " " + _("The first {shown} of {all} outcomes are shown.").format(
                shown=_ROWS_SHOWN, all=number(len(self))
            )
        return header, rows, footer

    def __str__(self) -> str:
        header, rows, footer = self._table()
        return f"{markup.text_table(header, rows)}\n{footer}"

    def __repr__(self) -> str:
        shown = repr(dict(islice(self._counts.items(), _ROWS_SHOWN)))
        return f"Distribution({shown if len(self) <= _ROWS_SHOWN else shown[:-1] + ', ...}'})"

    def _repr_html_(self) -> str:
        header, rows, footer = self._table()
        counts = list(islice(self._counts.values(), _ROWS_SHOWN))
        bars = [markup.bar(count / max(counts)) for count in counts]
        body = [[*row, bar] for row, bar in zip(rows, bars, strict=True)]
        return str(markup.join(markup.table([*header, ""], body), markup.paragraph(footer)))


def _refuse_name(name: str, example: object) -> None:
    """A table prints a category in words, and a silent zero for those words would mislead."""
    for category in type(example) if isinstance(example, Combination) else ():
        if name.lower() in (category.key, str(category)):
            raise HandError(
                _("{name} is text, and the outcomes here are not. Ask for {category}.").format(
                    name=quote(name), category=repr(category)
                )
            )


def exact(value: Any) -> Fraction:
    """A number as a fraction. A float is read as the decimal that Python prints for it."""
    if isinstance(value, int | Fraction):
        return Fraction(value)
    if hasattr(value, "__float__"):
        with suppress(ValueError):
            return Fraction(str(value))
    raise HandError(
        _("{value} is not a finite number. Give numbers, or use map to make them.").format(
            value=quote(value)
        )
    )


def _whole_weights(weights: Mapping[T, Any]) -> dict[T, int]:
    if not all(type(weight) is int for weight in weights.values()):
        fractions = {outcome: exact(weight) for outcome, weight in weights.items()}
        scale = lcm(*(weight.denominator for weight in fractions.values()))
        weights = {outcome: int(weight * scale) for outcome, weight in fractions.items()}
    if min(weights.values(), default=0) < 0:
        raise HandError(
            _("The weight of {outcome} is negative. Weights must be zero or more.").format(
                outcome=quote(min(weights, key=weights.__getitem__))
            )
        )
    return {outcome: weight for outcome, weight in weights.items() if weight}
