"""Conditioning and Bayes, with fresh numbers."""

from fractions import Fraction

from handlab.course import Mistake, Problem


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="cyclist-given-late",
        numbers={
            "staff": range(120, 201, 20),
            "cyclists": range(30, 61, 5),
            "late": range(16, 29),
            "both": range(3, 13),
        },
        question="Of a firm's {staff} employees, {cyclists} cycled to work today and {late} were late. Of the cyclists, {both} were late. You pick an employee at random, and learn that they were late. What is the probability that they cycled?",
        truth=lambda both, late: Fraction(both, late),
        solution="The condition leaves the {late} who were late, and {both} of them cycled. The chance is {answer}.",
        mistakes=(
            Mistake(
                lambda both, cyclists: Fraction(both, cyclists),
                "That is the condition reversed: the chance that a cyclist was late.",
            ),
            Mistake(
                lambda both, staff: Fraction(both, staff),
                "You divided by all {staff} employees. The condition rules most of them out.",
            ),
            Mistake(
                lambda cyclists, staff: Fraction(cyclists, staff),
                "That is the base rate, from before the news.",
            ),
        ),
    ),
    Problem(
        name="late-parcel-two-couriers",
        numbers={
            "share": _hundredths(60, 85),
            "first": _hundredths(2, 8, 1),
            "second": _hundredths(12, 30, 2),
        },
        figures={"rest": lambda share: 1 - share},
        question="A shop sends {share:%} of its parcels with one courier and the rest with another. The first delivers {first:%} of its parcels late, and the second {second:%}. What is the probability that a parcel picked at random is late?",
        truth=lambda share, first, rest, second: share * first + rest * second,
        solution="Weight each courier's rate by its share of the parcels: {share:.} × {first:.} + {rest:.} × {second:.} = {answer}.",
        mistakes=(
            Mistake(
                lambda first, second: (first + second) / 2,
                "You took the plain average. The two cases are not equally likely.",
            ),
            Mistake(
                lambda first, second: first + second,
                "You added the two rates. Weight each by the chance of its case.",
            ),
            Mistake(
                lambda share, first, rest, second: rest * first + share * second,
                "Your weights are swapped. The first courier takes {share:%} of the parcels.",
            ),
        ),
    ),
    Problem(
        name="fraud-given-a-flag",
        numbers={
            "base": _hundredths(1, 6, 1),
            "detection": _hundredths(70, 95),
            "alarm": _hundredths(2, 9, 1),
        },
        figures={
            "honest": lambda base: 1 - base,
            "caught": lambda base, detection: base * detection,
            "wronged": lambda honest, alarm: honest * alarm,
        },
        question="At an online shop, {base:%} of the orders are fraudulent. A filter flags {detection:%} of those, and {alarm:%} of the honest ones. An order is flagged. What is the probability that it is fraudulent?",
        truth=lambda caught, wronged: caught / (caught + wronged),
        solution="Fraudulent and flagged: {base:.} × {detection:.} = {caught:.}. Honest and flagged: {honest:.} × {alarm:.} = {wronged:.}. By Bayes' rule, the chance is {caught:.} / ({caught:.} + {wronged:.}) = {answer}.",
        mistakes=(
            Mistake(
                lambda detection: detection,
                "That is the condition reversed: the chance of a flag given fraud.",
            ),
            Mistake(
                lambda caught: caught,
                "That is the overlap alone. Divide it by the chance of a flag.",
            ),
            Mistake(
                lambda detection, alarm: detection / (detection + alarm),
                "You left out the base rate, as if half of all orders were fraudulent.",
            ),
        ),
    ),
    Problem(
        name="loaded-die-given-a-six",
        numbers={
            "fair": range(2, 12),
            "six": [Fraction(1, 3), Fraction(2, 5), Fraction(1, 2), Fraction(2, 3), Fraction(3, 4)],
        },
        figures={
            "dice": lambda fair: fair + 1,
            "by_loaded": lambda dice, six: six / dice,
            "by_fair": lambda dice, fair: Fraction(fair, 6 * dice),
        },
        question="A bag holds {fair} fair dice and one loaded die, which shows a six with chance {six}. You take a die at random and roll a six. What is the probability that it is the loaded one?",
        truth=lambda by_loaded, by_fair: by_loaded / (by_loaded + by_fair),
        solution="Loaded and a six: 1/{dice} × {six} = {by_loaded}. Fair and a six: {fair}/{dice} × 1/6 = {by_fair}. The first one's share of their sum is {answer}.",
        mistakes=(
            Mistake(
                lambda six: six,
                "That is the condition reversed: the chance of a six given the loaded die.",
            ),
            Mistake(lambda dice: Fraction(1, dice), "That is the base rate, from before the news."),
            Mistake(
                lambda six: six / (six + Fraction(1, 6)),
                "You left out the base rate: there are {fair} fair dice, not one.",
            ),
        ),
    ),
)
