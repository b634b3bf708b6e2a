"""For whoever teaches this lesson."""

from math import factorial

from matplotlib.axes import Axes

from handlab import percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    some = {
        size: 1 - sum((-1) ** k / factorial(k) for k in range(size + 1))
        for size in (2, 3, 4, 5, 6, 13, 52)
    }
    plots.bars(
        some,
        title=translated("The size of the deck soon stops mattering"),
        xlabel=translated("cards in each deck"),
        ylabel=translated("chance of a match"),
        highlight=52,
        ax=ax,
    )
    return translated("{chance}, with exactly one match on average for any size of deck.").format(
        chance=percent(some[52])
    )


NOTES = Notes(
    say="Give each pair of students two shuffled suits of thirteen cards. They turn them over together and count the equal ranks. Average the counts on the board. Then write out the six orders of three cards, and add the table both ways.",
    ask="What did we need to know about the three places, to add the table both ways?",
    answer="Only the chance of a match in each place, which is 1/3. We never asked whether the places are independent, and they are not.",
    misconceptions=(
        "“Means add only for independent variables.” Cut ten sorted cards instead of shuffling them: all match or none does, and the mean is still 1.",
        "“One on average means that there will be one.” Ask who had no match: about a third of the room.",
        "“The mean of a square is the square of the mean.” Try a coin that pays +1 or −1.",
    ),
    question="Two people each shuffle a deck and turn the cards over together. How likely are they to show the very same card at least once?",
    reveal=_reveal,
    bring=("A deck of cards for every four students",),
)
