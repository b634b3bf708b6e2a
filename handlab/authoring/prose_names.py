"""What `{= ... =}` can use in a lesson's prose, besides the names that its figures define."""

import inspect
import re
from functools import partial
from typing import Any

from handlab.authoring import prose
from handlab.course import blocks, routes
from handlab.course.catalogue import LESSONS, lesson_called
from handlab.course.lesson import ABOUT, CORE_MINUTES, Lesson
from handlab.course.locations import Location, blamed_on
from handlab.course.rules_of_marking import how_to_type, margin_rule
from handlab.errors import HandError, quote
from handlab.text.language import _, get_language
from handlab.text.numbers import number, percent

FIGURE = re.compile(r"\{=\s*(.+?)\s*=\}", re.DOTALL)


def names_for(lesson: Lesson) -> dict[str, Any]:
    return {
        "number": number,
        "percent": percent,
        "source": _folded_source,
        "link": _link,
        "ref": partial(_reference, lesson, lesson),
        "about": _about(lesson),
        "end_of_core": "> " + _("**The core of the lesson ends here.** What follows goes further."),
        "how_to_type": how_to_type(),
        "margin_rule": margin_rule(),
        "routes": routes.as_markdown,
        "key_terms": partial(_key_terms, lesson),
    }


def _link(number: str) -> str:
    lesson = lesson_called(number)
    return f"[{lesson.number} · {lesson.title}]({lesson.file_name})"


def _reference(page: Lesson, home: Lesson, name: str) -> str:
    """A link to the block of this name: in the lesson `home` or, failing that, in the course."""
    for lesson in (home, *LESSONS.values()):
        if block := lesson.blocks.get(name):
            return f"[{block.citation}]({'' if lesson == page else lesson.file_name}#{name})"
    raise HandError(
        _("There is no definition, theorem or example called {name}.").format(name=quote(name))
    )


def _folded_source(*functions: Any) -> str:
    code = "\n\n".join(map(inspect.getsource, functions))
    title = _("Show handlab's code")
    return f"<details><summary>{title}</summary>\n\n```python\n{code}```\n\n</details>"


def _about(lesson: Lesson) -> str:
    sentences = []
    if lesson.minutes:
        has_core = not all(lesson.asked.values())
        length = (
            _("**{minutes} minutes**, or {core} for the core.")
            if has_core
            else _("**{minutes} minutes**.")
        )
        sentences.append(length.format(minutes=lesson.minutes, core=CORE_MINUTES))
    with blamed_on(Location(lesson.folder / ABOUT, 1)):
        if earlier := ", ".join(map(_link, lesson.builds_on)):
            sentences.append(_("Builds on {lessons}.").format(lessons=earlier))
    return " ".join(sentences)


def _key_terms(page: Lesson) -> str:
    """Every definition and theorem of the course, under its lesson's title."""
    return "\n\n".join(filter(None, (_stated_in(lesson, page) for lesson in LESSONS.values())))


def _stated_in(lesson: Lesson, page: Lesson) -> str:
    text = "\n\n".join(cell.source for cell in prose.in_language(lesson, get_language()))
    reference = partial(_reference, page, lesson)
    stated = "\n\n".join(
        block.as_markdown(f"{reference(block.name)} · {block.title}")
        for block in blocks.numbered_blocks(text, lesson.number).values()
        if block.kind != blocks.EXAMPLE
    )
    with blamed_on(Location(lesson.folder / lesson.prose_name(get_language()), 1)):
        stated = FIGURE.sub(lambda found: eval(found[1], {"ref": reference, "link": _link}), stated)
    return stated and f"## {lesson.number} · {lesson.title}\n\n{stated}"
