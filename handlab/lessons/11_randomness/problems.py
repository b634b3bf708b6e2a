"""Testing a claim, with fresh numbers."""

from fractions import Fraction
from math import comb, perm

from handlab.course import Mistake, Problem, Quantity

PROBLEMS = (
    Problem(
        name="groups-with-a-repeat",
        kind=Quantity,
        numbers={"size": (3, 4, 6), "groups": range(100, 901, 50)},
        figures={
            "length": lambda size, groups: size * groups,
            "ways": lambda size: perm(10, size),
            "every": lambda size: 10**size,
            "repeat": lambda ways, every: 1 - Fraction(ways, every),
        },
        question="You cut {length} random digits into groups of {size}. What is the expected count of groups in which some digit comes more than once?",
        truth=lambda groups, repeat: groups * repeat,
        solution="Of the {every} possible groups, {ways} have no repeat, so a repeat has chance {repeat:.}. There are {groups} groups, and the expected count is {groups} × {repeat:.}, or {answer}.",
        mistakes=(
            Mistake(
                lambda length, repeat: length * repeat,
                "You counted {length} groups. A group takes {size} digits.",
            ),
            Mistake(
                lambda groups, repeat: groups * (1 - repeat),
                "That is the expected count of groups with no repeat.",
            ),
            Mistake(
                lambda repeat: repeat,
                "That is the chance for one group. How many groups are there?",
            ),
        ),
    ),
    Problem(
        name="seed-packet-claim",
        kind=Quantity,
        numbers={
            "sown": (100, 200, 300),
            "claim": [Fraction(n, 100) for n in (60, 70, 75, 80)],
            "gap": range(4, 19),
        },
        figures={
            "due": lambda sown, claim: sown * claim,
            "rest": lambda sown, due: sown - due,
            "sprouted": lambda due, gap: due - gap,
        },
        question="A packet claims that each seed sprouts with chance {claim:%}. You sow {sown}, and {sprouted} sprout. What is χ² for the claim?",
        truth=lambda gap, due, rest: gap**2 / due + gap**2 / rest,
        solution="The claim expects {due} to sprout and {rest} not to, and both gaps are {gap}. So χ² = {gap}²/{due} + {gap}²/{rest}, which is {answer}. With one degree of freedom, the claim fails at the 5% level if that is above 3.84.",
        mistakes=(
            Mistake(
                lambda gap, due: gap**2 / due,
                "The seeds that did not sprout are a class too. Add their part.",
            ),
            Mistake(
                lambda gap, due, rest: gap / due + gap / rest,
                "You took the size of each gap. χ² takes its square.",
            ),
            Mistake(
                lambda gap, sown: Fraction(2 * gap**2, sown),
                "You divide once, by the total. Divide each class by its own expected count.",
            ),
        ),
    ),
    Problem(
        name="useless-remedies",
        numbers={"remedies": range(6, 26), "level": [Fraction(n, 100) for n in (1, 2, 5)]},
        figures={"quiet": lambda level: 1 - level},
        question="A laboratory tries {remedies} remedies in independent experiments. None has any effect, and each experiment raises a false alarm with chance {level:%}, its level. What is the probability that at least one remedy seems to work?",
        truth=lambda remedies, quiet: 1 - quiet**remedies,
        solution="No alarm is raised with chance {quiet:.}^{remedies}. The complement is {answer}.",
        mistakes=(
            Mistake(
                lambda level: level, "That is the chance for one experiment, not for {remedies}."
            ),
            Mistake(
                lambda remedies, quiet: quiet**remedies,
                "That is the chance of no false alarm at all.",
            ),
            Mistake(
                lambda remedies, level: remedies * level,
                "That is the expected number of false alarms. Several can come together, so their chances do not add.",
            ),
        ),
    ),
    Problem(
        name="guessing-the-quiz",
        numbers={"asked": range(7, 17), "wrong": range(1, 6)},
        where=lambda asked, wrong: 3 * wrong <= asked,
        figures={
            "right": lambda asked, wrong: asked - wrong,
            "lists": lambda asked: 2**asked,
            "exactly": lambda asked, wrong: comb(asked, wrong),
            "better": lambda asked, wrong: sum(comb(asked, errors) for errors in range(wrong)),
        },
        question="A student gets {right} of {asked} true-or-false questions right. The null hypothesis is that every answer was the toss of a coin. What is the p-value: the chance of a score at least this high?",
        truth=lambda exactly, better, lists: Fraction(exactly + better, lists),
        solution="There are {lists} equally likely lists of answers. Lists with this score: {exactly}. With a higher one: {better}. So the p-value is ({exactly} + {better}) / {lists}, or {answer}.",
        mistakes=(
            Mistake(
                lambda exactly, lists: Fraction(exactly, lists),
                "That is the chance of exactly {right}. A p-value takes in the better scores too.",
            ),
            Mistake(
                lambda better, lists: Fraction(better, lists),
                "That leaves out the score that you observed.",
            ),
        ),
    ),
)
