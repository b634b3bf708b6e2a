"""Above all, that a student with a printed table of Φ is never marked wrong."""

import re
from itertools import product
from math import ceil, sqrt

import pytest
from scipy.stats import norm

from handlab.answers.judge import judge
from handlab.authoring.compose import compose
from handlab.course import Quantity, exercise
from handlab.course.catalogue import LESSONS
from handlab.course.exercises.formulas import called_with
from handlab.course.problems.problem import _variant
from handlab.widgets.bell_curve.model import BellFit

LESSON = LESSONS["18"]
TABLE = [round(float(area), 4) for area in norm.cdf([n / 100 for n in range(400)])]


def table(z):
    area = TABLE[round(100 * abs(z))]
    return area if z >= 0 else 1 - area


def backwards(area):
    """Each z whose entry is the nearest to the area. For 0.95 there are two."""
    gaps = [round(abs(entry - area), 6) for entry in TABLE]
    return [n / 100 for n, gap in enumerate(gaps) if gap == min(gaps)]


EXERCISES = {
    "seeds-by-the-bell": 1 - table((91.5 - 90) / 3),
    "sample-mean-of-coffee": table((248 - 250) / (9 / sqrt(36))),
}
PARTS = {
    ("overloaded-van", "overloaded-van"): lambda z: [1 - table(z)],
    ("dice-total-by-the-bell", "dice-total-by-the-bell"): lambda z: [table(z)],
    ("replies-to-a-survey", "more"): lambda right: [1 - table(right)],
    ("replies-to-a-survey", "between"): lambda left, right: [table(right) - table(left)],
    ("a-night-of-print-jobs", "estimate"): lambda z: [1 - table(z)],
    ("ahead-after-many-spins", "ahead"): lambda z: [1 - table(z)],
    ("mean-life-of-batteries", "near"): lambda z: [2 * table(z) - 1],
    ("mean-life-of-batteries", "needed"): lambda area, sd, gap: [
        ceil((z * sd / gap) ** 2) for z in backwards(area)
    ],
}


def test_all_that_uses_phi_has_a_margin_and_is_tried_here():
    tasks = [
        t for t in LESSON.exercises if isinstance(t, Quantity) and "Φ" in t.typed + t.reasoning
    ]
    parts = {
        (problem.name, part.name): part
        for problem in LESSON.problems
        for part in problem.all_parts
        if re.search(r"Φ|\\Phi", part.solution)
    }
    assert {task.name for task in tasks} == set(EXERCISES) and set(parts) == set(PARTS)
    assert all(each.margin is not None for each in [*tasks, *parts.values()])


@pytest.mark.parametrize("name", EXERCISES)
def test_a_table_passes_the_exercise(name):
    assert all(exercise(name).check(f"{EXERCISES[name]:.{places}f}") for places in (3, 4))


@pytest.mark.parametrize(("name", "part_name"), PARTS)
def test_a_table_passes_every_variant(name, part_name):
    problem = next(each for each in LESSON.problems if each.name == name)
    draws = product(*(range(len(values)) for values in problem.numbers.values()))
    variants = list(filter(None, (_variant(problem, draw, True, "en") for draw in draws)))
    assert len(variants) >= 40
    for variant in variants:
        rubric = next(part.rubric for part in variant.asked.parts if part.name == part_name)
        for answer, places in product(called_with(PARTS[name, part_name], variant.numbers), (3, 4)):
            assert judge(rubric, f"{answer:.{places}f}").passed, variant.question


def test_the_coffee_by_the_total_weight():
    assert exercise("sample-mean-of-coffee").truth == pytest.approx(
        norm.cdf(36 * 248, 36 * 250, 54)
    )


@pytest.fixture(scope="module")
def cells():
    return compose(LESSON, "en")[0].notebook.cells


def test_the_predictions_answers_are_folded_and_no_cell_prints_them(cells):
    text = "\n".join(cell.source for cell in cells)
    shown = re.sub(r"(?s)<details>.*?</details>", "", text)
    for answer in ("96.0%", "0.05881%", "0.00034%"):
        assert answer in text and answer not in shown
    # With five copies, the widget would open on the answer to the first.
    assert "BellCurve(copies=1)" in shown and "binomial(" not in shown


@pytest.mark.parametrize(
    "weights", [{0: 16, 1: 9, 2: 4, 3: 1, 6: 1, 7: 4, 8: 9, 9: 16}, {0: 19, 9: 1}]
)
def test_the_errors_in_the_prose_are_those_of_the_widget(cells, weights):
    points = ceil(10_000 * BellFit(weights, 30).worst_error()) / 100
    assert any(f" {points:.2f}" in cell.source for cell in cells if "valley" in cell.source)
