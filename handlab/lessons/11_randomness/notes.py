"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import digits, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    groups = ["01234", "56789"] * 50
    plots.compare(
        digits.pattern_odds(),
        map(digits.pattern, groups),
        title=translated("Even digits, and far too few repeats"),
        ax=ax,
    )
    return translated("No: a test of repeats sees through them. {fit}").format(
        fit=digits.poker_test(groups).summary()
    )


NOTES = Notes(
    say=(
        "Have everyone type random digits before you explain anything. Then ask how often "
        "chance alone would stray this far from the expected counts: that is the p-value."
    ),
    ask="If everyone here tests a perfect generator at the 5% level, will anyone reject it?",
    answer="Quite possibly. Each person rejects it with a chance of about 5%, so a class of 20, each with a different seed, expects one false alarm.",
    misconceptions=(
        "“The p-value is the chance that the digits are random.” It is computed by assuming that they are.",
        "“Passing proves randomness.” A test sees one kind of fault only.",
    ),
    question="In 01234 56789 01234 56789… every digit is equally frequent. Will it pass as random?",
    reveal=_reveal,
)
