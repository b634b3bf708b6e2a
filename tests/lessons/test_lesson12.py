from ast import literal_eval
from fractions import Fraction

import pytest

from handlab import Distribution, all_hands, digits, poker, set_language
from handlab.course import exercise
from handlab.poker.rarity import rankings_by_rarity
from handlab.probability.paytable import Paytable

check = exercise("own-fair-game").check
SUITS = all_hands(3, suits=True).map(lambda hand: len({card.suit for card in hand}))


@pytest.mark.parametrize(
    "odds",
    [
        SUITS,
        digits.odds(),
        all_hands(2, jokers=2).map(lambda hand: max(hand).value - min(hand).value),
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


def three_cards(hand):
    low, middle, high = sorted(card.rank.value for card in hand)
    if middle in (low, high):
        return "three" if low == high else "pair"
    if high - low == 2:
        return "run"
    return "flush" if hand[0].suit == hand[1].suit == hand[2].suit else "nothing"


def order(pair, flush, run, three):
    payouts = {"pair": pair, "flush": flush, "run": run, "three": three}
    return exercise("game-made-to-order").check((three_cards, payouts))


def test_the_order_can_be_met_with_the_counts_in_its_solution():
    counts = all_hands(3, suits=True).map(three_cards).counts
    assert [counts[kind] for kind in ("pair", "flush", "run", "three")] == [3744, 1100, 704, 52]
    assert order(2, 4, 10, 61).passed


@pytest.mark.parametrize(
    ("payouts", "words"),
    [
        ((2, 4, 10, 61.5), "not a whole number"),
        ((2, 4, 10, 62), "The two must be equal"),
        ((2, 2, 2, 61), "fewer than three different payouts"),
        ((2, 8, 4, 61), "A rarer prize pays less"),
        ((1, 4, 10, 61), "fewer than one round in four"),
        ((2, 3, 14, 28), "below 50 chips"),
        ((2, 5, 6, 94), "above 4 chips"),
    ],
)
def test_each_unmet_wish_is_named(payouts, words):
    feedback = order(*payouts)
    assert not feedback.passed and words in feedback.message


def test_made_up_odds_and_broken_rules_do_not_meet_the_order():
    task = exercise("game-made-to-order")
    assert "the rule itself" in task.check((Distribution("abc"), {"a": 3})).message
    assert not task.check((lambda hand: hand[3], {})).passed


def test_a_quarter_of_a_mark_makes_guessing_fair():
    assert Distribution({1: 1, Fraction(-1, 4): 4}).mean() == 0
    assert exercise("fair-negative-marking").check("a").passed


def test_one_joker_has_no_ranking_by_rarity_until_four_decks():
    tamed = [bool(rankings_by_rarity(jokers=1, decks=decks)) for decks in range(1, 5)]
    assert tamed == [False, False, False, True]
    assert exercise("decks-to-tame-a-joker").check("4").passed


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "odds",
    [
        poker.odds(),
        digits.odds(),
        all_hands(1),
        all_hands(1, suits=True).map(lambda hand: hand[0].suit),
        Distribution([None, ("a", 1), (0.5, 2), ((1, 2), (3,)), 2.5]),
    ],
)
def test_the_payouts_pass_as_the_widget_writes_them(odds, language):
    set_language(language)
    table = Paytable(odds, dict.fromkeys(list(odds)[1:], 1)).shared_equally()
    copied = {literal_eval(table.written(each)): table.payouts[each] for each in odds}
    feedback = check((odds, copied))
    assert feedback.passed, feedback.message


def test_the_stakes_on_the_tennis_match_gain_ten_chips_either_way():
    assert 50 * Fraction(2, 1) - 90 == 90 * Fraction(2, 3) - 50 == 10
    assert exercise("sure-gain-from-two-bets").check("10").passed
