"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import digits, percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    odds = digits.odds()
    names = {
        digits.Category.NOTHING: translated("nothing"),
        digits.Category.PAIR: translated("a pair"),
    }
    plots.distribution(
        odds.map(lambda category: names.get(category, translated("anything better"))),
        title=translated("A pair is commoner than nothing"),
        xlabel=translated("combination"),
        highlight=names[digits.Category.PAIR],
        ax=ax,
    )
    return translated("A pair: {pair}, against {nothing} for nothing.").format(
        pair=percent(odds[digits.Category.PAIR]), nothing=percent(odds[digits.Category.NOTHING])
    )


NOTES = Notes(
    say=(
        "Every hand from 00000 to 99999 is as likely as any other, so a probability is a "
        "count. Ask for a show of hands on the commonest result in their own twenty deals."
    ),
    ask="How would you count the hands in which some digit repeats?",
    answer="Count those in which no digit repeats, 10 × 9 × 8 × 7 × 6 = 30,240, and take them from 100,000. That leaves 69,760.",
    misconceptions=(
        "“Each combination is equally likely.” Only the five-digit outcomes are.",
        "“77777 is rarer than 38152.” Each is one outcome; the kind of hand is what is rare.",
        "“Two zeros are a pair.” Zero counts for nothing, so 77000 is only a pair of sevens.",
        "“Ten floors leave room for seven people.” Have seven students each write down a floor in secret, then compare.",
    ),
    question="Five random digits. Which is commoner: a pair, or nothing at all?",
    reveal=_reveal,
    bring=("Two dice of different colours",),
)
