"""Writing files so that a crash or a full disk leaves each one whole."""

import os
import uuid
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from handlab.errors import HandError
from handlab.text.language import _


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
