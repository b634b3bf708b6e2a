"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import Rank, deal_until, percent, plots
from handlab.course import Notes, number, translated


def _reveal(ax: Axes) -> str:
    wait = deal_until(any, by=lambda card: card.rank is Rank.ACE).map(len)
    plots.bars(
        wait,
        title=translated("Each place is less likely than the one before"),
        xlabel=translated("place of the first ace"),
        ylabel=translated("chance"),
        highlight=1,
        ax=ax,
    )
    return translated(
        "The very first card, with chance {chance}. Yet the mean wait is {mean} cards."
    ).format(chance=percent(wait[1]), mean=number(wait.mean(), 1))


NOTES = Notes(
    say="Have each pair deal to the first ace five times, shuffling in between, and tally the waits on the board in groups of five. Ask where the hump is. Then ask what must happen for card 13 to be the first ace.",
    ask="Twenty cards have brought no ace. Is one due? Does it matter whether the cards stay out or go back?",
    answer="It matters. If the cards go back, the mean wait from here is still 13 draws. If they stay out, the four aces are among 32 cards, and it is only 6.6.",
    misconceptions=(
        "“The mean wait is the likeliest wait.” Work out the chances of waiting 1, 2 and 3 rolls for a six.",
        "“After so many failures, a success is due.” Ask what has changed in the die.",
        "“A shared birthday needs about 183 people.” Count the pairs in the room, then go through the months and look for a match.",
    ),
    question="Shuffle a deck, and turn the cards over until an ace appears. Which card is the likeliest to be that first ace?",
    reveal=_reveal,
    bring=("A deck of cards for each pair",),
)
