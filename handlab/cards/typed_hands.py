"""Hands typed into a widget or given to an exercise, where no notation can be chosen."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from handlab.cards.deck import JOKER, Card, Suit
from handlab.cards.notations import Spelling
from handlab.cards.reading import Hand, check_repeats, read_cards, read_hand
from handlab.errors import HandError, quote
from handlab.probability.draws import Dealt
from handlab.text.language import N_, _, get_language

_FRENCH_FACES = {"R": "K", "D": "Q", "V": "J"}


def read_typed(hand: Hand, game: Spelling, decks: int = 1) -> tuple[Any, ...]:
    """The cards in whichever notation fits. French letters come first in French, and only there.

    >>> from handlab.blackjack.hand import SPELLING
    >>> read_typed("a k 5", SPELLING), read_typed("A♠ Th", SPELLING)
    ((<A>, <K>, <5>), (<AS>, <10H>))
    """
    cards = _spelled(hand, game)
    if game.needs_suits and any(card.suit is None and card != JOKER for card in cards):
        raise HandError(_("Poker needs each card's suit. Write a hand like AS 10H 7D 4C 2S."))
    if not isinstance(hand, Dealt):
        check_repeats(cards, game, decks, N_("Remove the extra."))
    return Dealt(read_hand(Dealt(cards), game))


def _spelled(hand: Hand, game: Spelling) -> tuple[Card, ...]:
    french = get_language() == "fr"
    if french and isinstance(hand, str):
        hand = _with_english_faces(hand)
    elif french and isinstance(hand, list | tuple):
        hand = [_with_english_faces(card) if isinstance(card, str) else card for card in hand]
    for notation in ("french",) * french + ("loose", "ranks"):
        with suppress(HandError):
            return read_cards(hand, _with_jokers(game), notation)
    pieces = hand.replace(",", " ").split() if isinstance(hand, str) else hand
    for piece in pieces if isinstance(pieces, list | tuple) and len(pieces) > 1 else ():
        _spelled(piece if isinstance(piece, str) else [piece], game)  # Its error names the piece.
    refusal = _("{piece} is not a card.").format(piece=quote(hand))
    raise HandError(f"{refusal} {_(game.advice)}")


def _with_english_faces(text: str) -> str:
    return re.sub(r"(?i)(?<![^\s,])[RDV](?![^\s,])", lambda f: _FRENCH_FACES[f[0].upper()], text)


@cache
def _with_jokers(game: Spelling) -> Spelling:
    """A joker is well spelled, and its refusal comes later in the game's own words."""
    return replace(game, joker_refusal="")


def with_suits(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Give each bare rank of a one-deck hand the first suit that is free."""
    suited = list(cards)
    for place, card in enumerate(suited):
        if card.suit is None:
            options = (Card(card.rank, suit) for suit in reversed(Suit))
            suited[place] = next(other for other in options if other not in suited)
    return tuple(suited)
