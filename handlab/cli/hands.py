"""A command for each game, which evaluates one hand."""

import json
from typing import Any

import click

from handlab import digits
from handlab.cards.game_description import Game
from handlab.cli import options
from handlab.digits.description import GAME as DIGITS
from handlab.records.games import DESCRIPTIONS


def _print_result(value: Any, as_json: bool, headline: str = "") -> None:
    click.echo(
        json.dumps(value.to_dict()) if as_json else f"{headline or value}\n{value.explain()}"
    )


def _card_command(game: Game) -> click.Command:
    @click.command(game.name, help=game.command_help)
    @click.argument("hand", nargs=-1, required=True)
    @options.decks
    @options.notation("strict")
    @options.as_json
    @options.language
    def command(hand: tuple[str, ...], as_json: bool, **chosen: Any) -> None:
        _print_result(game.evaluate(" ".join(hand), **chosen), as_json)

    return options.ace_high(command) if "ace_high" in game.options else command


@click.command(DIGITS.name, help=DIGITS.command_help)
@click.argument("number")
@click.option("--draw", is_flag=True, help="Take NUMBER as a seed, and draw the hand from it.")
@click.option("--formula", type=click.Choice(list(digits.FORMULAS)), default="calculator")
@options.as_json
@options.language
def digits_command(number: str, draw: bool, formula: str, as_json: bool) -> None:
    value = digits.play(number, formula) if draw else digits.evaluate(number)
    _print_result(value, as_json, f"{value.coded}  {value.category}")


COMMANDS = [
    digits_command,
    *(_card_command(game) for game in DESCRIPTIONS.values() if game.spelling),
]
