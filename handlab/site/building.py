"""Putting the site together. It is made aside, and copied into place only when it is whole."""

import json
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_core.paths import jupyter_path

from handlab.authoring.build import build
from handlab.authoring.handouts import RECORD
from handlab.course.lesson import Lesson
from handlab.errors import HandError
from handlab.lab import folder, server
from handlab.site import bar, front, python
from handlab.site.book.chapters import check_page_names, front_name
from handlab.site.book.writing import write_book
from handlab.storage.folders import MARKER
from handlab.storage.writing import write_whole
from handlab.text.language import _, speaking
from handlab.workshop.pages import MATH_FONT, MATH_STYLES

_HERE = Path(__file__).parent
_EXTENSIONS = (
    "@jupyterlite/pyodide-kernel-extension",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
)
_SIGNATURE = Path("handlab", "python.json")


def build_site(own: Sequence[Lesson], out: Path, pyodide: str | None = None) -> Path:
    """Gives the front page. An earlier site in `out` is brought up to date."""
    if not all(map(find_spec, ("jupyterlite_pyodide_kernel", "pagefind"))):
        raise HandError(
            _(
                'The site needs JupyterLite and Pagefind. In the handlab folder, run: pip install ".[site]"'
            )
        )
    if _holds_other_files(out):
        message = _(
            "Nothing was written, because {folder} holds other files. Choose another folder."
        )
        raise HandError(message.format(folder=out))
    runtime = python.runtime_at(pyodide, _usual_pyodide())  # Fail before the slow part.
    check_page_names(own)
    with TemporaryDirectory() as scratch:
        stage, site = Path(scratch), Path(scratch, "site")
        spare = _gather(own, stage)
        _run_jupyterlite(stage, offline=not python.is_address(runtime.for_notebooks))
        shutil.copytree(_HERE / "static", site / "handlab")
        shutil.copyfile(MATH_STYLES, site / "handlab" / MATH_STYLES.name)
        shutil.copyfile(MATH_FONT, site / MATH_FONT.name)  # Where those styles look for it.
        python.add_python(site / "handlab", runtime, spare)
        write_book(own, site)
        _add_pages(own, site)
        _put_in_place(site, out)
    return out / "index.html"


def _holds_other_files(out: Path) -> bool:
    """A run that was killed before it signed the site leaves only the signature's empty folder."""
    if (out / _SIGNATURE).exists():
        return False
    return any(path != out / _SIGNATURE.parent or any(path.glob("*")) for path in out.glob("[!.]*"))


def _put_in_place(site: Path, out: Path) -> None:
    """The signature goes first, so that a run that is killed can be run again."""
    (out / _SIGNATURE.parent).mkdir(parents=True, exist_ok=True)
    shutil.copyfile(site / _SIGNATURE, out / _SIGNATURE)
    shutil.copytree(site, out, copy_function=shutil.copyfile, dirs_exist_ok=True)
    for part in filter(Path.is_dir, site.iterdir()):
        for path in sorted((out / part.name).rglob("*"), reverse=True):
            if not (site / path.relative_to(out)).exists():
                path.rmdir() if path.is_dir() and not path.is_symlink() else path.unlink()


def _usual_pyodide() -> str:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL

    return str(PYODIDE_CDN_URL)


def _gather(own: Sequence[Lesson], stage: Path) -> dict[Path, bytes]:
    """Lay out the site's notebooks. Gives the other files that a teacher's lessons bring."""
    files = stage / "files"
    built = {path.relative_to(files): path for path in (build(own, files).changed if own else ())}
    built.pop(Path(RECORD), None)
    ours = {
        name: folder.shipped() / name
        for each in folder.editions()
        for name in folder.notebooks(each)
    }
    if clash := sorted(built.keys() & ours.keys()):
        raise HandError(
            _("Two lessons bring different files named {name}. Rename one.").format(name=clash[0])
        )
    for name, path in (ours | built).items():
        if name.suffix == ".ipynb":
            write_whole(files / name, json.dumps(folder.fresh_copy(path, keep_outputs=True)))
    write_whole(files / MARKER / "about.txt", "handlab\n")  # An empty folder would be left out.
    return {name: path.read_bytes() for name, path in built.items() if name.suffix != ".ipynb"}


def _run_jupyterlite(stage: Path, *, offline: bool) -> None:
    homes = list(map(Path, jupyter_path("labextensions")))
    extensions = [
        next(str(home / name) for home in homes if (home / name).is_dir()) for name in _EXTENSIONS
    ]
    kernel = {"pyodideUrl": "./handlab/python.js", "disablePyPIFallback": offline}
    settings = {
        "jupyter_lite_config.json": {
            "LiteBuildConfig": {
                "apps": ["lab"],
                "contents": ["files"],
                "output_dir": "site",
                "federated_extensions": extensions,
                "ignore_sys_prefix": True,
                "no_sourcemaps": True,
                "no_unused_shared_packages": True,
            },
            "ContentsManager": {"allow_hidden": True},
        },
        "jupyter-lite.json": {
            "jupyter-lite-schema-version": 0,
            "jupyter-config-data": {
                "appName": "handlab",
                "exposeAppInBrowser": True,
                # Or each lesson opened from the front page would bring back the earlier ones.
                "enableMemoryStorage": True,
                "workspacesStorageDrivers": ["memoryStorageDriver"],
                "litePluginSettings": {f"{_EXTENSIONS[0]}:kernel": kernel},
            },
        },
        # The bar saves each change itself.
        "overrides.json": json.loads(server.LAB_SETTINGS.read_bytes())
        | {"@jupyterlab/docmanager-extension:plugin": {"autosave": False}},
    }
    for name, content in settings.items():
        write_whole(stage / name, json.dumps(content))
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    run = subprocess.run(command, cwd=stage, capture_output=True, text=True, errors="replace")
    if run.returncode:
        raise HandError(_("JupyterLite could not build the site:") + f"\n{run.stderr[-2000:]}")


def _add_pages(own: Sequence[Lesson], site: Path) -> None:
    words = {}
    for language in folder.editions():
        with speaking(language):
            write_whole(site / front_name(language), front.front_page(own, site))
            words[language] = bar.bar_words()
    write_whole(site / "handlab/words.js", f"export default {json.dumps(words, indent=1)};\n")
    lab, added = site / "lab/index.html", (_HERE / "templates/bar.html").read_bytes()
    write_whole(lab, lab.read_bytes().replace(b"</body>", added + b"</body>"))
    write_whole(site / ".nojekyll", "")
