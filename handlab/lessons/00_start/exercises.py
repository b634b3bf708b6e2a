"""Start here."""

from fractions import Fraction
from math import comb

from handlab import Rank, Suit, percent
from handlab.course import Count, Mistake, Prediction

_PLACES = (1, 7, 13)
_DECK = [(rank, suit) for rank in Rank if rank is not Rank.JOKER for suit in Suit]


def _first_ace_at(place: int) -> Fraction:
    """One ace lies at this place, and the other three lie somewhere below it."""
    return Fraction(comb(len(_DECK) - place, 3), comb(len(_DECK), 4))


EXERCISES = (
    Prediction(
        name="first-ace",
        question="Shuffle a deck and turn the cards over one at a time. Which card is likeliest to be the first ace?",
        options=("The 1st", "The 7th", "The 13th", "All three are as likely"),
        truth=lambda: _PLACES.index(max(_PLACES, key=_first_ace_at)),
        reveal=(
            "The first ace is the 1st card {first} of the time, the 7th {seventh} and the 13th {thirteenth}. "
            "To be the first ace, a later card must be an ace, and also "
            "needs all the cards before it to be something else."
        ),
        figures=lambda: {
            name: percent(_first_ace_at(place))
            for name, place in zip(("first", "seventh", "thirteenth"), _PLACES, strict=True)
        },
    ),
    Count(
        name="hearts-or-kings",
        truth=lambda: sum(suit is Suit.HEARTS or rank is Rank.KING for rank, suit in _DECK),
        typed="13 + 4 - 1",
        code="answer = 13 + 4 - 1",
        hints=(
            "Lay the deck out by suit and rank, as the widget does. Count the cross through the king of hearts.",
            "Count the hearts first. Then add only the kings that you have not counted yet.",
        ),
        reasoning="There are 13 hearts and 4 kings, but the king of hearts is among both and must count once: 16 cards.",
        mistakes=(
            Mistake(17, "You added the hearts and the kings. Did you count some card twice?"),
            Mistake(15, "The king of hearts counts too: it is both."),
            Mistake(13, "Those are the hearts. A king of any suit counts too."),
            Mistake(4, "Those are the kings. Any heart counts too."),
            Mistake(1, "One card is both a heart and a king. Being either one is enough."),
        ),
    ),
)
