"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab.course import Notes, Picture, translated


def _draw_totals(ax: Axes) -> None:
    totals = [a + b for a in (1, 2, 2, 3, 3, 4) for b in (1, 3, 4, 5, 6, 8)]
    ax.bar(range(2, 13), [totals.count(total) for total in range(2, 13)])
    ax.set_xticks(range(2, 13))


def _reveal(ax: Axes) -> str:
    Picture(
        name="totals-of-the-other-piles",
        title=translated("The other piles give the usual totals"),
        alt=translated("Bars that rise evenly from 2 to 7, and fall evenly to 12."),
        xlabel=translated("sum of the two cards"),
        ylabel=translated("ways in 36"),
        draw=_draw_totals,
    ).show(ax)
    return translated("Yes: 1, 2, 2, 3, 3, 4 and 1, 3, 4, 5, 6, 8.")


NOTES = Notes(
    say="Give each pair twelve blank cards, and five minutes to hunt for other piles. Then draw the table of totals on the board, and multiply the polynomials beside it. Let the class notice that it is the same work.",
    ask="Could the other dice replace ordinary ones in every board game?",
    answer="Only if nothing but the total matters. Doubles have 4 ways in 36 instead of 6: the law of a sum does not fix the joint law.",
    misconceptions=(
        "“The second derivative of G at 1 is the mean of the square.” That holds for M at 0. For G, add the mean.",
        "“Twice X has the function G squared.” That is the sum of two independent copies. Doubling X doubles each exponent.",
        "“With one child each on average, a family lasts.” It is sure to die out, unless everyone has exactly one.",
    ),
    question="Two piles each hold the cards 1 to 6. Draw one from each, and add. Could other positive whole numbers on the cards give every total the same chance?",
    reveal=_reveal,
    bring=("Twelve blank cards for each pair of students",),
)
