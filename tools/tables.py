"""The README's table of lessons, and the API page."""

from pathlib import Path

from handlab.course.catalogue import LESSONS
from tools import api

ROOT = Path(__file__).parent.parent


def _lessons() -> list[str]:
    return [
        f"| {number} | [{lesson.title}](notebooks/{lesson.file_name}) | {lesson.idea} |"
        for number, lesson in LESSONS.items()
    ]


def pages() -> dict[Path, str]:
    """Each page that is made from the code, as it should be."""
    header = "| # | Lesson | Idea |"
    before, _header, rest = (
        (ROOT / "README.md").read_text(encoding="utf-8").partition(f"{header}\n")
    )
    table, _gap, after = rest.partition("\n\n")
    readme = "\n".join([before + header, table.splitlines()[0], *_lessons(), "", after])
    return {ROOT / "README.md": readme, ROOT / "docs/api.md": api.page()}
