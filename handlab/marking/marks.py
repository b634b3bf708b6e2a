"""Marking homework from the records that its cells left when the student ran them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from handlab.course.answers import read_answer
from handlab.course.homework import RECORD, VERSION, answer_cell, fingerprint, same_id
from handlab.errors import HandError, quote
from handlab.marking.handed_in import Cell, Fault, Notebook, Pile
from handlab.marking.key import Key, Variant
from handlab.text.language import _

_TYPED_ID = re.compile(r"""(?m)^\s*student\s*=\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#]+))""")
_TYPED_ANSWER = re.compile(r"(?m)^\s*answer\s*=\s*(?!\s|(?:\.\.\.|None)\s*(?:#|$))(.+)")


@dataclass(frozen=True)
class Answer:
    number: int
    variant: Variant
    given: str | None = None
    value: Fraction | None = None
    doubt: str = ""
    """Why the teacher should look at it."""

    @property
    def passed(self) -> bool:
        return self.value is not None and self.variant.truth.holds(self.value)

    @property
    def mistake(self) -> int | None:
        return None if self.value is None or self.passed else self.variant.mistake_in(self.value)


@dataclass
class Paper:
    student: str
    file: str
    answers: list[Answer]
    doubts: list[str]
    is_repeated: bool = False

    @property
    def points(self) -> int:
        return sum(answer.passed for answer in self.answers)

    def to_dict(self) -> dict[str, object]:
        answers = [
            {
                "question": a.number,
                "given": a.given,
                "truth": a.variant.truth.value,
                "passed": a.passed,
            }
            for a in self.answers
        ]
        counts = {"points": self.points, "out_of": len(self.answers)}
        return {"student": self.student, "file": self.file, **counts, "answers": answers}


class CommonMistake(NamedTuple):
    students: int
    example: str


@dataclass
class Marks:
    key: Key
    papers: list[Paper] = field(default_factory=list)
    unmarked: list[Fault] = field(default_factory=list)
    typed_ids: dict[str, str] = field(default_factory=dict)
    """By file, for those that are not marked too."""

    @property
    def faults(self) -> list[Fault]:
        doubts = (Fault(paper.file, doubt) for paper in self.papers for doubt in paper.doubts)
        return [*self.unmarked, *doubts]

    def answers_to(self, number: int) -> list[Answer]:
        return [paper.answers[number - 1] for paper in self.papers]

    def mistakes_in(self, number: int) -> list[CommonMistake]:
        """The commonest first, each in the words that one student gets."""
        made = [(place, a) for a in self.answers_to(number) if (place := a.mistake) is not None]
        words = {place: answer.variant.mistakes[place].words for place, answer in made}
        counts = Counter(place for place, _answer in made)
        return [CommonMistake(count, words[place]) for place, count in counts.most_common()]


def mark(pile: Pile, key: Key) -> Marks:
    marks = Marks(key, unmarked=pile.faults)
    by_id = defaultdict(list)
    for notebook in pile:
        marks.typed_ids[notebook.file] = _typed_id(notebook)
        try:
            paper = _paper(notebook, key)
            by_id[same_id(paper.student)].append(paper)
        except HandError as error:
            marks.unmarked.append(Fault(notebook.file, str(error)))
    for _student, papers in sorted(by_id.items()):
        marks.papers += papers
        for paper in papers if len(papers) > 1 else ():
            message = _(
                "The id {student} is repeated, in {file}. Each is marked: choose which counts."
            )
            other = papers[paper is papers[0]]
            paper.doubts.append(message.format(student=quote(paper.student), file=other.file))
            paper.is_repeated = True
    return marks


def _typed_id(notebook: Notebook) -> str:
    typed = (found for cell in notebook.cells for found in _TYPED_ID.findall(cell.source))
    return next(filter(same_id, map("".join, typed)), "").strip()


def _records(cell: Cell, key: Key) -> Iterator[dict[str, Any]]:
    for record in cell.found("data", RECORD):
        match record:
            case {"version": int(version)} if version > VERSION:
                raise HandError(_("This was run with a newer handlab. Upgrade to mark it."))
            case {"homework": key.code, "student": str(student)} if same_id(student):
                yield record


def _paper(notebook: Notebook, key: Key) -> Paper:
    records = [(cell, record) for cell in notebook.cells for record in _records(cell, key)]
    typed = _typed_id(notebook)
    if not records:
        if not any(key.code in cell.source for cell in notebook.cells):
            raise HandError(_("This is not the homework of this key."))
        if not typed:
            raise HandError(_("The student's id is missing, so there were no questions to answer."))
        message = _(
            "{student} never ran this notebook with their id, or cleared its outputs. It is not marked."
        )
        raise HandError(message.format(student=quote(typed)))
    student = records[0][1]["student"]
    ids = {same_id(record["student"]): record["student"] for _cell, record in records}
    if records[0][1].get("cell") not in (None, fingerprint(records[0][0].source)) and typed:
        ids.setdefault(same_id(typed), typed)
    if len(ids) > 1:
        message = _("The id was changed and not every cell was run again: {ids}. It is not marked.")
        raise HandError(message.format(ids=", ".join(map(quote, ids.values()))))
    answers = [
        _answer(number, key.variant(student, number), notebook, records)
        for number in range(1, len(key.questions) + 1)
    ]
    doubts = [
        _("Question {number}: {doubt}").format(number=answer.number, doubt=answer.doubt)
        for answer in answers
        if answer.doubt
    ]
    return Paper(student, notebook.file, answers, doubts)


def _answer(
    number: int, variant: Variant, notebook: Notebook, records: list[tuple[Cell, dict[str, Any]]]
) -> Answer:
    run = [(cell, record) for cell, record in records if record.get("question") == number]
    read = [(cell, record) for cell, record in run if "given" in record]
    call = re.compile(rf"homework\.read\(\s*{number}\s*,")
    cells = [cell for cell in notebook.cells if call.search(cell.source)]
    if not read:
        return Answer(number, variant, doubt=_why_unanswered(number, cells))
    cell, record = read[-1]
    given = str(record["given"])[:400]
    value, doubt = None, _("{answer} is not a number that can be read.").format(answer=given[:60])
    with suppress(HandError):
        value, doubt = read_answer(record.get("value")), ""
    if value and not variant.truth.holds(value) and variant.truth.holds(value / 100):
        doubt = _("{answer} would be right with a % sign.").format(answer=given[:60])
    if len({str(each["given"]) for _cell, each in read}) > 1:
        doubt = _("there are several answers. The last one is marked.")
    if record.get("cell") not in (None, fingerprint(cell.source)):
        doubt = _("the cell was changed and never run again. The earlier answer is marked.")
    return Answer(number, variant, given, value, doubt)


def _why_unanswered(number: int, cells: list[Cell]) -> str:
    if not cells:
        return _("the line that reads the answer has been deleted.")
    for cell in cells:
        typed = _TYPED_ANSWER.search(cell.source)
        if any(output.get("output_type") == "error" for output in cell.outputs):
            message = _("the cell stopped with an error, so {answer} was not read.")
            return message.format(answer=quote(typed[1].strip() if typed else cell.source))
        if typed and not any(
            record.get("cell") == fingerprint(cell.source)
            for record in cell.found("data", RECORD)
            if isinstance(record, dict)
        ):
            message = _("the answer {answer} was typed and never run.")
            return message.format(answer=quote(typed[1].strip()))
        if fingerprint(cell.source) != fingerprint(answer_cell(number)):
            message = _("the cell was edited, but does not set `answer`: {code}.")
            return message.format(code=quote(cell.source.partition("homework.read")[0].strip()))
    return ""
