"""Exercises whose answer is a function. It is tried on every case, smallest first."""

import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import isclose
from numbers import Real
from types import CodeType
from typing import Any

from handlab.answers.reader import plain
from handlab.course.exercises import deadline
from handlab.course.exercises.base import Exercise, computed
from handlab.course.exercises.containment import ANY_STOP, Printed, borrowed_names, contained
from handlab.course.feedback import Feedback, not_attempted
from handlab.errors import HandError, quote
from handlab.text.language import N_, _
from handlab.text.markup import Tile
from handlab.text.numbers import number

_CASES_TO_NAME_A_MISTAKE = 1500
_LINES_SHOWN = 6


def agrees(given: Any, right: Any) -> bool:
    """Equality as a teacher sees it: floats may carry noise, and True is not the number 1."""
    if type(given) is type(right) and type(right) in (int, bool, str):
        return bool(given == right)
    # NumPy's short floats keep about seven digits.
    noise = 1e-6 if getattr(given, "dtype", None) == "float32" else 1e-9
    given = list(given) if noise > 1e-9 and given.shape else plain(given)
    if isinstance(right, bool):
        return isinstance(given, int) and given == right
    if isinstance(right, int | float | Fraction):
        if not isinstance(given, Real | Decimal) or isinstance(given, bool):
            return False
        if isinstance(given, int) and not isinstance(right, float):
            return given == right
        return isclose(given, right, rel_tol=noise, abs_tol=1e-12)
    if isinstance(right, Mapping):
        return isinstance(given, Mapping) and all(
            agrees(given.get(key, 0), right.get(key, 0)) for key in {*given, *right}
        )
    if isinstance(right, list | tuple):
        return (
            isinstance(given, list | tuple)
            and len(given) == len(right)
            and all(map(agrees, given, right))
        )
    return (given == right) is True


def _essence(code: CodeType) -> tuple[object, ...]:
    constants = tuple(_essence(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.co_code, constants, code.co_names


def _empty() -> None: ...


@dataclass(kw_only=True, eq=False, repr=False)
class Function(Exercise):
    r"""An exercise that asks the learner to write a function, or to mend one.

    Parameters
    ----------
    name : a name of letters, digits and hyphens, used by no other exercise.
    cases : the arguments to try, smallest first. A tuple is several arguments.
    truth : a function that gives the right result for each case.
    code : the solution, as Python source.
    mistakes : each is a `Mistake` whose answer is a function that makes it.
    working : a function of the arguments that says, in words, what the rule makes of them.

    Examples
    --------
    >>> double = Function(name="d", cases=range(9), truth=lambda n: 2 * n, code="def f(n):\n  return n + n")
    >>> double.judge(lambda n: n * n).counterexample
    1
    """

    cases: Iterable[Any] | Callable[[], Iterable[Any]]
    """The arguments, smallest first. A tuple is several arguments."""
    truth: Callable[..., Any]
    tried: str = N_("Right in all {count} cases tried.")
    """What a pass has shown, with a {count} of the cases."""
    tiles: Callable[..., Sequence[Tile]] | None = None
    """Draws the arguments as cards."""
    working: Callable[..., str] | None = None
    """Says what the rule makes of the arguments."""
    everyday: Callable[..., bool] | None = None
    """Whether the arguments are ordinary. If the smallest failure is not, one that is follows."""
    forbidden: tuple[str, ...] = ()
    """The library functions that the task rules out."""

    def check_sound(self) -> None:
        if not all(callable(mistake.answer) for mistake in self.mistakes):
            raise HandError(
                _(
                    'A function\'s mistake is a function too: Mistake(lambda n: n / 6, "what to say").'
                )
            )

    def texts(self) -> list[str]:
        return [self.tried, *super().texts()]

    @cached_property
    def _table(self) -> list[tuple[tuple[Any, ...], Any]]:
        calls = (case if type(case) is tuple else (case,) for case in computed(self.cases))
        return [(arguments, self.truth(*arguments)) for arguments in calls]

    def judge(self, answer: Any) -> Feedback:
        if not callable(answer):
            message = _(
                "{answer} is not a function. Give its name alone, with no brackets: `check({name})`."
            )
            return Feedback(False, message.format(answer=quote(answer), name=self.variable))
        if (untouched := self._untouched(answer)) is not None:
            return untouched
        table = self._table
        with contained() as printed:
            place, outcome = _first_failure(answer, table, printed)
            if place is None:
                if borrowed := self._borrowed(answer):
                    return Feedback(False, borrowed)
                return Feedback(True, _(self.tried).format(count=number(len(table))))
            if outcome is ... and place == 0:
                return not_attempted()
            said = "\n".join(printed.text.strip().splitlines()[:_LINES_SHOWN])
            arguments = tuple(map(copy, table[place][0]))
            lines = [
                self._what_happened(outcome, *table[place]),
                self._diagnose(answer, outcome, place),
                said
                and _("On this call it printed: {text}").format(
                    text=f"`{said.replace('`', chr(39))}`"
                ),
                self.working(*arguments) if self.working else "",
            ]
            if not isinstance(outcome, KeyboardInterrupt):
                lines.append(self._everyday_failure(answer, place))
        return Feedback(
            False,
            "\n".join(filter(None, lines)),
            counterexample=arguments[0] if len(arguments) == 1 else arguments,
            tiles=tuple(self.tiles(*arguments)) if self.tiles else (),
        )

    def _borrowed(self, answer: Any) -> str:
        used = borrowed_names(answer, *map(copy, self._table[-1][0])) if self.forbidden else set()
        message = _("The results are right, but the task asks you to do without `{name}`.")
        return next((message.format(name=name) for name in self.forbidden if name in used), "")

    def _everyday_failure(self, answer: Any, place: int) -> str:
        if not self.everyday or self.everyday(*self._table[place][0]):
            return ""
        ordinary = [case for case in self._table[place:] if self.everyday(*case[0])]
        found, outcome = _first_failure(answer, ordinary, Printed())
        if found is None:
            return ""
        arguments, right = ordinary[found]
        message = _("An everyday case fails too: `{call}` should be `{right}`, not `{given}`.")
        return message.format(
            call=self._call(arguments), right=_written(right), given=_written(outcome)
        ) + (f" {self.working(*arguments)}" if self.working else "")

    def _call(self, arguments: tuple[Any, ...]) -> str:
        return f"{self.variable}({', '.join(map(_written, arguments))})"

    def _untouched(self, answer: Any) -> Feedback | None:
        code = getattr(answer, "__code__", None)
        if code is None:
            return None
        if code.co_code == _empty.__code__.co_code and code.co_consts[-1:] == (None,):
            return not_attempted(_("The function is still empty. Have it `return` its result."))
        # Compiled and never run: a starter may use names that only the notebook has.
        starters = [
            c for c in compile(self.starter, "", "exec").co_consts if isinstance(c, CodeType)
        ]
        if "..." not in self.starter and any(
            (starter.co_name, _essence(starter)) == (code.co_name, _essence(code))
            for starter in starters
        ):
            return not_attempted(
                _("This is the code as it was given. Change it, then run the cell again.")
            )
        return None

    def _what_happened(self, outcome: object, arguments: tuple[Any, ...], right: object) -> str:
        call = self._call(arguments)
        if isinstance(outcome, KeyboardInterrupt):
            return _(
                "You interrupted the check during `{call}`. If it seemed stuck, look for a loop "
                "that never ends on this case."
            ).format(call=call)
        if isinstance(outcome, BaseException):
            frames = traceback.extract_tb(outcome.__traceback__)
            theirs = [frame for frame in frames[1:] if frame.filename == frames[1].filename]
            error = f"{type(outcome).__name__}: {str(outcome)[:200]}"
            message = _("`{call}` raised `{error}`.").format(call=call, error=error)
            if theirs and theirs[-1].line:
                message += "\n" + _("The line was: `{line}`").format(line=theirs[-1].line[:120])
            return message
        return _(
            "The smallest case that fails is `{call}`. You gave `{given}`; it should be `{right}`."
        ).format(call=call, given=_written(outcome), right=_written(right))

    def _diagnose(self, answer: Any, outcome: object, place: int) -> str:
        if isinstance(outcome, BaseException):
            return ""
        right = self._table[place][1]
        # A mistake is named only if the function behaves just like it, here and far beyond.
        stride = len(self._table) // _CASES_TO_NAME_A_MISTAKE + 1
        sample = self._table[place : place + 200] + self._table[::stride]
        for mistake in self.mistakes:
            mistaken = (
                (arguments, mistake.answer(*map(copy, arguments))) for arguments, _right in sample
            )
            stopped, how = _first_failure(answer, mistaken, Printed())
            if stopped is None:
                return _(mistake.message)
            if isinstance(how, KeyboardInterrupt):
                break
        if outcome is None:
            return _(
                "`None` means that no `return` was reached. Printing a result does not return it."
            )
        if isinstance(outcome, str) and not isinstance(right, str):
            return _("You returned text. The quotes around it show that.")
        if isinstance(right, str) and not isinstance(outcome, str):
            return _("The result should be text, as the quotes around it show.")
        return ""


def _first_failure(
    function: Callable[..., Any], table: Iterable[tuple[tuple[Any, ...], Any]], printed: Printed
) -> tuple[int | None, object]:
    """The place of the first wrong result, with that result or the error that came instead."""
    place = 0
    try:
        for place, (arguments, right) in enumerate(table):
            printed.text = ""
            deadline.allow(deadline.FOR_ONE_CALL)
            given = function(*map(copy, arguments))
            if not agrees(given, right):
                return place, given
    except ANY_STOP as error:
        return place, error
    return None, None


def _written(value: object) -> str:
    """A value as the learner would type it."""
    if isinstance(value := plain(value), float):
        return f"{value:.12g}"
    if isinstance(value, list | dict) and len(value) <= 52:
        return repr(value)[:300].replace("'", '"')
    return quote(value, limit=120).replace("'", '"')
