"""The commands for a class."""

import json
from pathlib import Path
from typing import Any

import click

from handlab import records
from handlab.cli import options
from handlab.core.limits import one_of
from handlab.errors import HandError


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
@click.argument("plan")
@click.option("--out", required=True, type=click.Path(file_okay=False), help="The kit's folder.")
@click.option("--students", default=25, show_default=True)
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same pages.")
@options.language
def workshop(plan: str, out: str, students: int, seed: int) -> None:
    """Write a teacher's kit. PLAN is taster, half-day or full-day."""
    from handlab.workshop import make_kit

    for path in make_kit(plan, out, students=students, seed=seed):
        click.echo(path)


COMMANDS = [tally, workshop]
