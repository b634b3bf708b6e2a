"""Writing files so that a crash, a full disk or a locked file loses nothing."""

import json
import os
import uuid
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from handlab.errors import HandError
from handlab.text.language import _

_UNFINISHED = ".handlab-unfinished"
"""Lists the files that a command is writing. If it is still there, they are that command's leftovers."""
Files = Mapping[Path, str | bytes]


def _draft_of(path: Path, content: str | bytes) -> Path:
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        _remove([draft])
        raise OSError(error.errno, error.strerror, str(path)) from None
    return draft


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def write_whole(path: Path, content: str | bytes) -> None:
    """A full disk or a crash leaves the file as it was."""
    draft = _draft_of(path, content)
    try:
        draft.replace(path)
    except OSError as error:
        _remove([draft])
        raise OSError(error.errno, error.strerror, str(path)) from None


def can_write(folder: Path) -> bool:
    """By trying, since permissions do not tell on Windows, on a share or on a full disk."""
    with suppress(OSError):
        _draft_of(folder / "probe", "probe").unlink()
        return True
    return False


def replace_all(files: Files, set_aside: Mapping[Path, Path | None] | None = None) -> None:
    """Write all the files or, if one cannot be written or replaced, leave everything as it was.

    `set_aside` gives old files that go too: each with the name to keep it under, or None.
    """
    drafts: dict[Path, Path] = {}
    moved: dict[Path, Path] = {}
    placed: list[Path] = []
    kept = dict.fromkeys(path for path in files if os.path.lexists(path)) | dict(set_aside or {})
    path = Path()
    try:
        for path, content in files.items():
            drafts[path] = _draft_of(path, content)
        # A file that another program holds fails here, before anything new is in place.
        for path, name in kept.items():
            if path.is_dir():
                raise IsADirectoryError(21, os.strerror(21))
            moved[path] = path.rename(name or path.with_name(f".{uuid.uuid4().hex}.part"))
        for path, draft in drafts.items():
            placed.append(draft.replace(path))
    except BaseException as error:
        _remove([*drafts.values(), *placed])
        for home, away in moved.items():
            away.replace(home)
        if not isinstance(error, OSError):
            raise
        message = _(
            "Nothing was changed, because {file} cannot be written: {cause}. If it is open in "
            "another program, close it."
        )
        raise HandError(message.format(file=path, cause=error.strerror)) from None
    _remove(away for home, away in moved.items() if kept[home] is None)


def write_new(files: Files) -> list[Path]:
    """Write them all or, if any exists, none. What a killed run left behind is written over."""
    folder = Path(os.path.commonpath([path.absolute().parent for path in files]))
    journal, leftovers = folder / _UNFINISHED, list[Path]()
    with suppress(OSError, ValueError, TypeError):
        leftovers = [folder / Path(name).name for name in json.loads(journal.read_bytes())]
    if taken := [str(p) for p in files if os.path.lexists(p) and p.absolute() not in leftovers]:
        message = _("Nothing was written, because these exist: {files}. Choose another folder.")
        raise HandError(message.format(files=", ".join(taken)))
    _remove([*leftovers, *(folder.glob(".*.part") if leftovers else ())])
    try:
        write_whole(journal, json.dumps([path.name for path in files]))
        replace_all(files)
    finally:
        _remove([journal])
    return list(files)


def hide_from_git(folder: Path, names: Iterable[str]) -> None:
    """Have git ignore these files of a folder, before they are written. A new folder ignores itself."""
    listing = folder / ".gitignore"
    before = listing.read_bytes() if listing.is_file() else None
    lines = before.decode(errors="replace").splitlines() if before else []
    if (
        before is None
        and not (folder.is_dir() and any(folder.glob("[!.]*")))
        and not (folder / ".git").exists()
    ):
        wanted = ["*"]
    else:
        wanted = [f"/{name}" for name in (*names, *([".gitignore"] if before is None else ()))]
    if "*" not in lines and (missing := [line for line in wanted if line not in lines]):
        note = "# handlab: answers and marks, which must stay private."
        write_whole(
            listing, (before + b"\n" if before else b"") + "\n".join([note, *missing, ""]).encode()
        )


def write_private(files: Files) -> list[Path]:
    """Write new files that hold answers, all in one folder, where git will not pick them up."""
    folder = next(iter(files)).parent
    if not any(map(os.path.lexists, files)):
        hide_from_git(folder, [path.name for path in files])
    return write_new(files)
