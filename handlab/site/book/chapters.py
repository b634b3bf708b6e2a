"""The lessons as the book has them, and the addresses that lead from one to another."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from handlab.course.catalogue import SHIPPED
from handlab.course.lesson import Lesson
from handlab.errors import HandError
from handlab.text.language import _

TERMS = "terms"
_ONLY_NOTEBOOKS = ("explorer", "gallery", "gallery_theory")
"""They are widgets from end to end."""
_OWN_PAGES = ("print", "search")
_ADDRESS = re.compile(r'\b(href|src)="(?![a-z]+:|#|/|\.\./|figures/)([^"]+)"')


def front_name(language: str) -> str:
    return "index.html" if language == "en" else f"index.{language}.html"


def book_folder(language: str) -> str:
    return "book/" if language == "en" else f"book/{language}/"


@dataclass(frozen=True)
class Chapter:
    lesson: Lesson
    edition: str
    """The language of the book that it stands in."""
    files: Path
    """The folder of the site's notebooks."""

    @property
    def language(self) -> str:
        """A teacher's lesson that is not translated stands in every edition as it was written."""
        return self.edition if self.edition in self.lesson.languages else self.lesson.language

    @property
    def notebook(self) -> str:
        """Its path among the site's notebooks."""
        is_translated = self.language != self.lesson.language
        return (f"{self.language}/" if is_translated else "") + self.lesson.file_name

    @property
    def page(self) -> str:
        return f"{self.lesson.stem}.html"

    @property
    def title(self) -> str:
        return " · ".join(filter(None, [self.lesson.number, self.lesson.title]))

    @property
    def is_own(self) -> bool:
        return self.lesson not in SHIPPED

    @cached_property
    def cells(self) -> list[dict[str, Any]]:
        cells = json.loads((self.files / self.notebook).read_bytes())["cells"]
        return [cell | {"source": "".join(cell["source"])} for cell in cells]

    @property
    def root(self) -> str:
        """The way from its page up to the site's front page."""
        return "../" * book_folder(self.edition).count("/")

    def in_lab(self, cell: str = "") -> str:
        return f"{self.root}lab/index.html?path={quote(self.notebook)}" + (cell and f"&cell={cell}")


def check_page_names(own: Sequence[Lesson]) -> None:
    if taken := [lesson.stem for lesson in own if lesson.stem in _OWN_PAGES]:
        message = _("The book has a page called {name}. Rename that lesson's folder.")
        raise HandError(message.format(name=taken[0]))


def chapters_of(own: Sequence[Lesson], edition: str, files: Path) -> list[Chapter]:
    """In the book's order: the primer follows lesson 00, and the key terms come last."""
    ours = [lesson for lesson in SHIPPED if lesson.stem not in _ONLY_NOTEBOOKS]
    lessons = sorted(
        [*ours, *own],
        key=lambda each: (each.stem == TERMS, each in own, each.number or "00z"),
    )
    return [Chapter(lesson, edition, files) for lesson in lessons]


def with_addresses(html: str, chapter: Chapter, book: Sequence[Chapter]) -> str:
    """A notebook's links lead to the book's pages where it has them, and else to the site's files."""
    pages = {each.lesson.file_name: each.page for each in book}
    folder = chapter.notebook.removesuffix(chapter.lesson.file_name)

    def moved(found: re.Match[str]) -> str:
        path, hash_sign, anchor = unescape(found[2]).partition("#")
        if page := pages.get(unquote(path)):
            address = quote(page) + hash_sign + anchor
        elif path.endswith(".ipynb"):
            address = f"{chapter.root}lab/index.html?path={folder}{path}"
        else:
            address = f"{chapter.root}files/{folder}{path}"
        return f'{found[1]}="{escape(address)}"'

    return _ADDRESS.sub(moved, html)
