"""Exercises that ask for an example, which a test of the author's judges."""

import ast
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from handlab.answers.reader import is_readable, list_reading, number_reading, plain
from handlab.answers.tidying import QUOTES, without_comments
from handlab.course.exercises.base import Exercise
from handlab.course.exercises.containment import ANY_STOP, contained
from handlab.course.exercises.solution_code import as_on_paper, single_expression, with_local_marks
from handlab.course.feedback import Feedback, unread
from handlab.errors import HandError, quote
from handlab.text.language import _, get_language

_LISTS = (list, tuple, set)


@dataclass(kw_only=True, eq=False, repr=False)
class Example(Exercise):
    """An exercise that asks for an example or a counterexample. Any that does the job passes.

    If the solution is a number, a text, or a list or pair of those, the learner types it in an
    answer cell, and `test` is given a value of the solution's form.

    Parameters
    ----------
    name : a name of letters, digits and hyphens, used by no other exercise.
    test : says whether an answer does the job, as a bool or as a `Feedback` with words. It may
        raise `HandError` to say that the answer has the wrong form.
    code : one solution, such as "answer = (10, 0.01)".

    Examples
    --------
    >>> rare = Example(name="rare-sum", test=lambda total: total in (2, 12), code="answer = 12")
    >>> rare.judge("1 + 1").passed
    True
    """

    test: Callable[[Any], Feedback | bool]

    def texts(self) -> list[str]:
        """A test that gives a `Feedback` has its own words, and a mistake only quotes a part."""
        quoting = [m.message for m in self.mistakes if not isinstance(self._tested(m.answer), bool)]
        return [text for text in super().texts() if text not in quoting]

    @cached_property
    def _model(self) -> Any:
        """A value of the solution's form. None if that form cannot be typed without Python."""
        expression = single_expression(self.code)
        with suppress(ValueError, SyntaxError, TypeError):
            value = ast.literal_eval(expression)
            return (
                value if isinstance(value, str) or _is_words(value) or _is_numbers(value) else None
            )
        return 0 if is_readable(as_on_paper(expression)) else None

    def _as_typed(self) -> str:
        if self._model is None:
            return ""
        if isinstance(self._model, str) or _is_words(self._model):
            return self.typed or (
                self._model if isinstance(self._model, str) else " ".join(self._model)
            )
        text = self.typed or as_on_paper(single_expression(self.code))
        return with_local_marks(text.strip("[]"), get_language())

    def _read(self, answer: Any) -> tuple[Any, str]:
        """The answer in the solution's form, and how it was read. Only text needs reading."""
        model, answer = self._model, plain(answer)
        if isinstance(answer, str) and (isinstance(model, str) or _is_words(model)):
            text = without_comments(answer).strip(QUOTES + " ")
            return (text if isinstance(model, str) else type(model)(_words_in(text))), ""
        if not (_is_numbers(model) and _holds_text(answer)):
            return answer, ""
        if isinstance(model, _LISTS):
            reading = list_reading(answer)
        else:
            reading = number_reading(answer, whole=type(model) is int and model != 0)
        return _like(model, reading.value), reading.shown

    def _tested(self, answer: Any) -> Feedback | bool:
        try:
            with contained():
                verdict = self.test(answer)
            return verdict if isinstance(verdict, Feedback) else bool(verdict)
        except HandError as error:
            return unread(str(error))
        except ANY_STOP as error:
            message = _("{answer} does not have the form that the task asks for: `{error}`.")
            cause = f"{type(error).__name__}: {error}"[:200]
            return unread(message.format(answer=quote(answer), error=cause))

    def judge(self, answer: Any) -> Feedback:
        try:
            value, reading = self._read(answer)
        except (HandError, OverflowError) as error:
            return unread(str(error))
        if not isinstance(verdict := self._tested(value), Feedback):
            known = (_(mistake.message) for mistake in self.mistakes if mistake.answer == value)
            reason = (
                _(self.reasoning)
                if verdict
                else next(known, _("That is not it. Check your steps."))
            )
            verdict = Feedback(verdict, reason)
        return replace(verdict, reading=reading)


def _is_words(value: object) -> bool:
    words = value if isinstance(value, _LISTS) and value else [None]
    return all(isinstance(word, str) and re.fullmatch(r"\w+", word) for word in words)


def _is_numbers(value: object) -> bool:
    if isinstance(value, _LISTS):
        return bool(value) and all(map(_is_numbers, value))
    return type(value) in (int, float)


def _holds_text(value: object) -> bool:
    return any(map(_holds_text, value)) if isinstance(value, _LISTS) else isinstance(value, str)


def _words_in(text: str) -> list[str]:
    """A comma parts two words only if nothing else does, since 77,123 may be one."""
    text = re.sub(rf"[\[\](){{}}{QUOTES}]", " ", text).strip()
    return list(
        filter(None, re.split(r"[,;]?\s[,;\s]*|;" if re.search(r"[\s;]", text) else ",", text))
    )


def _like(model: Any, value: Any) -> Any:
    """The value as Python would have made it: in the model's kind of list, with ints and floats."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    if not isinstance(model, _LISTS):
        return tuple(_like(model, item) for item in value)
    return type(model)(_like(next(iter(model)), item) for item in value)
