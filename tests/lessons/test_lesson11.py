import pytest
from scipy.stats import chisquare

from handlab.course import exercise
from handlab.digits.digit_groups import frequency_test, shuffled_groups


def test_chi_square_agrees_with_scipy():
    truth = exercise("chi-square").truth
    assert truth([3, 0, 6], [2, 4, 3]) == pytest.approx(chisquare([3, 0, 6], [2, 4, 3]).statistic)


@pytest.mark.parametrize(("seed", "passes"), [("0,75", True), (0.25, True), (0.125, False)])
def test_quarters_are_stuck(seed, passes):
    assert exercise("stuck-seed").check(seed).passed is passes


def test_too_few_groups_cannot_fool_the_test():
    feedback = exercise("fool-the-poker-test").check(["01234", "00123"] * 14)
    assert not feedback.passed and "at least 30" in feedback.message


def test_a_failing_formula_is_shown_as_python():
    feedback = exercise("cycle-length").check(lambda step, x: 1)
    assert "cycle(lambda x: (1 * x + 1) % 2, 0)" in feedback.message


def test_a_list_that_fails_is_shown_the_counts_to_compare():
    message = exercise("fool-the-poker-test").check(["01234"] * 30).message
    assert "all different: 30 observed, 9.1 expected" in message
    assert "pair: 0 observed, 15.1 expected" in message


def test_the_absences_pass_by_scipy():
    test = chisquare([28, 16, 14, 17, 25])
    assert exercise("weekday-absences").check(float(test.statistic)).passed
    assert test.pvalue > 0.05 and exercise("absences-verdict").check("a").passed


@pytest.mark.parametrize(
    "answer",
    [
        "9 × 01234; 15 × 00123; 6 × 00112",
        "01234*9 + 00123*15 + 00112*6",
        "9x01234, 15x00123\n6x00112",
        "01234 " * 9 + "00123 " * 15 + "00112 " * 6,
        ["01234"] * 9 + ["00123"] * 15 + ["00112"] * 6,
    ],
)
def test_groups_are_read_with_their_repeats(answer):
    assert exercise("fool-the-poker-test").check(answer).passed


@pytest.mark.parametrize(
    "answer", ["30 × 0123", "30 × 012340", "5 × 01234 × 6", "9999 × 01234; " * 11]
)
def test_groups_that_cannot_be_read_are_shown_the_form(answer):
    assert "3 × 01234; 2 × 00000" in exercise("fool-the-poker-test").check(answer).message


def test_the_wheel_by_scipy():
    statistic = chisquare([24, 21, 15], [30, 20, 10]).statistic
    assert exercise("chi-square-by-hand").check(float(statistic)).passed


def test_a_reshuffled_pack_has_even_digits_and_no_repeat():
    """The answer to the widget's first question."""
    groups = shuffled_groups(1000, 73519)
    assert all(len(set(group)) == 5 for group in groups)
    assert frequency_test(groups).chi_square == 0
