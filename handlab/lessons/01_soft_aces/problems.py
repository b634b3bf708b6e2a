"""Equally likely outcomes, with fresh numbers."""

from fractions import Fraction
from math import comb, gcd

from handlab.course import Mistake, Problem


def _left_from(least: int, low: int, high: int) -> int:
    """The cards worth `least` or more, aces aside, once `low` and `high` are dealt."""
    return 16 + 4 * (10 - least) - (low >= least) - (high >= least)


PROBLEMS = (
    Problem(
        name="bust-from-two-cards",
        numbers={"low": range(2, 11), "high": range(2, 11)},
        where=lambda low, high: low <= high and 12 <= low + high <= 19,
        figures={
            "total": lambda low, high: low + high,
            "least": lambda total: 22 - total,
            "busting": _left_from,
        },
        question="In blackjack you hold two cards, worth {low} and {high}. You draw one more from the rest of a single deck. What is the probability that you bust?",
        truth=lambda busting: Fraction(busting, 50),
        solution="You have {total}, so a card worth {least} or more busts you, unless it is an ace. Of the 50 cards that you do not hold, {busting} do so. The chance is {answer}.",
        mistakes=(
            Mistake(
                lambda busting: Fraction(busting + 4, 50),
                "That is four cards too many. An ace drops to 1, and a total of exactly 21 is not bust.",
            ),
            Mistake(
                lambda busting: 1 - Fraction(busting, 50),
                "That is the chance that you do not bust.",
            ),
        ),
    ),
    Problem(
        name="odds-against-a-late-ferry",
        numbers={"against": range(3, 14), "late": range(2, 7)},
        where=lambda against, late: against > late and gcd(against, late) == 1,
        figures={"crossings": lambda against, late: against + late},
        question="The odds against a ferry being late are {against} to {late}. What is the probability that it is late?",
        truth=lambda late, crossings: Fraction(late, crossings),
        solution="For every {late} late crossings, {against} are not late. So {late} crossings in {crossings} are late: {answer}.",
        mistakes=(
            Mistake(
                lambda against, late: Fraction(late, against),
                "That is still the odds. A probability divides by all the crossings, late or not.",
            ),
            Mistake(
                lambda against, crossings: Fraction(against, crossings),
                "That is the chance that it is not late.",
            ),
        ),
    ),
    Problem(
        name="flat-battery-in-the-torch",
        numbers={"batteries": range(7, 17), "flat": range(2, 6)},
        where=lambda batteries, flat: 2 * flat < batteries,
        figures={
            "good": lambda batteries, flat: batteries - flat,
            "pairs": lambda batteries: comb(batteries, 2),
            "one": lambda flat, good: flat * good,
            "two": lambda flat: comb(flat, 2),
        },
        question="A drawer holds {batteries} batteries, of which {flat} are flat. You take two at random for a torch. What is the probability that one or both are flat?",
        truth=lambda one, two, pairs: Fraction(one + two, pairs),
        solution="There are {pairs} equally likely pairs. Pairs with one flat battery: {flat} × {good} = {one}. With two: {two}. The chance is ({one} + {two}) / {pairs} = {answer}.",
        mistakes=(
            Mistake(
                lambda one, pairs: Fraction(one, pairs),
                "You left out the pairs in which both are flat.",
            ),
            Mistake(
                lambda flat, batteries: Fraction(flat, batteries),
                "That is the chance for one battery. You take two.",
            ),
            Mistake(
                lambda one, two, pairs: Fraction(one + two, 2 * pairs),
                "You counted every pair in both orders, but the pairs with a flat battery in only one.",
            ),
        ),
    ),
    Problem(
        name="two-parcels-days-apart",
        numbers={"days": range(6, 15), "apart": range(2, 7)},
        where=lambda days, apart: apart <= days - 3,
        figures={
            "pairs": lambda days: days**2,
            "starts": lambda days, apart: days - apart,
        },
        question="Two parcels will each arrive on one of the next {days} days. Every pair of days, one for each parcel, is equally likely, and they may be the same day. What is the probability that the parcels arrive exactly {apart} days apart?",
        truth=lambda starts, pairs: Fraction(2 * starts, pairs),
        solution="There are {days} × {days} = {pairs} outcomes. The earlier parcel must come on one of the first {starts} days, and either parcel may be the earlier. The chance is 2 × {starts} / {pairs} = {answer}.",
        mistakes=(
            Mistake(
                lambda starts, pairs: Fraction(starts, pairs),
                "Either parcel may be the one that comes first.",
            ),
            Mistake(
                lambda days: Fraction(1, days),
                "There are {days} possible gaps, but they are not equally likely. Count the pairs of days.",
            ),
            Mistake(
                lambda days: Fraction(2, days),
                "Not every day has both a day {apart} days before it and one {apart} days after it.",
            ),
        ),
    ),
)
