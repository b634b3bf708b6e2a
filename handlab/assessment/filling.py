"""A copy of the roster with the marks entered. A mark that is in doubt is left for the teacher."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from handlab.assessment.marks import Marks, Paper
from handlab.assessment.matching import Matcher
from handlab.assessment.roster import Roster, number_in
from handlab.assessment.submissions import Fault
from handlab.errors import quote
from handlab.text.language import _
from handlab.text.numbers import significant


@dataclass
class Filled:
    name: str
    content: bytes = b""
    column: str = ""
    scales: set[Fraction] = field(default_factory=set)
    missing: list[str] = field(default_factory=list)
    has_unmatched: bool = False
    """Whether some file fits no row, so that a missing student may yet have handed one in."""
    faults: list[Fault] = field(default_factory=list)

    def scale_in_words(self, points: int) -> str:
        scales = ", ".join(
            significant(scale, 6) for scale in sorted(self.scales or {Fraction(points)})
        )
        message = _(
            "The homework has {points} points, and the marks in {column} are out of {scale}."
        )
        return message.format(points=points, column=quote(self.column, 80), scale=scales)

    def missing_in_words(self) -> list[str]:
        message = (
            _("No notebook could be matched to {name}.")
            if self.has_unmatched
            else _("{name} has handed in nothing.")
        )
        return [message.format(name=name) for name in self.missing]


def fill(
    roster: Roster, marks: Marks, wanted: str | None = None, out_of: Fraction | None = None
) -> Filled:
    """`wanted` names the column, and `out_of` gives a scale in place of the roster's own."""
    column, filled = roster.column_for_marks(wanted), Filled(f"filled-{roster.path.name}")
    if column == roster.width:
        filled.column = f"handlab {marks.key.code[:6]}"
        _add_column(roster, filled.column, out_of or Fraction(marks.key.out_of))
    else:
        filled.column = roster.rows[roster.top][column]
    matcher, by_row = Matcher(roster), defaultdict(list)
    accounted_for: set[int] = set()
    for fault in marks.unmarked:
        match = matcher.match(fault.file, marks.typed_ids.get(fault.file, ""))
        accounted_for |= match.rows
        filled.has_unmatched |= not match.rows
    for paper in marks.papers:
        match = matcher.match(paper.file, paper.student)
        accounted_for |= match.rows
        filled.has_unmatched |= not match.rows
        if match.doubt:
            filled.faults.append(Fault(paper.file, match.doubt))
        for row in match.rows:
            by_row[row].append(paper)
    for row, papers in by_row.items():
        if remark := _reason_to_leave(papers) or _enter(
            roster, row, column, papers[0], out_of, filled
        ):
            before = quote(roster.rows[row][column]) if column < roster.width else ""
            filled.faults.append(
                Fault(papers[0].file, remark.format(name=roster.name(row), before=before))
            )
    absent = (row for row in roster.students if row not in accounted_for)
    filled.missing = [roster.name(row) for row in absent if roster.is_a_real_student(row)]
    filled.content = roster.grid.to_bytes()
    return filled


def _add_column(roster: Roster, heading: str, out_of: Fraction) -> None:
    """Every row of the table is widened, or Canvas refuses the file."""
    for row in (*roster.extra_rows, *roster.students):
        roster.grid.put(row, roster.width, out_of if row == roster.points_row else "")
    if roster.top >= 0:
        roster.grid.put(roster.top, roster.width, heading)


def _reason_to_leave(papers: list[Paper]) -> str:
    if len(papers) > 1 or papers[0].is_repeated:
        return _("The roster's mark for {name} is left for you: more than one notebook claims it.")
    if papers[0].is_undecided:
        return _("The roster's mark for {name} is left for you: copies of an answer differ.")
    return ""


def _enter(
    roster: Roster, row: int, column: int, paper: Paper, out_of: Fraction | None, filled: Filled
) -> str:
    """Gives a remark if it replaces another mark."""
    written = "" if out_of else roster.full_marks(row, column)
    filled.scales.add(scale := out_of or number_in(written) or Fraction(paper.out_of))
    mark = round(Fraction(paper.points, paper.out_of) * scale, 2)
    has_comma = "," in written or ("." not in written and roster.grid.has_semicolons)
    roster.grid.put(row, column, mark, comma=has_comma)
    before = roster.rows[row][column] if column < roster.width else ""
    if before and number_in(before) != mark:
        return _("The roster had {before} for {name}. The filled copy has the new mark.")
    return ""
