"""Judging a number. Its value alone decides, and never its form."""

from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from handlab.answers.numerals import rounded
from handlab.answers.rubrics import COUNT, PROBABILITY, Rubric, float_error
from handlab.answers.verdicts import Status, Verdict
from handlab.text.language import _


class Interval(NamedTuple):
    centre: Fraction
    low: Fraction
    high: Fraction

    def holds(self, value: Fraction) -> bool:
        if value in (0, 1):
            return abs(value - self.centre) <= (1e-15 if value else 0)
        return self.low <= value <= self.high


@lru_cache(maxsize=8192)
def interval(centre: str, margin: str) -> Interval:
    """The values within a margin of the centre. It holds 0 or 1 only if that is its centre."""
    middle = Fraction(centre)
    reach = Fraction(margin) + float_error(middle)
    return Interval(middle, middle - reach, middle + reach)


def passes(rubric: Rubric, value: Fraction) -> bool:
    is_impossible = rubric.kind == PROBABILITY and not -1e-12 <= value <= 1 + 1e-12
    return not is_impossible and interval(rubric.truth, rubric.margin).holds(value)


def judge_number(rubric: Rubric, value: Fraction) -> Verdict:
    if passes(rubric, value):
        return Verdict(Status.CORRECT)
    mistakes = [interval(each.answer, each.margin) for each in rubric.mistakes]
    made = [index for index, each in enumerate(mistakes) if each.holds(value)]
    if not made and rubric.kind != COUNT:
        if _is_two_digits_of(interval(rubric.truth, rubric.margin).centre, value):
            message = _("That has too few digits to tell. Give more, or type the calculation.")
            return Verdict(Status.CLOSE, message)
        made = [n for n, each in enumerate(mistakes) if _is_two_digits_of(each.centre, value)]
    if made:
        nearest = min(made, key=lambda index: abs(value - mistakes[index].centre))
        return Verdict(Status.WRONG, rubric.mistakes[nearest].message, mistake=nearest)
    message = fault_of_kind(rubric.kind, value) or _("That is not it. Check your steps.")
    return Verdict(Status.WRONG, message)


def _is_two_digits_of(full: Fraction, value: Fraction) -> bool:
    """Whether `value` is `full`, rounded or cut to two significant digits."""
    ways = (ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_DOWN)
    shortened = (Fraction(rounded(full, 2, way)) for way in ways)
    return any(abs(value - each) <= float_error(each) for each in shortened)


def fault_of_kind(kind: str, value: Fraction) -> str:
    """Why no question of this kind could have this answer. Empty if one could."""
    if kind == COUNT and abs(value - round(value)) > float_error(value):
        if 0 < value < 1:
            return _("That looks like a probability. The question asks for a whole number.")
        return _("The question asks for a whole number.")
    if kind != PROBABILITY or 0 <= value <= 1:
        return ""
    if value < 0:
        return _("A probability is never negative: it lies between 0 and 1.")
    if value.denominator == 1:
        return _(
            "That looks like a count, and a probability lies between 0 and 1. Divide by the "
            "number of all the cases or, if you meant a percentage, add the % sign."
        )
    return _("A probability lies between 0 and 1. If you meant a percentage, add the % sign.")
