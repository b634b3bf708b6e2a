"""For whoever teaches this lesson."""

from fractions import Fraction
from math import comb

from matplotlib.axes import Axes

from handlab import Distribution, plots
from handlab.course import Notes, number, translated


def _hearts_given(aces: int) -> Fraction:
    """Among the aces, and then among the other 48 cards."""
    others = Distribution({h: comb(12, h) * comb(36, 5 - aces - h) for h in range(6 - aces)})
    return Fraction(aces, 4) + others.mean()


def _reveal(ax: Axes) -> str:
    plots.bars(
        {aces: _hearts_given(aces) for aces in range(5)},
        title=translated("The aces never move the mean number of hearts"),
        xlabel=translated("aces in the hand"),
        ylabel=translated("mean number of hearts"),
        percents=False,
        horizontal=False,
        ax=ax,
    )
    words = translated("The same: {mean}. Yet they are dependent, for four aces guarantee a heart.")
    return words.format(mean=number(_hearts_given(3), 2))


NOTES = Notes(
    say="Hold up two aces, two kings and a queen. Have the class list the ten hands of two, and place each in a table on the board. Sum its rows, then cover all but one.",
    ask="Rub out the cells and keep the margins. Can you fill the table in another way?",
    answer="Yes. Put in each cell the product of its two margins, and you get independent variables with the same margins.",
    misconceptions=(
        "“Zero covariance means independent.” Ask for a hand with four aces and no heart.",
        "“Variances always add.” Ask for the variance of the red cards plus the black cards in a hand of five.",
        "“The worst improved, so the remedy worked.” Have everyone roll a die, scold the ones, and let them roll again.",
    ),
    question="Five cards hold 1.25 hearts on average. Mine hold exactly three aces. Should you expect more hearts, fewer, or the same?",
    reveal=_reveal,
    bring=("A deck of cards", "A die for each student"),
)
