"""For whoever teaches this lesson."""

from math import factorial

from matplotlib.axes import Axes

from handlab.course import Notes, Picture, translated


def _draw_counts(ax: Axes) -> None:
    counts = range(1, 8)
    ax.bar(counts, [(n - 1) / factorial(n) for n in counts])


def _reveal(ax: Axes) -> str:
    Picture(
        name="cards-until-bust",
        title=translated("Half of all hands need more than two cards"),
        alt=translated("Bars that start at two cards, and fall quickly."),
        xlabel=translated("cards drawn"),
        ylabel=translated("probability"),
        draw=_draw_counts,
    ).show(ax)
    return translated("The mean is e, about 2.718.")


NOTES = Notes(
    say="Have each pair deal numbers of three decimals, putting the card back each time, until their total passes 1. They play ten hands. Average the counts of the whole room, and ask whether anyone knows that number.",
    ask="Which arrivals in your own day might form a Poisson process, and which cannot?",
    answer="Calls from many unrelated people might. Buses on a timetable and customers in groups cannot.",
    misconceptions=(
        "“The limits of a convolution are always 0 and t.” Have them write both supports as inequalities in x.",
        "“For a difference, subtract the variances.” Ask whether two uncertain lengths can have a certain difference.",
        "“X + Y is like 2X.” Compare two dice with one die doubled.",
    ),
    question="Add random numbers between 0 and 1 until the total passes 1. How many does it take, on average?",
    reveal=_reveal,
    bring=("Ten cards numbered 0 to 9 for each pair of students",),
)
