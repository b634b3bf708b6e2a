"""What a homework notebook runs. It shows a student's questions and reads answers, and knows no truth.

Each output carries a record under `RECORD`, which is all that marking reads. Notebooks that are out
with a class depend on `same_id`, `pick` and `fingerprint`, so those must never change.
"""

import hashlib
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from handlab.core.limits import whole_number
from handlab.course.answers import plain, read_answer
from handlab.course.arithmetic import worked_out
from handlab.course.feedback import Help
from handlab.course.numerical import read_whole
from handlab.errors import HandError, quote
from handlab.text.language import _, significant

RECORD = "application/vnd.handlab.homework+json"
VERSION = 1
_LARGEST = 10**300


def same_id(student: str) -> str:
    """An id without its case or spacing.

    >>> same_id(" AB 123 ")
    'ab123'
    """
    folded = unicodedata.normalize("NFKC", student).casefold()
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")


def fingerprint(text: str) -> str:
    return hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()[:12]


def pick(code: str, student: str, question: int, variants: int) -> int:
    return int(fingerprint(f"{code}:{same_id(student)}:{question}"), 16) % variants


def as_text(value: Fraction) -> str:
    """A number as Python and the checker both read it, in any language."""
    is_short = value.denominator < 10**6
    return str(value) if is_short else repr(float(value))


def answer_cell(number: int) -> str:
    return f"answer = ...\n\nhomework.read({number}, answer)"


def _shell() -> Any:
    from IPython.core.getipython import get_ipython

    return get_ipython()


def _running_cell() -> str | None:
    """So that marking can tell an answer that was changed and not run again."""
    return fingerprint(shell.history_manager.input_hist_raw[-1]) if (shell := _shell()) else None


@dataclass(frozen=True, repr=False)
class Receipt:
    shown: Help
    record: dict[str, Any]

    def __repr__(self) -> str:
        return repr(self.shown)

    def _repr_mimebundle_(self, **_options: object) -> dict[str, Any]:
        return {"text/html": self.shown._repr_html_(), RECORD: self.record}


class Homework:
    """The questions of a notebook that `handlab homework` wrote. `counts` are those with a whole answer."""

    def __init__(
        self, code: str, questions: Sequence[Sequence[str]], counts: Sequence[int] = ()
    ) -> None:
        self._code, self._questions, self._counts = code, questions, counts
        self._student = ""

    def _receipt(self, title: str, text: str, **facts: object) -> Receipt:
        record = {"version": VERSION, "homework": self._code, "student": self._student}
        return Receipt(Help(title, text), {**record, **facts, "cell": _running_cell()})

    def _no_id(self) -> Receipt:
        how = _(
            "Type it between the quotes after `student =`, then run that cell and each one below."
        )
        return self._receipt("⚠ " + _("Your id is missing"), how)

    def start(self, student: str | int) -> Receipt:
        """Say whose numbers to use."""
        given = str(student) if isinstance(student, str | int) else ""
        self._student = " ".join(given.split()) if same_id(given) else ""
        if not self._student:
            return self._no_id()
        return self._receipt(
            _("This is the homework of {student}.").format(student=self._student),
            _("Your id picks your numbers. If you change it, run every cell again."),
        )

    def question(self, number: int) -> Receipt:
        texts = self._questions[whole_number("number", number, 1, len(self._questions)) - 1]
        if not self._student:
            return self._no_id()
        text = texts[pick(self._code, self._student, number, len(texts))]
        return self._receipt(_("For {student}").format(student=self._student), text)

    def read(self, number: int, answer: Any) -> Receipt:
        """Say how an answer was read, and nothing of whether it is right."""
        whole_number("number", number, 1, len(self._questions))
        if shell := _shell():  # Or a misspelt name in the next cell would hand this one in again.
            shell.user_ns["answer"] = ...
        if not self._student:
            return self._no_id()
        if answer is ... or answer is None:
            how = _("Put your answer in place of the three dots, then run the cell again.")
            return self._receipt("○ " + _("No answer yet"), how, question=number)
        given = plain(answer)
        try:
            value = _value_of(given, whole=number in self._counts)
        except HandError as error:
            title = "⚠ " + _("This answer was not read")
            return self._receipt(title, str(error), question=number, given=quote(given))
        return self._receipt(
            _("Read as {value}").format(value=significant(value, 8)),
            _("Your teacher will mark it. Save the notebook before you hand it in."),
            question=number,
            given=str(given) if isinstance(given, str | float) else as_text(value),
            value=as_text(value),
        )


def _value_of(answer: object, *, whole: bool) -> Fraction:
    number = worked_out(answer) if isinstance(answer, str) else answer
    value = read_whole(number) if whole else read_answer(number)
    if abs(value) > _LARGEST:
        raise HandError(_("That number is too large to be the answer."))
    return value
