"""Dealing, stages, sums and chains against listing every case, icepool and linear algebra."""

from fractions import Fraction
from itertools import accumulate, pairwise, permutations, product
from statistics import correlation, median_low, multimode, pstdev

import icepool
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from questions import ruin
from scipy import stats

from handlab import (
    Chain,
    Distribution,
    Rank,
    all_deals,
    all_hands,
    binomial,
    deal,
    deal_until,
    independent,
)
from handlab.cards import dealing
from handlab.probability import chi_square, multisets
from handlab.widgets.simulation.model import binomial_band

few = settings(max_examples=60)
urns = st.dictionaries(st.sampled_from("abcd"), st.integers(1, 3), min_size=1).filter(
    lambda urn: sum(urn.values()) <= 6
)
laws = st.dictionaries(st.integers(-4, 9), st.integers(1, 4), min_size=1, max_size=4)


def balls(urn):
    return [ball for ball, count in urn.items() for _copy in range(count)]


def as_dealt(hand, ordered):
    return tuple(hand if ordered else sorted(hand))


@few
@given(urns, st.lists(st.integers(1, 2), min_size=1, max_size=3), st.booleans(), st.booleans())
def test_deals(urn, sizes, ordered, replace):
    assume(sum(sizes) <= (4 if replace else sum(urn.values())))
    orders = (
        product(balls(urn), repeat=sum(sizes)) if replace else permutations(balls(urn), sum(sizes))
    )
    cuts = list(zip(accumulate([0, *sizes]), accumulate(sizes), strict=False))
    listed = Distribution(tuple(as_dealt(order[a:b], ordered) for a, b in cuts) for order in orders)
    how = {"ordered": ordered, "replace": replace}
    assert all_deals(*sizes, pack=urn, **how) == listed
    assert all_hands(sizes[0], pack=urn, **how) == listed.map(lambda hands: hands[0])
    assert dealing._count_deals(list(urn.items()), tuple(sizes), how) == len(listed)
    assert multisets.count_hands(list(urn.items()), sizes[0], **how) == len(
        {hands[0] for hands in listed}
    )


@few
@given(urns, st.booleans(), st.booleans())
def test_dealing_until(urn, ordered, replace):
    longest = min(sum(urn.values()), 4)

    def stops(hand):
        return hand.count("a") == 2 or "d" in hand or len(hand) == longest

    def stopped(order):
        return next(as_dealt(order[:n], ordered) for n in range(1, 5) if stops(order[:n]))

    orders = product(balls(urn), repeat=longest) if replace else permutations(balls(urn), longest)
    assert deal_until(stops, pack=urn, ordered=ordered, replace=replace) == Distribution(
        map(stopped, orders)
    )


def test_packs_and_removed_cards():
    short = all_hands(1, pack=32, removed="AS K", decks=2, jokers=1).map(lambda hand: hand[0])
    assert short.counts == {
        Rank.JOKER: 1,
        **{Rank(n): 8 for n in range(7, 13)},
        Rank.ACE: 7,
        Rank.KING: 7,
    }
    assert {str(card) for card in deal(30, pack=32, removed="AS 7H", seed=1)} == {
        rank + suit for rank in ["7", "8", "9", "10", "J", "Q", "K", "A"] for suit in "CDHS"
    } - {"AS", "7H"}
    assert sorted(deal(3, pack={"red": 2, "blue": 2}, removed=["red"], seed=1)) == [
        "blue",
        "blue",
        "red",
    ]
    assert all_hands(1, pack={"red": 2, "blue": 1}, removed="red")["red",] == Fraction(1, 2)
    assert max(Rank, key=lambda rank: rank.high) is Rank.ACE


@few
@given(laws, st.integers(0, 4), st.sampled_from([1, 1000, Fraction(1, 3)]))
def test_sums_repeats_and_stages_against_icepool(weights, n, unit):
    ours, theirs = Distribution(weights), icepool.Die(weights)
    assert ours.sum_of(n) == Distribution(dict((n @ theirs).items()) if n else [0])
    assert ours.repeat(n, ordered=True) == Distribution(product(balls(weights), repeat=n))
    assert ours.repeat(n) == ours.repeat(n, ordered=True).map(lambda each: tuple(sorted(each)))
    stretched = ours.map(lambda x: x * unit if x > 0 else x)
    assert stretched.sum_of(n) == stretched.repeat(n).map(sum)
    rerolled = theirs.map(lambda x: theirs if x < 2 else x)
    assert ours.then(lambda x: ours if x < 2 else x) == Distribution(dict(rerolled.items()))


@few
@given(laws, laws, st.fractions(0, 1))
def test_summaries_against_the_listed_outcomes(weights, others, q):
    law, listed = Distribution(weights), sorted(balls(weights))
    assert (law.median(), law.modes()) == (median_low(listed), tuple(multimode(listed)))
    assert law.sd() == pytest.approx(pstdev(listed))
    assert law.quantile(q) == next(
        x for x in listed if sum(y <= x for y in listed) >= q * len(listed)
    )
    assert (
        law.at_least(2)
        == 1 - law.at_most(1.5)
        == Fraction(sum(x >= 2 for x in listed), len(listed))
    )
    pair = independent(law, Distribution(others))
    assert pair.covariance(lambda p: p[0], sum) == law.variance()
    if len(weights) > 1:
        xs, ys = zip(*((x, y - x) for x, y in product(listed, balls(others))), strict=True)
        assert pair.correlation(lambda p: p[0], lambda p: p[1] - p[0]) == pytest.approx(
            correlation(xs, ys)
        )


@few
@given(
    st.lists(
        st.none() | st.dictionaries(st.integers(0, 5), st.integers(1, 3), min_size=1, max_size=3),
        min_size=6,
        max_size=6,
    )
)
def test_chains_against_matrix_powers(rows):
    chain = Chain(0, lambda state: rows[state] and Distribution(rows[state]))
    weights = np.array(
        [[(row or {at: 1}).get(to, 0) for to in range(6)] for at, row in enumerate(rows)]
    )
    matrix = weights / weights.sum(axis=1, keepdims=True)

    def as_row(law):
        return pytest.approx([float(law[state]) for state in range(6)], abs=1e-7)

    assert np.linalg.matrix_power(matrix, 4)[0].tolist() == as_row(chain.after(4))
    # Pausing half the time keeps the long run, and stops any cycling.
    limit = np.linalg.matrix_power((matrix + np.eye(6)) / 2, 2**20)[0]
    assert limit.tolist() == as_row(chain.stationary())
    path = chain.walk(seed=1, steps=9)
    assert path == chain.walk(seed=1, steps=9) and all(matrix[a, b] for a, b in pairwise(path))
    if all(rows[state] is None for state in chain.stationary()):
        assert chain.ends() == chain.stationary()
        moving = [state for state in chain._states if rows[state]]
        visits = np.linalg.inv(np.eye(len(moving)) - matrix[np.ix_(moving, moving)])
        assert float(chain.mean_steps()) == pytest.approx(visits[:1].sum())


def test_a_long_walk_and_a_chain_with_endless_states():
    assert ruin(300, 999, 0.5).mean_steps() == 300 * 699
    walk = Chain(0, lambda n: Distribution([n - 1, n + 1]))
    assert walk.after(20) == binomial(20, 0.5).map(lambda ups: 2 * ups - 20)
    assert repr(walk).startswith("0 → -1 (50.0%), 1 (50.0%)") and "…" in walk._repr_html_()


def test_the_laws_that_scipy_also_has():
    assert list(map(float, binomial(40, 0.3).values())) == pytest.approx(
        stats.binom.pmf(range(41), 40, 0.3)
    )
    for x, degrees in product((0.01, 1, 7.5, 90, 6000), (1, 2, 5, 10, 6001)):
        assert chi_square.upper_tail(x, degrees) == pytest.approx(
            stats.chi2.sf(x, degrees), rel=1e-8
        )
        assert chi_square.density(x, degrees) == pytest.approx(stats.chi2.pdf(x, degrees), rel=1e-8)
    for chance in (Fraction(6, 1000), Fraction(4761, 10_000)):
        band = binomial_band(chance, 3000)
        assert np.array_equal(
            (band.low, band.high), stats.binom.interval(0.95, range(3001), float(chance))
        )
