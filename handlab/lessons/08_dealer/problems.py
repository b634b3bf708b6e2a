"""Processes and their states, with fresh numbers."""

from fractions import Fraction

from handlab.course import Mistake, Problem


def _hundredths(low: int, high: int, step: int = 5) -> list[Fraction]:
    return [Fraction(n, 100) for n in range(low, high + 1, step)]


PROBLEMS = (
    Problem(
        name="die-dealer-two-short",
        numbers={"sides": (6, 8, 10, 12, 20), "stop": range(14, 21), "room": (1, 2, 3)},
        figures={
            "start": lambda stop: stop - 2,
            "near": lambda stop: stop - 1,
            "limit": lambda stop, room: stop + room,
            "later": lambda sides, room: Fraction(sides - room - 1, sides),
            "at_once": lambda sides, room: Fraction(sides - room - 2, sides),
        },
        question="You roll a fair die with faces 1 to {sides}, and add each roll to your total until it is {stop} or more. A total over {limit} is bust. Your total is now {start}. What is the probability that you go bust?",
        truth=lambda at_once, later, sides: at_once + later / sides,
        solution="From {near}, one roll settles it, and busts with chance {later}. From {start}, you bust at once with chance {at_once}, and a 1 leads to {near}. So the chance is {at_once} + 1/{sides} × {later} = {answer}.",
        mistakes=(
            Mistake(
                lambda at_once: at_once,
                "That is the chance of a bust on the next roll. After a 1, you must roll again.",
            ),
            Mistake(
                lambda at_once, later, sides: 1 - at_once - later / sides,
                "That is the chance that you do not go bust.",
            ),
            Mistake(
                lambda at_once, later: at_once + later,
                "You reach {near} only by rolling a 1. Multiply along that path.",
            ),
        ),
    ),
    Problem(
        name="hire-van-after-three-days",
        numbers={"leaves": _hundredths(20, 60, 10), "returns": _hundredths(10, 70, 10)},
        where=lambda leaves, returns: leaves + returns != 1,
        figures={
            "stays": lambda leaves: 1 - leaves,
            "two": lambda stays, leaves, returns: stays * stays + leaves * returns,
            "away": lambda two: 1 - two,
        },
        question="A hire van spends each night in town or at the airport. From town, it moves to the airport the next day with chance {leaves:.}. From the airport, it moves to town with chance {returns:.}. Its earlier trips make no difference. It is in town on Monday night. What is the probability that it is in town on Thursday night?",
        truth=lambda two, away, stays, returns: two * stays + away * returns,
        solution="Follow the chance that it is in town. Tuesday: {stays:.}. Wednesday: {stays:.} × {stays:.} + {leaves:.} × {returns:.} = {two:.}. Thursday: {two:.} × {stays:.} + {away:.} × {returns:.} = {answer}.",
        mistakes=(
            Mistake(
                lambda stays: stays**3,
                "That is the chance that it never leaves. It may also leave and come back.",
            ),
            Mistake(
                lambda two, stays: two * stays,
                "You missed the paths that come back from the airport on the last day.",
            ),
        ),
    ),
    Problem(
        name="stands-after-the-peek",
        numbers={"tens": range(8, 17), "high": range(6, 15), "low": range(7, 19)},
        figures={"left": lambda high, low: high + low, "cards": lambda tens, left: tens + left},
        question="The dealer shows an ace, and stands on soft 17. The hole card is one of {cards} unseen cards: {tens} count 10, {high} are from 6 to 9, and {low} are from ace to 5. The dealer peeks, and has no blackjack. What is the probability that the dealer stands without drawing a third card?",
        truth=lambda high, left: Fraction(high, left),
        solution="The peek rules out the {tens} cards that count 10, and leaves {left}. Of those, the {high} from 6 to 9 make a soft 17 to 20. The chance is {answer}.",
        mistakes=(
            Mistake(
                lambda high, cards: Fraction(high, cards),
                "You divided by all {cards} cards. The peek has ruled some out.",
            ),
            Mistake(
                lambda high, tens, cards: Fraction(high + tens, cards),
                "That is the chance before the peek. Ruling out a blackjack changes it.",
            ),
            Mistake(
                lambda low, left: Fraction(low, left),
                "That is the chance that the dealer must draw.",
            ),
        ),
    ),
    Problem(
        name="oral-exam-two-of-three",
        numbers={
            "first": _hundredths(40, 80, 10),
            "after_right": _hundredths(60, 90, 10),
            "after_wrong": _hundredths(20, 50, 10),
        },
        figures={
            "miss": lambda first: 1 - first,
            "behind": lambda after_wrong, after_right: after_wrong * after_right,
            "slip": lambda after_right: 1 - after_right,
            "ahead": lambda after_right, slip, after_wrong: after_right + slip * after_wrong,
        },
        question="To pass an oral exam, you must get at least two of three questions right. You get the first right with chance {first:.}. For each later one, the chance is {after_right:.} if you got the one before right, and {after_wrong:.} if not. What is the probability that you pass?",
        truth=lambda first, ahead, miss, behind: first * ahead + miss * behind,
        solution="After a right first answer, you pass with chance {after_right:.} + {slip:.} × {after_wrong:.} = {ahead:.}. After a wrong one, with chance {after_wrong:.} × {after_right:.} = {behind:.}. From the start, that makes {first:.} × {ahead:.} + {miss:.} × {behind:.} = {answer}.",
        mistakes=(
            Mistake(
                lambda first, after_right: first * after_right,
                "That is the chance that the first two are right. You can also pass on the third.",
            ),
            Mistake(
                lambda first, ahead: first * ahead, "You can still pass after a wrong first answer."
            ),
            Mistake(
                lambda first: first**2 * (3 - 2 * first),
                "You used {first:.} for every question. The chance depends on the answer before.",
            ),
        ),
    ),
)
