"""Random variables: binomial, hypergeometric and Poisson."""

from collections.abc import Callable
from fractions import Fraction
from math import comb, exp
from typing import Any

from handlab import Distribution, HandError, Suit, all_hands, binomial, digits, percent
from handlab.arguments import whole_number
from handlab.course import (
    Choice,
    Count,
    Example,
    Feedback,
    Function,
    Mistake,
    Prediction,
    Probability,
    translated,
)
from handlab.probability.exact_numbers import read_chance
from handlab.widgets.success_counts.model import CountLaw

_LIFTS = Distribution({0: 40, 1: 25, 2: 20, 3: 10, 4: 5})
_PASSENGERS = CountLaw.binomial(105, Fraction(9, 10))
_CALLS = CountLaw.poisson(Fraction(2))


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
        raise HandError(translated("Give a pair `(n, p)`, such as `(20, 0.5)`."))
    n, p = whole_number("n", answer[0], 10, 100), read_chance("p", answer[1])
    reached = sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1) if k >= n * p)
    found = translated("This count reaches its mean with chance {chance}.").format(
        chance=percent(reached)
    )
    if reached < Fraction(1, 4):
        return Feedback(True, found)
    return Feedback(False, f"{found} {translated('That is not below 1/4.')}")


EXERCISES = (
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
    Probability(
        name="lifts-from-the-cdf",
        truth=_LIFTS.probability(lambda broken: 1 <= broken <= 3),
        code="answer = 0.95 - 0.4",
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
            Mistake(_PASSENGERS.exactly(101), "That is exactly 101 passengers. More may come."),
            Mistake(_PASSENGERS.at_most(100), "That is the chance that everyone has a seat."),
            Mistake(
                0.9**105, "That is the chance that all 105 come. Fewer are enough for trouble."
            ),
        ),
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
        name="reject-the-valves",
        truth=lambda: all_hands(5, pack={"faulty": 4, "sound": 16}).probability(
            lambda tested: "faulty" in tested
        ),
        code="answer = 1 - comb(16, 5) / comb(20, 5)",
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
    Prediction(
        name="three-straights-in-500",
        question="What is the chance that 500 deals hold exactly 3 straights?",
        truth=lambda: CountLaw.binomial(500, digits.odds()[digits.Category.STRAIGHT]).exactly(3),
        reveal="No count is likelier than 3, and still more than three batches in four miss it.",
    ),
    Probability(
        name="calls-in-twenty-minutes",
        truth=sum(map(_CALLS.exactly, range(2, 40))),
        code="answer = 1 - exp(-2) * (1 + 2)",
        hints=(
            "How many calls come in 20 minutes, on average? That is λ.",
            "The complement of at least 2 is 0 or 1.",
        ),
        reasoning="A third of an hour gives λ = 2. No call has chance `exp(-2)` and one call `2 * exp(-2)`, which leaves about 59%.",
        mistakes=(
            Mistake(1 - 7 * exp(-6), "That is for a whole hour. Scale λ to 20 minutes."),
            Mistake(_CALLS.exactly(2), "That is exactly 2 calls. More may come."),
            Mistake(1 - _CALLS.at_most(2), "That is more than 2. At least 2 includes 2 itself."),
            Mistake(1 - _CALLS.at_most(0), "That is at least one call."),
            Mistake(_CALLS.at_most(1), "That is the chance of 0 or 1. One step is left."),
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
        code="answer = round(12 / (1 - 3 / 12))",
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
        hints=(
            "The mean need not be a whole number, but the count is one.",
            "Suppose that the mean is just above 0. What must happen for the count to reach it?",
        ),
        reasoning="With `(10, 0.01)` the mean is 0.1, and reaching it takes a whole success: under 10%. The friend's claim does hold when np is a whole number, as it was in our bets.",
        mistakes=(
            Mistake((10, 0.1), "That is not below 1/4."),
            Mistake((10, 0), "That is not below 1/4."),
        ),
    ),
)
