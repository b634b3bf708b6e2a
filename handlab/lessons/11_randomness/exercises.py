"""Is it random?"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product
from math import exp, pi, sqrt
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, binomial, digits, fit, plots
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    Quantity,
    number,
    read_number,
    translated,
)

_TWO_PAIR = digits.pattern_odds()[digits.Pattern.TWO_PAIR]
_LEVEL = Fraction(5, 100)
_ABSENCES = (28, 16, 14, 17, 25)
_REPEATED_GROUP = re.compile(
    r"(?:(\d{1,4})\s*[×x*]\s*)?(\d{5})(?:\s*[×x*]\s*(\d{1,4}))?(?:[\s,;+]+|$)", re.ASCII
)


def _tables() -> Iterator[tuple[list[int], list[int]]]:
    for classes, most in ((2, 16), (3, 11), (4, 9)):
        for total in range(classes, most + 1):
            splits = [
                list(counts)
                for counts in product(range(1, total), repeat=classes)
                if sum(counts) == total
            ]
            yield from product(splits, repeat=2)


def _summed(term: Callable[[int, int], float]) -> Callable[[list[int], list[int]], float]:
    return lambda observed, expected: sum(map(term, observed, expected))


_chi_square = _summed(lambda seen, due: (seen - due) ** 2 / due)


def _without_gaps(observed: list[int], expected: list[int]) -> float:
    """χ² with its squares expanded, which needs the two totals to be equal."""
    return float(sum(map(Fraction, (seen**2 for seen in observed), expected)) - sum(observed))


def _groups_in(text: str) -> list[str]:
    """Read groups with their repeats, as in "3 × 01234; 00000"."""
    groups: list[str] = []
    text = text.strip()
    while found := _REPEATED_GROUP.match(text):
        groups += [found[2]] * int(found[1] or found[3] or 1)
        if (found[1] and found[3]) or len(groups) > 100_000:
            break
        text = text[found.end() :]
    if text:
        raise HandError(
            translated(
                "Write groups of five digits, each with its number of repeats, as in `3 × 01234; 2 × 00000`. A few hundred groups are plenty."
            )
        )
    return groups


def _judge_fooling_groups(answer: Any) -> Feedback:
    listed = _groups_in(answer) if isinstance(answer, str) else answer
    if not isinstance(listed, list | tuple) or len(listed) < 30:
        raise HandError(translated("Give at least 30 groups of five digits, repeats included."))
    groups = [digits.evaluate(group).digits for group in listed]
    if max(map(max, groups)) > "4":
        return Feedback(False, translated("Use only the digits 0 to 4."))
    test = digits.poker_test(groups)
    if test.p_value > _LEVEL:
        verdict = translated(
            "It passes, with half the digits missing. The poker test sees only repeats."
        )
        return Feedback(True, f"{test.summary()}. {verdict}")
    verdict = translated(
        "The test is not fooled yet. Compare your classes with the expected counts."
    )
    counts = [
        translated("{name}: {seen} observed, {due} expected").format(
            name=name, seen=number(seen), due=number(due, 1)
        )
        for name, seen, due in zip(test.labels, test.observed, test.expected, strict=True)
    ]
    return Feedback(False, "\n".join([f"{test.summary()}. {verdict}", *counts]))


def _judge_stuck_seed(answer: Any) -> Feedback:
    seed = read_number(answer)
    if seed.denominator == 1 and 1 < seed < 100_000:  # Five digits stand for the decimals.
        seed /= 100_000
    if not 0 < seed < 1:
        raise HandError(translated("A seed is a number between 0 and 1, such as 0.73519."))
    if seed == Fraction(1, 2):
        return Feedback(False, translated("That is the seed in the question. Find another."))
    # On paper any multiple of 1/996 is stuck, but only the quarters have decimals that end.
    on_paper = Fraction(round(996 * seed), 996)
    if abs(seed - on_paper) < 1e-9 and (4 * on_paper).denominator > 1:
        cut = translated(
            "That works on paper, but a calculator cuts it to ten decimals and drifts away. Find a seed whose decimals end."
        )
        return Feedback(False, cut)
    cycle = digits.cycle_length(seed, digits.times_997)
    found = translated("This seed draws {hands} … and its cycle has length {cycle}.").format(
        hands=" ".join(hand.digits for hand in islice(digits.draws(seed, digits.times_997), 4)),
        cycle=number(cycle),
    )
    if cycle > 1:
        return Feedback(False, f"{found} {translated('It must draw the same number every time.')}")
    return Feedback(True, f"{found} {translated('The formula never moves on.')}")


@dataclass(frozen=True)
class _Step:
    """A tiny generator that prints as the learner would write it."""

    size: int
    times: int
    plus: int

    def __call__(self, x: int) -> int:
        return (self.times * x + self.plus) % self.size

    def __repr__(self) -> str:
        return f"lambda x: ({self.times} * x + {self.plus}) % {self.size}"


def _tiny_generators() -> Iterator[tuple[_Step, int]]:
    for size in range(2, 13):
        for times, plus, start in product(range(1, size), range(size), range(size)):
            yield _Step(size, times, plus), start


def _lead_in_and_cycle(step: _Step, x: int) -> tuple[int, int]:
    seen: dict[int, int] = {}
    while x not in seen:
        seen[x] = len(seen)
        x = step(x)
    return seen[x], len(seen) - seen[x]


def _cycle(step: _Step, x: int) -> int:
    return _lead_in_and_cycle(step, x)[1]


def _draw_rejection_region(ax: Axes) -> None:
    def curve(xs: list[float]) -> list[float]:
        return [sqrt(x / (2 * pi)) * exp(-x / 2) for x in xs]

    xs, critical = [step / 100 for step in range(1401)], 7.81
    tail = [x for x in xs if x >= critical]
    ax.plot(xs, curve(xs))
    ax.fill_between(tail, curve(tail), fc="#E69F00", ec="#222223", hatch="//", lw=0)
    ax.axvline(critical, color="#222223", linestyle="--", linewidth=1)
    ax.text(critical - 0.2, 0.22, translated("do not reject"), ha="right")
    ax.text(critical + 0.2, 0.22, translated("reject"))
    ax.annotate(
        translated("5% of the area"), (8.8, 0.012), (10, 0.08), arrowprops={"arrowstyle": "->"}
    )
    ax.set_xticks(
        [0, 2, 4, 6, critical, 10, 12, 14],
        ["0", "2", "4", "6", number(critical, 2), "10", "12", "14"],
    )
    ax.set(xlim=(0, 14), ylim=(0, 0.26), yticks=[])


def _draw_twelve_tosses(ax: Axes) -> None:
    plots.bars(
        binomial(12, Fraction(1, 2)),
        title="",
        xlabel="",
        ylabel="",
        highlight=lambda heads: heads >= 10,
        horizontal=False,
        ax=ax,
    )


EXERCISES = (
    Prediction(
        name="even-digits",
        question="A list of 1,000 digits holds each of 0 to 9 exactly 100 times. How will it do in the poker test?",
        options=("It must pass", "At worst it fails narrowly", "It can fail badly"),
        truth=lambda: 2,
        reveal="The poker test looks at which digits come together, and the totals do not settle that.",
    ),
    Quantity(
        name="expected-two-pair",
        truth=lambda: 2000 // 5 * _TWO_PAIR,
        typed="2000/5 × 0.108",
        hints=(
            "How many groups of five do 2,000 digits make?",
            "Multiply the number of groups by the chance of two pair in the table above.",
        ),
        reasoning="2,000 digits make 400 groups, and 10.8% of 400 is 43.2. No single test gives 43.2: it is the average.",
        mistakes=(
            Mistake(2000 * _TWO_PAIR, "You counted 2,000 groups. A group takes five digits."),
            Mistake(_TWO_PAIR, "That is the chance for one group. How many groups are there?"),
            Mistake(
                400 * digits.odds()[digits.Category.TWO_PAIR],
                "You used the odds of digit poker. In the poker test, zeros make pairs too.",
            ),
            Mistake(
                400 * digits.pattern_odds()[digits.Pattern.PAIR],
                "That is the expected count for one pair.",
            ),
        ),
    ),
    Function(
        name="chi-square",
        code="""
            def chi_square(observed, expected):
                total = 0
                for seen, due in zip(observed, expected, strict=True):
                    total += (seen - due) ** 2 / due
                return total
        """,
        cases=_tables,
        truth=_without_gaps,
        tried="Right on all {count} small tables tried, of two to four classes.",
        hints=(
            "Start a total at 0, then loop with `for seen, due in zip(observed, expected):`.",
            "For each class, square the gap with `** 2`, divide by the expected count, and add that to the total.",
        ),
        reasoning=(
            "Each class adds its squared gap over its expected count. So a gap of 10 "
            "weighs heavily where 20 were expected, and hardly at all where 20,000 were."
        ),
        mistakes=(
            Mistake(
                _summed(lambda seen, due: (seen - due) ** 2),
                "Divide each squared gap by the expected count of its class.",
            ),
            Mistake(
                _summed(lambda seen, due: (seen - due) ** 2 / seen),
                "You divide by the observed count. Divide by the expected one.",
            ),
            Mistake(
                _summed(lambda seen, due: (seen - due) / due),
                "Square each gap, or those above and below will cancel.",
            ),
            Mistake(
                _summed(lambda seen, due: abs(seen - due) / due),
                "You took the size of each gap. χ² takes its square.",
            ),
            Mistake(
                _summed(lambda seen, due: ((seen - due) / due) ** 2),
                "You square the expected count too. Square only the gap.",
            ),
            Mistake(
                lambda observed, expected: (
                    sum((seen - due) ** 2 for seen, due in zip(observed, expected, strict=True))
                    / sum(expected)
                ),
                "You divide once, by the total. Divide each class by its own expected count.",
            ),
            Mistake(
                lambda observed, expected: _chi_square(observed[:1], expected[:1]),
                "Only the first class counts. Is your `return` inside the loop?",
            ),
            Mistake(
                lambda observed, expected: _chi_square(observed[-1:], expected[-1:]),
                "Only the last class counts. Add to the total with `+=`.",
            ),
        ),
    ),
    Quantity(
        name="chi-square-by-hand",
        twin_of="chi-square",
        truth=lambda: fit({0: 24, 1: 21, 2: 15}, Distribution({0: 3, 1: 2, 2: 1})).chi_square,
        typed="6^2/30 + 1^2/20 + 5^2/10",
        hints=(
            "Find the expected count of each colour in 60 spins.",
            "For each colour, square the gap and divide by the expected count. Then add.",
        ),
        reasoning="The expected counts are 30, 20 and 10, so χ² = 36/30 + 1/20 + 25/10 = 3.75. Gold has a smaller gap than red, and weighs more, because fewer were expected.",
        mistakes=(
            Mistake(62, "Divide each squared gap by the expected count of its class."),
            Mistake(
                Fraction(62, 60),
                "You divide once, by the total. Divide each class by its own expected count.",
            ),
            Mistake(0.75, "You took the size of each gap. χ² takes its square."),
            Mistake(
                36 / 24 + 1 / 21 + 25 / 15,
                "You divide by the observed count. Divide by the expected one.",
            ),
            Mistake(2.1, "The classes are not equally likely. Each has its own expected count."),
        ),
    ),
    Choice(
        name="read-a-p-value",
        correct="b",
        hints=(
            "What do we assume in order to compute a p-value?",
            "Look at the plot again. Which values of χ² does the hatched area cover?",
        ),
        reasoning=(
            "The p-value assumes random digits, and asks how often they would fit this badly or worse. "
            "At 3%, that is some evidence against your friend's digits, and no more."
        ),
        mistakes=(
            Mistake(
                "a",
                "That turns the p-value round. It assumes that the digits are random, so it cannot be the chance that they are.",
            ),
            Mistake(
                "c",
                "The p-value is not about one table of counts. It takes in every table that fits as badly or worse.",
            ),
            Mistake(
                "d",
                "They fail at the 5% level, but so does one random list in 20. Evidence is not proof.",
            ),
        ),
    ),
    Example(
        name="fool-the-poker-test",
        test=_judge_fooling_groups,
        code='answer = "9 × 01234; 15 × 00123; 6 × 00112"',
        hints=(
            "The test sees only the class of each group, so one group of each class is enough.",
            "Repeat each about as often as its class is expected: roughly 30% all different, 50% pairs and 20% the rest.",
        ),
        reasoning=(
            "In 30 groups the test expects about 9 all different, 15 pairs and 6 of the rarer classes together. "
            "Three groups, repeated that often, fit almost perfectly."
        ),
        mistakes=(
            Mistake(
                "30 × 01234",
                "The test is not fooled yet. Compare your classes with the expected counts.",
            ),
            Mistake("30 × 56789", "Use only the digits 0 to 4."),
        ),
    ),
    Quantity(
        name="weekday-absences",
        truth=lambda: fit(dict(enumerate(_ABSENCES)), Distribution(range(5))).chi_square,
        typed="(8^2 + 4^2 + 6^2 + 3^2 + 5^2)/20",
        hints=(
            "How many of the 100 absences does the null hypothesis expect on each day?",
            "Square each day's gap, divide by the expected count, and add the five results.",
        ),
        reasoning="Each day expects 20. The squared gaps are 64, 16, 36, 9 and 25, which add up to 150. So χ² is 150/20 = 7.5.",
        mistakes=(
            Mistake(150, "Divide each squared gap by the expected count of its class."),
            Mistake(
                1.5, "You divide once, by the total. Divide each class by its own expected count."
            ),
            Mistake(1.3, "You took the size of each gap. χ² takes its square."),
            Mistake(3.2, "That is Monday's part. Every day adds its own."),
            Mistake(
                sum((seen - 20) ** 2 / seen for seen in _ABSENCES),
                "You divide by the observed count. Divide by the expected one.",
            ),
        ),
    ),
    Choice(
        name="absences-verdict",
        correct="a",
        hints=(
            "How many degrees of freedom do five classes have?",
            "Compare your χ² with the critical value. Then recall what a test can and cannot prove.",
        ),
        reasoning="Five classes have 4 degrees of freedom, and 7.5 is below 9.49. The manager may still be right, but these 100 absences do not show it.",
        mistakes=(
            Mistake(
                "b", "No test proves its null hypothesis. A small bias can hide in 100 absences."
            ),
            Mistake("c", "Check your column of the table: the number of classes, less one."),
            Mistake(
                "d",
                "You picked the two extremes after seeing the counts. The test weighs all five days.",
            ),
        ),
    ),
    Probability(
        name="water-taster",
        truth=lambda: binomial(10, Fraction(1, 2)).probability(lambda right: right >= 8),
        typed="(45 + 10 + 1)/2^10",
        hints=(
            "A guesser is right or wrong on each glass. How many equally likely lists of results is that?",
            "Count the lists with two wrong glasses, with one, and with none.",
        ),
        reasoning="Of 1,024 equally likely lists, 45 have two errors, 10 have one and 1 has none. So p = 56/1,024, about 5.5%. That is some evidence, though just short of the 5% level.",
        mistakes=(
            Mistake(
                Fraction(45, 1024),
                "That is the chance of exactly 8. A p-value takes in the better scores too.",
            ),
            Mistake(Fraction(11, 1024), "That leaves out the score that you observed."),
            Mistake(
                Fraction(1, 256),
                "That is the chance of naming 8 particular glasses. The errors can fall anywhere.",
            ),
            Mistake(Fraction(112, 1024), "That counts very bad scores as well as very good ones."),
            Mistake(0.8, "That is your friend's score. How often would a guesser reach it?"),
        ),
    ),
    Probability(
        name="false-alarm",
        truth=lambda: binomial(20, _LEVEL).probability(lambda failures: failures > 0),
        typed="1 - 0.95^20",
        hints=(
            "What is the chance that a perfect generator passes one test?",
            "Find the chance that it passes all 20, as for the missing straight in lesson 05.",
        ),
        reasoning=(
            "All 20 pass with chance 0.95²⁰, about 36%, so at least one fails about 64% of the time. "
            "Whoever runs many tests and reports only the failure can condemn any generator."
        ),
        mistakes=(
            Mistake(_LEVEL, "That is the chance for one test. You run 20."),
            Mistake(
                1,
                "One failure is expected on average, but it is not certain. Chances like these do not add.",
            ),
            Mistake(lambda: (1 - _LEVEL) ** 20, "That is the chance that all 20 pass."),
            Mistake(
                lambda: 20 * _LEVEL * (1 - _LEVEL) ** 19,
                "That is the chance that exactly one fails. Two or more count as well.",
            ),
            Mistake(0, "Even perfect randomness fails a test now and then. How often?"),
        ),
    ),
    Example(
        name="stuck-seed",
        test=_judge_stuck_seed,
        code="answer = 0.25",
        hints=(
            "The decimals of 997 × x must be those of x. What does that say about 996 × x?",
            "996 × x must be a whole number, and 996 is 4 × 249.",
        ),
        reasoning="The seed comes back when 996 × x is whole. As 996 is a multiple of 4, quarters do it: 0.25 and 0.75.",
        mistakes=(
            Mistake(0.5, "That is the seed in the question. Find another."),
            Mistake(0.1, "It must draw the same number every time."),
            Mistake(1 / 3, "That works on paper"),
        ),
    ),
    Function(
        name="cycle-length",
        starter="""
            def cycle(step, x):
                seen = []
                while x not in seen:
                    seen.append(x)
                    x = step(x)
                return len(seen)
        """,
        code="""
            def cycle(step, x):
                seen = []
                while x not in seen:
                    seen.append(x)
                    x = step(x)
                return len(seen) - seen.index(x)
        """,
        cases=_tiny_generators,
        truth=_cycle,
        tried="Right on all {count} cases: every start of every multiply-and-add formula on 2 to 12 numbers.",
        hints=(
            "Suppose the numbers go 1, 2, 4, 8, 6, 2, … Which of them are on the cycle?",
            "When the loop ends, `x` is the first repeat. `seen.index(x)` says where it first came.",
        ),
        reasoning=(
            "The numbers before the first one to come back only lead into the cycle. "
            "There are `seen.index(x)` of them, and they must be left out."
        ),
        mistakes=(
            Mistake(
                lambda step, x: sum(_lead_in_and_cycle(step, x)),
                "You also count the numbers that lead into the cycle and never come back.",
            ),
            Mistake(
                lambda step, x: _lead_in_and_cycle(step, x)[0],
                "That is how many numbers come before the cycle.",
            ),
            Mistake(
                lambda step, x: sum(_lead_in_and_cycle(step, x)) - 1,
                "You always leave out one number. The way into the cycle can have any length.",
            ),
            Mistake(lambda step, x: _cycle(step, x) + 1, "You count the repeated number twice."),
        ),
    ),
    Picture(
        name="chi-square-rejection-region",
        title="The critical value cuts off the last 5% of the area",
        alt="The χ² curve with 3 degrees of freedom. The thin tail to the right of 7.81 is hatched, and is the rejection region.",
        xlabel="χ², with 3 degrees of freedom",
        ylabel="how often",
        draw=_draw_rejection_region,
    ),
    Picture(
        name="tail-of-twelve-tosses",
        title="The p-value adds up the bars for 10, 11 and 12",
        alt="Bars for the number of heads in 12 fair tosses, highest at 6. The three small bars from 10 to 12 are marked.",
        xlabel="heads in 12 fair tosses",
        ylabel="chance",
        draw=_draw_twelve_tosses,
    ),
)
