"""Random variables: binomial, hypergeometric and Poisson."""

from collections.abc import Callable
from fractions import Fraction
from math import comb, exp, factorial
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, Suit, all_hands, binomial, digits, percent, plots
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
    read_number,
    translated,
)

_LIFTS = Distribution({0: 40, 1: 25, 2: 20, 3: 10, 4: 5})
_PASSENGERS = binomial(105, 0.9)
_SMALL_PLANE = binomial(22, 0.8)
_CALLS = [exp(-2) * 2**k / factorial(k) for k in range(40)]


def _sevens(needed: int) -> Fraction:
    return binomial(10 * needed, 0.1).at_least(needed)


def _how_dealing_differs() -> int:
    dealt = all_hands(13, by=lambda card: card.suit is Suit.HEARTS).map(sum)
    replaced = binomial(13, 0.25)
    if dealt.mean() != replaced.mean():
        return 0
    return 1 + (dealt.variance() != replaced.variance()) + (dealt.variance() < replaced.variance())


def _tail(*, orders: bool = True, skip: int = 0, last: bool = True) -> Callable[..., float]:
    """The sum of exercise 2, with any of its faults."""
    return lambda k, n, p: sum(
        (comb(n, j) if orders else 1) * p**j * (1 - p) ** (n - j) for j in range(k + skip, n + last)
    )


def _judge_pair(answer: Any) -> Feedback:
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise HandError(translated("Give n and then p, as in `20; 0.5`."))
    trials, p = map(read_number, answer)
    if trials not in range(10, 101) or not 0 <= p <= 1:
        raise HandError(
            translated("n must be a whole number from 10 to 100, and p a chance from 0 to 1.")
        )
    n = int(trials)
    reached = sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1) if k >= n * p)
    found = translated("This count reaches its mean with chance {chance}.").format(
        chance=percent(reached)
    )
    if reached < Fraction(1, 4):
        return Feedback(True, found)
    return Feedback(False, f"{found} {translated('That is not below 1/4.')}")


def _staircase(ax: Axes) -> None:
    sevens = binomial(3, 0.1)
    heights = [float(sevens.at_most(k)) for k in range(-1, 4)]
    ax.hlines(heights, range(-1, 4), range(5), color="C0", linewidth=2)
    ax.vlines(range(4), heights[:-1], heights[1:], color="C0", linestyle=":")
    ax.plot(range(2), heights[:2], "o", color="C0", markerfacecolor="white")
    ax.plot(range(4), heights[1:], "o", color="C0")
    for k in range(2):
        ax.text(k + 0.08, (heights[k] + heights[k + 1]) / 2, f"P(X = {k})", va="center")
    ax.set(xticks=range(-1, 5), xlim=(-1, 4), ylim=(-0.05, 1.08))


def _three_digits(ax: Axes) -> None:
    seven, other = "7", translated("other")
    stage: dict[str, Any] = {seven: 0.1, other: 0.9}
    for _earlier in range(2):
        stage = {seven: (0.1, stage), other: (0.9, stage)}
    plots.tree(stage, highlight=lambda path: path.count(seven) == 1, ax=ax)


EXERCISES = (
    Picture(
        name="staircase-of-sevens",
        title="The cdf jumps at each value, by that value's chance",
        alt="A staircase. It is 0 to the left of 0, and jumps to 0.729 at 0, to 0.972 at 1, to 0.999 at 2 and to 1 at 3.",
        draw=_staircase,
        xlabel="x",
        ylabel="F(x)",
    ),
    Picture(
        name="one-seven-in-three-tree",
        title="Three paths hold exactly one seven, and they are equally likely",
        alt="A tree of three digits, each a seven or another digit. The three paths with exactly one seven are set off, and each has chance 0.081.",
        draw=_three_digits,
        height=4.0,
    ),
    Prediction(
        name="one-two-or-three-sevens",
        question="Which is likeliest?",
        options=(
            "At least one seven in 10 digits",
            "At least two in 20",
            "At least three in 30",
            "All are equally likely",
        ),
        truth=lambda: max(range(3), key=lambda place: _sevens(place + 1)),
        reveal="The chances are {one}, {two} and {three}, though each bet asks for one seven in ten. We shall see why.",
        figures=lambda: {
            "one": percent(_sevens(1)),
            "two": percent(_sevens(2)),
            "three": percent(_sevens(3)),
        },
    ),
    Prediction(
        name="hearts-dealt-or-put-back",
        question="Compared with putting the cards back, what does dealing do to the number of hearts?",
        options=(
            "It lowers the mean",
            "Same mean, same spread",
            "Same mean, more spread",
            "Same mean, less spread",
        ),
        truth=_how_dealing_differs,
        reveal="Both counts average 13/4 hearts, but the dealt one tends to stay closer to that.",
    ),
    Probability(
        name="lifts-from-the-cdf",
        truth=_LIFTS.probability(lambda broken: 1 <= broken <= 3),
        typed="0.95 - 0.4",
        hints=(
            "F(3) is the chance of 0, 1, 2 or 3.",
            "Which of those values do you not want? Take off only that.",
        ),
        reasoning="F(3) covers 0 to 3, and F(0) covers the one value to leave out: 0.95 − 0.4 = 0.55.",
        mistakes=(
            Mistake(0.3, "Taking off F(1) removes X = 1 too, and you want to keep it."),
            Mistake(0.95, "That includes X = 0."),
            Mistake(0.6, "That includes X = 4."),
            Mistake(0.2, "That is X = 2 alone. Both ends are included."),
            Mistake(2.45, "The values of F are running totals already, so do not add them."),
        ),
    ),
    Function(
        name="binomial-tail-bugs",
        starter="""
            def at_least(k, n, p):
                return sum(p**j * (1 - p) ** (n - j) for j in range(k, n))
        """,
        code="""
            def at_least(k, n, p):
                return sum(comb(n, j) * p**j * (1 - p) ** (n - j) for j in range(k, n + 1))
        """,
        cases=[
            (k, n, p) for n in (1, 2, 3, 5, 10) for k in range(n, -1, -1) for p in (0.5, 0.3, 0.9)
        ],
        truth=lambda k, n, p: float(binomial(n, p).at_least(k)),
        hints=(
            "Try `at_least(1, 1, 0.5)` by hand. Which values does `j` take?",
            "Each term is the chance of one pattern with `j` successes. How many such patterns are there?",
        ),
        reasoning="There are `comb(n, j)` patterns with `j` successes. And `range` stops before its end, so it needs `n + 1` to include the case where every trial succeeds.",
        mistakes=(
            Mistake(_tail(orders=False, last=False), "Both faults are still there."),
            Mistake(
                _tail(orders=False), "The range is right. But successes can come in several orders."
            ),
            Mistake(_tail(last=False), "The terms are right. But every trial might succeed."),
            Mistake(
                lambda k, n, p: comb(n, k) * _tail(orders=False)(k, n, p),
                "Each term has its own number of patterns: choose `j`, not `k`.",
            ),
            Mistake(_tail(skip=1), "That is more than `k`. At least `k` includes `k` itself."),
        ),
    ),
    Probability(
        name="binomial-tail-by-hand",
        twin_of="binomial-tail-bugs",
        truth=binomial(5, 0.3).at_least(3),
        typed="10 × 0.3^3 × 0.7^2 + 5 × 0.3^4 × 0.7 + 0.3^5",
        hints=(
            "Which values of X are at least 3?",
            "Each of the student's terms is the chance of one pattern. How many such patterns are there?",
        ),
        reasoning=r"There are \(\binom{5}{3} = 10\) patterns with three successes, 5 with four, and 1 with five, which the student forgot. The three terms add up to about 0.163.",
        mistakes=(
            Mistake(_tail(orders=False, last=False)(3, 5, 0.3), "Both faults are still there."),
            Mistake(
                _tail(orders=False)(3, 5, 0.3),
                "The range is right. But successes can come in several orders.",
            ),
            Mistake(
                _tail(last=False)(3, 5, 0.3), "The terms are right. But every trial might succeed."
            ),
            Mistake(binomial(5, 0.3)[3], "That is exactly 3 successes. There may be more."),
        ),
    ),
    Probability(
        name="reject-the-valves",
        truth=lambda: all_hands(5, pack={"faulty": 4, "sound": 16}).probability(
            lambda tested: "faulty" in tested
        ),
        typed="1 - C(16, 5) / C(20, 5)",
        hints=(
            "The box passes only if all 5 valves are sound.",
            "Count the ways to choose 5 of the 16 sound valves, and 5 of all 20.",
        ),
        reasoning="Of the 15,504 samples, 4,368 hold only sound valves. So the box is rejected with chance 1 − 4,368/15,504, about 72%. More than one such box in four slips through.",
        mistakes=(
            Mistake(
                1 - 0.8**5,
                "That puts each valve back. The 5 are different, and a quarter of the box.",
            ),
            Mistake(4368 / 15504, "That is the chance that the box passes."),
            Mistake(
                4 * 1820 / 15504, "That is exactly one faulty valve. Two or more reject it too."
            ),
            Mistake(1, "That is the mean number of faulty valves tested, not a chance."),
        ),
    ),
    Probability(
        name="overbooked-flight",
        truth=1 - _PASSENGERS.at_most(100),
        code="answer = binomial(105, 0.1).at_most(4)",
        hints=(
            "The number who turn up is binomial. What are n and p?",
            "Exactly 100 still fit. Add up the chances of the counts above that.",
        ),
        reasoning="The number who turn up is B(105, 0.9). Someone has no seat when it is 101 or more, that is, when at most 4 stay away: about 1.7%, or one flight in 60.",
        mistakes=(
            Mistake(
                1 - _PASSENGERS.at_most(99), "With exactly 100 passengers, everyone has a seat."
            ),
            Mistake(_PASSENGERS[101], "That is exactly 101 passengers. More may come."),
            Mistake(_PASSENGERS.at_most(100), "That is the chance that everyone has a seat."),
            Mistake(
                0.9**105, "That is the chance that all 105 come. Fewer are enough for trouble."
            ),
        ),
    ),
    Probability(
        name="overbooked-small-plane",
        twin_of="overbooked-flight",
        truth=_SMALL_PLANE.at_least(21),
        typed="22 × 0.8^21 × 0.2 + 0.8^22",
        hints=(
            "The number who turn up is binomial. What are n and p?",
            "Exactly 20 still fit. Add up the chances of the counts above that.",
        ),
        reasoning="The number who turn up is B(22, 0.8). Someone has no seat when it is 21 or 22. Those two chances add up to about 4.8%.",
        mistakes=(
            Mistake(_SMALL_PLANE.at_least(20), "With exactly 20 passengers, everyone has a seat."),
            Mistake(_SMALL_PLANE[21], "That is exactly 21 passengers. All 22 may come."),
            Mistake(
                _SMALL_PLANE[22],
                "That is the chance that all 22 come. Fewer are enough for trouble.",
            ),
            Mistake(0.8**21 * 0.2 + 0.8**22, "The one who stays away could be any of the 22."),
            Mistake(_SMALL_PLANE.at_most(20), "That is the chance that everyone has a seat."),
        ),
    ),
    Quantity(
        name="variance-of-a-raffle-number",
        truth=Distribution(range(20, 31)).variance(),
        typed="(11^2 - 1) / 12",
        hints=("Which law does the number have?", "How many tickets are there? Both ends count."),
        reasoning=r"The number is uniform on 11 consecutive values, so its variance is \((11^2 - 1)/12 = 10\).",
        mistakes=(
            Mistake(Fraction(99, 12), "There are 11 tickets, since both ends count."),
            Mistake(
                Fraction(100, 12),
                "Square the number of tickets, not the distance between the ends, and take off 1.",
            ),
            Mistake(25, "That is the mean."),
            Mistake(10**0.5, "That is the standard deviation."),
        ),
    ),
    Prediction(
        name="three-straights-in-500",
        question="What is the chance that 500 deals hold exactly 3 straights?",
        truth=lambda: float(binomial(500, digits.odds()[digits.Category.STRAIGHT])[3]),
        reveal="No count is likelier than 3, and still more than three batches in four miss it.",
    ),
    Probability(
        name="calls-in-twenty-minutes",
        truth=sum(_CALLS[2:]),
        typed="1 - 3e^-2",
        hints=(
            "How many calls come in 20 minutes, on average? That is λ.",
            "The complement of at least 2 is 0 or 1.",
        ),
        reasoning=r"A third of an hour gives λ = 2. No call has chance \(e^{-2}\) and one call \(2e^{-2}\), which leaves about 59%.",
        mistakes=(
            Mistake(1 - 7 * exp(-6), "That is for a whole hour. Scale λ to 20 minutes."),
            Mistake(_CALLS[2], "That is exactly 2 calls. More may come."),
            Mistake(sum(_CALLS[3:]), "That is more than 2. At least 2 includes 2 itself."),
            Mistake(sum(_CALLS[1:]), "That is at least one call."),
            Mistake(sum(_CALLS[:2]), "That is the chance of 0 or 1. One step is left."),
        ),
    ),
    Choice(
        name="spot-the-binomial",
        correct="c",
        hints=(
            "Is the number of trials fixed in advance?",
            "Does the result of one trial change the chance of the next?",
        ),
        reasoning="The quiz has 12 independent trials, each with chance 1/4. The pupils give a hypergeometric count, the rolls have no fixed number, and the days are dependent.",
        mistakes=(
            Mistake("a", "Each pupil picked changes the class that is left."),
            Mistake("b", "That counts the trials, and their number is not fixed."),
            Mistake("d", "One wet day makes the next likelier, so the trials are not independent."),
        ),
    ),
    Count(
        name="seeds-from-mean-and-variance",
        truth=lambda: next(
            n for n in range(12, 100) if binomial(n, Fraction(12, n)).variance() == 3
        ),
        typed="12 / (1 - 3/12)",
        hints=(
            "Write down the formulas for the mean and the variance.",
            "Divide the variance by the mean. What is left?",
        ),
        reasoning="The variance over the mean is 1 − p = 1/4, so p = 3/4. Then np = 12 gives n = 16.",
        mistakes=(
            Mistake(48, "The variance over the mean is 1 − p, not p."),
            Mistake(
                12,
                "That is how many sprout on average. If all were sure to, the variance would be 0.",
            ),
        ),
    ),
    Example(
        name="seldom-reaches-its-mean",
        test=_judge_pair,
        code="answer = (10, 0.01)",
        typed="10; 0.01",
        hints=(
            "The mean need not be a whole number, but the count is one.",
            "Suppose that the mean is just above 0. What must happen for the count to reach it?",
        ),
        reasoning="With n = 10 and p = 0.01, the mean is 0.1, and reaching it takes a whole success: under 10%. The friend's claim does hold when np is a whole number, as it was in our bets.",
        mistakes=(
            Mistake((10, 0.1), "That is not below 1/4."),
            Mistake((10, 0), "That is not below 1/4."),
        ),
    ),
)
