"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import percent, plots, straights
from handlab.course import Notes, number, translated


def _reveal(ax: Axes) -> str:
    plots.straight_odds(highlight=2, ax=ax)
    without, with_two = (straights.odds(jokers=jokers)[True] for jokers in (0, 2))
    return translated("From {without} to {with_two}: {times} times as likely.").format(
        without=percent(without, 2),
        with_two=percent(with_two, 2),
        times=number(with_two / without, 1),
    )


NOTES = Notes(
    say=(
        "Lay five cards in order with spaces for the gaps, and drop jokers into them. To "
        "count, sort the hands into heaps by their jokers: each hand is in one heap only."
    ),
    ask="When does adding the counts of some heaps give the right total?",
    answer="When every hand that we want is in exactly one heap, and the heaps hold no other hand.",
    misconceptions=(
        "“One joker can serve in two gaps.” Have them place the card itself.",
        "“Two jokers are a repeated value.” Only equal real cards rule out a straight.",
        "“The ace can follow the king.” In this game it is low only.",
        "“The overall share is the average of the cases' shares.” Take a heap of two red cards and a heap of eight black ones, and mix them.",
    ),
    question="Add two jokers to the deck. How many times likelier does a straight become?",
    reveal=_reveal,
    bring=("A pack of cards with its two jokers, for each group",),
)
