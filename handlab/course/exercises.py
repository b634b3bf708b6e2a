"""What every kind of exercise has, and the two kinds that need no arithmetic."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from inspect import cleandoc
from typing import Any

from handlab.core.limits import whole_number
from handlab.course import record
from handlab.course.answers import plain
from handlab.course.containment import contained
from handlab.course.feedback import Feedback, Help
from handlab.errors import HandError, quote
from handlab.text.language import _


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that learners really give, and the words for it."""

    answer: Any
    message: str


@dataclass(kw_only=True, eq=False, repr=False)
class Exercise:
    """An exercise. Its texts are English marked with `N_`, and are translated when shown."""

    name: str
    hints: tuple[str, str]
    reasoning: str
    code: str
    """The solution: shown on request, written into the solutions notebook, and tested."""
    starter: str = "answer = ..."
    variable: str = "answer"
    mistakes: tuple[Mistake, ...] = ()
    core: bool = True
    """Whether it lies within the lesson's 25-minute core."""

    def __post_init__(self) -> None:
        self.code, self.starter = cleandoc(self.code), cleandoc(self.starter)
        self._hints_given = 0

    def judge(self, answer: Any) -> Feedback:
        raise NotImplementedError

    def check(self, answer: Any = ...) -> Feedback:
        """Say whether the answer is right and, if it is not, why."""
        feedback = not_attempted() if answer is ... or answer is None else self.judge(answer)
        if feedback.attempted:
            try:
                record.save(self.name, passed=feedback.passed)
            except OSError as error:
                unsaved = _("This result could not be added to your progress: {cause}.")
                note = unsaved.format(cause=error.strerror or error)
                feedback = replace(feedback, message=f"{feedback.message}\n⚠ {note}")
        return replace(feedback, exercise=self.name, hints=tuple(map(_, self.hints)))

    def hint(self, number: int | None = None) -> Help:
        """Hint 1 or 2. With no number: the first, then the second."""
        if number is None:
            number = self._hints_given = min(self._hints_given + 1, len(self.hints))
        whole_number("number", number, 1, len(self.hints))
        return Help(_("Hint {number}").format(number=number), _(self.hints[number - 1]))

    def solution(self) -> Help:
        """The worked solution, with its reasoning."""
        return Help(_("The worked solution"), _(self.reasoning), self.code)

    def __repr__(self) -> str:
        return _("Exercise {name}. Use .check(answer), .hint() or .solution().").format(
            name=self.name
        )


def not_attempted(message: str = "") -> Feedback:
    usual = _("Put your answer in place of the three dots, then run the cell again.")
    return Feedback(False, message or usual, attempted=False)


@dataclass(kw_only=True, eq=False, repr=False)
class Choice(Exercise):
    """One letter out of several. Every wrong letter is a `Mistake` with its own words."""

    correct: str

    def judge(self, answer: Any) -> Feedback:
        letter = answer.strip().strip(" ().").lower() if isinstance(answer, str) else None
        if letter == self.correct:
            return Feedback(True, _(self.reasoning))
        for mistake in self.mistakes:
            if letter == mistake.answer:
                return Feedback(False, _(mistake.message))
        letters = sorted([self.correct, *(mistake.answer for mistake in self.mistakes)])
        message = _("{answer} is not one of the choices. Give one letter, in quotes: {letters}.")
        return Feedback(
            False,
            message.format(answer=quote(answer), letters=", ".join(f'`"{x}"`' for x in letters)),
        )


@dataclass(kw_only=True, eq=False, repr=False)
class Example(Exercise):
    """An example or counterexample to find. Any answer that does the job passes."""

    test: Callable[[Any], Feedback]
    """Judges an answer. It raises `HandError` for one of the wrong form."""

    def judge(self, answer: Any) -> Feedback:
        try:
            with contained():
                return self.test(plain(answer))
        except HandError as error:
            return Feedback(False, str(error))
