from itertools import combinations_with_replacement

import pytest

from handlab import Card, Rank, straights
from handlab.cards.deck import JOKER
from handlab.straights.rail import finishing_ranks, lay_out


def cards(*values):
    return [Card(Rank(value)) for value in values]


@pytest.mark.parametrize("ace_high", [False, True])
def test_the_rail_shows_what_the_evaluator_says(ace_high):
    for values in combinations_with_replacement((0, 1, 2, 3, 5, 6, 10, 11, 12, 13), 5):
        value = straights.evaluate(values, ace_high=ace_high)
        places = lay_out(value.cards, ace_high=ace_high)
        assert sum(place.is_gap for place in places) == value.gaps
        assert {p.rank.value for p in places if len(p.cards) > 1} == set(value.duplicates)
        if value.is_straight:
            assert tuple(place.value for place in places if place.cards) == value.completion
        else:
            assert sum(JOKER in place.cards for place in places) == min(value.gaps, value.jokers)


def test_an_unfinished_hand_has_jokers_in_its_gaps_only():
    places = lay_out(cards(5, 0, 0, 7))
    assert [place.value for place in places if place.cards] == [5, 6, 7]
    assert not any(place.cards or place.is_gap for place in lay_out([]))


def test_the_cards_that_finish_a_straight():
    assert finishing_ranks(cards(3, 4, 5, 7)) == [Rank.JOKER, Rank.SIX]
    assert finishing_ranks(cards(3, 3, 4, 0)) == []
    assert Rank.ACE in finishing_ranks(cards(10, 11, 12, 13), ace_high=True)
    assert Rank.ACE not in finishing_ranks(cards(10, 11, 12, 13))
