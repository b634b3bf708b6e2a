"""The cells of an xlsx workbook, as text."""

import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import Any, TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile

Rows: TypeAlias = Callable[[], Iterator[list[str]]]
"""Gives a tab's rows, from cell A1 on, each time that it is called."""

MOST_CELLS_HELD = 16_000_000
"""Calamine keeps 32 bytes for every cell of a tab's rectangle, filled or not."""

_ERROR_TYPE = re.compile(rb"""t=["']e["'](?=[^<>]*>)""")


def rows_by_tab(archive: ZipFile, content: bytes) -> dict[str, Rows]:
    tabs = (archive.read(name) for name in archive.namelist() if "worksheets" in name)
    if sum(map(_cells_spanned, tabs)) > MOST_CELLS_HELD:
        return _streamed(content)
    return _held(_with_errors_as_text(archive))


def _cells_spanned(xml: bytes) -> int:
    """From the cells' own addresses, since a tab's stated size can be wrong."""
    from openpyxl.utils import column_index_from_string

    letters = set(re.findall(rb""" r=["']([A-Z]+)""", xml))
    width = max((column_index_from_string(column.decode()) for column in letters), default=0)
    return width * max(map(int, re.findall(rb""" r=["']([0-9]+)""", xml)), default=0)


def _with_errors_as_text(archive: ZipFile) -> io.BytesIO:
    """Calamine reads `#N/A` as an empty cell, which would silently take a card from a hand."""
    stream = io.BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1) as copy:
        for name in archive.namelist():
            if name.lower().endswith((".xml", ".rels")):
                copy.writestr(name, _ERROR_TYPE.sub(b't="str"', archive.read(name)))
    stream.seek(0)
    return stream


def _held(stream: io.BytesIO) -> dict[str, Rows]:
    from python_calamine import SheetTypeEnum, load_workbook

    book = load_workbook(stream)
    load_tab = cache(book.get_sheet_by_name)

    def rows(title: str) -> Iterator[list[str]]:
        tab = load_tab(title)
        if tab.start:
            margin = [""] * tab.start[1]
            yield from (margin + _texts(row) for row in tab.iter_rows())

    titles = (tab.name for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet)
    return {title: partial(rows, title) for title in titles}


def _streamed(content: bytes) -> dict[str, Rows]:
    """Far slower for each filled cell, but the empty ones between them cost no memory."""
    from openpyxl import load_workbook

    def rows(tab: Any) -> Iterator[list[str]]:
        tab.reset_dimensions()
        return map(_texts, tab.values)

    warnings.filterwarnings("ignore", module="openpyxl")  # They are about styles, not cells.
    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    return {tab.title: partial(rows, tab) for tab in book.worksheets}


def _texts(values: Iterable[object]) -> list[str]:
    # A spreadsheet shows 15 digits; those after them are noise that could change the fifth.
    return [
        "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)
        for value in values
    ]
