"""The primer is no numbered lesson, so the tests of every exercise pass it by."""

from fractions import Fraction
from itertools import product

import pytest

from handlab.authoring.checking import try_items
from handlab.course import exercise
from handlab.course.catalogue import lesson_called

PRIMER = lesson_called("primer")


def chance(sides, dice, test):
    rolls = list(product(range(1, sides + 1), repeat=dice))
    return Fraction(sum(map(test, rolls)), len(rolls))


def test_the_chances_by_listing_the_rolls():
    assert exercise("primer-no-six").check(chance(6, 3, lambda roll: 6 not in roll))
    assert exercise("primer-other-dice").check(chance(8, 3, lambda roll: sum(roll) == 12))
    assert exercise("primer-nine-or-more").check(chance(6, 2, lambda roll: sum(roll) >= 9))


def test_it_asks_each_exercise_in_order():
    try_items(PRIMER)
    assert list(PRIMER.asked) == [task.name for task in PRIMER.exercises]


@pytest.mark.parametrize("task", PRIMER.exercises, ids=lambda task: task.name)
def test_each_has_a_python_cell_two_hints_and_words_for_its_mistakes(task):
    assert task.name.startswith("primer-") and not task.typed_solution()
    assert len(task.hints) == 2 and task.mistakes
    for mistake in task.mistakes:
        feedback = task.check(task.answer_of(mistake))
        assert not feedback.passed and mistake.message in feedback.message
