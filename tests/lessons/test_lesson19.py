"""The exercises by SciPy, and that a student with a printed table of Φ is never marked wrong."""

import re
from fractions import Fraction
from itertools import product

import pytest
from scipy import stats

from handlab.answers.judge import judge
from handlab.authoring.compose import compose
from handlab.course import Quantity, exercise
from handlab.course.catalogue import LESSONS
from handlab.course.exercises.formulas import called_with
from handlab.course.problems.problem import _variant

LESSON = LESSONS["19"]
TABLE = [round(float(area), 4) for area in stats.norm.cdf([n / 100 for n in range(400)])]


def table(z):
    area = TABLE[round(100 * abs(z))]
    return area if z >= 0 else 1 - area


def backwards(area):
    """Each z whose entry is the nearest to the area. For 0.95 there are two."""
    gaps = [round(abs(entry - area), 6) for entry in TABLE]
    return [n / 100 for n, gap in enumerate(gaps) if gap == min(gaps)]


def melons(low, high, light, heavy):
    for left, right in product(backwards(1 - light), backwards(1 - heavy)):
        yield left, right, (high - low) / (left + right)


def melon_means(low, high, light, heavy):
    """From either weight, and with the standard deviation rounded or not."""
    for left, right, exact in melons(low, high, light, heavy):
        for sd in (exact, round(exact)):
            yield from (low + left * sd, high - right * sd)


# What a table gives, and the numbers of decimals to which it may be written.
EXERCISES = {
    "large-eggs": ([table(13 / 6) - table(4 / 6)], (3, 4)),
    "flour-machine-mean": ([1000 + 8 * z for z in (2.05, 2.06)], (1, 2)),
}
PARTS = {
    ("normal-journey-time", "normal-journey-time"): (
        lambda left, right: [table(right) - table(left)],
        (3, 4),
    ),
    ("resistors-within-tolerance", "rejected"): (lambda z: [2 * table(-z)], (3, 4)),
    ("resistors-within-tolerance", "top"): (
        lambda mean, sd, below: [mean + sd * z for z in backwards(below)],
        (1, 2),
    ),
    ("resistors-within-tolerance", "tighter"): (
        lambda gap, area: [gap / z for z in backwards(area)],
        (2, 3),
    ),
    ("melons-from-two-shares", "sd"): (
        lambda low, high, light, heavy: [each[2] for each in melons(low, high, light, heavy)],
        (0, 1),
    ),
    ("melons-from-two-shares", "mean"): (melon_means, (0, 1)),
}


def test_all_that_uses_phi_has_a_margin_and_is_tried_here():
    tasks = [t for t in LESSON.exercises if isinstance(t, Quantity) and "Φ" in t.typed]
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
    for answer, places in product(*EXERCISES[name]):
        assert exercise(name).check(f"{answer:.{places}f}")


@pytest.mark.parametrize("name", dict.fromkeys(name for name, _part in PARTS))
def test_a_table_passes_every_variant(name):
    problem = next(each for each in LESSON.problems if each.name == name)
    draws = product(*(range(len(values)) for values in problem.numbers.values()))
    variants = list(filter(None, (_variant(problem, draw, True, "en") for draw in draws)))
    assert len(variants) >= 40
    for variant in variants:
        for part in variant.asked.parts:
            by_table, decimals = PARTS[name, part.name]
            for answer, places in product(called_with(by_table, variant.numbers), decimals):
                assert judge(part.rubric, f"{answer:.{places}f}").passed, variant.question


def test_a_mean_of_1000_is_a_known_mistake():
    feedback = exercise("flour-machine-mean").check("1000")
    assert not feedback.passed and "half of the bags" in feedback.message


@pytest.mark.parametrize(
    ("name", "truth"),
    [
        ("tram-after-four-minutes", stats.uniform(4, 8).cdf(7)),
        ("tank-runs-dry", stats.triang(0, scale=4).sf(3)),
        ("station-and-lightning", stats.expon.sf(9 / 8) / stats.expon.sf(5 / 8)),
        ("large-eggs", stats.norm.sf(64, 60, 6) - stats.norm.sf(73, 60, 6)),
        ("flour-machine-mean", stats.norm.isf(0.02, 1000, 8)),
    ],
)
def test_an_exercise_by_scipy(name, truth):
    assert float(Fraction(exercise(name).rubric().truth)) == pytest.approx(truth)


def test_the_claim_is_a_pareto_quantile():
    assert stats.pareto.ppf(0.84, 2, scale=2) == pytest.approx(2 / 0.16**0.5)
    assert exercise("claim-from-a-seed").check("√(4/(1 - u))")


@pytest.mark.parametrize(
    ("time", "passes"),
    [
        ("6.9", False),
        ("7", True),
        ("10 ln(2.5)", True),
        ("10.9", True),
        ("11", False),
        ("10^9", False),
    ],
)
def test_the_less_likely_minute(time, passes):
    assert exercise("less-likely-minute").check(time).passed == passes


def test_the_cafes_answer_is_folded():
    text = "\n".join(cell.source for cell in compose(LESSON, "en")[0].notebook.cells)
    after = text[text.index("cafe-quarter-hour") :]
    assert "7/16" in after and "7/16" not in re.sub(r"(?s)<details>.*?</details>", "", after)
