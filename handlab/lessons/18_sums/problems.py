"""Sums and the bell curve, with fresh numbers."""

from fractions import Fraction
from math import ceil, sqrt
from statistics import NormalDist

from handlab.course import Count, Mistake, Problem

_phi = NormalDist().cdf


def _suits_a_table(z: float) -> bool:
    """A table rounds z to two decimals, which in a tail can move the answer too far to pass."""
    return abs(z) < 1.25 or abs(_phi(z) - _phi(round(z, 2))) < 0.0004


PROBLEMS = (
    Problem(
        name="markov-long-calls",
        numbers={"mean": range(3, 10), "long": (15, 20, 25, 30, 40, 45)},
        question="Calls to a helpline last {mean} minutes on average. You know nothing else. What is the largest that the probability of a call of {long} minutes or more could be?",
        truth=lambda mean, long: Fraction(mean, long),
        solution="A length is never negative, so Markov gives the mean divided by {long}: {answer}. It is reached if every call lasts either {long} minutes or no time at all.",
        mistakes=(
            Mistake(
                lambda mean, long: 1 - Fraction(mean, long),
                "That is a floor for the chance of a shorter call.",
            ),
            Mistake(
                lambda mean, long: Fraction(mean, long) ** 2,
                "You squared the ratio. Markov has no square.",
            ),
        ),
    ),
    Problem(
        name="chebyshev-loaves",
        numbers={"mean": (400, 500, 750, 800), "sd": range(4, 13), "gap": (15, 20, 25, 30)},
        where=lambda sd, gap: 1.4 * sd < gap <= 5 * sd,
        figures={
            "low": lambda mean, gap: mean - gap,
            "high": lambda mean, gap: mean + gap,
            "outside": lambda sd, gap: Fraction(sd, gap) ** 2,
        },
        question="A bakery's loaves weigh {mean} g on average, with a standard deviation of {sd} g. By Chebyshev, the probability that a loaf weighs more than {low} g and less than {high} g is at least what?",
        truth=lambda outside: 1 - outside,
        solution="A loaf is {gap} g or more from the mean with chance at most {sd}² / {gap}², or {outside:%}. So it is inside with chance at least {answer}.",
        mistakes=(
            Mistake(
                lambda outside: outside, "That is the ceiling for being outside. One step is left."
            ),
            Mistake(
                lambda sd, gap: 1 - Fraction(sd, gap), "The ceiling is 1/k², and you used 1/k."
            ),
        ),
    ),
    Problem(
        name="readings-to-average",
        kind=Count,
        numbers={
            "sd": range(4, 13),
            "gap": (2, 3, 5),
            "risk": [Fraction(n, 100) for n in (2, 4, 5, 10)],
        },
        where=lambda sd, gap, risk: sd > gap and sd**2 <= 200 * risk * gap**2,
        figures={"least": lambda sd, gap, risk: sd**2 / (risk * gap**2)},
        question="A surveyor's readings of a distance are independent and right on average, each with a standard deviation of {sd} mm. What is the smallest number of readings for which Chebyshev guarantees that their average is off by {gap} mm or more with chance at most {risk:%}?",
        truth=lambda least: ceil(least),
        solution="The average of n readings has variance {sd}² / n. Chebyshev needs {sd}² / (n × {gap}²) ≤ {risk:.}, and the least whole n that will do is {answer}.",
        mistakes=(
            Mistake(
                lambda least, sd: ceil(least / sd),
                "Chebyshev uses the variance. Square the standard deviation.",
            ),
            Mistake(lambda least, gap: ceil(least * gap), "The margin must be squared too."),
        ),
    ),
    Problem(
        name="overloaded-van",
        numbers={
            "parcels": (49, 64, 81, 100),
            "mean": range(10, 16),
            "sd": (3, 4, 5),
            "limit": range(500, 1601, 25),
        },
        where=lambda parcels, mean, sd, limit: (
            0.5 <= (z := (limit - parcels * mean) / (sd * sqrt(parcels))) <= 2.2
            and _suits_a_table(z)
        ),
        figures={
            "load": lambda parcels, mean: parcels * mean,
            "spread": lambda parcels, sd: sd * sqrt(parcels),
            "z": lambda limit, load, spread: (limit - load) / spread,
        },
        question="A van takes {parcels} parcels. Their weights are independent and follow one law, with mean {mean} kg and standard deviation {sd} kg. Use the normal curve to estimate the probability that the load is over {limit} kg. A table of Φ or `statistics.NormalDist` will do.",
        truth=lambda z: 1 - _phi(z),
        solution="The load has mean {load} kg and standard deviation {sd} × √{parcels} = {spread} kg. Weights need no continuity correction. So z = ({limit} − {load}) / {spread} = {z}, and 1 − Φ(z) is {answer}.",
        mistakes=(
            Mistake(
                lambda z, parcels: 1 - _phi(z / sqrt(parcels)),
                "You added the standard deviations. It is the variances that add.",
            ),
            Mistake(lambda z: _phi(z), "That is the area to the left. You want the other side."),
        ),
    ),
    Problem(
        name="dice-total-by-the-bell",
        numbers={"rolls": range(10, 25), "most": range(28, 95)},
        where=lambda rolls, most: (
            2 <= abs(most - 3.5 * rolls) <= 2.5 * sqrt(rolls)
            and _suits_a_table((most + 0.5 - 3.5 * rolls) / sqrt(rolls * 35 / 12))
        ),
        figures={
            "mean": lambda rolls: 3.5 * rolls,
            "spread": lambda rolls: sqrt(rolls * 35 / 12),
            "cut": lambda most: most + 0.5,
            "z": lambda cut, mean, spread: (cut - mean) / spread,
        },
        question="One die has mean 3.5 and variance 35/12. You roll {rolls} dice. Use the normal curve, with the continuity correction, to estimate the probability that their sum is at most {most}. A table of Φ or `statistics.NormalDist` will do.",
        truth=lambda z: _phi(z),
        solution="The sum has mean {mean} and standard deviation √({rolls} × 35/12) = {spread}. The bar for {most} ends at {cut}, so z = ({cut} − {mean}) / {spread} = {z}, and Φ(z) is {answer}.",
        mistakes=(
            Mistake(
                lambda z, spread: _phi(z - 0.5 / spread),
                "You cut a bar in half. Use the continuity correction.",
            ),
            Mistake(
                lambda z, spread: _phi(z - 1 / spread),
                "Your half step goes the wrong way, and leaves out a bar.",
            ),
            Mistake(
                lambda z, spread: _phi(z / spread),
                "You divided by the variance. Take its square root first.",
            ),
        ),
    ),
)
