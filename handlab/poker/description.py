"""Poker, for records and the command line."""

from functools import lru_cache

from handlab.cards.deck import JOKER, Card, Rank, Suit
from handlab.cards.game_description import Deck, Game
from handlab.poker.counting import odds
from handlab.poker.hand import SPELLING, evaluate
from handlab.poker.ranking import Category
from handlab.probability.draws import Dealt
from handlab.text.language import N_


def _outcome(cards: tuple[Card, ...], _deck: Deck) -> Category:
    suits = {card.suit for card in cards if card != JOKER}
    if None in suits:
        return evaluate(Dealt(cards)).category  # It says why poker needs suits.
    return _outcome_of_values(tuple(sorted([card.rank._value_ for card in cards])), len(suits) == 1)


@lru_cache(maxsize=20_000)
def _outcome_of_values(values: tuple[int, ...], one_suit: bool) -> Category:
    suits = [Suit.SPADES] * 4 + [Suit.SPADES if one_suit else Suit.HEARTS]
    cards = (Card(Rank(v), suit) if v else JOKER for v, suit in zip(values, suits, strict=True))
    return evaluate(Dealt(cards)).category


GAME = Game(
    name="poker",
    title=N_("Poker"),
    tab_words="poker",
    command_help="The best category of five to seven cards, such as AD AS AC 10H JK.",
    example="AD AS AC 10H JK",
    evaluate=evaluate,
    spelling=SPELLING,
    options=("decks", "jokers"),
    outcome=_outcome,
    odds=lambda _size, deck: odds(jokers=deck.jokers, decks=deck.decks),
)
