from handlab import widgets


def cards_with(widget, css_class):
    return {code for code, button in widget.controls.items() if css_class in button._dom_classes}


def test_a_click_picks_one_card_and_names_it():
    widget = widgets.FirstCard()
    widget.controls["KH"].click()
    assert cards_with(widget, "hl-held") == {"KH"}
    assert "king of hearts" in widget.children[-1].value
    assert "13 have this suit and 4 have this rank" in repr(widget)


def test_only_the_suit_and_the_rank_of_the_last_card_stay_white():
    widget = widgets.FirstCard()
    for code in ("2S", "KH"):
        widget.controls[code].click()
    white = set(widget.controls) - cards_with(widget, "hl-apart")
    assert white - {"start_again"} == {
        code for code in widget.controls if code[0] == "K" or code[-1] == "H"
    }
