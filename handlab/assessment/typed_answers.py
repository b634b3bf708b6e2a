"""What a student typed in a homework's cells. No output is read here, and no code is run."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from handlab.answers import cells
from handlab.answers.tidying import without_comments
from handlab.assessment.submissions import SavedCell, SavedNotebook
from handlab.course.homework.sheet import typed_id
from handlab.course.homework.student_ids import normalised_id
from handlab.errors import HandError, quote
from handlab.text.language import LANGUAGES, _

METADATA = "handlab_homework"
"""Where a notebook's metadata repeats its code and language, in case its first cell is deleted."""
VERSION = 2

_SET_UP = re.compile(r"""AnswerSheet\(\s*["'](\w+)["'],\s*language=["']([\w-]+)""")
_QUESTION_CALL = re.compile(r"(?m)^\s*homework\.question\(\d+\)\s*$")


@dataclass
class TypedWork:
    ids: dict[str, str] = field(default_factory=dict)
    """Each id as it was typed, under its normalised form."""
    answers: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """For each answer's name, the text of every copy of its cell. A blank one is empty."""

    @property
    def student(self) -> str:
        if len(self.ids) > 1:
            message = _("This notebook holds several ids: {ids}. It is not marked.")
            raise HandError(message.format(ids=", ".join(map(quote, self.ids.values()))))
        if not self.ids:
            raise HandError(_("The student's id is missing, so there were no questions to answer."))
        return next(iter(self.ids.values()))


def language_of(notebook: SavedNotebook, code: str) -> str:
    """The language in which its answers are read. Raises if it is another homework."""
    found = [each for cell in notebook.cells for each in _SET_UP.findall(cell.source)]
    match notebook.metadata.get(METADATA):
        case {"version": int(version)} if version > VERSION:
            raise HandError(_("This was run with a newer handlab. Upgrade to mark it."))
        case {"code": str(named), "language": str(language)} if not found:
            found = [(named, language)]
    for named, language in found:
        if named == code and language in LANGUAGES:
            return str(language)
    raise HandError(_("This is not the homework of this key."))


def typed_work(notebook: SavedNotebook) -> TypedWork:
    work = TypedWork()
    for cell in notebook.cells:
        for typed in _text_cells(cell):
            body = without_comments(_QUESTION_CALL.sub("", typed.body))
            if typed.magic == cells.ANSWER:
                work.answers[typed.name.lower()].append(body)
            elif student := typed_id(body):
                work.ids.setdefault(normalised_id(student), student)
    return work


def _text_cells(cell: SavedCell) -> list[cells.TextCell]:
    """A cell whose first line was deleted, or lost its number, is still known by its id."""
    found = cells.text_cells(cell.source) if "%%" in cell.source else []
    magic, _dash, name = cell.id.partition("-")
    if magic not in (cells.ANSWER, cells.STUDENT):
        return found
    if not found:
        return [cells.TextCell(magic, name, cell.source)]
    return [each._replace(name=each.name or name) for each in found]
