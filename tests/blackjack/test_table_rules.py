"""Resplits, and the European game with no hole card."""

import pytest

from handlab import HandError, blackjack
from handlab.blackjack import Round, Rules


@pytest.mark.parametrize(
    ("options", "value"),
    [  # From Eric Farmer's Blackjack 7.6, by the method CDP1.
        ({"decks": 1}, 0.0018307333920158306),
        ({}, -0.004028643427670363),
        ({"hit_soft_17": True}, -0.006153891229248358),
        ({"resplit_aces": True, "surrender": True}, -0.002613954578288717),
    ],
)
def test_resplits_against_an_independent_analyser(options, value):
    assert blackjack.solve(Rules(max_hands=4, **options)).expected_value == pytest.approx(
        value, abs=1e-12
    )


@pytest.mark.parametrize(
    ("hand", "up", "natural"), [("5 6", "10", 24 / 309), ("8 8", "A", 96 / 309), ("10 6", "9", 0)]
)
def test_with_no_hole_card_a_natural_takes_the_whole_stake(hand, up, natural):
    peek, european = (
        blackjack.solve(Rules(double_after_split=False, hole_card=hole)).action_values(hand, up)
        for hole in (True, False)
    )
    stakes = {move: 2 if move in ("double", "split") else 1 for move in peek}
    assert european == pytest.approx(
        {m: (1 - natural) * peek[m] - natural * stakes[m] for m in peek}
    )


def test_no_hole_card_costs_what_the_published_tables_say():
    peek, european = (blackjack.solve(Rules(max_hands=4, hole_card=hole)) for hole in (True, False))
    assert round(100 * (peek.expected_value - european.expected_value), 2) == 0.11
    assert (peek.chart["hard", 11, "10"], european.chart["hard", 11, "10"]) == ("D", "H")
    with pytest.raises(HandError, match="no peek"):
        Rules(hole_card=False, surrender=True)


def test_the_costs_add_up_with_resplits():
    best = blackjack.solve(rules := Rules(max_hands=4, resplit_aces=True))
    careless = best.chart.edit("hard", 11, "6", "stand").edit("pair", "10", "5", "split")
    gap = best.expected_value - blackjack.expected_value(careless, rules)
    assert sum(best.costs(careless).values()) == pytest.approx(gap, abs=1e-9)


def test_a_round_with_resplits():
    game = Round.deal(Rules(max_hands=3), cards="8 8 6 10 8 8 10 10 10").play("split").play("split")
    assert len(game.hands) == 3 and "split" not in game.actions
    assert game.finish(lambda *_hand: False).results == (1, 1, 1)
    aces = "A A 6 10 A 9 9 9 10"
    assert Round.deal(Rules(max_hands=4), cards=aces).play("split").finished
    again = Round.deal(Rules(max_hands=4, resplit_aces=True), cards=aces).play("split")
    assert again.actions == ("stand", "split") and again.play("split").net == 3
    values = blackjack.solve(again.rules).action_values("A A", "6", split="A")
    assert values["split"] > values["stand"]


def test_a_round_with_no_hole_card():
    rules = Rules(hole_card=False)
    game = Round.deal(rules, cards="6 5 10 10 A")
    assert len(game.dealer) == 1 and game.play("double").net == -2
    assert [Round.deal(rules, cards=f"A K 10 {last}").net for last in "A5"] == [0, 1.5]
