import re

from handlab import widgets


def press(widget, *names):
    for name in names:
        widget.controls[name].click()


def row_of(widget, place):
    """The chance shown for a place, and the widths of its plain and striped bars."""
    page = "".join(getattr(child, "value", "") for child in widget.children[1:])
    row = re.search(f'"row">{place}</th>(.*?)</tr>', page)[1]
    return re.search('amount">(.*?)<', row)[1], *map(float, re.findall(r"width:([\d.]+)", row))


def test_the_hole_card_spreads_the_probability_and_a_step_back_gathers_it():
    widget = widgets.DealerFlow("6")
    press(widget, "draw")
    assert row_of(widget, "hard 16")[0] == "30.9%"  # 96 of 311
    assert "Still drawing: 92.3%. Standing: 7.7%. Bust: 0%." in repr(widget)
    press(widget, "back", "back")
    assert row_of(widget, "hard 6") == ("100.0%", 0, 100)
    assert row_of(widget, "hard 16") == ("–", 0, 0)


def test_what_had_stopped_is_plain_and_what_arrives_is_striped():
    widget = widgets.DealerFlow("6")
    press(widget, "draw")
    _chance, plain, arrived = row_of(widget, 17)
    press(widget, "draw")
    assert plain == 0 and row_of(widget, 17)[1] == arrived
    assert row_of(widget, "hard 16")[1] == 0


def test_a_finished_flow_stays_finished_under_another_up_card_and_the_peek():
    widget = widgets.DealerFlow("10")
    press(widget, "finish", "A")
    assert "After 11 draws, every hand has stopped" in repr(widget)
    assert (row_of(widget, "bust")[0], row_of(widget, "blackjack")[0]) == ("11.5%", "30.9%")
    widget.controls["peeked"].value = True
    assert (row_of(widget, "bust")[0], row_of(widget, "blackjack")[0]) == ("16.7%", "–")
    press(widget, "back")
    assert "After 10 draws, hole card included" in repr(widget)


def test_another_up_card_restarts_an_unfinished_flow():
    widget = widgets.DealerFlow("6")
    press(widget, "draw", "7")
    assert row_of(widget, "hard 7")[0] == "100.0%"


def test_the_rules_reach_the_flow():
    widget = widgets.DealerFlow("6")
    widget.controls["decks"].value = 1
    widget.controls["hit_soft_17"].value = True
    press(widget, "draw")
    assert row_of(widget, "soft 17")[0] == "7.8%"  # 4 of 51


def test_every_step_can_be_shown_under_every_up_card():
    for upcard in ("A", *map(str, range(2, 11))):
        widget = widgets.DealerFlow(upcard)
        while widget.state.is_moving:
            press(widget, "draw")
            assert not widget.problem
