"""The package's own catalogues: one for each widget module, and one for each other part."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from babel.messages.extract import extract_from_file

from handlab.course.routes import ROUTES
from handlab.text import catalogues
from handlab.text.language import LOCALE

PACKAGE = LOCALE.parent.parent


def _catalogue_of(path: Path) -> str:
    part, *inner = path.relative_to(PACKAGE).with_suffix("").parts
    if part == "widgets" and inner[0] != "framework":
        return f"widgets_{inner[0]}"
    return part if inner and part != "text" else "base"


def _marked_in(path: Path) -> Iterator[catalogues.Key]:
    if path.suffix == ".py":
        return catalogues.marked_in(path)
    found = extract_from_file("jinja2.ext:babel_extract", path, options={"silent": "no"})
    return ((str(message[1]), None) for message in found)


def extract() -> dict[str, list[catalogues.Key]]:
    """The messages of each catalogue. One that is used in several places stands in the first."""

    def shared_parts_first(path: Path) -> tuple[bool, bool, Path]:
        name = _catalogue_of(path)
        return name != "base", name.startswith(("widgets_", "workshop")), path

    paths = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.html"), *PACKAGE.rglob("*.xml")]
    homes: dict[catalogues.Key, str] = {}
    for path in sorted(paths, key=shared_parts_first):
        for key in () if _catalogue_of(path) == "lessons" else _marked_in(path):
            homes.setdefault(key, _catalogue_of(path))
    for route in ROUTES:
        homes |= dict.fromkeys([(route.name, None), (route.purpose, None)], "course")
    found = defaultdict(list)
    for key, name in homes.items():
        found[name].append(key)
    return dict(found)


def update(language: str, only: tuple[str, ...] = ()) -> Iterator[str]:
    lessons = sorted(PACKAGE.glob(f"lessons/*/{language}.po"))
    known = catalogues.finished_in(lessons) | catalogues.own(language)
    found = extract()
    for path in () if only else (LOCALE / language).glob("*.po"):
        if path.stem not in found:
            path.unlink()
    for name, keys in found.items():
        if name in only or not only:
            (LOCALE / language / f"{name}.po").write_bytes(
                catalogues.written(language, keys, known)
            )
            if left := sum(key not in known for key in keys):
                yield f"{language}/{name}.po: {left} to translate"
