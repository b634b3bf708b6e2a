from math import sqrt

import pytest

from handlab import Chain, Distribution, HandError, Rank, deal_until, widgets
from handlab.probability.seeds import generator
from handlab.widgets.waiting_times import model as waits


def test_only_a_deck_that_is_not_refilled_remembers():
    widget = widgets.WaitingTimes()
    assert "10.6 on average" in repr(widget)
    widget.controls["already"].value = 20
    assert "6.6 on average" in repr(widget)
    widget.controls["put_back"].value = True
    assert "13.0 on average" in repr(widget)
    assert widget.state.law.chances[:50] == pytest.approx([(12 / 13) ** k / 13 for k in range(50)])


def test_the_slider_keeps_the_runs_and_a_new_rule_clears_them():
    widget = widgets.WaitingTimes(seed=1)
    widget.controls["run_1"].click()
    length = len(widget.state.last_run)
    assert f"1 of 1. Their draws still to come: {length}.0 on average, {length} at" in repr(widget)
    widget.controls["already"].value = length - 1
    assert "1.0 on average, 1 at most" in repr(widget)
    widget.controls["already"].value = length
    assert "None of your runs" in repr(widget)
    widget.controls["run_1000"].click()
    assert "of 1,001" in repr(widget) and not widget.problem
    widget.controls["put_back"].value = True
    assert "No runs yet" in repr(widget) and not widget.state.last_run


@pytest.mark.parametrize(
    ("until", "mean", "likeliest"), [("every digit", 29.3, 23), ("birthday", 24.6, 20)]
)
def test_the_other_waits(until, mean, likeliest):
    widget = widgets.WaitingTimes(until, seed=1)
    widget.controls["run_1000"].click()
    assert f"in theory: {mean} on" in repr(widget) and widget.state.law.likeliest == likeliest
    widget.controls["already"].value = 40
    assert not widget.problem


def test_the_laws_agree_with_dealing_and_with_a_chain():
    ace = deal_until(any, by=lambda card: card.rank is Rank.ACE).map(len)
    assert waits.remaining(waits.ACE).chances[:49] == pytest.approx([ace[k] for k in range(1, 50)])
    digits = Chain(0, lambda n: Distribution({n: n, n + 1: 10 - n}) if n < 10 else None)
    law = waits.remaining(waits.EVERY_DIGIT)
    assert law.mean == pytest.approx(digits.mean_steps())
    assert sum(law.chances[:25]) == pytest.approx(digits.after(25)[10])


@pytest.mark.parametrize(
    "wait", [waits.ACE, waits.ACE_PUT_BACK, waits.EVERY_DIGIT, waits.SHARED_BIRTHDAY]
)
def test_runs_follow_the_law(wait):
    source, law, runs = generator(1), waits.remaining(wait), 3000
    mean = sum(len(wait.run(source)) for _run in range(runs)) / runs
    variance = sum(chance * (k - law.mean) ** 2 for k, chance in enumerate(law.chances, 1))
    assert abs(mean - law.mean) < 4 * sqrt(variance / runs)


def test_an_unknown_wait_is_refused():
    with pytest.raises(HandError, match="birthday"):
        widgets.WaitingTimes("king")
