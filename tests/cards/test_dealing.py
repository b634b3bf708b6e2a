from collections import Counter
from itertools import combinations

import pytest

from handlab import HandError, all_hands, deal, fit
from handlab.cards.deck import DECK, JOKER


@pytest.mark.parametrize(("size", "decks", "jokers"), [(1, 2, 3), (2, 2, 1), (3, 1, 0), (3, 1, 2)])
def test_all_hands_against_listing_them(size, decks, jokers):
    listed = list(combinations((JOKER,) * jokers + tuple(sorted(DECK * decks)), size))
    by_rank = Counter(tuple(card.rank for card in hand) for hand in listed)
    assert all_hands(size, decks=decks, jokers=jokers).counts == by_rank
    assert all_hands(size, decks=decks, jokers=jokers, suits=True).counts == Counter(listed)


@pytest.mark.parametrize(
    ("size", "options", "limit"),
    [(6, {"suits": True}, "5,000,000"), (53, {}, "1 to 52"), (2, {"jokers": 9}, "0 to 8")],
)
def test_limits_are_named(size, options, limit):
    with pytest.raises(HandError, match=limit):
        all_hands(size, **options)


def test_a_deal_is_a_fair_shuffle_that_a_seed_repeats():
    assert deal(5, seed=3) == deal(5, seed=3) != deal(5, seed=4)
    assert Counter(deal(54, jokers=2)) == Counter((*DECK, JOKER, JOKER))
    third = Counter((deal(3, seed=seed)[2],) for seed in range(3000))
    assert fit(third, all_hands(1, suits=True)).p_value > 0.001
