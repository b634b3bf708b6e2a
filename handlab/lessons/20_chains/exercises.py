"""Markov chains."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd
from typing import Any

from matplotlib.axes import Axes

from handlab import Chain, Distribution, HandError, die, percent, plots
from handlab.course import (
    Choice,
    Count,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    Quantity,
    number,
    translated,
)

_WIN, _LARGEST_GOAL = Fraction(47, 100), 1000
_BLUE = "#0072b2"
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
    chain = Chain.from_matrix(table, Distribution(dict(enumerate(now))))
    return float(chain.after(1).probability(lambda state: state == j))


def _judge_purse(answer: Any) -> Feedback:
    is_pair = isinstance(answer, tuple | list) and [type(n) for n in answer] == [int, int]
    if not is_pair or not 0 < answer[0] < answer[1] <= _LARGEST_GOAL:
        raise HandError(
            translated(
                "Give two whole numbers, such as `3; 8`: a start above 0, then a larger goal of at most 1,000."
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


def _next_room(room: tuple[int, int]) -> Distribution[tuple[int, int]]:
    x, y = room
    beside = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    return Distribution(other for other in beside if 0 <= min(other) <= max(other) <= 2)


def _draw_chain(ax: Axes, states: str, moves: dict[str, str]) -> None:
    """The states stand in a row. A move's key is the state that it leaves, then the one that it enters."""
    circle = {"boxstyle": "circle,pad=0.6", "facecolor": "white", "edgecolor": _BLUE, "lw": 1.8}
    for x, state in enumerate(states):
        ax.text(x, 0, state, ha="center", va="center", bbox=circle)
    for move, chance in moves.items():
        start, end = map(states.index, move)
        way = end - start
        if way:
            tail, head = (start + 0.16 * way, 0.1 * way), (end - 0.16 * way, 0.1 * way)
            bend, label = -0.25, ((start + end) / 2, 0.42 * way)
        else:
            tail, head = (start - 0.07, 0.22), (start + 0.07, 0.22)
            bend, label = -2.0, (start, 0.78)
        arrow = {"arrowstyle": "-|>", "color": _BLUE, "connectionstyle": f"arc3,rad={bend}"}
        ax.annotate("", head, tail, arrowprops=arrow)
        ax.text(*label, chance, ha="center", va="center")
    ax.set(xlim=(-0.4, len(states) - 0.6), ylim=(-0.65, 1))
    ax.set_axis_off()


def _draw_chips(ax: Axes) -> None:
    win, lose = number(_WIN, 2), number(1 - _WIN, 2)
    _draw_chain(ax, "0123", {"00": "1", "10": lose, "12": win, "21": lose, "23": win, "33": "1"})


def _draw_classes(ax: Axes) -> None:
    moves = {"AA": "1", "BA": "1/2", "BC": "1/2", "CB": "1/3", "CD": "2/3", "DE": "1", "ED": "1"}
    _draw_chain(ax, "ABCDE", moves)


def _draw_stairs(ax: Axes) -> None:
    plots.bars(
        {chips: _reach(chips, 20, _WIN) for chips in range(21)},
        title="",
        xlabel="",
        ylabel="",
        highlight=10,
        horizontal=False,
        ax=ax,
    )


EXERCISES = (
    Picture(
        name="chain-of-three-chips",
        title="The piles 0 and 3 are absorbing",
        alt="Four states, 0 to 3. From 1 and from 2, an arrow goes up with chance 0.47 and down with chance 0.53. States 0 and 3 lead only to themselves.",
        draw=_draw_chips,
        height=2.2,
    ),
    Picture(
        name="staircase-of-ruin",
        title="At 47%, each stair is taller than the one before",
        alt="Bars for the chance of reaching twenty chips from each start. They rise slowly at first and then steeply. The bar for ten chips is below one quarter.",
        draw=_draw_stairs,
        xlabel="chips at the start",
        ylabel="chance of reaching twenty",
    ),
    Picture(
        name="chain-with-three-classes",
        title="Some arrows have no way back",
        alt="Five states. A leads only to itself. B goes to A or C with chance 1/2 each. C goes to B with chance 1/3 and to D with chance 2/3. D and E always go to each other.",
        draw=_draw_classes,
        height=2.2,
    ),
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
        typed="0.6^2 / (1 - 2 × 0.6 × 0.4)",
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
        truth=lambda: Chain.from_matrix([[0.95, 0.05], [0.3, 0.7]], 0).stationary()[1],
        typed="0.05 / (0.05 + 0.3)",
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
        typed="(6 + 1) × 6",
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
    Probability(
        name="th-before-hh",
        truth=lambda: _until("HH", "TH").ends()["TH"],
        typed="1 - 0.5 × 0.5",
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
        typed="90; 100",
        hints=(
            "Try several pairs in the formula for the gambler's ruin.",
            "Keep the proportion at nine tenths, and make both numbers larger.",
        ),
        reasoning="What counts is how many chips you still need. However rich you are, your chance of getting k chips ahead is below (47/53)^k, which is under a half from k = 6 on. No purse makes a bad bet good.",
        mistakes=(
            Mistake((9, 10), "That is still more than half."),
            Mistake((10, 20), "That start is less than nine tenths of the goal."),
        ),
    ),
    Quantity(
        name="weeks-with-a-blunt-blade",
        truth=lambda: Fraction("0.4") / (Fraction("0.5") ** 2 - Fraction("0.4") * Fraction("0.25")),
        typed="0.4 / (0.5 × 0.5 - 0.4 × 0.25)",
        hints=(
            r"Write \(Q\) for the states sharp and blunt, and invert \(I - Q\).",
            "The row is the state in which you start, and the column is the state whose visits you count.",
        ),
        reasoning=r"The determinant of \(I - Q\) is 0.15, so the first row of the fundamental matrix is 10/3 and 8/3. The second entry counts the blunt weeks.",
        mistakes=(
            Mistake(6, "That is the blade's whole life. Count only the blunt weeks."),
            Mistake(Fraction(10, 3), "That counts the sharp weeks."),
            Mistake(Fraction(5, 3), "You have swapped the row and the column."),
            Mistake(2, "That is one blunt spell. There may be several, or none."),
            Mistake(
                1.6, "That allows only one blunt spell. A sharpened blade can turn blunt again."
            ),
        ),
    ),
    Count(
        name="period-of-two-loops",
        truth=gcd(6, 9),
        typed="3",
        hints=(
            "List the numbers of steps after which the tram can be back at the centre.",
            "Which is the largest number that divides them all?",
        ),
        reasoning="The round trips take 6, 9, 12, 15, … steps, and their greatest common divisor is 3. The period need not be the length of any round trip.",
        mistakes=(
            Mistake(6, "That is the shortest round trip. The period must divide every one."),
            Mistake(18, "That is a common multiple. The period is a common divisor."),
            Mistake(1, "The two lengths have a common factor above 1."),
        ),
    ),
    Quantity(
        name="return-to-a-corner-room",
        truth=lambda: 1 / Chain((0, 0), _next_room).stationary()[0, 0],
        typed="(4 × 2 + 4 × 3 + 4) / 2",
        hints=(
            "This is a random walk on a graph. Count the doors of each room.",
            "A room's stationary probability is in proportion to its doors. How does that give a return time?",
        ),
        reasoning="Four rooms have 2 doors, four have 3 and one has 4, which makes 24. So a corner has stationary probability 2/24, and mean return time 12. The period of 2 does not matter here.",
        mistakes=(
            Mistake(9, "The rooms are not equally likely. Those with more doors get more visits."),
            Mistake(Fraction(1, 12), "That is the share of the time spent there."),
            Mistake(6, "Each door belongs to two rooms, so it counts twice in the total."),
            Mistake(
                3, "That is the mean time between visits to any corner. It must be the same one."
            ),
        ),
    ),
)
