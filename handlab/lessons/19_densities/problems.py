"""Densities, with fresh numbers."""

from fractions import Fraction
from math import exp
from statistics import NormalDist

from handlab.course import Mistake, Problem, Quantity

_PHI = NormalDist().cdf

PROBLEMS = (
    Problem(
        name="ferry-still-to-come",
        numbers={"gap": (20, 25, 30, 40, 45, 60), "waited": range(4, 16), "more": range(3, 13)},
        where=lambda gap, waited, more: waited + more < gap,
        figures={"left": lambda gap, waited: gap - waited},
        question="Your wait for a ferry is uniform from 0 to {gap} minutes. You have waited {waited} minutes. What is the probability that it comes within the next {more}?",
        truth=lambda more, left: Fraction(more, left),
        solution="The wait is now uniform from {waited} to {gap}, an interval of {left} minutes. The share of the next {more} is {answer}.",
        mistakes=(
            Mistake(
                lambda more, gap: Fraction(more, gap),
                "A uniform wait has a memory: the first {waited} minutes are ruled out.",
            ),
            Mistake(
                lambda waited, more, gap: Fraction(waited + more, gap),
                "That includes the {waited} minutes in which you know that it did not come.",
            ),
        ),
    ),
    Problem(
        name="largest-of-the-seeds",
        numbers={
            "seeds": (2, 3, 4),
            "low": [Fraction(n, 10) for n in range(2, 8)],
            "high": [Fraction(n, 10) for n in range(5, 10)],
        },
        where=lambda low, high: low < high,
        question="In a game you draw {seeds} independent numbers, each uniform from 0 to 1, and score the largest. Find the distribution function of your score. What is the probability that you score between {low:.} and {high:.}?",
        truth=lambda seeds, low, high: high**seeds - low**seeds,
        solution="The largest is at most x when all {seeds} are, so F(x) = x^{seeds} from 0 to 1. The chance is {high:.}^{seeds} − {low:.}^{seeds}, which is {answer}.",
        mistakes=(
            Mistake(
                lambda low, high: high - low, "That is for one number. The largest is not uniform."
            ),
            Mistake(
                lambda seeds, low, high: (high - low) ** seeds,
                "That puts every number in the interval. All but the largest may lie below it.",
            ),
            Mistake(
                lambda seeds, high: high**seeds,
                "That is F({high:.}). Take off the scores below {low:.}.",
            ),
        ),
    ),
    Problem(
        name="helpline-next-call",
        numbers={"mean": (4, 5, 6, 8, 10, 12, 15), "quiet": range(2, 10), "more": range(2, 10)},
        figures={"none": lambda mean, more: exp(-more / mean)},
        question="The time between calls to a helpline is exponential, with a mean of {mean} minutes. The last call was {quiet} minutes ago. What is the probability that the next comes within {more} minutes from now?",
        truth=lambda none: 1 - none,
        solution="The law has no memory, so the {quiet} minutes do not matter. The chance of no call is exp(−{more}/{mean}) ≈ {none:.}. The complement is {answer}.",
        mistakes=(
            Mistake(lambda none: none, "That is the chance of no call in that time."),
            Mistake(
                lambda mean, quiet, more: 1 - exp(-(quiet + more) / mean),
                "You counted the {quiet} minutes that have passed. The wait starts afresh.",
            ),
            Mistake(
                lambda mean, more: Fraction(more, mean),
                "That is the average number of calls in that time, not the chance of at least one.",
            ),
        ),
    ),
    Problem(
        name="normal-journey-time",
        numbers={"mean": range(30, 56, 5), "sd": (4, 5), "early": range(2, 8), "late": range(2, 9)},
        where=lambda early, late: early != late,
        figures={
            "low": lambda mean, early: mean - early,
            "high": lambda mean, late: mean + late,
            "z_low": lambda early, sd: Fraction(-early, sd),
            "z_high": lambda late, sd: Fraction(late, sd),
            "below": lambda z_low: _PHI(float(z_low)),
            "up_to": lambda z_high: _PHI(float(z_high)),
        },
        question="A journey time is modelled as normal, with mean {mean} minutes and standard deviation {sd} minutes. What is the probability that it is between {low} and {high} minutes? A table of Φ or `statistics.NormalDist` will do.",
        truth=lambda below, up_to: up_to - below,
        solution="The z-scores are {z_low:.} and {z_high:.}. So the chance is Φ({z_high:.}) − Φ({z_low:.}) ≈ {up_to:.} − {below:.}, or {answer}.",
        mistakes=(
            Mistake(lambda up_to: up_to, "That includes the journeys under {low} minutes."),
            Mistake(
                lambda early, late, sd: _PHI(late / sd**2) - _PHI(-early / sd**2),
                "A z-score divides by the standard deviation, not by the variance.",
            ),
        ),
    ),
    Problem(
        name="rising-density-quantile",
        kind=Quantity,
        numbers={"top": range(4, 13), "share": [Fraction(n, 10) for n in (1, 2, 3, 4, 6, 7, 8)]},
        question="The depth of a snowfall, in centimetres, has density f(x) = cx from 0 to {top}, and 0 elsewhere, for some constant c. Below what depth do {share:%} of the snowfalls stay?",
        truth=lambda top, share: top * float(share) ** 0.5,
        solution="The area up to x is a triangle, cx²/2, and it must be 1 at {top}. So F(x) = (x/{top})². It equals {share:.} at x = {top} × √{share:.}, which is {answer}.",
        mistakes=(
            Mistake(
                lambda top, share: top * share,
                "That treats the depth as uniform, but the density rises.",
            ),
            Mistake(
                lambda top, share: top * float(1 - share) ** 0.5,
                "That is the depth that {share:%} of the snowfalls exceed.",
            ),
        ),
    ),
)
