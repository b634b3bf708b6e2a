import random
from statistics import fmean, stdev

import pytest

from handlab import HandError, blackjack
from handlab.blackjack import Round
from handlab.blackjack.table_session import Sitting


def sit(cards, start=200, bet=10):
    return Sitting(blackjack.solve(), start, bet, Round.deal(cards=cards))


def test_chips_move_only_when_a_round_ends():
    sitting = sit("8 8 6 9 3 K 10 7").play("split").play("double")
    assert (sitting.on_the_table, sitting.bankroll, sitting.account.rounds) == (30, 200, 0)
    sitting = sitting.play("stand")
    assert (sitting.bankroll, sitting.account.rounds) == (230, 1)
    sitting = sitting.next_round(4, Round.deal(cards="A K 5 5"))
    assert (sitting.bankroll, sitting.account.rounds, sitting.values) == (236, 2, {})


def test_a_hand_of_21_needs_no_further_move():
    assert sit("10 6 10 9 5").play("hit").account.net == 10
    assert sit("K K 10 9 A A").play("split").account.net == 20


def test_a_poor_move_is_charged_its_expected_cost_even_when_it_wins():
    values = blackjack.solve().action_values("6 5", "6")
    sitting = sit("6 5 6 10 K").play("stand")
    assert sitting.account.net == 10
    assert sitting.account.given_up == pytest.approx(10 * (values["double"] - values["stand"]))
    later = sitting.next_round(10, Round.deal(cards="K K 6 10 K")).play("stand")
    assert later.account.given_up == sitting.account.given_up


def test_luck_averages_zero_however_badly_one_plays():
    source, solution, luck, given_up = random.Random(1), blackjack.solve(), [], []
    for _round in range(2000):
        sitting = Sitting(solution, 100, 1, Round.deal(seed=source))
        while sitting.actions:
            sitting = sitting.play(source.choice(sitting.actions))
        luck.append(sitting.account.luck)
        given_up.append(sitting.account.given_up)
    error = stdev(luck) / len(luck) ** 0.5
    assert abs(fmean(luck)) < 3 * error < fmean(given_up) / 3


def test_nobody_plays_on_credit():
    assert sit("8 8 6 9", start=20).actions == ("stand", "hit", "double", "split")
    short = sit("8 8 6 10 5 5", start=19)
    assert short.actions == ("stand", "hit")
    with pytest.raises(HandError, match="cannot be 'double'"):
        short.play("double")
    with pytest.raises(HandError, match="does not cover a bet of 10"):
        short.play("stand").next_round(10, Round.deal(seed=1))


def test_a_bad_hand_cannot_be_left_for_a_new_one():
    with pytest.raises(HandError, match="not over"):
        sit("10 6 10 9").next_round(10, Round.deal(seed=1))
