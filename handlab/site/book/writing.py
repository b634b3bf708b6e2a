"""Writing every page of the book, in every language."""

import json
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale

from handlab.course.feedback import HEADINGS
from handlab.course.lesson import Lesson
from handlab.course.problems.problem import Problem
from handlab.lab import folder
from handlab.site.book import boxes, indexing, printing
from handlab.site.book.chapters import TERMS, Chapter, book_folder, chapters_of, front_name
from handlab.site.book.lesson_text import HEADING, text_of, without_tags
from handlab.storage.writing import write_whole
from handlab.text.language import _, get_language, speaking
from handlab.text.markup import Html
from handlab.workshop.pages import templates


class Written(NamedTuple):
    text: Html
    problems: Html


def other_editions() -> list[tuple[str, str]]:
    """The code and the name of each language but the current one."""
    others = (code for code in folder.editions() if code != get_language())
    return [(code, str(Locale.parse(code).display_name).capitalize()) for code in others]


def _write_page(site: Path, name: str, template: str, **values: Any) -> None:
    language = get_language()
    path = book_folder(language) + name
    root = "../" * path.count("/")
    page = (
        templates("handlab.site")
        .get_template(template)
        .render(
            root=root,
            book=root + book_folder(language),
            home=root + front_name(language),
            others=[
                (code, words, root + book_folder(code) + name) for code, words in other_editions()
            ],
            headings={status.value: f"{each[0]} {_(each[1])}" for status, each in HEADINGS.items()},
            **values,
        )
    )
    write_whole(site / path, page)


def _problem_list(chapter: Chapter, site: Path) -> Html:
    """Each problem's first variant. The others wait in a file until the reader asks for them."""
    variants = {problem: boxes.variants_of(problem) for problem in chapter.lesson.problems}
    if not variants:
        return Html()
    others = {problem.name: each for problem, each in variants.items()}
    home = site / book_folder(chapter.edition) / "problems"
    write_whole(home / f"{chapter.lesson.stem}.json", json.dumps(others, ensure_ascii=False))
    in_order: list[Problem] = sorted(variants, key=lambda problem: problem.level)
    listing = templates("handlab.site").get_template("problem_list.html")
    return Html(listing.render(problems=in_order, variants=variants))


def _write_chapter(book: list[Chapter], place: int, site: Path) -> Written:
    chapter = book[place]
    with speaking(chapter.language), chdir(chapter.lesson.folder):
        text = text_of(chapter, book, site / book_folder(chapter.edition))
        problems = _problem_list(chapter, site)
    sections = [
        (found[2], without_tags(found[3])) for found in HEADING.finditer(text) if found[1] == "2"
    ]
    with speaking(chapter.edition):
        _write_page(
            site,
            chapter.page,
            "lesson.html",
            chapter=chapter,
            text=text,
            sections=[(Html(anchor), words) for anchor, words in sections],
            previous=book[place - 1] if place else None,
            following=next(iter(book[place + 1 :]), None),
            index=indexing.index_of(book) if chapter.lesson.stem == TERMS else [],
        )
        if problems:
            name = f"problems/{chapter.page}"
            _write_page(site, name, "problems.html", chapter=chapter, problems=problems)
    return Written(text, problems)


def _in_a_process(folders: list[Path], edition: str, place: int, site: Path) -> Written:
    own = list(map(Lesson, folders))
    return _write_chapter(chapters_of(own, edition, site / "files"), place, site)


def write_book(own: Sequence[Lesson], site: Path) -> None:
    """The site's `files` folder must hold the built notebooks."""
    folders = [lesson.folder for lesson in own]
    with ProcessPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        for edition in folder.editions():
            book = chapters_of(own, edition, site / "files")
            places = range(len(book))
            written = pool.map(
                _in_a_process, repeat(folders), repeat(edition), places, repeat(site)
            )
            with speaking(edition):
                whole = [
                    printing.printed(chapter, each.text + _under_a_heading(each.problems))
                    for chapter, each in zip(book, written, strict=True)
                    if chapter.lesson.stem != TERMS
                ]
                _write_page(
                    site, "print.html", "print.html", whole=whole, index=indexing.index_of(book)
                )
                _write_page(site, "search.html", "search.html")
    indexing.add_search(site / "book")


def _under_a_heading(problems: Html) -> Html:
    lower = Html(str(problems).replace("<h3", "<h4").replace("</h3", "</h4").replace("h2>", "h3>"))
    return problems and Html("<h2>{}</h2>").format(_("Problems")) + lower
