"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import blackjack, percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    plots.natural_odds(ax=ax)
    one, eight = (percent(blackjack.natural_chance(decks=decks), 2) for decks in (1, 8))
    return translated("One deck: {one}, against {eight} from eight.").format(one=one, eight=eight)


NOTES = Notes(
    say="Shuffle two aces with three other cards. Draw one and show it, then ask for the chance that the next is an ace. Start again, and put the first card back. The only memory that a deck has is the hole that a card leaves.",
    ask="I put the first card aside face down. What is the chance that the next is an ace? And if I look at the first, and tell you that it is no ace?",
    answer="With two aces among five cards, it is still 2/5 while the first card is unseen. Once you know that the first is no ace, it is 2/4.",
    misconceptions=(
        "“Two aces have chance 4/52 × 4/52.” Hand over the first ace, and count what is left.",
        "“A card put aside unseen changes the chance.” Deal the second card of the pack without moving the first.",
        "“Without replacement, any two events are dependent.” Work out the chance of a heart after an ace.",
    ),
    question="Two cards are dealt from one deck, or from eight decks shuffled together. Which gives a natural more often?",
    reveal=_reveal,
    bring=("A pack of cards",),
)
