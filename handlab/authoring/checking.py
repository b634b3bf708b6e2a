"""Checking a lesson's exercises, problems and translations before it is built."""

import re

from handlab.authoring.problem_checks import check_problem
from handlab.authoring.translating import messages_of
from handlab.course.exercises.base import Exercise
from handlab.course.lesson import PROSE, Lesson
from handlab.course.locations import Location, blamed_on
from handlab.course.pictures import Picture
from handlab.course.predictions import Prediction
from handlab.errors import HandError, quote
from handlab.text import catalogues
from handlab.text.language import _
from handlab.text.mathematics import typeset

_SEEDS_TRIED = 20
_CALLS = {Exercise: "exercise", Prediction: "predict", Picture: "picture"}


def try_items(lesson: Lesson) -> None:
    """Each exercise and prediction is asked, under a name of its own, and each mistake fails."""
    seen, text = set(), lesson.read(PROSE)
    for item in lesson.items:
        call = next(name for kind, name in _CALLS.items() if isinstance(item, kind))
        if (call, item.name) in seen:
            raise item.place.fault(
                _("The name {name} is used twice.").format(name=quote(item.name))
            )
        seen.add((call, item.name))
        if not re.search(rf"""{call}\(["']{re.escape(item.name)}["']\)""", text):
            message = _("prose.md never asks this. Add a code cell that holds: {call}")
            raise item.place.fault(message.format(call=f'{call}("{item.name}")'))
        with blamed_on(item.place):
            if isinstance(item, Exercise):
                _try_mistakes(item)
                if item.twin_of and item.twin_of not in lesson.asked:
                    message = _("exercises.py has no exercise {name}.")
                    raise HandError(message.format(name=quote(item.twin_of)))
            elif isinstance(item, Prediction):
                item.in_words(item.true_answer()), item.explanation()
    for problem in lesson.problems:
        with blamed_on(problem.place):
            for seed in range(_SEEDS_TRIED):
                check_problem(problem, seed)


def try_catalogue(lesson: Lesson, language: str) -> None:
    """Every text has its translation, and no line of the file is broken."""
    path = lesson.folder / f"{language}.po"
    lines = lesson.read(path.name).splitlines() if path.exists() else []
    for line, text in enumerate(lines, 1):
        if not re.fullmatch(r'\s*(#.*|(msg\S+\s+)?".*")?\s*', text):
            raise Location(path, line).fault(_("Each text here must stand between double quotes."))
    known = catalogues.finished_in([path])
    for missing, _context in (key for key in messages_of(lesson, language) if key not in known):
        line = next((n for n, each in enumerate(lines, 1) if str(missing)[:30] in each), 1)
        message = _(
            "{text} has no translation. Run handlab translate on the folder, then fill in its msgstr."
        )
        raise Location(path, line).fault(message.format(text=quote(missing)))


def _try_mistakes(task: Exercise) -> None:
    task.check_sound()
    for text in task.texts():
        typeset(text)
    for mistake in task.mistakes:
        if task.judge(task.answer_of(mistake)):
            message = _("This is listed as a mistake in {name}, but it passes.")
            raise mistake.place.fault(message.format(name=quote(task.name)))
