"""For whoever teaches this lesson."""

from math import log

from matplotlib.axes import Axes

from handlab.course import Notes, Picture, number, translated


def _draw_growth(ax: Axes) -> None:
    tops = [10**power for power in range(1, 7)]
    ax.bar(range(len(tops)), list(map(log, tops)), tick_label=list(map(number, tops)))


def _reveal(ax: Axes) -> str:
    Picture(
        name="each-power-of-ten",
        title=translated("Each power of ten adds as much to the mean"),
        alt=translated("Six bars that rise by equal steps."),
        xlabel=translated("largest prize counted"),
        ylabel=translated("contribution to the mean"),
        draw=_draw_growth,
    ).show(ax)
    return translated("No price is enough: the mean prize is infinite.")


NOTES = Notes(
    say="Have each pair deal ten numbers of four decimals, putting the card back each time, and work out one divided by each. If all four digits are 0, they deal more. Collect each pair's median and mean on the board. The medians are close together, and the means are not.",
    ask="Would you describe the incomes of a town by their mean or by their median? What does each one hide?",
    answer="The median describes a typical person, but ignores how rich the richest are. The mean gives the total per head, but a few large incomes can pull it above what most people earn.",
    misconceptions=(
        "“F is any antiderivative of f.” It is the one that is 0 at the left end of the support. Have them check both ends, and every join between pieces.",
        "“The mean of the square is the square of the mean.” Then every variance would be 0.",
        "“Every value is finite, so the mean is finite.” Ask what each power of ten adds to the mean prize.",
        "“Differentiate F, and you have the density.” Only if F has no jump. Ask for the area under the derivative when there is a deductible.",
    ),
    question="Deal the decimals of a number between 0 and 1, and win one divided by that number. What is a fair price for one round?",
    reveal=_reveal,
    bring=("Ten cards numbered 0 to 9 for each pair of students", "A calculator for each pair"),
)
