"""Blackjack, for records, the kit and the command line."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from handlab.blackjack.counting import MAX_CARDS, Total, soft_frequency, total_odds
from handlab.blackjack.dealer import BLACKJACK, BUST
from handlab.blackjack.hand import SPELLING, evaluate
from handlab.blackjack.worksheet import worksheet
from handlab.cards.deck import Card, Rank
from handlab.cards.game_description import CARD_CODES, AtTheTable, Deck, Game
from handlab.probability.distribution import Distribution
from handlab.probability.draws import Dealt
from handlab.text.language import N_


def _name(total: Total, size: int) -> Hashable:
    return BUST if total.bust else BLACKJACK if (total.total, size) == (21, 2) else total


def _outcome(cards: tuple[Card, ...], _deck: Deck) -> Hashable:
    return _outcome_of_values(tuple(sorted([card.rank._value_ for card in cards])))


@lru_cache(maxsize=100_000)
def _outcome_of_values(values: tuple[int, ...]) -> Hashable:
    value = evaluate(Dealt(map(Rank, values)))
    return _name(Total(value.total, value.soft), len(values))


def _order(outcome: Hashable) -> tuple[int, int]:
    """Hard totals, soft totals, a natural, bust."""
    return (outcome.soft, outcome.total) if isinstance(outcome, Total) else (2, outcome == BUST)


def _key(outcome: Hashable) -> str:
    if isinstance(outcome, Total):
        return f"{'soft' if outcome.soft else 'hard'} {outcome.total}"
    return str(outcome)


def _odds(size: int, deck: Deck) -> Distribution[Any] | None:
    if size > MAX_CARDS:
        return None
    counts = total_odds(size, decks=deck.decks).map(lambda total: _name(total, size)).counts
    return Distribution({end: counts[end] for end in sorted(counts, key=_order)})


GAME = Game(
    name="blackjack",
    title=N_("Blackjack"),
    tab_words="black ?jack",
    command_help="The value of a blackjack hand, such as AS 7D 8C.",
    example="AS 7D 8C",
    evaluate=evaluate,
    spelling=SPELLING,
    options=("decks",),
    hand_size=2,
    any_size=True,
    outcome=_outcome,
    odds=_odds,
    order=_order,
    key=_key,
    table=AtTheTable(
        rules=N_(
            "A number card counts its number, a face 10 and an ace 11. While the sum is over 21, "
            "one ace at a time drops to 1. A hand is soft if an ace still counts 11, bust if it "
            "stays over 21, and otherwise hard."
        ),
        practice=N_("Give each hand's total, and say whether it is soft, hard or bust."),
        dealing=N_(
            "Take out the jokers. Shuffle, deal two cards, write them down and put them back."
        ),
        writing=CARD_CODES,
        to_count=N_("How many of your hands are soft?"),
        chance=lambda: soft_frequency(2),
        worksheet=worksheet,
    ),
)
