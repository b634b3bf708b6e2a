"""From digits to densities."""

from fractions import Fraction
from itertools import product
from math import exp, sqrt
from typing import Any

from matplotlib.axes import Axes

from handlab import HandError, density, exponential, normal, percent, uniform
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Formula,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    Quantity,
    number,
    read_number,
    translated,
)

_INK, _PALE, _ORANGE = "#222223", "#BFDDF0", "#E69F00"
_LONGEST_WAIT = 1000


def _judge_minute(answer: Any) -> Feedback:
    start = read_number(answer)
    if start < 0:
        raise HandError(translated("Give a number of minutes, 0 or more."))
    time = float(min(start, Fraction(_LONGEST_WAIT)))
    wait = exponential(mean=10)
    first, later = wait.at_most(1), wait.between(time, time + 1)
    found = translated("The first minute has chance {first}, and yours has {later}.").format(
        first=percent(first, 2), later=percent(later, 2) if time < 70 else f"< {percent(1e-4, 2)}"
    )
    if first < 2 * later:
        return Feedback(False, f"{found} {translated('Yours is still too likely.')}")
    if first > 3 * later:
        return Feedback(False, f"{found} {translated('Yours is too unlikely.')}")
    return Feedback(
        True,
        f"{found} {translated('For the first bus to come in a later minute, none must come before.')}",
    )


def _meeting(a: int, b: int) -> Fraction:
    """The band on each side of the diagonal is a trapezium."""
    return sum((Fraction(wait * (120 - wait), 2 * 60**2) for wait in (a, b)), Fraction(0))


def _draw_rise(ax: Axes) -> None:
    xs = [step / 100 for step in range(-20, 121)]
    ax.plot(xs, [min(max(x, 0), 1) ** 2 for x in xs], linewidth=2)
    for x in (0.5, 0.8):
        ax.plot([x, x, -0.2], [0, x * x, x * x], color=_INK, linestyle=":", linewidth=1)
    ax.annotate("", (0, 0.25), (0, 0.64), arrowprops={"arrowstyle": "<->"})
    ax.text(0.03, 0.42, f"P({number(0.5, 1)} < X ≤ {number(0.8, 1)}) = {number(0.39, 2)}")
    ax.set(xlim=(-0.2, 1.2), xticks=[0, 0.5, 0.8, 1], yticks=[0, 0.25, 0.64, 1])


def _draw_afresh(ax: Axes) -> None:
    times = [step / 2 for step in range(101)]
    heights = [exponential(rate=0.1).pdf(time) for time in times]
    ax.plot(times, heights, label=translated("on arrival"))
    ax.fill_between(times[30:], heights[30:], color=_PALE)
    later = [time + 15 for time in times]
    ax.plot([15, *later], [0, *heights], "--", label=translated("after 15 minutes with no bus"))
    ax.set(xlim=(0, 50), ylim=(0, 0.11))
    ax.legend(loc="upper right")


def _draw_two_scales(ax: Axes) -> None:
    xs = [170 + 7 * step / 10 for step in range(-35, 36)]
    heights = list(map(normal(170, 7).pdf, xs))
    ax.plot(xs, heights)
    ax.fill_between(xs[55:], heights[55:], facecolor=_ORANGE, edgecolor=_INK, hatch="//", lw=0)
    ax.annotate("1 − Φ(2)", (186, 0.002), (187, 0.02), arrowprops={"arrowstyle": "->"})
    scores = range(-3, 4)
    labels = [f"{170 + 7 * z}\nz = {z}".replace("-", "−") for z in scores]
    ax.set_xticks([170 + 7 * z for z in scores], labels)
    ax.set_ylim(0, 0.062)


EXERCISES = (
    Picture(
        name="rise-of-the-cdf",
        title="The chance of an interval is the rise of F across it",
        alt="The distribution function of the seed's square root climbs from 0 to 1 with no jump. From x = 0.5 to x = 0.8 it rises from 0.25 to 0.64.",
        draw=_draw_rise,
        xlabel="value x of the seed's square root",
        ylabel="F(x)",
    ),
    Picture(
        name="the-wait-starts-afresh",
        title="The tail, scaled up to area 1, is the same curve again",
        alt="An exponential density falls from 0.1 at time 0, and its tail beyond 15 minutes is shaded. A dashed copy of the whole curve starts at 15 minutes.",
        draw=_draw_afresh,
        xlabel="minutes from your arrival to the first bus",
        ylabel="density",
    ),
    Picture(
        name="one-bell-two-scales",
        title="Standardising changes the scale, and keeps the areas",
        alt="A bell centred on 170 cm, with each height marked by its z-score too. The tail beyond 184 cm, where z is 2, is hatched.",
        draw=_draw_two_scales,
        xlabel="height in centimetres, and its z-score",
        ylabel="density",
    ),
    Probability(
        name="tram-after-four-minutes",
        truth=lambda: uniform(0, 12).given(lambda wait: wait > 4).at_most(7),
        typed="(3/12) / (8/12)",
        hints=(
            "You know that the wait is over 4 minutes. Which interval is left?",
            "What share of that interval lies between 4 and 7?",
        ),
        reasoning="The wait is now uniform from 4 to 12. The next 3 minutes are 3/8 of that. It was 3/12 when you arrived, so waiting for this tram does bring it closer.",
        mistakes=(
            Mistake(Fraction(3, 12), "That ignores the news: the first 4 minutes are ruled out."),
            Mistake(
                Fraction(7, 12), "That is the chance, on arrival, of waiting at most 7 minutes."
            ),
            Mistake(Fraction(5, 8), "That is the chance that it does not come in those 3 minutes."),
        ),
    ),
    Prediction(
        name="square-of-the-seed",
        question="How likely is the square of the seed to be at most 0.25?",
        truth=lambda: uniform().map(lambda u: u * u).at_most(0.25),
        reveal="Half of the squares crowd into the first quarter. A function of a uniform number need not be uniform.",
    ),
    Choice(
        name="apple-density",
        correct="d",
        hints=(
            "A density is chance per kilogram here. What turns it into a chance?",
            "The area of a thin strip is about its height times its width.",
        ),
        reasoning="The strip from 0.195 to 0.205 has width 0.01 and height about 4, so its area is about 0.04.",
        mistakes=(
            Mistake("a", "Only the total area must be 1. A narrow curve can be tall."),
            Mistake("b", "With a density, any exact value has chance 0."),
            Mistake(
                "c", "That is the whole area to the left of 0.2. One height does not settle it."
            ),
        ),
    ),
    Probability(
        name="tank-runs-dry",
        truth=lambda: density(lambda x: 4 - x, 0, 4, normalise=True).at_least(3),
        typed="1/2 × 1 × 1/8",
        hints=(
            r"Sketch the density: a triangle. Which \(c\) makes its area 1?",
            "The part beyond 3 is a smaller triangle. Find its base and its height.",
        ),
        reasoning="The whole triangle has base 4 and height 4c, so 8c = 1. Beyond 3 lies a triangle with base 1 and height 1/8, whose area is 1/16.",
        mistakes=(
            Mistake(Fraction(1, 8), "That is the height of the density at 3. A chance is an area."),
            Mistake(
                Fraction(1, 4), "That is the share of the length, but this law is not uniform."
            ),
            Mistake(Fraction(1, 2), r"You left out \(c\). The total area must be 1."),
            Mistake(Fraction(15, 16), "That is the chance of using at most 3."),
        ),
    ),
    Prediction(
        name="bus-with-no-timetable",
        question="You turn up at a random moment on the second route. How long do you wait, on average?",
        options=("Under 5 minutes", "5 minutes", "10 minutes", "20 minutes"),
        truth=2,
        reveal="The same number of buses, and twice the wait. Whenever you arrive, the next bus takes 600 seconds on average.",
    ),
    Probability(
        name="station-and-lightning",
        truth=lambda: exponential(mean=8).at_least(4),
        typed="e^(-4/8)",
        hints=(
            "The rate is 1 divided by the mean.",
            "The law has no memory. How likely is a new station to last 4 years?",
        ),
        reasoning=r"The 5 years make no difference. With a rate of 1/8 a year, it lasts 4 more with chance \(e^{-4/8}\), about 0.607.",
        mistakes=(
            Mistake(
                exp(-9 / 8),
                "That is a new station's chance of lasting 9 years. This one has done 5.",
            ),
            Mistake(1 - exp(-1 / 2), "That is the chance that it is destroyed within 4 years."),
            Mistake(exp(-32), "You used the mean as the rate. The rate is 1 divided by the mean."),
            Mistake(exp(-2), "The exponent is the time divided by the mean, not the reverse."),
            Mistake(
                (7 / 8) ** 4,
                "That lets lightning strike only once a year. Time is continuous here.",
            ),
        ),
    ),
    Example(
        name="less-likely-minute",
        test=_judge_minute,
        code="answer = 9.2",
        hints=(
            r"To end in that minute, the wait must first last \(t\) minutes. Then it starts afresh.",
            r"So that minute has the chance of the first one, times \(e^{-t/10}\).",
        ),
        reasoning=r"The first minute is \(e^{t/10}\) times as likely, so any time from 7 to 10.9 will do. Minutes are alike only given that you are still waiting when they start.",
        mistakes=(Mistake(2, "still too likely"), Mistake(20, "too unlikely")),
    ),
    Probability(
        name="large-eggs",
        truth=lambda: normal(60, 6).between(64, 73),
        margin=0.003,
        typed="Φ(13/6) - Φ(4/6)",
        hints=(
            "The second number in the notation is the variance. What is the standard deviation?",
            "Find the z-scores of 64 and 73, and take the area between them.",
        ),
        reasoning=r"The standard deviation is 6 g, so the z-scores are 4/6 and 13/6. The area between them is \(\Phi(13/6) - \Phi(4/6)\), about 0.237.",
        mistakes=(
            Mistake(0.0968, "You divided by the variance. Take its square root first."),
            Mistake(0.2525, "That includes the eggs over 73 g."),
            Mistake(0.9849, "That includes the eggs under 64 g."),
            Mistake(0.2676, "A mass is continuous, so it needs no continuity correction."),
        ),
    ),
    Quantity(
        name="flour-machine-mean",
        truth=lambda: 1000 - normal(0, 8).quantile(0.02),
        margin=0.1,
        typed="1000 + 8 × Φ⁻¹(0.98)",
        hints=(
            "Which z-score has 2% of the area to its left? By symmetry, look for 0.98 in the table.",
            "That must be the z-score of 1,000 g. Solve for the mean.",
        ),
        reasoning="The z-score with 2% below it is −2.054. So the mean must be 2.054 × 8 g above 1,000 g: 1,016.4 g.",
        mistakes=(
            Mistake(1000, "With a mean of 1,000 g, half of the bags would be too light."),
            Mistake(983.57, "With a mean below 1,000 g, most of the bags would be too light."),
            Mistake(1002.05, "A z-score counts standard deviations, not grams."),
            Mistake(1018.61, "That shares the 2% between two tails. Only light bags count."),
            Mistake(
                1016,
                "Two standard deviations leave 2.3% of the bags too light. Take z to two decimals, and give the mean to one.",
            ),
        ),
    ),
    Formula(
        name="claim-from-a-seed",
        truth="2/sqrt(1 - u)",
        variables={"u": (0, 1)},
        hints=(
            r"Set \(F(x) = u\), and solve for \(x\).",
            r"First get \(x^2\) alone on one side.",
        ),
        reasoning=r"If \(1 - 4/x^2 = u\), then \(x^2 = 4/(1 - u)\), so \(x = 2/\sqrt{1 - u}\). Seeds near 1 deal the huge claims.",
        mistakes=(
            Mistake("1 - 4/u^2", "That is F itself. You need its inverse."),
            Mistake("1/(1 - 4/u^2)", "That is 1 divided by F. You need F read backwards."),
            Mistake("4/(1 - u)", r"That is \(x^2\). One step is left."),
            Mistake(
                "2/sqrt(u)",
                r"That deals the right law, but it solves \(1 - F(x) = u\). You were asked for the inverse of F.",
            ),
        ),
    ),
    Function(
        name="raindrop-distance",
        starter="""
            def distance(u, radius):
                return radius * u
        """,
        code="""
            def distance(u, radius):
                return radius * u**0.5
        """,
        cases=[(u, radius) for radius in (1, 2, 7.5) for u in (0.25, 0.5, 0.01, 0.9, 0, 1)],
        truth=lambda u, radius: (u * radius**2) ** 0.5,
        hints=(
            "The drop is within `x` of the centre if it lands in a disc. What share of the pond is that?",
            "Set `(x / radius) ** 2` equal to `u`, and solve for `x`.",
        ),
        reasoning="A disc of radius `x` covers `(x / radius) ** 2` of the pond, and that is F. Its inverse is `radius * u**0.5`. Only a quarter of the drops fall within half the radius.",
        mistakes=(
            Mistake(
                lambda u, radius: radius * u,
                "That makes every distance equally likely, but the outer rings have more area.",
            ),
            Mistake(
                lambda u, radius: radius * u**2,
                "Squaring crowds the drops even more. Read F backwards.",
            ),
            Mistake(lambda u, radius: (u / radius) ** 2, "That is F itself. You need its inverse."),
            Mistake(
                lambda u, radius: sqrt(radius * u),
                "A seed of 1 should reach the edge of the pond, whatever its radius.",
            ),
        ),
    ),
    Prediction(
        name="cafe-quarter-hour",
        question="How likely are the two friends to meet?",
        truth=lambda: _meeting(15, 15),
        reveal="A little under one half. A picture shows why.",
    ),
    Function(
        name="unequal-patience",
        code="""
            def meeting(a, b):
                missed = (60 - a) ** 2 / 2 + (60 - b) ** 2 / 2
                return 1 - missed / 60**2
        """,
        cases=list(product((15, 30, 0, 7, 45, 60), repeat=2)),
        truth=lambda a, b: float(_meeting(a, b)),
        hints=(
            "They still miss each other in two triangles, but these now differ in size.",
            "One triangle has two sides of `60 - a` minutes. The whole square has area `60**2`.",
        ),
        reasoning="Whoever comes first must wait long enough. The triangles have areas `(60 - a) ** 2 / 2` and `(60 - b) ** 2 / 2`, and the friends meet in the rest of the square.",
        mistakes=(
            Mistake(lambda a, b: (a + b) / 60, "Part of that window can fall outside the hour."),
            Mistake(
                lambda a, b: 1 - (60 - a) * (60 - b) / 3600,
                "Triangles of different sizes do not fit into a rectangle. Take each by itself.",
            ),
            Mistake(
                lambda a, b: float(1 - _meeting(a, b)),
                "That is the chance that they miss each other.",
            ),
            Mistake(
                lambda a, b: float(2 * _meeting(a, b) - 1),
                "Each triangle is only half of a square.",
            ),
        ),
    ),
)
