"""What a homework notebook runs. It shows a student's questions and how their answers are read.

It knows no truth, and marking needs nothing that it shows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from handlab.answers.errors import Unreadable, as_code
from handlab.answers.judge import KINDS, is_blank
from handlab.answers.numbers import fault_of_kind
from handlab.answers.rubrics import NUMBERS
from handlab.answers.tidying import QUOTES
from handlab.arguments import whole_number
from handlab.course.feedback import Help, read_as
from handlab.course.homework.student_ids import normalised_id, variant_index
from handlab.text.language import _, set_language

SHOWN_FOR = "handlab_shown_for"
"""Where a question's output says whose numbers it shows. It only helps to explain a bad mark."""

_open_sheets: list["AnswerSheet"] = []


def open_sheet() -> "AnswerSheet | None":
    return _open_sheets[-1] if _open_sheets else None


def typed_id(text: str) -> str:
    """The id in a `%%student` cell: on one line, with no quotes around it."""
    student = " ".join(text.strip(QUOTES + " ").split())[:200]
    return student if normalised_id(student) else ""


@dataclass(frozen=True, repr=False)
class _ShownQuestion(Help):
    student: str = ""

    def _repr_mimebundle_(self, **_options: object) -> tuple[dict[str, Any], dict[str, Any]]:
        return {}, {SHOWN_FOR: self.student}


class AnswerSheet:
    """The questions of a notebook that `handlab homework` wrote. The notebook's first cell makes it.

    Parameters
    ----------
    code : the homework's own code, which is also in its key.
    language : the language in which its answers are read.
    answers : for each answer cell, the kind of answer and then any variables or letters.
    questions : for each question, the text of each variant.

    Examples
    --------
    >>> sheet = AnswerSheet("a1", language="en", answers={"1": ["count"]}, questions=[["2 + 2?"]])
    >>> sheet.read("1", "2 × 3").text.splitlines()[0]
    'Read as `2 × 3 = 6`'
    """

    def __init__(
        self,
        code: str,
        *,
        language: str,
        answers: Mapping[str, Sequence[str]],
        questions: Sequence[Sequence[str]],
    ) -> None:
        set_language(language)
        self._code, self._language = code, language
        self._answers, self._questions = answers, questions
        earlier = open_sheet()
        self._student: str = earlier._student if earlier and earlier._code == code else ""
        _open_sheets[:] = [self]

    def _no_id(self) -> Help:
        how = _("Type it in place of the three dots under `%%student`, and run that cell.")
        return Help("⚠ " + _("Your id is missing"), how)

    def start(self, text: str) -> Help:
        """Take the student's id, which picks their numbers."""
        before, self._student = self._student, typed_id(text)
        if not self._student:
            self._student = before
            return self._no_id()
        if before and normalised_id(before) != normalised_id(self._student):
            title = _("Your id has changed, and so have your numbers")
            advice = _(
                "The id was {before}, and is now {student}. Run each question's cell to see its "
                "new numbers, and work every answer again: the earlier ones no longer fit."
            )
            ids = {"before": as_code(before), "student": as_code(self._student)}
            return Help(f"⚠ {title}", advice.format(**ids))
        advice = _(
            "Check your id now: {student}. It picks your numbers. If you change it later, the "
            "numbers change too, and you must work every answer again."
        )
        return Help(_("Your homework is ready"), advice.format(student=as_code(self._student)))

    def question(self, number: int) -> Help:
        """Show a question, with this student's numbers."""
        texts = self._questions[whole_number("number", number, 1, len(self._questions)) - 1]
        if not self._student:
            return self._no_id()
        text = texts[variant_index(self._code, self._student, number, len(texts))]
        title = _("For {student}").format(student=self._student.replace("\\", "").replace("$", ""))
        return _ShownQuestion(title, text, student=self._student)

    def read(self, name: str, text: str) -> Help:
        """Say how an answer is read, and whether any question of its kind could have it."""
        if (form := self._answers.get(name.lower())) is None:
            message = _("This homework has no answer {name}. Its answers are: {names}.")
            names = ", ".join(self._answers)
            title = "⚠ " + _("This answer was not read")
            return Help(title, message.format(name=as_code(name), names=names))
        if is_blank(text):
            how = _("Put your answer in place of the three dots, then run the cell again.")
            return Help("○ " + _("No answer yet"), how)
        try:
            reading = KINDS[form[0]].read(text, self._language, form[1:])
        except Unreadable as error:
            return Help("⚠ " + _("This answer was not read"), str(error))
        reminder = _("Your teacher will mark it. Save the notebook before you hand it in.")
        fault = fault_of_kind(form[0], reading.value) if form[0] in NUMBERS else ""
        lines = [read_as(reading.shown), fault and f"⚠ {fault}", reminder]
        return Help(_("Answer {name}").format(name=name), "\n".join(filter(None, lines)))
