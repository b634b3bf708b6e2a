"""Starting or updating a lesson's translation."""

from pathlib import Path

from handlab.authoring import prose
from handlab.course.lesson import Lesson
from handlab.errors import HandError
from handlab.storage.writing import write_whole
from handlab.text import catalogues
from handlab.text.language import _


def messages_of(lesson: Lesson, language: str) -> list[catalogues.Key]:
    """Those that handlab itself translates are left out."""
    marked = (
        key for path in sorted(lesson.folder.glob("*.py")) for key in catalogues.marked_in(path)
    )
    keys: list[catalogues.Key] = [(text, None) for text in lesson.texts()]
    ours = catalogues.own(language)
    return [key for key in dict.fromkeys([*keys, *marked]) if key not in ours]


def update_translation(lesson: Lesson, language: str) -> dict[Path, int]:
    """Add what is new to the translation's files. Gives how much each has left to translate."""
    if language == lesson.language:
        raise HandError(_("The lesson is written in that language. Choose another with --to."))
    prose_path, catalogue = (
        lesson.folder / lesson.prose_name(language),
        lesson.folder / f"{language}.po",
    )
    text, cells_left = prose.updated_translation(lesson, language)
    keys, known = messages_of(lesson, language), catalogues.finished_in([catalogue])
    write_whole(prose_path, text)
    if keys or known:
        unused = [key for key in known if key not in keys]
        write_whole(catalogue, catalogues.written(language, keys, known, unused))
    return {prose_path: cells_left, catalogue: sum(key not in known for key in keys)}
