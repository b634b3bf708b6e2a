"""`joker-straight` against answers written the way beginners write them, and the lesson's counts."""

from itertools import combinations, pairwise

import pytest

from handlab import Rank, all_hands
from handlab.course import exercise

TASK = exercise("joker-straight")


def real_cards(values):
    return sorted(value for value in values if value)


def has_duplicates(values):
    return len(set(real_cards(values))) < len(real_cards(values))


def tries_every_run(values):
    runs = (set(range(low, low + 5)) for low in range(1, 10))
    return not has_duplicates(values) and any(set(values) - {0} <= run for run in runs)


def sorts_in_place(values):
    values.sort()
    jokers = values.count(0)
    del values[:jokers]
    return jokers == 5 or (len(set(values)) == len(values) and values[-1] - values[0] < 5)


def never_spends_a_joker(values):
    return all(a != b and b - a - 1 <= values.count(0) for a, b in pairwise(real_cards(values)))


def only_the_span(values):
    real = real_cards(values)
    return not real or real[-1] - real[0] <= 4


def makes_a_set(values):
    gaps = sum(b - a - 1 for a, b in pairwise(sorted(set(values) - {0})))
    return gaps <= values.count(0)


def spends_jokers_and_forgets_duplicates(values):
    jokers = values.count(0)
    for a, b in pairwise(real_cards(values)):
        jokers -= b - a - 1
        if jokers < 0:
            return False
    return True


def compares_all_neighbours(values):
    values.sort()
    return all(a != b for a, b in pairwise(values)) and only_the_span(values)


def throws_the_sorted_list_away(values):
    sorted(values)
    gaps = 0
    for a, b in pairwise(value for value in values if value):
        if a == b:
            return False
        gaps += b - a - 1
    return gaps <= values.count(0)


def never_sorts(values):
    real = [value for value in values if value]
    gaps = sum(abs(b - a) - 1 for a, b in pairwise(real))
    return not has_duplicates(values) and gaps <= values.count(0)


def starts_from_zero(values):
    gaps = sum(b - a - 1 for a, b in pairwise(sorted(values)) if b > a)
    return not has_duplicates(values) and gaps <= values.count(0)


def ignores_jokers(values):
    return sorted(values) == list(range(min(values), min(values) + 5))


def forgets_minus_one(values):
    gaps = sum(b - a for a, b in pairwise(real_cards(values)))
    return not has_duplicates(values) and gaps <= values.count(0)


def spends_every_joker(values):
    gaps = sum(b - a - 1 for a, b in pairwise(real_cards(values)))
    return not has_duplicates(values) and gaps == values.count(0)


def span_of_five(values):
    real = real_cards(values)
    return not real or (not has_duplicates(values) and real[-1] - real[0] <= 5)


def one_joker_a_hole(values):
    holes = [b for a, b in pairwise(real_cards(values)) if b != a + 1]
    return not has_duplicates(values) and len(holes) <= values.count(0)


def returns_inside_the_loop(values):
    for a, b in pairwise(real_cards(values)):
        if a == b:
            return False
        return b - a - 1 <= values.count(0)
    return True


def prints_its_answer(values):
    print(tries_every_run(values))


def needs_a_real_card(values):
    real = real_cards(values)
    return not has_duplicates(values) and max(real) - min(real) <= 4


@pytest.mark.parametrize("answer", [tries_every_run, sorts_in_place])
def test_other_right_answers_pass(answer):
    assert TASK.check(answer).passed


@pytest.mark.parametrize(
    ("answer", "smallest", "words"),
    [
        (never_spends_a_joker, [0, 0, 1, 3, 6], "reuse the same jokers"),
        (only_the_span, [0, 0, 0, 1, 1], "miss duplicates"),
        (makes_a_set, [0, 0, 0, 1, 1], "miss duplicates"),
        (spends_jokers_and_forgets_duplicates, [0, 0, 0, 1, 1], "miss duplicates"),
        (compares_all_neighbours, [0, 0, 0, 0, 0], "two jokers as a pair"),
        (throws_the_sorted_list_away, [6, 1, 0, 0, 0], "Sort them first"),
        (starts_from_zero, [0, 0, 0, 0, 6], "card of value 0"),
        (ignores_jokers, [0, 0, 0, 0, 0], "never fill anything"),
        (forgets_minus_one, [0, 0, 0, 1, 5], "one fewer"),
        (spends_every_joker, [0, 0, 0, 0, 0], "spare joker"),
        (span_of_five, [0, 0, 0, 1, 6], "one gap too many"),
        (one_joker_a_hole, [0, 0, 0, 1, 6], "one joker on a hole"),
        (returns_inside_the_loop, [0, 0, 1, 2, 2], "inside your loop"),
        (prints_its_answer, [0, 0, 0, 0, 0], "no `return`"),
        (needs_a_real_card, [0, 0, 0, 0, 0], "real cards is empty"),
    ],
)
def test_a_beginners_mistake_is_named_on_the_smallest_hand(answer, smallest, words):
    feedback = TASK.check(answer)
    assert (feedback.passed, feedback.counterexample) == (False, smallest)
    assert words in feedback.message


def test_an_answer_that_needs_sorted_cards_fails_on_a_shuffled_hand():
    feedback = TASK.check(never_sorts)
    assert feedback.counterexample != sorted(feedback.counterexample)
    assert "Sort them first" in feedback.message


def test_a_mistake_with_no_name_still_gets_the_rule_applied_to_its_hand():
    feedback = TASK.check(lambda values: True)
    assert "A repeated value (A) rules out a straight" in feedback.message


def test_the_counts_agree_with_listing():
    threes = sum(tries_every_run([*three, 0, 0]) for three in combinations(range(1, 14), 3))
    assert exercise("three-values-that-fit").check(threes).passed
    with_joker = all_hands(5, jokers=2).probability(lambda hand: Rank.JOKER in hand)
    assert exercise("at-least-one-joker").check(with_joker).passed
    assert not exercise("at-least-one-joker").check("1/6").passed


@pytest.mark.parametrize(
    ("hand", "passes"),
    [("9 9 9 9 JK", True), ([0] * 5, False), ([1, 1, 9, 0, 0], False), ([5, 5], False)],
)
def test_only_a_close_duplicate_fools_the_shortcut(hand, passes):
    assert exercise("fool-the-shortcut").check(hand).passed is passes
