"""Exercises whose answer is a number. Its value alone decides, never its form."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from handlab.core.numbers import exact
from handlab.course.answers import plain, read_answer
from handlab.course.exercises import Exercise, Mistake, computed, not_it
from handlab.course.feedback import Feedback
from handlab.errors import HandError
from handlab.text.language import _

_UNITS = [Fraction(10) ** power for power in range(-12, 12)]


@lru_cache
def _float_noise(value: Fraction) -> Fraction:
    return min(max(abs(value), Fraction(1, 1000)) / 10**9, Fraction(1, 100))


def _is_rounded(full: Fraction, value: Fraction) -> bool:
    """Whether `value` is `full` with its last digits rounded off."""
    # A multiple of any coarser unit is a multiple of the finest that could do it.
    finest = 2 * abs(value - full)
    unit = next((unit for unit in _UNITS if unit >= finest), None)
    return unit is not None and abs(value - round(value / unit) * unit) <= _float_noise(value)


@lru_cache
def _two_digit_place(size: Fraction) -> Fraction:
    """The unit of the second significant digit, and never more than 1."""
    place = Fraction(1)
    while 0 < size < 10 * place:
        place /= 10
    return place * bool(size)


@dataclass(kw_only=True, eq=False, repr=False)
class Quantity(Exercise):
    """A number. It passes within half a unit of the truth's second significant digit.

    The truth and each mistake is a number, or a function of no argument that computes one.
    """

    truth: Fraction | float | Callable[[], Fraction | float]
    places: int | None = None
    """The decimals that the task asks for, if it asks."""

    def _plain_solution(self) -> str:
        simple = self._truth.limit_denominator(10**6)
        is_simple = abs(simple - self._truth) <= abs(simple) / 10**15
        return f"answer = {simple if is_simple else float(self._truth)}".replace("/", " / ")

    def check_sound(self) -> None:
        if fault := self._wrong_kind(self._truth):
            raise HandError(_("The truth itself is not of this kind. {fault}").format(fault=fault))

    def answer_of(self, mistake: Mistake) -> Any:
        return computed(mistake.answer)

    def _read(self, answer: Any) -> Fraction:
        return read_answer(answer)

    def _usual_place(self, value: Fraction) -> Fraction:
        return _two_digit_place(abs(value))

    def _wrong_kind(self, value: Fraction) -> str:
        return ""

    @cached_property
    def _truth(self) -> Fraction:
        truth = computed(self.truth)
        return read_answer(truth) if isinstance(truth, str) else exact(truth)

    @cached_property
    def _mistaken(self) -> list[tuple[Fraction, Mistake]]:
        return [(read_answer(self.answer_of(m)), m) for m in self.mistakes]

    def tolerance(self) -> Fraction:
        """How far off an answer may be. It stops halfway to a mistake that it would let in."""
        return self._tolerance

    @cached_property
    def _tolerance(self) -> Fraction:
        truth = self._truth
        place = self._usual_place(truth) if self.places is None else Fraction(1, 10**self.places)
        gaps = (abs(value - truth) for value, _mistake in self._mistaken)
        reach = min((gap for gap in gaps if gap <= place / 2 + _float_noise(truth)), default=place)
        return reach / 2 + _float_noise(truth)

    def bands(self) -> list[tuple[Fraction, Fraction]]:
        """The truth and then each mistake, with how near an answer must come to it."""
        wrong = [value for value, _mistake in self._mistaken]
        near = [(value, self._usual_place(value) / 2 + _float_noise(value)) for value in wrong]
        return [(self._truth, self.tolerance()), *near]

    def _is_roughly(self, value: Fraction, truth: Fraction) -> bool:
        """Whether the value is the truth with too few digits."""
        is_a_tie = abs(value - truth) == Fraction(
            1, 2
        )  # 3 for 3.5 is a wrong answer, not a rough one.
        return abs(value) > _float_noise(value) and not is_a_tie and _is_rounded(truth, value)

    def _named_mistake(self, value: Fraction) -> str:
        near = [
            (abs(value - wrong), mistake.message)
            for wrong, mistake in self._mistaken
            if abs(value - wrong) <= _float_noise(wrong)
            or (abs(value - wrong) <= self._usual_place(wrong) / 2 and _is_rounded(wrong, value))
        ]
        return _(min(near, key=lambda pair: pair[0])[1]) if near else ""

    def judge(self, answer: Any) -> Feedback:
        try:
            value = self._read(answer)
        except HandError as error:
            return Feedback(False, str(error))
        truth = self._truth
        if abs(value - truth) <= self.tolerance():
            return Feedback(True, _(self.reasoning))
        mistake = self._named_mistake(value)
        if self._is_roughly(value, truth):
            if mistake:
                more = _("Or did you only round too far? Then give more digits, or a fraction.")
                return Feedback(False, f"{mistake} {more}")
            return Feedback(
                False, _("That is rounded too far to tell. Give more digits, or a fraction.")
            )
        words = mistake or self._wrong_kind(value)
        return Feedback(False, words) if words else not_it(plain(answer))


@dataclass(kw_only=True, eq=False, repr=False)
class Probability(Quantity):
    """A chance. Near 1, the digits that count are those of its complement."""

    def _usual_place(self, value: Fraction) -> Fraction:
        return _two_digit_place(min(abs(value), abs(1 - value)))

    def _is_roughly(self, value: Fraction, truth: Fraction) -> bool:
        return abs(1 - value) > _float_noise(value) and super()._is_roughly(value, truth)

    def _wrong_kind(self, value: Fraction) -> str:
        if value < 0:
            return _("A probability is never negative: it lies between 0 and 1.")
        if value <= 1:
            return ""
        if value.denominator == 1:
            return _(
                "That looks like a count, and a probability lies between 0 and 1. Divide by the "
                'number of all the cases or, if you meant a percentage, write it like `"25%"`.'
            )
        return _(
            'A probability lies between 0 and 1. If you meant a percentage, write it like `"25%"`.'
        )


def read_whole(answer: object) -> Fraction:
    """A number, made whole if only a float's error kept it from being so."""
    value = read_answer(answer, whole=True)
    return Fraction(round(value)) if abs(value - round(value)) <= _float_noise(value) else value


@dataclass(kw_only=True, eq=False, repr=False)
class Count(Quantity):
    """A whole number, which must be exact."""

    def _read(self, answer: Any) -> Fraction:
        return read_whole(answer)

    def _usual_place(self, value: Fraction) -> Fraction:
        return Fraction(0)

    def _is_roughly(self, value: Fraction, truth: Fraction) -> bool:
        return False

    def _wrong_kind(self, value: Fraction) -> str:
        if 0 < value < 1:
            return _("That looks like a probability. The question asks for a whole number.")
        return "" if value.denominator == 1 else _("The question asks for a whole number.")
