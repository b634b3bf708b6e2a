from driving import enter

from handlab import widgets


def text_of(widget):
    return "".join(getattr(child, "value", "") for child in widget.children[1:])


def test_clicking_a_card_adds_it_and_clicking_again_puts_it_back():
    widget = widgets.BlackjackHand("AS 7D")
    widget.controls["8C"].click()
    assert "hard 16" in text_of(widget)
    assert "One more card: 61.2% to bust" in text_of(widget)  # 30 of 49
    assert "hl-held" in widget.controls["8C"]._dom_classes
    widget.controls["8C"].click()
    assert repr(widget).startswith("AS 7D: soft 18")


def test_aces_drop_one_step_at_a_time():
    widget = widgets.BlackjackHand("10H AS AD")
    for expected in (">32<", ">32 → 22<", ">hard 12<"):
        widget.controls["step"].click()
        assert expected in text_of(widget)


def test_a_mistyped_hand_is_explained_and_changes_nothing():
    widget = widgets.BlackjackHand("AS 7D")
    enter(widget.controls["hand"], "KS ks")
    assert "KS (king of spades) appears 2 times" in widget.status.value
    assert repr(widget).startswith("AS 7D")


def test_deal_draw_and_clear():
    widget = widgets.BlackjackHand(seed=3)
    for control, cards in (("deal", 2), ("draw", 3), ("clear", 0)):
        widget.controls[control].click()
        assert len(set(widget.state.cards)) == cards


def test_soft_frequency_follows_its_sliders():
    widget = widgets.SoftFrequency()
    widget.controls["decks"].value = 6
    assert "14.82%" in text_of(widget)  # 599/4043
    widget.controls["decks"].value, widget.controls["cards"].value = 1, 3
    assert "1,060 out of 22,100" in text_of(widget)  # 53/1105
