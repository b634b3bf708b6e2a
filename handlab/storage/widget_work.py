"""What a learner has made in a widget, on disk: a file for each notebook, widget and arguments."""

import hashlib
import json
import os
import sys
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

from handlab.storage import folders
from handlab.storage.writing import write_whole

VERSION = 1
TRACE = "handlab_work"

_looked_for: set[Path] = set()


def _this_notebook() -> Path:
    """Jupyter gives its name in the environment, and VS Code in a variable."""
    shell: Any = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    in_vs_code = shell and shell.user_ns.get("__vsc_ipynb_file__")
    return Path(str(in_vs_code or os.environ.get("JPY_SESSION_NAME", "")))


def work_of_this_notebook() -> Path | None:
    """The folder of its work. A notebook that was saved under another name brings a copy along."""
    if (store := folders.store_in_use()) is None:
        return None
    folder = folders.work_folder(store, notebook := _this_notebook())
    if folder not in _looked_for and not folder.exists():
        _looked_for.add(folder)
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            cells = json.loads(
                (notebook if notebook.is_file() else Path(notebook.name)).read_bytes()
            )["cells"]
            traces = (
                out.get("metadata", {}).get(TRACE)
                for cell in cells
                for out in cell.get("outputs", ())
            )
            for earlier in dict.fromkeys(filter(None, traces)):
                for path in folder.with_name(earlier).glob("*.json"):
                    write_whole(folder / path.name, path.read_bytes())
    return folder


class WidgetWork:
    """`given` holds the widget's arguments, as plain values. Other arguments have other work."""

    def __init__(self, widget: str, given: object) -> None:
        digest = hashlib.sha256(json.dumps(given, default=str).encode()).hexdigest()[:12]
        self.name = f"{widget}.{digest}.json"
        self._is_unreadable = False

    @property
    def path(self) -> Path | None:
        """None where nothing is kept."""
        return (folder := work_of_this_notebook()) and folder / self.name

    def trace(self) -> dict[str, str]:
        """For a widget's output. By it, a renamed notebook or a copy finds its work again."""
        return {TRACE: self.path.parent.name} if self.path else {}

    def load(self) -> dict[str, Any] | None:
        """Raises if the file is damaged or newer."""
        if not (path := self.path) or not path.exists():
            return None
        entry: dict[str, Any] = json.loads(path.read_bytes())
        if entry["version"] != VERSION:
            raise ValueError(entry["version"])
        return entry

    def mark_unreadable(self) -> None:
        """The next save then moves the file aside, and does not write over it."""
        self._is_unreadable = True

    def save(self, entry: dict[str, Any]) -> None:
        if path := self.path:
            if self._is_unreadable and path.exists():
                path.rename(path.with_suffix(f".unreadable-{uuid.uuid4().hex[:8]}"))
            self._is_unreadable = False
            write_whole(path, json.dumps({"version": VERSION, **entry}))
