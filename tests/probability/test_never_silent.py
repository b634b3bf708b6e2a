"""Slips that used to give a plausible wrong answer, and the honest questions beside them."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import count, product

import numpy as np
import pandas as pd
import pytest
from scipy import stats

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
    deal_until,
    die,
    fit,
    independence_test,
    independent,
    poker,
)

TWO_DICE, COINS = die().repeat(2), Distribution("HT").repeat(3)
ORDER = r"ordered=True.*sorted\("


def is_ace(card):
    return card.rank is Rank.ACE


def own_margins(table):
    rows, columns = Counter(), Counter()
    for (row, column), n in table.items():
        rows[row] += n
        columns[column] += n
    return independent(Distribution(rows), Distribution(columns))


TABLE = {("a", "x"): 30, ("a", "y"): 20, ("b", "x"): 18, ("b", "y"): 32}


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        (lambda: TWO_DICE.probability(lambda r: r[0] > r[1]), ORDER),
        (lambda: TWO_DICE.probability(lambda r: r[0] == 6), ORDER),
        (lambda: TWO_DICE.map(lambda r: r[1] - r[0]), ORDER),
        (lambda: TWO_DICE.given(lambda r: r[-1] == 6), ORDER),
        (lambda: TWO_DICE.then(lambda r: die(r[0])), ORDER),
        (lambda: TWO_DICE.covariance(lambda r: r[0], sum), ORDER),
        (lambda: TWO_DICE.probability(lambda r: next(iter(r)) == 6), ORDER),
        (lambda: COINS.probability(lambda r: "TH" in "".join(r)), ORDER),
        (lambda: die().repeat(6).probability(lambda r: r == (6, 1, 5, 2, 4, 3)), ORDER),
        (lambda: die().repeat(12).probability(lambda r: r == (6, 1) * 6), ORDER),
        (lambda: Distribution("HT").repeat(40).map(lambda r: "HHHHH" in "".join(r)), ORDER),
        (lambda: independent(TWO_DICE, die()).probability(lambda p: p[0][0] > p[1]), ORDER),
        (lambda: all_hands(2).probability(lambda hand: hand[0] == Rank.ACE), ORDER),
        (lambda: all_hands(5).probability(lambda hand: Rank.ACE in hand[:2]), ORDER),
        (lambda: all_deals(2, 1).probability(lambda hands: hands[0][0] == Rank.ACE), ORDER),
        (lambda: deal_until(lambda h: h[-1] or len(h) == 52, by=is_ace), ORDER),
        (lambda: deal_until(any, by=is_ace).probability(lambda h: h[0]), ORDER),
        (lambda: COINS["H", "T", "H"], ORDER),
        (lambda: TWO_DICE.get((6, 1)), ORDER),
        (lambda: Distribution({0: 0.2, 1: 0.3, 2: 0.4}), "0.9.*from_weights"),
        (lambda: Distribution({0: Fraction(1, 2), 1: 1}), "1.5.*from_weights"),
        (lambda: Chain(0, lambda _s: {0: 0.9, 1: 0.01}).after(1), "0.91.*from_weights"),
        (lambda: die(2).then(lambda _face: {"positive": 0.9}), "0.9.*from_weights"),
        (lambda: fit(TABLE, own_margins(TABLE)), "independence_test"),
        (lambda: die().probability(lambda x: x == "6"), "never equal to a text"),
        (lambda: die().probability(lambda x: x != "six"), "never equal to a text"),
        (lambda: die().probability(lambda x: x in {"5", "6"}), "never equal to a text"),
        (lambda: die().probability(lambda x: x == 5 or x == "6"), "never equal to a text"),
        (lambda: TWO_DICE.map(lambda r: sum(r) == "7"), "never equal to a text"),
        (lambda: Distribution("123").probability(lambda x: x == 2), "never equal to a text"),
        (lambda: blackjack.dealer_odds("6").probability(lambda end: end == "20"), "never equal"),
        (lambda: die(365).repeat(23), "Chain.*birthday"),
        (lambda: all_hands(2).probability(lambda hand: Suit.HEARTS in hand), "by=.*card.suit"),
        (
            lambda: deal_until(lambda h: sum(h) > 20, by=lambda c: c.rank.value > 6, ordered=True),
            "leave out ordered=True",
        ),
        (lambda: die(10000).then(die), "limit of 5,000,000"),
        (lambda: all_deals(*[1] * 52), "limit"),
        (lambda: all_deals(*[2] * 26, by=lambda card: card.suit), "limit.*fewer kinds"),
        (lambda: Distribution(range(10**9)), "limit"),
        (lambda: Distribution(count()), "limit"),
        (lambda: Chain(0, lambda n: Distribution([n - 1, n + 1])).after(10000), "limit.*sum_of"),
        (lambda: independence_test([[1, 2, 3]]), "two or more rows"),
        (lambda: independence_test([[1, 2], [3]]), "same length"),
        (lambda: independence_test([[0.3, 0.2], [0.2, 0.3]]), "counts"),
        (lambda: independence_test([[30, 20, 50], [18, 32, 50], [48, 52, 100]]), "totals"),
        (lambda: independence_test([[0, 5], [0, 7]]), "only zeros"),
    ],
)
def test_it_is_refused_with_the_way_forward(question, advice):
    with pytest.raises(HandError, match=advice):
        question()


@pytest.mark.parametrize(
    "function",
    [
        sum,
        max,
        sorted,
        lambda r: r[0] == r[1] == r[2],
        lambda r: r[0] + r[1] + r[2],
        lambda r: sorted(r)[1],
        lambda r: len(set(r)),
        lambda r: r.count(6),
        lambda r: sum(0.1 * x for x in r) > 1.05,
        lambda r: max(Counter(r).values()),
    ],
)
def test_a_function_that_ignores_the_order_is_answered(function):
    def fixed(result):
        return tuple(result) if isinstance(result, list) else result

    listed = Distribution(fixed(function(r)) for r in product(range(1, 7), repeat=3))
    assert die().repeat(3).map(lambda r: fixed(function(r))) == listed


def test_the_advice_gives_what_was_meant():
    assert die().repeat(2, ordered=True).probability(lambda r: r[0] > r[1]) == Fraction(5, 12)
    assert all_hands(2, ordered=True).probability(lambda h: h[0] == Rank.ACE) == Fraction(1, 13)
    assert all_hands(2).probability(lambda h: sorted(h)[0] == Rank.ACE) == Fraction(33, 221)
    assert all_hands(2, by=lambda c: c.suit).probability(lambda s: Suit.HEARTS in s) == Fraction(
        15, 34
    )
    assert Distribution.from_weights({0: 0.2, 1: 0.3, 2: 0.4})[0] == Fraction(2, 9)


def test_a_hand_is_still_sorted_for_iterating_unpacking_and_the_evaluators():
    def gap(hand):
        low, high = hand
        return high.value - low.value

    assert min(all_hands(2).map(gap)) == 0 and COINS["H", "H", "T"] == Fraction(3, 8)
    assert all_hands(2).probability(lambda hand: hand[0] == hand[1]) == Fraction(1, 17)
    ranks = Distribution([Rank.ACE, Rank.KING]).repeat(2)
    assert ranks.map(blackjack.evaluate).probability(lambda value: value.blackjack) == Fraction(
        1, 2
    )
    few = all_hands(
        5, suits=True, pack=32, removed="7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S 10C 10D 10H 10S"
    )
    assert few.map(lambda hand: poker.evaluate(hand).category)[
        poker.Category.FOUR_OF_A_KIND
    ] == Fraction(48, 4368)
    assert TWO_DICE.map(lambda r: r) == TWO_DICE


def test_honest_zeros_stay():
    assert die().probability(lambda x: x == 7) == 0
    walk = Chain(0, lambda n: None if n == "home" else {n + 1: 1} if n < 3 else "home")
    assert walk.after(1).probability(lambda place: place == "home") == walk.after(1)["home"] == 0


def test_a_decimal_means_the_number_that_it_is_written_as():
    tenths = Distribution([0.1, 0.2]).repeat(2)
    shares = binomial(10, 0.5).map(lambda k: Fraction(k, 10))
    assert tenths.map(sum)[0.3] == tenths.map(sum)[Fraction(3, 10)] == Fraction(1, 2)
    assert tenths.probability(lambda r: sum(r) == 0.3) == Fraction(1, 2)
    assert tenths.probability(lambda r: sum(r) <= 0.3) == Fraction(3, 4)
    assert shares[0.3] == shares.probability(lambda share: share == 0.3) == Fraction(15, 128)
    assert Distribution([0.1 + 0.2, 1]).map(lambda x: x - 0.3)[0] == Fraction(1, 2)
    assert len(Distribution([0.1, 0.2, 0.3]).repeat(3, ordered=True).map(sum)) == 7


def test_a_fraction_of_thousands_of_digits_shows():
    none = binomial(2000, 0.0002)[0]
    assert none == Fraction(4999, 5000) ** 2000
    assert (repr(none), str(1 - none)) == (f"≈ {0.9998**2000:.12g}", f"≈ {1 - 0.9998**2000:.12g}")


def test_large_but_simple_deals_are_answered():
    assert len(all_deals(*[1] * 1500, pack={"a": 1500})) == 1
    hands = all_hands(100_000, pack={"a": 10**7, "b": 1})
    assert hands.probability(lambda hand: "b" in hand) == Fraction(100_000, 10**7 + 1)


def test_an_exercise_can_be_made_with_no_file():
    program = (
        "from handlab.course import Quantity; print(Quantity(name='a', truth=3).check(3).passed)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "True\n"


def test_a_sample_is_headed_share():
    drawn = Distribution(die().sample(60, seed=1)).map(lambda face: face % 2)
    assert "share" in str(drawn) and "chance" not in str(drawn) and "chance" in str(die())


@pytest.mark.parametrize(
    "rows", [[[30, 20], [18, 32]], [[12, 5, 9], [7, 14, 3], [8, 8, 20], [4, 9, 11]]]
)
def test_independence_against_scipy(rows):
    expected = stats.chi2_contingency(rows, correction=False)
    for table in (rows, np.array(rows), pd.DataFrame(rows)):
        found = independence_test(table)
        assert (found.chi_square, found.p_value) == pytest.approx(
            (expected.statistic, expected.pvalue)
        )
        assert found.degrees_of_freedom == expected.dof


def test_ranks_ranges_and_updates_of_a_distribution_by_brute_force():
    rolls = list(product(range(1, 7), repeat=4))
    for k in (1, 2, 3, 4):
        assert die().ranked(k, of=4) == Distribution(sorted(each)[k - 1] for each in rolls)
    assert die().between(2, 4.5) == Fraction(1, 2)
    assert die().update(lambda sides: die(sides)[4])[4] == Fraction(15, 37)
