from fractions import Fraction
from pathlib import Path

import pytest

from handlab import HandError
from handlab.course import catalogue, practice, use_lesson
from handlab.course.catalogue import LESSONS


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    monkeypatch.setattr(catalogue, "_in_use", {})
    use_lesson(Path(__file__).parents[1] / "assessment/dice")


def shown(widget):
    if widget.layout.display == "none":
        return ""
    return " ".join(
        [str(getattr(widget, "value", "")), *map(shown, getattr(widget, "children", ()))]
    )


def answer(drill, text, box="answer"):
    drill.controls[box].value = str(text)
    drill.controls[f"{box}_submit"].click()
    return shown(drill)


def truth(drill):
    exec(drill.solution().code, solved := {})
    return solved["answer"]


def test_only_a_first_try_that_is_read_and_is_not_close_counts():
    drill = practice("dice", seed=0, level=1)
    assert "It is" not in str(drill._repr_mimebundle_())
    assert "was not read" in answer(drill, "2/") and drill.state.tried == 0
    answer(drill, f"{float(Fraction(truth(drill))):.2g}")
    assert "1 of 1" in answer(drill, f"1 - (1 - {truth(drill)})")
    drill.controls["another"].click()
    assert drill.controls["answer"].value == ""
    assert "Not yet" in answer(drill, "0.999")
    assert "1 of 2" in answer(drill, truth(drill))


def test_an_old_verdict_never_stands_under_new_text():
    drill = practice("dice", seed=0, level=1)
    assert "Correct" in answer(drill, truth(drill))
    drill.controls["answer"].value += "1"
    assert "Correct" not in shown(drill)


def test_a_problem_that_was_missed_comes_back():
    drill = practice("07", seed=0)
    drill.controls["solution"].click()
    for _other in range(3):
        drill.controls["another"].click()
    assert drill.state.returning == LESSONS["07"].problems[0].name
    assert "you missed this one earlier" in shown(drill)


def test_a_later_part_is_right_given_an_earlier_slip():
    drill = practice("dice", seed=0, level=2)
    c, mean, *_others = truth(drill)
    answer(drill, f"{c} / 2")
    assert "right given your earlier answer" in answer(drill, f"{mean} / 2", "answer_2")


def test_mixed_practice_hides_the_lesson_until_the_solution_is_shown():
    drill = practice(["06", "07", "13"], seed=4)
    assert "comes from lesson" not in shown(drill)
    drill.controls["solution"].click()
    assert "comes from lesson" in shown(drill)


def test_starting_again_asks_before_it_erases():
    answer(drill := practice("dice", seed=0), "0.999")
    for button, tried in (("start_again", 1), ("keep", 1), ("start_again", 1), ("erase", 0)):
        drill.controls[button].click()
        assert drill.state.tried == tried


def test_a_seed_goes_on_where_it_was_and_no_seed_is_always_fresh(lessons_folder):
    (drill := practice("13", seed=1)).controls["another"].click()
    assert practice("13", seed=1).question == drill.question
    practice("13").controls["another"].click()
    assert len({practice("13").question for _call in range(8)}) > 1


def test_a_lesson_with_nothing_to_practise():
    for lesson, words in (("00", "no problems"), ("77", "no lesson")):
        with pytest.raises(HandError, match=words):
            practice(lesson)
