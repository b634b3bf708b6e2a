"""Adding."""

from fractions import Fraction
from math import exp, sqrt
from statistics import NormalDist

from matplotlib.axes import Axes

from handlab.course import Formula, Mistake, Picture, Prediction, Probability, Quantity, number

_INK, _BLUE, _ORANGE = "#222223", "#2A86C7", "#E69F00"
_PHI = NormalDist().cdf
_OTHER_SIDE = "That is the chance of the other side."


def _draw_square(ax: Axes) -> None:
    ax.plot([0, 1, 1, 0, 0], [0, 0, 1, 1, 0], color=_INK, linewidth=1)
    ax.plot([0, 0.6], [0.6, 0], color=_BLUE, linewidth=3)
    ax.plot([0.4, 1], [1, 0.4], color=_ORANGE, linewidth=3)
    ax.vlines(0.4, 0, 1, color=_INK, linestyle=":", linewidth=1)
    ax.text(0.03, 0.07, f"t = {number(0.6, 1)}")
    ax.text(0.67, 0.8, f"t = {number(1.4, 1)}")
    ax.set_xticks([0, 0.4, 0.6, 1], ["0", number(0.4, 1), number(0.6, 1), "1"])
    ax.set(yticks=[0, 1], xlim=(-0.6, 1.6), ylim=(0, 1.05), aspect="equal")


def _draw_gaps(ax: Axes) -> None:
    times = [0, 1.1, 1.7, 3.4]
    ax.step([*times, 4], [0, 1, 2, 3, 3], where="post", color=_BLUE, linewidth=2)
    ax.plot(times[1:], [1, 2, 3], "o", color=_BLUE)
    for n, gap in enumerate(("$T_1$", "$T_2 - T_1$", "$T_3 - T_2$")):
        ax.text((times[n] + times[n + 1]) / 2, n + 0.15, gap, ha="center")
    ax.set_xticks(times, ["0", "$T_1$", "$T_2$", "$T_3$"])
    ax.set(yticks=range(4), xlim=(0, 4), ylim=(-0.2, 3.3))


EXERCISES = (
    Prediction(
        name="seeds-needed-to-go-bust",
        question="On average, how many cards does it take to pass 1?",
        options=("Exactly 2", "Between 2 and 2.5", "Between 2.5 and 3", "3 or more"),
        truth=2,
        reveal="The mean is exactly e, the base of natural logarithms. We will see where it comes from.",
    ),
    Formula(
        name="density-of-wait-and-ride",
        truth="exp(1 - t) - exp(-t)",
        typed="e^(1 - t) - e^(-t)",
        variables={"t": (1, 6)},
        hints=(
            r"Let \(x\) be the wait. For which \(x\) is the ride, \(t - x\), between 0 and 1?",
            r"Integrate \(e^{-x}\) between those limits.",
        ),
        reasoning=r"The wait runs from \(t - 1\) to \(t\), so the density is \(\int_{t-1}^t e^{-x}\,dx = \left[-e^{-x}\right]_{t-1}^t = e^{1-t} - e^{-t}\).",
        mistakes=(
            Mistake("1 - exp(-t)", "That holds only up to 1. The ride cannot take over an hour."),
            Mistake("exp(-t)", "That is the density of the wait alone."),
            Mistake("1 + exp(-t)", "The variables add, but their densities do not."),
        ),
    ),
    Probability(
        name="pump-and-one-spare",
        truth=2.5 * exp(-1.5),
        typed="(1 + 1.5) × e^(-1.5)",
        hints=(
            "Treat the failures as a Poisson process. What is its rate?",
            "How many failures can the boat afford in 30 days?",
        ),
        reasoning=r"The count in 30 days is Poisson with mean \(30/20 = 1.5\). It must be at most 1, which has chance \(e^{-1.5}(1 + 1.5) \approx 0.558\).",
        mistakes=(
            Mistake(exp(-1.5), "That is for one pump, with no spare."),
            Mistake(exp(-0.75), "A sum of exponential variables is not exponential."),
            Mistake(3.625 * exp(-1.5), "After two failures, no pump is left."),
            Mistake(1 - 2.5 * exp(-1.5), _OTHER_SIDE),
        ),
    ),
    Quantity(
        name="spread-of-the-hundredth-arrival",
        truth=5,
        typed="√(100/2^2)",
        hints=("The time is a sum of independent gaps.", r"Each gap has variance \(1/\lambda^2\)."),
        reasoning=r"The time is gamma with shape 100 and rate 2. Its variance is \(100/2^2 = 25\), so its standard deviation is 5 minutes.",
        mistakes=(
            Mistake(25, "That is the variance."),
            Mistake(50, "Add the variances, not the standard deviations."),
            Mistake(20, "You used the rate as the mean gap."),
            Mistake(sqrt(50), "Mean and variance are equal for the count, but not for the time."),
        ),
    ),
    Probability(
        name="two-errors-of-rounding",
        truth=Fraction(4, 25),
        typed="2 × 0.4^2/2",
        hints=(
            "Each error is a seed less 0.5. Sketch the density of the total.",
            "You need the areas of two small triangles.",
        ),
        reasoning=r"The density is a triangle from −1 to 1. Each tail has base 0.4 and height 0.4, so the chance is \(2 \times 0.4^2/2 = 0.16\).",
        mistakes=(
            Mistake(0.08, "That is one direction only."),
            Mistake(0.4, "The total is not uniform."),
            Mistake(0.84, _OTHER_SIDE),
        ),
    ),
    Probability(
        name="four-parcels-on-a-trolley",
        truth=1 - _PHI(1.25),
        typed="1 - Φ(1.25)",
        margin=0.002,
        hints=(
            "The total is normal. Find its mean and variance.",
            "Add the variances, and then take the square root.",
        ),
        reasoning=r"The total is \(N(48, 16)\), so \(z = (53 - 48)/4 = 1.25\). The chance is \(1 - \Phi(1.25) \approx 0.106\).",
        mistakes=(
            Mistake(1 - _PHI(5 / 8), "Add the variances, not the standard deviations."),
            Mistake(1 - _PHI(5 / 16), "Divide by the standard deviation, not by the variance."),
            Mistake(_PHI(1.25), _OTHER_SIDE),
        ),
    ),
    Probability(
        name="two-months-of-gamma-rain",
        truth=1 - 5 * exp(-2),
        typed="1 - (1 + 2 + 2) × e^(-2)",
        hints=(
            "Divide the mean by the variance to get the rate.",
            "The total has a whole shape, so it is like an arrival time.",
        ),
        reasoning=r"The rate is \(6/24 = 1/4\), and the shape is \(3/2\). The total has shape 3. It is below 8 when a Poisson count with mean 2 is at least 3, which has chance \(1 - 5e^{-2} \approx 0.323\).",
        mistakes=(
            Mistake(5 * exp(-2), _OTHER_SIDE),
            Mistake(1 - 13 * exp(-4), "The shapes add, but the rate stays the same."),
        ),
    ),
    Probability(
        name="race-to-two-goals",
        truth=Fraction(81, 125),
        typed="0.6^2 + 2 × 0.6^2 × 0.4",
        hints=(
            "Merge the streams. How likely is each goal to be the faster team's?",
            "List the orders of goals in which that team wins.",
        ),
        reasoning=r"Each goal is the faster team's with chance \(3/5\), independently. It wins 2–0, or 2–1 in two orders: \(0.6^2 + 2 \times 0.6^2 \times 0.4 = 0.648\).",
        mistakes=(
            Mistake(0.6, "That is the chance of the first goal."),
            Mistake(0.36, "It can also win after giving away a goal."),
            Mistake(0.792, "The winner must score the last goal."),
        ),
    ),
    Prediction(
        name="black-cards-after-many-red",
        question="You learn that you have 9 red cards. What is now your mean number of black cards?",
        options=("1", "Between 1 and 5", "5", "More than 5"),
        truth=2,
        reveal="It is still 5. Many red cards suggest a large hand, and also a small share of black. The two effects cancel exactly.",
    ),
    Probability(
        name="one-lorry-and-three-cars",
        truth=32 / 3 * exp(-5),
        typed="e^(-1) × e^(-4) × 4^3/6",
        hints=("Find the rate of each kind.", "The two counts are independent."),
        reasoning=r"The counts are independent and Poisson, with means 1 and 4. The chance is \(e^{-1} \times e^{-4}\,4^3/3! \approx 0.0719\).",
        mistakes=(
            Mistake(0.4096, "That is the chance given four vehicles. Their number is random too."),
            Mistake(625 / 24 * exp(-5), "That is the chance of four vehicles of any kind."),
        ),
    ),
    Formula(
        name="first-meteor-given-the-count",
        truth="1/(n + 1)",
        typed="1/(n + 1)",
        variables={"n": range(1, 30)},
        hints=(
            r"The first is after \(s\) when none of the \(n\) is before \(s\).",
            r"Integrate that tail from 0 to 1, with \(w = 1 - s\).",
        ),
        reasoning=r"Given the count, the tail is \((1 - s)^n\). By the tail formula, the mean is \(\int_0^1 (1 - s)^n\,ds = 1/(n + 1)\).",
        mistakes=(
            Mistake("1/n", "Count the gaps, including the one after the last meteor."),
            Mistake("n/(n + 1)", "That is the mean time of the last."),
        ),
    ),
    Picture(
        name="totals-across-the-square",
        title="The limits of x change when the total passes 1",
        alt="A unit square with two slanting lines. For a total t below 1, x runs from 0 to t. For a total above 1, it runs from t − 1 to 1.",
        xlabel="first seed, x",
        ylabel="second seed",
        draw=_draw_square,
    ),
    Picture(
        name="gaps-and-arrival-times",
        title="The count steps up at each arrival time",
        alt="A staircase with three steps. The width of each step is a gap.",
        xlabel="time",
        ylabel="arrivals so far",
        height=2.4,
        draw=_draw_gaps,
    ),
)
