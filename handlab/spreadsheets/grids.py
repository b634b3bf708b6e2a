"""A teacher's own table, of which a few cells are set and all else is left as it was."""

import io
import re
from collections import Counter
from fractions import Fraction

from handlab.errors import HandError
from handlab.spreadsheets import files
from handlab.text.language import _, pgettext

_FORMULA_SIGNS = tuple("=+-@\t\r")


def list_separator() -> str:
    """Where the comma is the decimal mark, spreadsheets expect semicolons."""
    return ";" if pgettext("decimal mark", ".") == "," else ","


def as_plain_text(text: str) -> str:
    """Text that no spreadsheet takes for a formula."""
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_SIGNS) else text


def _split(text: str, delimiter: str) -> tuple[list[list[str]], list[str]]:
    """Each row's cells exactly as they are written, quotes and all, and each row's line end."""
    sign = re.escape(delimiter)
    cell = re.compile(rf'((?: *"(?:[^"]|"")*+")?[^{sign}\r\n]*)({sign}|\r\n?|\n|\Z)')
    rows: list[list[str]] = [[]]
    ends = []
    for written, end in cell.findall(text):
        rows[-1].append(written)
        if end != delimiter:
            ends.append(end)
            rows.append([])
    return rows[:-1], ends


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].replace('""', '"').strip() if cell[:1] == cell[-1:] == '"' else cell


class TextGrid:
    def __init__(self, file: files.Upload) -> None:
        text, self._encoding = files.decoded(file)

        def evenness(delimiter: str) -> tuple[int, bool]:
            widths = Counter(len(row) for row in _split(text, delimiter)[0] if len(row) > 1)
            return max(widths.values(), default=0), delimiter != ","  # Names hold commas.

        self._delimiter = max(files.DELIMITERS, key=evenness)
        if not evenness(self._delimiter)[0]:
            self._delimiter = list_separator()
        self.has_semicolons = self._delimiter == ";"
        self._written, self._ends = _split(text, self._delimiter)
        self.rows = [list(map(_unquoted, row)) for row in self._written]

    def put(self, row: int, column: int, value: str | Fraction, comma: bool = False) -> None:
        if isinstance(value, Fraction):
            value = (
                f"{float(value):.2f}".rstrip("0").rstrip(".").replace(".", "," if comma else ".")
            )
        cells = self._written[row]
        cells += [""] * (column + 1 - len(cells))
        cells[column] = f'"{value}"' if self._delimiter in value else value

    def to_bytes(self) -> bytes:
        lines = zip(map(self._delimiter.join, self._written), self._ends, strict=True)
        return "".join(line + end for line, end in lines).encode(self._encoding)


class WorkbookGrid:
    """Its first visible tab."""

    has_semicolons = False

    def __init__(self, file: files.Upload) -> None:
        from openpyxl import load_workbook

        tab = next((tab for tab in files.sheets(file) if not tab.hidden), None)
        if tab is None:
            raise HandError(_("{file} has no visible tab.").format(file=file.name))
        self.rows = [[cell.strip() for cell in cells or ()] for _line, cells in tab.rows("")]
        self._book = load_workbook(io.BytesIO(file.content), rich_text=True)
        self._tab = self._book[tab.tab]

    def put(self, row: int, column: int, value: str | Fraction, comma: bool = False) -> None:
        self._tab.cell(
            row + 1, column + 1, value if isinstance(value, str) else round(float(value), 2)
        )

    def to_bytes(self) -> bytes:
        self._book.save(saved := io.BytesIO())
        return saved.getvalue()


def grid_of(file: files.Upload) -> TextGrid | WorkbookGrid:
    return WorkbookGrid(file) if file.content.startswith(b"PK\x03\x04") else TextGrid(file)
