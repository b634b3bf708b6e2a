"""For whoever teaches this lesson."""

from math import comb

from matplotlib.axes import Axes

from handlab import plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    plots.bars(
        {size: comb(12, size) for size in range(1, 12)},
        title=translated("Choosing who is in also chooses who is out"),
        xlabel=translated("size of the committee"),
        ylabel=translated("number of committees"),
        highlight=lambda size: size in (3, 9),
        percents=False,
        horizontal=False,
        ax=ax,
    )
    return translated("Exactly as many: {committees} of each.").format(committees=comb(12, 3))


NOTES = Notes(
    say="Hold up the four kings, and have the class call out pairs while you write them down. The product 4 × 3 says 12, and the board says 6. A product counts ways to build, so always ask how often each hand is built.",
    ask="Why do we halve the choice of ranks for two pair, but not for a full house?",
    answer="Swapping the ranks of two pairs gives the same hand, so each hand was built twice. Swapping the ranks of a full house gives another hand.",
    misconceptions=(
        "“Order does not matter, so halve.” Write out the six orders of three cards.",
        "“For at least one ace, choose an ace and then anything.” Build a hand with two aces in both ways.",
        "“The stronger hand must be the rarer.” Count the digit straights and fours of a kind on the board.",
    ),
    question="A club has 12 members. Can it form more different committees of 3, or of 9?",
    reveal=_reveal,
    bring=("The four kings of a deck",),
)
