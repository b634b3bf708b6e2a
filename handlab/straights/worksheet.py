"""One student's seeded practice on paper, with its answers."""

import random
from collections.abc import Callable

from handlab.cards.dealing import deal
from handlab.cards.deck import DECK, JOKER
from handlab.cards.worksheet_tasks import WorksheetTask, card_task, faces_of, share_of, until
from handlab.probability.seeds import shuffled
from handlab.straights.hand import evaluate, is_straight
from handlab.straights.value import Value
from handlab.text.language import _


def worksheet(source: random.Random) -> tuple[list[WorksheetTask], list[WorksheetTask]]:
    def hand(jokers: int, wanted: Callable[[Value], object]) -> Value:
        def draw() -> Value:
            cards = (*deal(5 - jokers, seed=source), *[JOKER] * jokers)
            return evaluate(shuffled(cards, source))

        return until(draw, wanted)

    values = [
        hand(1, lambda value: value.is_straight),
        hand(2, lambda value: value.is_straight and value.gaps),
        hand(2, lambda value: value.is_straight),
        hand(1, lambda value: value.gaps == 2 and not value.duplicates),
        hand(2, lambda value: value.gaps == 3 and not value.duplicates),
        hand(2, lambda value: value.duplicates and value.gaps <= 2),
    ]
    held = [card for card in hand(1, lambda value: value.is_straight).cards if card != JOKER]
    left = [card for card in (*DECK, JOKER, JOKER) if card not in held]
    question = _(
        "Take {cards} out of a pack with two jokers. Count the cards left that complete a "
        "straight. What is the probability of drawing one?"
    ).format(cards=faces_of(held))
    outs = sum(is_straight([*held, card]) for card in left)
    hands = [card_task(v.cards, str(v) if v.is_straight else v.explain()) for v in values]
    questions = [WorksheetTask(question, share_of(outs, len(left)))]
    return list(shuffled(hands, source)), questions
