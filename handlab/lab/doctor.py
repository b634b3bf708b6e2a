"""Checks of an installation, each with its remedy."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from handlab.course.catalogue import LESSONS
from handlab.errors import HandError
from handlab.lab import folder
from handlab.storage.writing import can_write
from handlab.text.language import LANGUAGES, _

_LIBRARIES = (
    "jupyterlab ipywidgets ipykernel matplotlib numpy pandas openpyxl "
    "cattrs charset_normalizer jinja2 babel tqdm"
)


@dataclass(frozen=True)
class Finding:
    subject: str
    detail: str
    remedy: str = ""
    """Empty when all is well."""


def examine() -> Iterator[Finding]:
    pip = _reinstall_command()
    yield Finding("Python", sys.version.split()[0])
    for name in _LIBRARIES.split():
        yield _check(name, partial(_library, name), f"{pip} {name}")
    yield _check(_("widgets in JupyterLab"), _widget_extension, f"{pip} jupyterlab_widgets")
    yield _check(_("kernel"), _kernel, f'"{sys.executable}" -m ipykernel install --sys-prefix')
    yield _check(_("lessons"), _lessons, _("Install handlab again, as its README says."))
    yield _check(
        _("this folder"), _writable, _("Go to a folder of your own, or name one: handlab lab DIR")
    )


def _reinstall_command() -> str:
    """An environment made by uv has no pip."""
    python = f'"{sys.executable}"'
    pip = f"{python} -m pip install --force-reinstall"
    if find_spec("pip"):
        return pip
    if shutil.which("uv"):
        return f"uv pip install --python {python} --reinstall"
    return f"{python} -m ensurepip && {pip}"


def _check(subject: str, test: Callable[[], str], remedy: str) -> Finding:
    try:
        return Finding(subject, test())
    except Exception as error:  # A broken installation can raise anything.
        return Finding(subject, str(error), remedy)


def _library(name: str) -> str:
    import_module(name)
    return version(name)


def _widget_extension() -> str:
    from jupyter_core.paths import jupyter_path

    places = jupyter_path("labextensions", "@jupyter-widgets", "jupyterlab-manager", "package.json")
    if not any(map(os.path.exists, places)):
        raise HandError(_("JupyterLab cannot find its widget extension."))
    return version("jupyterlab_widgets")


def _kernel() -> str:
    from jupyter_client.manager import KernelManager

    python = KernelManager(kernel_name="python3").format_kernel_cmd()[0]
    trial = subprocess.run(
        [python, "-P", "-c", "import handlab, ipykernel"], capture_output=True, timeout=120
    )
    if trial.returncode:
        raise HandError(
            _("Notebooks would run in {python}, which lacks handlab.").format(python=python)
        )
    return python


def _lessons() -> str:
    for language in folder.editions() or LANGUAGES:
        found = {name.name for name in folder.notebooks(language)}
        if missing := [
            lesson.file_name for lesson in LESSONS.values() if lesson.file_name not in found
        ]:
            raise HandError(_("These are missing: {names}").format(names=", ".join(missing)))
    return f"{len(LESSONS)} ({', '.join(folder.editions())})"


def _writable() -> str:
    if not can_write(Path.cwd()):
        raise HandError(_("It is read-only or full, so the lessons cannot be copied here."))
    return str(Path.cwd())
