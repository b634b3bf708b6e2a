"""For whoever teaches this lesson."""

from fractions import Fraction
from math import comb

from matplotlib.axes import Axes

from handlab import plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    some, named = Fraction(comb(4, 2), comb(52, 2) - comb(48, 2)), Fraction(3, 51)
    plots.bars(
        {translated("an ace"): some, translated("the ace of spades"): named},
        title=translated("A yes to a named ace nearly doubles the chance"),
        xlabel=translated("what you asked about"),
        ylabel=translated("chance of two aces"),
        horizontal=False,
        ax=ax,
    )
    return translated("The ace of spades: {named}, against {some}.").format(named=named, some=some)


NOTES = Notes(
    say="Lay a pack out in four rows of thirteen. A suit is a row and a rank is a column, so they cross in a rectangle. Now put a joker beside it, and ask what has changed.",
    ask="Can two events be both disjoint and independent?",
    answer="Only if one of them has chance 0. Disjoint events both happen with chance 0, and independence makes that the product of their chances.",
    misconceptions=(
        "“Disjoint events are independent.” Show a spade, and ask for the chance that it is a heart.",
        "“Two cards are left, so it is fifty-fifty.” Play Monty Hall in pairs, ten times each, and pool the results.",
        "“Or means add.” Add the chances of a six over seven rolls.",
    ),
    question="I hold two cards. You ask if I have an ace, or you ask if I have the ace of spades. After which yes are two aces likelier?",
    reveal=_reveal,
    bring=(
        "A pack of cards with one joker",
        "Three cards for each pair of students, one of them an ace",
    ),
)
