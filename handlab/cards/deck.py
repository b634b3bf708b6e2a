"""Ranks, suits and cards."""

from enum import Enum
from functools import total_ordering
from typing import NamedTuple, Self

from handlab.probability.user_functions import is_asking, refuse_comparison
from handlab.text.labels import label, names_of
from handlab.text.language import N_, _
from handlab.text.markup import BLACK, PURPLE, RED, Tile


@total_ordering
class Ordered(Enum):
    """An enum whose members sort by value."""

    # Members are singletons, and Enum's own hash is slow on millions of hands.
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self) and other is not None:
            self._refuse_lookalike(other)
        return self is other

    def _refuse_lookalike(self, other: object) -> None:
        if isinstance(other, Card):
            refuse_comparison(self, other, f"card.{type(self).__name__.lower()} == {self!r}")
        elif {type(self).__name__, type(other).__name__} == {"Rank", "Suit"}:
            advice = _(
                "by=lambda card: card.suit where you deal, since a hand holds only ranks unless "
                "you ask for more. For whole cards add suits=True, and test card.suit"
            )
            refuse_comparison(self, other, advice)
        elif isinstance(other, Ordered):
            refuse_comparison(
                self, other, _("one from the same list, such as {name}").format(name=repr(self))
            )
        elif isinstance(other, str | int) and is_asking():
            for member in type(self):
                if str(other).casefold() in names_of(member) | {
                    str(member.value),
                    str(getattr(member, "high", "")),
                }:
                    refuse_comparison(self, other, repr(member))

    def __lt__(self, other: Self) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return bool(self._value_ < other._value_)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


_ACES_SORT_LOW = N_("Aces sort low; rank.high counts them 14.")


class Rank(Ordered):
    """A rank. Its `value` runs from ace 1 to king 13, with the joker at 0.

    >>> Rank.KING.value, Rank.KING.points, str(Rank.KING)
    (13, 10, 'K')
    """

    JOKER = 0
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    def __init__(self, value: int) -> None:
        self.code = {0: "JK", 1: "A", 11: "J", 12: "Q", 13: "K"}.get(value, str(value))
        self.points = 11 if value == 1 else min(value, 10)
        """What the rank counts in blackjack before any ace drops."""
        self.high = 14 if value == 1 else value
        """Its value with the ace on top."""
        self.sorting_note = _ACES_SORT_LOW

    def __str__(self) -> str:
        return self.code


class Suit(Ordered):
    """One of the four suits: `CLUBS`, `DIAMONDS`, `HEARTS` or `SPADES`.

    Examples
    --------
    >>> Suit.HEARTS.code, Suit.HEARTS.symbol, Suit.HEARTS.is_red
    ('H', '♥', True)
    """

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __init__(self, value: int) -> None:
        self.code = "CDHS"[value]
        self.symbol = "♣♦♥♠"[value]
        self.is_red = self.code in "DH"

    def __str__(self) -> str:
        return self.code


RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank is not Rank.JOKER)
_RANK_NAMES = {0: N_("joker"), 1: N_("ace"), 11: N_("jack"), 12: N_("queen"), 13: N_("king")}
_SUIT_NAMES = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))


class Card(NamedTuple):
    """A playing card. A joker has no suit, and neither has a card that was given by its rank alone.

    Parameters
    ----------
    rank : its `Rank`.
    suit : its `Suit`, if it has one.

    Examples
    --------
    >>> card = Card(Rank.ACE, Suit.SPADES)
    >>> str(card), card.face, card.name
    ('AS', 'A♠', 'ace of spades')
    """

    rank: Rank
    suit: Suit | None = None

    def __str__(self) -> str:
        return self.rank.code + (self.suit.code if self.suit else "")

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str) and is_asking() and other.upper() in _CARD_WORDS:
            refuse_comparison(self, other, _('str(card) == "AS", or test card.rank and card.suit'))
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return tuple.__hash__(self)

    @property
    def is_one_thing(self) -> bool:
        """A distribution takes a card as one outcome, and not as a pair."""
        return True

    @property
    def sorting_note(self) -> str:
        return _ACES_SORT_LOW

    @property
    def face(self) -> str:
        return self.rank.code + (self.suit.symbol if self.suit else "")

    @property
    def name(self) -> str:
        rank = _(_RANK_NAMES.get(self.rank.value, "")) or self.rank.code
        if self.suit is None:
            return rank
        return _("{rank} of {suit}").format(rank=rank, suit=_(_SUIT_NAMES[self.suit.value]))


JOKER = Card(Rank.JOKER)
DECK = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)
_CARD_WORDS = {word for card in (*DECK, JOKER) for word in (str(card), card.face, card.rank.code)}


label.register(Card, lambda card: card.face)


def tile_of(card: Card, note: str = "", *, lit: bool = False, dim: bool = False) -> Tile:
    if card == JOKER:
        return Tile("JK", "★", card.name, PURPLE, note, lit, dim)
    colour = RED if card.suit and card.suit.is_red else BLACK
    symbol = card.suit.symbol if card.suit else ""
    return Tile(card.rank.code, symbol, card.name, colour, note, lit, dim)
