"""Hands typed into a widget or given to an exercise, where no notation can be chosen."""

import re
from contextlib import suppress
from typing import Any

from handlab.cards import JOKER, Card, Dealt, Suit
from handlab.errors import HandError, quote
from handlab.hands import Hand, check_repeats, read_cards, read_hand
from handlab.language import _, get_language

_FRENCH_FACES = {"R": "K", "D": "Q", "V": "J"}


def read_typed(hand: Hand, game: str, decks: int = 1) -> tuple[Any, ...]:
    """The cards in whichever notation fits. French letters come first in French, and only there.

    >>> read_typed("a k 5", "blackjack"), read_typed("A♠ Th", "blackjack")
    ((<A>, <K>, <5>), (<AS>, <10H>))
    """
    cards = _spelled(hand, game)
    if game == "poker" and any(card.suit is None and card != JOKER for card in cards):
        raise HandError(_("Poker needs each card's suit. Write a hand like AS 10H 7D 4C 2S."))
    if not isinstance(hand, Dealt):
        check_repeats(cards, game, decks, _("Remove the extra."))
    return Dealt(read_hand(Dealt(cards), game))


def _spelled(hand: Hand, game: str) -> tuple[Card, ...]:
    french = get_language() == "fr"
    if french and isinstance(hand, str):
        hand = re.sub(
            r"(?i)(?<![^\s,])[RDV](?![^\s,])", lambda f: _FRENCH_FACES[f[0].upper()], hand
        )
    for notation in ("french",) * french + ("loose", "ranks"):
        with suppress(HandError):
            return read_cards(hand, game, notation)
    if isinstance(hand, str) and len(words := hand.replace(",", " ").split()) > 1:
        for word in words:
            _spelled(word, game)  # The error then names the word at fault.
    advice = {
        "blackjack": _("Write ranks, as in A K 5, or cards, as in AS 10H 5D."),
        "straight": _("Write values from 0 (joker) to 13 (king), or cards, as in AS 3D JK."),
        "poker": _("Write a rank and then a suit for each card, as in AS 10H JK."),
    }
    refusal = _("{piece} is not a card.").format(piece=quote(hand))
    raise HandError(f"{refusal} {advice[game]}")


def with_suits(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Give each bare rank of a one-deck hand the first suit that is free."""
    suited = list(cards)
    for place, card in enumerate(suited):
        if card.suit is None:
            options = (Card(card.rank, suit) for suit in reversed(Suit))
            suited[place] = next(other for other in options if other not in suited)
    return tuple(suited)
