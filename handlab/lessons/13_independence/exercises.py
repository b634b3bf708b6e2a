"""Events and independence."""

from fractions import Fraction
from itertools import combinations, count, product
from math import log
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from handlab import Distribution, HandError, Rank, Suit, all_hands, independent, plots
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    translated,
)

_FACES, _EVEN = set(range(1, 7)), {2, 4, 6}
_RUNS = Distribution({True: 4, False: 1})


def _joker_breaks_it() -> bool:
    return Fraction(1, 53) != Fraction(13, 53) * Fraction(4, 53)


def _on_one_die(a: set[int], b: set[int]) -> tuple[Fraction, Fraction]:
    """The chance of both, and the product of the chances."""
    return Fraction(len(a & b), 6), Fraction(len(a), 6) * Fraction(len(b), 6)


def _are_independent(a: set[int], b: set[int]) -> bool:
    together, multiplied = _on_one_die(a, b)
    return together == multiplied


def _two_aces(*named: Suit) -> Fraction:
    """Given an ace of one of these suits."""
    hands = all_hands(
        2, by=lambda card: (card.rank is Rank.ACE) + (card.rank is Rank.ACE and card.suit in named)
    )
    return hands.given(lambda hand: 2 in hand).probability(all)


def _water() -> Fraction:
    parts = independent(Distribution({True: 95, False: 5}), _RUNS, _RUNS)
    return parts.probability(lambda works: works[0] and any(works[1:]))


def _switching_wins() -> Fraction:
    """The ace is card 0."""

    def after_switching(pick: int) -> Distribution[Any]:
        shown = Distribution({1, 2, 3} - {pick})
        return shown.then(lambda card: Distribution({0, 1, 2, 3} - {pick, card}))

    return Distribution(range(4)).then(after_switching)[0]


def _pairs_of_events() -> list[tuple[set[int], set[int]]]:
    """The empty event comes last: it is independent of everything, which teaches little at first."""
    events = [set(faces) for size in (*range(1, 7), 0) for faces in combinations(range(1, 7), size)]
    return sorted(product(events, events), key=lambda pair: (not all(pair), sum(map(len, pair))))


def _judge_event(answer: Any) -> Feedback:
    if not isinstance(answer, set | frozenset | list | tuple) or not all(
        face in _FACES for face in answer
    ):
        raise HandError(translated("List some faces from 1 to 6, such as `1; 3; 5`."))
    if set(answer) in (set(), _FACES):
        return Feedback(
            False,
            translated(
                "That one is independent of everything. Find an event that may or may not happen."
            ),
        )
    together, multiplied = _on_one_die(set(answer), _EVEN)
    found = translated(
        "Both happen with chance {together}, and the product of the chances is {product}."
    )
    verdict = (
        translated("They are independent.")
        if together == multiplied
        else translated("They are dependent.")
    )
    return Feedback(
        together == multiplied,
        f"{found.format(together=together, product=multiplied)} {verdict}",
    )


def _copies(fail: float, risk: float) -> int:
    return next(n for n in count(1) if fail**n <= risk)


def _de_morgan(ax: Axes) -> None:
    ax.set_axis_off()
    left, right = ax.inset_axes((0, 0, 0.48, 0.88)), ax.inset_axes((0.52, 0, 0.48, 0.88))
    plots.venn("AB", lambda a, b: not (a or b), ax=left)
    plots.venn("AB", lambda a, b: not (a and b), ax=right)
    ax.text(0.24, 0.92, translated("neither A nor B"), ha="center", transform=ax.transAxes)
    ax.text(0.76, 0.92, translated("not both A and B"), ha="center", transform=ax.transAxes)


def _times_counted(ax: Axes, *counts: str) -> None:
    """Three circles, with a note for the regions that lie in one, in two and in all three."""
    regions = ("100", "010", "001", "110", "101", "011", "111")
    notes = {region: counts[region.count("1") - 1] for region in regions}
    plots.venn("ABC", lambda *inside: sum(inside) > 1, notes=notes, ax=ax)


def _multiples(ax: Axes) -> None:
    regions = Distribution(range(1, 301)).map(
        lambda n: "".join(str(int(n % divisor == 0)) for divisor in (2, 3, 5))
    )
    notes = {region: int(300 * chance) for region, chance in regions.items()}
    plots.venn("ABC", lambda *inside: any(inside), notes=notes, ax=ax)


def _four_ovals(ax: Axes) -> None:
    x, y = np.meshgrid(np.linspace(0, 1, 300), np.linspace(0.05, 0.85, 240))
    depths = []
    for across, up, slope in ((0.35, 0.4, -1), (0.45, 0.5, -1), (0.55, 0.5, 1), (0.65, 0.4, 1)):
        turned = (x - across + 1j * (y - up)) * np.exp(-0.7j * slope)
        depths.append(1 - np.hypot(turned.real / 0.36, turned.imag / 0.225))
        ax.contour(x, y, depths[-1], [0], colors="black", linewidths=1.2)
    ax.contourf(x, y, np.min(depths, axis=0), [0, 1], colors="#e69f00", alpha=0.55)
    for signs in product((1, -1), repeat=4):
        if 1 in signs:
            inside = np.min([sign * each for sign, each in zip(signs, depths, strict=True)], axis=0)
            middle = inside.argmax()
            ax.text(x.flat[middle], y.flat[middle], str(signs.count(1)), ha="center", va="center")
    ax.set(aspect="equal", anchor="W")
    ax.set_axis_off()


def _two_coins(ax: Axes) -> None:
    heads, tails = translated("heads"), translated("tails")

    def two_tosses(chance: float) -> dict[str, Any]:
        toss = {heads: chance, tails: 1 - chance}
        return {face: (share, toss) for face, share in toss.items()}

    coins = {translated("fair"): (0.5, two_tosses(0.5)), translated("bent"): (0.5, two_tosses(0.9))}
    plots.tree(coins, highlight=lambda path: path[1:] == (heads, heads), ax=ax)


EXERCISES = (
    Picture(
        name="heart-or-king-venn",
        title="Adding 13 hearts and 4 kings counts one card twice",
        alt="Two overlapping circles, both shaded: A for the hearts and B for the kings. 12 cards lie only in A, 1 in both, 3 only in B and 36 outside.",
        draw=lambda ax: plots.venn(
            "AB", lambda a, b: a or b, notes={"10": 12, "11": 1, "01": 3, "00": 36}, ax=ax
        ),
        height=2.6,
    ),
    Picture(
        name="de-morgan-venn",
        title="“Neither” and “not both” are different events",
        alt="Two Venn diagrams of A and B. On the left, only the outside of both circles is shaded. On the right, everything but their overlap is shaded.",
        draw=_de_morgan,
        height=2.4,
    ),
    Picture(
        name="union-bound-venn",
        title="Plain adding counts the shaded regions more than once",
        alt="Three overlapping circles. Each region shows how often it is counted: 1 if it lies in one circle, 2 if in two, and 3 at the centre.",
        draw=lambda ax: _times_counted(ax, "1", "2", "3"),
        height=3.4,
    ),
    Picture(
        name="multiples-venn",
        title="The numbers from 1 to 300: multiples of 2 (A), 3 (B) and 5 (C)",
        alt="Three overlapping circles. 80 numbers lie only in A, 40 only in B and 20 only in C. 40 lie in just A and B, 20 in just A and C, 10 in just B and C, 10 in all three and 80 outside.",
        draw=_multiples,
        height=3.4,
    ),
    Picture(
        name="counted-once-venn",
        title="Add, take off, put back: each region is counted once",
        alt="Three overlapping circles. A region in one circle is counted 1 time, a region in two 2 − 1 times, and the centre 3 − 3 + 1 times.",
        draw=lambda ax: _times_counted(ax, "1", "2−1", "3−3+1"),
        height=4.2,
    ),
    Picture(
        name="four-events-venn",
        title="Four events cut their union into 15 regions",
        alt="Four overlapping ovals. Each region shows how many ovals hold it: four regions show 1, six show 2, four show 3, and the shaded centre shows 4.",
        draw=_four_ovals,
        height=4.0,
    ),
    Picture(
        name="fair-or-bent-tree",
        title="Once the coin is chosen, the first toss does not change the second",
        alt="A tree: the fair or the bent coin, then two tosses. The two paths with two heads are set off, and have chances 0.125 and 0.405.",
        draw=_two_coins,
        height=4.0,
    ),
    Prediction(
        name="an-ace-or-the-ace",
        question="After which yes am I likelier to hold two aces?",
        options=("“An ace”", "“The ace of spades”", "It makes no difference"),
        truth=lambda: int(_two_aces(Suit.SPADES) > _two_aces(*Suit)),
        reveal="The chance is {named} with the ace of spades, and only {some} with an ace. A yes to the suit that you named nearly doubles it.",
        figures=lambda: {"named": str(_two_aces(Suit.SPADES)), "some": str(_two_aces(*Suit))},
    ),
    Probability(
        name="neither-language",
        truth=Fraction(len(set(range(100)) - set(range(60)) - set(range(45, 80))), 100),
        typed="1 - (0.60 + 0.35 - 0.15)",
        hints=(
            "Neither is the complement of at least one.",
            "Adding 60% and 35% counts some students twice. Which?",
        ),
        reasoning="By the addition rule, 60% + 35% − 15% = 80% take at least one language. The other 20% take neither.",
        mistakes=(
            Mistake(0.05, "You took off 60% and 35%, so those who take both were taken off twice."),
            Mistake(0.8, "That is the chance of at least one language. One step is left."),
            Mistake(
                0.26,
                "You multiplied 40% by 65%. Nothing says that the two choices are independent.",
            ),
            Mistake(0.85, "That is the chance of not taking both. Taking just one is not neither."),
            Mistake(
                0.35,
                "Those who take both are counted twice in the sum, so take them off once, not twice.",
            ),
        ),
    ),
    Prediction(
        name="heart-king-joker",
        question="Add one joker, which is neither a heart nor a king. Are “a heart” and “a king” still independent?",
        options=("Yes", "No"),
        truth=lambda: int(_joker_breaks_it()),
        reveal="A card that is in neither event has tied them together. See it happen below.",
    ),
    Choice(
        name="independent-or-disjoint",
        correct="a",
        hints=(
            "The addition rule gives you the chance of both.",
            "Compare that chance with 0, and with the product 0.5 × 0.4.",
        ),
        reasoning="Both happen with chance 0.5 + 0.4 − 0.7 = 0.2. That is not 0, so they are not disjoint. It equals 0.5 × 0.4, so they are independent.",
        mistakes=(
            Mistake("b", "If they were disjoint, what would the chance of the union be?"),
            Mistake(
                "c", "Two events with chances above 0 are never both: one would rule the other out."
            ),
            Mistake(
                "d",
                "Work out the chance of both, and compare it with the product of the two chances.",
            ),
        ),
    ),
    Probability(
        name="pipe-and-two-pumps",
        truth=_water,
        typed="0.95 × (1 - 0.2^2)",
        hints=(
            "Start with the pumps. What is the chance that both fail?",
            "The pipe must hold and some pump must run. Those two events are independent.",
        ),
        reasoning="Both pumps fail with chance 0.2 × 0.2 = 0.04, so one runs with chance 0.96. With the pipe, 0.95 × 0.96 = 0.912. The pipe is now the weak point.",
        mistakes=(
            Mistake(0.95 * 0.8 * 0.8, "That asks both pumps to run. One is enough."),
            Mistake(0.95 * 2 * 0.8 * 0.2, "That has exactly one pump running. Both may run too."),
            Mistake(0.96, "That is the chance that some pump runs. The pipe must hold too."),
            Mistake(0.95 * 0.8, "That uses one pump. The second is its backup."),
            Mistake(0.95 * 1.6, "You added the pumps' chances, but both can run at once."),
            Mistake(
                1 - 0.05 * 0.04, "That gives water unless all three fail. The pipe has no backup."
            ),
            Mistake(
                1 - (1 - 0.95 * 0.8) ** 2, "That gives each pump a pipe of its own. They share one."
            ),
        ),
    ),
    Probability(
        name="monty-with-four",
        truth=_switching_wins,
        typed="3/4 × 1/2",
        hints=(
            "Split into two cases: your first pick was the ace, or it was not.",
            "If it was not, the ace is one of the two cards that you can switch to.",
        ),
        reasoning="Three times in four your first pick is wrong, and the ace is then one of two cards: 3/4 × 1/2 = 3/8. That beats the 1/4 of staying.",
        mistakes=(
            Mistake(
                Fraction(1, 3),
                "Three cards are left, but they are not equally likely: I could never have turned yours.",
            ),
            Mistake(
                Fraction(3, 4),
                "That is the chance that the ace is among the other cards. You take only one of the two.",
            ),
            Mistake(Fraction(1, 4), "That is the chance if you stay."),
            Mistake(
                Fraction(1, 2),
                "That assumes that your first pick was wrong. It may have been the ace.",
            ),
            Mistake(Fraction(2, 3), "That is the answer for three cards."),
        ),
    ),
    Function(
        name="independence-test",
        starter="""
            def are_independent(a, b):
                return len(a & b) == 0
        """,
        code="""
            def are_independent(a, b):
                return 6 * len(a & b) == len(a) * len(b)
        """,
        cases=_pairs_of_events,
        truth=_are_independent,
        tried="Right on all {count} pairs of events for one die.",
        hints=(
            "The code tests whether the events are disjoint. What is the test for independence?",
            "The chance of `a` is `len(a) / 6`. Write the product rule, then multiply both sides by 36.",
        ),
        reasoning="The product rule says `len(a & b) / 6 == len(a) / 6 * len(b) / 6`. Multiplying by 36 leaves whole numbers, which compare exactly.",
        mistakes=(
            Mistake(lambda a, b: not a & b, "That still tests whether they are disjoint."),
            Mistake(
                lambda a, b: bool(a & b),
                "Overlapping is not enough. The overlap must have just the right size.",
            ),
            Mistake(
                lambda a, b: len(a & b) == len(a) * len(b),
                "The product rule is about chances, and you multiply counts.",
            ),
        ),
    ),
    Example(
        name="independent-of-even",
        test=_judge_event,
        code="answer = {1, 2}",
        typed="1; 2",
        hints=(
            "Learning your event must leave the chance of an even face at one half.",
            "So how many of its faces must be even?",
        ),
        reasoning="Any event with as many even faces as odd ones will do. With the faces 1 and 2, both happen with chance 1/6 = 1/3 × 1/2.",
        mistakes=(
            Mistake({1, 3, 5}, "They are dependent."),
            Mistake(_FACES, "independent of everything"),
        ),
    ),
    Probability(
        name="b-from-the-union",
        truth=lambda: next(
            b
            for b in (Fraction(n, 100) for n in range(101))
            if Fraction(2, 5) + b - Fraction(2, 5) * b == Fraction(55, 100)
        ),
        typed="1 - 0.45/0.6",
        hints=(
            "What is the chance of neither?",
            "Not-A and not-B are independent too, so neither has chance 0.6 times that of not-B.",
        ),
        reasoning="Neither happens with chance 0.45, which is 0.6 × 0.75. So not-B has chance 0.75, and B has 0.25.",
        mistakes=(
            Mistake(0.15, "Plain subtraction treats the events as disjoint. They overlap."),
            Mistake(0.75, "That is the chance of not-B."),
        ),
    ),
    Probability(
        name="prize-and-link",
        truth=Fraction(96 * 10 + 35, 10_000),  # Of 10,000 messages, 960 spam and 35 others.
        typed="0.3 × 0.4 × 0.8 + 0.7 × 0.02 × 0.25",
        hints=(
            "Split into two cases: the message is spam, or it is not.",
            "Multiply within each case. Then weight the two cases by their chances.",
        ),
        reasoning="Given spam, both signs appear with chance 0.4 × 0.8 = 0.32. Otherwise the chance is 0.02 × 0.25 = 0.005. In all it is 0.3 × 0.32 + 0.7 × 0.005 = 0.0995.",
        mistakes=(
            Mistake(
                0.134 * 0.415,
                "You multiplied the overall chances. The two signs are independent only within each kind of message.",
            ),
            Mistake(0.096, "That counts only the spam. Other messages can show both signs too."),
            Mistake(0.32, "That is the chance given that the message is spam."),
            Mistake(0.325, "Weight each case by its chance before you add."),
        ),
    ),
    Function(
        name="enough-backups",
        code="""
            def copies(fail, risk):
                n = 1
                while fail**n > risk:
                    n += 1
                return n
        """,
        # The only tie is between powers of two, so a float's error decides nothing.
        cases=[
            (fail, risk)
            for risk in (0.3, 0.25, 0.07, 0.003, 0.000003)
            for fail in (0.5, 0.2, 0.1, 0.02, 0.75, 0.9)
        ],
        truth=_copies,
        hints=(
            "With `n` copies, what is the chance that every one is lost?",
            "Start with `n = 1`, and add a copy for as long as that chance is above `risk`.",
        ),
        reasoning="All `n` are lost with chance `fail**n`, by mutual independence. Copies kept in one building are not independent, and no number of them is this safe.",
        mistakes=(
            Mistake(
                lambda fail, risk: _copies(fail, risk) - 1,
                "You stop one copy short: the risk is still too high there.",
            ),
            Mistake(
                lambda fail, risk: _copies(fail, risk) + 1, "You keep one copy more than you need."
            ),
            Mistake(
                lambda fail, risk: _copies(1 - fail, risk),
                "You multiply the chances that the copies survive. The danger is that all are lost.",
            ),
            Mistake(
                lambda fail, risk: _copies(fail, risk * 0.999999),
                "A chance that equals `risk` is good enough.",
            ),
            Mistake(lambda fail, risk: log(risk) / log(fail), "Copies are whole: round up."),
        ),
    ),
    Probability(
        name="one-of-three-clubs",
        truth=Fraction(sum((23, 15, 13, 10, 7, 5, 5)), 100),  # The seven regions of the diagram.
        typed="0.45 + 0.35 + 0.30 - 0.15 - 0.12 - 0.10 + 0.05",
        hints=(
            "Adding the three shares counts some students twice, and some three times.",
            "Take off the three overlaps of two. How often are the members of all three clubs counted then?",
        ),
        reasoning="By inclusion–exclusion, the chance is (45% + 35% + 30%) − (15% + 12% + 10%) + 5% = 78%.",
        mistakes=(
            Mistake(
                0.73,
                "The members of all three were added three times and taken off three times. Put them back.",
            ),
            Mistake(0.68, "The overlap of all three is put back, not taken off."),
            Mistake(0.22, "That is the chance of no club at all."),
            Mistake(
                1 - 0.55 * 0.65 * 0.7,
                "That treats the three events as independent. Use the overlaps that are given.",
            ),
        ),
    ),
)
