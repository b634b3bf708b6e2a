"""Progress on disk: one small file for each exercise tried, and one for each passed.

A file is written once under a new name and never touched again. So two kernels cannot undo each
other's work, and a damaged file is never overwritten.
"""

import json
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from handlab.storage import folders
from handlab.storage.writing import write_whole

VERSION = 1


@dataclass
class StoredProgress:
    passed: set[str] = field(default_factory=set)
    tried: set[str] = field(default_factory=set)
    unreadable: list[str] = field(default_factory=list)


def files(store: Path, exercise: str = "*") -> list[Path]:
    return sorted((store / "progress").glob("*.json" if exercise == "*" else f"{exercise}.*.json"))


def load(exercise: str = "*") -> StoredProgress:
    record, store = StoredProgress(), folders.store()
    with suppress(OSError):
        for path in files(store, exercise) if store else ():
            entry = None
            with suppress(OSError, ValueError, RecursionError):
                entry = json.loads(path.read_bytes())
            match entry:
                case {"version": 1, "exercise": str(name), "passed": bool(passed)}:
                    (record.passed if passed else record.tried).add(name)
                case _:
                    record.unreadable.append(path.name)
    return record


def save(exercise: str, *, passed: bool) -> None:
    """Raises `OSError` if it cannot write."""
    store = folders.store_in_use()
    if store is None:
        return
    known = load(exercise)
    if exercise in known.passed or (exercise in known.tried and not passed):
        return
    entry = {"version": VERSION, "exercise": exercise, "passed": passed}
    path = store / "progress" / f"{exercise}.{uuid.uuid4().hex}.json"
    write_whole(path, json.dumps(entry) + "\n")
