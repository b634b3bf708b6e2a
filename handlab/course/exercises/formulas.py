"""Exercises whose answer is a formula."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from handlab.answers.formula_points import Range, formula_rubric
from handlab.answers.rubrics import Rubric
from handlab.course.exercises.base import RubricExercise
from handlab.course.exercises.solution_code import with_local_marks
from handlab.text.language import get_language


@cache
def _parameters(function: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(function).parameters)


def called_with(function: Any, values: Mapping[str, Any]) -> Any:
    """Call a function with those of the values that it names. Anything else is left as it is."""
    if not callable(function):
        return function
    return function(**{name: values[name] for name in _parameters(function) if name in values})


@dataclass(kw_only=True, eq=False, repr=False)
class Formula(RubricExercise):
    """An exercise whose answer is a formula. Any formula with the same values passes.

    Parameters
    ----------
    name : a name of letters, digits and hyphens, used by no other exercise.
    truth : the formula, as a learner would type it.
    variables : each variable's range. A pair is the reals between two ends, which may be
        infinite, and a `range` is whole numbers.
    domain : a function of some of the variables that says which points count, such as
        `lambda n, k: k <= n`.
    mistakes : a `Mistake` for each wrong formula that has words of its own.

    Examples
    --------
    >>> wait = Formula(name="mean-wait", truth="1/p", variables={"p": (0, 1)})
    >>> wait.judge("1 + (1 - p)/p").passed
    True
    >>> wait.judge("1/p - 1").message
    'At p = 0.236, your formula gives 3.23729, and the right value is 4.23729.'
    """

    truth: str
    variables: Mapping[str, Range]
    domain: Callable[..., bool] = lambda: True

    def _plain_solution(self) -> str:
        return f'answer = "{self.typed or self.truth}"'

    def _as_typed(self) -> str:
        return with_local_marks(self.typed or self.truth, get_language())

    def _make_rubric(self) -> Rubric:
        return formula_rubric(
            self.truth,
            self.variables,
            self._known_mistakes(),
            lambda point: called_with(self.domain, point),
        )
