"""Every prediction and problem against a second method, from `opinions/lessonNN.py`."""

import re
from importlib import import_module

import pytest
from opinions import first_predictions

from handlab.course import Probability
from handlab.course.catalogue import LESSONS, items
from handlab.course.predictions import Prediction
from handlab.course.problems import given_to
from handlab.text.language import speaking

SEEDS = range(200)


def each(found):
    pairs = [(number, item) for number in LESSONS for item in found(number)]
    return pytest.mark.parametrize(
        ("number", "item"), pairs, ids=[f"lesson{n}-{item.name}" for n, item in pairs]
    )


def opinions(number):
    return import_module(f"opinions.lesson{number}")


@each(lambda number: items(Prediction, number))
def test_a_predictions_truth(number, item):
    """A choice is compared in the words that the learner reads."""
    second = first_predictions.PREDICTIONS.get(item.name) or opinions(number).PREDICTIONS[item.name]
    if item.options:
        assert item.options[item.true_answer()] == second()
    else:
        assert float(item.true_answer()) == pytest.approx(float(second()), rel=1e-9)


@each(lambda number: LESSONS[number].problems)
def test_a_problem_over_many_seeds(number, item):
    second, variants = opinions(number).PROBLEMS[item.name], {}
    for seed in SEEDS:
        variant = item.deal(seed)
        variants[variant.question] = variant
    assert len(variants) >= 20 and len({variant.task.truth for variant in variants.values()}) >= 10
    assert len(item.mistakes) >= 2 and "{answer}" in item.solution
    for variant in variants.values():
        task, truth = variant.task, float(given_to(second, variant.numbers))
        assert float(task.truth) == pytest.approx(truth, rel=1e-7), variant.question
        assert task.judge(truth) and (item.kind is not Probability or 1e-4 < truth < 1 - 1e-4), (
            variant.question
        )
        for mistake in task.mistakes:
            feedback = task.judge(mistake.answer)
            assert not feedback and any(
                other.message in feedback.message for other in task.mistakes
            )
    with speaking("fr"):
        french = item.deal(0)
    assert french.question not in variants and not re.search(
        r"\d\.\d", french.question + french.task.reasoning
    )


@pytest.mark.parametrize("number", list(LESSONS)[1:], ids="lesson{}".format)
def test_a_lesson_has_problems_notes_and_answers_to_its_widgets_questions(number):
    lesson = LESSONS[number]
    text = lesson.read("prose.md")
    assert len(lesson.problems) >= 4 and f'practice("{number}", seed=1)' in text and lesson.notes
    for questions in re.findall(r"(?s)\n(1\. (?:(?!```|\n#).)*)```python\nwidgets", text):
        assert len(re.findall(r"(?m)^\d\. ", questions)) == questions.count("<details>")


def test_no_two_problems_share_a_name():
    names = [problem.name for lesson in LESSONS.values() for problem in lesson.problems]
    assert len(names) == len(set(names))
