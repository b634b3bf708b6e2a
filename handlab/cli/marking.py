"""The commands that set homework and mark it."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from handlab.cli import options
from handlab.errors import HandError
from handlab.text import markup
from handlab.text.language import LANGUAGES, _, pgettext, set_language

if TYPE_CHECKING:
    from handlab.assessment.lesson_progress import ClassProgress


_FILE = click.Path(dir_okay=False, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("items", metavar="ITEM...", nargs=-1, required=True)
@click.option("--out", required=True, type=_FOLDER, help="The folder for the notebook and its key.")
@click.option("--questions", type=int, help="How many.  [default: 5, or one for each lesson]")
@options.level
@click.option("--seed", type=int, help="The same seed gives the same homework. Keep it secret.")
@options.language
def homework(items: tuple[str, ...], out: Path, **choices: int | None) -> None:
    """Write one notebook for a whole class, and its key.

    An ITEM is a lesson's number, a lesson's folder, or a problem's name.
    """
    from handlab.assessment.homework import set_homework

    notebook, key, notices = set_homework(items, out, **choices)
    for notice in notices:
        click.echo(notice)
    message = _("Post {notebook}. Keep {key} to yourself: marking needs it.")
    click.echo(message.format(notebook=notebook, key=key))


@click.command()
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--key", type=_FILE, help="The homework's key.json. Without it, lessons are read.")
@click.option("--roster", type=_FILE, help="A Moodle worksheet, Canvas gradebook or class list.")
@click.option("--column", help="The heading of the roster's column to fill in.")
@click.option("--out", type=_FOLDER, help="The folder for the marks, report and feedback.")
@options.as_json
@options.language
@click.pass_context
def grade(
    context: click.Context,
    files: tuple[Path, ...],
    key: Path | None,
    roster: Path | None,
    column: str | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Mark notebooks, folders or zips of them. No student's code is run."""
    from handlab.assessment import reports
    from handlab.assessment.grading import mark
    from handlab.assessment.key import read_key
    from handlab.assessment.lesson_progress import Learner, survey
    from handlab.assessment.marks import Paper
    from handlab.assessment.roster import Roster
    from handlab.assessment.submissions import Fault, Submissions

    if (roster and not key) or (column and not roster):
        raise HandError(_("--roster needs --key, and --column needs --roster."))
    pile = Submissions(files, [path for path in (key, roster, out) if path])
    students: list[Paper] | list[Learner]
    remarks = []
    if key:
        answers = read_key(key)
        if (
            context.get_parameter_source("lang") is ParameterSource.DEFAULT
            and answers.language in LANGUAGES
        ):
            set_language(answers.language)
        listed = Roster(roster) if roster else None
        marks = mark(pile, answers)
        students, faults = marks.papers, marks.faults
        filled = listed.fill(marks, column) if listed else None
        if filled:
            absent = _("{name} has handed in nothing.")
            faults += [
                *filled.faults,
                *(Fault(str(roster), absent.format(name=n)) for n in filled.missing),
            ]
            if out:
                where = _("The marks are in the column {column} of {file}.")
                remarks.append(where.format(column=filled.column, file=out / filled.name))
                remarks += [_("To fill in another column, name it with --column.")] * (not column)
        made = reports.of_homework(marks, filled) if out else {}
    else:
        standing = survey(pile)
        students, faults = standing.learners, standing.faults
        remarks += _stuck_and_guessed(standing)
        made = reports.of_lessons(standing) if out else {}
    if out and students:
        for path in reports.write(made, out):
            remarks.append(_("The earlier table is kept as {file}.").format(file=path))
        remarks.append(_("Open {file}.").format(file=out / "report.html"))
    else:
        remarks.append(_("Add --out and a folder to write the marks and the report."))
    found = [student.to_dict() for student in students]
    if as_json:
        click.echo(
            json.dumps({"students": found, "problems": [fault._asdict() for fault in faults]})
        )
    elif found:
        rows = [
            [_printable(str(each["student"])), f"{each['points']}/{each['out_of']}"]
            for each in found
        ]
        table = markup.text_table([pgettext("column", "student"), _("points")], rows)
        click.echo("\n".join([table, "", *map(_printable, remarks)]))
    for fault in () if as_json else faults:
        click.echo(_printable(f"⚠ {fault.file}: {fault.message}"), err=True)
    if not found:
        raise HandError(_("No notebook could be marked, so nothing was written."))


def _printable(text: str) -> str:
    """A student's text must not steer the teacher's terminal."""
    return "".join(c if c.isprintable() or c in "\u00a0\u202f" else "?" for c in text)


def _stuck_and_guessed(standing: "ClassProgress") -> list[str]:
    worst = sorted(standing.hurdles(), key=lambda hurdle: -len(hurdle.stuck))[:3]
    stuck = _("Stuck at {exercise}: {names}")
    guessed = _("{question} The class: {guessed}. The truth: {truth}.")
    return [
        *(
            stuck.format(exercise=each.title, names=", ".join(each.stuck))
            for each in worst
            if each.stuck
        ),
        *(guessed.format(**each._asdict()) for each in standing.guesses()),
    ]


COMMANDS = [homework, grade]
