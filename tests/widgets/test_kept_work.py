"""What a learner makes in a widget is there when its cell runs again."""

import json
from pathlib import Path

import pytest
from driving import upload

from handlab import Distribution, blackjack, set_language, widgets
from handlab.course import pause_progress, predict

pytestmark = pytest.mark.usefixtures("lessons_folder")


def hand_with_a_king(*arguments, **options):
    (hand := widgets.BlackjackHand(*arguments, **options)).controls["KS"].click()
    return hand


def stored():
    (path,) = Path(".handlab").rglob("*.json")
    return path


def test_a_painted_chart_comes_back_with_its_undo_until_start_again():
    fresh = repr(painter := widgets.StrategyPainter())
    painter.controls["row_1"].click()
    painter.controls["surrender"].value = True
    again = widgets.StrategyPainter()
    assert again.state == painter.state and repr(again) != fresh
    again.controls["restart"].click()
    last = widgets.StrategyPainter()
    assert repr(last) == fresh
    last.controls["undo"].click()
    assert last.state.chart == painter.state.chart


def test_digits_typed_and_not_yet_tested_come_back():
    widgets.RandomnessTest().controls["typed"].value = "31415"
    again = widgets.RandomnessTest()
    assert again.controls["typed"].value == "31415"
    again.controls["start_again"].click()
    assert widgets.RandomnessTest().controls["typed"].value == ""


@pytest.mark.parametrize(("name", "control"), [("first-ace", "option_1"), ("fair-but-behind", "")])
def test_a_guess_comes_back(name, control):
    box = predict(name)
    if not control:
        box.controls["guess"].value = "12.5"
    box.controls[control or "guess_submit"].click()
    again = predict(name)
    assert again.state == box.state and "The truth" in again.children[-1].value
    assert predict("pair-or-nothing").state.value is None
    again.controls["start_again"].click()
    assert predict(name).state.value is None


def test_changed_arguments_win():
    hand_with_a_king("AS 7D")
    assert "KS" in repr(widgets.BlackjackHand("as 7d"))
    assert "KS" not in repr(widgets.BlackjackHand("AS 8D")) + repr(widgets.BlackjackHand(seed=1))
    die = Distribution(range(3))
    widgets.GameDesigner(die, {2: 3}).controls["payout_0"].value = "7"
    assert "pays 7" in repr(widgets.GameDesigner(die, {2: 3}))
    assert "pays 7" not in repr(widgets.GameDesigner(die, {2: 2}))
    widgets.StrategyPainter().controls["row_1"].click()
    assert widgets.StrategyPainter(best := blackjack.solve().chart).state.chart == best


def test_each_lesson_has_its_own_and_its_translation_shares_it(monkeypatch):
    hand_with_a_king()
    monkeypatch.setenv("JPY_SESSION_NAME", "explorer.ipynb")
    assert "KS" not in repr(widgets.BlackjackHand())
    monkeypatch.setenv("JPY_SESSION_NAME", "fr/01_soft_aces.ipynb")
    set_language("fr")
    assert "KS" in repr(widgets.BlackjackHand())


def test_nothing_is_kept_or_restored_with_progress_off_or_paused(monkeypatch):
    hand_with_a_king()
    before = stored().read_bytes()
    with monkeypatch.context() as off:
        off.setenv("HANDLAB_PROGRESS", "off")
        assert "KS" in repr(hand_with_a_king())  # Restored, the click would have put it back.
    pause_progress()
    assert "KS" in repr(hand_with_a_king()) and stored().read_bytes() == before


def test_a_seeded_widget_goes_on_dealing_where_it_stopped(monkeypatch):
    for _sitting in range(2):
        (interrupted := widgets.Dealing(seed=1)).controls["deal_100"].click()
    monkeypatch.setenv("HANDLAB_PROGRESS", "off")
    unbroken = widgets.Dealing(seed=1)
    for _click in range(2):
        unbroken.controls["deal_100"].click()
    assert interrupted.state == unbroken.state


@pytest.mark.parametrize("damage", [{"version": 2}, {"state": {"cards": [[99, 0]]}}, None])
def test_damaged_or_newer_work_is_named_and_never_written_over(damage):
    hand_with_a_king()
    entry = json.loads(stored().read_bytes())
    assert entry["version"] == 1
    stored().write_text(content := json.dumps(entry | damage) if damage else '{"vers')
    again = widgets.BlackjackHand()
    assert "damaged" in again.problem and again.state == again.start
    again.controls["QS"].click()
    assert [path.read_text() for path in Path(".handlab").rglob("*.unreadable-*")] == [content]
    assert "QS" in repr(widgets.BlackjackHand())


def test_a_failed_save_is_said():
    Path(".handlab/work").write_text("in the way")
    assert "cannot be kept" in (hand := hand_with_a_king()).problem and "KS" in repr(hand)


def test_students_files_are_not_kept():
    upload(widgets.ClassResults(), "Zoe.csv", b"name,hand\nZoe,30202")
    assert "Zoe" not in stored().read_text()
