"""One student's seeded practice on paper, with its answers."""

import random

from handlab.cards.worksheet_tasks import DEALS_EACH, WorksheetTask, share_of, until
from handlab.digits.counting import odds
from handlab.digits.hand import evaluate
from handlab.digits.value import Category, Value
from handlab.probability.seeds import below, shuffled
from handlab.text import markup
from handlab.text.language import _
from handlab.text.numbers import number, percent


def worksheet(source: random.Random) -> tuple[list[WorksheetTask], list[WorksheetTask]]:
    def hand(category: Category) -> Value:
        return until(lambda: evaluate(below(100_000, source)), lambda v: v.category is category)

    values = [hand(category) for category in shuffled(Category, source)][:6]
    hands = [
        WorksheetTask(v.digits, f"{v.category}, {v.code}", tuple(map(markup.Tile, v.digits)))
        for v in values
    ]
    top, rare = 2 + below(6, source), Category(2 + below(5, source))
    chance = odds()[rare]
    questions = [
        WorksheetTask(
            _(
                "Of the 100,000 hands, how many use only the digits from 1 to {top}? "
                "What is the probability of such a hand?"
            ).format(top=top),
            f"{top}⁵ → {share_of(top**5, 100_000)}",
        ),
        WorksheetTask(
            _(
                "For later: one combination ({name}) has chance {chance}. "
                "How likely is it that your {deals} deals never show it?"
            ).format(name=rare, chance=percent(chance, 3), deals=DEALS_EACH),
            f"{number(1 - chance, 5)}^{DEALS_EACH} = {percent((1 - chance) ** DEALS_EACH)}",
        ),
    ]
    return hands, questions
