import pytest

from handlab import widgets


@pytest.mark.parametrize("among", ["cards", "dice"])
def test_the_verdict_waits_until_it_is_asked_for(among):
    widget = widgets.TwoEvents(among)
    assert "Decide" in repr(widget) and "P(A) × P(B)" not in repr(widget)
    widget.controls["revealed"].value = True
    assert "Independent" in repr(widget)
    widget.controls["start_again"].click()
    assert "Independent" not in repr(widget)


def test_work_that_was_stored_with_no_word_on_the_verdict_still_opens():
    stored = {"among": "dice", "a": ["1-1"], "b": ["1-2"], "brush": "b", "joker": False}
    marks = widgets.TwoEvents("dice").from_stored(stored)
    assert marks.a == {"1-1"} and not marks.revealed


def test_a_joker_makes_hearts_and_kings_dependent():
    widget = widgets.TwoEvents()
    widget.controls["revealed"].value = True
    assert "P(A or B) = 16/52" in repr(widget) and "Independent" in repr(widget)
    widget.controls["joker"].value = True
    assert "P(A and B) is 1.89%, but P(A) × P(B) is 1.85%" in repr(widget)


def test_the_list_names_what_is_marked():
    widget = widgets.TwoEvents("dice")
    widget.controls["revealed"].value = True
    widget.controls["3-4"].click()
    assert widget.controls["a"].label == "as I mark it" and "Disjoint" in repr(widget)
    widget.controls["3-4"].click()
    assert widget.controls["a"].label == "the first die is 3" and "Independent" in repr(widget)
    widget.controls["b"].label = "the sum is 8"
    assert "P(B) = 5/36" in repr(widget) and "Dependent" in repr(widget)
