"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import plots, poker
from handlab.course import Notes, number, translated
from handlab.poker import RANKING, Category


def _reveal(ax: Axes) -> str:
    two, three = Category.TWO_PAIR, Category.THREE_OF_A_KIND
    counts = poker.odds(jokers=1, ranking=[*RANKING[:2], three, two, *RANKING[4:]]).counts
    plots.bars(
        {category: counts[category] for category in (three, two)},
        title=translated("Promote two pair, and it becomes the commoner"),
        xlabel=translated("kind of hand"),
        ylabel=translated("number of hands"),
        highlight=two,
        percents=False,
        horizontal=False,
        ax=ax,
    )
    return translated(
        "No: two pair now comes up in {two} hands, and three of a kind in {three}."
    ).format(two=number(counts[two]), three=number(counts[three]))


NOTES = Notes(
    say="Hold up two nines, a four, a king and a joker, and ask what the hand is. Swap two pair with three of a kind, and ask again. For the payouts, imagine playing every hand once: the chips paid must equal the chips staked.",
    ask="Would you rather play a fair game with one huge prize, or one with many small prizes? Why?",
    answer="Both have an expected gain of zero, so it is a matter of taste for risk. The huge prize has the larger standard deviation: you nearly always lose, and very seldom win a lot.",
    misconceptions=(
        "“Each prize should pay 1/p.” Each would then give back the whole stake on its own.",
        "“A bet at 12 to 1 pays 12.” It gains 12. The payout includes the stake, so it is 13.",
        "“Fair means that I win half the time.” It means that the average gain is zero.",
    ),
    question="With a joker, three of a kind is commoner than two pair. Does ranking two pair higher put them in order of rarity?",
    reveal=_reveal,
    bring=("A pack of cards with a joker",),
)
