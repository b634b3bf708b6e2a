"""One student's seeded practice on paper, with its answers."""

import random
from collections.abc import Callable

from handlab.blackjack.counting import next_card_odds, total_odds
from handlab.blackjack.hand import evaluate
from handlab.blackjack.value import Value
from handlab.cards.dealing import deal
from handlab.cards.worksheet_tasks import WorksheetTask, card_task, faces_of, share_of, until
from handlab.probability.seeds import shuffled
from handlab.text.language import _
from handlab.text.numbers import number


def worksheet(source: random.Random) -> tuple[list[WorksheetTask], list[WorksheetTask]]:
    def hand(size: int, wanted: Callable[[Value], object]) -> Value:
        return until(lambda: evaluate(deal(size, seed=source)), wanted)

    values = [
        hand(2, lambda value: value.soft),
        hand(3, lambda value: value.soft),
        hand(3, lambda value: value.aces_as_1 == 1 and not value.soft),
        hand(3, lambda value: not value.aces_as_1 and not value.soft),
        hand(4, lambda value: value.aces_as_1 + value.aces_as_11 >= 2),
        hand(4, lambda value: value.bust and value.aces_as_1),
    ]
    held = hand(2, lambda value: 12 <= value.total <= 17 and not value.soft).cards
    after = next_card_odds(held)
    busts = sum(ways for total, ways in after.counts.items() if total.bust)
    pairs = total_odds(2)
    soft = sum(ways for total, ways in pairs.counts.items() if total.soft)
    questions = [
        WorksheetTask(
            _(
                "Take {cards} out of your pack. Count the cards left that would bust this hand. "
                "What is the probability of busting on one more card?"
            ).format(cards=faces_of(held)),
            share_of(busts, after.total),
        ),
        WorksheetTask(
            _(
                "There are {total} hands of two cards. Count those with one ace, then those with "
                "two. What is the probability that two cards are soft?"
            ).format(total=number(pairs.total)),
            share_of(soft, pairs.total),
        ),
    ]
    hands = [card_task(v.cards, " → ".join(map(str, (*v.steps[:-1], v)))) for v in values]
    return list(shuffled(hands, source)), questions
