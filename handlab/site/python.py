"""The Python that runs in the browser: Pyodide, and wheels made from what is installed here."""

import hashlib
import io
import json
import re
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from handlab.errors import HandError
from handlab.site.kernel import SPARE_FILES
from handlab.text.language import LANGUAGES, _

FROM_PYODIDE = ("micropip", "ipython", "jedi", "matplotlib", "tqdm", "charset-normalizer")
BROUGHT = (
    "ipywidgets",
    "anywidget",
    "psygnal",
    "lark",
    "mpmath",
    "markupsafe",
    "lazy_loader",
    "comm",
    "babel",
    "cattrs",
    "attrs",
    "typing_extensions",
    "openpyxl",
    "et_xmlfile",
)
"""Pure Python, and not in every distribution of Pyodide."""
_FOR_THE_JUDGE = re.compile(
    r"handlab/(__init__|errors|answers/|probability/(__init__|exact_numbers)"
    r"|text/(__init__|language|numbers|locale/\w+/(base|answers)))|lark/|lazy_loader/|babel/"
)
_IF_IMPORTED = ("pandas", "scipy")
_LOCK = "pyodide-lock.json"
_PACKAGE = Path(__file__).parent.parent
_OTHER_LOCALES = re.compile(
    rf"locale-data/(?!(root|en_US|en_US_POSIX|{'|'.join(LANGUAGES)})\.dat|LICENSE)"
)


def is_address(pyodide: str) -> bool:
    return pyodide.startswith(("https://", "http://"))


class Runtime(NamedTuple):
    """Where the site's pages find Pyodide, and the files of it that the site carries."""

    for_notebooks: str
    for_the_book: str
    files: list[Path]


def runtime_at(given: str | None, usual: str) -> Runtime:
    """A folder with no packages, such as npm's, serves the book alone."""
    if not given or is_address(given):
        address = re.sub(r"/?(pyodide\.m?js)?$", "/", given or usual, count=1)
        return Runtime(address, address, [])
    folder = Path(given)
    if (folder / _LOCK).is_file() and not any(folder.glob("*.whl")):
        return Runtime(runtime_at(None, usual).for_notebooks, "pyodide/", _files_of(folder, ()))
    return Runtime("pyodide/", "pyodide/", _files_of(folder, FROM_PYODIDE))


def _files_of(folder: Path, packages: tuple[str, ...]) -> list[Path]:
    """Pyodide itself and the packages that the course can use. The whole is hundreds of MB."""
    message = _("{folder} is not an unpacked full distribution of Pyodide: {cause}")
    names = {"pyodide.mjs", _LOCK, "python_stdlib.zip"}
    names |= {path.name for path in folder.glob("pyodide.asm.*")}
    try:
        known = json.loads((folder / _LOCK).read_bytes())["packages"]
        wanted = [*packages, *(name for name in _IF_IMPORTED if packages and name in known)]
        for name in wanted:
            entry = known[name.lower().replace("_", "-")]
            if entry["file_name"] not in names:
                names.add(entry["file_name"])
                wanted += entry["depends"]
    except (OSError, ValueError, LookupError, TypeError) as error:
        cause = f"{type(error).__name__} {error}"
        raise HandError(message.format(folder=folder, cause=cause)) from None
    if lacking := sorted(name for name in names if not (folder / name).is_file()):
        raise HandError(message.format(folder=folder, cause=", ".join(lacking)))
    return [folder / name for name in sorted(names)]


def add_python(home: Path, runtime: Runtime, spare: Mapping[Path, bytes]) -> None:
    """Write into the site's `handlab` folder all that its python.js and judge.js load."""
    for path in runtime.files:
        (home / "pyodide").mkdir(exist_ok=True)
        shutil.copyfile(path, home / "pyodide" / path.name)
    spares = {f"handlab/site/{SPARE_FILES}/{p.as_posix()}": c for p, c in spare.items()}
    packages = {name: dict(_installed(name)) for name in BROUGHT}
    packages["handlab"] = dict(_own_files()) | spares
    judge = {
        path: content
        for files in packages.values()
        for path, content in files.items()
        if _FOR_THE_JUDGE.match(path)
    }
    needs = {
        "pyodide": runtime.for_notebooks,
        "packages": FROM_PYODIDE,
        "wheels": [_wheel(home, name, files) for name, files in packages.items()],
        "runtime": runtime.for_the_book,
        "judge": _archive(home, "judge.zip", judge),
    }
    (home / "python.json").write_text(json.dumps(needs, indent=1))


def _own_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(_PACKAGE.rglob("*")):
        name = path.relative_to(_PACKAGE)
        if path.is_file() and not {"__pycache__", "notebooks"} & set(name.parts):
            yield f"handlab/{name.as_posix()}", path.read_bytes()


def _installed(name: str) -> Iterator[tuple[str, bytes]]:
    for path in distribution(name).files or ():
        is_noise = {"..", "__pycache__", "tests", "RECORD", "INSTALLER", "direct_url.json"} & set(
            path.parts
        )
        # A package with compiled parts has the same modules in Python beside them.
        if not (
            is_noise or path.suffix in (".so", ".pyd") or _OTHER_LOCALES.search(path.as_posix())
        ):
            yield path.as_posix(), path.read_binary()


def _wheel(home: Path, name: str, files: dict[str, bytes]) -> str:
    version = distribution(name).version
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    metadata = {f"{name}-{version}.dist-info/METADATA": about.encode()}
    return _archive(home, f"{name}-{version}-py3-none-any.whl", metadata | files)


def _archive(home: Path, name: str, files: dict[str, bytes]) -> str:
    """Its folder is named after its contents, so that no browser keeps an old one."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in files.items():
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    place = f"wheels/{hashlib.sha256(packed.getvalue()).hexdigest()[:10]}/{name}"
    (home / place).parent.mkdir(parents=True)
    (home / place).write_bytes(packed.getvalue())
    return place
