"""Where a learner's work is kept, and how it is written: a whole file, or none."""

import os
import uuid
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from handlab.errors import HandError
from handlab.text.language import _

MARKER = ".handlab"

_paused = False


def pause_progress() -> None:
    """Keep nothing more from this kernel. The solutions notebooks start with this."""
    global _paused
    _paused = True


def enclosing(place: Path) -> Path | None:
    """The nearest folder, from here up, that `handlab lab` made."""
    return next((up for up in (place, *place.parents) if os.path.isdir(up / MARKER)), None)


def store() -> Path | None:
    """The folder that holds this kernel's progress, if there is one."""
    with suppress(OSError):
        if os.environ.get("HANDLAB_PROGRESS") != "off" and (home := enclosing(Path.cwd())):
            return home / MARKER
    return None


def store_in_use() -> Path | None:
    return None if _paused else store()


def work_folder(store: Path, notebook: Path) -> Path:
    """Where a notebook's widgets keep their work. A lesson's translations share it."""
    return store / "work" / (notebook.stem or "unnamed")


def write_whole(path: Path, content: str | bytes) -> None:
    """A full disk or a crash leaves the file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def can_write(folder: Path) -> bool:
    """By trying, since permissions do not tell on Windows, on a share or on a full disk."""
    probe = folder / f".{uuid.uuid4().hex}.probe"
    with suppress(OSError):
        write_whole(probe, "probe")
        probe.unlink()
        return True
    return False


def write_new(files: Mapping[Path, str | bytes]) -> list[Path]:
    """Write them all or, if any exists, none."""
    if taken := [str(path) for path in files if os.path.lexists(path)]:
        raise HandError(
            _("Nothing was written, because these exist: {files}. Choose another folder.").format(
                files=", ".join(taken)
            )
        )
    for path, content in files.items():
        write_whole(path, content)
    return list(files)
