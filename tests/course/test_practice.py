import pytest
from handlab.course.arithmetic import worked_out

from handlab import HandError
from handlab.course import practice
from handlab.course.catalogue import LESSONS


def answer(drill, text):
    drill.controls["answer"].value = text
    drill.controls["answer_submit"].click()
    return drill.children[3].value


def test_it_checks_at_once_and_keeps_the_score_of_first_tries():
    drill, (first, *others) = practice(13, seed=0), LESSONS["13"].problems
    task = first.deal(0).task
    assert task.reasoning not in str(drill._repr_mimebundle_())
    assert "Not yet" in answer(drill, str(task.mistakes[0].answer))
    assert (
        "Correct" in answer(drill, f"1 - (1 - {task.truth})")
        and "0 of 1" in drill.children[3].value
    )
    drill.controls["another"].click()
    assert drill.question == others[0].deal(1).question and drill.controls["answer"].value == ""
    assert "1 of 2" in answer(drill, str(others[0].deal(1).task.truth))
    drill.controls["another"].click()
    drill.controls["solution"].click()
    exec(drill.solution().code, solved := {})
    assert drill.check(solved["answer"]) and "1 of 3" in answer(drill, str(solved["answer"]))


def test_a_seed_goes_on_where_it_was_and_no_seed_is_always_fresh(lessons_folder):
    (drill := practice("13", seed=1)).controls["another"].click()
    assert practice("13", seed=1).question == drill.question
    practice("13").controls["another"].click()
    assert len({practice("13").question for _call in range(8)}) > 1


@pytest.mark.parametrize(
    ("text", "value"),
    [("4/52 * 3/51", 1 / 221), ("comb(4,2) / comb(52, 2)", 1 / 221), ("−sqrt(0,25) ÷ 2", -0.25)],
)
def test_typed_arithmetic(text, value):
    assert worked_out(text) == pytest.approx(value)


@pytest.mark.parametrize(
    "text", ["", "open('x')", "9^9^9^9", "factorial(10^9)", "1/0", "'a' * 9", "1 +", "(" * 250]
)
def test_anything_else_is_refused(text):
    with pytest.raises(HandError, match="cannot be worked out"):
        worked_out(text)


def test_a_lesson_with_nothing_to_practise():
    for lesson, words in (("00", "no problems"), ("77", "no lesson")):
        with pytest.raises(HandError, match=words):
            practice(lesson)
