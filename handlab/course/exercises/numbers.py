"""Exercises whose answer is a number."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from handlab.answers import rubrics
from handlab.answers.numbers import fault_of_kind
from handlab.answers.reader import is_readable, read_number
from handlab.course.exercises.base import Mistake, RubricExercise, computed
from handlab.course.exercises.solution_code import as_on_paper, single_expression, with_local_marks
from handlab.errors import HandError
from handlab.text.language import _, get_language, speaking


def authors_number(value: object) -> Fraction:
    """A number in a lesson's own files. Its value must not depend on the reader's language."""
    with speaking("en"):
        return read_number(value)


@dataclass(kw_only=True, eq=False, repr=False)
class Quantity(RubricExercise):
    """An exercise whose answer is any number. It passes within 0.5% of the truth.

    Parameters
    ----------
    name : a name of letters, digits and hyphens, used by no other exercise.
    truth : the number, or a function of no argument that computes it.
    places : the decimals that the task asks for. The margin is then half a unit of the last.
    margin : an absolute margin, in place of the usual one.
    hints, reasoning, mistakes, code, typed : as the authors' guide describes for every exercise.

    Examples
    --------
    >>> mean = Quantity(name="mean-of-a-die", truth=3.5)
    >>> mean.judge("21/6").passed, mean.judge("3.4").passed
    (True, False)
    """

    kind: ClassVar[str] = rubrics.QUANTITY

    truth: Fraction | float | Callable[[], Fraction | float]
    places: int | None = None
    margin: Fraction | float | None = None

    @cached_property
    def _truth(self) -> Fraction:
        return authors_number(computed(self.truth))

    def _plain_solution(self) -> str:
        if self.typed:
            return f"answer = {self.typed!r}".replace("'", '"')
        is_simple = self._truth.denominator < 10**6
        return f"answer = {self._truth if is_simple else float(self._truth)}".replace("/", " / ")

    def _as_typed(self) -> str:
        text = self.typed or as_on_paper(single_expression(self.code))
        return with_local_marks(text, get_language()) if self.typed or is_readable(text) else ""

    def check_sound(self) -> None:
        if fault := fault_of_kind(self.kind, self._truth):
            raise HandError(_("The truth itself is not of this kind. {fault}").format(fault=fault))

    def answer_of(self, mistake: Mistake) -> Any:
        return computed(mistake.answer)

    def _make_rubric(self) -> rubrics.Rubric:
        mistakes = [(authors_number(value), words) for value, words in self._known_mistakes()]
        margin = None if self.margin is None else abs(authors_number(self.margin))
        return rubrics.number_rubric(
            self.kind, self._truth, mistakes, places=self.places, margin=margin
        )


@dataclass(kw_only=True, eq=False, repr=False)
class Probability(Quantity):
    """An exercise whose answer is a chance. Above one half, the margin is 0.5% of its complement.

    Parameters
    ----------
    name, truth, places, margin : as for `Quantity`. The truth lies from 0 to 1.

    Examples
    --------
    >>> six = Probability(name="a-six-in-four", truth=1 - (5 / 6) ** 4)
    >>> six.judge("51.8%").passed, six.judge("0.51").is_close
    (True, True)
    """

    kind: ClassVar[str] = rubrics.PROBABILITY


@dataclass(kw_only=True, eq=False, repr=False)
class Count(Quantity):
    """An exercise whose answer is a whole number, which must be exact.

    Parameters
    ----------
    name, truth : as for `Quantity`.

    Examples
    --------
    >>> Count(name="two-cards", truth=1326).judge("C(52, 2)").passed
    True
    """

    kind: ClassVar[str] = rubrics.COUNT
