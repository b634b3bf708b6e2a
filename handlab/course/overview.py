"""The map of the course with a learner's progress on it."""

import json
import re
from dataclasses import dataclass
from urllib.parse import quote

from handlab.core import storage
from handlab.course import record
from handlab.course.catalogue import items
from handlab.course.exercises import Exercise
from handlab.course.folder import edition, shipped
from handlab.course.outline import LESSONS, Lesson
from handlab.text import markup
from handlab.text.language import _, get_language


@dataclass(frozen=True, repr=False)
class Progress:
    passed: frozenset[str]
    tried: frozenset[str]
    notes: tuple[str, ...]

    def _next(self) -> tuple[str, str]:
        """The first core exercise not yet passed, or else the first of the others, with its link."""
        waiting = [
            (lesson, exercise)
            for lesson in LESSONS.values()
            for exercise in items(Exercise, lesson.number)
            if exercise.name not in self.passed
        ]
        if not waiting:
            done = _("You have passed every exercise. Take your own questions to explorer.ipynb.")
            return done, "explorer.ipynb"
        lesson, exercise = min(waiting, key=lambda step: not step[1].core)
        heading = _heading_of(lesson, exercise)
        words = _("Next: lesson {number}, {title}. {heading}").format(
            number=lesson.number, title=_(lesson.title), heading=heading
        )
        return words, f"{lesson.file_name}#{quote(heading.replace(' ', '-'))}"

    def next_step(self) -> str:
        return self._next()[0]

    def _marks(self, lesson: Lesson) -> str:
        names = [exercise.name for exercise in items(Exercise, lesson.number)]
        marks = "".join("●" if n in self.passed else "◐" if n in self.tried else "○" for n in names)
        return f"{marks}\N{NO-BREAK SPACE}{marks.count('●')}/{len(names)}"

    def __repr__(self) -> str:
        rows = [[f"{n} {_(lesson.title)}", self._marks(lesson)] for n, lesson in LESSONS.items()]
        table = markup.text_table([_("lesson"), _("exercises")], rows)
        return "\n".join([table, self.next_step(), *self.notes])

    def _repr_html_(self) -> str:
        rows = [
            [
                markup.link(f"{n} {_(lesson.title)}", lesson.file_name),
                _(lesson.idea),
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


def _heading_of(lesson: Lesson, exercise: Exercise) -> str:
    cells = json.loads((edition(shipped(), get_language()) / lesson.file_name).read_bytes())[
        "cells"
    ]
    text = "\n".join("".join(cell["source"]) for cell in cells)
    return str(re.findall(r"(?m)^### (.+)", text.partition(f'exercise("{exercise.name}")')[0])[-1])


def progress() -> Progress:
    """What you have passed in each lesson, and what to do next."""
    found, place = record.load(), storage.store()
    notes = []
    if place is None:
        notes.append(_("Progress is kept only in a folder made by the command handlab lab."))
    elif not storage.can_write(place):
        notes.append(_("This folder is read-only or full, so new progress is not kept."))
    if found.unreadable:
        notes.append(
            _(
                "Some progress files are damaged or come from a newer handlab, and were left as "
                "they are: {names}. Run those exercises again to record them."
            ).format(names=", ".join(found.unreadable[:5]))
        )
    return Progress(frozenset(found.passed), frozenset(found.tried), tuple(notes))
