"""The χ² test of whether a table's rows and columns are independent."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import fsum
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.chi_square import Fit, upper_tail
from handlab.probability.exact_numbers import is_number
from handlab.text.language import _
from handlab.text.numbers import number

_LEAST_EXPECTED = 1


def independence_test(rows: Iterable[Iterable[int]]) -> Fit:
    """Test whether the rows and the columns of a table of counts are independent.

    This is Pearson's χ² test, with no continuity correction. The result is shaped like that of
    `fit`, and each class is a cell, named by its row and its column.

    Parameters
    ----------
    rows : the counts, as a list of rows, an array, a pandas table, or a dict of dicts.
        Leave out any row or column of totals.

    Examples
    --------
    >>> test = independence_test([[30, 20], [18, 32]])
    >>> test.degrees_of_freedom, round(test.p_value, 5)
    (1, 0.01631)
    """
    table = _cells_of(rows)
    row_totals = {name: sum(row.values()) for name, row in table.items()}
    columns = list(next(iter(table.values())))
    column_totals = {name: sum(row[name] for row in table.values()) for name in columns}
    if not all([*row_totals.values(), *column_totals.values()]):
        raise HandError(_("A row or a column of this table holds only zeros. Leave it out."))
    total = sum(row_totals.values())
    if _ends_with_totals(table, row_totals, column_totals):
        raise HandError(_("The last row and the last column are totals. Leave them out."))
    cells = [(row, column) for row in table for column in columns]
    observed = [table[row][column] for row, column in cells]
    expected = [Fraction(row_totals[row] * column_totals[column], total) for row, column in cells]
    if min(expected) < _LEAST_EXPECTED:
        message = _(
            "One cell expects only {count}, and the χ² test is not reliable below 1. Merge rows "
            "or columns, or gather more counts."
        )
        raise HandError(message.format(count=number(min(expected), 2, beside=1)))
    chi_square = fsum((o - e) ** 2 / e for o, e in zip(observed, expected, strict=True))
    degrees = (len(table) - 1) * (len(columns) - 1)
    return Fit(
        tuple((cell,) for cell in cells),
        tuple(observed),
        tuple(map(float, expected)),
        chi_square,
        degrees,
        upper_tail(chi_square, degrees),
    )


def _ends_with_totals(
    table: dict[Any, dict[Any, int]], rows: dict[Any, int], columns: dict[Any, int]
) -> bool:
    last_row, last_column = list(rows)[-1], list(columns)[-1]
    return (
        min(len(rows), len(columns)) > 2
        and all(2 * row[last_column] == rows[name] for name, row in table.items())
        and all(2 * count == columns[name] for name, count in table[last_row].items())
    )


def _named(items: Any) -> dict[Any, Any]:
    """A dict as it is, and a list under the numbers from 1."""
    return dict(items) if isinstance(items, Mapping) else dict(enumerate(items, 1))


def _cells_of(rows: Any) -> dict[Any, dict[Any, int]]:
    try:
        given = rows.to_dict("index") if hasattr(rows, "columns") else _named(rows)
        table = {name: _named(row) for name, row in given.items()}
    except TypeError:
        table = {}
    shapes = {frozenset(row) for row in table.values()}
    if len(table) < 2 or len(shapes) > 1 or len(shapes.pop()) < 2:
        raise HandError(
            _("Give two or more rows of the same length, such as [[30, 20], [18, 32]].")
        )
    for count in (count for row in table.values() for count in row.values()):
        if not is_number(count) or not count >= 0 or count % 1:
            message = _("A table holds counts, which are whole numbers from 0 up, and not {value}.")
            raise HandError(message.format(value=quote(count)))
    return {name: {key: int(n) for key, n in row.items()} for name, row in table.items()}
