"""Two densities."""

from fractions import Fraction
from math import exp, log

from matplotlib.axes import Axes

from handlab.course import Formula, Mistake, Picture, Prediction, Probability, Quantity

_INK, _BLUE, _ORANGE = "#222223", "#2A86C7", "#E69F00"
_OTHER_SIDE = "That is the chance of the opposite event."


def _square(ax: Axes) -> None:
    ax.plot([0, 1, 1], [1, 1, 0], color=_INK, linewidth=1, clip_on=False)
    ax.set(xlim=(0, 1), ylim=(0, 1), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1], aspect="equal")


def _draw_slice(ax: Axes) -> None:
    ax.fill([0, 1, 0], [0, 0, 1], color=_BLUE, alpha=0.3)
    ax.vlines(0.3, 0, 0.7, color=_ORANGE, linewidth=4)
    ax.text(0.34, 0.72, "$y = 1 - x$")
    ax.text(0.34, 0.04, "$y = 0$")
    _square(ax)


def _draw_wedge(ax: Axes) -> None:
    ax.fill([0, 1, 1], [0, 0, 1], color=_BLUE, alpha=0.3)
    ax.vlines(0.4, 0, 0.4, color=_ORANGE, linewidth=4)
    ax.hlines(0.65, 0.65, 1, color=_INK, linewidth=4)
    ax.text(0.37, 0.42, "$y = x$", ha="right")
    ax.text(0.44, 0.04, "$y = 0$")
    ax.text(0.62, 0.67, "$x = y$", ha="right")
    ax.text(1.03, 0.63, "$x = 1$")
    _square(ax)


def _draw_breaks(ax: Axes) -> None:
    for corners in (([0, 0.5, 0.5], [0.5, 0.5, 1]), ([0.5, 0.5, 1], [0, 0.5, 0.5])):
        ax.fill(*corners, color=_BLUE, alpha=0.4)
    ax.plot([0, 1], [0, 1], color=_INK, linestyle=":", linewidth=1)
    ax.text(0.33, 0.58, "$x < y$", ha="center")
    ax.text(0.67, 0.38, "$y < x$", ha="center")
    _square(ax)


EXERCISES = (
    Prediction(
        name="triangle-from-a-stick",
        question="What is the chance that the three pieces make a triangle?",
        truth=Fraction(1, 4),
        reveal="Three times in four, one piece is longer than the other two together.",
    ),
    Quantity(
        name="constant-of-a-roof",
        truth=Fraction(3, 2),
        typed="1/(2 × 1/3)",
        hints=(
            "The whole volume is 1.",
            r"Fix \(x\), and integrate over \(y\). Then integrate the result over \(x\).",
        ),
        reasoning=r"The slice of \(xy^2\) has area \(\big[xy^3/3\big]_{y=0}^{y=1} = x/3\). The volume is \(\big[x^2/6\big]_0^2 = 2/3\), so \(c = 3/2\).",
        mistakes=(
            Mistake(Fraction(2, 3), "That is the volume. Which constant brings it to 1?"),
            Mistake(Fraction(3, 4), "You exchanged the ranges of the two variables."),
            Mistake(6, "The support is not a square of side 1."),
        ),
    ),
    Formula(
        name="marginal-of-the-later-bus",
        truth="3*y^2",
        typed="3y^2",
        variables={"y": (0, 1)},
        hints=(
            "Draw the support, and integrate out the other variable.",
            r"For a fixed \(y\), \(x\) runs from 0 to \(y\).",
        ),
        reasoning=r"\(f_Y(y) = \int_0^y 6x\,dx = \big[3x^2\big]_0^y = 3y^2\).",
        mistakes=(
            Mistake("3", "You integrated from 0 to 1. The slice ends at the edge of the support."),
            Mistake("3 - 3*y^2", "You integrated on the wrong side of the diagonal."),
            Mistake("6*y*(1 - y)", "That is the marginal density of the other variable."),
        ),
    ),
    Probability(
        name="one-tank-is-measured",
        truth=Fraction(2, 3),
        typed="(1/2)/(3/4)",
        hints=(
            r"The slice is \(1/4 + y\). What is its area?",
            "Divide the area of the part that you want by the area of the whole slice.",
        ),
        reasoning=r"The slice has area \(3/4\). The part above \(1/2\) has area \(\big[y/4 + y^2/2\big]_{1/2}^1 = 1/2\). Their ratio is \(2/3\).",
        mistakes=(
            Mistake(Fraction(1, 2), "Divide by the area of the whole slice."),
            Mistake(Fraction(5, 8), "That is the chance without the condition."),
            Mistake(Fraction(1, 3), _OTHER_SIDE),
        ),
    ),
    Probability(
        name="rectangle-from-two-seeds",
        truth=(1 + log(2)) / 2,
        typed="1/2 + ln(2)/2",
        hints=(
            r"Draw the curve \(y = 1/(2x)\) in the square. You need the area below it.",
            r"For \(x < 1/2\), the slice runs right up to the top of the square.",
        ),
        reasoning=r"The slice at \(x\) has length 1 for \(x < 1/2\), and \(1/(2x)\) after that. So the chance is \(\frac12 + \int_{1/2}^1 \frac{dx}{2x} = \frac12 + \big[\frac12 \ln x\big]_{1/2}^1 = \frac12 + \frac12 \ln 2\).",
        mistakes=(
            Mistake((1 - log(2)) / 2, _OTHER_SIDE),
            Mistake(log(2) / 2, "You left out the rectangles with a width below 1/2."),
            Mistake(Fraction(3, 4), "The area can be below 1/2 when both sides are above 1/2."),
            Mistake(Fraction(1, 2), "The product of two seeds is not uniform."),
        ),
    ),
    Quantity(
        name="covariance-of-two-crops",
        truth=Fraction(-1, 36),
        typed="1/12 - 1/9",
        hints=(
            r"The density is 2. For a fixed \(x\), \(y\) runs from 0 to \(1 - x\).",
            r"Find \(E[XY]\) and \(E[X]\). By symmetry, \(E[Y] = E[X]\).",
        ),
        reasoning=r"\(E[XY] = \int_0^1 x(1 - x)^2\,dx = 1/12\) and \(E[X] = \int_0^1 2x(1 - x)\,dx = 1/3\). The covariance is \(1/12 - 1/9 = -1/36\): more wheat leaves less room for barley.",
        mistakes=(
            Mistake(
                Fraction(1, 12),
                "That is the mean of the product. Take away the product of the means.",
            ),
            Mistake(0, "The support is not a rectangle, so the variables are dependent."),
            Mistake(Fraction(1, 72), "The density is 1 divided by the area of the triangle."),
        ),
    ),
    Probability(
        name="first-break-from-the-second",
        truth=log(2) / log(10),
        typed="ln(2)/ln(10)",
        hints=(
            r"Given \(X = x\), the density of \(Y\) is \(1/x\) from 0 to \(x\).",
            r"Given \(Y = 0.1\), \(x\) runs from 0.1 to 1. Scale \(1/x\) to have area 1 there.",
        ),
        reasoning=r"The joint density is \(1/x\) for \(0 < y < x < 1\). So \(f_Y(0.1) = \big[\ln x\big]_{0.1}^1 = \ln 10\). The part above \(1/2\) has area \(\ln 2\), and the chance is \(\ln 2/\ln 10\).",
        mistakes=(
            Mistake(Fraction(1, 2), "That is the chance without the condition."),
            Mistake(Fraction(5, 9), "The posterior is not uniform. Multiply by the likelihood."),
            Mistake(log(2), "Divide by the area of the whole slice."),
        ),
    ),
    Formula(
        name="ratio-of-two-waits",
        truth="v*exp(-v*(1 + u))",
        typed="v × exp(-v × (1 + u))",
        variables={"u": (0, 3), "v": (0, 3)},
        hints=(
            "Solve for the old variables first.",
            r"Find the Jacobian of \(x = uv\), \(y = v\).",
        ),
        reasoning=r"With \(x = uv\) and \(y = v\), \(J = v \times 1 - u \times 0 = v\). So the density is \(v\,e^{-v(1 + u)}\). Integrating over \(v\) gives the density of the ratio, \(1/(1 + u)^2\).",
        mistakes=(
            Mistake("exp(-v*(1 + u))", "You left out the Jacobian."),
            Mistake(
                "exp(-v*(1 + u))/v",
                "Differentiate the old variables in the new ones, not the other way round.",
            ),
        ),
    ),
    Prediction(
        name="likeliest-ring-of-a-dart",
        question="Which distance from the centre is the likeliest?",
        options=("From 0 to 2 cm", "From 4 to 6 cm", "From 8 to 10 cm"),
        truth=1,
        reveal="The ring in the middle wins, and the centre comes last.",
    ),
    Probability(
        name="arrow-off-the-target",
        truth=exp(-9 / 8),
        typed="exp(-1.5^2/2)",
        hints=(
            "Measure the distance in standard deviations.",
            "Use the distribution function of the dart's distance.",
        ),
        reasoning=r"The distance is \(6/4 = 1.5\) standard deviations, so the chance is \(e^{-1.5^2/2} \approx 0.325\).",
        mistakes=(
            Mistake(1 - exp(-9 / 8), _OTHER_SIDE),
            Mistake(0.1336, "That is for one error alone. The distance depends on both."),
            Mistake(exp(-9 / 4), "The exponent is half of the square."),
        ),
    ),
    Picture(
        name="limits-of-a-slice",
        title="One slice gives the inner limits",
        alt="A square, shaded below its falling diagonal. An upright slice runs from the bottom edge to that diagonal.",
        xlabel="x",
        ylabel="y",
        draw=_draw_slice,
    ),
    Picture(
        name="slices-both-ways",
        title="Each way of slicing has its own limits",
        alt="A square, shaded below its rising diagonal. An upright slice runs from the bottom edge to the diagonal. A level slice runs from the diagonal to the right edge.",
        xlabel="x",
        ylabel="y",
        draw=_draw_wedge,
    ),
    Picture(
        name="breaks-that-make-a-triangle",
        title="The breaks that work fill two triangles",
        alt="A square with two shaded triangles that meet at its centre.",
        xlabel="first break, x",
        ylabel="second break, y",
        draw=_draw_breaks,
    ),
)
