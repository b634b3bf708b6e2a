"""For whoever teaches this lesson."""

from fractions import Fraction

from matplotlib.axes import Axes

from handlab import plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    gap = 10
    plots.bars(
        {translated("on a timetable"): Fraction(gap, 2), translated("at random"): gap},
        title=translated("The same number of buses, and twice the wait"),
        xlabel=translated("how the buses come"),
        ylabel=translated("average wait in minutes"),
        percents=False,
        horizontal=False,
        ax=ax,
    )
    return translated("Ten minutes, not five: you are likelier to land in a long gap.")


NOTES = Notes(
    say="Have everyone write down a number between 0 and 1. Draw digits one at a time, and let people sit down once their number is missed. Soon nobody stands, and yet a number is coming.",
    ask="Can a density be 5? Draw one that is, or say why there is none.",
    answer="Yes. The uniform law from 0 to 0.2 has height 5 and area 1. Only areas are chances.",
    misconceptions=(
        "“Chance zero means impossible.” Ask what the chance was of the number that has just come.",
        "“The density is the probability.” The uniform law from 0 to 0.2 has height 5, and area 1. Change metres to centimetres: every height is divided by 100, and no chance changes.",
        "“I land mid-gap, so I wait half the average gap.” Mark gaps of 2 and 18 on a strip of paper, and have students point at it blindly.",
    ),
    question="Buses come at random and independently, one every 10 minutes on average. You turn up at the stop. How long do you wait, on average?",
    reveal=_reveal,
    bring=("A ten-sided die, or ten cards numbered from 0 to 9", "A long strip of paper"),
)
