"""Generating functions."""

from fractions import Fraction
from math import erfc, exp, sqrt

from matplotlib.axes import Axes

from handlab.course import Formula, Mistake, Picture, Prediction, Probability, Quantity, translated

_INK, _BLUE, _ORANGE = "#222223", "#2A86C7", "#E69F00"


def _children(s: float) -> float:
    return 0.3 + 0.3 * s + 0.4 * s**2


def _draw_staircase(ax: Axes) -> None:
    points = [step / 100 for step in range(101)]
    ax.plot(points, list(map(_children, points)), color=_BLUE, linewidth=2, label="$G(s)$")
    ax.plot([0, 1], [0, 1], color=_INK, linestyle="--", linewidth=1, label="$s$")
    gone = 0.0
    for _ in range(25):
        later = _children(gone)
        ax.plot([gone, gone, later], [gone, later, later], color=_ORANGE, linewidth=1.3)
        gone = later
    ax.plot(0.75, 0.75, "o", color=_INK)
    ax.text(0.76, 0.66, "$d$")
    ax.legend(frameon=False, labelcolor=_INK)


def _draw_approach(ax: Axes) -> None:
    ts = [step / 100 for step in range(-150, 81)]
    for n, dashes in ((2, ":"), (10, "-."), (100, "--")):
        heights = [(exp(-t / sqrt(n)) / (1 - t / sqrt(n))) ** n for t in ts]
        ax.plot(ts, heights, linestyle=dashes, label=f"$n = {n}$")
    ax.plot(ts, [exp(t**2 / 2) for t in ts], color=_INK, label=translated("standard normal"))
    ax.legend(frameon=False, labelcolor=_INK)


def _above(z: float) -> float:
    return erfc(z / sqrt(2)) / 2


EXERCISES = (
    Prediction(
        name="other-cards-same-totals",
        question="How many other pairs of piles give every total its usual chance?",
        options=("None", "Exactly one", "About a dozen", "Hundreds"),
        truth=1,
        reveal="There is just one, and we will find it by factorising a polynomial.",
    ),
    Probability(
        name="coefficient-of-faulty-sensors",
        truth=Fraction(5, 18),
        typed="(4 + 1)/18",
        hints=(r"You want the coefficient of \(s^2\).", "Multiply out the brackets."),
        reasoning=r"\((4 + 4s + s^2)(1 + s) = 4 + 8s + 5s^2 + s^3\), so the chance is \(5/18\).",
        mistakes=(
            Mistake(Fraction(8, 18), "That is the chance of 1. The powers start at 0."),
            Mistake(Fraction(1, 18), "Two products give this power. Add them both."),
            Mistake(Fraction(10, 18), "That is the second derivative at 0. Divide it by 2!."),
        ),
    ),
    Formula(
        name="generating-function-of-resends",
        truth="2/(3 - s)",
        typed="2/(3 - s)",
        variables={"s": (0, 1)},
        hints=(
            r"Multiply each chance by \(s^k\), and add.",
            "The series is geometric. What are its first term and its ratio?",
        ),
        reasoning=r"\(G(s) = \frac{2}{3}\sum_{k \ge 0}(s/3)^k = \frac{2/3}{1 - s/3} = \frac{2}{3 - s}\).",
        mistakes=(
            Mistake("2*s/(3 - s)", "This count starts at 0, not at 1."),
            Mistake("3/(3 - s)", "You lost a constant. Your function must be 1 at 1."),
            Mistake("1/(3 - 2*s)", "You swapped the two chances."),
        ),
    ),
    Quantity(
        name="variance-of-cancelled-ferries",
        truth=6,
        typed="12 + 3 - 3^2",
        hints=(
            r"Differentiate \((2 - s)^{-3}\) twice, with the chain rule.",
            r"The second derivative at 1 is \(E[X(X - 1)]\), not \(E[X^2]\).",
        ),
        reasoning=r"\(G'(s) = 3(2 - s)^{-4}\) and \(G''(s) = 12(2 - s)^{-5}\). So the variance is \(12 + 3 - 3^2 = 6\).",
        mistakes=(
            Mistake(3, "That is the mean, or else you forgot to add the first derivative."),
            Mistake(12, "That is only the second derivative at 1."),
            Mistake(15, "That is the mean of the square. Take away the square of the mean."),
        ),
    ),
    Formula(
        name="the-other-pile-of-four",
        truth="s*(1 + s^2)^2/4",
        typed="(s + 2s^3 + s^5)/4",
        variables={"s": (0, 1)},
        hints=(
            r"Factorise \(s + s^2 + s^3 + s^4\) and \(s + 2s^2 + s^3\).",
            "Square the first, and divide by the second. Then turn ways into chances.",
        ),
        reasoning=r"The old piles give \(s^2(1 + s)^2(1 + s^2)^2\), and the new one takes \(s(1 + s)^2\). That leaves \(s(1 + s^2)^2 = s + 2s^3 + s^5\), the cards 1, 3, 3, 5. Divide by 4 for the chances.",
        mistakes=(
            Mistake("s*(1 + s^2)^2", "Those are ways. Your function must be 1 at 1."),
            Mistake("(1 + s^2)^2/4", "Then the smallest total would be 1. You lost a factor."),
            Mistake("(s^2 + 2*s^3 + s^4)/4", "The mean is right, but no total would be 2."),
        ),
    ),
    Probability(
        name="two-people-at-the-car-park",
        truth=21 / 8 * exp(-3),
        typed="(3/2 + 9/8) × e^-3",
        hints=(
            "Put the function of one car inside the function of the number of cars.",
            r"Expand \(e^{-3}e^{3s/2}e^{3s^2/2}\) as far as \(s^2\).",
        ),
        reasoning=r"\(G(s) = e^{-3}e^{3s/2}e^{3s^2/2}\). The coefficient of \(s^2\) is \(e^{-3}(9/8 + 3/2)\), for two cars with one person each, or one car with two.",
        mistakes=(
            Mistake(4.5 * exp(-3), "That is the chance of two cars."),
            Mistake(4.5**2 / 2 * exp(-4.5), "The number of people is not Poisson."),
            Mistake(1.5 * exp(-3), "Two people can also come in two cars."),
        ),
    ),
    Prediction(
        name="a-growing-family-dies-out",
        question="What is the chance that the name dies out, sooner or later?",
        truth=Fraction(3, 4),
        reveal="Most such families die out, although their mean size grows without limit.",
    ),
    Probability(
        name="outbreak-dies-out",
        truth=(sqrt(5) - 1) / 2,
        typed="(√5 - 1)/2",
        hints=(
            r"Write down \(G\), and solve \(G(s) = s\).",
            r"Take the factor \(s - 1\) out of the cubic.",
        ),
        reasoning=r"\((1 + s^3)/2 = s\) gives \((s - 1)(s^2 + s - 1) = 0\). The smallest root from 0 to 1 is \((\sqrt{5} - 1)/2\).",
        mistakes=(
            Mistake(1, "That is always a root. Here there is a smaller one."),
            Mistake(0.5, "That is only the chance of dying out at once."),
            Mistake((3 - sqrt(5)) / 2, "That is the chance that it goes on for ever."),
        ),
    ),
    Formula(
        name="moment-function-of-a-clock",
        truth="1/(1 - t^2)",
        typed="1/(1 - t^2)",
        variables={"t": (-1, 1)},
        hints=("Split the integral at 0.", r"To the left of 0, \(e^{tx}e^{-|x|} = e^{(1 + t)x}\)."),
        reasoning=r"The right half gives \(\frac{1}{2}\int_0^\infty e^{-(1 - t)x}\,dx = \frac{1}{2(1 - t)}\), and the left half gives \(\frac{1}{2(1 + t)}\). They add up to \(1/(1 - t^2)\).",
        mistakes=(
            Mistake("1/(1 - t)", "The two halves are not equal, so you cannot double one."),
            Mistake("1/(2*(1 - t))", "You left out the negative errors."),
            Mistake("2/(1 - t^2)", "You lost a constant. Your function must be 1 at 0."),
        ),
    ),
    Quantity(
        name="third-moment-of-a-repair",
        truth=480,
        typed="3 × 4 × 5 × 2^3",
        hints=(
            "Differentiate three times, and evaluate at 0.",
            "At each step, the chain rule brings out a factor −2.",
        ),
        reasoning=r"The derivatives are \(6(1 - 2t)^{-4}\), \(48(1 - 2t)^{-5}\) and \(480(1 - 2t)^{-6}\). At 0, the last is 480.",
        mistakes=(
            Mistake(80, "That is the coefficient in the series. Multiply it by 3!."),
            Mistake(216, "That is the cube of the mean."),
            Mistake(60, "You forgot the chain rule."),
        ),
    ),
    Probability(
        name="tail-from-a-moment-function",
        truth=_above(1),
        typed="1 - Φ(1)",
        margin=0.001,
        hints=(
            "Which named law has a function of this form?",
            r"The coefficient of \(t^2\) in the exponent is half of the variance.",
        ),
        reasoning=r"By uniqueness, \(X\) is normal with mean 3 and variance 16. So \(P(X > 7) = 1 - \Phi(1)\).",
        mistakes=(
            Mistake(_above(sqrt(2)), "The variance is not 8, but twice that."),
            Mistake(_above(0.25), "Divide by the standard deviation, not by the variance."),
            Mistake(_above(-1), "That is the chance of the other side."),
        ),
    ),
    Picture(
        name="staircase-to-extinction",
        title="The chance of extinction climbs to the first crossing",
        alt="The curve of G starts above the diagonal, crosses it at three quarters, and meets it again at 1. A staircase between them climbs to the crossing.",
        xlabel="s",
        ylabel="G(s)",
        height=3.6,
        draw=_draw_staircase,
    ),
    Picture(
        name="moment-functions-approach-the-bell",
        title="Longer sums come closer to the normal's function",
        alt="The moment generating functions of the z-scores of sums of 2, 10 and 100 exponential waits. The last almost lies on that of the standard normal law.",
        xlabel="t",
        ylabel="M(t)",
        draw=_draw_approach,
    ),
)
