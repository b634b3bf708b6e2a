"""Pearson's χ² test of observed counts against exact odds."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Any

from handlab.core.distribution import Distribution
from handlab.errors import HandError
from handlab.text import markup
from handlab.text.labels import label
from handlab.text.language import _, number, places_apart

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


def fit(observed: Mapping[Any, int], odds: Distribution[Any]) -> Fit:
    """Test the counts, with the rarest classes pooled until every class expects at least 5."""
    from scipy.stats import chi2

    hands = sum(observed.values())
    by_rarity = sorted(odds, key=odds.__getitem__)

    def rarest_class(pooled: int) -> Fraction:
        return min(
            sum(odds[end] for end in by_rarity[:pooled]) + Fraction(), odds[by_rarity[pooled]]
        )

    sizes = range(1, len(odds))
    if not sizes:
        raise HandError(_("Only one outcome is possible here, so there is nothing to test."))
    pooled = next((size for size in sizes if hands * rarest_class(size) >= LEAST_EXPECTED), 0)
    if not pooled:
        raise TooFewHands(hands, ceil(LEAST_EXPECTED / max(map(rarest_class, sizes))))
    pool = tuple(end for end in odds if end in by_rarity[:pooled])
    classes = [(end,) for end in odds if end not in pool] + [pool]
    seen = [sum(observed.get(end, 0) for end in group) for group in classes]
    due = [hands * sum(odds[end] for end in group) for group in classes]
    chi_square = float(sum((o - e) ** 2 / e for o, e in zip(seen, due, strict=True)))
    degrees = len(classes) - 1
    p_value = float(chi2.sf(chi_square, degrees))
    return Fit(tuple(classes), tuple(seen), tuple(map(float, due)), chi_square, degrees, p_value)
