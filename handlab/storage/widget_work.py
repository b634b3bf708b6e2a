"""What a learner has made in a widget, on disk: a file for each notebook, widget and arguments."""

import hashlib
import json
import os
import uuid
from pathlib import Path
from typing import Any

from handlab.storage import folders
from handlab.storage.writing import write_whole

VERSION = 1


class WidgetWork:
    """`given` holds the widget's arguments, as plain values. Other arguments have other work."""

    def __init__(self, widget: str, given: object) -> None:
        digest = hashlib.sha256(json.dumps(given, default=str).encode()).hexdigest()[:12]
        self._name = f"{widget}.{digest}.json"
        self._is_unreadable = False

    @property
    def path(self) -> Path | None:
        """None where nothing is kept."""
        notebook = Path(os.environ.get("JPY_SESSION_NAME", ""))
        store = folders.store_in_use()
        return store and folders.work_folder(store, notebook) / self._name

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
