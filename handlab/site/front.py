"""The front page, in the current language."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from handlab.course.catalogue import LESSONS
from handlab.course.lesson import Lesson
from handlab.course.routes import ROUTES
from handlab.site.book.chapters import Chapter, book_folder, chapters_of, front_name
from handlab.site.book.outputs import output_as_html
from handlab.site.book.writing import other_editions
from handlab.text.language import get_language
from handlab.text.markup import Html
from handlab.workshop.pages import templates


def front_page(own: Sequence[Lesson], site: Path) -> str:
    language = get_language()
    book = chapters_of(own, language, site / "files")
    by_stem = {chapter.lesson.stem: chapter for chapter in book}
    numbered = {number: by_stem[lesson.stem] for number, lesson in LESSONS.items()}
    theirs = [chapter for chapter in book if chapter.is_own]
    prefix = "" if language == "en" else f"{language}/"
    return (
        templates("handlab.site")
        .get_template("front.html")
        .render(
            book=book_folder(language),
            in_lab=lambda name: f"lab/index.html?path={quote(prefix + name)}",
            lessons=numbered,
            routes=ROUTES,
            own=theirs,
            course=list(map(_for_the_script, [*numbered.values(), *theirs])),
            others=[(code, name, front_name(code)) for code, name in other_editions()],
            picture=_picture(numbered["01"], site),
        )
    )


def _for_the_script(chapter: Chapter) -> dict[str, object]:
    lesson = chapter.lesson
    return {
        "stem": lesson.stem,
        "title": chapter.title,
        "page": book_folder(chapter.edition) + quote(chapter.page),
        "exercises": [
            {"name": name, "core": in_core, "twin": lesson.twins.get(name)}
            for name, in_core in lesson.asked.items()
        ],
    }


def _picture(chapter: Chapter, site: Path) -> Html:
    """The one that lesson 01 stores for its widget."""
    cell = next(cell for cell in chapter.cells if "widgets.BlackjackHand(" in cell["source"])
    picture = output_as_html(cell["outputs"][-1], site / "book")
    return Html(str(picture).replace('src="', 'src="book/'))
