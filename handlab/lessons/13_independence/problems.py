"""Events and independence, with fresh numbers."""

from fractions import Fraction
from math import comb

from handlab.course import Mistake, Problem


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="bus-or-bike",
        numbers={
            "bus": _hundredths(30, 65),
            "bike": _hundredths(20, 45),
            "both": _hundredths(5, 15),
        },
        where=lambda bus, bike, both: bus + bike - both < 1 and bus + bike != (1 + both) / 2,
        figures={"either": lambda bus, bike, both: bus + bike - both},
        question="In a town, {bus:%} of the adults have a bus pass, {bike:%} own a bicycle and {both:%} have both. What is the probability that an adult picked at random has neither?",
        truth=lambda either: 1 - either,
        solution="By the addition rule, {bus:%} + {bike:%} − {both:%} = {either:%} have at least one. The complement is {answer}.",
        mistakes=(
            Mistake(
                lambda bus, bike: 1 - bus - bike, "The {both:%} who have both were taken off twice."
            ),
            Mistake(lambda either: either, "That is the chance of at least one. One step is left."),
            Mistake(
                lambda bus, bike: (1 - bus) * (1 - bike),
                "You multiplied, but these two events are not independent.",
            ),
        ),
    ),
    Problem(
        name="suit-or-high-card",
        numbers={"suits": (1, 2, 3), "ranks": range(2, 11)},
        figures={
            "a": lambda suits: 13 * suits,
            "b": lambda ranks: 4 * ranks,
            "both": lambda suits, ranks: suits * ranks,
        },
        question="You choose {suits} of the 4 suits and {ranks} of the 13 ranks, then draw one card from a deck of 52. What is the probability that it has a chosen suit, a chosen rank, or both?",
        truth=lambda a, b, both: Fraction(a + b - both, 52),
        solution="{a} cards have a chosen suit, {b} a chosen rank, and {both} have both. So the chance is ({a} + {b} − {both}) / 52 = {answer}.",
        mistakes=(
            Mistake(
                lambda a, b: Fraction(a + b, 52), "You counted twice the cards that have both."
            ),
            Mistake(lambda both: Fraction(both, 52), "That is the chance of both. One is enough."),
        ),
    ),
    Problem(
        name="alarm-with-backups",
        numbers={
            "sensors": (2, 3, 4),
            "detects": _hundredths(50, 80),
            "siren": _hundredths(85, 97, 2),
        },
        figures={
            "miss": lambda detects: 1 - detects,
            "some": lambda miss, sensors: 1 - miss**sensors,
        },
        question="An alarm sounds if its siren works and at least one of its {sensors} sensors detects the smoke. The siren works with chance {siren:.} and each sensor with chance {detects:.}, all independently. What is the probability that it sounds in a fire?",
        truth=lambda siren, some: siren * some,
        solution="All {sensors} sensors miss together with chance {miss:.}^{sensors}, so at least one detects with chance {some:.}. Multiply by the siren's {siren:.} to get {answer}.",
        mistakes=(
            Mistake(
                lambda siren, detects, sensors: siren * detects**sensors,
                "That asks all {sensors} sensors to detect it. One is enough.",
            ),
            Mistake(
                lambda some: some,
                "That is the chance that some sensor detects it. The siren must work too.",
            ),
            Mistake(
                lambda siren, detects: siren * detects,
                "That uses one sensor. The others are its backups.",
            ),
        ),
    ),
    Problem(
        name="both-winners-given-one",
        numbers={"cards": range(8, 21), "aces": (2, 3, 4)},
        figures={
            "others": lambda cards, aces: cards - aces,
            "two": lambda aces: comb(aces, 2),
            "one": lambda aces, others: aces * others,
        },
        question="A pile of {cards} cards holds {aces} aces. A friend takes two cards at random. You ask whether they hold at least one ace, and they say yes. What is the probability that they hold two?",
        truth=lambda two, one: Fraction(two, two + one),
        solution="Hands with two aces: {two}. With exactly one: {aces} × {others} = {one}. Only those are left, so the chance is {two} / ({two} + {one}) = {answer}.",
        mistakes=(
            Mistake(
                lambda cards, aces: Fraction(aces - 1, cards - 1),
                "That is the chance given one particular ace, or given that the first card is an ace. You know less than that.",
            ),
            Mistake(
                lambda two, cards: Fraction(two, comb(cards, 2)),
                "That is the chance before you asked. The answer rules out the hands with no ace.",
            ),
        ),
    ),
)
