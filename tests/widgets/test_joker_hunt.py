import numpy as np
import pytest
from scipy import stats

from handlab import widgets
from handlab.widgets.joker_hunt import Hunt

PRIORS = {"flat": stats.randint(0, 51), "few": stats.geom(0.3, -1), "capped": stats.randint(0, 6)}


@pytest.mark.parametrize("prior", PRIORS)
@pytest.mark.parametrize("dealt", [0, 1, 10, 200])
@pytest.mark.parametrize("deck", [1, 2, 3])
def test_the_posterior_agrees_with_scipy(deck, dealt, prior):
    hunt, counts = Hunt(deck, dealt, prior), np.arange(51)
    weights = PRIORS[prior].pmf(counts) * stats.binom.pmf(hunt.seen, dealt, counts / 50)
    assert hunt.after == pytest.approx(weights / weights.sum())


def test_the_longest_deal_has_a_posterior_under_a_wrong_prior():
    for deck in range(1, 60):
        assert Hunt(deck, 1000, "capped").after.sum() == pytest.approx(1)


def test_the_first_deck_answers_the_lessons_questions():
    assert Hunt(1, 200, "capped").after.argmax() == 5
    flat, few = (Hunt(1, 400, prior).after @ np.arange(51) for prior in ("flat", "few"))
    assert abs(flat - few) < 1 and abs(flat - 12) < 3


def test_the_deck_stays_hidden_until_asked_for_and_the_next_is_hidden_again():
    widget = widgets.JokerHunt()
    widget.controls["deal_10"].click()
    assert "Cards dealt: 10." in repr(widget) and "in the deck" not in repr(widget)
    widget.controls["revealed"].value = True
    assert "Jokers in the deck: 12." in repr(widget)
    widget.controls["new_deck"].click()
    assert widget.state == Hunt(deck=2)
