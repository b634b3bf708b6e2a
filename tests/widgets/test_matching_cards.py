from collections import Counter
from itertools import permutations

import pytest
from driving import shown

from handlab import HandError, widgets
from handlab.widgets.matching_cards.model import match_odds


@pytest.mark.parametrize("size", range(2, 8))
def test_the_odds_agree_with_a_list_of_every_order(size):
    cuts = [[(place + top) % size for place in range(size)] for top in range(size)]
    for cut_only, orders in ((False, permutations(range(size))), (True, cuts)):
        counts = Counter(sum(i == card for i, card in enumerate(order)) for order in orders)
        assert dict(match_odds(size, cut_only).counts) == counts


def test_deals_pile_up_round_the_exact_figures():
    widget = widgets.MatchingCards(52)
    for control in ("deal", "deal_many", "deal_many"):
        widget.controls[control].click()
    tally = widget.state.tally
    mean = sum(count * times for count, times in enumerate(tally)) / 1002
    assert mean == pytest.approx(1, abs=0.1) and tally[0] / 1002 == pytest.approx(0.368, abs=0.05)
    assert f"Deals so far: 1,002. Average matches: {mean:.2f}." in repr(widget)
    assert "the mean is 1 and the chance of no match is 36.8%" in repr(widget)


def test_the_lit_places_are_the_matches():
    widget = widgets.MatchingCards(4)
    for _ in range(8):
        widget.controls["deal"].click()
        count = sum(place == card for place, card in enumerate(widget.state.order))
        assert "".join(shown(widget)).count('"hl-place hl-match"') == count
        assert f"Matches in this deal: {count}." in repr(widget)


def test_a_new_experiment_starts_a_new_tally():
    widget = widgets.MatchingCards()
    widget.controls["deal_many"].click()
    widget.controls["size"].value = 20
    assert sum(widget.state.tally) == 1 and sorted(widget.state.order) == list(range(20))
    widget.controls["mixing"].value = "cut"
    widget.controls["deal_many"].click()
    assert widget.state.tally[0] + widget.state.tally[20] == 501 and widget.state.tally[20]
    assert "the mean is 1 and the chance of no match is 95.0%" in repr(widget)
    widget.controls["start_again"].click()
    assert widget.state is widget.start


@pytest.mark.parametrize("arguments", [(1,), (53,), (10, "riffle")])
def test_it_refuses_what_it_cannot_deal(arguments):
    with pytest.raises(HandError):
        widgets.MatchingCards(*arguments)
