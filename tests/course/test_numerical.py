from fractions import Fraction

import pytest

from handlab.course.exercises.base import Mistake
from handlab.course.exercises.numbers import Count, Probability

TEXTS = {"name": "trial", "hints": ("one", "two"), "reasoning": "because", "code": ""}
QUARTER = Probability(truth=lambda: Fraction(1, 4), **TEXTS)
NATURAL = Probability(
    truth=lambda: Fraction(32, 663), mistakes=(Mistake(Fraction(8, 169), "put back"),), **TEXTS
)


@pytest.mark.parametrize("answer", [Fraction(1, 4), 0.25, "1/4", "25%", "0,25", "25 %", "13 / 52"])
def test_forms_of_a_probability(answer):
    assert QUARTER.check(answer).passed


@pytest.mark.parametrize("answer", [64 / 1326, 0.0481, 0.0483, "4.83%", "4,83 %", "64/1,326"])
def test_a_sensible_rounding_passes(answer):
    assert NATURAL.check(answer).passed


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (0.047, "put back"),
        (0.05, "not it"),
        (0.048, "too few digits"),
        (0.049, "not it"),
        ("62/1326", "not it"),
        (64, "looks like a count"),
        (4.83, "percentage"),
        ((0, 48), "comma"),
        ("1/0", "0"),
        (float("nan"), "not a number"),
        (True, "not a number"),
    ],
)
def test_a_wrong_answer_is_explained_and_the_right_one_kept_back(answer, words):
    feedback = NATURAL.check(answer)
    assert not feedback.passed and words in feedback.message
    assert "32/663" not in feedback.message and "0.048" not in feedback.message


def test_a_count_must_be_exact():
    hands = Count(truth=lambda: 1326, **TEXTS)
    assert all(hands.check(answer).passed for answer in (1326, 52 * 51 / 2, "1,326", "1 326"))
    assert not any(hands.check(answer).passed for answer in (1300, 1326.4, 0.5))


def test_a_mistake_far_larger_than_the_answer_is_known_when_rounded():
    small = Probability(truth=lambda: 0.01817, mistakes=(Mistake(0.1817, "tenfold"),), **TEXTS)
    assert small.check(0.18).message == "tenfold"


@pytest.mark.parametrize("answer", [1.27e-14, 1 - 1.27e-14])
def test_next_to_nothing_or_to_certainty_is_wrong_and_not_rough(answer):
    assert "is not it" in Probability(name="wait", truth=0.6065).judge(answer).message
