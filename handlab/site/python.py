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
_IF_IMPORTED = ("pandas", "scipy")
_LOCK = "pyodide-lock.json"
_PACKAGE = Path(__file__).parent.parent
_OTHER_LOCALES = re.compile(
    rf"locale-data/(?!(root|en_US|en_US_POSIX|{'|'.join(LANGUAGES)})\.dat|LICENSE)"
)


def is_address(pyodide: str) -> bool:
    return pyodide.startswith(("https://", "http://"))


def files_of(folder: Path) -> list[Path]:
    """Pyodide itself and the packages that the course can use. The whole is hundreds of MB."""
    try:
        known = json.loads((folder / _LOCK).read_bytes())["packages"]
        wanted, names = [*FROM_PYODIDE, *(name for name in _IF_IMPORTED if name in known)], set()
        for name in wanted:
            entry = known[name.lower().replace("_", "-")]
            if entry["file_name"] not in names:
                names.add(entry["file_name"])
                wanted += entry["depends"]
    except (OSError, ValueError, LookupError, TypeError) as error:
        message = _("{folder} is not an unpacked full distribution of Pyodide: {cause}")
        raise HandError(
            message.format(folder=folder, cause=f"{type(error).__name__} {error}")
        ) from None
    core = {
        "pyodide.mjs",
        _LOCK,
        "python_stdlib.zip",
        *(path.name for path in folder.glob("pyodide.asm.*")),
    }
    if lacking := sorted(name for name in core | names if not (folder / name).is_file()):
        message = _("{folder} is not an unpacked full distribution of Pyodide: {cause}")
        raise HandError(message.format(folder=folder, cause=", ".join(lacking)))
    return [folder / name for name in sorted(core | names)]


def add_python(home: Path, pyodide: str, spare: Mapping[Path, bytes]) -> None:
    """Write into the site's `handlab` folder all that its python.mjs loads."""
    if not is_address(pyodide):
        (home / "pyodide").mkdir()
        for path in files_of(Path(pyodide)):
            shutil.copyfile(path, home / "pyodide" / path.name)
    own = dict(_own_files()) | {
        f"handlab/site/{SPARE_FILES}/{p.as_posix()}": c for p, c in spare.items()
    }
    wheels = [_wheel(home, name, dict(_installed(name))) for name in BROUGHT]
    address = pyodide.removesuffix("pyodide.mjs").removesuffix("pyodide.js").rstrip("/")
    needs = {
        "pyodide": f"{address}/" if is_address(pyodide) else "pyodide/",
        "packages": FROM_PYODIDE,
        "wheels": [*wheels, _wheel(home, "handlab", own)],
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
    """Its folder is named after its contents, so that no browser keeps an old one."""
    version = distribution(name).version
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    files.setdefault(f"{name}-{version}.dist-info/METADATA", about.encode())
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as wheel:
        for path, content in files.items():
            wheel.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    place = f"wheels/{hashlib.sha256(packed.getvalue()).hexdigest()[:10]}/{name}-{version}-py3-none-any.whl"
    (home / place).parent.mkdir(parents=True)
    (home / place).write_bytes(packed.getvalue())
    return place
