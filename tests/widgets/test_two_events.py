from handlab import widgets


def test_a_joker_makes_hearts_and_kings_dependent():
    widget = widgets.TwoEvents()
    assert "P(A or B) = 16/52" in repr(widget) and "Independent" in repr(widget)
    widget.controls["joker"].value = True
    assert "P(A and B) is 1.89%, but P(A) × P(B) is 1.85%" in repr(widget)


def test_the_list_names_what_is_marked():
    widget = widgets.TwoEvents("dice")
    widget.controls["3-4"].click()
    assert widget.controls["a"].label == "as I mark it" and "Disjoint" in repr(widget)
    widget.controls["3-4"].click()
    assert widget.controls["a"].label == "the first die is 3" and "Independent" in repr(widget)
    widget.controls["b"].label = "the sum is 8"
    assert "P(B) = 5/36" in repr(widget) and "Dependent" in repr(widget)
