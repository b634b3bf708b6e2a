"""The command that marks homework, or reads saved lessons."""

import json
from fractions import Fraction
from pathlib import Path

import click
from click.core import ParameterSource

from handlab.cli import options
from handlab.errors import HandError
from handlab.text import markup
from handlab.text.language import _, pgettext


@click.command()
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option(
    "--key", type=options.FILE, help="The homework's key.json. Without it, lessons are read."
)
@click.option(
    "--roster", type=options.FILE, help="A platform's gradebook or worksheet, or a class list."
)
@click.option("--column", help="The heading of the roster's column to fill in.")
@click.option(
    "--out-of",
    type=click.FloatRange(0, 1e6, min_open=True),
    help="The scale of the roster's marks.  [default: the column's own, or else the homework's points]",
)
@click.option("--out", type=options.FOLDER, help="The folder for the marks, report and feedback.")
@options.as_json
@options.language
@click.pass_context
def grade(
    context: click.Context,
    files: tuple[Path, ...],
    key: Path | None,
    roster: Path | None,
    column: str | None,
    out_of: float | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Mark notebooks, folders or zips of them. No student's code is run."""
    from handlab.assessment import outcomes
    from handlab.assessment.submissions import Submissions

    if (roster and not key) or ((column or out_of) and not roster):
        raise HandError(_("--roster needs --key, and --column and --out-of need --roster."))
    submissions = Submissions(files, [path for path in (key, roster, out) if path])
    if key:
        speaks_as_key = context.get_parameter_source("lang") is ParameterSource.DEFAULT
        scale = Fraction(str(out_of)) if out_of else None
        outcome = outcomes.of_homework(
            submissions, key, roster, column, scale, out, speaks_as_key=speaks_as_key
        )
    else:
        outcome = outcomes.of_lessons(submissions, out)
    if as_json:
        problems = [fault._asdict() for fault in outcome.faults]
        click.echo(json.dumps({"students": outcome.students, "problems": problems}))
        for remark in outcome.remarks:
            click.echo(_printable(remark), err=True)
    else:
        if outcome.students:
            rows = [
                [_printable(s["student"]), f"{s['points']}/{s['out_of']}"] for s in outcome.students
            ]
            table = markup.text_table([pgettext("column", "student"), _("points")], rows)
            click.echo("\n".join([table, "", *map(_printable, outcome.remarks)]))
        for fault in outcome.faults:
            click.echo(_printable(f"⚠ {fault.file}: {fault.message}"), err=True)
    if not outcome.students:
        raise HandError(_("No notebook could be marked, so nothing was written."))


def _printable(text: str) -> str:
    """A student's text must not steer the teacher's terminal."""
    return "".join(c if c.isprintable() or c in "\u00a0\u202f" else "?" for c in text)


COMMANDS = [grade]
