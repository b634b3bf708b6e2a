"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import binomial, percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    chances = {n: binomial(n, 0.1).at_least(n // 10) for n in (10, 20, 30)}
    plots.bars(
        chances,
        title=translated("The shortest bet on sevens is the best"),
        xlabel=translated("digits drawn"),
        ylabel=translated("chance of enough sevens"),
        highlight=10,
        ax=ax,
    )
    return translated("One in 10 digits: {best}, against {second} and {third}.").format(
        best=percent(chances[10]), second=percent(chances[20]), third=percent(chances[30])
    )


NOTES = Notes(
    say="Take a vote on the three bets. Then write the eight patterns of seven and not-seven for three digits, and group them by their number of sevens: 1, 3, 3, 1. Allow five minutes an exercise. If time is short, stop at the end of the core and keep Poisson for another day.",
    ask="How many hearts are there in 52 cards dealt from one deck? And in 52 cards drawn and put back?",
    answer="Dealt, always 13. Put back, any number from 0 to 52, with a mean of 13. The mean is the same, but the spread is not.",
    misconceptions=(
        "“The same proportion has the same chance.” Compare one head in 2 tosses with 50 in 100.",
        "“The chance of one pattern is the chance of the count.” List the places where a single seven can stand.",
        "“At least 2 is 1 − F(2).” Write 0, 1, 2, 3 in a row, and circle what F(2) covers.",
        "“Every count is binomial.” Ask for n, for p, and why the trials are independent.",
    ),
    question="Which is likeliest: at least one seven in 10 random digits, at least two in 20, or at least three in 30?",
    reveal=_reveal,
    bring=("A pack of cards",),
)
