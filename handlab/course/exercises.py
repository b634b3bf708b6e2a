"""What every kind of exercise has, and the two kinds that need no arithmetic."""

import ast
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from textwrap import dedent
from typing import Any

from handlab.core.limits import whole_number
from handlab.course import record
from handlab.course.answers import plain
from handlab.course.containment import ANY_STOP, contained
from handlab.course.feedback import Feedback, Help
from handlab.course.sources import Place, where_written
from handlab.errors import HandError, quote
from handlab.text.language import _


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that learners really give, and the words for it."""

    answer: Any
    message: str
    place: Place = field(default_factory=where_written, init=False, repr=False, compare=False)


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
    place: Place = field(default_factory=where_written, init=False)

    def __post_init__(self) -> None:
        check_name(self.name)
        self.hints = (self.hints,) if isinstance(self.hints, str) else tuple(self.hints)
        self.mistakes = (self.mistakes,) if isinstance(self.mistakes, Mistake) else self.mistakes
        if not all(isinstance(mistake, Mistake) for mistake in self.mistakes):
            raise HandError(_('Write each mistake as Mistake(answer, "what to say").'))
        self.code = _unindented(self.code or self._plain_solution())
        variable, outline = _outline(self.code, self.variable)
        self.variable, self.starter = variable, _unindented(self.starter) or outline
        self._hints_given = 0
        if not re.search(rf"\b{self.variable}\b", self.starter):
            raise HandError(
                _("The starter must set {name}, as the solution does.").format(name=self.variable)
            )
        if self.starter == self.code:
            raise HandError(_("The starter is the same as the solution."))

    def _plain_solution(self) -> str:
        raise HandError(_("This kind of exercise needs its solution, as code=."))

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
        """A hint, from 1. With no number: the first, then each of the others in turn."""
        if not self.hints:
            return Help(_("This exercise has no hint."), "")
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


def _unindented(code: str) -> str:
    return dedent(code).strip()


def _outline(code: str, variable: str) -> tuple[str, str]:
    """The name that a solution sets, and the solution with three dots in place of its work."""
    try:
        statements = ast.parse(code).body
    except SyntaxError as error:
        message = _("This exercise's code is not valid Python ({cause}): {line}")
        raise HandError(message.format(cause=error.msg, line=(error.text or "").strip())) from None
    functions = {each.name: each for each in statements if isinstance(each, ast.FunctionDef)}
    if not variable:
        sets_answer = re.search(r"(?m)^answer\b", code)
        variable = "answer" if sets_answer else next(reversed(functions), "")
    if not variable:
        raise HandError(_("The solution must set `answer`, or define a function."))
    if function := functions.get(variable):
        function.body = [ast.Return(ast.Constant(...))]
    return variable, ast.unparse(function) if function else f"{variable} = ..."


def not_it(answer: object) -> Feedback:
    shown = f"{answer:.10g}" if isinstance(answer, float) else quote(answer)
    return Feedback(False, _("{answer} is not it. Check your steps.").format(answer=shown))


def not_attempted(message: str = "") -> Feedback:
    usual = _("Put your answer in place of the three dots, then run the cell again.")
    return Feedback(False, message or usual, attempted=False)


@dataclass(kw_only=True, eq=False, repr=False)
class Choice(Exercise):
    """One letter out of several. A wrong letter may be a `Mistake` with its own words."""

    correct: str

    def check_sound(self) -> None:
        for letter in (self.correct, *(mistake.answer for mistake in self.mistakes)):
            if not (isinstance(letter, str) and len(letter) == 1 and letter.isalpha()):
                raise HandError(
                    _('A choice is one letter in quotes, such as "b", not {value}.').format(
                        value=quote(letter)
                    )
                )

    def _plain_solution(self) -> str:
        return f'answer = "{self.correct}"'

    def judge(self, answer: Any) -> Feedback:
        letter = answer.strip().strip(" ().").lower() if isinstance(answer, str) else ""
        if letter == self.correct.lower():
            return Feedback(True, _(self.reasoning))
        for mistake in self.mistakes:
            if letter == mistake.answer.lower():
                return Feedback(False, _(mistake.message))
        if len(letter) == 1 and letter.isalpha():
            return not_it(answer)
        message = _(
            '{answer} is not one of the choices. Give one letter, in quotes, such as `"a"`.'
        )
        return Feedback(False, message.format(answer=quote(answer)))


@dataclass(kw_only=True, eq=False, repr=False)
class Example(Exercise):
    """An example or counterexample to find. Any answer that does the job passes."""

    test: Callable[[Any], Feedback | bool]
    """Judges an answer. It may raise `HandError` to say that one has the wrong form."""

    def texts(self) -> list[str]:
        """A test that gives a `Feedback` has its own words, and a mistake only quotes a part."""
        quoting = [
            m.message for m in self.mistakes if not isinstance(self._verdict(m.answer), bool)
        ]
        return [text for text in super().texts() if text not in quoting]

    def _verdict(self, answer: Any) -> Feedback | bool:
        try:
            with contained():
                verdict = self.test(plain(answer))
            return verdict if isinstance(verdict, Feedback) else bool(verdict)
        except HandError as error:
            return Feedback(False, str(error))
        except ANY_STOP as error:
            message = _("{answer} does not have the form that the task asks for: `{error}`.")
            cause = f"{type(error).__name__}: {error}"[:200]
            return Feedback(False, message.format(answer=quote(answer), error=cause))

    def judge(self, answer: Any) -> Feedback:
        if isinstance(verdict := self._verdict(answer), Feedback):
            return verdict
        if verdict:
            return Feedback(True, _(self.reasoning))
        known = [mistake for mistake in self.mistakes if mistake.answer == plain(answer)]
        return Feedback(False, _(known[0].message)) if known else not_it(answer)
