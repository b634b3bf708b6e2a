"""The commands for a class."""

import json
import shlex
from pathlib import Path
from typing import Any

import click

from handlab import records
from handlab.arguments import one_of
from handlab.cli import options
from handlab.errors import HandError
from handlab.text.language import _


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--game", type=click.Choice(records.GAMES), required=True)
@options.notation("loose")
@options.decks
@click.option("--jokers", type=int, help="Jokers in the deck.  [default: 2 for straight, else 0]")
@options.ace_high
@click.option(
    "--column",
    "columns",
    multiple=True,
    help="The name or number of the hand's column. Repeat it for a hand across columns.",
)
@click.option("--fives", is_flag=True, help="Cut a run of digits into hands of five.")
@click.option("--skip-bad", is_flag=True, help="List the first bad rows, and tally the rest.")
@options.as_json
@click.option("--plot", type=click.Path(path_type=Path), help="Save a .png, .svg or .pdf plot.")
@options.language
def tally(
    files: tuple[str, ...], skip_bad: bool, as_json: bool, plot: Path | None, **chosen: Any
) -> None:
    """Count the hands in CSV, TSV, xlsx or text files, and compare them with the exact odds."""
    if plot:
        one_of("--plot", plot.suffix.lower(), (".png", ".svg", ".pdf"))
    result = records.tally(files, skip_bad=True, **chosen)
    if as_json:
        click.echo(json.dumps(result.to_dict()))
    if result.problems and not skip_bad:
        raise records.BadRows(result)
    if remarks := [*result.notes, *result.first_problems()]:
        click.echo("\n".join(remarks), err=True)
    if not result.hands:
        raise HandError(result.verdict())
    if not as_json:
        click.echo(result)
    if plot:
        from handlab import plots

        plots.style.figure_of(plots.tally(result)).savefig(plot, dpi=150)


@click.command()
@click.argument("plan", required=False)
@click.option("--lessons", help="In place of PLAN: numbers or folders, as in 06,07,14.")
@click.option(
    "--minutes", type=int, help="The time for --lessons.  [default: what their cores need]"
)
@click.option("--out", required=True, type=click.Path(file_okay=False), help="The kit's folder.")
@click.option("--students", default=25, show_default=True)
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same pages.")
@options.language
def workshop(
    plan: str | None, lessons: str | None, minutes: int | None, out: str, students: int, seed: int
) -> None:
    """Write a teacher's kit. PLAN is taster, half-day or full-day."""
    from handlab.course.catalogue import lessons_given
    from handlab.workshop.kit import make_kit, write_kit
    from handlab.workshop.plans import plan_for

    chosen = lessons_given([lessons or ""])
    if plan and lessons is None and minutes is None:
        paths = make_kit(plan, out, students=students, seed=seed)
    elif chosen and not plan:
        own = plan_for(chosen, minutes)
        arguments = shlex.join(["--lessons", str(lessons), "--minutes", str(own.minutes)])
        paths = write_kit(own, arguments, Path(out), students, seed)
    else:
        raise HandError(
            _("Give either a plan (taster, half-day or full-day), or --lessons and --minutes.")
        )
    for path in paths:
        click.echo(path)


@click.command()
@click.argument("lessons", metavar="[LESSON_DIR...]", nargs=-1)
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The site's folder.",
)
@click.option(
    "--pyodide", metavar="FOLDER_OR_URL", help="With a folder, the site needs no internet."
)
@options.language
def site(lessons: tuple[str, ...], out: Path, pyodide: str | None) -> None:
    """Write the course as a static website: the book and the notebooks, with your own lessons."""
    from handlab.course.lesson import Lesson
    from handlab.site.building import build_site

    click.echo(build_site(list(map(Lesson.at, lessons)), out, pyodide))
    serve = shlex.join(
        ["python3", "-m", "http.server", "--bind", "127.0.0.1", "--directory", str(out)]
    )
    click.echo(
        _("To see it, run this and open the address that it prints: {command}").format(
            command=serve
        )
    )


COMMANDS = [tally, workshop, site]
