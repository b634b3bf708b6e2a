"""Expectation and variance, with fresh numbers."""

from fractions import Fraction
from math import isqrt

from handlab.course import Mistake, Problem, Quantity


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="warranty-expected-profit",
        kind=Quantity,
        numbers={
            "price": range(40, 71, 10),
            "repair": range(80, 141, 20),
            "new": range(300, 601, 100),
            "mended": _hundredths(5, 15),
            "replaced": _hundredths(2, 4, 1),
        },
        where=lambda price, repair, new, mended, replaced: (
            price - repair * mended - new * replaced >= 5
        ),
        figures={"cost": lambda repair, new, mended, replaced: repair * mended + new * replaced},
        question="A shop sells a phone warranty for {price} euros. With chance {mended:.} it must pay {repair} euros for a repair, and with chance {replaced:.} it must pay {new} for a new phone instead. Otherwise it pays nothing. What is its expected profit on one warranty, in euros?",
        truth=lambda price, cost: price - cost,
        solution="It expects to pay {mended:.} × {repair} + {replaced:.} × {new} = {cost:.}. It keeps the price in every case, so the expected profit is {price} − {cost:.} = {answer}.",
        mistakes=(
            Mistake(
                lambda cost: cost, "That is what it expects to pay. What is left of the price?"
            ),
            Mistake(
                lambda price, cost, mended, replaced: price * (1 - mended - replaced) - cost,
                "The shop keeps the {price} euros even when it has to pay.",
            ),
            Mistake(
                lambda price, repair, mended: price - repair * mended,
                "You left out the new phones. They are rare, but costly.",
            ),
        ),
    ),
    Problem(
        name="variance-of-call-outs",
        kind=Quantity,
        numbers={
            "one": _hundredths(10, 50, 10),
            "many": _hundredths(10, 30, 10),
            "most": (2, 3, 4),
        },
        figures={
            "none": lambda one, many: 1 - one - many,
            "mean": lambda one, many, most: one + many * most,
            "squares": lambda one, many, most: one + many * most**2,
        },
        question="In a night, a plumber gets no call with chance {none:.}, one call with chance {one:.}, and {most} calls with chance {many:.}. What is the variance of the number of calls?",
        truth=lambda squares, mean: squares - mean**2,
        solution="The expected value is {one:.} × 1 + {many:.} × {most} = {mean:.}. Weight the squared distances from it: {none:.} × (0 − {mean:.})² + {one:.} × (1 − {mean:.})² + {many:.} × ({most} − {mean:.})² = {answer}.",
        mistakes=(
            Mistake(
                lambda squares: squares,
                "You measured the distances from 0, and not from the expected value.",
            ),
            Mistake(
                lambda squares, mean, none: squares - mean**2 - none * mean**2,
                "You left out the nights with no call. They too lie at a distance from the expected value.",
            ),
            Mistake(
                lambda squares, mean: float(squares - mean**2) ** 0.5,
                "That is the standard deviation. The variance has no square root.",
            ),
        ),
    ),
    Problem(
        name="spread-of-a-load",
        kind=Quantity,
        numbers={
            "parcels": (16, 25, 36, 49, 64, 100),
            "mean": (15, 20, 25, 30),
            "spread": range(2, 7),
        },
        figures={
            "each": lambda spread: spread**2,
            "variance": lambda parcels, each: parcels * each,
        },
        question="A lorry takes {parcels} parcels. Their weights are independent, each with an expected value of {mean} kg and a standard deviation of {spread} kg. What is the standard deviation of the whole load, in kg?",
        truth=lambda variance: isqrt(variance),
        solution="One parcel has variance {spread}² = {each}. Independent variances add, to {parcels} × {each} = {variance}, whose square root is {answer}. The expected weight plays no part.",
        mistakes=(
            Mistake(
                lambda parcels, spread: parcels * spread,
                "You added the standard deviations. It is the variances that add.",
            ),
            Mistake(lambda variance: variance, "That is the variance. One step is left."),
            Mistake(
                lambda parcels, spread: spread / parcels**0.5,
                "That is the spread of the average parcel. The question asks for the total.",
            ),
        ),
    ),
    Problem(
        name="edge-on-first-bets",
        kind=Quantity,
        numbers={
            "rounds": range(100, 501, 50),
            "bet": (2, 5, 10, 20),
            "edge": [Fraction(n, 1000) for n in (6, 8, 12, 15, 20)],
            "extra": _hundredths(10, 14, 2),
        },
        figures={"first_bets": lambda rounds, bet: rounds * bet},
        question="You play {rounds} rounds of blackjack, each with a first bet of {bet} chips. On average, doubles and splits add {extra:%} to the chips that you put down. Against your way of playing, the house edge is {edge:%}. How many chips do you expect to lose?",
        truth=lambda edge, first_bets: edge * first_bets,
        solution="The edge is a share of the first bets, and already allows for doubles and splits. The first bets come to {rounds} × {bet} = {first_bets}, and {edge:%} of that is {answer}.",
        mistakes=(
            Mistake(
                lambda edge, first_bets, extra: edge * first_bets * (1 + extra),
                "You applied the edge to the doubles and splits too. They are in the edge already.",
            ),
            Mistake(
                lambda edge, rounds: edge * rounds,
                "That would be right for bets of 1 chip. These are larger.",
            ),
            Mistake(
                lambda edge, first_bets: -edge * first_bets,
                "That is your expected result. The question asks for the size of the loss.",
            ),
        ),
    ),
)
