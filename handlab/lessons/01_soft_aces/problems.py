"""Equally likely outcomes, with fresh numbers."""

from fractions import Fraction
from math import comb, gcd

from handlab.course import Mistake, Problem, translated


def _pack(decks: int) -> str:
    return (
        translated("a single deck"),
        translated("two decks shuffled together"),
        translated("three decks shuffled together"),
    )[decks - 1]


PROBLEMS = (
    Problem(
        name="bust-from-two-cards",
        numbers={"low": range(2, 11), "high": range(2, 11), "decks": (1, 2, 3)},
        where=lambda low, high: low <= high and 12 <= low + high <= 19,
        figures={
            "pack": _pack,
            "cards": lambda decks: 52 * decks,
            "left": lambda cards: cards - 2,
            "total": lambda low, high: low + high,
            "least": lambda total: 22 - total,
            "at_first": lambda decks, least: decks * (16 + 4 * (10 - least)),
            "held": lambda low, high, least: (low >= least) + (high >= least),
            "busting": lambda at_first, held: at_first - held,
        },
        question="In blackjack you are dealt two cards from {pack}. They are worth {low} and {high}. You draw one more at random from all the cards that are left. What is the probability that you bust?",
        truth=lambda busting, left: Fraction(busting, left),
        hint="Which values take you over 21? Count those cards, and all the cards, leaving out the two in your hand.",
        solution=r"You have {total}, so a card worth {least} or more busts you, unless it is an ace. Before the deal there were {at_first} such cards among the {cards}, and you hold {held} of them. The {left} cards left are equally likely, so the probability is \(\frac{{at_first} - {held}}{{cards} - 2} = {answer}\).",
        mistakes=(
            Mistake(
                lambda at_first, cards: Fraction(at_first, cards),
                "That is the chance from a full deck. You forgot the two cards already dealt, which cannot be drawn again.",
            ),
            Mistake(
                lambda busting, decks, left: Fraction(busting + 4 * decks, left),
                "You counted one rank too many. An ace drops to 1, and a total of exactly 21 is not bust.",
            ),
            Mistake(
                lambda busting, left: 1 - Fraction(busting, left),
                "That is the chance that you do not bust.",
            ),
        ),
    ),
    Problem(
        name="odds-against-a-late-ferry",
        numbers={"against": range(3, 20), "late": range(2, 10)},
        where=lambda against, late: against > late and gcd(against, late) == 1,
        figures={"crossings": lambda against, late: against + late},
        question="The odds against a ferry being late are {against} to {late}. What is the probability that it is late?",
        truth=lambda late, crossings: Fraction(late, crossings),
        hint="Picture a list of equally likely crossings, some late and some not. How long is the whole list?",
        solution=r"For every {late} late crossings, {against} are not late. So {late} crossings in {crossings} are late, and the probability is \(\frac{late}{{against} + {late}} = {answer}\).",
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
        numbers={"batteries": range(7, 25), "flat": range(2, 7)},
        where=lambda batteries, flat: 2 * flat < batteries,
        figures={
            "good": lambda batteries, flat: batteries - flat,
            "pairs": lambda batteries: comb(batteries, 2),
            "one": lambda flat, good: flat * good,
            "two": lambda flat: comb(flat, 2),
        },
        question="A drawer holds {batteries} batteries, of which {flat} are flat. You take two different ones at random for a torch. What is the probability that one or both are flat?",
        truth=lambda one, two, pairs: Fraction(one + two, pairs),
        hint="Count the pairs, as for soft hands: all of them, those with exactly one flat battery, and those with two.",
        solution=r"There are \({batteries} \times ({batteries} - 1) / 2 = {pairs}\) equally likely pairs. The number with exactly one flat battery is \({flat} \times {good} = {one}\), and the number with two is \({flat} \times ({flat} - 1) / 2 = {two}\). So the probability is \(\frac{{one} + {two}}{pairs} = {answer}\).",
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
                lambda flat, batteries: Fraction(2 * flat, batteries),
                "You added the chances of the two batteries. That counts twice each pair in which both are flat.",
            ),
            Mistake(
                lambda good, batteries: 1 - Fraction(good, batteries) ** 2,
                "That lets you take the same battery twice. The second comes from those that are left.",
            ),
            Mistake(
                lambda one, two, pairs: Fraction(one + two, 2 * pairs),
                "You counted every pair in both orders, but the pairs with a flat battery in only one.",
            ),
        ),
    ),
    Problem(
        name="two-parcels-days-apart",
        in_core=False,
        numbers={"days": range(6, 22), "apart": range(2, 8)},
        where=lambda days, apart: apart <= days - 3,
        figures={
            "pairs": lambda days: days**2,
            "starts": lambda days, apart: days - apart,
        },
        question="Two parcels will each arrive on one of the next {days} days. Every pair of days, one for each parcel, is equally likely, and they may be the same day. What is the probability that the parcels arrive exactly {apart} days apart?",
        truth=lambda starts, pairs: Fraction(2 * starts, pairs),
        hint="Draw a table with a row for each day of one parcel, and a column for each day of the other. Which squares count?",
        solution=r"There are \({days} \times {days} = {pairs}\) equally likely outcomes. The earlier parcel must come on one of the first \({days} - {apart} = {starts}\) days, and that fixes the day of the later one. Either parcel may be the earlier, so the probability is \(\frac{2 \times {starts}}{pairs} = {answer}\).",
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
