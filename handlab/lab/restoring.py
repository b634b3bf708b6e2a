"""Bringing the work that a learner downloaded from the site into their lessons folder."""

import base64
import json
from itertools import count
from pathlib import Path, PureWindowsPath

from handlab.errors import HandError
from handlab.lab.folder import holds_work
from handlab.storage.writing import write_whole
from handlab.text.language import _

FORMAT, VERSION = "handlab-work", 1


def restore(file: Path, folder: Path) -> list[tuple[Path, Path | None]]:
    """Gives each file written, with the backup of any work that stood in its place."""
    restored: list[tuple[Path, Path | None]] = []
    for name, content in _unpacked(file).items():
        target, backup = folder / name, None
        if target.is_file() and target.read_bytes() == content:
            continue
        if target.is_file() and holds_work(target):
            # Only a notebook keeps its suffix: another copy of a mark would be read as a mark.
            ending = ".backup-{}.ipynb" if name.suffix == ".ipynb" else name.suffix + ".backup-{}"
            backups = (target.with_suffix(ending.format(n)) for n in count(1))
            backup = target.rename(next(path for path in backups if not path.exists()))
        write_whole(target, content)
        restored.append((target, backup))
    return restored


def _unpacked(file: Path) -> dict[Path, bytes]:
    try:
        packed = json.loads(file.read_bytes())
        if packed["format"] != FORMAT:
            raise ValueError(packed["format"])
        is_newer = packed["version"] > VERSION
        files = {
            _inside(each["path"]): _bytes(each["format"], each["content"])
            for each in ([] if is_newer else packed["files"])
        }
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = _(
            "{file} is not what “Download my work” gives, or is damaged. Nothing was changed."
        )
        raise HandError(message.format(file=file)) from None
    if is_newer:
        raise HandError(
            _("{file} comes from a newer handlab. Upgrade to use it.").format(file=file)
        )
    return files


def _inside(name: str) -> Path:
    strictest = PureWindowsPath(name)
    if strictest.anchor or ".." in strictest.parts or not strictest.name or "\0" in name:
        raise ValueError(name)
    return Path(*strictest.parts)


def _bytes(form: str, content: str) -> bytes:
    if form == "base64":
        return base64.b64decode(content, validate=True)
    return (json.dumps(content, indent=1) if form == "json" else content).encode()
