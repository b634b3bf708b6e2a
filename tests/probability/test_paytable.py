from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from handlab import Distribution, HandError
from handlab.probability.paytable import Paytable

ROULETTE = Distribution({"number": 1, "other": 36})
GAME = Distribution({"nothing": 7, "small": 2, "big": 1})
games = st.lists(st.tuples(st.integers(1, 10**6), st.integers(1, 999)), min_size=1, max_size=8)


def table_of(rows):
    counts, payouts = (dict(enumerate(column)) for column in zip(*rows, strict=True))
    return Paytable(Distribution(counts), payouts)


def test_a_roulette_number_has_its_known_edge():
    table = Paytable(ROULETTE, {"number": 36})
    assert table.edge == Fraction(1, 37)
    assert table.verdict() == "The house gains 2.7% of the stake a round, on average."
    assert table.balanced_by("number").payouts == {"number": 37, "other": 0}
    assert table.paying("number", 38).verdict().startswith("The player gains 2.7%")


@given(games)
def test_edge_and_variance_agree_with_icepool(rows):
    die = icepool.Die([payout - 1 for _, payout in rows], times=[count for count, _ in rows])
    table = table_of(rows)
    assert (table.edge, table.net.variance()) == (-die.mean(), die.variance())


@given(games)
def test_equal_shares_are_fair_and_stay_so_at_three_decimals(rows):
    table = table_of(rows).shared_equally()
    assert {table.share(result) for result in table.odds} == {Fraction(1, len(rows))}
    assert table.rounded(3).is_fair


def test_fairness_allows_rounding_and_no_more():
    assert Paytable(GAME, {"big": 10}).verdict() == "The game is exactly fair."
    assert Paytable(GAME, {"big": 9.99}).verdict() == "The game is fair, to within rounding."
    assert not Paytable(GAME, {"big": 9.98}).is_fair
    assert not Paytable(GAME, {"big": 10.02}).is_fair


def test_getting_the_stake_back_is_no_profit():
    risk = Paytable(GAME, {"small": 1, "big": 8}).risk()
    assert "10.0% of rounds" in risk and "2.37" in risk  # The variance is 0.7 + 4.9.


def test_a_rare_prize_is_underpaid_but_a_rare_loss_is_not():
    assert Paytable(GAME, {"small": 4, "big": 2}).underpaid() == ("big", "small")
    assert Paytable(GAME, {"small": 5}).underpaid() is None


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Paytable({"a": 1}, {}), "not the odds of a game"),
        (lambda: Paytable(Distribution(range(21)), {}), "21 different results"),
        (lambda: Paytable(GAME, [1, 2]), "not a table of payouts"),
        (lambda: Paytable(GAME, {"huge": 1}), "'huge' has a payout.*'small', 'big'"),
        (lambda: Paytable(GAME, {"big": -1}), "payout for big"),
        (lambda: Paytable(GAME, {"big": "ten"}), "payout for big"),
        (lambda: Paytable(GAME, {"big": float("nan")}), "payout for big"),
        (lambda: Paytable(GAME, {"big": 10**400}), "payout for big"),
        (lambda: Paytable(GAME, {}).shared_equally(), "No result pays"),
        (lambda: Paytable(GAME, {"small": 6}).balanced_by("big"), "already pay 1.200"),
        (lambda: Paytable(GAME, {}).balanced_by("huge"), "no hand gives that result"),
    ],
)
def test_bad_input_names_its_cause(make, words):
    with pytest.raises(HandError, match=words):
        make()
