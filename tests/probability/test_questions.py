"""Any question of a first course gets its exact answer, and none a silent wrong one."""

import warnings
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from questions import QUESTIONS, is_ace

from handlab import (
    Chain,
    Distribution,
    HandError,
    Rank,
    Suit,
    all_deals,
    all_hands,
    binomial,
    blackjack,
    deal,
    deal_until,
    die,
    digits,
    fit,
    independent,
    percent,
    plots,
    poker,
    records,
    straights,
)
from handlab.course import exercise

TWO, CARDS = all_hands(2), all_hands(2, suits=True)
VALUES, DEALER = TWO.map(blackjack.evaluate), blackjack.dealer_odds("6")


@pytest.mark.parametrize("name", QUESTIONS)
def test_the_answer_is_exact(name):
    ask, answer = QUESTIONS[name]
    with warnings.catch_warnings(action="error"):
        assert ask() == answer


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        (lambda: TWO.probability(lambda hand: "A" in hand), "Rank.ACE"),
        (lambda: TWO.probability(lambda hand: 1 in hand), "Rank.ACE"),
        (lambda: TWO.map(lambda hand: hand.count("king")), "Rank.KING"),
        (lambda: TWO.given(lambda hand: hand[0] != "10"), "Rank.TEN"),
        (lambda: CARDS.probability(lambda hand: hand[0].suit == "H"), "Suit.HEARTS"),
        (lambda: CARDS.probability(lambda hand: Rank.ACE in hand), r"card\.rank =="),
        (lambda: CARDS.probability(lambda hand: "AS" in hand), r"str\(card\)"),
        (lambda: poker.odds().probability(lambda kind: kind == "flush"), "Category.FLUSH"),
        (lambda: poker.odds().probability(lambda kind: kind == digits.Category.PAIR), "same list"),
        (lambda: blackjack.total_odds(2).probability(lambda total: total == 21), r"\.total == 21"),
        (lambda: VALUES.probability(lambda value: value == 21), r"\.total == 21"),
        (lambda: deal_until(lambda hand: "A" in hand), "Rank.ACE"),
        (lambda: blackjack.total_odds(2)[20], r"looks like Total\("),
        (lambda: blackjack.total_odds(3)["bust"], r"looks like Total\("),
        (lambda: TWO["A", "K"], r"looks like \(Rank"),
        (lambda: DEALER["Bust"], "Ask for 'bust'"),
        (lambda: DEALER["20"], "Ask for 20"),
        (lambda: DEALER["busted"], "not the kind"),
        (lambda: poker.odds()["one pair"], "looks like Category"),
        (lambda: poker.odds()["five of a kind"], "Category.FIVE_OF_A_KIND"),
        (lambda: digits.all_hands()[1414], "looks like '"),
        (lambda: all_hands(5).probability(straights.evaluate), "is_straight"),
        (lambda: die().probability(lambda face: face == 1 or 2), "each side of an or"),
        (lambda: DEALER.probability(lambda end: end > 18), r"in \(19, 20, 21\)"),
        (lambda: DEALER.at_least(19), "cannot be put in order"),
        (lambda: TWO.map(sum), r"rank\.value"),
        (lambda: die().map(die().sum_of), "use then"),
        (lambda: Distribution(pd.DataFrame({"a": [1], "b": [2]})), "Give a column"),
        (lambda: Distribution([[1, 2], [3, 4]]), "Use tuples"),
        (lambda: fit({**dict.fromkeys(range(1, 7), 10), 7: 3}, die()), "7 was observed"),
        (lambda: fit({1: -5, 2: 50}, die(2)), "zero or more"),
        (lambda: fit({1: 0.5, 2: 0.5}, die(2)), "not shares"),
        (lambda: fit([48, 52], die(2)), "use a dict"),
        (lambda: Distribution(pd.Series({"win": 1, "lose": 3})), "to_dict"),
        (
            lambda: digits.all_hands().probability(lambda hand: hand[0] == 7),
            "never equal to a text",
        ),
        (lambda: percent("0.5"), "no quotes"),
        (lambda: straights.odds(ace_high="no"), "ace_high"),
        (lambda: straights.is_straight("10 J Q K A", ace_high="no"), "ace_high"),
        (lambda: all_hands(2, suits="no"), "suits"),
        (lambda: all_hands(2, ordered="no"), "ordered"),
        (lambda: die().repeat(2, "no"), "ordered"),
        (lambda: blackjack.dealer_odds("A", given_no_blackjack="no"), "given_no_blackjack"),
        (lambda: binomial(10, 50), "from 0 to 1"),
        (lambda: independent(die(), [1, 2]), "not a distribution"),
        (lambda: all_hands(2, pack="32"), "pack cannot be"),
        (lambda: all_hands(2, pack=32, removed="2C"), "too few"),
        (lambda: all_hands(2, removed="AS A A A A"), "too few"),
        (lambda: all_hands(2, suits=True, removed="A"), "say which"),
        (lambda: deal(2, removed="A"), "say which"),
        (lambda: all_hands(1, pack={"red": 1}, removed="blue"), "too few"),
        (lambda: all_deals(30, 30), "more than the 52"),
        (lambda: deal_until(lambda hand: sum(hand) == 5, by=is_ace), "can run out"),
        (lambda: deal_until(lambda hand: Rank.ACE in hand), "limit.*by="),
        (lambda: deal_until(any, by=is_ace, replace=True), "Chain"),
        (lambda: all_hands(26), "limit.*by="),
        (lambda: all_deals(13, 13, 13, 13), "limit.*by="),
        (lambda: all_hands(9, ordered=True), "limit.*by="),
        (lambda: die(365).repeat(23), "limit.*binomial"),
        (lambda: die(1000).sum_of(1000), "limit"),
        (lambda: Chain(0, lambda n: Distribution([n - 1, n + 1])).ends(), "limit of 10,000 states"),
        (lambda: Chain((), lambda path: die().map(lambda n: (*path, n))).after(30), "limit"),
        (
            lambda: Chain(1, lambda n: None if n == 2 else 3 if n == 3 else die(3)).ends(),
            "from the state 3",
        ),
        (lambda: Chain(1, lambda _n: die()).mean_steps(), "may never end"),
        (lambda: Chain(1, lambda _n: 1).walk(), "steps=20"),
    ],
)
def test_a_slip_is_refused_with_what_to_write(question, advice):
    with pytest.raises(HandError, match=advice):
        question()


def test_where_python_cannot_tell_a_warning_shows_an_outcome():
    with pytest.warns(UserWarning, match="No outcome passed.*'red'") as caught:
        assert Distribution(["blue", "red"]).probability(lambda colour: colour == "Red") == 0
    assert caught[0].filename == __file__


def test_honest_zeros_and_mixed_outcomes_stay_quiet():
    def total(_cards):
        return TWO.probability(lambda hand: len(hand) > 2)

    with warnings.catch_warnings(action="error"):
        assert (
            die().probability(lambda face: face > 6)
            == die().repeat(2).probability(lambda two: 7 in two)
            == 0
        )
        assert die()[7] == DEALER["blackjack"] == TWO[Rank.JOKER, Rank.ACE] == 0
        assert (
            blackjack.total_odds(2)[22, False] == poker.odds()[poker.Category.FIVE_OF_A_KIND] == 0
        )
        assert Distribution(["win", "lose"])["draw"] == blackjack.dealer_steps("6")[0]["bust"] == 0
        assert [
            step.probability(lambda end: end == 20) for step in blackjack.dealer_steps("10")[1:2]
        ] == [Fraction(95, 311)]
        pairs = TWO.map(lambda hand: hand[0] if hand[0] == hand[1] else "none")
        assert pairs.probability(lambda pair: pair == "none") == Fraction(16, 17)
        assert "raised" not in exercise("blackjack-total").check(total).message
    assert Rank.ACE != "A" and Suit.HEARTS not in ("H", None)


def test_what_was_meant_is_given():
    assert TWO[Rank.KING, Rank.ACE] == Fraction(16, 1326)
    assert die().repeat(2)[1, 6] == Fraction(1, 18)
    assert all_deals(2, 1, by=is_ace)[(True, False), (True,)] > 0
    assert Distribution({"six": 1 / 6, "other": 5 / 6})["six"] == Fraction(1, 6)
    assert binomial(1, 1 / 2598960)[1] == Fraction(1, 2598960) and binomial(1, 1 - 0.999)[
        1
    ] == Fraction(1, 1000)
    rolls = pd.Series([3, 3, 3, 5])
    for source in (
        rolls,
        rolls.value_counts(),
        rolls.value_counts(normalize=True),
        np.array(rolls),
        Distribution(rolls).to_frame(),
    ):
        assert Distribution(source) == {3: Fraction(3, 4), 5: Fraction(1, 4)}


@pytest.mark.parametrize("game", records.GAMES)
def test_fit_reads_a_tallys_counts(game):
    tally = records.tally(records.sample_class(game), game, jokers=2 * (game == "straight") or None)
    if tally.fit:
        assert fit(tally.counts, tally.odds) == tally.fit
    assert tally.fit or game == "straight"


def test_fit_takes_weights_lists_and_series():
    tosses = ["H"] * 50 + ["T"] * 50
    for observed in (
        {"H": 50, "T": 50.0},
        tosses,
        pd.Series(tosses),
        pd.Series(tosses).value_counts(),
    ):
        assert fit(observed, {"H": 1, "T": 1}).p_value == 1
    hands = all_hands(5)
    assert fit(hands.sample(200_000, seed=1), hands).p_value > 0.001


def test_tables_and_plots_say_nothing_false():
    assert str(VALUES).count("blackjack") == 1 and "64" in str(VALUES)
    assert repr(VALUES.plot()).startswith("No outcome is likelier than hard 20")
    assert "ordered=True" in str(TWO) and "rank.high" in TWO._repr_html_()
    assert "ordered=True" not in str(all_hands(2, ordered=True))
    assert "1 = 66.7%" in repr(plots.distribution([1, 1, 2])) and "a = 75.0%" in repr(
        plots.distribution({"a": 3, "b": 1})
    )
    many = binomial(3000, 0.47)
    assert "1410" in str(many) and "1410" in repr(many.plot()) and repr(many)


def test_a_pair_of_numbers_is_a_two_way_table():
    pair = independent(die(2), die(3)).given(lambda pair: pair != (1, 3))
    assert [line.split() for line in str(pair).splitlines()[:4]] == [
        ["1", "2", "3", "total"],
        ["1", "20.00%", "20.00%", "0%", "40.00%"],
        ["2", "20.00%", "20.00%", "20.00%", "60.00%"],
        ["total", "40.00%", "40.00%", "20.00%", "100.00%"],
    ]
    assert pair.plot().images[0].get_array().tolist() == [[0.2, 0.2, 0], [0.2, 0.2, 0.2]]


def test_slow_listing_names_the_quick_way_at_once(capsys, monkeypatch):
    monkeypatch.setattr(
        "handlab.probability.multisets.hands", lambda *_piles, **_how: iter([((), 1)])
    )
    all_hands(13)
    assert "by=" in capsys.readouterr().err
