"""Working with densities."""

from fractions import Fraction
from itertools import accumulate
from math import exp, log, pi, sqrt
from random import Random

from matplotlib.axes import Axes

from handlab.course import (
    Choice,
    Formula,
    Mistake,
    Picture,
    Prediction,
    Quantity,
    number,
    translated,
)

_INK, _BLUE, _ORANGE = "#222223", "#2A86C7", "#E69F00"
_SECOND_MOMENT = "That is the mean of the square. Take away the square of the mean."
_IS_SD = "That is the standard deviation. The variance is its square."


def _steps(low: float, high: float) -> list[float]:
    return [low + (high - low) * step / 100 for step in range(101)]


def _repair_cdf(x: float) -> float:
    return x**2 / 4 if x <= 1 else 1 - (4 - x) ** 2 / 12


def _draw_averages(ax: Axes) -> None:
    shown = sorted({round(10**power) for power in _steps(1, 5)})
    for seed, dashes in ((1, "-"), (2, "--"), (5, ":")):
        source = Random(seed)
        totals = list(accumulate(1 / (1 - source.random()) for _ in range(shown[-1])))
        ax.plot(shown, [totals[n - 1] / n for n in shown], linestyle=dashes)
    ticks = [10**power for power in range(1, 6)]
    ax.set_xscale("log")
    ax.set_xticks(ticks, list(map(number, ticks)))
    ax.set_ylim(bottom=0)


def _draw_pieces(ax: Axes) -> None:
    ax.plot([0, 1, 4], [0, 0.5, 0], color=_INK)
    ax.fill_between([0, 1], [0, 0.5], color=_BLUE, alpha=0.35)
    ax.fill_between([1, 2.5], [0.5, 0.25], color=_ORANGE, alpha=0.35)
    ax.vlines([1, 2.5], 0, [0.5, 0.25], color=_INK, linewidth=1)
    ax.text(0.68, 0.1, "$F(1)$", ha="center")
    ax.text(1.75, 0.1, translated("area from 1 to x"), ha="center")
    ax.set_xticks([0, 1, 2.5, 4], ["0", "1", "$x$", "4"])
    ax.set_ylim(0, 0.55)


def _draw_tail(ax: Axes) -> None:
    ts = _steps(0, 4)
    heights = list(map(_repair_cdf, ts))
    ax.plot(ts, heights, linewidth=2)
    ax.fill_between(ts, heights, 1, color=_BLUE, alpha=0.25)
    ax.hlines(_repair_cdf(0.8), 0, 0.8, color=_ORANGE, linewidth=5)
    ax.vlines(1.6, _repair_cdf(1.6), 1, color=_ORANGE, linewidth=5)
    ax.text(0.05, 0.21, translated("a value"))
    ax.text(1.53, 0.78, "$P(X > t)$", ha="right")
    ax.set(xlim=(0, 4), ylim=(0, 1.03))


def _draw_jump(ax: Axes) -> None:
    ys = _steps(0, 3000)
    heights = [1 - exp(-(y + 500) / 1000) for y in ys]
    ax.plot([-500, 0], [0, 0], ys, heights, color=_BLUE, linewidth=2)
    ax.plot(0, heights[0], "o", color=_BLUE)
    ax.vlines(0, 0, heights[0], color=_INK, linestyle=":")
    ax.text(60, 0.17, "$P(Y = 0)$")
    ax.set_ylim(-0.04, 1.03)


EXERCISES = (
    Prediction(
        name="average-of-one-over-the-seed",
        question="You play round after round, for ever. What does your average prize do?",
        options=(
            "It settles near 2",
            "It settles between 3 and 10",
            "It settles above 10",
            "It never settles",
        ),
        truth=3,
        reveal="It climbs in fits and starts, past any number that you name. Yet 99 prizes in 100 are below 100 coins.",
    ),
    Quantity(
        name="constant-of-a-parabola",
        truth=Fraction(3, 16),
        typed="1/(8 - 8/3)",
        hints=(
            "The area under a density is 1.",
            r"Integrate \(4 - x^2\) from 0 to 2, and divide 1 by the result.",
        ),
        reasoning=r"The shape has area \(\left[4x - x^3/3\right]_0^2 = 8 - 8/3 = 16/3\), so \(c = 3/16\).",
        mistakes=(
            Mistake(
                Fraction(16, 3), "That is the area of the shape. Which constant brings it to 1?"
            ),
            Mistake(
                Fraction(1, 4),
                "You made the greatest height 1, or took the region for a triangle. Integrate.",
            ),
            Mistake(Fraction(3, 32), "The support starts at 0, not at −2."),
        ),
    ),
    Formula(
        name="cdf-of-a-delivery",
        truth="(x^3 - 1)/7",
        typed="(x^3 - 1)/7",
        variables={"x": (1, 2)},
        hints=(
            r"\(F(x)\) is the area to the left of \(x\). Where does that area begin?",
            "Your formula must give 0 at 1, and 1 at 2.",
        ),
        reasoning=r"The density is 0 below 1, so \(F(x) = \int_1^x 3t^2/7\,dt = (x^3 - 1)/7\).",
        mistakes=(
            Mistake("x^3/7", "You integrated from 0. The support starts at 1."),
            Mistake("6*x/7", "You differentiated. To go from the density to F, integrate."),
            Mistake("(8 - x^3)/7", "That is the area to the right. You want the other side."),
        ),
    ),
    Quantity(
        name="guarantee-of-a-pump",
        truth=5 * sqrt(-log(0.9)),
        typed="√(-25 × ln(0.9))",
        hints=(
            r"You want the time \(t\) at which \(F(t) = 0.1\).",
            "Get the exponential alone on one side, and take logarithms.",
        ),
        reasoning=r"\(F(t) = 0.1\) gives \(e^{-t^2/25} = 0.9\). So \(t^2 = -25 \ln 0.9\), and \(t \approx 1.62\) years.",
        mistakes=(
            Mistake(5 * sqrt(log(10)), "By that time 90% have failed, and 10% still work."),
            Mistake(-25 * log(0.9), "That is the square of the time. One step is left."),
            Mistake(1 - exp(-0.01 / 25), "You found F(0.1). Here 0.1 is the chance, not the time."),
        ),
    ),
    Quantity(
        name="variance-of-the-better-seed",
        truth=Fraction(1, 18),
        typed="1/2 - (2/3)^2",
        hints=(
            "You are given the distribution function. Find the density first.",
            r"Integrate \(x\,f(x)\) and \(x^2 f(x)\) from 0 to 1.",
        ),
        reasoning=r"The density is \(2x\). So \(E[X] = \int_0^1 2x^2\,dx = 2/3\) and \(E[X^2] = \int_0^1 2x^3\,dx = 1/2\). The variance is \(1/2 - 4/9 = 1/18\).",
        mistakes=(
            Mistake(Fraction(1, 2), _SECOND_MOMENT),
            Mistake(sqrt(1 / 18), _IS_SD),
            Mistake(Fraction(11, 80), "You used F as the density. Differentiate it first."),
            Mistake(Fraction(1, 12), "That is for one seed. The larger of two is not uniform."),
        ),
    ),
    Quantity(
        name="variance-at-the-counter",
        truth=8,
        typed="24 - 4^2",
        hints=(
            r"The mean needs the integral of \(t^2 e^{-t/2}\), and the second moment that of \(t^3 e^{-t/2}\).",
            r"Use \(\int_0^\infty t^n e^{-\lambda t}\,dt = n!/\lambda^{n+1}\), with \(\lambda = 1/2\).",
        ),
        reasoning=r"\(E[T] = \frac{1}{4} \times 2! \times 2^3 = 4\) and \(E[T^2] = \frac{1}{4} \times 3! \times 2^4 = 24\). The variance is \(24 - 16 = 8\).",
        mistakes=(
            Mistake(24, _SECOND_MOMENT),
            Mistake(sqrt(8), _IS_SD),
            Mistake(
                4, "This law is not exponential: its density has a factor t. Find both moments."
            ),
            Mistake(20, "Square the mean before you take it away."),
        ),
    ),
    Quantity(
        name="mean-size-of-a-normal-error",
        truth=5 * sqrt(2 / pi),
        typed="5 × 2/√(2π)",
        hints=(
            r"Write \(X = 5Z\). By symmetry, \(E[|Z|]\) is twice an integral from 0 to infinity.",
            r"An antiderivative of \(z\,\varphi(z)\) is \(-\varphi(z)\).",
        ),
        reasoning=r"\(E[|Z|] = 2\int_0^\infty z\,\varphi(z)\,dz = 2\varphi(0) = 2/\sqrt{2\pi}\). Multiplied by 5, that is about 3.99 g, a little less than the standard deviation.",
        mistakes=(
            Mistake(0, "That is the mean of the error. Its size is never negative."),
            Mistake(5, "That is the root of the mean square. The mean size is smaller."),
            Mistake(5 / sqrt(2 * pi), "You counted only the positive errors."),
            Mistake(sqrt(2 / pi), "That is for a standard deviation of 1."),
        ),
    ),
    Quantity(
        name="quantile-in-the-second-piece",
        truth=5,
        typed="1/(2 × 0.1)",
        hints=(
            r"Add the areas of the two pieces to find \(c\). In which piece does \(F\) reach 0.9?",
            "The area to the right of the quantile is 0.1.",
        ),
        reasoning=r"Each piece has area \(c\), so \(c = 1/2\). For \(x > 1\), \(F(x) = 1/2 + (1 - 1/x)/2 = 1 - 1/(2x)\). This is 0.9 at \(x = 5\) minutes.",
        mistakes=(
            Mistake(1.8, "You used the formula of the first piece, which holds only up to 1."),
            Mistake(10, "The two pieces together must have area 1. Check your constant."),
            Mistake(0.2, "That has 0.9 of the area on its right. You want it on the left."),
        ),
    ),
    Formula(
        name="prize-with-a-limit",
        truth="1 + ln(m)",
        typed="1 + ln(m)",
        variables={"m": (1, 1000)},
        hints=(
            r"Find the chance that you win more than \(t\), for \(t < 1\), for \(1 \le t < m\), and for \(t \ge m\).",
            "The tail formula integrates from 0, even when the variable starts at 1.",
        ),
        reasoning=r"The survival function is 1 up to 1, then \(1/t\) up to \(m\), and then 0. So the mean is \(1 + \int_1^m dt/t = 1 + \ln m\). Against a bank of a million coins, the game is worth less than 15.",
        mistakes=(
            Mistake(
                "ln(m)",
                "Something is missing: the tail from 0 to 1 or, if you used the density, the rounds that reach the limit.",
            ),
            Mistake(
                "ln(m) + 1/m", "Multiply the chance of reaching the limit by what you then win."
            ),
            Mistake("(1 + m)/2", "The prize is not uniform. Small prizes are far likelier."),
        ),
    ),
    Prediction(
        name="payment-after-a-deductible",
        question="Losses are exponential with mean 1,000. Over all losses, what does this policy pay on average?",
        options=("Less than 500", "Exactly 500", "More than 500"),
        truth=2,
        reveal="It pays about {mean}. Taking 500 from the mean would count a negative payment for each small loss.",
        figures=lambda: {"mean": number(1000 * exp(-0.5))},
    ),
    Quantity(
        name="deductible-and-ceiling",
        truth=550,
        typed="250 + 1000 × 0.3",
        hints=(
            "Which losses pay nothing, and which pay the full 1,000? The payment has two atoms.",
            r"For \(0 \le y < 1000\), the payment is above \(y\) exactly when the loss is above \(y + 400\).",
        ),
        reasoning=r"Losses above 1,400 have chance 0.3, and pay 1,000. Those from 400 to 1,400 contribute \(\int_0^{1000} y/2000\,dy = 250\). The mean is \(250 + 300 = 550\).",
        mistakes=(
            Mistake(600, "You applied the policy to the mean loss. Apply it to each loss first."),
            Mistake(640, "You left out the ceiling."),
            Mistake(250, "You left out the atom at the ceiling."),
            Mistake(390, "The ceiling is on the payment, not on the loss."),
            Mistake(687.5, "That is the mean given that something is paid. Count the zeros too."),
        ),
    ),
    Choice(
        name="moments-of-storm-damage",
        correct="b",
        hints=(
            r"For large \(x\), which powers of \(x\) are \(x\,f(x)\) and \(x^2 f(x)\) like?",
            r"Find \(P(X > x)\). Which law does \(1 + X\) have?",
        ),
        reasoning=r"\(P(X > x) = 1/(1 + x)^2\), so \(1 + X\) is Pareto with minimum 1 and index 2. Its mean is 2, and its second moment is infinite. So \(X\) has mean 1 and an infinite variance.",
        mistakes=(
            Mistake("a", r"Far out, \(x^2 f(x)\) is like \(2/x\). Is the area under that finite?"),
            Mistake("c", "An exponential wait has no upper limit either. Work out the integral."),
            Mistake("d", "Every law has a median, however long its tail."),
        ),
    ),
    Picture(
        name="averages-that-never-settle",
        title="The average prize never settles",
        alt="The average prize in three runs of 100,000 rounds. Each jumps up suddenly and sinks slowly, again and again, and drifts upwards.",
        xlabel="rounds played (logarithmic scale)",
        ylabel="average prize so far",
        draw=_draw_averages,
    ),
    Picture(
        name="area-of-two-pieces",
        title="F(x) is all of the first piece, and part of the second",
        alt="A density that rises from 0 to 1 and falls from 1 to 4. The area up to a point x is shaded in two parts, which meet at 1.",
        xlabel="hours of repair",
        ylabel="density",
        height=2.6,
        draw=_draw_pieces,
    ),
    Picture(
        name="mean-as-area-above-the-cdf",
        title="The mean is the area above the distribution function",
        alt="The distribution function of the repair time, with the area between it and the height 1 shaded. One flat strip and one upright strip cross that area.",
        xlabel="hours of repair, t",
        ylabel="F(t)",
        height=2.6,
        draw=_draw_tail,
    ),
    Picture(
        name="jump-of-a-deductible",
        title="F jumps at the atom, and then rises smoothly",
        alt="The distribution function of the payment. It is 0 for negative values, jumps at 0, and then curves up towards 1.",
        xlabel="payment, y",
        ylabel="F(y)",
        height=2.6,
        draw=_draw_jump,
    ),
)
