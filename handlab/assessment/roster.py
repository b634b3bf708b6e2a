"""A roster as a platform or a teacher writes it: its headings, its students, its columns of marks."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from handlab.answers.reader import read_number
from handlab.assessment.senders import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, without_accents
from handlab.errors import HandError, quote
from handlab.spreadsheets import files
from handlab.spreadsheets.grids import grid_of
from handlab.text.language import _

_HEADING = re.compile(
    r"\b(id|identifi\w+|name|surname|nom|prenom|students?|etudiants?|eleves?|e?mail|courriel|login"
    r"|username|number|numero|matricule|(last|first)name|orgdefinedid|nombre|nome|naam)\b"
)
NAME_HEADING = re.compile(
    r"(?<!user)(?<!group )name|nom(?! d'utilisateur)|naam|^(student|etudiant|eleve)$"
)
ID_HEADING = re.compile(
    r"\b(id|identifi\w+|number|no|numero|matricule|login|username|student|etudiant|eleve|code)\b"
    r"|mail|courriel|orgdefinedid"
)
_MARK_HEADING = re.compile(r"(?:grade|note|mark|points|score)(?:\W*(?:/|sur|out of) ?[\d.,]+\)?)?")
_MOODLE_GRADE = re.compile(r"grade|note|bewertung|calificacion|valutazione|nota|cijfer")
_MOODLE_MAXIMUM = re.compile(r"maxim|bestwertung|massim")
_MOODLE_PARTICIPANT = re.compile(r"(?:particip|partecip|teilnehm|deelnem)\D*(\d+)")
_GROUP = re.compile(r"group|groupe|gruppe|grupo|gruppo|groep")
_CANVAS_ASSIGNMENT = re.compile(r".*\(\d+\)")
_CANVAS_TEST_STUDENT = {frozenset(words) for words in (("student", "test"), ("etudiant", "test"))}
_SCALE = re.compile(
    r"(?:total pts|total des points) ?: (?:up to )?([\d.,]+)|maxpoints:([\d.,]+)"
    r"|(?:(?<![\d/])/|\bsur|\bout of|\bmax\w*:?) ?([\d.,]+)\W*$|[(\[]([\d.,]+) ?(?:pts?|points|marks)[)\]]"
)
_UNCLEAR_SCALE = re.compile(r"[(\[][\d.,]+[)\]]$|%")


def number_in(cell: str) -> Fraction | None:
    with suppress(HandError):
        return read_number(cell.strip(".,"))
    return None


class Roster:
    def __init__(self, path: Path) -> None:
        self.path, self.grid = path, grid_of(next(files.load(path)))
        rows = self.grid.rows
        self.width = max(map(len, rows), default=0)
        self.rows = [row + [""] * (self.width - len(row)) for row in rows]
        self.top = self._heading_row()
        """The index of the row of headings, or −1 in a bare list."""
        self.headings = list(map(without_accents, self.rows[self.top])) if self.top >= 0 else []
        self.students = [n for n in range(self.top + 1, len(rows)) if any(rows[n])]
        self.platform = self._platform()
        self.extra_rows: list[int] = []
        """Canvas's rows below the headings, for its posting policy and its points."""
        if self.platform == CANVAS:
            self.extra_rows = [n for n in self.students[:3] if not self.rows[n][self.id_column]]
            self.students = [n for n in self.students if n not in self.extra_rows]
        if not self.students:
            raise HandError(_("{file} lists no students.").format(file=path))

    def _heading_row(self) -> int:
        """Of the first rows, the one with the most headings."""

        def is_a_heading(cell: str) -> bool:
            words = without_accents(cell).replace("_", " ")
            return bool(_HEADING.search(words)) and not re.search(r"[\d@]", words)

        counts = [sum(map(is_a_heading, row)) for row in self.rows[:10]]
        return counts.index(max(counts)) if any(counts) else -1

    def column(self, place: int) -> list[str]:
        return [self.rows[row][place] for row in self.students]

    def columns_headed(self, pattern: re.Pattern[str], *, whole: bool = False) -> list[int]:
        matches = pattern.fullmatch if whole else pattern.search
        return [n for n, heading in enumerate(self.headings) if matches(heading.replace("_", " "))]

    def _platform(self) -> str:
        headings, everything = self.headings, " ".join(self.headings)
        is_canvas = "id" in headings[1:3] and ("section" in headings or "sis " in everything)
        if is_canvas or headings[:3] == ["lastname", "firstname", "id"]:
            return CANVAS
        if self.students and all(
            _MOODLE_PARTICIPANT.fullmatch(c.casefold()) for c in self.column(0)
        ):
            return MOODLE
        if "end-of-line indicator" in headings or "maxpoints:" in everything:
            return BRIGHTSPACE
        return BLACKBOARD if "[total " in everything else ""

    @property
    def id_column(self) -> int:
        """The column of the number by which Canvas or Moodle names a student's files."""
        return self.headings.index("id") if self.platform == CANVAS else 0

    @property
    def group_column(self) -> int | None:
        return next(iter(self.columns_headed(_GROUP, whole=True)), None)

    def full_name(self, row: int) -> str:
        return " ".join(
            self.rows[row][place] for place in self.columns_headed(NAME_HEADING)[:2]
        ).strip()

    def name(self, row: int) -> str:
        """The student of a row, for a message."""
        names = self.columns_headed(NAME_HEADING)
        places = sorted({0, *names[:2]}) if names else range(self.width)
        return ", ".join(list(filter(None, (self.rows[row][place] for place in places)))[:3])

    def is_a_real_student(self, row: int) -> bool:
        words = frozenset(re.findall(r"\w+", without_accents(self.full_name(row))))
        return not (self.platform == CANVAS and words in _CANVAS_TEST_STUDENT)

    @property
    def points_row(self) -> int | None:
        rows = (n for n in self.extra_rows if "point" in without_accents("".join(self.rows[n][:2])))
        return next(rows, None)

    def _names_of(self, place: int) -> Iterator[str]:
        """A heading in full, and without the platform's additions."""
        yield self.headings[place]
        yield re.split(
            r" [(\[<]\s*(?:\d|total|numeric|/|out of|sur)| points grade\b| ?/ ?\d",
            self.headings[place],
        )[0]

    def _no_such_column(self, message: str, wanted: str = "") -> HandError:
        columns = ", ".join(self.rows[self.top]) if self.headings else "–"
        fields = {"file": self.path, "column": quote(wanted), "platform": self.platform}
        return HandError(message.format(**fields, columns=columns))

    def column_for_marks(self, wanted: str | None) -> int:
        """The column that is named, or the only one plainly meant for marks, or else a new one."""
        if wanted is not None:
            name, places = without_accents(wanted.strip()), range(len(self.headings))
            named = [p for p in places if self.headings[p] == name]
            if len(named := named or [p for p in places if name in self._names_of(p)]) != 1:
                message = _(
                    "{file} must have exactly one column called {column}. It has: {columns}."
                )
                raise self._no_such_column(message, wanted)
            return named[0]
        if self.platform in (BLACKBOARD, BRIGHTSPACE):
            found = self.columns_headed(re.compile(r"\[total |maxpoints:"))
        else:
            patterns = {CANVAS: _CANVAS_ASSIGNMENT, MOODLE: _MOODLE_GRADE}
            found = self.columns_headed(patterns.get(self.platform, _MARK_HEADING), whole=True)
        if len(found) == 1 and (self.platform == MOODLE or not any(self.column(found[0]))):
            return found[0]
        if self.platform in (MOODLE, BRIGHTSPACE):  # These take no new column back.
            message = _(
                "{file} comes from {platform}, but its column for this mark is not clear. Name "
                "it with --column. It has: {columns}."
            )
            raise self._no_such_column(message)
        return self.width

    def full_marks(self, row: int, column: int) -> str:
        """What a column is out of, as the roster writes it. Empty if it does not say."""
        if column == self.width:
            return ""
        if self.platform == MOODLE:
            written = next((self.rows[row][p] for p in self.columns_headed(_MOODLE_MAXIMUM)), "")
            if not number_in(written):
                message = _(
                    "{file} gives no maximum grade. Set the assignment to points, or add --out-of."
                )
                raise HandError(message.format(file=self.path))
            return written
        if self.platform == CANVAS:
            return "" if self.points_row is None else self.rows[self.points_row][column]
        if scale := _SCALE.search(self.headings[column]):
            return next(filter(None, scale.groups()))
        if _UNCLEAR_SCALE.search(self.headings[column]):
            message = _(
                "The heading {column} may give a scale. Say what it is out of, with --out-of."
            )
            raise HandError(message.format(column=quote(self.rows[self.top][column])))
        return ""
