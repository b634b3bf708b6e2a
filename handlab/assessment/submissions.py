"""The notebooks in files, folders and zips, read as data. Nothing is run or unpacked to disk."""

import io
import json
import os
import re
import zipfile
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from handlab.assessment.senders import BLACKBOARD_ATTEMPT
from handlab.errors import HandError
from handlab.text.language import _
from handlab.text.numbers import number

MAX_NOTEBOOK_BYTES = 20 * 10**6
MAX_ZIP_BYTES = 10**9
MAX_ZIP_FILES = 10_000

_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|Thumbs\.db|desktop\.ini)")
_BLACKBOARD_RECEIPT = re.compile(rf"{BLACKBOARD_ATTEMPT.pattern}\.txt$")


def _is_clutter(name: str) -> bool:
    """A student with no first name has a Moodle folder such as `. Sari_71_assignsubmission_file`."""
    name = re.sub(r"(^|/)\.(?!_)(?=[^/]*_\d+_assignsubmission_)", r"\1", name)
    return bool(_CLUTTER.search(name) or _BLACKBOARD_RECEIPT.search(name))


class Fault(NamedTuple):
    file: str
    message: str


class SavedCell(NamedTuple):
    source: str
    outputs: list[dict[str, Any]]
    is_code: bool = True
    id: str = ""

    def found(self, part: str, name: str) -> list[Any]:
        """What its outputs hold under this name, in their "data" or their "metadata"."""
        return [each[part][name] for each in self.outputs if name in each.get(part, ())]


class SavedNotebook(NamedTuple):
    file: str
    cells: list[SavedCell]
    metadata: dict[str, Any]

    @property
    def code_cells(self) -> list[SavedCell]:
        return [cell for cell in self.cells if cell.is_code]


@dataclass
class _Allowance:
    """What one zip may still hold, with any zips inside it."""

    files: int
    size: int

    def spend(self, parts: list[zipfile.ZipInfo]) -> None:
        self.files -= len(parts)
        self.size -= sum(part.file_size for part in parts)
        if self.files < 0 or self.size < 0:
            message = _(
                "This zip is over the limit of {files} files or {size} MB unpacked. Split it."
            )
            raise HandError(
                message.format(files=number(MAX_ZIP_FILES), size=number(MAX_ZIP_BYTES / 10**6))
            )


@dataclass
class Submissions:
    """Gives each notebook in turn, and adds to `faults` each file that is none."""

    paths: Iterable[Path]
    passed_over: Collection[Path] = ()
    """The teacher's own files and folders, which may lie among those handed in."""
    faults: list[Fault] = field(default_factory=list)

    def __iter__(self) -> Iterator[SavedNotebook]:
        files = {os.path.realpath(file): file for path in self.paths for file in self._within(path)}
        for file in files.values():
            allowance = _Allowance(MAX_ZIP_FILES, MAX_ZIP_BYTES)
            yield from self._opened(file.as_posix(), partial(_open, file), allowance, 0)

    def _within(self, path: Path) -> list[Path]:
        if not path.is_dir():
            return [path]
        own = {each.resolve() for each in self.passed_over} - {
            path.resolve(),
            *path.resolve().parents,
        }
        return [
            file
            for file in sorted(path.rglob("*"))
            if file.is_file()
            and not _is_clutter(file.relative_to(path).as_posix())
            and own.isdisjoint([file.resolve(), *file.resolve().parents])
        ]

    def _opened(
        self, name: str, opener: Callable[[], IO[bytes]], allowance: _Allowance, depth: int
    ) -> Iterator[SavedNotebook]:
        name = name.encode(errors="replace").decode()
        try:
            with opener() as stream:
                if not name.lower().endswith(".zip"):
                    yield _notebook(_within_limit(stream), name)
                elif depth < 2:  # A student may zip what the platform zips again.
                    whole = io.BytesIO(_within_limit(stream)) if depth else stream
                    yield from self._unzipped(name, whole, allowance, depth)
                else:
                    raise HandError(_("This zip lies inside two others. Unpack it."))
        except HandError as error:
            self.faults.append(Fault(name, str(error)))
        except Exception as error:  # A damaged or locked zip can raise almost anything.
            cause = getattr(error, "strerror", None) or str(error)[:100]
            self.faults.append(
                Fault(name, _("This file cannot be read: {cause}.").format(cause=cause))
            )

    def _unzipped(
        self, name: str, stream: IO[bytes], allowance: _Allowance, depth: int
    ) -> Iterator[SavedNotebook]:
        with zipfile.ZipFile(stream) as archive:
            parts = [part for part in archive.infolist() if not part.is_dir()]
            allowance.spend(parts)
            parts = [part for part in parts if not _is_clutter(part.filename)]
            if not parts:
                raise HandError(_("This zip is empty."))
            for part in parts:
                opener = partial(archive.open, part)
                yield from self._opened(f"{name}/{part.filename}", opener, allowance, depth + 1)


def _open(file: Path) -> IO[bytes]:
    return file.open("rb")


def _within_limit(stream: IO[bytes]) -> bytes:
    content = stream.read(MAX_NOTEBOOK_BYTES + 1)
    if len(content) > MAX_NOTEBOOK_BYTES:
        message = _("This file is over the limit of {limit} MB.")
        raise HandError(message.format(limit=MAX_NOTEBOOK_BYTES // 10**6))
    return content


def _notebook(content: bytes, name: str) -> SavedNotebook:
    try:
        stored = json.loads(content)
        cells = [
            SavedCell(
                "".join(cell["source"]),
                [_checked(each) for each in cell.get("outputs", ())],
                cell["cell_type"] == "code",
                str(cell.get("id", "")),
            )
            for cell in stored["cells"]
        ]
        return SavedNotebook(name, cells, dict(stored.get("metadata", ())))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if PurePosixPath(name).suffix.lower() == ".ipynb":
            raise HandError(_("This notebook is damaged. Ask for it again.")) from None
        raise HandError(_("This is not a notebook. Ask for the .ipynb file.")) from None


def _checked(output: dict[str, Any]) -> dict[str, Any]:
    return {**output, **{part: dict(output.get(part, ())) for part in ("data", "metadata")}}
