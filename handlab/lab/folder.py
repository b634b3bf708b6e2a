"""The learner's own folder of lessons."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from handlab.course.catalogue import LESSONS
from handlab.errors import HandError, quote
from handlab.storage import progress
from handlab.storage.folders import MARKER, enclosing, work_folder
from handlab.storage.writing import write_whole
from handlab.text.language import LANGUAGES, _

DEFAULT_NAME = "handlab-lessons"
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, AttributeError)
_PACKAGE = Path(__file__).parent.parent


def shipped() -> Path:
    """The notebooks: inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / "notebooks"
    return inside if inside.is_dir() else _PACKAGE.parent / "notebooks"


def edition(root: Path, language: str) -> Path:
    return root if language == "en" else root / language


def editions() -> list[str]:
    """The languages that the lessons are in. A language may have only the package's messages so far."""
    return [language for language in LANGUAGES if any(edition(shipped(), language).glob("*.ipynb"))]


def notebooks(language: str) -> list[Path]:
    """The lessons, then their solutions, relative to the root of a lessons folder."""
    home = edition(shipped(), language)
    found = sorted(home.glob("*.ipynb")) + sorted(home.glob("solutions/*.ipynb"))
    if not found:
        raise HandError(_("The lessons are missing from this installation. Install handlab again."))
    return [path.relative_to(shipped()) for path in found]


def find(given: Path | None) -> Path:
    """The folder meant: the one named, the one that we are in, or `handlab-lessons` here."""
    if given is None:
        return enclosing(Path.cwd()) or Path(DEFAULT_NAME)
    is_a_part = given.resolve().name in (*LANGUAGES, "solutions")
    return (enclosing(given.resolve()) if is_a_part else None) or given


def lesson_named(lesson: str, language: str) -> list[Path]:
    """The notebook with this number or name, then its solutions. Empty if there is none."""
    wanted = lesson.removesuffix(".ipynb").zfill(2)
    return [name for name in notebooks(language) if wanted in (name.stem, _number(name))]


def no_such_lesson(lesson: str, language: str) -> HandError:
    choices = ", ".join(dict.fromkeys(map(_number, notebooks(language))))
    message = _("There is no lesson {lesson}. Choose one of: {choices}.")
    return HandError(message.format(lesson=quote(lesson), choices=choices))


def _number(name: Path) -> str:
    return name.stem.split("_")[0]


def language_of(folder: Path) -> str | None:
    """The edition that the learner is in, or else the one last worked on."""
    held = [lang for lang in editions() if any((folder / n).exists() for n in notebooks(lang))]
    for language in held:
        if language != "en" and Path.cwd().is_relative_to(edition(folder.resolve(), language)):
            return language
    return max(
        held, key=lambda lang: max(_edited(folder / n) for n in notebooks(lang)), default=None
    )


def left_off(folder: Path, language: str) -> Path:
    """The lesson that was last saved, answered or played with. At first, a teacher's own, or lesson 00."""

    def last_worked(name: Path) -> float:
        traces = [*_marks(folder, name), *work_folder(folder / MARKER, name).glob("*.json")]
        return max([_edited(folder / name), *(trace.stat().st_mtime for trace in traces)])

    lessons = [name for name in notebooks(language) if name.parent.name != "solutions"]
    built = (f"{each.name}.ipynb" for each in sorted(folder.glob("lesson-files/*")))
    home = edition(Path(), language)
    own = [
        name for each in built for name in (home / each, Path(each)) if (folder / name).is_file()
    ]
    return max([*own, *lessons], key=last_worked)


def holds_work(path: Path) -> bool:
    return bool(_edited(path)) or _origin(path) is None


def _edited(path: Path) -> float:
    """When a notebook was saved, if it holds any work. A new copy or a mere look is none."""
    with suppress(*_UNREADABLE):
        notebook = json.loads(path.read_bytes())
        was_run = any(cell.get("execution_count") for cell in notebook["cells"])
        if was_run or _fingerprint(notebook) != notebook["metadata"]["handlab"]["origin"]:
            return path.stat().st_mtime
    return 0


def _marks(folder: Path, name: Path) -> list[Path]:
    asked = LESSONS[_number(name)].asked if _number(name) in LESSONS else ()
    return [path for task in asked for path in progress.files(folder / MARKER, task)]


@dataclass
class Delivery:
    added: list[Path] = field(default_factory=list)
    changed: list[Path] = field(default_factory=list)
    """Kept as they are, though this release of handlab has another version."""
    damaged: list[Path] = field(default_factory=list)


def deliver(folder: Path, language: str) -> Delivery:
    """Add the lessons that the folder lacks. No file in it is ever written over."""
    delivery = Delivery()
    folder.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):  # A read-only folder that has its lessons can still be used.
        (folder / MARKER).mkdir(exist_ok=True)
    for name in notebooks(language):
        fresh, target = fresh_copy(shipped() / name), folder / name
        if not (target.exists() or target.is_symlink()):
            _write(fresh, target)
            delivery.added.append(name)
        elif not _is_a_notebook(target):
            delivery.damaged.append(name)
        elif _origin(target) != fresh["metadata"]["handlab"]["origin"]:
            delivery.changed.append(name)
    return delivery


def reset(folder: Path, lesson: str, language: str) -> list[tuple[Path, Path | None]]:
    """Restore a lesson and its solutions. Gives each notebook with its backup, if it has one.

    The lesson's marks and its widgets' work are set aside under the backup's name.
    """
    names = lesson_named(lesson, language)
    if not names:
        raise no_such_lesson(lesson, language)
    if not any((folder / name).exists() for name in notebooks(language)):
        raise HandError(
            _(
                "Nothing was reset, because {folder} holds no lessons. Go to your lessons folder, "
                "or name it: handlab lab DIR --reset {lesson}"
            ).format(folder=edition(folder.resolve(), language), lesson=lesson)
        )
    restored: list[tuple[Path, Path | None]] = []
    for name in names:
        fresh, target = fresh_copy(shipped() / name), folder / name
        if name != names[0] and _origin(target) == fresh["metadata"]["handlab"]["origin"]:
            continue  # Solutions are replaced only when they are out of date or damaged.
        backups = (target.with_suffix(f".backup-{n}.ipynb") for n in count(1))
        backup = next(path for path in backups if _is_free(folder, path))
        if had_a_copy := target.exists():
            write_whole(backup, target.read_bytes())
        _write(fresh, target)
        if name == names[0]:
            _set_aside(folder, name, backup)
        restored.append((target, backup if had_a_copy else None))
    return restored


def _is_free(folder: Path, backup: Path) -> bool:
    return not (backup.exists() or work_folder(folder / MARKER, backup).exists())


def _set_aside(folder: Path, name: Path, backup: Path) -> None:
    work, kept = (work_folder(folder / MARKER, path) for path in (name, backup))
    if work.exists():
        work.rename(kept)
    for mark in _marks(folder, name):
        (kept / "progress").mkdir(parents=True, exist_ok=True)
        mark.rename(kept / "progress" / mark.name)


def fresh_copy(path: Path, *, keep_outputs: bool = False) -> dict[str, Any]:
    notebook: dict[str, Any] = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            kept = [_unnumbered(output) for output in cell["outputs"] if keep_outputs]
            cell.update(outputs=kept, execution_count=None)
    # The copy remembers what it was made from, however the learner edits it.
    notebook["metadata"]["handlab"] = {"version": 1, "origin": _fingerprint(notebook)}
    return notebook


def _unnumbered(output: dict[str, Any]) -> dict[str, Any]:
    return output | {"execution_count": None} if "execution_count" in output else output


def _fingerprint(notebook: dict[str, Any]) -> str:
    sources = json.dumps([cell["source"] for cell in notebook["cells"]]).encode()
    return hashlib.sha256(sources).hexdigest()[:16]


def _origin(path: Path) -> str | None:
    with suppress(*_UNREADABLE):
        return str(json.loads(path.read_bytes())["metadata"]["handlab"]["origin"])
    return None


def _is_a_notebook(path: Path) -> bool:
    with suppress(*_UNREADABLE):
        return isinstance(json.loads(path.read_bytes())["cells"], list)
    return False


def _write(notebook: dict[str, Any], target: Path) -> None:
    write_whole(target, json.dumps(notebook, indent=1, ensure_ascii=False) + "\n")
