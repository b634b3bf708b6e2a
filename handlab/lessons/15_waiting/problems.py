"""Waiting, with fresh numbers."""

from fractions import Fraction
from math import comb, prod

from handlab.course import Mistake, Problem, Quantity

PROBLEMS = (
    Problem(
        name="first-sale-between",
        numbers={
            "p": [Fraction(n, 100) for n in (10, 15, 20, 25, 30)],
            "first": range(3, 6),
            "last": range(5, 11),
        },
        where=lambda first, last: last >= first + 2,
        figures={"q": lambda p: 1 - p, "before": lambda first: first - 1},
        question="Each visitor to a stall buys something with chance {p:.}, independently. What is the probability that the first buyer is one of visitors {first} to {last}, both included?",
        truth=lambda q, before, last: q**before - q**last,
        solution="The wait must be longer than {before}, but not longer than {last}. Subtract the two tails: {q:.}^{before} − {q:.}^{last} gives {answer}.",
        mistakes=(
            Mistake(lambda q, first, last: q**first - q**last, "That leaves out visitor {first}."),
            Mistake(
                lambda q, before, last: 1 - q ** (last - before),
                "The first {before} visitors must also buy nothing.",
            ),
        ),
    ),
    Problem(
        name="fuse-that-has-lasted",
        numbers={
            "p": [Fraction(n, 100) for n in (2, 3, 4, 5, 8)],
            "past": range(5, 21, 5),
            "total": range(14, 41, 2),
        },
        where=lambda past, total: total >= past + 4,
        figures={"q": lambda p: 1 - p, "more": lambda past, total: total - past},
        question="A fuse blows with chance {p:.} in each storm, independently of the storms before. It has survived {past} storms. Given that, what is the probability that it survives at least {total} storms in all?",
        truth=lambda q, more: q**more,
        solution="The wait is geometric, so it has no memory. Only the next {more} storms matter: {q:.}^{more} gives {answer}.",
        mistakes=(
            Mistake(
                lambda q, total: q**total,
                "That is for a new fuse. The first {past} storms are safely over.",
            ),
            Mistake(lambda q, more: 1 - q**more, "That is the chance that it blows by then."),
        ),
    ),
    Problem(
        name="first-heart-in-a-pile",
        kind=Quantity,
        numbers={"cards": range(12, 27), "hearts": (2, 3, 4)},
        figures={
            "others": lambda cards, hearts: cards - hearts,
            "orders": lambda hearts: hearts + 1,
        },
        question="A shuffled pile of {cards} cards holds {hearts} hearts. You turn the cards over, and put none back. How many do you turn on average, up to and including the first heart?",
        truth=lambda cards, hearts: Fraction(cards + 1, hearts + 1),
        solution="Each of the {others} other cards comes before all the hearts with chance 1/{orders}. Add these by linearity, and count the heart: {others}/{orders} + 1 = {answer}.",
        mistakes=(
            Mistake(
                lambda cards, hearts: Fraction(cards, hearts),
                "That is the mean if each card is put back.",
            ),
            Mistake(lambda others, orders: Fraction(others, orders), "Count the heart itself too."),
        ),
    ),
    Problem(
        name="last-toys-of-the-set",
        kind=Quantity,
        numbers={"kinds": range(6, 16), "missing": range(2, 6)},
        where=lambda kinds, missing: kinds >= missing + 2,
        figures={
            "terms": lambda kinds, missing: " + ".join(
                f"{kinds}/{left}" for left in range(missing, 0, -1)
            )
        },
        question="Each box of cereal holds one of {kinds} toys, all equally likely, independently. You still lack {missing} of them. How many more boxes do you need on average to complete the set?",
        truth=lambda kinds, missing: sum(Fraction(kinds, left) for left in range(1, missing + 1)),
        solution="The wait for each new toy is geometric, and its mean is {kinds} divided by the number still missing. Add the stages: {terms} = {answer}.",
        mistakes=(
            Mistake(
                lambda kinds, missing: kinds * missing,
                "That waits for each toy in turn. Any missing toy will do.",
            ),
            Mistake(
                lambda kinds, missing: Fraction(kinds, missing),
                "That is the wait for the next new toy only.",
            ),
            Mistake(lambda kinds: kinds, "That is the wait for the very last toy only."),
        ),
    ),
    Problem(
        name="files-in-slots",
        numbers={"files": range(5, 13), "slots": (20, 24, 32, 40, 50, 64, 100)},
        where=lambda files, slots: comb(files, 2) < 2 * slots,
        figures={
            "free": lambda files, slots: slots - files + 1,
            "second": lambda slots: slots - 1,
            "apart": lambda files, slots: prod(
                Fraction(slots - taken, slots) for taken in range(files)
            ),
        },
        question="A program puts each of {files} files into one of {slots} slots, all equally likely, independently. What is the probability that at least two files share a slot?",
        truth=lambda apart: 1 - apart,
        solution="The slots all differ with chance {slots}/{slots} × {second}/{slots} × … × {free}/{slots}, which is {apart:%}. The complement is {answer}.",
        mistakes=(
            Mistake(lambda apart: apart, "That is the chance that no slot is shared."),
            Mistake(
                lambda files, slots: 1 - Fraction(slots - 1, slots) ** (files - 1),
                "That is the chance that one particular file has company. Any two will do.",
            ),
            Mistake(
                lambda files, slots: Fraction(comb(files, 2), slots),
                "You added the chances of the pairs, but several pairs can match at once.",
            ),
        ),
    ),
)
