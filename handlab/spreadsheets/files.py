"""From a file to its rows of text, within the limits."""

import csv
import io
import os
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from handlab.errors import HandError, quote
from handlab.limits import MAX_FILE_BYTES, MAX_FILE_ROWS
from handlab.spreadsheets.workbook import Workbook
from handlab.text.language import _
from handlab.text.numbers import number

WHOLE_LINES, WORDS = "", " "
DELIMITERS = ("\t", ";", ",", "|")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
"""Latin-1 only takes the few bytes that cp1252 leaves undefined."""


class Upload(NamedTuple):
    """A file that is already in memory, for `tally`.

    Parameters
    ----------
    name : its name, whose ending gives its kind.
    content : its bytes.

    Examples
    --------
    >>> Upload("class.txt", b"30202 01414").name
    'class.txt'
    """

    name: str
    content: bytes


File: TypeAlias = str | os.PathLike[str] | Upload
Row: TypeAlias = tuple[int, list[str] | None]
"""A line number and its cells, or None where a stray quotation mark hides the cells."""


@dataclass(frozen=True)
class TextSheet:
    lines: list[str]
    tab, hidden = "", False
    delimiters = DELIMITERS

    @property
    def size(self) -> int:
        return len(self.lines)

    def rows(self, delimiter: str) -> Iterator[Row]:
        if delimiter in (WHOLE_LINES, WORDS):
            for line, text in enumerate(self.lines, 1):
                yield line, text.split() if delimiter == WORDS else [text]
            return
        done = 0
        while done < len(self.lines):
            start = done
            rest = (self.lines[index] + "\n" for index in range(start, len(self.lines)))
            reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                for cells in reader:
                    yield done + 1, cells
                    done = start + reader.line_num
            # Start again on the next line, or one open quotation mark would swallow many rows.
            except csv.Error:
                done += 1
                yield done, None


@dataclass(frozen=True)
class Tab:
    name: str
    tab: str
    hidden: bool
    book: Workbook
    size: int
    delimiters = (WHOLE_LINES,)

    def rows(self, _delimiter: str) -> Iterator[Row]:
        with _reading_workbook(self.name):
            for line, cells in enumerate(self.book.rows(self.tab), 1):
                _check_rows(self.name, line)
                yield line, cells


Sheet: TypeAlias = TextSheet | Tab


def load(files: File | Iterable[File]) -> Iterator[Upload]:
    single = isinstance(files, str | os.PathLike | Upload) or not isinstance(files, Iterable)
    for file in [files] if single else files:  # type: ignore[union-attr]
        if isinstance(file, str | os.PathLike):
            file = _read(os.fspath(file))
        if not isinstance(file, Upload):
            raise HandError(_("{file} is not a file. Give its path.").format(file=quote(file)))
        _check_bytes(file.name, len(file.content))
        yield file


def _read(path: str) -> Upload:
    try:
        _check_bytes(path, os.path.getsize(path))
        with open(path, "rb") as stream:
            return Upload(path, stream.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise HandError(
            _("{file} cannot be read: {cause}. Check the path.").format(
                file=path, cause=error.strerror
            )
        ) from None


def sheets(file: Upload) -> list[Sheet]:
    return _tabs(file) if file.content.startswith(b"PK\x03\x04") else [_text_sheet(file)]


def decoded(file: Upload) -> tuple[str, str]:
    """A text file's text, and the encoding that writes it back as it was."""
    from charset_normalizer import from_bytes

    best = from_bytes(file.content, cp_isolation=_ENCODINGS, threshold=10).best()
    text = str(best)
    if best is None or "\0" in text or text.startswith("%PDF"):
        raise _unreadable(file.name)
    return text, "utf_8_sig" if best.bom and best.encoding == "utf_8" else best.encoding


def _text_sheet(file: Upload) -> TextSheet:
    _check_rows(file.name, max(file.content.count(b"\n"), file.content.count(b"\r")))
    text, _encoding = decoded(file)
    return TextSheet(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"))


def _tabs(file: Upload) -> list[Sheet]:
    with _reading_workbook(file.name), zipfile.ZipFile(io.BytesIO(file.content)) as archive:
        parts = archive.infolist()
        if "content.xml" in archive.namelist():
            raise HandError(
                _(
                    "{file} is an OpenDocument file. In LibreOffice, choose File ▸ Save As, "
                    "and save it as xlsx or CSV."
                ).format(file=file.name)
            )
        _check_bytes(file.name, sum(part.file_size for part in parts))
        rows = sum(archive.read(p).count(b"row>") for p in parts if "worksheets" in p.filename)
        _check_rows(file.name, rows)
        book = Workbook(file.content)
        return [
            Tab(file.name, tab, hidden, book, rows) for tab, hidden in book.hidden_by_tab.items()
        ]


@contextmanager
def _reading_workbook(name: str) -> Iterator[None]:
    try:
        yield
    except HandError:
        raise
    except Exception as error:  # A damaged workbook can raise almost anything.
        raise _unreadable(name) from error


def _unreadable(name: str) -> HandError:
    return HandError(
        _("{file} is neither text nor a sound xlsx workbook. Save it as xlsx or CSV.").format(
            file=name
        )
    )


def _check_bytes(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise HandError(
            _("{file} is over the limit of {limit} MB, unpacked. Split it.").format(
                file=name, limit=MAX_FILE_BYTES // 10**6
            )
        )


def _check_rows(name: str, rows: int) -> None:
    if rows > MAX_FILE_ROWS:
        raise HandError(
            _("{file} has more than the limit of {limit} rows. Split it.").format(
                file=name, limit=number(MAX_FILE_ROWS)
            )
        )
