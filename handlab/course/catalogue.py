"""The lessons at hand, and finding their exercises and predictions by name."""

import os
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from handlab.course.exercises.base import Exercise
from handlab.course.lesson import EXERCISES, PROBLEMS, PROSE, Lesson
from handlab.course.pictures import Picture
from handlab.course.predictions import Prediction
from handlab.errors import HandError, quote
from handlab.text.language import _

Item = TypeVar("Item", Exercise, Prediction, Picture)

SHIPPED = [
    Lesson(prose.parent)
    for prose in sorted((Path(__file__).resolve().parent.parent / "lessons").glob(f"*/{PROSE}"))
]
LESSONS = {lesson.number: lesson for lesson in SHIPPED if lesson.number}

_in_use: dict[Path, Lesson] = {}


def use_lesson(folder: str | os.PathLike[str]) -> None:
    """Make a teacher's own exercises and problems known in this kernel. Its built notebooks call this.

    Parameters
    ----------
    folder : the lesson's folder under `lesson-files`.

    Examples
    --------
    >>> use_lesson("no-such-folder")
    Traceback (most recent call last):
    handlab.errors.HandError: This lesson's exercises should be in no-such-folder. Copy...
    """
    if not any(Path(folder, name).is_file() for name in (EXERCISES, PROBLEMS)):
        message = _(
            "This lesson's exercises should be in {folder}. Copy the whole folder that the "
            "notebook came in, and not the notebook alone."
        )
        raise HandError(message.format(folder=folder))
    _in_use[Path(folder).resolve()] = Lesson(Path(folder).resolve())


def _at_hand() -> list[Lesson]:
    pages = (page for page in SHIPPED if not page.number and (page.folder / EXERCISES).exists())
    return [*reversed(_in_use.values()), *LESSONS.values(), *pages]


def lesson_called(name: str | int) -> Lesson:
    """By its number, or by its folder's name."""
    for lesson in _at_hand():
        if str(name) == lesson.stem or str(name).zfill(2) == lesson.number:
            return lesson
    raise HandError(
        _("There is no lesson {lesson}. Choose one of: {choices}.").format(
            lesson=quote(name), choices=", ".join(each.number or each.stem for each in _at_hand())
        )
    )


def lessons_given(names: Iterable[str]) -> list[Lesson]:
    """Ours by number, and a teacher's own by folder. Commas may part them."""
    parts = (
        part.strip()
        for name in names
        for part in ([name] if os.path.isdir(name) else name.split(","))
    )
    lessons = (
        Lesson.at(name)
        if os.sep in name or (os.path.isdir(name) and not name.isdigit())
        else lesson_called(name)
        for name in parts
        if name
    )
    return list(dict.fromkeys(lessons))


def items(kind: type[Item], lesson: str | None = None) -> Iterator[Item]:
    """The exercises or predictions of one lesson, or of the course, in order."""
    for each in LESSONS.values() if lesson is None else [LESSONS[lesson]]:
        yield from (item for item in each.items if isinstance(item, kind))


def find(kind: type[Item], name: str) -> Item:
    def may_wait(lesson: Lesson) -> bool:
        """Reading a lesson's file is far quicker than running it."""
        return lesson.folder not in _in_use and f'"{name}"' not in lesson.read(EXERCISES)

    names = []
    for lesson in sorted(_at_hand(), key=may_wait):
        for item in lesson.items:
            if isinstance(item, kind):
                if item.name == name:
                    return item
                names.append(item.name)
    nearest = get_close_matches(str(name)[:80], names, cutoff=0)
    raise HandError(
        _("The course has nothing called {name}. The nearest names are: {names}.").format(
            name=quote(name), names=", ".join(nearest)
        )
    )


def exercise(name: str) -> Exercise:
    """Find an exercise, to `check` an answer or to ask for a `hint` or the `solution`.

    Parameters
    ----------
    name : the exercise's name, which is on the first line of its cell.

    Examples
    --------
    >>> exercise("blackjack-total").check(lambda cards: 11).counterexample
    ['2']
    """
    return find(Exercise, name)


def picture(name: str) -> Any:
    """Draw one of a lesson's pictures.

    Parameters
    ----------
    name : the name of a `Picture` in the lesson's `exercises.py`.

    Examples
    --------
    >>> picture("no-such-picture")
    Traceback (most recent call last):
    handlab.errors.HandError: The course has nothing called 'no-such-picture'. ...
    """
    return find(Picture, name).show()
