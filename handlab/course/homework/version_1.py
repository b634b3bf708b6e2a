"""Homework in its first stored format, in which the outputs of the cells hold the answers.

Such notebooks and their keys are still out with classes. This module holds all that they need: the
three calls that the notebook makes, the reading of its outputs, and the margins of its key.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from handlab.answers.questions import Question, QuestionPart
from handlab.answers.reader import number_reading, plain
from handlab.answers.rubrics import QUANTITY, KnownMistake, Rubric, float_error
from handlab.answers.verdicts import Status, Verdict
from handlab.arguments import whole_number
from handlab.course.feedback import Help
from handlab.course.homework.student_ids import fingerprint, normalised_id, variant_index
from handlab.errors import HandError, quote
from handlab.text.language import _
from handlab.text.numbers import significant

OUTPUT_TYPE = "application/vnd.handlab.homework+json"
VERSION = 1
_LARGEST = 10**300
_TYPED_ID = re.compile(r"""(?m)^\s*student\s*=\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#]+))""")
_TYPED_ANSWER = re.compile(r"(?m)^\s*answer\s*=\s*(?!\s|(?:\.\.\.|None)\s*(?:#|$))(.+)")


def _as_text(value: Fraction) -> str:
    """A number as Python and the checker both read it, in any language."""
    is_short = value.denominator < 10**6
    return str(value) if is_short else repr(float(value))


def _answer_cell(number: int) -> str:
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
        return {"text/html": self.shown._repr_html_(), OUTPUT_TYPE: self.record}


class Homework:
    """The questions of a homework notebook in the first format. The notebook's first cell makes it.

    Parameters
    ----------
    code : the homework's own code, which is also in its key.
    questions : for each question, the text of each variant.
    counts : the numbers of the questions whose answer is a whole number.

    Examples
    --------
    >>> homework = Homework("a1", [["What is 2 + 2?"]])
    >>> _receipt = homework.start("ab12")
    >>> homework.read(1, "2 × 3").shown.title
    'Read as 6'
    """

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
        self._student = " ".join(given.split()) if normalised_id(given) else ""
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
        text = texts[variant_index(self._code, self._student, number, len(texts))]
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
            given=str(given) if isinstance(given, str | float) else _as_text(value),
            value=_as_text(value),
        )


def _value_of(answer: object, *, whole: bool) -> Fraction:
    value: Fraction = number_reading(answer, whole=whole).value
    if abs(value) > _LARGEST:
        raise HandError(_("That number is too large to be the answer."))
    return (
        Fraction(round(value))
        if whole and abs(value - round(value)) <= float_error(value)
        else value
    )


def variant_from_key(stored: Mapping[str, Any]) -> Question:
    """One variant of a key of version 1."""

    def exactly(band: Mapping[str, Any]) -> tuple[str, str]:
        Fraction(band["value"])  # A damaged key raises here, and not while it is being used.
        return str(band["value"]), str(Fraction(band["reach"]))

    mistakes = tuple(
        KnownMistake(exactly(band)[0], str(band["words"]), exactly(band)[1])
        for band in stored["mistakes"]
    )
    rubric = Rubric(QUANTITY, *exactly(stored["truth"]), mistakes)
    part = QuestionPart("", "", "", rubric, str(stored["truth"]["words"]))
    return Question(str(stored["question"]), (part,))


class _Cell(Protocol):
    @property
    def source(self) -> str: ...
    @property
    def outputs(self) -> list[dict[str, Any]]: ...
    def found(self, part: str, name: str) -> list[Any]: ...


class Marked(NamedTuple):
    given: str | None
    verdict: Verdict
    doubt: str


def typed_id(cells: Sequence[_Cell]) -> str:
    typed = (found for cell in cells for found in _TYPED_ID.findall(cell.source))
    return next(filter(normalised_id, map("".join, typed)), "").strip()


def _records(cells: Sequence[_Cell], code: str) -> Iterator[tuple[_Cell, dict[str, Any]]]:
    for cell in cells:
        for record in cell.found("data", OUTPUT_TYPE):
            match record:
                case {"version": int(version)} if version > VERSION:
                    raise HandError(_("This was run with a newer handlab. Upgrade to mark it."))
                case {"homework": found, "student": str(student)} if found == code:
                    if normalised_id(student):
                        yield cell, record


def student_of(cells: Sequence[_Cell], code: str) -> str:
    """The id with which the notebook was run. Raises if there is not exactly one."""
    records, typed = list(_records(cells, code)), typed_id(cells)
    if not records:
        if not any(code in cell.source for cell in cells):
            raise HandError(_("This is not the homework of this key."))
        if not typed:
            raise HandError(_("The student's id is missing, so there were no questions to answer."))
        message = _(
            "{student} never ran this notebook with their id, or cleared its outputs. It is not marked."
        )
        raise HandError(message.format(student=quote(typed)))
    first_cell, first = records[0]
    ids = {normalised_id(record["student"]): record["student"] for _cell, record in records}
    if first.get("cell") not in (None, fingerprint(first_cell.source)) and typed:
        ids.setdefault(normalised_id(typed), typed)
    if len(ids) > 1:
        message = _("The id was changed and not every cell was run again: {ids}. It is not marked.")
        raise HandError(message.format(ids=", ".join(map(quote, ids.values()))))
    return str(first["student"])


def marked(cells: Sequence[_Cell], code: str, number: int, rubric: Rubric) -> Marked:
    """The last answer that was run for a question."""
    read = [
        (cell, record)
        for cell, record in _records(cells, code)
        if record.get("question") == number and "given" in record
    ]
    if not read:
        return Marked(None, Verdict(Status.BLANK), _why_unanswered(number, cells))
    cell, record = read[-1]
    given = str(record["given"])[:400]
    verdict = Verdict(Status.UNREAD)
    doubt = _("{answer} is not a number that can be read.").format(answer=given[:60])
    with suppress(HandError):
        value = number_reading(record.get("value")).value
        verdict, doubt = _within_the_keys_margins(rubric, value), ""
        if value and not verdict.passed and _within_the_keys_margins(rubric, value / 100).passed:
            doubt = _("{answer} would be right with a % sign.").format(answer=given[:60])
    if len({str(each["given"]) for _cell, each in read}) > 1:
        doubt = _("there are several answers. The last one is marked.")
    if record.get("cell") not in (None, fingerprint(cell.source)):
        doubt = _("the cell was changed and never run again. The earlier answer is marked.")
    return Marked(given, verdict, doubt)


def _within_the_keys_margins(rubric: Rubric, value: Fraction) -> Verdict:
    if abs(value - Fraction(rubric.truth)) <= Fraction(rubric.margin):
        return Verdict(Status.CORRECT)
    near = [
        (gap, index)
        for index, mistake in enumerate(rubric.mistakes)
        if (gap := abs(value - Fraction(mistake.answer))) <= Fraction(mistake.margin)
    ]
    if not near:
        return Verdict(Status.WRONG)
    return Verdict(Status.WRONG, rubric.mistakes[min(near)[1]].message, mistake=min(near)[1])


def _why_unanswered(number: int, cells: Sequence[_Cell]) -> str:
    call = re.compile(rf"homework\.read\(\s*{number}\s*,")
    if not (cells := [cell for cell in cells if call.search(cell.source)]):
        return _("the line that reads the answer has been deleted.")
    for cell in cells:
        typed = _TYPED_ANSWER.search(cell.source)
        if any(output.get("output_type") == "error" for output in cell.outputs):
            message = _("the cell stopped with an error, so {answer} was not read.")
            return message.format(answer=quote(typed[1].strip() if typed else cell.source))
        if typed and not any(
            record.get("cell") == fingerprint(cell.source)
            for record in cell.found("data", OUTPUT_TYPE)
            if isinstance(record, dict)
        ):
            message = _("the answer {answer} was typed and never run.")
            return message.format(answer=quote(typed[1].strip()))
        if fingerprint(cell.source) != fingerprint(_answer_cell(number)):
            message = _("the cell was edited, but does not set `answer`: {code}.")
            return message.format(code=quote(cell.source.partition("homework.read")[0].strip()))
    return ""
