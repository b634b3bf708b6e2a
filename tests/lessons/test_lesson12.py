from fractions import Fraction

import pytest

from handlab import Distribution, all_hands, digits
from handlab.course import exercise

check = exercise("own-fair-game").check
SUITS = all_hands(3, suits=True).map(lambda hand: len({card.suit for card in hand}))


@pytest.mark.parametrize(
    "odds",
    [
        SUITS,
        digits.odds(),
        all_hands(2, jokers=2).map(lambda hand: hand[1].value - hand[0].value),
        Distribution([None, ("a", 1), "<b>"]),
    ],
)
def test_any_game_passes_with_fair_payouts_and_fails_one_percent_off(odds):
    _loser, *winners = odds
    fair = {result: 1 / (len(winners) * odds[result]) for result in winners}
    assert "exactly fair" in check((odds, fair)).message
    assert check((odds, {result: round(float(fair[result]), 3) for result in fair})).passed
    for factor, who in ((Fraction(99, 100), "house"), (Fraction(101, 100), "player")):
        feedback = check((odds, {result: fair[result] * factor for result in fair}))
        assert not feedback.passed and f"The {who} gains 1.0%" in feedback.message


def test_a_rare_prize_that_pays_little_passes_with_a_remark():
    feedback = check((Distribution({"none": 7, "small": 2, "big": 1}), {"small": 4, "big": 2}))
    assert feedback.passed and "big is rarer than small" in feedback.message


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (SUITS, "is not a game"),
        (({1: 2}, SUITS), "not the odds of a game"),
        ((all_hands(3), {}), "Use map"),
        ((SUITS, {"one": 5}), "The results of this game are: 1, 2, 3."),
        ((SUITS, {1: 9, 2: -1}), "A losing result pays 0."),
    ],
)
def test_a_game_in_the_wrong_form_is_explained(answer, words):
    feedback = check(answer)
    assert not feedback.passed and words in feedback.message


@pytest.mark.parametrize(
    ("name", "answer"),
    [("same-suit-payout", "4,25"), ("second-prize", 9), ("joker-full-houses", "2,808")],
)
def test_the_figures_in_the_worked_solutions_pass(name, answer):
    assert exercise(name).check(answer).passed
