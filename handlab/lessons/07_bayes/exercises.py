"""Conditioning and Bayes."""

from fractions import Fraction
from itertools import combinations, product
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import Ellipse, Rectangle

from handlab import Distribution, percent, plots, straights
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    Steps,
    read_number,
    translated,
)

_TRICK_AND_ACE = Fraction(1, 4) * Fraction(26, 52)
_ORDINARY_AND_ACE = Fraction(3, 4) * Fraction(4, 52)
_RATES = (0.5, 0.9, 0.1, 0.25, 0.75, 0.99, 0.01, 0.05, 0.001, 1.0, 0.0)


def _joker_given_straight() -> Fraction:
    hands = straights.cases(jokers=2)
    return hands.given(lambda case: case[1]).probability(lambda case: case[0] > 0)


def _nine_given_high_sum() -> Fraction:
    pairs = Distribution(product(range(10), repeat=2))
    return pairs.given(lambda pair: sum(pair) >= 15).probability(lambda pair: 9 in pair)


def _cards_on_the_table() -> Distribution[tuple[bool, bool]]:
    """Whether each card is in the trick deck, and whether it is an ace."""
    return Distribution((aces == 26, place < aces) for aces in (26, 4, 4, 4) for place in range(52))


def _faulty_from_third() -> Fraction:
    return Distribution.from_weights({1: 0.5 * 0.01, 2: 0.3 * 0.02, 3: 0.2 * 0.06})[3]


def _ill_given_positive(
    base_rate: float | Fraction, detection: float, false_alarm: float
) -> Fraction:
    ill, hit, alarm = (Fraction(str(rate)) for rate in (base_rate, detection, false_alarm))
    return Distribution.from_weights({True: ill * hit, False: (1 - ill) * alarm})[True]


def _tests() -> list[tuple[float, ...]]:
    """Plain rates first, then extremes. Conditioning needs P(positive) > 0."""
    every = sorted(product(_RATES, repeat=3), key=lambda rates: max(map(_RATES.index, rates)))
    return [(ill, hit, alarm) for ill, hit, alarm in every if ill * hit + (1 - ill) * alarm]


def _pairs_of_events() -> list[tuple[list[int], list[int]]]:
    events = [list(event) for size in range(1, 7) for event in combinations(range(6), size)]
    return sorted(product(events, events), key=lambda pair: len(pair[0]) + len(pair[1]))


def _overlap(a: list[int], b: list[int]) -> int:
    return len(set(a) & set(b))


def _draw_partition(ax: Axes) -> None:
    ax.add_patch(Ellipse((3, 1.1), 5.2, 1.4, facecolor="#F3CB73", edgecolor="black"))
    for case, (left, width, middle) in enumerate(
        [(0, 2.2, 1.4), (2.2, 1.5, 2.95), (3.7, 2.3, 4.55)], 1
    ):
        ax.add_patch(Rectangle((left, 0), width, 2.6, fill=False, edgecolor="black"))
        ax.text(left + width / 2, 2.25, f"$A_{case}$", ha="center", va="center", size=12)
        ax.text(middle, 1.1, rf"$A_{case} \cap B$", ha="center", va="center", size=12)
    ax.text(5.5, 0.5, "$B$", ha="center", va="center", size=12)
    ax.set(xlim=(-0.05, 6.05), ylim=(-0.05, 2.65))
    ax.set_axis_off()


def _draw_screening(ax: Axes) -> None:
    positive, negative = translated("positive"), translated("negative")
    branches = {
        translated("ill"): (0.01, {positive: 0.9, negative: 0.1}),
        translated("healthy"): (0.99, {positive: 0.05, negative: 0.95}),
    }
    plots.tree(branches, highlight=lambda path: path[1] == positive, ax=ax)


def _judge_base_rate(answer: Any) -> Feedback:
    base_rate = read_number(answer)
    if not 0 < base_rate < 1:
        return Feedback(
            False, translated("Give a base rate above 0 and below 1, such as `0.25` or `25%`.")
        )
    chance = _ill_given_positive(base_rate, 0.99, 0.01)
    found = translated("With this base rate, {chance} of the positive results are right.").format(
        chance=percent(chance, beside=Fraction(1, 2))
    )
    if chance < Fraction(1, 2):
        return Feedback(True, f"{found} " + translated("Most of them are false alarms."))
    return Feedback(False, f"{found} " + translated("That is not less than half."))


EXERCISES = (
    Prediction(
        name="joker-in-a-straight",
        question="Five cards are dealt from a deck with two jokers, and they make a straight. What is the chance that they include a joker?",
        truth=_joker_given_straight,
        reveal="Few hands with a joker are straights, and yet most straights hold a joker. Both are true, and this lesson shows how.",
    ),
    Picture(
        name="condition-as-new-sample-space",
        title="Given B, only the part of A that lies inside B counts",
        alt="Two overlapping circles, A and B, in a rectangle. All of B is shaded, and the overlap is marked A ∩ B.",
        draw=lambda ax: plots.venn("AB", lambda a, b: b, notes={"11": "A ∩ B"}, ax=ax),
    ),
    Probability(
        name="nine-given-high-sum",
        truth=_nine_given_high_sum,
        typed="7/10",
        hints=(
            "List the outcomes whose digits add up to 15 or more. 69 and 96 are two of them.",
            "That list is the new whole. How many of its outcomes hold a 9?",
        ),
        reasoning="Ten outcomes pass the condition: 69, 78, 79, 87, 88, 89, 96, 97, 98 and 99. Seven of them hold a 9, so the chance is 7/10.",
        mistakes=(
            Mistake(
                Fraction(7, 19),
                "That is the condition reversed: the chance of a high sum given a 9. What you know is that the sum is high.",
            ),
            Mistake(
                Fraction(7, 100),
                "You divided by all 100 outcomes. Divide only by those that the condition leaves.",
            ),
            Mistake(Fraction(19, 100), "That is the chance of a 9 before you hear about the sum."),
            Mistake(Fraction(8, 10), "99 holds two nines, but it is one outcome."),
            Mistake(Fraction(4, 10), "The 9 may be the first digit or the second."),
            Mistake(Fraction(4, 6), "Order matters here: 69 and 96 are different outcomes."),
            Mistake(Fraction(5, 6), "A sum of exactly 15 passes the condition too."),
        ),
    ),
    Choice(
        name="lucky-socks",
        correct="c",
        hints=(
            "Write both statements in the form P(A | B). Which group is the whole in each?",
            "Suppose that 90% of the losers wore red socks as well. What would you conclude?",
        ),
        reasoning=(
            "You were told P(red socks | win), and the claim is about P(win | red socks). "
            "If 100 of 1,000 players win, that could be 90 of 90 players in red socks, or 90 of 990."
        ),
        mistakes=(
            Mistake(
                "a",
                "That is the condition reversed. The 90% is a share of the winners, not of the players in red socks.",
            ),
            Mistake(
                "b",
                "Not necessarily. What if red socks were even more common among the players who lost?",
            ),
        ),
    ),
    Picture(
        name="partition-cuts-an-event",
        title="A partition cuts B into pieces whose probabilities add",
        alt="A rectangle is cut into three columns, one for each case. A shaded oval, B, crosses them all, and has one piece in each.",
        draw=_draw_partition,
        height=2.6,
    ),
    Probability(
        name="ace-from-some-deck",
        truth=lambda: _cards_on_the_table().probability(lambda card: card[1]),
        typed="1/4 × 26/52 + 3/4 × 4/52",
        hints=(
            "There are two cases: you picked the trick deck, or an ordinary one.",
            "For each case, multiply its chance by the chance of an ace in that case. Then add.",
        ),
        reasoning=(
            "By total probability, 1/4 × 26/52 + 3/4 × 4/52 = 38/208, about 18.3%. "
            "As a check, the four decks hold 208 equally likely cards, and 38 of them are aces."
        ),
        mistakes=(
            Mistake(
                Fraction(15, 52),
                "You took the plain average. The two cases are not equally likely.",
            ),
            Mistake(
                Fraction(30, 52),
                "You added the two chances of an ace. Weight each by the chance of its case.",
            ),
            Mistake(_TRICK_AND_ACE, "That is one case. An ordinary deck can give an ace too."),
            Mistake(
                Fraction(3, 4) * Fraction(26, 52) + Fraction(1, 4) * Fraction(4, 52),
                "Your weights are swapped. Only one deck of the four is the trick deck.",
            ),
        ),
    ),
    Probability(
        name="trick-deck-given-ace",
        truth=lambda: _cards_on_the_table().given(lambda card: card[1])[True, True],
        typed="(1/4 × 26/52) / (1/4 × 26/52 + 3/4 × 4/52)",
        hints=(
            "You want P(trick deck | ace). The new whole is every way to draw an ace.",
            "Divide the chance of the trick deck and an ace together by your answer to the exercise before.",
        ),
        reasoning="Of the 38 aces on the table, 26 are in the trick deck: 13/19, about 68%. One card has raised your suspicion from 25% to 68%.",
        mistakes=(
            Mistake(
                Fraction(1, 2),
                "That is the condition reversed: the chance of an ace given the trick deck.",
            ),
            Mistake(Fraction(1, 4), "That is the base rate, from before you saw the ace."),
            Mistake(
                _TRICK_AND_ACE,
                "That is the chance of the trick deck and an ace together. Now divide by the chance of what you saw.",
            ),
            Mistake(
                Fraction(26, 30),
                "You left out the base rate: there are three ordinary decks, not one.",
            ),
            Mistake(
                _TRICK_AND_ACE + _ORDINARY_AND_ACE,
                "That is the chance of an ace. What share of it comes from the trick deck?",
            ),
            Mistake(Fraction(6, 19), "That is the chance that the deck is an ordinary one."),
        ),
    ),
    Prediction(
        name="ill-after-a-positive",
        question="You are picked at random and test positive. What is the chance that you are ill?",
        truth=lambda: _ill_given_positive(0.01, 0.9, 0.05),
        reveal="Most of the positive results are false alarms. If you guessed near 90%, you reversed the condition, as many people do.",
    ),
    Picture(
        name="tree-of-a-screening-test",
        title="Two paths end in a positive result, and the healthy one is likelier",
        alt="A tree that forks into ill and healthy, then into positive and negative. Ill and positive has chance 0.009. Healthy and positive has chance 0.0495.",
        draw=_draw_screening,
    ),
    Function(
        name="bayes-rule",
        code="""
            def ill_if_positive(base_rate, detection, false_alarm):
                true_alarms = base_rate * detection
                false_alarms = (1 - base_rate) * false_alarm
                return true_alarms / (true_alarms + false_alarms)
        """,
        cases=_tests,
        truth=lambda *rates: float(_ill_given_positive(*rates)),
        tried="Right on all {count} combinations of rates tried, with 0 and 1 among the rates.",
        hints=(
            "Find two areas: ill and positive, then healthy and positive.",
            "The healthy column is `1 - base_rate` wide. The result is the first area's share of the two together.",
        ),
        reasoning="The top of the fraction is the overlap, ill and positive. The bottom is the total probability of a positive result, true or false.",
        mistakes=(
            Mistake(
                lambda ill, hit, alarm: hit,
                "That is the condition reversed: the chance of a positive result given illness.",
            ),
            Mistake(
                lambda ill, hit, alarm: ill * hit,
                "That is the overlap alone. Divide it by the chance of a positive result.",
            ),
            Mistake(
                lambda ill, hit, alarm: hit / (hit + alarm),
                "You left out the base rate, as if half of all people were ill.",
            ),
            Mistake(
                lambda ill, hit, alarm: ill * hit / (ill * hit + alarm),
                "Only healthy people can raise a false alarm. Multiply that rate by their share.",
            ),
            Mistake(
                lambda ill, hit, alarm: ill * hit + (1 - ill) * alarm,
                "That is the chance of a positive result. What share of it comes from the ill?",
            ),
        ),
    ),
    Function(
        name="given-the-wrong-event",
        starter="""
            def a_given_b(a, b):
                both = [digit for digit in a if digit in b]
                return len(both) / len(a)
        """,
        code="""
            def a_given_b(a, b):
                both = [digit for digit in a if digit in b]
                return len(both) / len(b)
        """,
        cases=_pairs_of_events,
        truth=lambda a, b: _overlap(a, b) / len(b),
        tried="Right on all {count} pairs of events that can be made from the digits 0 to 5.",
        hints=(
            "Try `a = [0]` and `b = [0, 1]`. You know that the digit is 0 or 1. Is 0 certain?",
            "In P(A | B), which event is the new whole?",
        ),
        reasoning=(
            "The overlap is the same both ways round, and the condition goes below the line. "
            "The code divided by `a`, so it gave P(B | A)."
        ),
        mistakes=(
            Mistake(
                lambda a, b: _overlap(a, b) / len(a),
                "That is the condition reversed: your function gives P(B | A).",
            ),
            Mistake(
                lambda a, b: _overlap(a, b) / 10,
                "That is P(A and B), a share of all ten digits. The condition rules some out.",
            ),
            Mistake(
                lambda a, b: len(a) / len(b),
                "You count all of A, even the digits that the condition rules out.",
            ),
            Mistake(
                lambda a, b: _overlap(a, b) / len({*a, *b}),
                "You divide by the digits in either event. Some of those are ruled out.",
            ),
        ),
    ),
    Example(
        name="accurate-and-mostly-wrong",
        test=_judge_base_rate,
        code="answer = 1 / 1000",
        typed="1/1000",
        hints=(
            "False alarms come from the healthy. When do they outnumber the true alarms?",
            "Try ever rarer illnesses in Bayes' rule, with the likelihoods 0.99 and 0.01.",
        ),
        reasoning=(
            "At a base rate of 1%, true and false alarms are equally common, so any rarer illness will do. "
            "At 1 in 1,000, only 9% of the positive results are right."
        ),
        mistakes=(
            Mistake(0.5, "That is not less than half."),
            Mistake("1%", "That is not less than half."),
            Mistake(0, "Give a base rate above 0 and below 1, such as `0.25` or `25%`."),
        ),
    ),
    Probability(
        name="faulty-bulb-third-factory",
        truth=_faulty_from_third,
        typed="0.2 × 0.06 / (0.5 × 0.01 + 0.3 × 0.02 + 0.2 × 0.06)",
        hints=(
            "Picture 1,000 bulbs. How many faulty ones does each factory send?",
            "The faulty bulbs are the new whole. What share of them is the third factory's?",
        ),
        reasoning="Of 1,000 bulbs, we expect 5, 6 and 12 faulty ones from the three factories. The third's share is 12/23, about 52%, though it makes only a fifth of the bulbs.",
        mistakes=(
            Mistake(
                0.06,
                "That is the condition reversed: the chance of a fault given the third factory.",
            ),
            Mistake(0.2, "That is the base rate, from before you found the fault."),
            Mistake(0.012, "That is the overlap alone. Divide it by the chance of a faulty bulb."),
            Mistake(
                Fraction(6, 9),
                "You left out the base rates. The factories do not send equally many bulbs.",
            ),
            Mistake(
                0.023,
                "That is the chance of a faulty bulb. What share of it is the third factory's?",
            ),
        ),
    ),
    Choice(
        name="trace-match-in-court",
        correct="a",
        hints=(
            "Imagine testing the whole town. How many matches would you expect?",
            "How many of those matches are the person who left the trace?",
        ),
        reasoning="The town holds one true match and about ten false ones, so the chance is about 1 in 11. To take P(match | innocent) for P(innocent | match) is known as the prosecutor's fallacy.",
        mistakes=(
            Mistake(
                "b",
                "There are two cases, but they need not be equally likely. Count the matches in the whole town.",
            ),
            Mistake(
                "c",
                "That is the condition reversed. The 1 in 10,000 is a share of the innocent, not of those who match.",
            ),
            Mistake("d", "That is the base rate, from before the test."),
        ),
    ),
    Steps(
        name="evidence-works-both-ways",
        lines={
            "a": r"Dividing by \(P(A)\), which is above 0, gives \(P(A \cap B)/P(A) > P(B)\).",
            "b": r"Both are made from the same overlap, so \(P(B \mid A) = P(A \mid B)\).",
            "c": r"Therefore \(P(B \mid A) > P(B)\).",
            "d": r"By the definition of \(P(A \mid B)\), the assumption says that \(P(A \cap B)/P(B) > P(A)\).",
            "e": r"By the multiplication rule, \(P(A \cap B) = P(A)\,P(B)\).",
            "f": r"By definition, \(P(B \mid A) = P(A \cap B)/P(A)\).",
            "g": r"Multiplying by \(P(B)\), which is above 0, gives \(P(A \cap B) > P(A)\,P(B)\).",
        },
        needs={"d": "", "g": "d", "a": "g", "f": "", "c": "af"},
        typed="d, g, a, f, c",
        hints=(
            "Start by writing the assumption without a conditional probability.",
            "Aim for an inequality in which A and B play the same part. Then divide by the other probability.",
        ),
        reasoning=r"Both statements say that \(P(A \cap B) > P(A)\,P(B)\), which treats the two events alike. The direction of the change is the same both ways, though the two conditional probabilities may be far apart.",
        mistakes=(
            Mistake(
                "b",
                "That is the condition reversed. The same overlap is divided by two different wholes.",
            ),
            Mistake(
                "e",
                r"The rule has \(P(B \mid A)\) as its second factor, and that need not equal \(P(B)\).",
            ),
        ),
    ),
    Probability(
        name="bluff-given-a-tell",
        truth=lambda: Distribution.from_weights({True: 0.2 * 0.7, False: 0.8 * 0.1})[True],
        typed="7 / (7 + 4)",
        hints=(
            "How many times as likely is the tap in a bluff as in another hand?",
            "Multiply the prior odds by that ratio. Then turn the new odds into a probability.",
        ),
        reasoning="The likelihood ratio is 70/10 = 7, so the odds go from 1 to 4 up to 7 to 4. That is a probability of 7/11, about 64%.",
        mistakes=(
            Mistake(
                0.7,
                "Either you reversed the condition, or you read odds of 1 to 4 as a probability of 1/4. They mean 1/5.",
            ),
            Mistake(Fraction(7, 8), "You left out the prior odds, as if he bluffed half the time."),
            Mistake(Fraction(1, 5), "That is the base rate, from before the news."),
            Mistake(0.14, "That is the overlap alone. Divide it by the chance of a tap."),
        ),
    ),
    Probability(
        name="leak-given-two-sensors",
        truth=lambda: Distribution.from_weights({True: 0.02 * 0.8**2, False: 0.98 * 0.1**2})[True],
        typed="2 × 8 × 8 / (2 × 8 × 8 + 98)",
        hints=(
            "Find the prior odds of a leak, and the likelihood ratio of one sensor that rings.",
            "Each sensor multiplies the odds by its ratio. Turn the odds into a probability only at the end.",
        ),
        reasoning="The prior odds are 2 to 98, and each sensor multiplies them by 80/10 = 8. That gives 128 to 98, a probability of 128/226, about 57%.",
        mistakes=(
            Mistake(
                Fraction(16, 114),
                "That is the posterior after one sensor. Use it as the prior for the other.",
            ),
            Mistake(Fraction(32, 130), "You added the two likelihood ratios. They multiply."),
            Mistake(
                0.64, "That is the condition reversed: the chance that both ring given a leak."
            ),
            Mistake(
                Fraction(64, 65),
                "You left out the prior odds, as if the pipe leaked on half of all days.",
            ),
        ),
    ),
)
