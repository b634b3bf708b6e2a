"""Straights with jokers, for records, the kit and the command line."""

from functools import lru_cache

from handlab.cards.deck import Card
from handlab.cards.game_description import CARD_CODES, AtTheTable, Deck, Game
from handlab.probability.distribution import Distribution
from handlab.straights.counting import odds
from handlab.straights.hand import SPELLING, evaluate, is_straight
from handlab.straights.worksheet import worksheet
from handlab.text.labels import Term
from handlab.text.language import N_

_NAMES = {True: Term(N_("straight")), False: Term(N_("no straight"))}


def _outcome(cards: tuple[Card, ...], deck: Deck) -> Term:
    return _outcome_of_values(tuple(sorted([card.rank._value_ for card in cards])), deck.ace_high)


@lru_cache(maxsize=20_000)
def _outcome_of_values(values: tuple[int, ...], ace_high: bool) -> Term:
    return _NAMES[is_straight(values, ace_high=ace_high)]


def _odds(_size: int, deck: Deck) -> Distribution[Term]:
    counts = odds(jokers=deck.jokers, ace_high=deck.ace_high, decks=deck.decks).counts
    return Distribution({name: counts[made] for made, name in _NAMES.items()})


GAME = Game(
    name="straight",
    title=N_("Straights"),
    tab_words="straight|suite|quinte",
    command_help="Whether five cards are a straight, such as 1 3 joker 4 5.",
    example="AS 3D JK 4H 5C",
    evaluate=evaluate,
    spelling=SPELLING,
    options=("decks", "jokers", "ace_high"),
    usual_jokers=2,
    outcome=_outcome,
    odds=_odds,
    key=lambda outcome: outcome.replace(" ", "_"),
    table=AtTheTable(
        rules=N_(
            "A straight is five values in a row, from ace 1 to king 13. Nothing wraps round, and "
            "a joker (JK) fills any one place. A repeated value rules out a straight."
        ),
        practice=N_("Is each hand a straight? Give the highest run, or the reason why not."),
        dealing=N_(
            "Put both jokers in the pack. Shuffle, deal five cards, write them down and put them back."
        ),
        writing=CARD_CODES,
        to_count=N_("How many of your hands are straights?"),
        chance=lambda: odds(jokers=2)[True],
        worksheet=worksheet,
    ),
)
