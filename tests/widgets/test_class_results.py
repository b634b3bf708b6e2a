from driving import upload

from handlab import widgets


def test_uploads_replace_the_simulated_class_and_add_up():
    widget = widgets.ClassResults()
    assert "simulated" in repr(widget) and "500 hands" in repr(widget)
    upload(widget, "results.csv", b"number\n01414\n")
    upload(widget, "results.csv", b"number\n30202\nbad\n")
    assert widget.state.tally.counts == {"pair": 1} and "replaced" in widget.state.news[0]
    widget.controls["both"].click()
    upload(widget, "results.csv", b"number\n01414\n")
    assert "counts once" in widget.state.news[0]
    assert widget.state.tally.counts == {"pair": 1, "two_pair": 1}
    assert "simulated" not in repr(widget) and "results.csv, line 3" in widget.children[-1].value
    widget.controls["clear"].click()
    assert "simulated" in repr(widget) and not widget.controls["upload"].value


def test_the_options_settle_a_file_and_a_refused_file_changes_nothing():
    widget = widgets.ClassResults("blackjack")
    upload(widget, "a.csv", b"who;tirage\nA;RP RP\n")
    assert widget.state.tally.hands == 0
    widget.controls["column"].value = "tirage"
    widget.controls["column_submit"].click()
    widget.controls["notation"].value = "french"
    widget.controls["decks"].value = 2
    upload(widget, "b.xlsx", b"PK\x03\x04")
    assert widget.state.tally.counts == {"hard 20": 1} and "b.xlsx" in widget.state.news[0]


def test_one_file_can_be_removed_and_the_column_box_follows():
    widget = widgets.ClassResults()
    upload(widget, "a.csv", b"who,what\n" + b"Al,30202\n" * 200)
    upload(widget, "b.csv", b"number\n01414\n")
    assert "1 whole file or tab was left out" in repr(widget) and "bad row" not in repr(widget)
    widget.controls["chosen"].value = 1
    widget.controls["remove"].click()
    widget.controls["column"].value = "2"
    widget.controls["column_submit"].click()
    assert widget.state.tally.counts == {"pair": 200}
    widget.controls["clear"].click()
    assert widget.controls["column"].value == ""
