from ast import literal_eval
from html import unescape

import pytest

from handlab import Distribution, HandError, all_hands, blackjack, poker, widgets
from handlab.text.language import speaking

THREE_CARDS = Distribution({"three": 52, "run": 704, "pair": 3744, "nothing": 17600})


@pytest.fixture
def widget():
    return widgets.GameDesigner(THREE_CARDS, {"pair": 3, "run": 10, "three": 50})


def boxes(widget):
    return [float(widget.controls[f"payout_{place}"].value) for place in range(4)]


def test_typing_and_balancing_reach_an_exactly_fair_table(widget):
    assert "The house gains 5.6%" in repr(widget)
    widget.controls["payout_2"].value = "13"
    widget.controls["balance_3"].click()
    assert boxes(widget) == [0, 3, 13, 33]  # 3 × 3,744 + 13 × 704 + 33 × 52 = 22,100
    assert repr(widget).endswith("Expected payout: 1.000. The game is exactly fair.")


def test_equal_shares_and_rounding(widget):
    widget.controls["equal"].click()
    assert boxes(widget) == [0, 1.968, 10.464, 141.667]
    assert "fair, to within rounding" in repr(widget)
    widget.controls["whole"].click()
    assert boxes(widget) == [0, 2, 10, 142]


def test_the_payouts_to_copy_are_those_in_the_boxes(widget):
    widget.controls["balance_3"].click()
    code = unescape(widget.children[-2].value).partition("<code>")[2].partition("</code>")[0]
    assert literal_eval(code) == {"pair": 3, "run": 10, "three": 73.615}


def test_a_decimal_comma_is_french_and_never_dropped(widget):
    before = widget.state
    for typed in ("2,5", "nan", "1e999"):
        widget.controls["payout_1"].value = typed
        assert widget.problem and "Error" not in widget.problem and widget.state is before
    with speaking("fr"):
        widget.controls["payout_1"].value = "2,50"
        assert widget.state.table.payouts["pair"] == 2.5
        for thousand in ("1 000", "1\u202f000", "1\u00a0000"):
            widget.controls["payout_1"].value = thousand
            assert widget.state.table.payouts["pair"] == 1000 and not widget.problem


@pytest.mark.parametrize(
    "odds",
    [
        all_hands(1, suits=True).map(lambda hand: hand[0].suit),
        all_hands(1),
        poker.odds(),
        blackjack.dealer_odds("A"),
        blackjack.next_card_odds("10S 6H"),
    ],
)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_payouts_to_copy_run_with_no_import_whatever_the_results(odds, language):
    with speaking(language):
        widget = widgets.GameDesigner(odds, {end: n + 1 for n, end in enumerate(odds)})
    code = unescape(widget.children[-2].value).partition("<code>")[2].partition("</code>")[0]
    assert (
        widgets.GameDesigner(odds, literal_eval(code)).state.table.payouts
        == widget.state.table.payouts
    )


def test_a_refused_payout_is_put_back(widget):
    widget.controls["payout_1"].value = "-2"
    assert "The payout for pair must be" in widget.problem
    assert boxes(widget) == [0, 3, 10, 50]


def test_each_game_keeps_its_payouts_and_shows_only_its_rows(widget):
    widget.controls["payout_1"].value = "4"
    assert widget.controls["balance_8"].disabled
    widget.controls["game"].label = "Poker"
    widget.controls["equal"].click()
    assert float(widget.controls["payout_8"].value) == 2_598_960 / 40 / 8
    widget.controls["game"].index = 0
    assert boxes(widget) == [0, 4, 10, 50]


def test_only_dealing_again_changes_the_cards(widget):
    def alt_text():
        return widget.children[-1].value.partition('aria-label="')[2].partition('"')[0]

    before = alt_text()
    assert "The expected value is −28." in before  # 500 × (20,872 − 22,100) / 22,100
    widget.controls["payout_1"].value = "20"
    assert "ahead after 500 rounds: 4 of 4" in alt_text()
    widget.controls["payout_1"].value = "3"
    assert alt_text() == before
    widget.controls["again"].click()
    assert alt_text() != before


def test_the_names_of_a_learners_results_stay_text():
    widget = widgets.GameDesigner(Distribution(["<b>x</b>", (1, 2), None]))
    first_row = widget.children[3]
    assert "&lt;b&gt;x" in first_row.children[0].value
    assert "The house gains 100.0%" in repr(widget)


def test_payouts_without_a_game_are_refused():
    with pytest.raises(HandError, match="Give its odds"):
        widgets.GameDesigner(payouts={"pair": 2})
