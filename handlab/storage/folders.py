"""Where a learner's work is kept."""

import os
from contextlib import suppress
from pathlib import Path

MARKER = ".handlab"

_paused = False


def pause_progress() -> None:
    """Stop keeping progress and widget work in this kernel. The solutions notebooks start with it.

    Examples
    --------
    >>> pause_progress()
    """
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
