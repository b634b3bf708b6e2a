"""The ways through the course, for lesson 00 and the site's front page."""

from typing import NamedTuple

from handlab.course.catalogue import LESSONS
from handlab.text.language import N_, _


class Route(NamedTuple):
    name: str
    purpose: str
    lessons: list[str]


ROUTES = (
    Route(
        N_("The games first"),
        N_("Play first, in lessons 01 to 12. Then give the theory its textbook form."),
        list(LESSONS)[1:],
    ),
    Route(
        N_("One term"),
        N_("A textbook's order: counting, conditions, random variables, limits, chains."),
        [
            "01",
            "02",
            "03",
            "04",
            "06",
            "07",
            "13",
            "05",
            "09",
            "14",
            "15",
            "16",
            "17",
            "18",
            "19",
            "11",
            "08",
            "20",
        ],
    ),
    Route(N_("One afternoon"), N_("The 25-minute core of four lessons."), ["01", "02", "05", "07"]),
)


def as_markdown() -> str:
    def line(route: Route) -> str:
        links = ", ".join(f"[{number}]({LESSONS[number].file_name})" for number in route.lessons)
        return f"- **{_(route.name)}.** {_(route.purpose)} {links}."

    return "\n".join(map(line, ROUTES))
