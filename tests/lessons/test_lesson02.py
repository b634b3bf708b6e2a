"""Lesson 02 against answers written the way beginners write them."""

from collections import Counter
from fractions import Fraction

import pytest

from handlab import digits
from handlab.course import exercise


def edited(name, *changes):
    """The solution with a beginner's changes made to its text."""
    task = exercise(name)
    code, names = task.code, {"Fraction": Fraction, "digits": digits}
    for old, new in changes:
        assert old in code
        code = code.replace(old, new)
    exec(code, names)
    return task.check(names[task.variable])


ZEROS = ('"987654321"', '"9876543210"')
FOUR_ONLY = ("times >= 4", "times == 4")
RISING = ('digit in "987654321"', 'digit in "123456789"')
UNSORTED = ('"".join(sorted(hand))', "hand")


@pytest.mark.parametrize(
    ("changes", "hand", "words"),
    [
        ([ZEROS], "00000", "You count zeros"),
        ([ZEROS, FOUR_ONLY, UNSORTED], "00001", "Zero counts for nothing"),
        ([('"123456789"', '"0123456789"')], "01234", "zero into a straight"),
        ([RISING], "01122", "the higher pair comes first"),
        ([RISING, UNSORTED, FOUR_ONLY], "01122", "the higher and the lower"),
        ([("pairs += digit", "pairs = digit")], "01122", "only one pair"),
        ([FOUR_ONLY], "11111", "five alike"),
        ([UNSORTED], "12354", "only when it is in order"),
        ([("if triple and pairs", "if False")], "11122", "it is a full house"),
        ([("int(str(len(pairs)) + pairs)", "str(len(pairs)) + pairs")], "00000", "returned text"),
        ([("return int(str(len(pairs)) + pairs)", "print(0)")], "00000", "no `return`"),
    ],
)
def test_digit_code_names_the_mistake_on_the_smallest_hand(changes, hand, words):
    feedback = edited("digit-code", *changes)
    assert feedback.counterexample == hand
    assert words in feedback.message


def test_an_unfinished_digit_code_is_told_the_rule_and_accused_of_nothing():
    feedback = exercise("digit-code").check(lambda hand: 0)
    assert feedback.counterexample == "00011"
    assert "Two 1s: 1 for a pair" in feedback.message
    assert "You count" not in feedback.message


def test_a_first_try_at_pairs_alone_is_reminded_of_the_rule_for_zeros():
    feedback = exercise("digit-code").check(
        lambda hand: next((int("1" + digit) for digit in hand if hand.count(digit) == 2), 0)
    )
    assert feedback.counterexample == "00111"
    assert "Zero counts for nothing" in feedback.message


def test_most_common_leaves_two_pair_in_the_order_met():
    def digit_code(hand):
        common = Counter(hand.replace("0", "")).most_common(2)
        if [times for _digit, times in common] == [2, 2]:
            return int("2" + common[0][0] + common[1][0])
        return digits.evaluate(hand).code

    assert "the higher pair comes first" in exercise("digit-code").check(digit_code).message


def test_one_wrong_hand_in_all_is_found():
    right = exercise("digit-code").truth
    feedback = exercise("digit-code").check(lambda hand: right(hand) + (hand == "99998"))
    assert feedback.counterexample == "99998"


def test_the_quick_truth_of_five_decimals_is_the_evaluators():
    task = exercise("five-decimals")
    for x in task.cases()[::-23]:
        assert task.truth(x) == digits.evaluate(x).digits
    assert task.check(lambda x: f"{int(x * 100_000):05}").counterexample == 0.29


def test_the_seeds_draw_every_set_of_digits():
    seeds = exercise("whole-game").cases()
    assert len({"".join(sorted(digits.play(seed).digits)) for seed in seeds}) == 2002


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("Fraction(seed)", "float(seed)"), "A float has crept in"),
        (('Fraction("0.211327")', "0.211327"), "A float has crept in"),
        (("int(x", "round(x"), "You round"),
    ],
)
def test_whole_game_names_floats_and_rounding(change, words):
    assert words in edited("whole-game", change).message


@pytest.mark.parametrize(
    ("answer", "passed"),
    [
        (("0,67589", "0,78877"), True),
        (["78877", "67589"], True),
        (["15379", "25379"], False),
        (["30202", "30202"], False),
        ([241, 39], False),
        (["01414"], False),
        (["0141", "99019"], False),
    ],
)
def test_bigger_loses_takes_any_true_upset_in_either_order(answer, passed):
    assert exercise("bigger-loses").check(answer).passed is passed
