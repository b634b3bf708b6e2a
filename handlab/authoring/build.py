"""Building lessons: every notebook is run and tried, and none is written unless all are sound."""

import json
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode

from handlab.authoring import checking, handouts, running
from handlab.authoring.compose import FILES_FOLDER, compose
from handlab.course.catalogue import SHIPPED
from handlab.course.lesson import EXERCISES, PROBLEMS, Lesson
from handlab.errors import HandError
from handlab.storage.writing import replace_all, write_whole
from handlab.text.language import _, get_language, set_language


class Built(NamedTuple):
    changed: list[Path]
    notices: list[str]


def build(lessons: Sequence[Lesson], out: Path, *, force: bool = False) -> Built:
    """Write the lessons' notebooks and files. Without `force`, new pictures alone are no change."""
    lessons = list(dict.fromkeys(lessons))
    if len({lesson.stem for lesson in lessons}) < len(lessons):
        raise HandError(_("Two of these lessons have folders of the same name. Rename one."))
    by_lesson = _made(lessons)
    files = {name: content for made in by_lesson.values() for name, content in made.items()}
    for name in files:
        _refuse_a_learners_copy(out / name)
    changed = {
        out / name: content
        for name, content in files.items()
        if force or _differs(out / name, content)
    }
    folder, set_aside, notices = handouts.BuiltFolder(out), dict[Path, Path | None](), []
    own = [lesson for lesson in lessons if lesson not in SHIPPED]
    for lesson in own:
        homes = {name.parent for name in by_lesson[lesson]}
        set_aside |= folder.set_aside(lesson, by_lesson[lesson], homes)
        if held := [p.name for p in handouts.sorted_files(lesson)[1] if p != out.resolve()]:
            message = _(
                "Held back from {lesson}: {files}. To hand a file out, name it in the lesson or in "
                "the files of lesson.toml. A key or a class's marks never go out."
            )
            notices.append(message.format(lesson=lesson.stem, files=", ".join(held)))
    set_aside = {
        p: kept for p, kept in set_aside.items() if kept or p.relative_to(out) not in files
    }
    replace_all(changed | ({out / handouts.RECORD: folder.record()} if own else {}), set_aside)
    for path, backup in set_aside.items():
        message = (
            _("Your work in {file} is kept as {backup}. Do not hand that out.")
            if backup
            else _("Withdrawn: {file}")
        )
        notices.append(message.format(file=path, backup=backup))
    for path in sorted(out.glob("*.json")) if own else ():
        if handouts.is_private(path):
            notices.append(
                _("{file} is a homework's key. Move it before you hand this folder out.").format(
                    file=path
                )
            )
    return Built(list(changed), notices)


def _made(lessons: list[Lesson]) -> dict[Lesson, dict[Path, bytes]]:
    jobs = [(each.folder, language) for each in lessons for language in each.languages]
    by_lesson: dict[Lesson, dict[Path, bytes]] = {lesson: {} for lesson in lessons}
    files: dict[Path, bytes] = {}
    workers = min(len(jobs), os.cpu_count() or 1)
    with ProcessPoolExecutor(workers, initializer=set_language, initargs=(get_language(),)) as pool:
        for (folder, _language), made in zip(
            jobs, pool.map(_edition, *zip(*jobs, strict=True)), strict=True
        ):
            if clash := [path for path in made if files.get(path, made[path]) != made[path]]:
                message = _("Two lessons bring different files named {name}. Rename one.")
                raise HandError(message.format(name=clash[0]))
            files |= made
            by_lesson[Lesson(folder)] |= made
    return by_lesson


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
    if lesson in SHIPPED:
        return
    own_folder = Path(FILES_FOLDER, lesson.stem)
    for path in sorted(lesson.folder.glob("[!.]*")):
        if path.name in (EXERCISES, PROBLEMS) or path.suffix == ".po":
            yield own_folder / path.name, path.read_bytes()
    code = "".join(
        lesson.read(name) for name in (EXERCISES, PROBLEMS) if (lesson.folder / name).exists()
    )
    for path in handouts.sorted_files(lesson)[0]:
        is_read_by_code = path.stem in code or path.name in lesson.settings.get("files", ())
        for home in [*homes, own_folder] if is_read_by_code else homes:
            yield home / path.name, path.read_bytes()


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
