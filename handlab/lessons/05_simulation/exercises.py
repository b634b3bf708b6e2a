"""Simulation and its error."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, product
from math import ceil, log, sqrt
from typing import Any

from matplotlib.axes import Axes

from handlab import HandError, binomial, digits, percent, plots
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
    number,
    read_number,
    translated,
)
from handlab.digits import Category

_PAIR, _FULL_HOUSE, _STRAIGHT = (
    digits.odds()[category] for category in (Category.PAIR, Category.FULL_HOUSE, Category.STRAIGHT)
)


def _judge_nearer_and_further(answer: Any) -> Feedback:
    pairs = read_number(answer)
    if pairs.denominator != 1 or not 55 <= pairs <= 55 + 9900:
        raise HandError(
            translated("Give a whole number of pairs that is possible: 55, plus 0 to 9,900 more.")
        )
    before, after = abs(55 - 100 * _PAIR), abs(pairs - 10_000 * _PAIR)
    gaps = translated(
        "The gap in the count goes from {before} to {after}, and the gap in the share from {before} points to {points}."
    ).format(before=number(before, 2), after=number(after), points=number(after / 100, 2))
    if after <= before:
        return Feedback(False, f"{gaps} {translated('The count is no further off than it was.')}")
    if after / 10_000 >= before / 100:
        return Feedback(False, f"{gaps} {translated('The share is no nearer than it was.')}")
    return Feedback(True, f"{gaps} {translated('The luck was diluted, and never paid back.')}")


def _runs_of_hits() -> Iterator[list[int]]:
    return (list(hits) for deals in range(1, 11) for hits in product((0, 1), repeat=deals))


def _running(hits: list[int], first_deal: int = 1) -> list[float]:
    return [so_far / deals for deals, so_far in enumerate(accumulate(hits), first_deal)]


def _scores() -> Iterator[tuple[int, int]]:
    return ((hits, trials) for trials in range(1, 101) for hits in range(trials + 1))


def _margin(hits: int, trials: int) -> float:
    return 2 * sqrt(hits * (trials - hits) / trials**3)


def _deals_to_see_a_straight() -> int:
    return ceil(log(0.05) / log(1 - _STRAIGHT))


def _draw_two_rolls(ax: Axes) -> None:
    hit, miss = translated("a six"), translated("no six")
    roll = {hit: Fraction(1, 6), miss: Fraction(5, 6)}
    branches = {result: (chance, roll) for result, chance in roll.items()}
    plots.tree(branches, highlight=lambda path: hit not in path, ax=ax)


def _draw_runs_of_100(ax: Axes) -> None:
    law, reach = binomial(100, _PAIR), 2 * sqrt(100 * _PAIR * (1 - _PAIR))
    shown = range(30, 66)
    inside = [pairs for pairs in shown if abs(pairs - 100 * _PAIR) <= reach]
    outside = [pairs for pairs in shown if pairs not in inside]
    ax.bar(inside, [100 * float(law[pairs]) for pairs in inside], label=translated("within"))
    ax.bar(
        outside,
        [100 * float(law[pairs]) for pairs in outside],
        hatch="////",
        label=translated("beyond"),
    )
    for side in (-reach, reach):
        ax.axvline(100 * float(_PAIR) + side, color="grey", linestyle="--", linewidth=1)
    ax.legend(loc="upper right")


EXERCISES = (
    Picture(
        name="two-rolls-for-a-six",
        title="Multiply the chances along a path",
        alt="A tree of two rolls, each a hit with chance 1/6 and a miss with chance 5/6. The path of two misses is set off, and has chance 25/36.",
        draw=_draw_two_rolls,
    ),
    Picture(
        name="within-two-standard-errors",
        title="About 95% of runs land within two standard errors",
        alt="A bell-shaped bar chart of the number of pairs in 100 deals. The bars from 38 to 57 lie within two standard errors of the target. The bars beyond them are very short.",
        xlabel="pairs in 100 deals",
        ylabel="share of runs (%)",
        draw=_draw_runs_of_100,
    ),
    Prediction(
        name="no-straight-in-100",
        question="You deal 100 hands. What is the chance that not one of them is a straight?",
        truth=lambda: (1 - _STRAIGHT) ** 100,
        reveal="More often than not, 100 deals hold no straight. Even 500 deals miss it {longer} of the time.",
        figures=lambda: {"longer": percent((1 - _STRAIGHT) ** 500)},
    ),
    Probability(
        name="full-house-in-20",
        truth=lambda: binomial(20, _FULL_HOUSE).at_least(1),
        code="answer = 1 - (1 - 0.0072) ** 20",
        typed="1 - (1 - 0.0072)^20",
        hints=(
            "What is the opposite of at least one full house?",
            "Find the chance that all 20 deals miss, then take it from 1.",
        ),
        reasoning=(
            "One deal misses with chance 0.9928, so all 20 miss with chance 0.9928²⁰, about 86.5%. "
            "At least one full house is the complement: about 13.5%."
        ),
        mistakes=(
            Mistake(
                20 * _FULL_HOUSE,
                "You added the 20 chances. That counts a batch with two full houses twice. Work with the misses.",
            ),
            Mistake(lambda: (1 - _FULL_HOUSE) ** 20, "That is the chance of no full house at all."),
            Mistake(
                lambda: 20 * _FULL_HOUSE * (1 - _FULL_HOUSE) ** 19,
                "That is the chance of exactly one. Two or more count as well.",
            ),
            Mistake(
                1 - _FULL_HOUSE**20,
                "The opposite of at least one full house is none at all. Multiply the chances of a miss, not of a hit.",
            ),
            Mistake(_FULL_HOUSE, "That is the chance for one deal, and you have 20."),
            Mistake(
                lambda: 1 - (1 - _STRAIGHT) ** 20,
                "That is the answer for a straight. A full house has chance 0.0072.",
            ),
        ),
    ),
    Count(
        name="deals-for-accuracy",
        truth=lambda: 2500 / Fraction(2, 10) ** 2,
        code="answer = 2500 * 5**2",
        typed="2500 × 5^2",
        hints=(
            "How many times smaller must the error become?",
            "Half the error takes 2 × 2 times the deals. A third of it takes 3 × 3 times.",
        ),
        reasoning="The error must be 5 times smaller, which takes 5 × 5 = 25 times the deals: 62,500.",
        mistakes=(
            Mistake(
                12_500,
                "Five times the deals divide the error by only √5. Mind the square root.",
            ),
            Mistake(10_000, "Four times the deals only halve the error, to 0.5 of a point."),
            Mistake(500, "Fewer deals make the error larger."),
            Mistake(100, "Fewer deals make the error larger."),
            Mistake(25, "That is how many times more deals you need. How many is that in all?"),
            Mistake(60_000, "That is the number of extra deals. Count the first ones too."),
        ),
    ),
    Choice(
        name="read-the-band",
        correct="c",
        hints=(
            "What changes from one run to the next: the true chance, the band or the estimate?",
            "In the widget, choose 20 runs, look at deal 1,600 and test each statement.",
        ),
        reasoning=(
            "At one deal chosen in advance, the band holds about 95% of fair runs. "
            "So about one fair run in 20 ends outside it, by luck alone."
        ),
        mistakes=(
            Mistake(
                "a",
                "The 95% holds at each deal taken alone. Staying inside at all of them is much less likely.",
            ),
            Mistake(
                "b",
                "The true chance does not vary, and the band is drawn round it. It is the estimate that varies.",
            ),
            Mistake(
                "d",
                "That would be a reason to look closer, but no proof. Every run in the widget is fair: do they all end inside?",
            ),
        ),
    ),
    Example(
        name="nearer-and-further",
        test=_judge_nearer_and_further,
        code="answer = 4761 + 50",
        typed="4811",
        hints=(
            "After 100 deals the count is 7.39 pairs off, and the share 7.39 points. What is the target after 10,000?",
            "In 10,000 deals, it takes 100 pairs to move the share by one point. Miss the target by a few dozen.",
        ),
        reasoning=(
            "The target is 4,761. With 4,811 pairs the count is 50 off, against 7.39 before, yet the "
            "share is only half a point off. That is no freak: 50 is the typical error at 10,000 deals."
        ),
        mistakes=(
            Mistake(4761, "The count is no further off than it was."),
            Mistake(5500, "The share is no nearer than it was."),
        ),
    ),
    Function(
        name="running-estimate",
        code="""
            def running(hits):
                estimates, so_far = [], 0
                for deals, hit in enumerate(hits, start=1):
                    so_far += hit
                    estimates.append(so_far / deals)
                return estimates
        """,
        cases=_runs_of_hits,
        truth=_running,
        tried="Right on all {count} possible runs of 1 to 10 deals.",
        hints=(
            "Go through the list, and keep count of the hits so far and the deals so far.",
            "After each deal, `append` the first count divided by the second to a list. Return the list after the loop.",
        ),
        reasoning=(
            "Each estimate is the hits so far over the deals so far. As the divisor grows, "
            "one more deal moves the estimate less and less, which is why the line calms down."
        ),
        mistakes=(
            Mistake(
                lambda hits: sum(hits) / len(hits),
                "That is the last estimate only. Return a list, with one for each deal.",
            ),
            Mistake(
                lambda hits: list(accumulate(hits)),
                "Those are the counts of hits. Divide each by the deals so far.",
            ),
            Mistake(
                lambda hits: [so_far / len(hits) for so_far in accumulate(hits)],
                "You divide by the length of the whole run. Divide by the deals so far.",
            ),
            Mistake(
                lambda hits: [hit / deals for deals, hit in enumerate(hits, 1)],
                "You use the latest deal alone. Add up all the hits so far.",
            ),
            Mistake(
                lambda hits: _running(hits, first_deal=2),
                "You count one deal too many: after the first deal, divide by 1.",
            ),
            Mistake(
                lambda hits: _running(hits[:-1]),
                "Your list is one estimate short. `range(1, n)` stops just before `n`.",
            ),
            Mistake(
                lambda hits: _running([0, *hits[:-1]]),
                "You leave out the latest deal. Count its hit before you divide.",
            ),
        ),
    ),
    Function(
        name="margin-of-error",
        starter="""
            def margin(hits, trials):
                p = hits / trials
                return 2 * sqrt(p * (1 - p)) / trials
        """,
        code="""
            def margin(hits, trials):
                p = hits / trials
                return 2 * sqrt(p * (1 - p) / trials)
        """,
        cases=_scores,
        truth=_margin,
        tried="Right on all {count} possible scores in 1 to 100 trials.",
        hints=(
            "With four times the trials, what happens to this margin? What should happen?",
            "Compare the brackets with the formula. What belongs under the square root?",
        ),
        reasoning=(
            "The number of trials belongs under the square root. Outside it, "
            "10,000 trials would claim a hundred times the accuracy that they have."
        ),
        mistakes=(
            Mistake(
                lambda hits, trials: _margin(hits, trials) / sqrt(trials),
                "Your margin shrinks like 1/n. Errors shrink more slowly than that.",
            ),
            Mistake(
                lambda hits, trials: _margin(hits, trials) / 2,
                "That is one standard error. The margin is two.",
            ),
            Mistake(
                lambda hits, trials: _margin(hits, trials) / sqrt(2),
                "The 2 has slipped under the square root.",
            ),
            Mistake(
                lambda hits, trials: _margin(hits, trials) * trials,
                "That is the margin for the number of hits, not for their share.",
            ),
        ),
    ),
    Count(
        name="deals-to-see-a-straight",
        truth=_deals_to_see_a_straight,
        code="""
            answer = 1
            while (1 - 0.006) ** answer > 0.05:
                answer += 1
        """,
        typed="498",
        hints=(
            "You want the chance of no straight at all to be 5% or less.",
            r"Solve \(0.994^n \le 0.05\) with logarithms, or try values of \(n\). Then round up.",
        ),
        reasoning=(
            r"We need \(0.994^n \le 0.05\), so \(n \ge \ln 0.05 / \ln 0.994 \approx 497.8\). Rounding up gives 498. "
            "As a rule of thumb, an event that comes 1 time in N needs about 3 × N trials."
        ),
        mistakes=(
            Mistake(
                159,
                "You added the chances until they reached 95%. Multiply the misses instead.",
            ),
            Mistake(
                167,
                "That many deals hold one straight on average, but they often hold none.",
            ),
            Mistake(
                499, "That is enough, but fewer would do. Keep more digits in your calculation."
            ),
            Mistake(
                500, "That is enough, but fewer would do. Keep more digits in your calculation."
            ),
            Mistake(9, "That gives a 5% chance of seeing a straight. You want 95%."),
            Mistake(497, "There the chance of no straight is still over 5%. Round up, not down."),
        ),
    ),
    Probability(
        name="side-effect-goes-unseen",
        truth=lambda: float(binomial(300, Fraction(1, 400))[0]),
        code="answer = (1 - 1 / 400) ** 300",
        typed="(1 - 1/400)^300",
        hints=(
            "Each patient is a trial. What is the chance that one patient has no rash?",
            "All 300 must have none, and they are independent.",
        ),
        reasoning="One patient has no rash with chance 0.9975, so all 300 have none with chance 0.9975³⁰⁰, about 47%. A test of this size misses the side effect nearly half the time.",
        mistakes=(
            Mistake(
                1 - 300 / 400,
                "You added the 300 chances of a rash. Multiply the chances of no rash instead.",
            ),
            Mistake(
                1 - (399 / 400) ** 300,
                "That is the chance that at least one patient gets the rash.",
            ),
            Mistake(399 / 400, "That is the chance for one patient, and there are 300."),
            Mistake(300 / 400, "That is the expected number of rashes, not a probability."),
        ),
    ),
    Choice(
        name="tram-poll-headline",
        correct="a",
        hints=(
            "Put the estimate, 0.53, and the number of trials into the formula for the standard error.",
            "Go two standard errors each way. Is 50% inside that interval?",
        ),
        reasoning="The standard error is √(0.53 × 0.47 / 400), about 2.5 points. Two of them give 48% to 58%. A city split evenly, or slightly against, could easily have given this poll.",
        mistakes=(
            Mistake("b", "How many standard errors does that margin hold?"),
            Mistake("c", "The number of trials belongs under the square root."),
            Mistake(
                "d", "The poll asks a small part of a large city. Is the population in the formula?"
            ),
        ),
    ),
    Choice(
        name="which-trials-are-iid",
        correct="c",
        hints=(
            "Ask two things of each case. Does one result tell you anything about another? Does every trial have the same chances?",
            "Identically distributed does not mean that a hit and a miss are equally likely.",
        ),
        reasoning="The tosses do not affect each other, and each lands heads with the same chance. That chance need not be one half.",
        mistakes=(
            Mistake(
                "a", "Rain today makes rain tomorrow more likely, so the days are not independent."
            ),
            Mistake("b", "These rolls are independent. But is the chance of a 1 the same on each?"),
            Mistake(
                "d",
                "Before you look, every card has the same chance of being red. But each red card that you see leaves fewer, so the trials are not independent.",
            ),
        ),
    ),
)
