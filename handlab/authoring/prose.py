"""A lesson's prose as cells, and its translations, each tied to the text that it was made from."""

import hashlib
import re
from typing import NamedTuple

from handlab.course.lesson import PROSE, Lesson
from handlab.course.locations import Location, blamed_on
from handlab.text.language import _

_MARKER = re.compile(r"(?m)^<!-- \w+:(\w+)( TODO| unused)? -->$")


class ProseCell(NamedTuple):
    kind: str
    """markdown, code, or figures for code that only the build runs."""
    source: str
    place: Location


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def cells(lesson: Lesson) -> list[ProseCell]:
    import jupytext

    text, found, position = lesson.read(PROSE), [], 0
    markdown = {"extension": ".md", "format_name": "markdown", "split_at_heading": True}
    with blamed_on(Location(lesson.folder / PROSE, 1)):
        notebook = jupytext.reads(text, fmt=markdown)
    for cell in notebook.cells:
        position = max(text.find(cell.source, position), position)
        kind = "figures" if "figures" in cell.metadata.get("tags", ()) else cell.cell_type
        found.append(
            ProseCell(
                kind,
                cell.source,
                Location(lesson.folder / PROSE, text.count("\n", 0, position) + 1),
            )
        )
        position += len(cell.source)
    return found


def translations(lesson: Lesson, language: str) -> dict[str, ProseCell]:
    """The finished translations, under the fingerprint of their original."""
    path = lesson.folder / lesson.prose_name(language)
    text = lesson.read(path.name) if path.exists() else ""
    markers = list(_MARKER.finditer(text))
    ends = [*(marker.start() for marker in markers[1:]), len(text)]
    return {
        marker[1]: ProseCell(
            "markdown",
            text[marker.end() : end].strip(),
            Location(path, text.count("\n", 0, marker.end()) + 2),
        )
        for marker, end in zip(markers, ends, strict=False)
        if marker[2] != " TODO"
    }


def in_language(lesson: Lesson, language: str) -> list[ProseCell]:
    if language == lesson.language:
        return cells(lesson)
    done, found = translations(lesson, language), []
    for cell in cells(lesson):
        if cell.kind == "markdown" and fingerprint(cell.source) not in done:
            raise cell.place.fault(
                _(
                    "This text has no translation in {file}. Run handlab translate on the folder. "
                    "Then translate each text marked TODO in that file, and remove the word TODO."
                ).format(file=lesson.prose_name(language))
            )
        found.append(done[fingerprint(cell.source)] if cell.kind == "markdown" else cell)
    return found


def updated_translation(lesson: Lesson, language: str) -> tuple[str, int]:
    """The translation's text, with the original under TODO where it lacks one, and how many.

    A translation whose original is gone moves to the end, marked unused.
    """
    path = lesson.folder / lesson.prose_name(language)
    parts = _MARKER.split(lesson.read(path.name) if path.exists() else "")
    written = {
        key: (mark, text.strip())
        for key, mark, text in zip(parts[1::3], parts[2::3], parts[3::3], strict=True)
    }
    blocks: dict[str, tuple[str, str]] = {}
    for cell in cells(lesson):
        if cell.kind == "markdown":
            mark, text = written.get(key := fingerprint(cell.source), (" TODO", cell.source))
            blocks[key] = (mark if mark == " TODO" else "", text)
    left = sum(bool(mark) for mark, _text in blocks.values())
    blocks |= {
        key: (" unused", text) for key, (_mark, text) in written.items() if key not in blocks
    }
    texts = (
        f"<!-- {lesson.language}:{key}{mark} -->\n{text}\n" for key, (mark, text) in blocks.items()
    )
    return "\n".join([*filter(str.strip, parts[:1]), *texts]), left
