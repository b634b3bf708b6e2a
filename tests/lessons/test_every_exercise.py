"""Each exercise blank, right, and with its known mistakes; each prediction before and after."""

from functools import cache

import pytest
from margin_rule import holds_the_margin_rule
from matplotlib.figure import Figure

from handlab.authoring import prose
from handlab.course import Function, Picture, Quantity, predict
from handlab.course.catalogue import LESSONS, items
from handlab.course.exercises.base import Exercise
from handlab.course.predictions import Prediction
from handlab.text.language import LANGUAGES, speaking

NEED_PYTHON = {
    "blackjack-chance",
    "dealer-twenty-after-peek",
    "dealer-bust-overall",
    "policy-under-three",
    "six-to-five",
    "own-fair-game",
    "game-made-to-order",
    "overbooked-flight",
}


def each(kind):
    found = [(number, item) for number in LESSONS for item in items(kind, number)]
    ids = [f"lesson{number}-{item.name}" for number, item in found]
    return pytest.mark.parametrize(("lesson", "item"), found, ids=ids)


@cache
def imports_of(lesson):
    """An exercise may rely on the lesson's first cell, and on nothing else that it ran."""
    return next(cell.source for cell in prose.cells(LESSONS[lesson]) if cell.kind == "code")


def answer_from(code, lesson, item):
    names = {}
    exec(imports_of(lesson), names)
    exec(code, names)
    return names[item.variable]


@each(Exercise)
def test_blank_is_calmly_unattempted(lesson, item):
    feedback = item.check(answer_from(item.starter, lesson, item))
    assert (feedback.attempted, feedback.passed) == (False, False)


@each(Exercise)
def test_the_solution_shown_passes(lesson, item):
    feedback = item.check(answer_from(item.solution().code, lesson, item))
    assert feedback.passed, feedback.message


@each(Exercise)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_solution_as_it_is_typed_passes(lesson, item, language):
    with speaking(language):
        assert not item.typed_solution() or item.check(item.typed_solution())


@each(Exercise)
def test_only_an_answer_that_needs_code_has_a_python_cell(lesson, item):
    needs_code = isinstance(item, Function) or item.name in NEED_PYTHON
    assert bool(item.typed_solution()) != needs_code


@each(Quantity)
def test_the_margin_rule(lesson, item):
    holds_the_margin_rule(item.rubric(), item.places is None and item.margin is None)


@each(Picture)
def test_a_picture_is_drawn_with_its_words(lesson, item):
    ax = item.show(Figure().add_subplot())
    assert ax.get_label().endswith(item.alt) and ax.has_data() + len(ax.texts) + len(ax.tables)


@each(Exercise)
def test_each_known_mistake_fails_in_its_own_words(lesson, item):
    assert item.mistakes and len(item.hints) == 2 and item.reasoning
    for mistake in item.mistakes:
        feedback = item.check(item.answer_of(mistake))
        assert feedback.attempted and not feedback.passed
        assert mistake.message in feedback.message
        assert item.reasoning not in feedback._repr_html_()


@each(Exercise)
def test_nonsense_fails_without_raising(lesson, item):
    for nonsense in ("<b>what</b>", -12345.678, [object()], {}, lambda *arguments: object()):
        feedback = item.check(nonsense)
        assert not feedback.passed
        assert "<b>what" not in feedback._repr_html_()


@each(Prediction)
def test_the_truth_shows_only_after_the_guess(lesson, item):
    box = predict(item.name)
    assert item.explanation() not in str(box._repr_mimebundle_())
    assert "The truth" not in box.children[-1].value
    if item.options:
        box.controls["option_0"].click()
    else:
        box.controls["guess"].value = "12,5"
        box.controls["guess_submit"].click()
        assert "12.5%" in box.children[-1].value
    assert "The truth" in box.children[-1].value and not box.problem
    first = box.state
    if item.options:
        box.controls["option_1"].click()
    else:
        box.controls["guess"].value = "50"
        box.controls["guess_submit"].click()
    assert box.state == first and "locked in" in box.problem


@pytest.mark.parametrize("lesson", LESSONS, ids="lesson{}".format)
def test_the_prose_asks_each_exercise_in_order_and_has_a_core(lesson):
    asked = LESSONS[lesson].asked
    assert list(asked) == [item.name for item in items(Exercise, lesson)]
    if lesson != "00":
        assert len(asked) >= 6 and set(asked.values()) == {True, False}
        assert list(items(Prediction, lesson))


def test_names_are_unique():
    for kind in (Exercise, Prediction, Picture):
        names = [item.name for item in items(kind)]
        assert len(names) == len(set(names))
