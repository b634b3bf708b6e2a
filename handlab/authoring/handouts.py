"""Which of a lesson's own files are handed out with it, and what an earlier build left behind."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from handlab.course.lesson import ABOUT, EXERCISES, NOTES, PROBLEMS, Lesson
from handlab.errors import HandError, quote
from handlab.text.language import _

RECORD = ".handlab-build.json"
"""In the built folder: for each lesson, a hash of each file as the last build wrote it."""
_MARKS = re.compile(
    r"marks(-earlier-\d+)?\.csv|filled-.*|feedback\.zip|report\.html|scheme-\w\.html"
)


def is_a_source(path: Path) -> bool:
    is_ours = path.name in (ABOUT, NOTES, EXERCISES, PROBLEMS) or path.name.startswith("prose.")
    return is_ours or path.suffix == ".po"


def is_private(path: Path) -> bool:
    """A homework's key, an exam's scheme or a class's marks, which no lesson may hand out."""
    with path.open("rb") as stream:
        is_a_key = b'"handlab-key"' in stream.read(200)
    has_marks_beside = (path.parent / "marks.csv").exists() and (
        path.parent / "report.html"
    ).exists()
    is_ours = has_marks_beside or path.name.startswith("scheme-")
    return is_a_key or bool(is_ours and _MARKS.fullmatch(path.name))


def sorted_files(lesson: Lesson) -> tuple[list[Path], list[Path]]:
    """The pictures and data that are handed out, and the files and folders that are held back."""
    others = [p for p in sorted(lesson.folder.glob("[!._]*")) if not is_a_source(p)]
    listed = [str(name) for name in lesson.settings.get("files", ())]
    for name in listed:
        if not any(path.name == name and path.is_file() for path in others):
            message = _("lesson.toml lists {name}, but the lesson's folder has no such file.")
            raise HandError(message.format(name=quote(name)))
    sources = (
        p for p in lesson.folder.glob("[!.]*") if is_a_source(p) and p.name not in (ABOUT, NOTES)
    )
    text = "\n".join(lesson.read(path.name) for path in sources if path.suffix != ".po")

    def is_named(path: Path) -> bool:
        names = {path.name, path.name.replace(" ", "%20")}
        if path.suffix == ".py" and re.search(
            rf"(?m)^\s*(from|import) {re.escape(path.stem)}\b", text
        ):
            return True
        return any(
            re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-]|\.\w)", text) for name in names
        )

    wanted = (
        p
        for p in others
        if p.is_file() and p.suffix != ".ipynb" and (p.name in listed or is_named(p))
    )
    handed_out = [path for path in wanted if not is_private(path)]
    return handed_out, [path for path in others if path not in handed_out]


def _hash(path: Path, content: bytes) -> str:
    """A notebook's hash is that of its cells' text, since running it is not work that could be lost."""
    if path.suffix == ".ipynb":
        with suppress(ValueError, LookupError, TypeError):
            cells = ("".join(cell["source"]) for cell in json.loads(content)["cells"])
            content = json.dumps(list(filter(None, cells))).encode()
    return hashlib.sha256(content).hexdigest()[:16]


class BuiltFolder:
    def __init__(self, folder: Path) -> None:
        self._folder, self._record = folder, dict[str, dict[str, str]]()
        with suppress(OSError, ValueError, LookupError, TypeError):
            self._record = dict(json.loads((folder / RECORD).read_bytes())["lessons"])

    def _is_as_built(self, name: Path, built: str | None) -> bool:
        return _hash(name, (self._folder / name).read_bytes()) == built

    def set_aside(
        self, lesson: Lesson, files: Mapping[Path, bytes], homes: set[Path]
    ) -> dict[Path, Path | None]:
        """Notebooks that were worked in, each with its backup's name, and withdrawn files, with None."""
        before, found = self._record.get(lesson.stem, {}), dict[Path, Path | None]()
        for name in (
            name for name in files if name.suffix == ".ipynb" and (self._folder / name).is_file()
        ):
            if not any(
                self._is_as_built(name, h)
                for h in (before.get(name.as_posix()), _hash(name, files[name]))
            ):
                backups = (
                    (self._folder / name).with_suffix(f".backup-{n}.ipynb") for n in count(1)
                )
                found[self._folder / name] = next(path for path in backups if not path.exists())
        needed = {
            name for stem, names in self._record.items() if stem != lesson.stem for name in names
        }
        for name, built in self._earlier_copies(lesson, homes):
            is_there = (
                (self._folder / name).is_file()
                and name not in files
                and name.as_posix() not in needed
            )
            if is_there and self._is_as_built(name, built):
                found[self._folder / name] = None
        self._record[lesson.stem] = {
            name.as_posix(): _hash(name, each) for name, each in files.items()
        }
        return found

    def _earlier_copies(self, lesson: Lesson, homes: set[Path]) -> Iterator[tuple[Path, str]]:
        """What the record lists, and any copy of a file that is now held back."""
        for name, built in self._record.get(lesson.stem, {}).items():
            if ".." not in Path(name).parts and not Path(name).is_absolute():
                yield Path(name), built
        for path in (path for path in sorted_files(lesson)[1] if path.is_file()):
            for home in homes:
                if (self._folder / home / path.name).resolve() != path.resolve():
                    yield home / path.name, _hash(path, path.read_bytes())

    def record(self) -> bytes:
        return json.dumps({"version": 1, "lessons": self._record}, indent=1).encode()
