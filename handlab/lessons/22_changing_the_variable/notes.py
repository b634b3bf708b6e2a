"""For whoever teaches this lesson."""

from math import factorial, log

from matplotlib.axes import Axes

from handlab.course import Notes, Picture, number, translated


def _at_most(x: float) -> float:
    return x * sum((-log(x)) ** j / factorial(j) for j in range(3))


def _chance(digit: int) -> float:
    """That a product of three seeds starts with this digit."""
    return sum(_at_most((digit + 1) / 10**k) - _at_most(digit / 10**k) for k in range(1, 30))


def _draw_digits(ax: Axes) -> None:
    digits = range(1, 10)
    ax.bar(digits, [100 * _chance(digit) for digit in digits])
    ax.set_xticks(digits)


def _reveal(ax: Axes) -> str:
    Picture(
        name="first-digits-of-a-product",
        title=translated("Small first digits are the commonest"),
        alt=translated("Nine bars that fall from the digit 1 to the digit 9."),
        xlabel=translated("first digit of the product"),
        ylabel=translated("chance, in per cent"),
        draw=_draw_digits,
    ).show(ax)
    return translated("The first digit is 1 with chance {chance}.").format(
        chance=number(_chance(1), 3)
    )


NOTES = Notes(
    say="Have each pair deal three numbers of three decimals, putting the card back each time, and multiply them. They do this five times. Tally the first digits of the products on the board, beside those of the single numbers. Then have them double every product, and tally again.",
    ask="A machine makes square tiles, and you know only that the side is between 1 and 3. Should you take the side to be uniform, or the area?",
    answer="They cannot both be uniform: a side below 2 has chance 1/2 in the first model, and 3/8 in the second. Knowing nothing does not choose a law. You need to know how the machine works.",
    misconceptions=(
        "“Put the new variable into the old density.” That forgets the stretch. Have them find the area of their result for a doubled seed.",
        "“The inequality keeps its direction.” Not under a falling curve. A negative density is the sign of this slip.",
        "“The least is small when all are small.” One is enough. Have them say each event in words, with “all” in it.",
        "“All data follow Benford's law.” Ask for the first digits of their heights in centimetres.",
    ),
    question="Multiply three random numbers between 0 and 1. After the zeros, how often is the first digit a 1?",
    reveal=_reveal,
    bring=("Ten cards numbered 0 to 9 for each pair of students", "A calculator for each pair"),
)
