import pytest

from handlab import blackjack, percent, widgets


@pytest.fixture
def painter():
    return widgets.StrategyPainter()


def press(widget, *names):
    for name in names:
        widget.controls[name].click()


def changed(painter, before):
    return {str(cell): move for cell, move in painter.state.chart.items() if move != before[cell]}


def test_a_cell_is_painted_priced_and_undone(painter):
    start, cell = painter.state.chart, painter.controls["cell_4_5"]
    assert "Your chart: −5.676%" in repr(painter) and "hl-costly" in cell._dom_classes
    cell.click()
    assert changed(painter, start) == {"hard 16 against 5": "S"}
    assert cell.description == "S" and "hl-costly" not in cell._dom_classes
    value = blackjack.expected_value(painter.state.chart)  # Not the route that the widget takes.
    assert f"Your chart: {percent(value, 3)}" in repr(painter)
    score = painter.children[4].children[1].value
    assert f"saved {percent(value - blackjack.expected_value(start), 3)}" in score
    press(painter, "undo")
    assert painter.state.chart == start and painter.controls["undo"].disabled


def test_a_rows_name_paints_the_chosen_up_cards_in_either_order(painter):
    start = painter.state.chart
    painter.controls["first_upcard"].value, painter.controls["last_upcard"].value = 1, 9
    press(painter, "page_3", "brush_P", "row_6")
    assert changed(painter, start) == {f"8-8 against {up}": "P" for up in ("9", "10", "A")}


def test_every_cell_of_the_chart_is_on_one_page_and_none_is_a_tab_stop(painter):
    cells = [button for name, button in painter.controls.items() if name.startswith("cell_")]
    names = []
    for page in range(4):
        press(painter, f"page_{page}")
        names += [cell.tooltip for cell in cells if "hl-absent" not in cell._dom_classes]
    assert names == list(map(str, painter.state.chart))
    assert {cell.tabbable for cell in cells} == {False}


def test_the_pages_that_hold_the_costliest_cells_are_framed(painter):
    def framed():
        return [n for n in range(4) if "hl-costly" in painter.controls[f"page_{n}"]._dom_classes]

    assert framed() == [1]
    painter.controls["last_upcard"].value = 6
    press(painter, "row_1", "row_2", "row_3", "row_4")
    assert framed() == [0, 2]
    press(painter, "best")
    assert framed() == []


def test_only_a_pair_can_be_split(painter):
    start = painter.state.chart
    press(painter, "brush_P", "row_0")
    assert "Only a pair can be split" in painter.status.value
    assert painter.state.chart == start


def test_a_new_rule_shows_the_cells_to_mend(painter):
    press(painter, "best")
    best = painter.state.chart
    assert "No cell is left to mend" in repr(painter)
    painter.controls["hit_soft_17"].value = True
    assert "Best play: −0.669%" in repr(painter)
    press(painter, "mend", "mend", "mend", "mend")
    assert changed(painter, best) == {
        "hard 11 against A": "D",
        "soft 18 against 2": "Ds",
        "soft 19 against 6": "Ds",
    }
    assert painter.state.page == "Soft totals" and painter.problem == "No cell is left to mend."


def test_it_says_that_it_is_busy_and_starts_again_from_its_own_policy():
    painter = widgets.StrategyPainter(lambda total, soft, upcard: total < 12)
    said = []
    painter.status.observe(lambda event: said.append(event.new), "value")
    press(painter, "best", "restart")
    assert "Working…" in said[0] and said[-1] == ""
    assert "Your chart: −8.004%" in repr(painter)


def test_eights_against_an_ace_are_surrendered_or_else_split_when_the_dealer_hits_soft_17():
    rules = blackjack.Rules(hit_soft_17=True, surrender=True)
    chart = blackjack.solve(rules).chart
    assert chart["pair", 8, "A"] == "Rp"
    no_surrender = blackjack.Rules(hit_soft_17=True)
    assert blackjack.Round.deal(no_surrender, cards="8 8 A 7 10 10").finish(chart).is_split
