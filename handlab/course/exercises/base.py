"""What every kind of exercise has: a name, hints, known mistakes and a worked solution."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from handlab.answers.judge import is_blank, judge
from handlab.answers.rubrics import Rubric
from handlab.arguments import whole_number
from handlab.course.exercises.solution_code import outline, single_expression, unindented
from handlab.course.feedback import Feedback, Help, not_attempted
from handlab.course.locations import Location, where_written
from handlab.errors import HandError, quote
from handlab.storage import progress
from handlab.text.language import _, get_language


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that learners really give, and the words for it.

    Parameters
    ----------
    answer : the wrong answer. In a `Problem` it may be a function of the problem's numbers, and
        in a `Function` exercise it is a function that makes the mistake.
    message : what to tell a learner who gives it.

    Examples
    --------
    >>> Mistake(3, "1 then 6 is not the same roll as 6 then 1.").answer
    3
    """

    answer: Any
    message: str
    place: Location = field(default_factory=where_written, init=False, repr=False, compare=False)


def computed(value: Any) -> Any:
    """A value, or what a function of no argument gives. A slow one can so wait until it is needed."""
    return value() if callable(value) else value


def check_name(name: object) -> None:
    if not (isinstance(name, str) and re.fullmatch(r"[\w-]+", name)):
        message = _('{name} cannot be a name. Use letters, digits and hyphens, as in "two-sixes".')
        raise HandError(message.format(name=quote(name)))


@dataclass(kw_only=True, eq=False, repr=False)
class Exercise:
    """What every kind of exercise has. Its texts are plain strings, translated when shown."""

    name: str
    code: str = ""
    """The solution: shown on request, written into the solutions notebook, and tried."""
    hints: Sequence[str] = ()
    reasoning: str = ""
    mistakes: Sequence[Mistake] = ()
    starter: str = ""
    """What the learner's cell holds at first. By default, the solution's outline."""
    variable: str = ""
    """The name that is checked. By default `answer`, or else the solution's last function."""
    typed: str = ""
    """The solution as it is typed in an answer cell. By default it is made from `code`."""
    twin_of: str = ""
    """An exercise that asks for code, for which this one may be done instead."""
    place: Location = field(default_factory=where_written, init=False)

    def __post_init__(self) -> None:
        check_name(self.name)
        self.hints = (self.hints,) if isinstance(self.hints, str) else tuple(self.hints)
        self.mistakes = (self.mistakes,) if isinstance(self.mistakes, Mistake) else self.mistakes
        if not all(isinstance(mistake, Mistake) for mistake in self.mistakes):
            raise HandError(_('Write each mistake as Mistake(answer, "what to say").'))
        self._asks_for_code = bool(self.starter or self.variable)
        self.code = unindented(self.code or self._plain_solution())
        self.variable, starter = outline(self.code, self.variable)
        self.starter = unindented(self.starter) or starter
        self._hints_given = 0
        self._last_verdict: Feedback | None = None
        if not re.search(rf"\b{self.variable}\b", self.starter):
            raise HandError(
                _("The starter must set {name}, as the solution does.").format(name=self.variable)
            )
        if self.starter == self.code:
            raise HandError(_("The starter is the same as the solution."))

    def _plain_solution(self) -> str:
        raise HandError(_("This kind of exercise needs its solution, as code=."))

    def typed_solution(self) -> str:
        """The solution for an answer cell, in the current language. Empty if it needs Python."""
        return "" if self._asks_for_code else self._as_typed()

    def _as_typed(self) -> str:
        return ""

    def introduction(self) -> list[str]:
        """Any lines that the notebook lists above the answer."""
        return []

    def check_sound(self) -> None:
        """Raise if the exercise is written wrongly. The build calls this."""

    def answer_of(self, mistake: Mistake) -> Any:
        return mistake.answer

    def texts(self) -> list[str]:
        return [*self.hints, self.reasoning, *(mistake.message for mistake in self.mistakes)]

    def judge(self, answer: Any) -> Feedback:
        raise NotImplementedError

    def check(self, answer: Any = ...) -> Feedback:
        """Say whether the answer is right and, if it is not, why."""
        feedback = not_attempted() if is_blank(answer) else self.judge(answer)
        if feedback.attempted:
            try:
                progress.save(self.name, passed=feedback.passed)
            except OSError as error:
                unsaved = _("This result could not be added to your progress: {cause}.")
                note = unsaved.format(cause=error.strerror or error)
                feedback = replace(feedback, message=f"{feedback.message}\n⚠ {note}")
        how = _("Run `{call}` in a new cell.").format(call=f'exercise("{self.name}").solution()')
        hints = tuple(map(_, self.hints))
        feedback = replace(feedback, exercise=self.name, hints=hints, way_to_solution=how)
        self._last_verdict = feedback if feedback.attempted else self._last_verdict
        return feedback

    def hint(self, number: int | None = None) -> Help:
        """A hint, from 1. With no number: the first, then each of the others in turn."""
        if not self.hints:
            return Help(_("This exercise has no hint."), "")
        if number is None:
            number = self._hints_given = min(self._hints_given + 1, len(self.hints))
        whole_number("number", number, 1, len(self.hints))
        return Help(
            _("Hint {number}").format(number=number),
            _(self.hints[number - 1]),
            after=self._last_verdict,
        )

    def solution(self) -> Help:
        """The worked solution, with its reasoning."""
        shown = self.typed_solution() or self.code
        if shown != self.code and not single_expression(self.code):
            shown += f"\n\n# {_('In Python:')}\n{self.code}"
        return Help(
            _("The worked solution"), _(self.reasoning), self.code, shown, self._last_verdict
        )

    def __repr__(self) -> str:
        return _("Exercise {name}. Use .check(answer), .hint() or .solution().").format(
            name=self.name
        )


@dataclass(kw_only=True, eq=False, repr=False)
class RubricExercise(Exercise):
    """An exercise that the judge can mark from plain data, here or on a web page."""

    def __post_init__(self) -> None:
        self._rubrics: dict[str, Rubric] = {}
        super().__post_init__()

    def _make_rubric(self) -> Rubric:
        raise NotImplementedError

    def _known_mistakes(self) -> list[tuple[Any, str]]:
        return [(self.answer_of(mistake), _(mistake.message)) for mistake in self.mistakes]

    def rubric(self) -> Rubric:
        """Its messages are in the current language."""
        if get_language() not in self._rubrics:
            self._rubrics[get_language()] = self._make_rubric()
        return self._rubrics[get_language()]

    def judge(self, answer: Any) -> Feedback:
        return Feedback.of(judge(self.rubric(), answer), _(self.reasoning))
