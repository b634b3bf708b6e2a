"""The book's alphabetical index, and the files that its search needs."""

import re
import subprocess
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from handlab.course import blocks
from handlab.errors import HandError
from handlab.site.book.chapters import Chapter
from handlab.text.language import _

Entry = tuple[str, list[tuple[str, str]]]
"""A term, with the number and the address of each block that states it."""


def _alphabetical(term: str) -> str:
    return re.sub(r"[^a-z ]", "", unicodedata.normalize("NFKD", term).casefold())


def index_of(book: Sequence[Chapter]) -> list[Entry]:
    """The words in bold of each definition, and the title of each theorem."""
    places: dict[str, dict[str, str]] = defaultdict(dict)
    for chapter in book:
        for cell in chapter.cells:
            about = cell["metadata"].get(blocks.METADATA, {})
            if about.get("kind") not in (blocks.DEFINITION, blocks.THEOREM):
                continue
            in_bold = re.findall(r"\*\*([^*$]+)\*\*", blocks.body_in(cell["source"]))
            for term in (
                in_bold if in_bold and about["kind"] == blocks.DEFINITION else [about["title"]]
            ):
                term = re.sub(r"(?i)^(the|an?|les?|la|une?) |^l[’']|\$", "", " ".join(term.split()))
                address = f"{quote(chapter.page)}#{about['name']}"
                places[term[:1].upper() + term[1:].rstrip(".:,")][about["number"]] = address
    return [(term, list(places[term].items())) for term in sorted(places, key=_alphabetical)]


def add_search(book: Path) -> None:
    command = [
        sys.executable,
        "-m",
        "pagefind",
        "--site",
        str(book),
        "--exclude-selectors",
        "details, div.output, mfrac, msup, msubsup",  # In an excerpt, 5/7 would read as 57.
    ]
    run = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if run.returncode:
        raise HandError(_("Pagefind could not index the book:") + f"\n{run.stderr[-2000:]}")
    for unused in (*book.glob("pagefind/*-ui.*"), *book.glob("pagefind/*highlight.js")):
        unused.unlink()
