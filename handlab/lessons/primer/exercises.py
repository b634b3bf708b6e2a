"""A Python primer."""

from fractions import Fraction
from itertools import product

from handlab import die
from handlab.course import Count, Function, Mistake, Probability, Quantity

EXERCISES = (
    Quantity(
        name="primer-no-six",
        truth=Fraction(5, 6) ** 3,
        starter="answer = ...",
        code="answer = (5 / 6) ** 3",
        hints=(
            "Five sixths is `5 / 6`, and a power is written `**`.",
            "A power comes before a division, so the fraction needs round brackets.",
        ),
        reasoning="The brackets make Python divide first. Then `** 3` raises the whole fraction to the power 3.",
        mistakes=(
            Mistake(
                Fraction(5, 6**3),
                "Only the 6 was raised to the power. Put the fraction in round brackets.",
            ),
            Mistake(Fraction(5, 6) * 3, "One star multiplies. A power takes two."),
            Mistake(Fraction(5, 6), "That is five sixths. Now raise it to the power 3."),
        ),
    ),
    Count(
        name="primer-pick-rolls",
        truth=5,
        starter="""
            rolls = [3, 1, 6, 2, 4]
            answer = ...
        """,
        code="""
            rolls = [3, 1, 6, 2, 4]
            answer = rolls[1] + rolls[-1]
        """,
        hints=(
            "The first roll is `rolls[0]`. Which place has the second?",
            "The last item of any list is at the place `-1`. Join your two picks with `+`.",
        ),
        reasoning="Places start at 0, so the second roll is `rolls[1]`. The last is `rolls[-1]`, or `rolls[4]`.",
        mistakes=(
            Mistake(10, "`rolls[2]` is the third roll, because places start at 0."),
            Mistake(7, "`rolls[0]` is the first roll. You need the second."),
            Mistake(3, "`rolls[3]` is not the last roll. The five places run from 0 to 4."),
        ),
    ),
    Probability(
        name="primer-other-dice",
        truth=lambda: die(8).sum_of(3)[12],
        starter="answer = ...",
        code="answer = die(sides=8).sum_of(3)[12]",
        hints=(
            "Start from `die(sides=6).sum_of(2)[7]`, the chance that two ordinary dice give 7.",
            "Three numbers must change: the sides, the number of dice, and the total in square brackets.",
        ),
        reasoning="From left to right: make a die with eight sides, add three of them, and look up the total 12.",
        mistakes=(
            Mistake(Fraction(25, 216), "Those dice have six sides. Change the argument `sides`."),
            Mistake(
                Fraction(5, 64),
                "That is for two dice. The argument of `sum_of` is the number of dice.",
            ),
            Mistake(
                Fraction(15, 512),
                "That is the chance of a total of 7. Change the number in square brackets.",
            ),
        ),
    ),
    Function(
        name="primer-card-points",
        cases=range(1, 14),
        truth=lambda rank: min(rank, 10),
        code="""
            def points(rank):
                if rank > 10:
                    return 10
                return rank
        """,
        hints=(
            "Copy the shape of `prize`: an `if` with its own `return`, then a `return` for all the other cases.",
            "Start with `if rank > 10:`. Indent the line under it by four more spaces.",
        ),
        reasoning="For a rank above 10, the first `return` ends the call. Any other rank skips that line and reaches the second.",
        mistakes=(
            Mistake(
                lambda rank: rank,
                "Every card counts its number here. A rank above 10 must return 10.",
            ),
            Mistake(lambda rank: 10, "Every card counts 10 here. Return 10 only under an `if`."),
            Mistake(
                lambda rank: max(rank, 10),
                "It is the wrong way round: the high ranks should become 10, and the low ones stay as they are.",
            ),
            Mistake(
                lambda rank: 10 if rank > 11 else rank,
                "You left out the jack. `rank > 11` is false when the rank is 11.",
            ),
            Mistake(
                lambda rank: 10 if rank > 10 else None,
                "The other cards need a `return` too. Put it last, lined up with the `if`.",
            ),
        ),
    ),
    Function(
        name="primer-high-rolls",
        cases=lambda: [
            list(rolls) for n in range(1, 5) for rolls in product(range(1, 7), repeat=n)
        ],
        truth=lambda rolls: rolls.count(5) + rolls.count(6),
        code="""
            def high_rolls(rolls):
                return sum(roll >= 5 for roll in rolls)
        """,
        hints=(
            "Which comparison is true when one `roll` is 5 or more?",
            "Put your comparison in `sum(... for roll in rolls)`, and `return` that sum.",
        ),
        reasoning="The comparison gives `True` for each high roll and `False` for each other. The sum counts 1 for each `True`.",
        mistakes=(
            Mistake(lambda rolls: rolls.count(6), "A 5 counts too. “At least” is written `>=`."),
            Mistake(lambda rolls: rolls.count(5), "A 6 counts too. “At least” is written `>=`."),
            Mistake(
                lambda rolls: sum(roll for roll in rolls if roll >= 5),
                "You add up the high rolls. Each should count just 1.",
            ),
            Mistake(
                lambda rolls: int(rolls[0] >= 5),
                "Only the first roll is counted. A `return` inside a loop ends the call at once, so put it after the loop.",
            ),
        ),
    ),
    Probability(
        name="primer-nine-or-more",
        truth=lambda: die().sum_of(2).at_least(9),
        starter="""
            two_dice = die(sides=6).sum_of(2)
            answer = ...
        """,
        code="""
            two_dice = die(sides=6).sum_of(2)
            answer = two_dice.probability(lambda total: total >= 9)
        """,
        hints=(
            "Copy the line that found the chance of less than 4, and change its comparison.",
            "“At least 9” includes 9 itself. The sign for it is `>=`.",
        ),
        reasoning="The `lambda` answers `True` for the totals 9, 10, 11 and 12, and `probability` adds up their chances.",
        mistakes=(
            Mistake(Fraction(6, 36), "That leaves out 9 itself. Use `>=` in place of `>`."),
            Mistake(Fraction(4, 36), "That is the chance of exactly 9. Higher totals count too."),
            Mistake(
                Fraction(26, 36),
                "That is the chance of less than 9. You need all the other totals.",
            ),
            Mistake(
                Fraction(30, 36), "That is the chance of at most 9. Turn the comparison round."
            ),
        ),
    ),
)
