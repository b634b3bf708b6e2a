"""The command line."""

import json
import sys
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from handlab import blackjack, digits, poker, records, straights
from handlab.errors import HandError
from handlab.language import LANGUAGES, N_, _, get_language, set_language
from handlab.limits import one_of
from handlab.notations import NOTATIONS


class _Handlab(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (HandError, OSError) as error:
            click.echo(f"handlab: {error}", err=True)
            ctx.exit(2)


class _Lab(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # click drops the "--", after which JupyterLab's first argument would pass for DIR.
        cut = args.index("--") if "--" in args else len(args)
        ctx.meta["jupyterlab"] = args[cut + 1 :]
        return super().parse_args(ctx, args[:cut])


_language = click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    expose_value=False,
    is_eager=True,
    callback=lambda _ctx, _option, language: set_language(language or get_language()),
    help="The language of all that is written.",
)
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
_decks = click.option("--decks", default=1, show_default=True, help="The number of decks.")
_ace_high = click.option("--ace-high", is_flag=True, help="Let the ace follow the king too.")


def _notation(default: str) -> Callable[[Any], Any]:
    return click.option(
        "--notation", type=click.Choice(NOTATIONS), default=default, show_default=True
    )


def _card_game(command: Callable[..., None]) -> Any:
    hand = click.argument(
        "hand", nargs=-1, required=True, callback=lambda _c, _p, words: " ".join(words)
    )
    return hand(_decks(_notation("strict")(_json(_language(command)))))


def _print_result(value: Any, as_json: bool, headline: str = "") -> None:
    click.echo(
        json.dumps(value.to_dict()) if as_json else f"{headline or value}\n{value.explain()}"
    )


@click.group(cls=_Handlab)
@click.version_option(package_name="handlab")
def main() -> None:
    """Probability through hands of cards and digits. Start with: handlab lab"""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # A Windows pipe would have no χ or ♠.
            stream.reconfigure(encoding="utf-8", errors="replace")


@main.command("blackjack")
@_card_game
def blackjack_command(hand: str, as_json: bool, **options: Any) -> None:
    """The value of a blackjack hand, such as AS 7D 8C."""
    _print_result(blackjack.evaluate(hand, **options), as_json)


@main.command("digits")
@click.argument("number")
@click.option("--draw", is_flag=True, help="Take NUMBER as a seed, and draw the hand from it.")
@click.option("--formula", type=click.Choice(list(digits.FORMULAS)), default="calculator")
@_json
@_language
def digits_command(number: str, draw: bool, formula: str, as_json: bool) -> None:
    """The digit-poker code of a number, such as 0,01414."""
    value = digits.play(number, formula) if draw else digits.evaluate(number)
    _print_result(value, as_json, f"{value.coded}  {value.category}")


@main.command("straight")
@_card_game
@_ace_high
def straight_command(hand: str, as_json: bool, **options: Any) -> None:
    """Whether five cards are a straight, such as 1 3 joker 4 5."""
    _print_result(straights.evaluate(hand, **options), as_json)


@main.command("poker")
@_card_game
def poker_command(hand: str, as_json: bool, **options: Any) -> None:
    """The category of five cards, such as AD AS AC 10H JK."""
    _print_result(poker.evaluate(hand, **options), as_json)


@main.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--game", type=click.Choice(records.GAMES), required=True)
@_notation("loose")
@_decks
@click.option("--jokers", type=int, help="Jokers in the deck.  [default: 2 for straight, else 0]")
@_ace_high
@click.option(
    "--column",
    "columns",
    multiple=True,
    help="The name or number of the hand's column. Repeat it for a hand across columns.",
)
@click.option("--fives", is_flag=True, help="Cut a run of digits into hands of five.")
@click.option("--skip-bad", is_flag=True, help="List the first bad rows, and tally the rest.")
@_json
@click.option("--plot", type=click.Path(path_type=Path), help="Save a .png, .svg or .pdf plot.")
@_language
def tally(
    files: tuple[str, ...], skip_bad: bool, as_json: bool, plot: Path | None, **options: Any
) -> None:
    """Count the hands in CSV, TSV, xlsx or text files, and compare them with the exact odds."""
    if plot:
        one_of("--plot", plot.suffix.lower(), (".png", ".svg", ".pdf"))
    result = records.tally(files, skip_bad=True, **options)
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


@main.command(cls=_Lab)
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
@click.option("--lang", type=click.Choice(LANGUAGES), help="By default, the folder's own language.")
@click.pass_context
def lab(
    ctx: click.Context, directory: Path | None, no_launch: bool, reset: str | None, lang: str | None
) -> None:
    """Copy the lessons into DIR and open where you left off. Arguments after -- go to JupyterLab."""
    from handlab.course import folder, server

    lesson = reset
    if directory and not directory.exists() and folder.lesson_named(str(directory), "en"):
        lesson, directory = str(directory), None
    home = folder.find(directory)
    set_language(language := lang or folder.language_of(home) or get_language())
    for notebook, backup in folder.reset(home, reset, language) if reset else ():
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


@main.command()
@click.argument("plan")
@click.option("--out", required=True, type=click.Path(file_okay=False), help="The kit's folder.")
@click.option("--students", default=25, show_default=True)
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same pages.")
@_language
def workshop(plan: str, out: str, students: int, seed: int) -> None:
    """Write a teacher's kit. PLAN is taster, half-day or full-day."""
    from handlab.workshop import make_kit

    for path in make_kit(plan, out, students=students, seed=seed):
        click.echo(path)


@main.command()
@_language
def doctor() -> None:
    """Check the installation, and say how to mend it."""
    from handlab.course.doctor import examine

    healthy = True
    for finding in examine():
        click.echo(f"{'✗' if finding.remedy else '✓'} {finding.subject}: {finding.detail}")
        if finding.remedy:
            click.echo("  " + _("To mend it: {remedy}").format(remedy=finding.remedy))
            healthy = False
    if not healthy:
        sys.exit(1)
    click.echo(_("All is well. Start with: handlab lab"))
