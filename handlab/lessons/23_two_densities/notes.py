"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab.course import Notes, Picture, translated


def _draw_breaks(ax: Axes) -> None:
    for corners in (([0, 0.5, 0.5], [0.5, 0.5, 1]), ([0.5, 0.5, 1], [0, 0.5, 0.5])):
        ax.fill(*corners, color="#2A86C7", alpha=0.4)
    ax.set(xlim=(0, 1), ylim=(0, 1), xticks=[0, 1], yticks=[0, 1], aspect="equal")


def _reveal(ax: Axes) -> str:
    Picture(
        name="a-quarter-of-the-square",
        title=translated("The breaks that work fill two triangles"),
        alt=translated("A square with two shaded triangles that meet at its centre."),
        xlabel=translated("first break, x"),
        ylabel=translated("second break, y"),
        draw=_draw_breaks,
    ).show(ax)
    return translated("One time in four: the breaks that work cover a quarter of the square.")


NOTES = Notes(
    say="Have each pair deal two numbers of two decimals, putting the card back each time, and cut a strip of paper at those points. They mark their point on a square on the board: a dot if the pieces make a triangle, and a cross if not. Let the region appear before anyone computes.",
    ask="Two variables are each uniform from 0 to 1. Must the pair be uniform on the square?",
    answer="No. Put the density 2 on the lower left and upper right quarters of the square. Every slice has area 1, so both variables are uniform, but they are dependent.",
    misconceptions=(
        "“The limits are always the ends of each variable's range.” Have them draw one slice, and say where it enters and leaves the region.",
        "“The formula is a product, so the variables are independent.” Ask whether one variable limits the values of the other.",
        "“The slice is the conditional density.” Ask for its area.",
        "“It does not matter which way the Jacobian goes.” Stretch a square, and ask whether the density rises or falls.",
    ),
    question="Break a stick at two random points. How often do the three pieces make a triangle?",
    reveal=_reveal,
    bring=(
        "Ten cards numbered 0 to 9 for each pair of students",
        "Strips of paper, rulers and scissors",
    ),
)
