"""The bank's problems, for a teacher who is choosing among them."""

from collections.abc import Iterator, Sequence

from handlab.assessment.choosing import Chosen, read_items
from handlab.course.catalogue import LESSONS
from handlab.text.language import N_, _, add_catalogues

_KINDS = {
    "probability": N_("probability"),
    "quantity": N_("number"),
    "count": N_("count"),
    "choice": N_("choice"),
    "formula": N_("formula"),
    "steps": N_("proof"),
    "written": N_("written"),
}


def listed(items: Sequence[str], level: int | None) -> tuple[list[Chosen], bool]:
    """The problems, and whether they were asked for by name."""
    lessons, named = read_items(items)
    in_lessons = (Chosen(each, p) for each in lessons or LESSONS.values() for p in each.problems)
    found = named or sorted(in_lessons, key=lambda each: (each.lesson.stem, each.problem.level))
    return [each for each in found if level in (None, each.problem.level)], bool(named)


def described(chosen: Chosen) -> dict[str, object]:
    lesson, problem = chosen
    parts = [{"kind": part.kind_name, "points": part.points} for part in problem.all_parts]
    return {
        "name": problem.name,
        "lesson": lesson.number or lesson.stem,
        "level": problem.level,
        "parts": parts,
    }


def table_rows(found: Sequence[Chosen]) -> Iterator[list[object]]:
    for lesson, problem in found:
        points = sum(part.points for part in problem.all_parts)
        kinds = ", ".join(_(_KINDS[part.kind_name]) for part in problem.all_parts)
        yield [problem.name, lesson.number or lesson.stem, problem.level, points, kinds]


def shown_in_full(chosen: Chosen) -> str:
    """One of its practice variants, with the solution."""
    add_catalogues(chosen.lesson.folder)
    question = chosen.problem.deal(0).asked
    level = _("level {level}").format(level=chosen.problem.level)
    heading = f"{chosen.problem.name} · {chosen.lesson_title} · {level}"
    return "\n".join(
        [heading, question.full_text, "", _("The worked solution"), question.full_solution]
    )
