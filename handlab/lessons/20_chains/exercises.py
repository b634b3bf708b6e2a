"""Markov chains."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from handlab import Chain, Distribution, HandError, die, percent
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Function,
    Mistake,
    Prediction,
    Probability,
    Quantity,
    translated,
)

_WIN, _LARGEST_GOAL = Fraction(47, 100), 1000
_FORECASTS = [
    (now, table, j)
    for table, nows in (
        ([[0.8, 0.2], [0.4, 0.6]], ([1, 0], [0, 1], [0.25, 0.75])),
        ([[0, 0.5, 0.5], [0, 0, 1], [1, 0, 0]], ([1, 0, 0], [0.5, 0.3, 0.2])),
    )
    for now in nows
    for j in range(len(now))
]


def _reach(start: int, goal: int, p: float | Fraction) -> Fraction:
    walk = Chain(start, lambda n: {n + 1: p, n - 1: 1 - p} if 0 < n < goal else None)
    return walk.ends().probability(lambda n: n == goal)


def _until(*patterns: str) -> Chain:
    return Chain(
        "",
        lambda last: None if last in patterns else Distribution(last[-1:] + side for side in "HT"),
    )


def _two_sixes() -> Fraction:
    def roll(run: int) -> Distribution[int] | None:
        return None if run == 2 else die().map(lambda face: run + 1 if face == 6 else 0)

    return Chain(0, roll).mean_steps()


def _tomorrow(now: Sequence[float], table: Sequence[Sequence[float]], j: int) -> float:
    chain = Chain(Distribution(dict(enumerate(now))), lambda i: dict(enumerate(table[i])))
    return float(chain.after(1).probability(lambda state: state == j))


def _judge_purse(answer: Any) -> Feedback:
    is_pair = isinstance(answer, tuple | list) and [type(n) for n in answer] == [int, int]
    if not is_pair or not 0 < answer[0] < answer[1] <= _LARGEST_GOAL:
        raise HandError(
            translated(
                "Give two whole numbers, such as `(3, 8)`: a start above 0, then a larger goal of at most 1,000."
            )
        )
    start, goal = answer
    if 10 * start < 9 * goal:
        return Feedback(False, translated("That start is less than nine tenths of the goal."))
    ratio = (1 - _WIN) / _WIN
    chance = (1 - ratio**start) / (1 - ratio**goal)
    found = translated("Your friend reaches that goal with chance {chance}.").format(
        chance=percent(chance)
    )
    if chance > Fraction(1, 2):
        return Feedback(False, f"{found} {translated('That is still more than half.')}")
    return Feedback(True, found)


EXERCISES = (
    Prediction(
        name="ten-chips-to-twenty",
        question="What is the chance that you reach twenty chips before you lose all ten?",
        truth=lambda: _reach(10, 20, _WIN),
        reveal="A fair bet would give 50%. Taking three points off each bet has more than halved your chance.",
    ),
    Choice(
        name="which-is-no-chain",
        correct="c",
        hints=(
            "Suppose that you know the present state. Would anything earlier improve your forecast?",
            "Look for two histories that end in the same state, and give different chances for the next.",
        ),
        reasoning="After red, red, the next card is red with chance 24/50. After black, red, it is 25/50. The latest colour is not enough. A state that counts the red and the black cards left would make a Markov chain.",
        mistakes=(
            Mistake("a", "Your next place depends only on this one and a fresh roll."),
            Mistake(
                "b",
                "It depends on the past, but only through the present: the next is the larger of this record and a fresh roll.",
            ),
            Mistake(
                "d",
                "A state may hold more than one roll. The next pair is the latest face of this one, and a fresh roll.",
            ),
        ),
    ),
    Probability(
        name="win-from-deuce",
        truth=lambda: _reach(2, 4, Fraction(3, 5)),
        code="answer = 0.6**2 / (1 - 2 * 0.6 * 0.4)",
        hints=(
            "Call the answer h. Where can the game stand after two more points?",
            "You have won, you have lost, or it is deuce again and your chance is h again. Write that as an equation.",
        ),
        reasoning="Two points win the game with chance 0.36, and bring back deuce with chance 2 × 0.6 × 0.4 = 0.48. So h = 0.36 + 0.48h, and h = 9/13. Repetition magnifies an edge, whoever holds it.",
        mistakes=(
            Mistake(
                0.36, "That is the chance of winning the next two points. You can also win later."
            ),
            Mistake(0.6, "That is the chance of one point. You must get two ahead."),
            Mistake(
                0.36 / 0.76, "There are two ways back to deuce: win then lose, and lose then win."
            ),
            Mistake(Fraction(4, 13), "That is your opponent's chance."),
        ),
    ),
    Probability(
        name="lift-out-of-order",
        truth=lambda: Chain(
            0, lambda broken: {0: 30, 1: 70} if broken else {0: 95, 1: 5}
        ).stationary()[1],
        code="answer = 0.05 / (0.05 + 0.3)",
        hints=(
            "Call the share b. One more day must leave it unchanged.",
            "It is broken tomorrow if it works today and breaks, or if it is broken today and stays so.",
        ),
        reasoning="b = 0.05(1 − b) + 0.7b gives b = 1/7. Put another way, breakdowns and repairs must balance: 0.05(1 − b) = 0.3b.",
        mistakes=(
            Mistake(0.05, "That is the chance of a new breakdown. A breakdown can last for days."),
            Mistake(Fraction(6, 7), "That is the share of the days on which it works."),
            Mistake(
                Fraction(1, 6),
                "That compares broken days with working days. Compare them with all days.",
            ),
            Mistake(Fraction(1, 15), "0.3 is the chance of a repair, and not of staying broken."),
        ),
    ),
    Function(
        name="forecast-one-step",
        starter="""
            def tomorrow(now, table, j):
                return sum(now[i] * table[j][i] for i in range(len(now)))
        """,
        code="""
            def tomorrow(now, table, j):
                return sum(now[i] * table[i][j] for i in range(len(now)))
        """,
        cases=_FORECASTS,
        truth=_tomorrow,
        hints=(
            "Each term should be the chance of being in `i`, times the chance of one move. Which move?",
            "The first index of `table` is where you come from.",
        ),
        reasoning="The moves into `j` are a column of the table, and the code read a row. Rows add up to 1; columns need not.",
        mistakes=(
            Mistake(
                lambda now, table, j: sum(now[i] * table[j][i] for i in range(len(now))),
                "That still uses the moves out of `j`.",
            ),
            Mistake(
                lambda now, table, j: sum(row[j] for row in table),
                "Weigh each move by the chance of the state that it leaves.",
            ),
        ),
    ),
    Prediction(
        name="wait-for-hh-or-ht",
        question="Which pattern takes more tosses, on average?",
        options=("HH takes longer", "HT takes longer", "They take equally long"),
        truth=lambda: int(_until("HH").mean_steps() < _until("HT").mean_steps()),
        reveal="HH takes {hh} tosses on average, and HT only {ht}. Think about what a miss costs you.",
        figures=lambda: {
            "hh": str(_until("HH").mean_steps()),
            "ht": str(_until("HT").mean_steps()),
        },
    ),
    Quantity(
        name="two-sixes-running",
        truth=_two_sixes,
        code="answer = (6 + 1) * 6",
        hints=(
            "Use two states, as for HH: no six yet, and a six just rolled.",
            "From the start, a six takes 6 rolls on average. One more roll then either finishes or sends you back.",
        ),
        reasoning="Call the mean t. It takes 6 rolls on average to get a six, and 1 to try for the second. Five times in six you then start again: t = 7 + 5t/6, so t = 42.",
        mistakes=(
            Mistake(
                36,
                "That would suit separate throws of two dice. Here the pairs overlap, so they are not independent tries.",
            ),
            Mistake(12, "That is the wait for two sixes in all. They must be next to each other."),
            Mistake(
                72, "That splits the rolls into separate pairs. Two sixes may straddle two pairs."
            ),
        ),
    ),
    Function(
        name="ruin-formula",
        code="""
            def reach(start, goal, p):
                r = (1 - p) / p
                return sum(r**k for k in range(start)) / sum(r**k for k in range(goal))
        """,
        cases=[
            (start, goal, p)
            for goal in (2, 3, 6, 10)
            for start in range(goal + 1)
            for p in (0.4, 0.5, 0.75)
        ],
        truth=lambda start, goal, p: float(_reach(start, goal, Fraction(str(p)))),
        hints=(
            "Start with `r`, the chance of losing a bet divided by the chance of winning it.",
            "When `p` is 0.5, `r` is 1 and the usual formula divides by zero. Treat that case apart, or add up the stairs.",
        ),
        reasoning="The stairs have heights in proportion to `r**k`, and you have climbed the first `start` of `goal`. Adding them up needs no special case for a fair bet.",
        mistakes=(
            Mistake(lambda start, goal, p: start / goal, "That holds only for a fair bet."),
            Mistake(
                lambda start, goal, p: _reach(start, goal, 1 - Fraction(str(p))),
                "Your ratio is upside down: the chance of losing goes on top.",
            ),
            Mistake(
                lambda start, goal, p: 1 - _reach(start, goal, Fraction(str(p))),
                "That is the chance of ruin.",
            ),
        ),
    ),
    Example(
        name="nine-tenths-of-the-goal",
        test=_judge_purse,
        code="answer = (90, 100)",
        hints=(
            "Try several pairs in your function `reach`.",
            "Keep the proportion at nine tenths, and make both numbers larger.",
        ),
        reasoning="What counts is how many chips you still need. However rich you are, your chance of getting k chips ahead is below (47/53)^k, which is under a half from k = 6 on. No purse makes a bad bet good.",
        mistakes=(
            Mistake((9, 10), "That is still more than half."),
            Mistake((10, 20), "That start is less than nine tenths of the goal."),
        ),
    ),
    Probability(
        name="th-before-hh",
        truth=lambda: _until("HH", "TH").ends()["TH"],
        code="answer = 1 - 0.5 * 0.5",
        hints=(
            "Suppose that a T has just come up. Can I still win?",
            "So what must the first two tosses be, if I am to win?",
        ),
        reasoning="Once a T has come up, the next H completes your TH before I can have two. I win only if the first two tosses are HH, so you win three times in four. Races like this are known as Penney's game.",
        mistakes=(
            Mistake(
                0.5,
                "The patterns are equally likely in two tosses, but the race may go on. Follow it after a T.",
            ),
            Mistake(0.25, "That is my chance, or yours of winning in just two tosses."),
            Mistake(
                0.6, "The mean waits do not settle a race. The two patterns use the same tosses."
            ),
        ),
    ),
)
