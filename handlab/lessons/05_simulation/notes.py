"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import digits, percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    miss = 1 - digits.odds()[digits.Category.STRAIGHT]
    plots.bars(
        {deals: miss**deals for deals in (20, 50, 100, 200, 500, 1000)},
        title=translated("A rare hand stays away for a long time"),
        xlabel=translated("deals"),
        ylabel=translated("chance of no straight"),
        highlight=100,
        ax=ax,
    )
    return translated("{chance} of such runs show no straight at all.").format(
        chance=percent(miss**100, 0)
    )


NOTES = Notes(
    say=(
        "Everyone dealt the same game and got different counts. That spread is the error of "
        "a simulation. It shrinks slowly: four times the deals for half the error."
    ),
    ask="Who saw a straight in their twenty deals? What would they estimate, and the rest of you?",
    answer="One straight in twenty deals estimates 5%, and none estimates 0%. The true chance is 0.6%, which twenty deals can never give.",
    misconceptions=(
        "“A missing hand is due.” Each deal starts afresh; early luck is diluted, not repaid.",
        "“A fair run never leaves the band.” The band is for one number of deals, fixed in advance.",
        "“Not seen means impossible.” Twenty deals say little about a rare hand.",
    ),
    question="Deal 100 hands of digit poker. How likely is it that none is a straight?",
    reveal=_reveal,
    bring=("Ten cards, ace to 10, for each student who deals by hand",),
)
