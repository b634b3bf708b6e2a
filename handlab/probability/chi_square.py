"""Pearson's χ² test of observed counts against exact odds."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, islice
from math import ceil, erfc, exp, fsum, isclose, lgamma, log, sqrt
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.distribution import Distribution
from handlab.probability.exact_numbers import is_number
from handlab.probability.outcome_keys import as_stored
from handlab.probability.user_functions import example_of
from handlab.probability.weights import weights_in
from handlab.text import markup
from handlab.text.labels import label, names_of
from handlab.text.language import _
from handlab.text.numbers import number, places_apart

LEAST_EXPECTED = 5
_USUAL_LEVEL = 0.05


class TooFewHands(HandError):
    """Even two pooled classes cannot each expect five hands."""

    def __init__(self, hands: int, needed: int) -> None:
        super().__init__(hands, needed)
        self.hands, self.needed = hands, needed

    def __str__(self) -> str:
        return _(
            "Too few hands for a χ² test: {hands}. At least {needed} are needed, "
            "so that each class expects 5 or more."
        ).format(hands=number(self.hands), needed=number(self.needed))


@dataclass(frozen=True)
class Fit:
    """A χ² test. `classes` holds the outcomes that were pooled into each count."""

    classes: tuple[tuple[Hashable, ...], ...]
    observed: tuple[int, ...]
    expected: tuple[float, ...]
    chi_square: float
    degrees_of_freedom: int
    p_value: float

    @property
    def labels(self) -> list[str]:
        return [
            " + ".join(map(label, pool))
            if len(pool) <= 2
            else _("the {count} rarest together").format(count=len(pool))
            for pool in self.classes
        ]

    def summary(self) -> str:
        places = places_apart(self.p_value, _USUAL_LEVEL, 4)
        p = f"= {number(self.p_value, places)}" if self.p_value >= 1e-4 else f"< {number(1e-4, 4)}"
        return _("χ² = {chi_square}, degrees of freedom = {degrees}, p {p}").format(
            chi_square=number(self.chi_square, 3), degrees=self.degrees_of_freedom, p=p
        )

    def to_dict(self) -> dict[str, object]:
        return {
            "classes": [[getattr(end, "key", end) for end in pool] for pool in self.classes],
            "observed": list(self.observed),
            "expected": list(self.expected),
            "chi_square": self.chi_square,
            "degrees_of_freedom": self.degrees_of_freedom,
            "p_value": self.p_value,
        }

    def _table(self) -> tuple[list[str], list[list[str]]]:
        rows = zip(self.labels, self.observed, self.expected, strict=True)
        return (
            [_("class"), _("observed"), _("expected")],
            [[name, number(seen), number(due, 1)] for name, seen, due in rows],
        )

    def __str__(self) -> str:
        return f"{markup.text_table(*self._table())}\n{self.summary()}"

    def _repr_pretty_(self, printer: markup.Printer, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return str(markup.join(markup.table(*self._table()), markup.paragraph(self.summary())))


def upper_tail(chi_square: float, degrees: int) -> float:
    """The chance of a χ² at least this large. For whole degrees of freedom it is a finite sum."""
    if (half := chi_square / 2) <= 0:
        return 1.0
    powers = (degrees / 2 - step for step in range(1, degrees // 2 + 1))
    terms = (exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(fsum(terms) + degrees % 2 * erfc(sqrt(half)), 1.0)


def density(chi_square: float, degrees: int) -> float:
    half, shape = chi_square / 2, degrees / 2
    return exp((shape - 1) * log(half) - half - lgamma(shape)) / 2


def outcome_named(key: Any, odds: Distribution[Any]) -> Any:
    """The outcome that a key stands for: itself, or its name, as in a tally's counts."""
    if key in odds.counts or (key := as_stored(key, odds.counts, is_observed=True)) in odds.counts:
        return key
    named = (
        [end for end in islice(odds, 2000) if key.casefold() in names_of(end)]
        if isinstance(key, str)
        else []
    )
    return named[0] if len(named) == 1 else key


def read_counts(observed: Any, odds: Distribution[Any]) -> Counter[Any]:
    """How often each outcome was seen, from counts or from the outcomes themselves."""
    counts: Counter[Any] = Counter()
    given = observed.counts if isinstance(observed, Distribution) else weights_in(observed)
    for key, times in given.items():
        if not is_number(times) or not times >= 0 or times % 1:
            message = _(
                "The count of {outcome} must be a whole number, zero or more, not {value}. Give "
                "counts, not shares."
            )
            raise HandError(message.format(outcome=quote(key), value=quote(times)))
        counts[outcome_named(key, odds)] += int(times)
    return counts


def _is_product_of_margins(seen: Counter[Any], odds: Distribution[Any]) -> bool:
    if not (seen and all(isinstance(pair, tuple) and len(pair) == 2 for pair in odds)):
        return False
    rows, columns, total = Counter[Any](), Counter[Any](), seen.total()
    for (row, column), count in seen.items():
        rows[row] += count
        columns[column] += count
    # Two fair dice can give even margins by luck, and their odds were not fitted.
    is_even = len(set(odds.counts.values())) == 1 and odds.total != total**2
    return (
        min(len(rows), len(columns)) > 1
        and not is_even
        and all(
            isclose(ways / odds.total, rows[row] * columns[column] / total**2, rel_tol=1e-6)
            for (row, column), ways in odds.counts.items()
        )
    )


def fit(observed: Mapping[Any, int] | Iterable[Any], odds: Distribution[Any]) -> Fit:
    """Test whether observed counts fit exact odds, by Pearson's χ² test.

    The rarest outcomes are pooled until each class expects at least 5.

    Parameters
    ----------
    observed : a dict from each outcome to its count, or a list of the outcomes that were seen.
    odds : the distribution that they should follow. It must not be estimated from the counts.

    Examples
    --------
    >>> round(fit({"H": 60, "T": 40}, {"H": 1, "T": 1}).p_value, 4)
    0.0455
    """
    if not isinstance(odds, Distribution):
        odds = Distribution(odds)
    seen, ways = +read_counts(observed, odds), odds.counts
    for key in seen:
        if key not in ways:
            message = _(
                "{outcome} was observed, but these odds give it no chance at all, so they cannot be right "
                "for these counts. An outcome of theirs looks like {example}. To give counts, use a dict."
            )
            raise HandError(message.format(outcome=quote(key), example=example_of(odds)))
    if len(odds) == 1:
        raise HandError(_("Only one outcome is possible here, so there is nothing to test."))
    if _is_product_of_margins(seen, odds):
        raise HandError(
            _(
                "These odds are the product of the counts' own margins, so they were fitted to "
                "the counts, and this test would have too many degrees of freedom. To test "
                "whether rows and columns are independent, use independence_test(rows)."
            )
        )
    hands, by_rarity = seen.total(), sorted(ways, key=ways.__getitem__)
    rising = [ways[end] for end in by_rarity]
    rarest_class = list(map(min, accumulate(rising), rising[1:]))
    enough = (
        size
        for size, least in enumerate(rarest_class, 1)
        if hands * least >= LEAST_EXPECTED * odds.total
    )
    if not (pooled := set(by_rarity[: next(enough, 0)])):
        raise TooFewHands(hands, ceil(Fraction(LEAST_EXPECTED * odds.total, max(rarest_class))))
    classes = [(end,) for end in odds if end not in pooled] + [
        tuple(end for end in odds if end in pooled)
    ]
    counted = [sum(seen[end] for end in group) for group in classes]
    due = [Fraction(hands * sum(ways[end] for end in group), odds.total) for group in classes]
    chi_square = fsum((o - e) ** 2 / e for o, e in zip(counted, due, strict=True))
    degrees = len(classes) - 1
    return Fit(
        tuple(classes),
        tuple(counted),
        tuple(map(float, due)),
        chi_square,
        degrees,
        upper_tail(chi_square, degrees),
    )
