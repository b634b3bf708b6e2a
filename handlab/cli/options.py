"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from handlab.cards.notations import NOTATIONS
from handlab.text.language import LANGUAGES, get_language, set_language

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

language = click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    expose_value=False,
    is_eager=True,
    callback=lambda _ctx, _option, chosen: set_language(chosen or get_language()),
    help="The language of all that is written.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
level = click.option(
    "--level", type=click.IntRange(1, 3), help="Take only the problems of this level from a lesson."
)
decks = click.option("--decks", default=1, show_default=True, help="The number of decks.")
ace_high = click.option("--ace-high", is_flag=True, help="Let the ace follow the king too.")


def notation(default: str) -> Callable[[Any], Any]:
    return click.option(
        "--notation", type=click.Choice(NOTATIONS), default=default, show_default=True
    )
