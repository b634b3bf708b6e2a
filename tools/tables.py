"""The tables in the docs that follow from the lessons' folders."""

import re
from pathlib import Path

from handlab.course.catalogue import LESSONS
from handlab.course.lesson import PROSE

ROOT = Path(__file__).parent.parent


def _lessons() -> list[str]:
    return [
        f"| {number} | [{lesson.title}](notebooks/{lesson.file_name}) | {lesson.idea} |"
        for number, lesson in LESSONS.items()
    ]


def _widgets() -> list[str]:
    used = {n: re.findall(r"widgets\.(\w+)\(", lesson.read(PROSE)) for n, lesson in LESSONS.items()}
    return [f"| {n} | {', '.join(f'`{name}`' for name in dict.fromkeys(used[n]))} |" for n in used]


def pages() -> dict[Path, str]:
    """Each page, with its table as it should be."""
    tables = {
        "README.md": ("| # | Lesson | Idea |", _lessons()),
        "docs/api.md": ("| Lesson | Widgets |", _widgets()),
    }
    fresh = {}
    for name, (header, rows) in tables.items():
        before, _header, rest = (ROOT / name).read_text(encoding="utf-8").partition(f"{header}\n")
        table, _gap, after = rest.partition("\n\n")
        fresh[ROOT / name] = "\n".join([before + header, table.splitlines()[0], *rows, "", after])
    return fresh
