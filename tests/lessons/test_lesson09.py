from fractions import Fraction

import pytest

from handlab import Distribution, binomial, set_language
from handlab.course import exercise
from handlab.course.catalogue import items
from handlab.course.predictions import Prediction


def test_the_predictions_reveal_the_right_options():
    truths = [guess.in_words(guess.truth()) for guess in items(Prediction, "09")]
    assert truths == ["I lose about 6 chips", "Loses more than I do"]


@pytest.mark.parametrize("answer", ["-5/17", -0.294, "−0,294"])
def test_the_side_bet_may_be_written_in_any_usual_way(answer):
    assert exercise("pair-side-bet").check(answer).passed


@pytest.mark.parametrize(
    "game",
    [{1: "99%", -100: "1%"}, {1: Fraction(14, 15), -15: 1 / 15}, {2: 0.3, 1: 0.6, -13: 1 - 0.9}],
)
def test_any_game_that_wins_often_and_loses_passes(game):
    assert exercise("win-often-and-lose").check(game).passed


@pytest.mark.parametrize(
    ("language", "game"),
    [
        ("en", "(1, 0.9), (-10, 0.1)"),
        ("en", "[(1, 99%), (-100, 1%)]"),
        ("en", "(2; 0.3); (1; 0.6); (−13; 1/10)"),
        ("en", "(1, 0.9)\n(-10, 0.1)"),
        ("en", [(1, 0.45), (1, 0.45), (-10, 0.1)]),
        ("fr", "(1 ; 0,9) ; (-10 ; 0,1)"),
    ],
)
def test_such_a_game_may_be_typed_as_pairs(language, game):
    set_language(language)
    assert exercise("win-often-and-lose").check(game).passed


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("1, 0.9, -10, 0.1", "pairs (result, chance)"),
        ("(1, 0.9, 3), (-10, 0.1)", "pairs (result, chance)"),
        ("(0.9, 1), (0.1, -10)", "result first"),
        ("(2, 0.3), (-1, 0.7)", "at least 90%"),
        ({1: 14 / 15, -14: 1 / 15}, "below zero"),
        ({0: 0.9, -1: 0.1}, "at least 90%"),
        ({0.9: 1, 0.1: -10}, "result first"),
        ({"win": 0.9, "lose": 0.1}, "no value here"),
        ({1: 0.9, "-1e999": 0.1}, "smaller results"),
    ],
)
def test_other_games_are_told_what_they_lack(game, cause):
    feedback = exercise("win-often-and-lose").check(game)
    assert not feedback.passed and cause in feedback.message


def test_the_closed_form_of_a_run_passes():
    assert exercise("doubling-value").check(lambda win, bets: 1 - (2 - 2 * win) ** bets).passed


def test_one_river_keeps_the_mean_and_has_ten_times_the_spread():
    apart = binomial(100, Fraction(1, 50))
    river = Distribution({100: 1, 0: 49})
    assert (river.mean(), river.variance()) == (apart.mean(), 10**2 * apart.variance())
    assert exercise("houses-by-one-river").check("a").passed


def test_the_variance_of_a_bet_passes_as_the_shortcut_formula_leaves_it():
    assert exercise("variance-of-any-bet").check("w^2 p + (1 - p) - (w p - (1 - p))^2").passed
