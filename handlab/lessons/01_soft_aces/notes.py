"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import blackjack, percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    plots.soft_frequency(highlight=2, ax=ax)
    return translated(
        "Two cards: {two}. Three cards: only {three}, because the ace needs room."
    ).format(two=percent(blackjack.soft_frequency(2)), three=percent(blackjack.soft_frequency(3)))


NOTES = Notes(
    say=(
        "Hold up an ace and a 7, and have the room call the total. Add an 8 and ask again. "
        "A rule this exact can be a function, and a function can be tried on every hand."
    ),
    bring=("A pack of cards for each pair", "Two coins for each pair, if you teach the peas"),
    ask="Which hands can one more card bust, and which are safe whatever comes?",
    answer="One card can bust a hard total of 12 or more. A hard 11 or less is safe, and so is every soft hand, because its ace can still drop to 1.",
    misconceptions=(
        "“Soft means holding an ace.” Show ace, king and 5: the ace has dropped.",
        "“All the aces drop together.” Show two aces and a 9: one drop gives 21.",
        "“The deck still has 52 cards.” Have them count the pack with a hand taken out.",
        "“Three kinds of seedling, so a third each.” Have pairs toss two coins, one for each parent, and pool the results.",
        "“Odds of 3 to 7 are a chance of 3/7.” Lay out three red cards and seven black ones.",
    ),
    question="Deal two cards, or deal three. Which hand is more often soft?",
    reveal=_reveal,
)
