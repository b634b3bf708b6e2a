"""Exercises that are answered with letters: one choice, or the steps of a proof in order."""

from collections.abc import Mapping
from dataclasses import dataclass

from handlab.answers.rubrics import Rubric, choice_rubric
from handlab.answers.steps import steps_rubric
from handlab.course.exercises.base import RubricExercise
from handlab.errors import HandError, quote
from handlab.text.language import _


@dataclass(kw_only=True, eq=False, repr=False)
class Choice(RubricExercise):
    """An exercise whose answer is one letter. The lesson's prose lists the options.

    Parameters
    ----------
    name : a name of letters, digits and hyphens, used by no other exercise.
    correct : the right letter.
    mistakes : a `Mistake` for each wrong letter that has words of its own.

    Examples
    --------
    >>> Choice(name="due-a-six", correct="b").judge("(b)").passed
    True
    """

    correct: str

    def check_sound(self) -> None:
        for letter in (self.correct, *(mistake.answer for mistake in self.mistakes)):
            if not (isinstance(letter, str) and len(letter) == 1 and letter.isalpha()):
                message = _('A choice is one letter in quotes, such as "b", not {value}.')
                raise HandError(message.format(value=quote(letter)))

    def _plain_solution(self) -> str:
        return f'answer = "{self.correct}"'

    def _as_typed(self) -> str:
        return self.correct

    def _make_rubric(self) -> Rubric:
        self.check_sound()
        return choice_rubric(self.correct, self._known_mistakes())


@dataclass(kw_only=True, eq=False, repr=False)
class Steps(RubricExercise):
    """A proof to put in order. Any order that respects `needs` passes.

    Parameters
    ----------
    name : a name of letters, digits and hyphens, used by no other exercise.
    lines : each line under its letter, already shuffled. The notebook lists them.
    needs : for each true line, the letters of the lines that must come before it. A line that
        is left out here is a false one.
    mistakes : a `Mistake` for a false line's letter says why the line is false.

    Examples
    --------
    >>> proof = Steps(
    ...     name="complement",
    ...     lines={"a": "So P(not A) = 1 − P(A).", "b": "P(A) + P(not A) = 1.", "c": "P(A) = 1/2."},
    ...     needs={"b": "", "a": "b"},
    ... )
    >>> proof.judge("b a").passed, proof.judge("c b a").message
    (True, 'Line c does not belong in the proof.')
    """

    lines: Mapping[str, str]
    needs: Mapping[str, str]

    def texts(self) -> list[str]:
        return [*self.lines.values(), *super().texts()]

    def introduction(self) -> list[str]:
        return [f"({letter}) {_(line)}" for letter, line in sorted(self.lines.items())]

    def _plain_solution(self) -> str:
        return f'answer = "{self._as_typed()}"'

    def _as_typed(self) -> str:
        return self.typed or steps_rubric(self.lines, self.needs).truth.replace(" ", ", ")

    def _make_rubric(self) -> Rubric:
        return steps_rubric(sorted(self.lines), self.needs, self._known_mistakes())
