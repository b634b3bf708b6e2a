"""Building lessons: every notebook is run and tried, and none is written unless all are sound."""

import json
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbformat import NotebookNode

from handlab.authoring import checking, running
from handlab.authoring.compose import FILES_FOLDER, compose
from handlab.course.catalogue import SHIPPED
from handlab.course.lesson import ABOUT, EXERCISES, NOTES, PROBLEMS, Lesson
from handlab.errors import HandError
from handlab.storage.writing import write_whole
from handlab.text.language import _, get_language, set_language


def build(lessons: Sequence[Lesson], out: Path, *, force: bool = False) -> list[Path]:
    """Gives the files that changed. Without `force`, new pictures alone are no change."""
    lessons = list(dict.fromkeys(lessons))
    if len({lesson.stem for lesson in lessons}) < len(lessons):
        raise HandError(_("Two of these lessons have folders of the same name. Rename one."))
    jobs = [(each.folder, language) for each in lessons for language in each.languages]
    files: dict[Path, bytes] = {}
    workers = min(len(jobs), os.cpu_count() or 1)
    with ProcessPoolExecutor(workers, initializer=set_language, initargs=(get_language(),)) as pool:
        for made in pool.map(_edition, *zip(*jobs, strict=True)):
            if clash := [path for path in made if files.get(path, made[path]) != made[path]]:
                raise HandError(
                    _("Two lessons bring different files named {name}. Rename one.").format(
                        name=clash[0]
                    )
                )
            files |= made
    for path in files:
        _refuse_a_learners_copy(out / path)
    changed = [path for path in files if force or _differs(out / path, files[path])]
    for path in changed:
        write_whole(out / path, files[path])
    return [out / path for path in changed]


def _edition(folder: Path, language: str) -> dict[Path, bytes]:
    lesson = Lesson(folder)
    drafts = compose(lesson, language)
    if language == lesson.language:
        checking.try_items(lesson)
    else:
        checking.try_catalogue(lesson, language)
    files = dict(_beside(lesson, [draft.path.parent for draft in drafts]))
    with TemporaryDirectory() as stage:
        for path, content in files.items():
            write_whole(stage / path, content)
        for draft in drafts:
            (stage / draft.path).parent.mkdir(parents=True, exist_ok=True)
            notebook = running.run(draft, Path(stage))
            if lesson in SHIPPED and draft.solved:  # They would double the package.
                _drop_pictures(notebook)
            files[draft.path] = (nbformat.writes(notebook) + "\n").encode()
    return files


def _beside(lesson: Lesson, homes: list[Path]) -> Iterator[tuple[Path, bytes]]:
    """What the notebooks need: the exercises in one place, and any picture or data next to each."""
    for path in () if lesson in SHIPPED else sorted(lesson.folder.glob("[!.]*")):
        is_prose = path.name.startswith("prose.") or path.name in (ABOUT, NOTES)
        if path.name in (EXERCISES, PROBLEMS) or path.suffix == ".po":
            yield Path(FILES_FOLDER, lesson.stem, path.name), path.read_bytes()
        elif path.is_file() and not is_prose and path.suffix != ".ipynb":
            yield from ((home / path.name, path.read_bytes()) for home in homes)


def _drop_pictures(notebook: NotebookNode) -> None:
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            for part in ("data", "metadata"):
                output.get(part, {}).pop("image/png", None)


def _differs(path: Path, content: bytes) -> bool:
    """A picture's bytes differ from one machine to the next, so notebooks are compared without."""
    with suppress(OSError, ValueError):
        if path.suffix != ".ipynb":
            return path.read_bytes() != content
        old, new = (nbformat.reads(each.decode(), 4) for each in (path.read_bytes(), content))
        for notebook in (old, new):
            _drop_pictures(notebook)
        return bool(old != new)
    return True


def _refuse_a_learners_copy(path: Path) -> None:
    with suppress(OSError, json.JSONDecodeError, UnicodeError, KeyError, TypeError):
        if "handlab" in json.loads(path.read_bytes())["metadata"]:
            message = _(
                "{file} is a learner's own copy, so nothing was written. Choose another folder."
            )
            raise HandError(message.format(file=path))
