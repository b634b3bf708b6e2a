"""Two variables, with fresh numbers."""

from fractions import Fraction
from math import sqrt

from handlab.course import Mistake, Problem, Quantity


def _tenths(*numerators: int) -> list[Fraction]:
    return [Fraction(n, 10) for n in numerators]


PROBLEMS = (
    Problem(
        name="pets-given-a-garden",
        kind=Quantity,
        numbers={
            "none": range(10, 31, 5),
            "one": range(15, 41, 5),
            "two": range(10, 36, 5),
            "bare_none": range(40, 71, 10),
            "bare_one": range(10, 31, 5),
        },
        figures={
            "gardens": lambda none, one, two: none + one + two,
            "homes": lambda gardens, bare_none, bare_one: gardens + bare_none + bare_one,
            "pets": lambda one, two: one + 2 * two,
        },
        question="Of a village's homes with a garden, {none} have no pet, {one} have one and {two} have two. Of those with no garden, {bare_none} have no pet and the other {bare_one} have one. A home is picked at random. Given that it has a garden, what is its expected number of pets?",
        truth=lambda pets, gardens: Fraction(pets, gardens),
        solution="Keep only the {gardens} homes with a garden. They have {one} + 2 × {two} = {pets} pets, so the conditional mean is {answer}.",
        mistakes=(
            Mistake(
                lambda pets, homes: Fraction(pets, homes),
                "You divided by all {homes} homes. Only those with a garden are left.",
            ),
            Mistake(
                lambda pets, bare_one, homes: Fraction(pets + bare_one, homes),
                "That is the mean over all the homes, with or without a garden.",
            ),
            Mistake(
                lambda one, two, gardens: Fraction(one + two, gardens),
                "That is the chance of having a pet. Some homes have two.",
            ),
        ),
    ),
    Problem(
        name="covariance-in-a-small-pile",
        kind=Quantity,
        numbers={"cards": range(7, 13), "aces": (2, 3, 4), "kings": (2, 3, 4)},
        where=lambda cards, aces, kings: aces + kings < cards,
        figures={
            "product": lambda cards, aces, kings: Fraction(2 * aces * kings, cards * (cards - 1)),
            "mean_x": lambda cards, aces: Fraction(2 * aces, cards),
            "mean_y": lambda cards, kings: Fraction(2 * kings, cards),
        },
        question="A pile of {cards} cards holds {aces} aces and {kings} kings. You draw two cards without replacement. What is the covariance of X, your number of aces, and Y, your number of kings?",
        truth=lambda product, mean_x, mean_y: product - mean_x * mean_y,
        solution="XY is 1 for an ace with a king, and 0 otherwise, so E[XY] = 2 × {aces} × {kings} / ({cards} × ({cards} − 1)) = {product}. The means are {mean_x} and {mean_y}. The covariance is {product} − {mean_x} × {mean_y} = {answer}.",
        mistakes=(
            Mistake(lambda product: product, "That is E[XY]. Take off the product of the means."),
            Mistake(
                lambda product, mean_x, mean_y: mean_x * mean_y - product,
                "Check the sign: more aces leave less room for kings.",
            ),
            Mistake(
                lambda product, mean_x, mean_y: product / 2 - mean_x * mean_y,
                "The ace and the king can come in either order.",
            ),
        ),
    ),
    Problem(
        name="spread-of-a-round-trip",
        kind=Quantity,
        numbers={"out": range(3, 10), "back": range(4, 13), "rho": _tenths(3, 4, 5, 6, 7)},
        figures={
            "covariance": lambda out, back, rho: rho * out * back,
            "variance": lambda out, back, covariance: out**2 + back**2 + 2 * covariance,
        },
        question="The time that a van takes to reach a depot has a standard deviation of {out} minutes, and the time back one of {back} minutes. Their correlation is {rho:.}. What is the standard deviation of the total time, in minutes?",
        truth=lambda variance: sqrt(variance),
        solution="The covariance is {rho:.} × {out} × {back} = {covariance:.}. The total has variance {out}² + {back}² + 2 × {covariance:.}, and its square root is {answer}.",
        mistakes=(
            Mistake(
                lambda out, back: out + back,
                "Standard deviations add only when the correlation is 1.",
            ),
            Mistake(lambda out, back: sqrt(out**2 + back**2), "That leaves out the covariance."),
            Mistake(lambda variance: variance, "That is the variance. Take its square root."),
        ),
    ),
    Problem(
        name="mean-length-of-a-call",
        kind=Quantity,
        numbers={
            "hard": _tenths(1, 2, 3, 4),
            "long": range(12, 26),
            "short": range(2, 7),
        },
        figures={"easy": lambda hard: 1 - hard},
        question="At a help desk, {hard:%} of the calls report a fault, and last {long} minutes on average. The others last {short} minutes on average. What is the expected length of a call, in minutes?",
        truth=lambda hard, easy, long, short: hard * long + easy * short,
        solution="By the law of total expectation, it is {hard:.} × {long} + {easy:.} × {short} = {answer}.",
        mistakes=(
            Mistake(
                lambda long, short: Fraction(long + short, 2),
                "The two kinds of call are not equally likely. Weight their means.",
            ),
            Mistake(
                lambda hard, easy, long, short: easy * long + hard * short,
                "Your two weights have changed places.",
            ),
        ),
    ),
    Problem(
        name="correlation-of-two-delays",
        kind=Quantity,
        numbers={
            "bus": _tenths(2, 3, 4),
            "tram": _tenths(2, 3, 4),
            "both": [Fraction(n, 100) for n in range(10, 26)],
        },
        where=lambda bus, tram, both: bus * tram < both < min(bus, tram),
        figures={
            "covariance": lambda bus, tram, both: both - bus * tram,
            "var_x": lambda bus: bus * (1 - bus),
            "var_y": lambda tram: tram * (1 - tram),
        },
        question="A bus is late on {bus:%} of days, a tram on {tram:%}, and both on {both:%}. X is 1 if the bus is late and 0 if not; Y is the same for the tram. What is the correlation of X and Y?",
        truth=lambda covariance, var_x, var_y: covariance / sqrt(var_x * var_y),
        solution="The covariance is {both:.} − {bus:.} × {tram:.} = {covariance:.}. An indicator has variance p(1 − p): here {var_x:.} and {var_y:.}. So the correlation is {covariance:.} / √({var_x:.} × {var_y:.}), which is {answer}.",
        mistakes=(
            Mistake(
                lambda covariance: covariance,
                "That is the covariance. Divide by the two standard deviations.",
            ),
            Mistake(
                lambda covariance, var_x, var_y: covariance / (var_x * var_y),
                "You divided by the variances. Use their square roots.",
            ),
        ),
    ),
)
