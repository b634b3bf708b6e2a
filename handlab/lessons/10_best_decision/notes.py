"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import blackjack, plots
from handlab.course import Notes, number, translated


def _reveal(ax: Axes) -> str:
    values = blackjack.solve().action_values("A 7", "9")
    losses = {
        translated("Stand"): -values["stand"],
        translated("Hit"): -values["hit"],
        translated("Double"): -values["double"],
    }
    plots.bars(
        losses,
        title=translated("Every move loses, and hitting loses least"),
        xlabel=translated("your move"),
        ylabel=translated("average loss, as a share of the bet"),
        highlight=translated("Hit"),
        horizontal=False,
        ax=ax,
    )
    return translated(
        "Hit: it loses {hit} of a bet on average, and standing loses {stand}."
    ).format(hit=number(-values["hit"], 2), stand=number(-values["stand"], 2))


NOTES = Notes(
    say="Take a vote on the first hand, then work out the value of standing on the board. Draw hitting as a tree: average where chance decides, and take the maximum where you do.",
    ask="Can a good decision turn out badly? Can a bad one turn out well?",
    answer="Yes to both. A decision is good if it has the highest expected value, given what you knew. One round cannot show that.",
    misconceptions=(
        "“I lost, so it was the wrong move.” Ask what was known when the move was made.",
        "“Never risk a bust.” Put a value on that policy: it does worse than copying the dealer.",
        "“Perfect play wins.” At our table it only loses more slowly.",
    ),
    question="You hold an ace and a 7, and the dealer shows a 9. Do you stand, hit or double?",
    reveal=_reveal,
)
