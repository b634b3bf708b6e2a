"""The map of the course with a learner's progress on it."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from handlab.course.catalogue import LESSONS
from handlab.course.lesson import Lesson
from handlab.storage import folders
from handlab.storage.progress import load as load_progress
from handlab.storage.writing import can_write
from handlab.text import markup
from handlab.text.language import _


@dataclass(frozen=True, repr=False)
class Progress:
    passed: frozenset[str]
    tried: frozenset[str]
    notes: tuple[str, ...]

    def _next(self) -> tuple[str, str]:
        """The first core exercise not yet passed, or else the first of the others, with its link."""
        waiting = [
            (lesson, name)
            for lesson in LESSONS.values()
            for name in lesson.asked
            if name not in self.passed and not self._twin_passed(lesson, name)
        ]
        if not waiting:
            done = _("You have passed every exercise. Take your own questions to explorer.ipynb.")
            return done, "explorer.ipynb"
        lesson, exercise = min(waiting, key=lambda step: not step[0].asked[step[1]])
        heading = lesson.heading_of(exercise)
        words = _("Next: lesson {number}, {title}. {heading}").format(
            number=lesson.number, title=lesson.title, heading=heading
        )
        if any(
            name not in self.passed
            for each in LESSONS.values()
            if each.stem < lesson.stem
            for name in each.asked
        ):
            words += " " + _("(Every lesson's core comes first. The other exercises can wait.)")
        return words, lesson.file_name + _anchor(lesson, exercise)

    def _twin_passed(self, lesson: Lesson, name: str) -> bool:
        is_begun = not self.passed.isdisjoint(lesson.asked)  # Only then are its exercises loaded.
        return is_begun and lesson.twins.get(name) in self.passed

    def next_step(self) -> str:
        return self._next()[0]

    def _marks(self, lesson: Lesson) -> str:
        names = lesson.asked
        marks = "".join("●" if n in self.passed else "◐" if n in self.tried else "○" for n in names)
        return f"{marks}\N{NO-BREAK SPACE}{marks.count('●')}/{len(names)}"

    def __repr__(self) -> str:
        rows = [[f"{n} {lesson.title}", self._marks(lesson)] for n, lesson in LESSONS.items()]
        table = markup.text_table([_("lesson"), _("exercises")], rows)
        return "\n".join([table, self.next_step(), *self.notes])

    def _repr_html_(self) -> str:
        rows = [
            [
                markup.link(f"{n} {lesson.title}", lesson.file_name),
                lesson.idea,
                ", ".join(lesson.builds_on),
                lesson.minutes,
                self._marks(lesson),
            ]
            for n, lesson in LESSONS.items()
        ]
        header = [_("lesson"), _("idea"), _("builds on"), _("minutes"), _("exercises")]
        key = _(
            "● passed, ◐ tried, ○ not tried yet. Run this cell again to bring the marks up to date."
        )
        notes = (key, *self.notes)
        next_step = markup.paragraph(markup.link(*self._next()), strong=True)
        return str(
            markup.join(
                markup.table(header, rows, words=5), *map(markup.paragraph, notes), next_step
            )
        )


def _anchor(lesson: Lesson, exercise: str) -> str:
    """The task's cell in the learner's own copy. JupyterLab finds no heading that has an accent or a ·."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        cells = json.loads(Path(lesson.file_name).read_bytes())["cells"] if folders.store() else []
        for task, answer in pairwise(cells):
            if re.search(rf'(exercise\("|%%answer ){exercise}(?![\w-])', "".join(answer["source"])):
                return f"#cell-id={task['id']}"
    return ""


def progress() -> Progress:
    """Give the map of the course, with the exercises that you have passed and what to do next.

    Examples
    --------
    >>> progress().next_step()
    'Next: lesson 00, Start here. Exercise 1 · Hearts or kings'
    """
    found, place = load_progress(), folders.store()
    notes = []
    if place is None:
        notes.append(_("Progress is kept only in a folder made by the command handlab lab."))
    elif not can_write(place):
        notes.append(_("This folder is read-only or full, so new progress is not kept."))
    if found.unreadable:
        notes.append(
            _(
                "Some progress files are damaged or come from a newer handlab, and were left as "
                "they are: {names}. Run those exercises again to record them."
            ).format(names=", ".join(found.unreadable[:5]))
        )
    return Progress(frozenset(found.passed), frozenset(found.tried), tuple(notes))
