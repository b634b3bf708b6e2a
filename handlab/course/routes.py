"""The ways through the course, for lesson 00 and the site's front page."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from handlab.course.catalogue import LESSONS
from handlab.text.language import _

FILE = Path(__file__).parent.parent / "lessons/routes.toml"


class Route(NamedTuple):
    name: str
    purpose: str
    lessons: list[str]


ROUTES = [
    Route(each["name"], each["purpose"], each["lessons"].split())
    for each in tomllib.loads(FILE.read_text(encoding="utf-8"))["routes"]
]


def as_markdown() -> str:
    def line(route: Route) -> str:
        links = ", ".join(f"[{number}]({LESSONS[number].file_name})" for number in route.lessons)
        return f"- **{_(route.name)}.** {_(route.purpose)} {links}."

    return "\n".join(map(line, ROUTES))
