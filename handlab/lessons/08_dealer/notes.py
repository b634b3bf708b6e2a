"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import blackjack, percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    plots.dealer_busts(ax=ax)
    return translated("Only {chance}, and no up card busts more often.").format(
        chance=percent(blackjack.dealer_odds("6")["bust"], 0)
    )


NOTES = Notes(
    say="Suppose that the shoe is endless. Write 16, 15 and 14 on the board, and find the chance of a bust from each, in that order. Each answer reuses those before it: that is recursion, before any code.",
    ask="Two dealers each hold a hard 16. When are they sure to have the same chance of a bust?",
    answer="When the shoe is endless, or when the same cards are left in it. Otherwise the cards that made each 16 change the chances of the next draw.",
    misconceptions=(
        "“There is always a ten underneath.” Count the ranks: four of the thirteen count 10.",
        "“From 15, only the next card matters.” Turn up an ace, and ask what the dealer does now.",
        "“The same total always has the same future.” That needs an endless shoe. From one deck, compare 10 + 6 with four 4s.",
        "“No card moved, so the peek changes nothing.” Take 1,000 hands, and cross out the blackjacks.",
    ),
    question="The dealer's up card is a 6. What is the chance that the dealer busts?",
    reveal=_reveal,
    bring=("A pack of cards, to play the dealer's hand in front of the class",),
)
