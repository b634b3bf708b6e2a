"""From digits to densities."""

from fractions import Fraction
from itertools import product
from math import exp, sqrt
from statistics import NormalDist
from typing import Any

from handlab import Distribution, HandError, percent
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Function,
    Mistake,
    Prediction,
    Probability,
    Quantity,
    read_number,
    translated,
)
from handlab.widgets.seed_to_curve.model import LAWS

_WAIT = LAWS["exponential"]
_LONGEST_WAIT = 10_000


def _tram() -> Fraction:
    minute = Distribution(range(12))
    return minute.given(lambda start: start >= 4).probability(lambda start: start < 7)


def _tank() -> Fraction:
    """A straight density gives each unit of length the height at its middle."""
    return Distribution({start: 8 - (2 * start + 1) for start in range(4)})[3]


def _judge_minute(answer: Any) -> Feedback:
    start = read_number(answer)
    if start < 0:
        raise HandError(translated("Give a number of minutes, 0 or more."))
    time = float(min(start, Fraction(_LONGEST_WAIT)))
    first, later = _WAIT.between(0, 0.1), _WAIT.between(time / 10, (time + 1) / 10)
    found = translated("The first minute has chance {first}, and yours has {later}.").format(
        first=percent(first, 2), later=percent(later, 2) if time < 70 else f"< {percent(1e-4, 2)}"
    )
    if first < 2 * later:
        return Feedback(False, f"{found} {translated('Yours is still too likely.')}")
    if first > 3 * later:
        return Feedback(False, f"{found} {translated('Yours is too unlikely.')}")
    return Feedback(
        True, f"{found} {translated('To come in a later minute, it must first stay away.')}"
    )


def _flour_mean() -> float:
    """By bisection: a higher mean leaves fewer light bags."""
    low, high = 1000.0, 1100.0
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (middle, high) if NormalDist(middle, 8).cdf(1000) > 0.02 else (low, middle)
    return low


def _meeting(a: int, b: int) -> Fraction:
    """The band on each side of the diagonal is a trapezium."""
    return sum((Fraction(wait * (120 - wait), 2 * 60**2) for wait in (a, b)), Fraction(0))


EXERCISES = (
    Probability(
        name="tram-after-four-minutes",
        truth=_tram,
        code="answer = (3 / 12) / (8 / 12)",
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
        truth=lambda: LAWS["square"].at_most(0.25),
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
        truth=_tank,
        code="""
            c = 1 / (4 * 4 / 2)
            answer = 1 * c / 2
        """,
        hints=(
            "Sketch the density: a triangle. Which `c` makes its area 1?",
            "The part beyond 3 is a smaller triangle. Find its base and its height.",
        ),
        reasoning="The whole triangle has base 4 and height 4c, so 8c = 1. Beyond 3 lies a triangle with base 1 and height 1/8, whose area is 1/16.",
        mistakes=(
            Mistake(Fraction(1, 8), "That is the height of the density at 3. A chance is an area."),
            Mistake(
                Fraction(1, 4), "That is the share of the length, but this law is not uniform."
            ),
            Mistake(Fraction(1, 2), "You left out `c`. The total area must be 1."),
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
        truth=lambda: (1 - _WAIT.at_most(9 / 8)) / (1 - _WAIT.at_most(5 / 8)),
        code="answer = exp(-4 / 8)",
        hints=(
            "The rate is 1 divided by the mean.",
            "The law has no memory. How likely is a new station to last 4 years?",
        ),
        reasoning="The 5 years make no difference. With a rate of 1/8 a year, it lasts 4 more with chance `exp(-4 / 8)`, about 0.607.",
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
        code="answer = 10 * log(2.5)",
        hints=(
            "To end in that minute, the wait must first last `t` minutes. Then it starts afresh.",
            "So that minute has the chance of the first one, times `exp(-t / 10)`.",
        ),
        reasoning="The first minute is `exp(t / 10)` times as likely, so any time from 7 to 10.9 will do. Minutes are alike only given that you are still waiting when they start.",
        mistakes=(Mistake(2, "still too likely"), Mistake(20, "too unlikely")),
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
    Quantity(
        name="flour-machine-mean",
        truth=_flour_mean,
        places=1,
        code="answer = 1000 - 8 * NormalDist().inv_cdf(0.02)",
        hints=(
            "Which z-score has 2% of the area to its left? Use `NormalDist().inv_cdf`.",
            "That must be the z-score of 1,000 g. Solve for the mean.",
        ),
        reasoning="The z-score with 2% below it is −2.054. So the mean must be 2.054 × 8 g above 1,000 g: 1,016.4 g.",
        mistakes=(
            Mistake(983.57, "With a mean below 1,000 g, most of the bags would be too light."),
            Mistake(1002.05, "A z-score counts standard deviations, not grams."),
            Mistake(1018.61, "That shares the 2% between two tails. Only light bags count."),
            Mistake(1016, "Two standard deviations leave 2.3% of the bags too light."),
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
