"""The cells of an xlsx workbook, as text."""

import io
import warnings
from collections.abc import Iterator
from functools import cached_property
from typing import Any

UNSAVED_FORMULA = "#FORMULA"
"""Stands for a formula whose value was never computed."""


class Workbook:
    """Streamed, so that the empty cells before a stray entry cost no memory."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._as_typed = self._open(data_only=False)

    @property
    def hidden_by_tab(self) -> dict[str, bool]:
        return {tab.title: tab.sheet_state != "visible" for tab in self._as_typed.worksheets}

    def rows(self, title: str) -> Iterator[list[str]]:
        """A tab's rows, from cell A1 on."""
        computed = enumerate(self._computed_rows(title))
        for place, row in enumerate(_rows(self._as_typed[title])):
            texts = [_text(cell.value) for cell in row]
            if formulas := [column for column, cell in enumerate(row) if cell.data_type == "f"]:
                results = next(cells for other, cells in computed if other == place)
                for column in formulas:
                    cell = results[column]
                    unsaved = cell.value is None and cell.data_type == "n"
                    texts[column] = UNSAVED_FORMULA if unsaved else _text(cell.value)
            yield texts

    def _computed_rows(self, title: str) -> Iterator[Any]:
        # openpyxl gives a formula or its value, never both. Only a tab with formulas is read twice.
        yield from _rows(self._as_computed[title])

    @cached_property
    def _as_computed(self) -> Any:
        return self._open(data_only=True)

    def _open(self, *, data_only: bool) -> Any:
        from openpyxl import load_workbook

        warnings.filterwarnings("ignore", module="openpyxl")  # They are about styles, not cells.
        return load_workbook(io.BytesIO(self._content), read_only=True, data_only=data_only)


def _rows(tab: Any) -> Iterator[Any]:
    tab.reset_dimensions()  # A tab's stated size can be wrong.
    yield from tab.rows


def _text(value: object) -> str:
    # A spreadsheet shows 15 digits; those after them are noise that could change the fifth.
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)
