"""For whoever teaches this lesson."""

from fractions import Fraction

from matplotlib.axes import Axes

from handlab import percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    ratio = Fraction(53, 47)
    chances = {chips: (1 - ratio**chips) / (1 - ratio**20) for chips in range(21)}
    plots.lines(
        {
            translated("a 47% bet"): chances,
            translated("a fair bet"): {chips: chips / 20 for chips in chances},
        },
        title=translated("A small edge, repeated, becomes a large one"),
        xlabel=translated("chips at the start"),
        ylabel=translated("chance of reaching twenty"),
        ax=ax,
    )
    return translated("Only {chance} of the time.").format(chance=percent(chances[10]))


NOTES = Notes(
    say="Draw four circles, 0 to 3, and move a counter from 1 by the toss of a coin. Try to list the paths that reach 3, and give up. Then write an unknown in each middle circle, and look one step ahead.",
    ask="Can a chain have just one stationary law, and a forecast that never settles?",
    answer="Yes. Let two states swap at every step. The only stationary law gives each one half, but from a given start the forecast swings for ever.",
    misconceptions=(
        "“Markov means independent.” Ask for the next pile, given 2 chips now and given 18.",
        "“Stationary means that it stops moving.” Have four students stand on one side and two on the other, and swap one from each side at every step.",
        "“Equally likely patterns take equally long.” Half the room tosses for HH and half for HT, five times each. Compare the means.",
    ),
    question="You have ten chips and bet one at a time, winning 47% of the bets. How often do you reach twenty before you reach none?",
    reveal=_reveal,
    bring=("A coin for each student, and a counter",),
)
