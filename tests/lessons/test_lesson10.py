import pytest

from handlab import blackjack, percent
from handlab.course import exercise
from handlab.course.catalogue import find
from handlab.course.predictions import Prediction


def test_soft_18_hits_against_a_9():
    prediction = find(Prediction, "soft-18-against-9")
    assert prediction.in_words(prediction.truth()) == "Hit"
    assert "standing loses 0.18 on average, hitting 0.10" in prediction.explanation()


@pytest.mark.parametrize(
    ("answer", "passed"),
    [(-0.42, True), (-0.4213, True), ("-42%", True), (-0.4, False), (-0.43, False)],
)
def test_the_rounded_table_and_the_exact_odds_both_pass(answer, passed):
    assert exercise("stand-on-17").check(answer).passed == passed


def test_the_recursions_are_close_to_the_solver():
    solution = blackjack.solve()
    for total in range(12, 21):
        for upcard in range(1, 11):
            values = solution.action_values([10, total - 10], upcard)
            best, double = (
                exercise(name).truth(total, upcard) for name in ("best-value", "double-value")
            )
            assert best == pytest.approx(max(values["hit"], values["stand"]), abs=0.01)
            assert double == pytest.approx(values["double"], abs=0.02)


def test_a_policy_needs_both_ideas_and_is_told_which_it_lacks():
    check = exercise("policy-under-three").check
    no_soft = check(lambda total, soft, upcard: total < (12 if 2 <= upcard <= 6 else 17))
    no_upcard = check(lambda total, soft, upcard: total < 17 + soft)
    assert not no_soft.passed and "about soft 17" in no_soft.message
    assert not no_upcard.passed and "about hard 16 against 5" in no_upcard.message
    assert "hitting and standing only" in check(blackjack.solve().chart).message


def test_a_policy_that_prints_raises_or_returns_nothing_is_explained(capsys):
    check = exercise("policy-under-three").check
    assert "gave None" in check(lambda total, soft, upcard: print(total)).message
    assert "ZeroDivisionError" in check(lambda total, soft, upcard: 1 / soft > 0).message
    assert not capsys.readouterr().out


def test_three_targets_are_read_as_typed_and_judged_as_their_policy():
    check = exercise("policy-in-three-targets").check
    assert check("12; 17; 18").passed and check("13, 17, 19").passed
    loss = -blackjack.expected_value(lambda total, soft, upcard: total < 17)
    assert percent(loss, 2) in check("17; 17; 17").message
    for unfit in ("13; 17", "13; 17; 18; 19", "12.5; 17; 18", "13; 17; 40"):
        assert "three whole numbers" in check(unfit).message


def test_six_to_five_costs_three_tenths_of_each_winning_natural():
    wins = 2 * 24 * 96 / (312 * 311) * (1 - 2 * 23 * 95 / (310 * 309))
    usual, task = -blackjack.solve().expected_value, exercise("six-to-five")
    stingy = blackjack.solve(blackjack.Rules(blackjack_pays=1.2))
    assert task.truth() == pytest.approx(-stingy.expected_value)
    assert (round(1 / wins), round(task.truth() / usual)) == (22, 4)
    for figure in (usual, 0.3 * wins, task.truth()):
        assert percent(figure, 2) in task.reasoning


def test_any_sixteen_that_stands_passes():
    check = exercise("sixteen-that-stands").check
    assert check("4 4 4 4").passed and check("A 5 K").passed
    assert not check("6 6 4").passed


def test_a_percentage_without_its_sign_is_pointed_out():
    for answer in (1.82, "1.817", 1.8):
        feedback = exercise("six-to-five").check(answer)
        assert not feedback.passed and "% sign" in feedback.message
    assert exercise("six-to-five").check("1.82%").passed
    assert "% sign" not in exercise("six-to-five").check(0.03).message


def test_the_marquee_is_best_on_average_over_ten_concerts():
    profits = {"a": (750, 250), "b": (900, -300), "c": (500, 500)}
    totals = {letter: 7 * dry + 3 * wet for letter, (dry, wet) in profits.items()}
    assert totals == {"a": 6000, "b": 5400, "c": 5000}
    assert exercise("concert-venue").check(max(totals, key=totals.get)).passed
