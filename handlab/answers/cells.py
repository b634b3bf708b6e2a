"""The text of the cells that hold an answer, such as `%%answer 2a`, for kernels and for marking."""

import re
from typing import NamedTuple

from handlab.answers.tidying import PLACEHOLDER, without_comments

ANSWER, STUDENT = "answer", "student"
_FIRST_LINE = re.compile(r"(?im)^[ \t]*%%[ \t]*(answer|student)(?![^\W\d])(.*)$")


class TextCell(NamedTuple):
    magic: str
    """`ANSWER` or `STUDENT`."""
    name: str
    """The exercise's name or the question's number. It is empty for a student's id."""
    body: str

    @property
    def source(self) -> str:
        return f"%%{self.magic} {self.name}".rstrip() + f"\n{self.body or PLACEHOLDER}"


def from_magic(magic: str, line: str, body: str) -> TextCell:
    """What is typed on the first line, after the name, is part of the body."""
    name, rest = "", line
    if magic == ANSWER:
        name, _gap, rest = " ".join(line.split()).partition(" ")
    return TextCell(magic, name.rstrip(".:"), f"{rest}\n{body}".strip())


def text_cells(source: str) -> list[TextCell]:
    """The answers and ids in a cell. There are several if cells were merged.

    >>> text_cells("# My try\\n%%answer 2a\\n0.7^3")
    [TextCell(magic='answer', name='2a', body='0.7^3')]
    """
    above, *parts = _FIRST_LINE.split(source)
    cells = [
        from_magic(magic.lower(), line, body)
        for magic, line, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]
    if cells and not without_comments(cells[0].body) and without_comments(above):
        cells[0] = cells[0]._replace(body=above.strip())  # It was typed above the first line.
    return cells


def starts_as_text_cell(source: str) -> bool:
    """Whether only comments and blank lines stand above a `%%answer` or `%%student` line."""
    found = _FIRST_LINE.search(source)
    return bool(found and not without_comments(source[: found.start()]))
