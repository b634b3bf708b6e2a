"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import percent, plots, straights
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    cases = straights.cases(jokers=2)
    straight = cases.given(lambda case: case[0] > 0).probability(lambda case: case[1])
    joker = cases.given(lambda case: case[1]).probability(lambda case: case[0] > 0)
    plots.bars(
        {
            translated("straight, given a joker"): straight,
            translated("joker, given a straight"): joker,
        },
        title=translated("Turning a condition round changes the answer"),
        xlabel=translated("question"),
        ylabel=translated("chance"),
        horizontal=False,
        ax=ax,
    )
    return translated(
        "{joker} of straights hold a joker. Yet only {straight} of hands with a joker are straights."
    ).format(joker=percent(joker, 0), straight=percent(straight, 0))


NOTES = Notes(
    say=(
        "Spread out the twelve face cards and put the rest away: that is what given means. "
        "Now spread out the four kings. The overlap is the same, but the whole has changed."
    ),
    ask="I draw one card. What is the chance of a king, given a face card? And of a face card, given a king?",
    answer="A king given a face card has chance 4/12, or 1/3. A face card given a king is certain. The same four cards are measured against two different wholes.",
    misconceptions=(
        "“A given B is the same as B given A.” Ask each time: out of which hands?",
        "“The base rate does not matter.” Work with counts, out of a thousand cases.",
    ),
    question="The deck has two jokers. What share of the straights hold a joker?",
    reveal=_reveal,
    bring=("A pack of cards",),
)
