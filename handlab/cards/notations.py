"""The four ways to spell cards. `reading.py` checks that the cards make a hand."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product

from handlab.cards.deck import DECK, JOKER, RANKS, Card, Rank, Suit

NOTATIONS = ("strict", "loose", "french", "ranks")

ENGLISH_RANKS = {rank.code: rank for rank in RANKS}
_LOOSE_RANKS = ENGLISH_RANKS | {"T": Rank.TEN}
_FRENCH_RANKS = {str(value): Rank(value) for value in range(1, 11)} | {
    "A": Rank.ACE,
    "V": Rank.JACK,
    "D": Rank.QUEEN,
    "R": Rank.KING,
}
_ENGLISH_SUITS = dict(zip("CDHS", Suit, strict=True))
_FRENCH_SUITS = dict(zip("TKCP", Suit, strict=True))
_SYMBOLS = dict(zip("♣♦♥♠♧♢♡♤❤", (*Suit, *Suit, Suit.HEARTS), strict=True))

_GLYPH_ROWS = {
    Suit.SPADES: 0x1F0A0,
    Suit.HEARTS: 0x1F0B0,
    Suit.DIAMONDS: 0x1F0C0,
    Suit.CLUBS: 0x1F0D0,
}
KNIGHTS = frozenset(chr(row + 12) for row in _GLYPH_ROWS.values())
_GLYPHS = {
    # Unicode has a knight between the jack and the queen.
    chr(row + rank.value + (rank.value > 11)): Card(rank, suit)
    for suit, row in _GLYPH_ROWS.items()
    for rank in RANKS
} | dict.fromkeys("🂿🃏🃟", JOKER)

_EMOJI_SELECTORS = {0xFE0E: None, 0xFE0F: None}
PUNCTUATION = dict.fromkeys(map(ord, ";[](){}\"'‘’“”«»"), " ")
_LOOSE_NOISE = _EMOJI_SELECTORS | PUNCTUATION
_RUN_TOGETHER = re.compile(r"joker|jk|10.|[^\d]10|[\U0001F0A0-\U0001F0FF]|..|.", re.IGNORECASE)


def _in_any_case(spellings: Mapping[str, Card]) -> dict[str, Card]:
    return {
        "".join(letters): card
        for code, card in spellings.items()
        for letters in product(*({letter.lower(), letter.upper()} for letter in code))
    }


def _codes(ranks: Mapping[str, Rank], suits: Mapping[str, Suit], order: str) -> dict[str, Card]:
    return {
        order.format(rank=rank, suit=suit): Card(ranks[rank], suits[suit])
        for rank, suit in product(ranks, suits)
    }


STRICT_CODES = _in_any_case({str(card): card for card in DECK})


@dataclass(frozen=True, eq=False, kw_only=True)
class Spelling:
    """What a game lets a hand of cards be."""

    advice: str
    """How to write one where no notation can be chosen."""
    joker_refusal: str = ""
    """Empty if the game has jokers."""
    by_value: bool = False
    """Whether 0 to 13 and bare ranks are cards in every notation, however often each comes."""
    needs_suits: bool = False
    aces: tuple[str, ...] = ()
    """The numbers that stand for an ace among bare ranks."""


@dataclass(frozen=True)
class Grammar:
    """One notation, as one game reads it."""

    notation: str
    spellings: Mapping[str, Card]

    def pieces(self, text: str) -> list[str]:
        """The text cut into what should be one card each."""
        if self.notation == "loose":
            words = text.translate(_LOOSE_NOISE).replace(",", " ").split()
            return [piece for word in words for piece in self._unglue(word)]
        if self.notation == "french":
            text = text.translate(_EMOJI_SELECTORS)
        return text.replace(",", " ").split()

    def _unglue(self, word: str) -> list[str]:
        if word in self.spellings:
            return [word]
        pieces = _RUN_TOGETHER.findall(word)
        # A bare rank in a run would be a guess: `135` is not three cards, nor is `AKs` two.
        whole = all(
            piece in self.spellings
            and (self.spellings[piece].suit or self.spellings[piece] == JOKER)
            for piece in pieces
        )
        return pieces if whole and not word.isdigit() else [word]


@cache
def grammar(notation: str, game: Spelling) -> Grammar:
    spellings = {"joker": JOKER, "JK": JOKER}
    if notation == "french":
        ranks = _FRENCH_RANKS
        spellings |= _codes(ranks, _FRENCH_SUITS | _SYMBOLS, "{rank}{suit}")
    elif notation == "loose":
        ranks = _LOOSE_RANKS
        spellings |= _GLYPHS
        for order in ("{rank}{suit}", "{suit}{rank}"):
            spellings |= _codes(ranks, _ENGLISH_SUITS | _SYMBOLS, order)
    else:
        ranks = ENGLISH_RANKS
        spellings |= STRICT_CODES
    if notation == "ranks" or game.by_value:
        spellings |= {code: Card(rank) for code, rank in (ENGLISH_RANKS | ranks).items()}
    if game.by_value:
        spellings |= {str(rank.value): Card(rank) for rank in Rank}
    elif notation == "ranks":
        spellings |= dict.fromkeys(game.aces, Card(Rank.ACE))
    return Grammar(notation, _in_any_case(spellings))
