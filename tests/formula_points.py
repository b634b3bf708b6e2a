"""An exercise's formula against a second method, at each point where the judge tries it."""

import pytest

from handlab.answers.formulas import points_of, stored_formula, value_at
from handlab.course import exercise


def assert_formula_agrees(name, second_method):
    rubric = exercise(name).rubric()
    formula = stored_formula(rubric.truth, rubric.names)
    for point in points_of(rubric):
        expected = second_method(*map(float, point.values()))
        assert float(value_at(formula, point)) == pytest.approx(expected), point
