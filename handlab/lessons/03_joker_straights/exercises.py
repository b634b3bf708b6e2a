"""Joker straights."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, pairwise
from math import comb
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import Ellipse, Rectangle

from handlab import percent, plots, straights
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
    every_hand,
    number,
    read_hand,
    translated,
)

_Answer = Callable[[list[int]], bool]
_Enough = Callable[[list[int], int], bool]
"""Given the gaps between each pair of neighbours and the jokers, whether the jokers will do."""


def _working(values: list[int]) -> str:
    if not any(values):
        return translated(
            "Five jokers are a straight. Take care: a list of their real cards is empty."
        )
    return straights.evaluate(values).explain()


def _could_be_dealt(values: list[int]) -> bool:
    """From the lesson's deck, which has two jokers."""
    return values.count(0) <= 2 and len(set(values)) > 1


@cache
def _sorted_is_straight(values: tuple[int, ...], ace_high: bool) -> bool:
    return straights.is_straight(values, ace_high=ace_high)


def _is_straight(values: list[int], *, ace_high: bool = False) -> bool:
    return _sorted_is_straight(tuple(sorted(values)), ace_high)


def _real(values: list[int]) -> list[int]:
    return [value for value in values if value]


def _distinct(values: list[int]) -> bool:
    return len(set(values)) == len(values)


def _steps(values: list[int]) -> list[int]:
    return [b - a - 1 for a, b in pairwise(values)]


def _with_wrong_gaps(enough: _Enough) -> _Answer:
    """An answer that sorts and finds duplicates well, then judges (gaps, jokers) its own way."""
    return lambda values: (
        _distinct(real := sorted(_real(values))) and enough(_steps(real), values.count(0))
    )


def _fits_in_five(values: list[int]) -> bool:
    real = _real(values)
    return not real or max(real) - min(real) <= 4


def _jokers_last_out(gaps: list[int], jokers: int) -> bool:
    """Spending jokers along the way, where a duplicate's gap of −1 gives one back."""
    return all(sum(gaps[: end + 1]) <= jokers for end in range(len(gaps)))


def _unsorted(enough: _Enough) -> _Answer:
    return lambda values: _distinct(real := _real(values)) and enough(_steps(real), values.count(0))


def _blind_to_duplicates(enough: _Enough) -> _Answer:
    return lambda values: enough(_steps(sorted(_real(values))), values.count(0))


def _enough(gaps: list[int], jokers: int) -> bool:
    return sum(gaps) <= jokers


def _enough_for_real_gaps(gaps: list[int], jokers: int) -> bool:
    return sum(gap for gap in gaps if gap > 0) <= jokers


def _enough_for_each(gaps: list[int], jokers: int) -> bool:
    return max(gaps, default=0) <= jokers


def _ways_to(message: str, *answers: _Answer) -> list[Mistake]:
    """One mistake, in each of the forms in which it gets written."""
    return [Mistake(answer, message) for answer in answers]


_STRAIGHT_MISTAKES = (
    *_ways_to(
        "You reuse the same jokers for each gap. A joker fills one place and is then spent, so add the gaps up.",
        _with_wrong_gaps(_enough_for_each),
    ),
    *_ways_to(
        "You miss duplicates. Two equal real cards rule out a straight, even with no gap to fill.",
        *map(
            _blind_to_duplicates,
            (_enough, _enough_for_real_gaps, _enough_for_each, _jokers_last_out),
        ),
    ),
    *_ways_to(
        "You see two jokers as a pair. Only real cards can be duplicates: set the zeros aside first.",
        lambda values: _distinct(values) and _is_straight(values),
    ),
    *_ways_to(
        "You take the cards in the order dealt. Sort them first, and remember that `sorted` returns a new list.",
        *map(_unsorted, (_enough, _enough_for_real_gaps, _jokers_last_out)),
        _unsorted(lambda gaps, jokers: min(gaps, default=0) >= 0 and _enough(gaps, jokers)),
        _unsorted(lambda gaps, jokers: sum(abs(gap + 1) - 1 for gap in gaps) <= jokers),
        lambda values: -1 not in (gaps := _steps(_real(values))) and _enough(gaps, values.count(0)),
    ),
    *_ways_to(
        "You treat a joker as a card of value 0, just below the ace. It has no place of its own on the rail.",
        lambda values: (
            _distinct(_real(values))
            and _enough_for_real_gaps(_steps(sorted(values)), values.count(0))
        ),
        lambda values: _distinct(_real(values)) and max(values) - min(values) <= 4,
    ),
    *_ways_to(
        "You ask for five values in a row as they stand, so your jokers never fill anything.",
        lambda values: not any(_steps(sorted(values))),
        lambda values: _distinct(values) and max(values) - min(values) == 4,
    ),
    *_ways_to(
        "You count `b - a` gaps between neighbours. Between 4 and 5 there is none: it is one fewer.",
        _with_wrong_gaps(lambda gaps, jokers: sum(gaps) + len(gaps) <= jokers),
    ),
    *_ways_to(
        "You want every joker to fill a gap. A spare joker can go on either end of the run.",
        _with_wrong_gaps(lambda gaps, jokers: sum(gaps) == jokers),
        _with_wrong_gaps(lambda gaps, jokers: not gaps or sum(gaps) == jokers),
        _with_wrong_gaps(lambda gaps, jokers: jokers == 5 or sum(gaps) + len(gaps) == 4),
    ),
    *_ways_to(
        "You want more jokers than gaps. Exactly as many is enough.",
        _with_wrong_gaps(lambda gaps, jokers: sum(gaps) < jokers),
    ),
    *_ways_to(
        "You allow one gap too many. In five values in a row, the highest is only 4 above the lowest.",
        _with_wrong_gaps(lambda gaps, jokers: sum(gaps) <= jokers + 1),
    ),
    *_ways_to(
        "You spend one joker on a hole, however wide it is. Each missing value needs its own joker.",
        _with_wrong_gaps(lambda gaps, jokers: sum(gap > 0 for gap in gaps) <= jokers),
    ),
    *_ways_to(
        "You decide after the first two real cards. Is there a `return` inside your loop that belongs after it?",
        _with_wrong_gaps(lambda gaps, jokers: _enough(gaps[:1], jokers)),
        _blind_to_duplicates(lambda gaps, jokers: 0 <= sum(gaps[:1]) <= jokers),
    ),
    *_ways_to(
        "You let the ace follow the king. In this game it is low only.",
        partial(_is_straight, ace_high=True),
    ),
)


def _judge_shortcut(answer: Any) -> Feedback:
    value = straights.evaluate(read_hand(answer, straights))
    tiles = tuple(value.tiles())
    if value.jokers == 5:
        return Feedback(
            False, translated("The shortcut needs at least one real card."), tiles=tiles
        )
    if len({card.rank for card in value.cards}) == 1:
        five_alike = translated(
            "No deck holds five cards of one value. Give a hand that could be dealt."
        )
        return Feedback(False, five_alike, tiles=tiles)
    if not _fits_in_five([card.rank.value for card in value.cards]):
        verdict = translated("The shortcut says no straight, and it is right.")
    elif value.is_straight:
        verdict = translated("The shortcut says straight, and it is right.")
    else:
        fooled = translated("The shortcut says straight, and it is wrong.")
        return Feedback(True, f"{fooled} {value.explain()}", tiles=tiles)
    return Feedback(False, verdict, tiles=tiles)


def _value_sets(size: int) -> int:
    """How many sets of so many values jokers can complete to a straight."""
    return sum(values[-1] - values[0] <= 4 for values in combinations(range(1, 14), size))


def _partition(ax: Axes) -> None:
    ax.add_patch(Ellipse((3, 1.25), 5.2, 1.5, fc="#e69f00", alpha=0.55))
    for place, case in enumerate(("B₁", "B₂", "B₃")):
        ax.add_patch(Rectangle((2 * place, 0), 2, 3, fill=False, ec="#2a86c7", lw=1.6))
        ax.text(2 * place + 1, 2.6, case, ha="center", va="center", weight="bold")
        ax.text(1.3 + 1.7 * place, 1.25, f"A ∩ {case}", ha="center", va="center")
    ax.text(6.1, 2.8, "Ω", va="center")
    ax.set(xlim=(-0.1, 6.4), ylim=(-0.1, 3.1))
    ax.set_axis_off()


def _gain() -> Fraction:
    return straights.odds(jokers=2)[True] / straights.odds(jokers=0)[True]


_GAINS_OFFERED = (1.04, 1.5, 3, 10)

EXERCISES = (
    Picture(
        name="event-cut-by-cases",
        title="A partition cuts the shaded event A into disjoint pieces",
        alt="The sample space is cut into three strips, B₁, B₂ and B₃. An oval, A, lies across them and has one piece in each.",
        draw=_partition,
    ),
    Picture(
        name="hearts-and-kings-overlap",
        title="Adding 13 hearts and 4 kings counts one card twice",
        alt="Two overlapping circles are shaded. 12 cards are only hearts, 3 are only kings, 1 is both, and 36 lie outside.",
        draw=lambda ax: plots.venn(
            (translated("hearts"), translated("kings")),
            lambda heart, king: heart or king,
            notes={"10": 12, "11": 1, "01": 3, "00": 36},
            ax=ax,
        ),
    ),
    Prediction(
        name="two-jokers-gain",
        question="Shuffle two jokers into a deck of 52 cards and deal five. How much likelier does a straight become?",
        options=(
            "Barely likelier",
            "About 1.5 times as likely",
            "About 3 times as likely",
            "About 10 times as likely",
        ),
        truth=lambda: _GAINS_OFFERED.index(min(_GAINS_OFFERED, key=lambda x: abs(x - _gain()))),
        reveal="The chance goes from {plain} to {wild}, which is {times} times as much. By the end of the core you will have counted both.",
        figures=lambda: {
            "plain": percent(straights.odds(jokers=0)[True], 2),
            "wild": percent(straights.odds(jokers=2)[True], 2),
            "times": number(_gain(), 1),
        },
    ),
    Count(
        name="gaps-by-hand",
        truth=lambda: straights.evaluate([11, 3, 0, 8, 7]).gaps,
        typed="(7 - 3 - 1) + (8 - 7 - 1) + (11 - 8 - 1)",
        hints=(
            "Set the joker aside and sort the rest. A jack is 11.",
            "Write down every value between the lowest real card and the highest, and cross out those that you hold.",
        ),
        reasoning="The real cards are 3, 7, 8 and 11. They lack 4, 5, 6, 9 and 10: five gaps, far too many for one joker.",
        mistakes=(
            Mistake(2, "There are two holes, but each missing value is a gap of its own."),
            Mistake(
                8,
                "You added up the differences. Between 7 and 8 the difference is 1, yet no value is missing.",
            ),
            Mistake(
                7,
                "You put the joker at 0 and counted from there. Gaps lie between real cards only.",
            ),
            Mistake(
                4,
                "Did you let the joker fill one, or count the jack as 10? Count every gap, with the jack at 11.",
            ),
            Mistake(9, "Values below the lowest real card or above the highest are not gaps."),
        ),
    ),
    Function(
        name="joker-straight",
        code="""
            def is_straight(values):
                real = sorted(value for value in values if value != 0)
                gaps = 0
                for i in range(1, len(real)):
                    if real[i] == real[i - 1]:
                        return False
                    gaps += real[i] - real[i - 1] - 1
                return gaps <= values.count(0)
        """,
        **every_hand(straights),
        truth=_is_straight,
        working=_working,
        everyday=_could_be_dealt,
        hints=(
            "`values.count(0)` counts the jokers. Make a sorted list of the other values, and work on that.",
            "Loop over the neighbours in that list. If two are equal, the answer is `False`. Otherwise add their gaps to a running total, and compare it with the jokers after the loop.",
        ),
        reasoning=(
            "Setting the zeros aside stops two jokers from looking like a pair. Sorting puts duplicates side by side "
            "and makes each gap a subtraction. The gaps are added up before the comparison, so no joker is used twice."
        ),
        mistakes=_STRAIGHT_MISTAKES,
    ),
    Count(
        name="fifth-card-for-a-straight",
        twin_of="joker-straight",
        truth=lambda: sum(_is_straight([5, 8, 0, 0, value]) for value in range(1, 14)),
        typed="4",
        hints=(
            "Try each value from 1 to 13. Put it in order with the 5 and the 8, and look for a duplicate.",
            "If there is none, add up all the gaps. Two jokers can fill two at most.",
        ),
        reasoning="A 6 or a 7 leaves one gap, and a 4 or a 9 leaves two. A 5 or an 8 is a duplicate, and every other value leaves three gaps or more. So 4 values make a straight.",
        mistakes=(
            Mistake(
                2, "The card may lie between the 5 and the 8, or outside them. Did you try both?"
            ),
            Mistake(
                6,
                "Check for duplicates, and count the gaps again for your lowest and highest values.",
            ),
            Mistake(
                8,
                "You reuse the same jokers for each gap. A joker fills one place and is then spent, so add the gaps up.",
            ),
        ),
    ),
    Count(
        name="three-values-that-fit",
        truth=lambda: _value_sets(3),
        typed="9 × C(4, 2) + C(3, 2) + C(2, 2)",
        hints=(
            "Split by the lowest value. If it is a 3, the other two come from 4, 5, 6 and 7. In how many ways?",
            "That works for every lowest value from the ace to the 9. A 10 has only three values above it, and a jack only two.",
        ),
        reasoning=(
            "A lowest value from 1 to 9 leaves 6 ways to choose two of the next four. A 10 leaves 3 ways and a jack 1. "
            "No set has two lowest values, so the cases add: 54 + 3 + 1 = 58."
        ),
        mistakes=(
            Mistake(
                9 * comb(5, 3),
                "You took three values from each run, but the runs overlap: 5, 6, 7 lies in three of them.",
            ),
            Mistake(
                9 * comb(4, 2),
                "The lowest real card can be above 9, with the jokers going underneath it.",
            ),
            Mistake(
                9 * comb(4, 2) + 3,
                "One set is missing. What is the highest that the lowest of three values can be?",
            ),
            Mistake(
                9 * 4,
                "With four real cards you chose three of the next four values. Now you choose two of them.",
            ),
            Mistake(
                11 * comb(4, 2),
                "Near the king there are fewer than four values left to choose from.",
            ),
            Mistake(
                comb(13, 3),
                "That is every set of three values. Most are too far apart for two jokers.",
            ),
            Mistake(
                11,
                "The three values need not be neighbours: the jokers can fill gaps between them.",
            ),
            Mistake(
                lambda: straights.cases().counts[2, True],
                "That counts hands, suits and all. The question asks only for the sets of values.",
            ),
        ),
    ),
    Choice(
        name="cases-that-add",
        correct="c",
        hints=(
            "For each list, look for a straight that belongs to two of its cases, or to none.",
            "Try 4♠ 5♥ 6♥ 7♣ 8♦ on each list, then the same hand with a joker in place of the 8.",
        ),
        reasoning="Every hand has exactly one number of hearts from 0 to 5, so every straight is counted once. The split is correct, though it would not make the counting easier.",
        mistakes=(
            Mistake(
                "a",
                "A straight can hold a red card and a black one. It would be counted twice.",
            ),
            Mistake(
                "b",
                "These cases do not overlap, but they leave out the straights with one joker.",
            ),
            Mistake(
                "d", "A hand with two jokers also has at least one. It would be counted twice."
            ),
        ),
    ),
    Probability(
        name="at-least-one-joker",
        truth=lambda: straights.cases(jokers=2).probability(lambda case: case[0] > 0),
        typed="(2 × C(52, 4) + C(52, 3)) / C(54, 5)",
        hints=(
            "Split into exactly one joker and exactly two. Or count the hands with none, and take the complement.",
            r"With exactly one: choose which joker, then four of the 52 real cards. There are \(\binom{54}{5}\) hands in all.",
        ),
        reasoning=(
            "There are 541,450 hands with exactly one joker and 22,100 with both, out of 3,162,510: about 17.8%. "
            r"The complement agrees: \(1 - \binom{52}{5} / \binom{54}{5}\)."
        ),
        mistakes=(
            Mistake(
                Fraction(10, 54),
                "You added cases that overlap, so the hands with both jokers are counted twice.",
            ),
            Mistake(
                Fraction(2 * comb(52, 4), comb(54, 5)),
                "That is exactly one joker. A hand with both has at least one too.",
            ),
            Mistake(Fraction(comb(52, 5), comb(54, 5)), "That is the chance of no joker at all."),
            Mistake(
                1 - Fraction(52, 54) ** 5,
                "That puts each card back before the next is dealt. A hand is five different cards.",
            ),
            Mistake(Fraction(2, 54), "That is the chance for a single card. A hand has five."),
            Mistake(
                Fraction(comb(52, 4) + comb(52, 3), comb(54, 5)),
                "The two jokers are two different cards. A hand with one joker may hold either.",
            ),
            Mistake(
                Fraction(comb(54, 5) - comb(52, 5), comb(52, 5)),
                "You divided by the hands of a plain deck. This deck has 54 cards.",
            ),
        ),
    ),
    Example(
        name="fool-the-shortcut",
        test=_judge_shortcut,
        code='answer = "5 5 6 7 0"',
        typed="5 5 6 7 0",
        hints=(
            "The shortcut never misses a true straight. Look for a hand that it accepts too easily.",
            "There are two ways to fail to be a straight. The shortcut looks for only one of them.",
        ),
        reasoning="Duplicates lie close together, so they pass the shortcut. Add the test that no real value repeats, and it becomes a correct rule.",
        mistakes=(
            Mistake([1, 3, 0, 4, 5], "The shortcut says straight, and it is right."),
            Mistake([10, 11, 12, 13, 1], "The shortcut says no straight, and it is right."),
        ),
    ),
    Function(
        name="mend-value-sets",
        starter="""
            def value_sets(size):
                found = []
                for low in range(1, 10):
                    run = range(low, low + 5)
                    found += combinations(run, size)
                return len(found)
        """,
        code="""
            def value_sets(size):
                found = []
                for low in range(1, 10):
                    run = range(low, low + 5)
                    found += combinations(run, size)
                return len(set(found))
        """,
        cases=lambda: range(1, 6),
        truth=_value_sets,
        tried="Right for all {count} sizes, from one real card to five.",
        hints=(
            "Print `found` for a size of 4, and look for `(3, 4, 5, 6)`.",
            "A Python `set` keeps one copy of each thing that is put in it.",
        ),
        reasoning="The runs overlap, so the list holds some sets several times. A `set` drops the repeats. With a size of 5 there were none, which hid the fault.",
        mistakes=(
            Mistake(
                lambda size: 9 * comb(5, size),
                "Values that fit in several runs are still counted once for each.",
            ),
            Mistake(
                lambda size: 9 * comb(4, size - 1),
                "Nothing is counted twice now, but the sets whose lowest value is above 9 are lost.",
            ),
            Mistake(
                lambda size: comb(5, size), "Only one run is counted. Keep what every run adds."
            ),
        ),
    ),
    Probability(
        name="bolts-from-three-suppliers",
        truth=Fraction(10 + 15 + 20, 1000),
        typed="0.5 × 0.02 + 0.3 × 0.05 + 0.2 × 0.10",
        hints=(
            "Split by supplier. What is the chance that the bolt comes from each?",
            "Multiply each supplier's share of faulty bolts by that chance, then add. Or count the faulty bolts.",
        ),
        reasoning="The suppliers have weights 0.5, 0.3 and 0.2, so the chance is 0.01 + 0.015 + 0.02 = 0.045. Counting agrees: 10 + 15 + 20 = 45 faulty bolts in 1,000.",
        mistakes=(
            Mistake(0.17, "You added shares of three different wholes."),
            Mistake(
                0.17 / 3,
                "A plain average treats the suppliers alike, but they did not send equal numbers of bolts.",
            ),
            Mistake(0.955, "That is the chance of a sound bolt."),
        ),
    ),
    Count(
        name="invoices-checked",
        truth=sum(invoice % 4 == 0 or invoice % 6 == 0 for invoice in range(1, 201)),
        typed="50 + 33 - 16",
        hints=(
            "Count each auditor's invoices. Is any invoice in both counts?",
            "Find the first invoice that both check. The others are its multiples.",
        ),
        reasoning="One auditor checks 50 invoices and the other 33. Both check the 16 multiples of 12, so 50 + 33 − 16 = 67 are checked.",
        mistakes=(
            Mistake(83, "The two cases overlap: some invoices are checked by both auditors."),
            Mistake(
                75, "You took away the multiples of 24. Is 24 the first number that both check?"
            ),
            Mistake(51, "Those are checked exactly once. Take the overlap away once, not twice."),
            Mistake(16, "Those are checked by both. One auditor is enough."),
        ),
    ),
    Choice(
        name="sport-or-instrument",
        correct="a",
        hints=(
            "Picture 100 pupils. How few can do both, and how many?",
            "Add the two shares and take away the overlap, first at its smallest and then at its largest.",
        ),
        reasoning="The share is 50% + 30% less the overlap. If no musician plays a sport, that is 80%. If they all do, it is 50%. The plain sum is only an upper limit.",
        mistakes=(
            Mistake("b", "That holds only if no pupil does both. Were you told so?"),
            Mistake(
                "c",
                "That holds only if exactly half of the musicians play a sport. Were you told so?",
            ),
            Mistake(
                "d",
                "Everyone who plays a sport does at least one of the two. Can the share be below theirs?",
            ),
        ),
    ),
)
