"""A chain's moves from its transition matrix."""

from collections.abc import Hashable, Iterable
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.distribution import Distribution
from handlab.probability.exact_numbers import intended_fraction
from handlab.text.language import _
from handlab.text.numbers import significant


def moves_of_matrix(
    rows: Iterable[Iterable[Any]], states: Iterable[Hashable] | None
) -> dict[Any, Distribution[Any] | None]:
    """Each state's next state, or None for a state that is never left."""
    try:
        matrix = [list(map(intended_fraction, row)) for row in getattr(rows, "values", rows)]
    except TypeError:
        matrix = []
    if not matrix or any(len(row) != len(matrix) for row in matrix):
        raise HandError(
            _(
                "Give a square matrix, with a row and a column for each state: [[0.9, 0.1], [0.5, 0.5]]."
            )
        )
    names = list(range(len(matrix)) if states is None else states)
    if not len(set(names)) == len(names) == len(matrix):
        message = _("The matrix has {count} rows, so it needs {count} different names of states.")
        raise HandError(message.format(count=len(matrix)))
    moves: dict[Any, Distribution[Any] | None] = {}
    for name, row in zip(names, matrix, strict=True):
        if min(row) < 0:
            raise HandError(
                _("The row of the state {state} has a negative chance.").format(state=quote(name))
            )
        if abs(float(sum(row)) - 1) > 1e-9:
            message = _(
                "The row of the state {state} adds up to {total}, and not to 1. A row holds the "
                "chances of the moves from its state; if the columns do, transpose the matrix."
            )
            raise HandError(message.format(state=quote(name), total=significant(sum(row), 10)))
        after = Distribution(dict(zip(names, row, strict=True)))
        moves[name] = None if list(after) == [name] else after
    return moves
