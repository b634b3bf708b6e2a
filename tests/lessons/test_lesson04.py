"""The counts of lesson 04 against listing, and answers written the way beginners write them."""

from fractions import Fraction
from itertools import combinations_with_replacement, pairwise, permutations
from math import factorial

import pytest

from handlab import all_hands, digits
from handlab.course import exercise
from handlab.widgets.count_builder.model import RECIPES


def test_the_counts_agree_with_listing():
    fluent = sum(all(a != b for a, b in pairwise(hand)) for hand in digits.all_hands())
    assert exercise("no-equal-neighbours").check(fluent).passed
    shapes = all_hands(5).map(lambda hand: tuple(sorted(map(hand.count, set(hand)))))
    assert exercise("count-two-pair").check(shapes.counts[1, 2, 2]).passed
    assert exercise("five-different-ranks").check(shapes[1, 1, 1, 1, 1]).passed


def test_the_ace_recipe_builds_a_hand_once_for_each_ace():
    aces = all_hands(5).map(lambda hand: sum(rank.value == 1 for rank in hand))
    assert aces.mean() * aces.total == 4 * 51 * 50 * 49 * 48 // 24
    assert f"{aces.total - aces.counts[0]:,}" in exercise("an-ace-and-any-four").check("d").message


def test_order_counted_twice_is_named():
    assert "order twice" in exercise("count-two-pair").check(13 * 6 * 12 * 6 * 44).message


@pytest.mark.parametrize(
    ("answer", "passes"),
    [
        ("50.7%", True),
        (0.507, True),
        (0.51, False),
        (0.5, False),
        ("50.1%", False),
        (Fraction(1, 2), False),
    ],
)
def test_a_rounding_passes_and_its_neighbour_high_card_does_not(answer, passes):
    assert exercise("five-different-ranks").check(answer).passed is passes


def test_the_textbook_formula_passes_with_true_division():
    feedback = exercise("write-choose").check(
        lambda n, k: factorial(n) / (factorial(k) * factorial(n - k))
    )
    assert feedback.passed


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda n, k: factorial(n) / factorial(k) * factorial(n - k), "brackets"),
        (lambda n, k: factorial(n) / factorial(n - k), "You counted order"),
        (lambda n, k: factorial(n) / factorial(n - k) / k, "You divide by `k`"),
        (lambda n, k: factorial(n) // factorial(n - k) // k, "You divide by `k`"),
    ],
)
def test_a_wrong_choose_is_named(answer, words):
    assert words in exercise("write-choose").check(answer).message


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("2C 2D AS AH AC", "it is a full house"),
        ("7S 7H JK KC KS", "no jokers"),
        ("7S 7H 7D", "five cards"),
    ],
)
def test_the_intruder_is_any_full_house_of_real_cards(hand, words):
    feedback = exercise("find-the-intruder").check(hand)
    assert words in feedback.message and feedback.passed is ("full house" in words)


def test_just_the_two_traps_that_the_prose_names_give_six_times_the_pairs():
    sixfold = [
        trap.text
        for step in RECIPES["card-pair"].steps
        for right in step.factors
        for trap in step.factors
        if not right.flaw and trap.ways == 6 * right.ways
    ]
    assert sixfold == ["C(13, 2)", "12 × 11 × 10"]


def test_the_teacher_builds_each_pairing_six_times():
    pairings = {
        frozenset(frozenset(order[at : at + 2]) for at in (0, 2, 4))
        for order in permutations(range(6))
    }
    assert 6 * len(pairings) == 90 and exercise("three-pairs-of-partners").check("a").passed


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("from-lists-to-sets", len({frozenset(each) for each in permutations(range(11), 4)})),
        ("words-of-a-short-strand", factorial(10) // (24 * 6 * 2)),
        ("digit-hands-in-any-order", len(list(combinations_with_replacement(range(10), 5)))),
        ("two-toppings-or-more", "(2^n - 1) - C(n, 1)"),
    ],
)
def test_the_further_counts_by_another_recipe(name, answer):
    assert exercise(name).check(answer).passed
