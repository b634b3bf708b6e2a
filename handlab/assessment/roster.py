"""Filling in a Moodle worksheet, a Canvas gradebook or a plain class list."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

from handlab.answers.reader import read_number
from handlab.assessment.marks import Marks, Paper
from handlab.assessment.submissions import Fault, sender_of
from handlab.course.homework.student_ids import normalised_id
from handlab.errors import HandError, quote
from handlab.spreadsheets import files
from handlab.spreadsheets.grids import grid_of
from handlab.text.language import _

_HEADING = re.compile(
    r"\b(id|identifier|identifiant|name|surname|nom|prenom|students?|etudiants?|eleves?|e?mail"
    r"|courriel|login|username|number|numero|matricule)\b"
)
_NAME = re.compile(r"name|nom|^(student|etudiant|eleve)$")
_MARK = re.compile(r"(?:grade|note|mark|points|score)(?:\W*(?:/|sur|out of) ?(\d+)\)?)?")
_ID = re.compile(
    r"\b(id|identifi\w+|number|no|numero|matricule|login|username|student|etudiant|eleve|code)\b|mail|courriel"
)
_PARTICIPANT = re.compile(r"[^\W\d]\D*(\d+)")
_POINTS_POSSIBLE = re.compile(r"points possibles?|manual posting|muted")
_ASSIGNMENT = re.compile(r".*\(\d+\)")


def _bare(text: str) -> str:
    """Without case or accents."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )


def _forms(text: str) -> set[str]:
    """An id as it is typed, without the zeros that a spreadsheet drops, and a name in either order."""
    words = re.findall(r"\w+", _bare(text))
    in_order = " ".join(sorted(words)) if not any(map(str.isdigit, words)) else ""
    return {normalised_id(_bare(text)).lstrip("0"), in_order} - {""}


def _number(text: str) -> Fraction | None:
    with suppress(HandError):
        return read_number(text)
    return None


@dataclass
class Filled:
    name: str
    content: bytes = b""
    column: str = ""
    missing: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


class Roster:
    def __init__(self, path: Path) -> None:
        self._path, self._grid = path, grid_of(next(files.load(path)))
        rows = self._grid.rows
        self._width = max(map(len, rows), default=0)
        self._rows = [row + [""] * (self._width - len(row)) for row in rows]
        self._top = self._heading_row()
        self._headings = [_bare(h) for h in self._rows[self._top]] if self._top >= 0 else []
        below = [n for n in range(self._top + 1, len(rows)) if any(rows[n])]
        extra = [n for n in below if any(_POINTS_POSSIBLE.fullmatch(_bare(c)) for c in rows[n])]
        self._possible = next((n for n in extra if "points" in _bare(rows[n][0])), None)
        self._students = [n for n in below if n not in extra]
        if not self._students:
            raise HandError(_("{file} lists no students.").format(file=path))
        self._system = self._system_of_origin()

    def _heading_row(self) -> int:
        """Of the first rows, the one with the most headings. A bare list has none."""
        first = [[_bare(cell) for cell in row] for row in self._rows[:10]]
        counts = [
            sum(
                bool(_HEADING.search(cell.replace("_", " "))) and not re.search(r"[\d@]", cell)
                for cell in row
            )
            for row in first
        ]
        return counts.index(max(counts)) if any(counts) else -1

    def _column(self, place: int) -> list[str]:
        return [self._rows[row][place] for row in self._students]

    def _system_of_origin(self) -> str:
        if self._headings[1:2] == ["id"] and "section" in self._headings:
            return "canvas"
        is_moodle = self._headings and self._headings[0] in ("identifier", "identifiant")
        starts = (cell.casefold().startswith("participant") for cell in self._column(0))
        return "moodle" if is_moodle and all(starts) else ""

    def _by_sender(self) -> dict[tuple[str, str], int]:
        if self._system == "moodle":
            numbers = [re.sub(r"\D", "", cell) for cell in self._column(0)]
        else:
            numbers = self._column(1) if self._system else []
        return {(self._system, n): row for n, row in zip(numbers, self._students, strict=False)}

    def _indexes(self) -> Iterator[dict[str, set[int]]]:
        """For each column, and each two side by side, the rows at which each id stands."""
        columns = [self._column(place) for place in range(self._width)]
        # A number in any other column may be an earlier mark.
        numbered = [
            p for p, heading in enumerate(self._headings) if _ID.search(heading.replace("_", " "))
        ] or [0]
        mailboxes = [
            [cell.partition("@")[0] for cell in column]
            for column in columns
            if "@" in "".join(column)
        ]
        pairs = [list(map(" ".join, zip(*pair, strict=True))) for pair in pairwise(columns)]
        for place, column in enumerate([*columns, *mailboxes, *pairs]):
            holds_ids = place in numbered or 0 <= place - len(columns) < len(mailboxes)
            index = defaultdict(set)
            for row, cell in zip(self._students, column, strict=True):
                for form in _forms(cell):
                    if holds_ids or not form.isdigit():
                        index[form].add(row)
            yield index

    def _rows_of(self, ids: dict[str, str]) -> dict[str, set[int]]:
        """By file: through the platform's number, or the typed id, or else the platform's name."""
        indexes, senders = list(self._indexes()), self._by_sender()

        def rows_for(file: str, student: str) -> set[int]:
            sender = sender_of(file)
            if sender.system and sender.system == self._system:
                row = senders.get((sender.system, sender.number))
                return set() if row is None else {row}
            fitting = (
                {row for index in indexes for form in forms for row in index.get(form, ())}
                for forms in map(_forms, (student, sender.name))
            )
            return next(filter(None, fitting), set())

        return {file: rows_for(file, student) for file, student in ids.items()}

    def _target(self, wanted: str | None) -> int:
        """The column for the marks. It is a new one unless just one is plainly meant for them."""
        places = range(len(self._headings))
        if wanted is not None:
            named = [
                p
                for p in places
                if _bare(wanted) in (self._headings[p], self._headings[p].rpartition(" (")[0])
            ]
            if len(named) != 1:
                message = _(
                    "{file} must have exactly one column called {column}. It has: {columns}."
                )
                columns = ", ".join(self._rows[self._top]) if self._headings else "–"
                raise HandError(
                    message.format(file=self._path, column=quote(wanted), columns=columns)
                )
            return named[0]
        meant = _ASSIGNMENT if self._system == "canvas" else _MARK
        found = [p for p in places if meant.fullmatch(self._headings[p])]
        is_free = len(found) == 1 and (self._system == "moodle" or not any(self._column(found[0])))
        return found[0] if is_free else self._width

    def _full_marks(self, row: int, column: int) -> str:
        if self._system == "moodle":
            places = (p for p, heading in enumerate(self._headings) if "maxim" in heading)
            return next((self._rows[row][place] for place in places), "")
        if column == self._width:
            return ""
        scale = _MARK.fullmatch(self._headings[column])
        return self._rows[self._possible][column] if self._possible else (scale and scale[1]) or ""

    def _name(self, row: int) -> str:
        names = [p for p, heading in enumerate(self._headings) if _NAME.search(heading)]
        cells = [
            self._rows[row][p] for p in sorted({0, *names[:2]} if names else range(self._width))
        ]
        return ", ".join(list(filter(None, cells))[:3])

    def fill(self, marks: Marks, wanted: str | None = None) -> Filled:
        column, out_of = self._target(wanted), marks.key.out_of
        filled = Filled(f"filled-{self._path.name}")
        if column == self._width:
            filled.column = f"handlab {marks.key.code[:6]}"
            for row in self._students:
                self._grid.put(row, column, "")
            for place, value in ((self._top, filled.column), (self._possible, Fraction(out_of))):
                if place is not None and place >= 0:
                    self._grid.put(place, column, value)
        else:
            filled.column = self._rows[self._top][column]
        ids = {fault.file: marks.typed_ids.get(fault.file, "") for fault in marks.unmarked}
        rows = self._rows_of(ids | {paper.file: paper.student for paper in marks.papers})
        by_row = defaultdict(list)
        for paper in marks.papers:
            if len(rows[paper.file]) == 1:
                by_row[min(rows[paper.file])].append(paper)
            else:
                message = (
                    _("Several lines of the roster fit {student}, so none is filled in.")
                    if rows[paper.file]
                    else _("No line of the roster fits {student}.")
                )
                filled.faults.append(
                    Fault(paper.file, message.format(student=quote(paper.student)))
                )
        for row, papers in by_row.items():
            filled.faults += self._enter(row, column, papers)
        handed_in = set().union(*(each for each in rows.values() if len(each) == 1))
        filled.missing = [self._name(row) for row in self._students if row not in handed_in]
        filled.content = self._grid.to_bytes()
        return filled

    def _enter(self, row: int, column: int, papers: list[Paper]) -> Iterable[Fault]:
        paper, name = papers[0], self._name(row)
        if len(papers) > 1 or paper.is_repeated:
            message = _(
                "The roster's mark for {name} is left for you: more than one notebook claims it."
            )
            return [Fault(paper.file, message.format(name=name))]
        if paper.is_undecided:
            message = _("The roster's mark for {name} is left for you: copies of an answer differ.")
            return [Fault(paper.file, message.format(name=name))]
        written = self._full_marks(row, column)
        if self._system == "moodle" and not _number(written):
            raise HandError(
                _("{file} gives no maximum grade. Set the assignment to points.").format(
                    file=self._path
                )
            )
        mark = round(Fraction(paper.points, paper.out_of) * (_number(written) or paper.out_of), 2)
        self._grid.put(
            row,
            column,
            mark,
            comma="," in written or ("." not in written and self._grid.has_semicolons),
        )
        before = self._rows[row][column] if column < self._width else ""
        if before and _number(before) != mark:
            message = _("The roster had {before} for {name}. The filled copy has the new mark.")
            return [Fault(paper.file, message.format(before=quote(before), name=name))]
        return []
