"""The two jobs of `grade`, from the files handed in to what the teacher is told."""

from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from handlab.assessment import reports
from handlab.assessment.filling import fill
from handlab.assessment.grading import mark
from handlab.assessment.key import read_key
from handlab.assessment.lesson_progress import survey
from handlab.assessment.roster import Roster
from handlab.assessment.submissions import Fault, Submissions
from handlab.text.language import LANGUAGES, _, set_language


class Outcome(NamedTuple):
    students: list[dict[str, Any]]
    faults: list[Fault]
    remarks: list[str]


def of_homework(
    submissions: Submissions,
    key_file: Path,
    roster_file: Path | None = None,
    column: str | None = None,
    out_of: Fraction | None = None,
    out: Path | None = None,
    *,
    speaks_as_key: bool = False,
) -> Outcome:
    key = read_key(key_file)
    if speaks_as_key and key.language in LANGUAGES:
        set_language(key.language)
    roster = Roster(roster_file) if roster_file else None
    marks = mark(submissions, key)
    faults, remarks = marks.faults, []
    filled = fill(roster, marks, column, out_of) if roster else None
    if filled:
        faults += [
            *filled.faults,
            *(Fault(str(roster_file), each) for each in filled.missing_in_words()),
        ]
        remarks.append(filled.scale_in_words(key.out_of))
    if filled and out:
        where = _("The marks are in the column {column} of {file}.")
        remarks.append(where.format(column=filled.column, file=out / filled.name))
        if not column:
            remarks.append(_("To fill in another column, name it with --column."))
    made = reports.of_homework(marks, filled) if out and marks.papers else {}
    if out and reports.FEEDBACK_ZIP in made:
        how = _("To hand the feedback back in Moodle, upload {file} as multiple feedback files.")
        remarks.append(how.format(file=out / reports.FEEDBACK_ZIP))
    return Outcome(
        [paper.to_dict() for paper in marks.papers], faults, remarks + _written(made, out)
    )


def of_lessons(submissions: Submissions, out: Path | None) -> Outcome:
    progress = survey(submissions)
    worst = sorted(progress.by_exercise(), key=lambda results: -len(results.stuck))[:3]
    stuck = _("Stuck at {exercise}: {names}")
    guessed = _("{question} The class: {guessed}. The truth: {truth}.")
    remarks = [
        *(
            stuck.format(exercise=each.title, names=", ".join(each.stuck))
            for each in worst
            if each.stuck
        ),
        *(guessed.format(**each._asdict()) for each in progress.guesses()),
    ]
    made = reports.of_lessons(progress) if out and progress.learners else {}
    students = [learner.to_dict() for learner in progress.learners]
    return Outcome(students, progress.faults, remarks + _written(made, out))


def _written(made: Mapping[str, bytes], out: Path | None) -> list[str]:
    if not (out and made):
        return [_("Add --out and a folder to write the marks and the report.")] if not out else []
    kept = [
        _("The earlier table is kept as {file}.").format(file=p) for p in reports.write(made, out)
    ]
    return [*kept, _("Open {file}.").format(file=out / "report.html")]
