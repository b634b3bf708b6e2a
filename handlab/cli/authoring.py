"""The commands for writing a lesson."""

from pathlib import Path

import click

from handlab.cli import options
from handlab.text.language import LANGUAGES, _


@click.command()
@click.argument("folder", metavar="DIR", type=options.FOLDER)
@options.language
def new(folder: Path) -> None:
    """Start a lesson of your own in DIR. It already builds."""
    from handlab.authoring.starting import new_lesson

    for path in new_lesson(folder):
        click.echo(path)
    click.echo(
        _("Edit these, then run: {command}").format(command=f'handlab build "{folder}" --out built')
    )


@click.command()
@click.argument("folders", metavar="DIR...", nargs=-1, required=True, type=options.FOLDER)
@click.option("--out", required=True, type=options.FOLDER, help="The folder for the notebooks.")
@click.option("--force", is_flag=True, help="Write even if only the pictures changed.")
@options.language
def build(folders: tuple[Path, ...], out: Path, force: bool) -> None:
    """Run and try the lesson in each DIR, and write its notebook and its solutions."""
    from handlab.authoring.build import build
    from handlab.course.lesson import Lesson

    changed, notices = build([Lesson.at(folder) for folder in folders], out, force=force)
    up_to_date = _("Everything in {folder} is up to date.").format(folder=out)
    click.echo("\n".join([*(map(str, changed) if changed else [up_to_date]), *notices]))


@click.command()
@click.argument("folders", metavar="DIR...", nargs=-1, required=True, type=options.FOLDER)
@click.option("--to", "target", required=True, type=click.Choice(LANGUAGES[1:]))
@options.language
def translate(folders: tuple[Path, ...], target: str) -> None:
    """Start or update the files that translate the lesson in each DIR."""
    from handlab.authoring.translating import update_translation
    from handlab.course.lesson import Lesson

    for folder in folders:
        for path, left in update_translation(Lesson.at(folder), target).items():
            click.echo(_("{file}: {count} to translate").format(file=path, count=left))


COMMANDS = [new, build, translate]
