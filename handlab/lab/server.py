"""Starting JupyterLab on the learner's folder."""

import os
import secrets
import socket
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

# Its settings name `keep_pictures`, let large uploads through, and guard widgets from shortcuts.
_CONFIG = Path(__file__).parent.parent / "course/jupyter"
LAB_SETTINGS = _CONFIG / "labconfig/default_setting_overrides.json"


def running_link(folder: Path, notebook: Path) -> str | None:
    """The link to a notebook in a server that is already running on this folder."""
    from jupyter_server.serverapp import list_running_servers

    for server in list_running_servers():
        if Path(server["root_dir"]).resolve() == folder.resolve() and _answers(server):
            return f"{server['url']}lab/tree/{notebook.as_posix()}?token={server['token']}"
    return None


def _answers(server: dict[str, Any]) -> bool:
    """After a crash, another process may have the number of a dead server."""
    with suppress(OSError), socket.create_connection((server["hostname"], server["port"]), 1):
        return True
    return False


def lab_arguments(folder: Path, first: Path, extra: Sequence[str]) -> list[str]:
    """JupyterLab's arguments. One of ours gives way to the same option in `extra`."""
    ours = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.root_dir": str(folder.resolve()),
        "LabApp.default_url": f"/lab/tree/{first.as_posix()}",
        "IdentityProvider.token": os.environ.get("JUPYTER_TOKEN") or f"t{secrets.token_hex(24)}",
    }
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours["ServerApp.allow_root"] = "True"
    given = {
        argument.partition("=")[0].lstrip("-").rpartition(".")[2].replace("-", "_")
        for argument in extra
        if argument.startswith("-")
    }
    if "notebook_dir" in given:
        given.add("root_dir")
    kept = [
        f"--{name}={value}" for name, value in ours.items() if name.partition(".")[2] not in given
    ]
    return [*kept, *extra]


def launch(folder: Path, first: Path, extra: Sequence[str]) -> None:
    """Run JupyterLab in this process, so that its token is on no command line."""
    paths = [str(_CONFIG), os.environ.get("JUPYTER_CONFIG_PATH", "")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    from jupyterlab.labapp import LabApp

    server = LabApp.initialize_server(lab_arguments(folder, first, extra))  # type: ignore[no-untyped-call]
    # Jupyter prints three dots in place of a token that it did not make itself.
    server.identity_provider.token_generated = True
    server.start()
