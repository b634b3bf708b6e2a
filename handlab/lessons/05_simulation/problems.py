"""Simulation and its error, with fresh numbers."""

from fractions import Fraction
from math import sqrt

from handlab.course import Count, Mistake, Problem, Quantity

PROBLEMS = (
    Problem(
        name="inspector-finds-a-leak",
        numbers={"rarity": (20, 25, 40, 50, 80, 100, 125, 200), "tested": range(10, 101, 5)},
        where=lambda rarity, tested: tested < rarity <= 4 * tested,
        figures={
            "sound": lambda rarity: 1 - Fraction(1, rarity),
            "none": lambda sound, tested: sound**tested,
        },
        question="One carton in {rarity} from a dairy leaks, each independently. An inspector tests {tested} cartons. What is the probability that at least one of them leaks?",
        truth=lambda none: 1 - none,
        solution="One carton is sound with chance {sound}, so all are with chance ({sound})^{tested}, about {none:%}. The complement is {answer}.",
        mistakes=(
            Mistake(
                lambda rarity, tested: Fraction(tested, rarity),
                "You added the {tested} chances. That counts a batch with two leaks twice.",
            ),
            Mistake(lambda none: none, "That is the chance of no leak at all. One step is left."),
            Mistake(
                lambda sound, tested: tested * (1 - sound) * sound ** (tested - 1),
                "That is the chance of exactly one. Two or more count as well.",
            ),
        ),
    ),
    Problem(
        name="margin-of-a-cycling-survey",
        kind=Quantity,
        numbers={
            "asked": (200, 300, 400, 500, 600, 800, 1000, 1500),
            "share": [Fraction(n, 100) for n in range(12, 46, 3)],
        },
        figures={
            "yes": lambda asked, share: asked * share,
            "rest": lambda share: 1 - share,
            "error": lambda asked, share, rest: 100 * sqrt(share * rest / asked),
        },
        question="Of {asked} commuters picked at random in a large city, {yes} cycle to work. What is the margin of two standard errors on the share who cycle? Give it in percentage points, with no % sign.",
        truth=lambda error: 2 * error,
        solution="The estimate is {yes} / {asked} = {share:.}. In points, the standard error is 100 × √({share:.} × {rest:.} / {asked}), about {error:.}. Twice that is {answer}.",
        mistakes=(
            Mistake(lambda error: error, "That is one standard error. The margin is two."),
            Mistake(
                lambda error: error / 50,
                "That is the margin as a share. Multiply by 100 for percentage points.",
            ),
            Mistake(
                lambda error, asked: 2 * error / sqrt(asked),
                "The number of trials belongs under the square root.",
            ),
        ),
    ),
    Problem(
        name="trials-for-a-finer-estimate",
        kind=Count,
        numbers={
            "trials": range(200, 1001, 100),
            "factor": range(2, 7),
            "after": [Fraction(n, 10) for n in range(2, 7)],
        },
        # No chance has a standard error above 50 / √trials points.
        where=lambda trials, factor, after: 20**2 <= trials * (factor * after) ** 2 <= 50**2,
        figures={"before": lambda factor, after: factor * after},
        question="An engineer simulates {trials} journeys to estimate the chance that a train is late. The standard error, in percentage points, is {before:.}. How many journeys in all would bring it down to {after:.}?",
        truth=lambda trials, factor: trials * factor**2,
        solution="The error must be {before:.} / {after:.} = {factor} times smaller. It shrinks as the square root of the number of trials, so that takes {trials} × {factor} × {factor} = {answer}.",
        mistakes=(
            Mistake(
                lambda trials, factor: trials * factor,
                "That divides the error by only √{factor}. Mind the square root.",
            ),
            Mistake(
                lambda trials, factor: trials * (factor**2 - 1),
                "That is the number of extra journeys. Count the first {trials} too.",
            ),
            Mistake(
                lambda factor: factor**2,
                "That is how many times more journeys are needed. How many is that in all?",
            ),
        ),
    ),
    Problem(
        name="lucky-run-in-standard-errors",
        kind=Quantity,
        numbers={
            "chance": [Fraction(1, n) for n in range(2, 7)],
            "plays": (120, 180, 300, 600, 900),
            "extra": range(5, 31),
        },
        where=lambda chance, plays, extra: 0.5 < extra / sqrt(plays * chance * (1 - chance)) < 3.5,
        figures={
            "wins": lambda chance, plays, extra: chance * plays + extra,
            "lose": lambda chance: 1 - chance,
            "gap": lambda extra, plays: Fraction(extra, plays),
            "error": lambda chance, lose, plays: sqrt(chance * lose / plays),
        },
        question="Each round of a game is won with chance {chance}, independently. You win {wins} rounds out of {plays}. By how many standard errors does your share of wins exceed the true chance?",
        truth=lambda gap, error: gap / error,
        solution="The gap is {wins}/{plays} − {chance}, about {gap:.}. The standard error is √({chance} × {lose} / {plays}), about {error:.}. Divide the first by the second to get {answer}. About 95% of fair runs land within 2.",
        mistakes=(
            Mistake(
                lambda gap, error: gap / error / 2,
                "You divided by two standard errors. The question counts in single ones.",
            ),
            Mistake(
                lambda gap: 100 * gap,
                "That is the gap in percentage points. Compare it with the standard error.",
            ),
            Mistake(
                lambda extra, error: extra / error,
                "You divided a gap in the count by the standard error of the share. Use shares for both.",
            ),
        ),
    ),
)
