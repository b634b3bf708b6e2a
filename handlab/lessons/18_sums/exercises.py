"""Sums and the bell curve."""

from fractions import Fraction
from itertools import accumulate, count, product
from math import ceil, erf, sqrt
from statistics import NormalDist
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, binomial, percent
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    number,
    translated,
)

_INK, _PALE, _ORANGE = "#222223", "#BFDDF0", "#E69F00"


def _phi(z: float) -> float:
    return (1 + erf(z / sqrt(2))) / 2


def _six_fires() -> tuple[float, float]:
    """Exactly, and by the bell."""
    return float(binomial(1000, Fraction(1, 1000)).at_least(6)), 1 - _phi(4.5 / sqrt(0.999))


def _fire_figures() -> dict[str, str]:
    exact, bell = _six_fires()
    return {"exact": number(round(1 / exact, -2)), "bell": number(round(1 / bell, -4))}


def _poll_size(margin: float, confidence: float) -> int:
    return next(n for n in count(1) if 2 * _phi(2 * margin * sqrt(n)) - 1 >= confidence)


def _law_of(answer: Any) -> Distribution[int]:
    if not (isinstance(answer, list | tuple) and {type(value) for value in answer} == {int}):
        raise HandError(translated("Give a list of whole numbers, such as `0; 0; 3`."))
    return Distribution(list(answer))


def _judge_debts(answer: Any) -> Feedback:
    law = _law_of(answer)
    mean, share = law.mean(), law.at_least(10)
    found = translated("The mean is {mean}, and the chance of 10 or more is {share}.")
    said = found.format(mean=mean, share=share)
    if mean == 1 and share > Fraction(1, 10):
        return Feedback(True, said)
    return Feedback(False, f"{said} {translated('You need a mean of 1 and a chance above 1/10.')}")


def _judge_worst_law(answer: Any) -> Feedback:
    law = _law_of(answer)
    mean, variance = law.mean(), law.variance()
    if not variance:
        return Feedback(
            False, translated("These numbers never vary. Use at least two different ones.")
        )
    share = sum(chance for value, chance in law.items() if (value - mean) ** 2 >= 9 * variance)
    found = translated(
        "The standard deviation is {sd}. The chance of being three or more of them from the mean is {share}."
    )
    said = found.format(sd=number(law.sd(), 2), share=share)
    if share == Fraction(1, 9):
        return Feedback(True, said)
    advice = translated("Stretching the numbers will not help. Change how many sit at the mean.")
    return Feedback(False, f"{said} {advice}")


def _draw_markov(ax: Axes) -> None:
    ax.plot([0, 2.2], [0, 2.2], label="$X$")
    ax.plot([0, 1, 1, 2.2], [0, 0, 1, 1], linestyle="--", linewidth=2.5, label="$Y$")
    ax.set_xticks([0, 1], ["0", "$a$"])
    ax.set_yticks([0, 1], ["0", "$a$"])
    ax.legend(loc="upper left")


def _draw_phi(ax: Axes) -> None:
    zs = [step / 50 for step in range(-175, 176)]
    left = [z for z in zs if z <= 0.8]
    ax.plot(zs, list(map(NormalDist().pdf, zs)))
    ax.fill_between(left, list(map(NormalDist().pdf, left)), color=_PALE)
    ax.vlines(0.8, 0, NormalDist().pdf(0.8), color=_INK, linewidth=1)
    ax.text(-0.2, 0.14, "Φ(z)", ha="center", fontsize=13)
    ax.annotate("1 − Φ(z)", (1.3, 0.06), (2.1, 0.2), arrowprops={"arrowstyle": "->"})
    ax.set_xticks([-3, -2, -1, 0, 0.8, 2, 3], ["−3", "−2", "−1", "0", "$z$", "2", "3"])
    ax.set_ylim(0, 0.43)


def _draw_whole_bars(ax: Axes) -> None:
    five = Distribution(range(10)).sum_of(5)
    for totals, colour, hatch in ((range(24, 30), _PALE, ""), (range(30, 41), _ORANGE, "//")):
        heights = [float(five[total]) for total in totals]
        ax.bar(totals, heights, width=1, color=colour, edgecolor="white", hatch=hatch)
    xs = [step / 10 for step in range(235, 406)]
    ax.plot(xs, list(map(NormalDist(22.5, five.sd()).pdf, xs)), color=_INK)
    ax.axvline(29.5, color=_INK, linestyle="--", linewidth=1)
    ax.text(29.7, 0.055, number(29.5, 1))
    ax.set(xlim=(23.5, 40.5), xticks=range(24, 41, 2))


def _draw_runs(ax: Axes) -> None:
    for seed in range(1, 6):
        totals = accumulate(Distribution(range(10)).sample(2000, seed=seed))
        ax.plot(range(1, 2001), [total / n for n, total in enumerate(totals, 1)], linewidth=1)
    ax.axhline(4.5, color=_INK, linestyle="--", linewidth=1)
    ax.set(xlim=(0, 2000), ylim=(3.5, 5.5))


EXERCISES = (
    Prediction(
        name="five-digits-in-the-middle",
        question="26 of the 46 sums lie from 10 to 35. What is the chance that yours is one of them?",
        truth=lambda: (
            Distribution(range(10)).sum_of(5).probability(lambda total: 10 <= total <= 35)
        ),
        reveal="Equally likely sums would give {flat}. But sums crowd into the middle. How much of that could you have known without counting?",
        figures=lambda: {"flat": percent(Fraction(26, 46))},
    ),
    Probability(
        name="markov-waiting-room",
        truth=lambda: max(Fraction(n, 100) for n in range(101) if 60 * n <= 12 * 100),
        typed="12/60",
        hints=(
            "A wait is never negative, so Markov applies.",
            "Imagine that every patient waits either 60 minutes or not at all.",
        ),
        reasoning="Markov gives 12/60 = 1/5. It is reached if one patient in five waits exactly an hour and the others walk straight in.",
        mistakes=(
            Mistake(0.8, "That is a floor for the chance of waiting less than an hour."),
            Mistake(0.04, "You squared the ratio. Markov has no square."),
            Mistake(0.5, "If half waited an hour, the mean would be 30 minutes or more."),
        ),
    ),
    Probability(
        name="chebyshev-bottles",
        truth=1 - Fraction(4**2, 10**2),
        typed="1 - 4^2/10^2",
        hints=(
            "How many standard deviations is 10 ml?",
            "Chebyshev limits the chance of being that far away or further. You want the rest.",
        ),
        reasoning="10 ml is 2.5 standard deviations. At most 1/2.5² = 16% of the bottles are that far out, so at least 84% are inside.",
        mistakes=(
            Mistake(0.75, "That is for two standard deviations. How many is 10 ml?"),
            Mistake(0.16, "That is the ceiling for being outside. One step is left."),
            Mistake(0.6, "The ceiling is 1/k², and you used 1/k."),
            Mistake(0.96, "Measure the distance from the mean, not from one end to the other."),
            Mistake(2 * _phi(2.5) - 1, "That assumes a normal curve. Nothing gives you the shape."),
        ),
    ),
    Probability(
        name="seeds-by-the-bell",
        truth=1 - _phi(1.5 / 3),
        typed="1 - Φ((91.5 - 90)/3)",
        margin=0.0025,
        hints=(
            "Find the mean and the variance of the count, then its standard deviation.",
            "You want the whole bar for 92. Where does it begin?",
        ),
        reasoning="The mean is 90 and the standard deviation 3. The bar for 92 begins at 91.5, so z = 0.5 and 1 − Φ(z) = 30.9%. The exact binomial chance is 32.1%.",
        mistakes=(
            Mistake(1 - _phi(2 / 3), "You cut a bar in half. Use the continuity correction."),
            Mistake(0.3209, "That is the exact chance. Now estimate it with the curve."),
            Mistake(1 - _phi(2.5 / 3), "Your half step goes the wrong way, and leaves out a bar."),
            Mistake(1 - _phi(1.5 / 9), "You divided by the variance. Take its square root first."),
            Mistake(_phi(1.5 / 3), "That is the area to the left. You want the other side."),
        ),
    ),
    Probability(
        name="sample-mean-of-coffee",
        truth=_phi(-2 / 1.5),
        typed="Φ((248 - 250)/(9/√36))",
        margin=0.0015,
        hints=(
            "Find the standard deviation of the sample mean. It is smaller than that of one bag.",
            "The z-score is negative. By symmetry, its left tail is the right tail of its opposite.",
        ),
        reasoning="The sample mean has mean 250 and standard deviation 9/√36 = 1.5. So z = −2/1.5, about −1.33, and Φ(z) is about 9.1%.",
        mistakes=(
            Mistake(
                _phi(-2 / 9), "You used the standard deviation of one bag. An average varies less."
            ),
            Mistake(_phi(2 / 1.5), "That is the area to the right. You want the other side."),
            Mistake(_phi(-2 / 2.25), "You divided by the variance. Take its square root first."),
            Mistake(
                _phi(-2.5 / 1.5), "A weight has no steps, so it needs no continuity correction."
            ),
        ),
    ),
    Function(
        name="bell-at-most-bug",
        starter="""
            def bell_at_most(k, n, mean, sd):
                return NormalDist(n * mean, n * sd).cdf(k)
        """,
        code="""
            def bell_at_most(k, n, mean, sd):
                return NormalDist(n * mean, sqrt(n) * sd).cdf(k + 0.5)
        """,
        cases=[
            (round(n * mean + z * sd * sqrt(n)), n, mean, sd)
            for n, (mean, sd), z in product(
                (4, 25, 100), ((0.5, 0.5), (3, 2), (-1, 1.5)), (1, 0, -2)
            )
        ],
        truth=lambda k, n, mean, sd: _phi((k + 0.5 - n * mean) / sqrt(n * sd**2)),
        hints=(
            "Which adds for independent copies: the standard deviation or the variance?",
            "Where does the bar for `k` end?",
        ),
        reasoning="Variances add, so the sum has standard deviation `sqrt(n) * sd`. The bar for `k` ends at `k + 0.5`.",
        mistakes=(
            Mistake(
                lambda k, n, mean, sd: _phi((k + 0.5 - n * mean) / (n * sd)),
                "The cut is right now, but standard deviations do not add.",
            ),
            Mistake(
                lambda k, n, mean, sd: _phi((k - n * mean) / (sqrt(n) * sd)),
                "You cut a bar in half. Use the continuity correction.",
            ),
            Mistake(
                lambda k, n, mean, sd: _phi((k - 0.5 - n * mean) / (sqrt(n) * sd)),
                "Your half step goes the wrong way, and leaves out a bar.",
            ),
        ),
    ),
    Function(
        name="poll-size-by-the-bell",
        code="""
            def poll_size(margin, confidence):
                z = NormalDist().inv_cdf((1 + confidence) / 2)
                return ceil((z * 0.5 / margin) ** 2)
        """,
        # No size here is so near a whole number that a float's error could decide it.
        cases=list(product((0.1, 0.05, 0.03, 0.02), (0.8, 0.9, 0.95, 0.99))),
        truth=_poll_size,
        hints=(
            "The chance `1 - confidence` is shared between two tails. What area lies to the left of the upper one?",
            "Get `z` from `inv_cdf`, and solve `z * 0.5 / sqrt(n) <= margin` for `n`.",
        ),
        reasoning="The area to the left of z is `(1 + confidence) / 2`. The margin is squared, so half the margin costs four times the people.",
        mistakes=(
            Mistake(
                lambda margin, confidence: ceil(
                    (NormalDist().inv_cdf(confidence) / 2 / margin) ** 2
                ),
                "You put all the risk in one tail. A poll can miss on either side.",
            ),
            Mistake(
                lambda margin, confidence: _poll_size(margin, confidence) - 1,
                "That is one person short. Round up.",
            ),
            Mistake(
                lambda margin, confidence: _poll_size(margin, 0.95),
                "Your z is always that of 95%. It must follow `confidence`.",
            ),
        ),
    ),
    Prediction(
        name="six-fires-in-a-year",
        question="Compared with what the bell says, how likely are six or more fires in truth?",
        options=(
            "Less likely",
            "About as likely",
            "About 3 times as likely",
            "Over 100 times as likely",
        ),
        truth=lambda: sum(_six_fires()[0] / _six_fires()[1] > ratio for ratio in (0.8, 2, 100)),
        reveal="The bell says about one year in {bell}. The truth is about one year in {exact}.",
        figures=_fire_figures,
    ),
    Choice(
        name="hundredfold-insurer",
        correct="d",
        hints=(
            "What happens to the variance of the total?",
            "The average is the total divided by a number that is now 100 times as large.",
        ),
        reasoning="The total has 100 times the variance, so 10 times the standard deviation. Shared among 100 times the policies, that is a tenth as much for each. This is why insurance works.",
        mistakes=(
            Mistake(
                "a", "That would hold if all the policies claimed together. These are independent."
            ),
            Mistake(
                "b", "The law of large numbers is about the average. Does the total settle too?"
            ),
            Mistake("c", "Each new policy adds its own variance to the total."),
        ),
    ),
    Example(
        name="markov-needs-no-debts",
        test=_judge_debts,
        code="answer = [10, -8]",
        typed="10; -8",
        hints=(
            "Which condition of Markov's inequality has your friend left out?",
            "Two numbers are enough. Make one of them 10.",
        ),
        reasoning="A negative value can pay for a large one. The list of 10 and −8 has mean 1, and reaches 10 half the time.",
        mistakes=(Mistake([10] + [0] * 9, "is 1/10"), Mistake([10, 0], "The mean is 5")),
    ),
    Example(
        name="chebyshev-at-its-limit",
        test=_judge_worst_law,
        code=f"answer = {[-1, 1] + [0] * 16}",
        typed="-1; 1" + "; 0" * 16,
        hints=(
            "Waste no variance: put every number either at the mean or exactly three standard deviations away.",
            "Take one −1, one 1 and some zeros. How long must the list be?",
        ),
        reasoning="With −1, 1 and sixteen zeros, the variance is 2/18 = 1/9. The standard deviation is 1/3, so both ends are exactly three away, and they have chance 1/9.",
        mistakes=(Mistake([5, 5], "never vary"), Mistake([0] * 8 + [1], "from the mean is 0")),
    ),
    Picture(
        name="markov-step-under-line",
        title="Y is never above X, so its mean cannot be larger",
        alt="A rising line for X, and a step for Y that jumps from 0 to a where X reaches a. The step never rises above the line.",
        xlabel="value of X",
        ylabel="value",
        height=2.4,
        draw=_draw_markov,
    ),
    Picture(
        name="area-called-phi",
        title="Φ(z) is the area to the left of z",
        alt="The standard normal curve, symmetric about 0. The area to the left of a point z is shaded, and the rest is 1 − Φ(z).",
        xlabel="standard deviations from the mean",
        ylabel="height of the curve",
        height=2.6,
        draw=_draw_phi,
    ),
    Picture(
        name="whole-bars-under-the-bell",
        title="The bars for 30 or more begin at 29.5",
        alt="Bars for the sums from 24 to 40, with the normal curve running through their tops. Those from 30 on are hatched, and a line marks their left edge.",
        xlabel="sum of five digits",
        ylabel="chance",
        draw=_draw_whole_bars,
    ),
    Picture(
        name="runs-of-sample-means",
        title="Each run of digits settles on 4.5",
        alt="The sample means of five runs of 2,000 random digits. They swing widely at first, and then all stay close to 4.5.",
        xlabel="digits drawn",
        ylabel="sample mean",
        draw=_draw_runs,
    ),
)
