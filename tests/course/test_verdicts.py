"""The checker's verdict is true, and its advice can be followed."""

import math
import sys
from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import comb as binomial_coefficient

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handlab import Distribution, Suit, all_hands, digits, poker, set_language
from handlab.course import exercise
from handlab.course.catalogue import items
from handlab.course.exercises.base import Exercise, computed
from handlab.course.exercises.numbers import Probability, Quantity
from handlab.probability.exact_numbers import decimal_fraction

NUMERICAL = [task for task in items(Exercise) if isinstance(task, Quantity)]
every_number = pytest.mark.parametrize("task", NUMERICAL, ids=lambda task: task.name)


@cache
def truth_of(task):
    return decimal_fraction(computed(task.truth))


def margin_of(task):
    return Fraction(task.rubric().margin)


def forms(value):
    decimal = Decimal(value.numerator) / value.denominator
    yield from (value, float(value), decimal, np.array(float(value)), f"{decimal:f}")
    yield from (f"{100 * decimal:f} %", f"{value.numerator}/{value.denominator}")
    if value > 0:
        yield f"1 in {1 / decimal:f}"
    if value > 1 and value % 1:
        yield f"{value // 1} {value % 1 * 10**4 * value.denominator}/{10**4 * value.denominator}"


@every_number
@settings(max_examples=8)
@given(offsets=st.lists(st.integers(-300, 300), min_size=2, max_size=2))
def test_the_value_alone_decides_whatever_its_form(task, offsets):
    truth = truth_of(task)
    reach = margin_of(task)
    for offset in sorted(offsets, key=abs):
        value = truth + (reach or 1) * Fraction(offset, 100)
        (verdict,) = {task.check(form).passed for form in forms(value)}
        is_possible = not isinstance(task, Probability) or 0 <= value <= 1
        assert value in (0, 1) or verdict == (abs(value - truth) <= reach and is_possible)


def choose_by_hand(n, k):
    return math.factorial(n) // math.factorial(k) // math.factorial(n - k)


FAIR_DIGITS = {"pair": 1, "Two pair": 1, "brelan": float(43_750 / Fraction(6570))}
SUITS = all_hands(1, suits=True).map(lambda hand: hand[0].suit)


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        *(("blackjack-chance", x) for x in (0.0482654, 0.0482, "1 in 20.7", "1 sur 20,7")),
        *(("top-straight", x) for x in (1 / 833, "1 in 833", "120 out of 100,000", "1.2e-3")),
        *(("deals-for-accuracy", x) for x in (2500 / 0.2**2, "62,500", "62 500", "6.25e4")),
        *(("same-suit-payout", x) for x in ("4 1/4", "4¼", "4,25", 4.26)),
        *(("expected-two-pair", x) for x in (43.2, "43.2", "43,20")),
        *(("bust-from-16", x) for x in (Fraction(0.6), np.float32(0.6), np.array(0.6))),
        *(("pair-side-bet", x) for x in ("−0,294", "- 15/51", "-29.4 per cent")),
        ("dealer-bust-overall", "28.2%"),
        ("dealer-bust-from-14", "1 217/2 197"),
        ("running-estimate", lambda hits: np.cumsum(hits) / np.arange(1, len(hits) + 1)),
        ("running-estimate", lambda hits: pd.Series(hits).expanding().mean()),
        ("running-estimate", lambda h: np.float32(np.cumsum(h) / np.arange(1, len(h) + 1))),
        ("given-the-wrong-event", lambda a, b: Decimal(len({*a} & {*b})) / len(b)),
        ("given-the-wrong-event", lambda a, b: Fraction(len({*a} & {*b}) / len(b))),
        ("write-choose", choose_by_hand),
        ("bigger-loses", ["241,01414", "39,99019"]),
        ("biggest-fall", "A K A"),
        ("biggest-fall", "A♠ Td ah"),
        ("fool-the-shortcut", np.array([5, 5, 6, 7, 0])),
        ("a-ten-too-many", [1, 10_000, 0]),
        ("a-ten-too-many", np.array([1.0, 3.0, 0.0])),
        *(("stuck-seed", x) for x in ("0,25", "1/4", "75000", Fraction(3, 4))),
        ("own-fair-game", (digits.odds(), FAIR_DIGITS)),
        ("own-fair-game", (SUITS, {"H": 3, "♠": 1})),
        ("own-fair-game", (SUITS, {Suit.HEARTS: 3, "clubs": 1})),
    ],
)
def test_a_right_answer_passes(name, answer):
    feedback = exercise(name).check(answer)
    assert feedback, feedback.message


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("same-suit-payout", "1 7/4", "not it"),
        ("same-suit-payout", "4 25", "no sign between"),
        ("spread-of-an-evening", "100,000", "not it"),
        *(("dealer-bust-overall", x, "too few digits") for x in (0.28, "28.0%", "28/100")),
        ("ace-after-six-cards", "4%", "left the deck too"),
        ("five-different-ranks", 0.5, "high card"),
        ("dealer-bust-from-14", 0.55, "after two cards"),
        ("write-choose", math.comb, "without `comb`"),
        ("write-choose", lambda n, k: binomial_coefficient(n, k), "without `comb`"),
        ("fool-the-shortcut", [5, 5, 5, 5, 5], "No deck"),
        ("bigger-loses", ["999,01414", "39,99019"], "241,01414"),
        ("policy-under-three", lambda *_hand: sys.exit(), "SystemExit"),
        ("stuck-seed", (0, 73519), "in quotes"),
        ("stuck-seed", 7.5, "such as 0.73519"),
        ("biggest-fall", "AS ZZ", "'ZZ' is not a card"),
        ("biggest-fall", "AS KD AS", "Remove the extra."),
        ("sixteen-that-stands", "10 six", "'six' is not a card"),
        ("find-the-intruder", "7 7 7 K K", "suit"),
        ("own-fair-game", (poker.odds(), {"two pairs": 3}), "'two pair'"),
        ("own-fair-game", (Distribution("abc"), {"a": 2.996}), "0.13%"),
    ],
)
def test_a_wrong_answer_fails_with_advice_that_can_be_followed(name, answer, words):
    feedback = exercise(name).check(answer)
    assert not feedback and words in feedback.message
    assert not any(option in feedback.message for option in ("notation=", "decks.", "suits="))


def test_french_letters_are_read_in_french_only():
    hands = {
        "biggest-fall": ["AP RK AC", "A R A", ["A", "R", "A"]],
        "find-the-intruder": ["7P 7C 7K RT RP"],
    }
    answers = [(exercise(name), hand) for name in hands for hand in hands[name]]
    assert not any(task.check(hand) for task, hand in answers)
    set_language("fr")
    assert all(task.check(hand) for task, hand in answers)
    assert exercise("blackjack-chance").check("1/20,719")
    assert exercise("biggest-fall").check("AS KD AH") and exercise("same-suit-payout").check(
        "4,250"
    )


@pytest.mark.parametrize(
    ("name", "answer", "words"),
    [
        ("win-often-and-lose", {1: 0.9, -9.001: 0.1}, "is −0.0001."),
        ("win-often-and-lose", {1: 0.8999, -99: 0.1001}, "wins 89.99%"),
        ("a-ten-too-many", [1, 1000, 0], "from 0.1998% to 0.2000%"),
        ("accurate-and-mostly-wrong", 0.009999, "49.997%"),
    ],
)
def test_rounding_never_hides_the_point(name, answer, words):
    assert words in exercise(name).check(answer).message


def test_a_freak_counterexample_is_followed_by_an_everyday_one():
    feedback = exercise("joker-straight").check(lambda hand: max(hand) - min(hand) == 4)
    assert feedback.counterexample == [0, 0, 0, 0, 0]
    assert "`is_straight([0, 0, 1, 1, 4])` should be `False`" in feedback.message
    assert "A repeated value (A)" in feedback.message


def test_what_a_function_displays_is_held_back(monkeypatch):
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.display import display

    shown = []
    shell = InteractiveShell.instance()
    monkeypatch.setattr(shell.display_pub, "publish", lambda *a, **k: shown.append(a))
    try:
        assert exercise("write-choose").check(lambda n, k: display(n) or choose_by_hand(n, k))
        exercise("policy-under-three").check(lambda *hand: display(hand) or True)
        assert shown == []
        display("afterwards")
        assert len(shown) == 1
    finally:
        InteractiveShell.clear_instance()
