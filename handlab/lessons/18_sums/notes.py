"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import Distribution, percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    five = Distribution(range(10)).sum_of(5)
    plots.bars(
        five,
        title=translated("Five flat digits already make a bell"),
        xlabel=translated("sum of five digits"),
        ylabel=translated("chance"),
        highlight=lambda total: 10 <= total <= 35,
        horizontal=False,
        ax=ax,
    )
    return translated("{chance}, where Chebyshev promises only 75%.").format(
        chance=percent(five.at_most(35) - five.at_most(9))
    )


NOTES = Notes(
    say="Have everyone draw five digits from ten cards, putting the card back each time. Tally the digits on one board and the sums, in groups of five, on another. One tally is roughly flat, and the other has a hump.",
    ask="Does a country ten times as large need a poll ten times as large?",
    answer="No. If people are picked at random, and are a small part of the country, the margin of error depends on how many are asked and hardly at all on the size of the country.",
    misconceptions=(
        "“With enough data, everything is normal.” Point to the tally of digits: only the sums make a bell.",
        "“Standard deviations add.” Four copies in the widget have twice the spread of one.",
        "“Chebyshev says that the chance is 75%.” It says at least. Ask for a law that does no better.",
        "“A bigger country needs a bigger poll.” The margin depends on how many are asked, if they are picked at random.",
    ),
    question="Add five random digits. The sum lies from 0 to 45. What is the chance that it lies from 10 to 35?",
    reveal=_reveal,
    bring=("Ten cards numbered 0 to 9 for each pair of students",),
)
