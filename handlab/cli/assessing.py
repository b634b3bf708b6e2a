"""The commands that list the bank's problems, and set homework, exams and quizzes from it."""

import json
from pathlib import Path
from typing import Any

import click

from handlab.cli import options
from handlab.text import markup
from handlab.text.language import _

_ITEMS = click.argument("items", metavar="ITEM...", nargs=-1, required=True)
_SEED = click.option(
    "--seed", type=int, help="The same seed gives the same questions. Keep it secret."
)
_WITHOUT = click.option(
    "--without",
    metavar="NAME",
    multiple=True,
    help="A problem not to draw, such as one that is kept for an exam. Commas may part several.",
)


@click.command()
@click.argument("items", metavar="[LESSON...]", nargs=-1)
@options.level
@options.as_json
@options.language
def problems(items: tuple[str, ...], level: int | None, as_json: bool) -> None:
    """List the problems of some lessons, or of the course. Name a problem to read it in full."""
    from handlab.assessment.browsing import described, listed, shown_in_full, table_rows

    found, is_named = listed(items, level)
    if as_json:
        click.echo(json.dumps(list(map(described, found))))
    elif is_named:
        click.echo("\n\n".join(map(shown_in_full, found)))
    else:
        header = [_("problem"), _("lesson"), _("level"), _("points"), _("parts")]
        click.echo(markup.text_table(header, table_rows(found), words={0, 4}))
        click.echo("\n" + _("To read one with its solution, run: handlab problems NAME"))


@click.command()
@_ITEMS
@click.option(
    "--out", required=True, type=options.FOLDER, help="The folder for the notebook and its key."
)
@click.option("--questions", type=int, help="How many.  [default: 5, or one for each item]")
@options.level
@_WITHOUT
@_SEED
@options.language
def homework(items: tuple[str, ...], out: Path, **choices: Any) -> None:
    """Write one notebook for a whole class, and its key.

    An ITEM is a lesson's number, a lesson's folder, or a problem's name.
    """
    from handlab.assessment.homework import set_homework

    notebook, key, notices = set_homework(items, out, **choices)
    message = _("Post {notebook}. Keep {key} to yourself: marking needs it.")
    click.echo("\n".join([*notices, message.format(notebook=notebook, key=key)]))


@click.command()
@_ITEMS
@click.option(
    "--out", required=True, type=options.FOLDER, help="The folder for the papers and schemes."
)
@click.option("--versions", default=2, show_default=True, help="How many, each with other numbers.")
@click.option("--title", default="", help="The heading of each paper.")
@click.option(
    "--instructions", default="", help="A line for the candidates, such as the time allowed."
)
@click.option("--questions", type=int, help="How many.  [default: 5, or one for each item]")
@options.level
@_WITHOUT
@_SEED
@options.language
def exam(items: tuple[str, ...], out: Path, **choices: Any) -> None:
    """Write a paper to print, in several versions, each with its marking scheme.

    An ITEM is a lesson's number, a lesson's folder, or a problem's name.
    """
    from handlab.assessment.exams import set_exam

    files, notices = set_exam(items, out, **choices)
    click.echo("\n".join([*map(str, files), *notices]))


@click.command()
@_ITEMS
@click.option("--to", "platform", required=True, type=click.Choice(["moodle", "canvas"]))
@click.option(
    "--out", required=True, type=options.FILE, help="An .xml for Moodle, a .zip for Canvas."
)
@click.option("--variants", default=20, show_default=True, help="How many of each problem.")
@click.option("--questions", type=int, help="How many problems.  [default: all that it can mark]")
@options.level
@_WITHOUT
@_SEED
@options.language
def quiz(items: tuple[str, ...], platform: str, out: Path, **choices: Any) -> None:
    """Write a quiz that Moodle or Canvas imports and marks.

    An ITEM is a lesson's number, a lesson's folder, or a problem's name.
    """
    from handlab.assessment.quizzes import MOODLE, write_quiz

    notices = write_quiz(items, platform, out, **choices)
    how = (
        _(
            "Import {file} into the question bank as Moodle XML. "
            "Then add one random question from each of its categories."
        )
        if platform == MOODLE
        else _(
            "Import {file} as a QTI .zip file. The quiz draws one question from each of its groups."
        )
    )
    click.echo("\n".join([*notices, how.format(file=out)]))


COMMANDS = [problems, homework, exam, quiz]
