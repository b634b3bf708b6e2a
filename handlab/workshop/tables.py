"""The games that a class plays with packs of cards."""

from handlab.cards.worksheet_tasks import DEALS_EACH
from handlab.records.games import DESCRIPTIONS
from handlab.text.language import _
from handlab.text.numbers import number, percent

TABLE_GAMES = {name: game.table for name, game in DESCRIPTIONS.items() if game.table}
EXAMPLES = {name: game.evaluate(game.example) for name, game in DESCRIPTIONS.items()}


def expected_count(game: str, students: int = 1) -> str:
    """The answer to `to_count`, on average."""
    chance = TABLE_GAMES[game].chance()
    deals = DEALS_EACH * students
    return _("The chance is {chance}, so {deals} deals give {count} on average.").format(
        chance=percent(chance), deals=number(deals), count=number(deals * chance, 1)
    )
