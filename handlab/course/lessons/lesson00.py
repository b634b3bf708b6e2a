"""Start here."""

from fractions import Fraction
from math import comb

from handlab.core.cards import DECK, Rank, Suit
from handlab.course.exercises import Mistake
from handlab.course.numerical import Count
from handlab.course.predictions import Prediction
from handlab.text.language import N_, percent

_PLACES = (1, 7, 13)


def _first_ace_at(place: int) -> Fraction:
    """One ace lies at this place, and the other three lie somewhere below it."""
    return Fraction(comb(len(DECK) - place, 3), comb(len(DECK), 4))


ITEMS = (
    Prediction(
        name="first-ace",
        question=N_(
            "Shuffle a deck and turn the cards over one at a time. Which card is likeliest to be the first ace?"
        ),
        options=(N_("The 1st"), N_("The 7th"), N_("The 13th"), N_("All three are as likely")),
        truth=lambda: _PLACES.index(max(_PLACES, key=_first_ace_at)),
        reveal=N_(
            "The first ace is the 1st card {first} of the time, the 7th {seventh} and the 13th {thirteenth}. "
            "Every card is as likely as any other to be an ace. But to be the first ace, "
            "a later card also needs all the cards before it to be something else."
        ),
        figures=lambda: {
            name: percent(_first_ace_at(place))
            for name, place in zip(("first", "seventh", "thirteenth"), _PLACES, strict=True)
        },
    ),
    Count(
        name="hearts-or-kings",
        truth=lambda: sum(card.suit is Suit.HEARTS or card.rank is Rank.KING for card in DECK),
        code="answer = 13 + 4 - 1",
        hints=(
            N_("Click the king of hearts in the deck above, and count the cards that stay white."),
            N_("Count the hearts first. Then add only the kings that you have not counted yet."),
        ),
        reasoning=N_(
            "There are 13 hearts and 4 kings, but the king of hearts is among both and must count once: 16 cards."
        ),
        mistakes=(
            Mistake(17, N_("You added the hearts and the kings. Did you count some card twice?")),
            Mistake(15, N_("The king of hearts counts too: it is both.")),
            Mistake(13, N_("Those are the hearts. A king of any suit counts too.")),
            Mistake(4, N_("Those are the kings. Any heart counts too.")),
            Mistake(1, N_("One card is both a heart and a king. Being either one is enough.")),
        ),
    ),
)
