"""The front page, and the words of the bar above the lessons, in the current language."""

import json
from collections.abc import Sequence
from urllib.parse import quote

from babel import Locale

from handlab.course.catalogue import LESSONS
from handlab.course.lesson import Lesson
from handlab.course.routes import ROUTES
from handlab.lab import folder
from handlab.text.language import LANGUAGES, _, get_language
from handlab.workshop.pages import templates


def page_name(language: str) -> str:
    return "index.html" if language == "en" else f"index.{language}.html"


def front_page(own: Sequence[Lesson]) -> str:
    language = get_language()
    prefix = "" if language == "en" else f"{language}/"

    def path_of(lesson: Lesson) -> str:
        is_translated = language != lesson.language and language in lesson.languages
        return f"{language}/" * is_translated + lesson.file_name

    return (
        templates("handlab.site")
        .get_template("front.html")
        .render(
            link=lambda name: f"lab/index.html?path={quote(prefix + name)}",
            lessons=LESSONS,
            routes=ROUTES,
            own=[(lesson.title, lesson.idea, path_of(lesson)) for lesson in own],
            others=[
                (code, str(Locale(code).display_name).capitalize(), page_name(code))
                for code in LANGUAGES
                if code != language
            ],
            picture=_picture(language),
        )
    )


def _picture(language: str) -> str:
    """The one that lesson 01 stores for its widget."""
    notebook = json.loads(
        (folder.edition(folder.shipped(), language) / LESSONS["01"].file_name).read_bytes()
    )
    cell = next(
        cell for cell in notebook["cells"] if "widgets.BlackjackHand(" in "".join(cell["source"])
    )
    return "".join(cell["outputs"][-1]["data"]["image/png"])


def bar_words() -> dict[str, str]:
    return {
        "home": page_name(get_language()),
        "open": _("Open a file"),
        "notebook": _("Download this notebook"),
        "work": _("Download my work"),
        "fresh": _("Fresh copy"),
        "starting": _("Python is starting. Read on meanwhile."),
        "ready": _("Python is ready."),
        "failed": _("Python could not start. Check the connection, and reload."),
        "keepsNothing": _(
            "This browser will keep nothing. Press “Download my work” before you leave."
        ),
        "keepsNoProgress": _(
            "Here your notebooks are kept, but not your progress marks or your work in widgets: "
            "this browser blocks service workers, or the address does not start with https."
        ),
        "downloaded": _("{file} is in your downloads."),
        "kept": _("Your old copy is kept as {file}."),
        "restored": _(
            "Your work is back. Any that it replaced is kept, with “backup” in its name."
        ),
        "isFresh": _("This copy is fresh already."),
        "noLesson": _("Only a lesson of this site has a fresh copy. Open one first."),
        "noNotebook": _("Open a notebook first."),
        "unreadable": _(
            "{file} is neither a notebook nor downloaded work that this site can read."
        ),
        "error": _("That failed: {file}"),
    }
