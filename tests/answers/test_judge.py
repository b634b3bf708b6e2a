import json
from fractions import Fraction
from itertools import permutations
from math import inf

import pytest

from handlab.answers.judge import judge
from handlab.answers.rubrics import number_rubric
from handlab.answers.verdicts import VERDICT
from handlab.course import Formula, Mistake, Quantity, Steps, exercise
from handlab.course.catalogue import LESSONS


@pytest.mark.parametrize(
    ("kind", "truth", "answers", "status"),
    [
        ("quantity", "50/3", "16.2", "wrong"),
        ("quantity", "50/3", "16.7 16.6 16.75", "correct"),
        ("quantity", "10", "9.6 10.5", "wrong"),
        ("quantity", "17.02", "17.5", "wrong"),
        ("quantity", "45", "40", "wrong"),
        ("probability", "2/3", "0.66 0.67", "close"),
        ("probability", "0.7351", "0.73 0.74", "close"),
        ("probability", "0.7351", "0.735 0.734 73.6%", "correct"),
        ("probability", "0.99", "0.9895 0.9905", "correct"),
        ("probability", "0.99", "0.989 0.992", "wrong"),
        ("probability", "0.9999", "1 1.0002", "wrong close"),
        ("probability", "1e-12", "0", "wrong"),
        ("probability", "1", "1 100%", "correct"),
        ("count", "1326", "1327 1300 1326.4", "wrong"),
        ("count", "1326", "2/ many", "unread"),
    ],
)
def test_the_margin(kind, truth, answers, status):
    rubric = number_rubric(kind, Fraction(truth))
    assert {judge(rubric, each).status for each in answers.split()} <= set(status.split())


def test_places_an_absolute_margin_and_a_near_mistake():
    for options, inside, outside in (
        ({"places": 1}, "1000.05", "1000.06"),
        ({"margin": 20}, "1020", "1021"),
        ({"mistakes": [Mistake(1002, "Two too many.")]}, "1000.9", "1001.1"),
    ):
        task = Quantity(name="a", truth=1000, **options)
        assert task.check(inside) and not task.check(outside)


def test_a_known_mistake_comes_before_close():
    assert exercise("flour-machine-mean").check("1000").status == "wrong"
    assert (
        exercise("flour-machine-mean")
        .rubric()
        .mistakes[judge(exercise("flour-machine-mean").rubric(), "1000").mistake]
    )


@pytest.mark.parametrize(
    "name", ["spread-of-a-dealt-count", "bust-from-two-cards", "crew-with-few-trainees"]
)
def test_a_slip_that_lies_near_the_truth_never_passes(name):
    (problem,) = (p for lesson in LESSONS.values() for p in lesson.problems if p.name == name)
    for seed in range(50):
        rubrics = [part.rubric for part in problem.deal(seed).asked.parts if part.rubric]
        verdicts = [judge(each, slip.answer) for each in rubrics for slip in each.mistakes]
        assert verdicts and not any(verdict.passed for verdict in verdicts)


def test_a_long_fraction_is_shown_as_a_decimal_and_the_verdict_is_data():
    feedback = Quantity(name="a", truth=3).check(Fraction(7**240, 7**240 * 4 + 1))
    assert "0.25" in repr(feedback) and "Fraction" not in repr(feedback)
    assert json.loads(json.dumps(feedback._repr_mimebundle_()))[VERDICT]["status"] == "wrong"


@pytest.mark.parametrize(
    ("truth", "variables", "right", "wrong"),
    [
        ("e^x", {"x": (0, 1)}, ["exp(x)", "1/e^-x", "eˣ"], ["1 + x + x^2/2 + x^3/6 + x^4/24"]),
        ("n*p*(1-p)", {"n": range(1, 30), "p": (0, 1)}, ["np(1-p)", "np - np²"], ["np", "p(1-p)"]),
        ("(5/6)^(n-1)", {"n": range(1, 30)}, ["(5/6)ⁿ⁻¹", "1.2(5/6)ⁿ"], ["0.833^(n-1)"]),
        ("min(x, 0.999)", {"x": (0, 1)}, ["0.999 - max(0.999 - x, 0)"], ["x"]),
        ("abs(x)", {"x": (-0.01, inf)}, ["√(x²)", "|x|"], ["x"]),
    ],
)
def test_a_formula_passes_in_any_form_and_a_near_miss_is_shown_a_point(
    truth, variables, right, wrong
):
    task = Formula(name="a", truth=truth, variables=variables)
    assert all(task.check(each) for each in right)
    for feedback in map(task.check, wrong):
        assert not feedback and f"At {next(iter(variables))} = " in feedback.message


def test_every_order_that_respects_the_needs_passes_and_no_other():
    task = Steps(name="a", lines=dict.fromkeys("abcd", "…"), needs={"a": "", "b": "", "c": "ab"})
    orders = ("".join(order) for size in range(1, 5) for order in permutations("abcd", size))
    assert [order for order in orders if task.check(order)] == ["abc", "bac"]
    assert not task.check("a a b c").attempted
