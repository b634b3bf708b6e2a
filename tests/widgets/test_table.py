import re
from dataclasses import replace

import pytest

from handlab import blackjack, widgets


def text_of(widget):
    return "".join(getattr(child, "value", "") for child in widget.children[1:])


def press(widget, *names):
    for name in names:
        assert not widget.controls[name].disabled
        widget.controls[name].click()


def table_with(cards, bankroll=200):
    table, game = widgets.BlackjackTable(seed=1), blackjack.Round.deal(cards=cards)
    table.apply(
        lambda seat: replace(seat, sitting=replace(seat.sitting, game=game, start=bankroll))
    )
    return table


def test_the_hole_card_stays_hidden_until_the_round_is_over():
    table = widgets.BlackjackTable()
    assert repr(table).startswith("You hold 8C 8D. The dealer shows 6H. Your move.")
    assert "9 of diamonds" not in text_of(table) and table.controls["deal"].disabled
    press(table, "stand")
    assert "9 of diamonds" in text_of(table) and table.controls["hit"].disabled


def test_split_hands_are_played_in_turn_and_settled_together():
    table = widgets.BlackjackTable()
    press(table, "split", "double")
    assert "Your move on hand 2." in text_of(table)
    assert "Hand 1: hard 18 · bet 20" in text_of(table)
    press(table, "stand")
    assert "The dealer stands on 18. Hand 1: 0. Hand 2: 0. You keep your chips." in text_of(table)


@pytest.mark.parametrize(
    ("cards", "moves", "call", "bankroll"),
    [
        ("A K 9 9", (), "Blackjack! You win 15.", 215),
        ("9 9 A K", (), "The dealer has a blackjack. You lose 10.", 190),
        ("A K A K", (), "The dealer has a blackjack. You keep your chips.", 200),
        ("10 6 6 10 K K", ("hit",), "You bust. You lose 10.", 190),
        ("6 5 6 10 2 K", ("double",), "The dealer busts. You win 20.", 220),
        ("A A 10 9 K 5", ("split",), "Hand 1: +10. Hand 2: −10. You keep your chips.", 200),
    ],
)
def test_each_ending_is_called_and_paid(cards, moves, call, bankroll):
    table = table_with(cards)
    table.controls["values_shown"].value = True
    press(table, *moves)
    assert call in text_of(table) and f"Bankroll: {bankroll} " in text_of(table)


def test_values_show_only_on_request_and_outlast_the_round():
    table = table_with("10 6 10 9")
    assert "expected value" not in text_of(table)
    table.controls["values_shown"].value = True
    moves = "Hit −5.35 best Stand −5.41 −0.06 Double −10.69 −5.35"
    assert moves in re.sub(r"(<[^>]+>)+", " ", text_of(table))
    assert repr(table).endswith("stand −5.41 · hit −5.35 · double −10.69")
    press(table, "stand")
    shown = re.sub(r"(<[^>]+>)+", " ", text_of(table))
    assert moves.replace("Stand", "Stand (your choice)") in shown
    assert "chips −0.05 −0.06 −9.89 −10.00" in shown


def test_a_new_bet_waits_for_the_next_round():
    table = table_with("10 10 10 9")
    table.controls["bet"].value = 50
    press(table, "stand", "deal")
    assert table.state.sitting.before.net == 10 and "bet 50" in text_of(table)


def test_a_ruined_player_must_start_again():
    table = table_with("10 6 10 9", bankroll=10)
    assert table.controls["double"].disabled
    press(table, "stand", "deal")
    assert "does not cover a bet of 10" in table.problem and "Bankroll: 0 " in text_of(table)
    press(table, "restart")
    assert table.state.sitting.start == 200 and table.state.sitting.before.rounds == 0


def test_an_ace_and_a_ten_after_a_split_are_not_called_a_blackjack():
    table = table_with("A A 9 9 K 10")
    press(table, "split")
    assert "blackjack" not in text_of(table) and "Hand 1: soft 21" in text_of(table)


def test_a_double_that_the_bankroll_cannot_cover_is_no_mistake():
    table = table_with("6 5 6 10 10 10", bankroll=10)
    assert table.controls["double"].disabled
    press(table, "hit")
    assert table.state.sitting.account.given_up == 0
