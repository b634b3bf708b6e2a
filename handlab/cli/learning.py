"""The commands for a learner."""

import sys
import webbrowser
from pathlib import Path

import click

from handlab.cli import options
from handlab.text.language import LANGUAGES, N_, _, get_language, set_language


class _Lab(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # click drops the "--", after which JupyterLab's first argument would pass for DIR.
        cut = args.index("--") if "--" in args else len(args)
        ctx.meta["jupyterlab"] = args[cut + 1 :]
        return super().parse_args(ctx, args[:cut])


@click.command(cls=_Lab)
@click.argument(
    "directory",
    metavar="[DIR or LESSON]",
    required=False,
    type=click.Path(file_okay=False, path_type=Path),
)
@click.option("--no-launch", is_flag=True, help="Copy the lessons without starting JupyterLab.")
@click.option(
    "--reset", metavar="LESSON", help="Restore a lesson, such as 01, and keep yours as a backup."
)
@click.option(
    "--restore",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Bring in the file that the site's Download my work gave.",
)
@click.option("--lang", type=click.Choice(LANGUAGES), help="By default, the folder's own language.")
@click.pass_context
def lab(
    ctx: click.Context,
    directory: Path | None,
    no_launch: bool,
    reset: str | None,
    restore: Path | None,
    lang: str | None,
) -> None:
    """Copy the lessons into DIR and open where you left off. Arguments after -- go to JupyterLab."""
    from handlab.lab import folder, restoring, server

    lesson = reset
    if directory and not directory.exists() and folder.lesson_named(str(directory), "en"):
        lesson, directory = str(directory), None
    if (
        directory
        and not directory.exists()
        and str(directory).isdigit()
        and len(str(directory)) < 4
    ):
        raise folder.no_such_lesson(str(directory), "en")
    home = folder.find(directory)
    set_language(lang or get_language())
    brought = restoring.restore(restore, home) if restore else []
    set_language(language := lang or folder.language_of(home) or get_language())
    language = language if language in folder.editions() else "en"
    restored = [each for each in brought if each[0].suffix == ".ipynb"]
    for notebook, backup in [*restored, *(folder.reset(home, reset, language) if reset else ())]:
        click.echo(_("Restored {notebook}.").format(notebook=notebook))
        if backup:
            click.echo(_("Your version is kept as {backup}.").format(backup=backup))
    if reset:
        click.echo(
            _(
                "Its marks and widget work are set aside with the backup. If the lesson is open in "
                "JupyterLab, choose File ▸ Reload Notebook from Disk there before you do anything "
                "else: saving the old page would undo the reset."
            )
        )
    delivery = folder.deliver(home, language)
    where = folder.edition(home.resolve(), language)
    click.echo(_("Your lessons are in {folder}.").format(folder=where))
    changed = N_(
        "These differ in this release of handlab, and your copies were kept: {names}\n"
        "To take a new one, add --reset and its number. Your copy is then kept as a backup."
    )
    damaged = N_(
        "These are damaged, and will not open: {names}\n"
        "To restore one, add --reset and its number. The damaged file is kept as a backup."
    )
    for message, names in (
        (N_("Added: {names}"), delivery.added),
        (changed, delivery.changed),
        (damaged, delivery.damaged),
    ):
        if names:
            click.echo(
                _(message).format(names=", ".join(dict.fromkeys(name.name for name in names)))
            )
    if no_launch:
        return
    first = folder.lesson_named(lesson, language)[0] if lesson else folder.left_off(home, language)
    if link := server.running_link(home, first):
        click.echo(
            _("JupyterLab is already running on this folder. Open: {link}").format(link=link)
        )
        if "--no-browser" not in ctx.meta["jupyterlab"]:
            webbrowser.open(link)
    else:
        server.launch(home, first, ctx.meta["jupyterlab"])


@click.command()
@options.language
def doctor() -> None:
    """Check the installation, and say how to mend it."""
    from handlab.lab.doctor import examine

    healthy = True
    for finding in examine():
        click.echo(f"{'✗' if finding.remedy else '✓'} {finding.subject}: {finding.detail}")
        if finding.remedy:
            click.echo("  " + _("To mend it: {remedy}").format(remedy=finding.remedy))
            healthy = False
    if not healthy:
        sys.exit(1)
    click.echo(_("All is well. Start with: handlab lab"))


COMMANDS = [lab, doctor]
