from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from handlab import Distribution, HandError, blackjack, digits, fit, set_language

DICE = Distribution(product(range(1, 7), repeat=2)).map(sum)


@given(st.dictionaries(st.integers(-9, 9), st.integers(1, 99), min_size=1))
def test_against_icepool(weights):
    ours, theirs = Distribution(weights), icepool.Die(weights)
    assert (ours.mean(), ours.variance()) == (theirs.mean(), theirs.variance())
    assert ours.probability(lambda n: n > 0) == theirs.probability(">", 0)
    assert ours.map(abs).counts == dict(theirs.map(abs).items())


def test_given_keeps_the_counts():
    high = DICE.given(lambda total: total > 10)
    assert (dict(high.counts), high.total, high[12]) == ({11: 2, 12: 1}, 3, Fraction(1, 3))


def test_an_impossible_outcome_reads_zero_and_is_not_in_it():
    odds = Distribution({"a": 1, "b": 0})
    assert (odds["b"], "b" in odds, list(odds)) == (0, False, ["a"])


def test_weights_may_be_fractions_or_decimals():
    assert Distribution.from_weights({"a": 0.1, "b": Fraction(1, 5)})["a"] == Fraction(1, 3)


def test_it_cannot_be_changed_and_can_be_a_key():
    weights = {"a": 1, "b": 1}
    odds = Distribution(weights)
    weights["a"] = 5
    assert {odds: 1}[Distribution("aabb")] == 1
    with pytest.raises(TypeError):
        odds.counts["a"] = 5


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: DICE.given(lambda total: total > 12), "cannot be given"),
        (lambda: DICE.probability(7), "not a function"),
        (lambda: DICE.map(lambda total: [total]), "tuple"),
        (lambda: digits.odds()["two pair"], "Ask for Category.TWO_PAIR"),
        (lambda: DICE.sample(-1), "whole number"),
        (lambda: Distribution("ab").mean(), "not a finite number"),
        (lambda: Distribution({"a": -1, "b": 2}), "negative"),
        (lambda: Distribution({"a": float("nan")}), "not a finite number"),
        (lambda: Distribution([]), "Nothing is possible"),
    ],
)
def test_mistakes_are_named(mistake, cause):
    with pytest.raises(HandError, match=cause):
        mistake()


def test_samples_follow_the_odds_and_the_seed():
    assert DICE.sample(9, seed=1) == DICE.sample(9, seed=1) != DICE.sample(9, seed=2)
    assert fit(Counter(DICE.sample(20_000, seed=1)), DICE).p_value > 0.001


def test_the_table_and_the_frame():
    assert str(DICE).splitlines()[6].split() == ["7", "6", "16.67%", "1", "in", "6.0"]
    assert DICE.to_frame().set_index("outcome").loc[7, "count"] == 6
    assert "<b>" not in Distribution(["<b>"])._repr_html_()
    set_language("fr")
    assert "16,67\u202f%" in DICE._repr_html_()


def test_counts_too_long_to_read_are_left_out_of_the_table():
    bust = str(blackjack.dealer_odds("6")).splitlines()[-2]
    assert bust.split() == ["bust", "42.28%", "1", "in", "2.4"]
