"""The whole book as one page, with what is folded on screen moved to a section of answers."""

import re
from dataclasses import dataclass, field
from urllib.parse import quote

from handlab.site.book.chapters import Chapter
from handlab.site.book.lesson_text import without_tags
from handlab.text.language import _
from handlab.text.markup import Html

_ON_SCREEN_ONLY = re.compile(
    r'(?s)<form .*?</form>|<p class="door">.*?</p>| data-judge="[^"]*"| loading="lazy"'
    r'|<details class="hint">.*?</details>'
)
_FOLDED = re.compile(
    r"(?s)<details[^>]*>\s*<summary>(.*?)</summary>((?:(?!<details).)*?)</details>"
)


@dataclass
class PrintedChapter:
    chapter: Chapter
    text: Html = field(default_factory=Html)
    answers: list[tuple[str, str, Html]] = field(default_factory=list)
    """Each with its anchor and its number."""


def _in_one_page(html: str, stem: str) -> str:
    """Every anchor gets its chapter's name in front, and every link between chapters follows."""
    html = re.sub(r'( id="| href="#)', rf"\g<1>{stem}--", html)
    return re.sub(
        r' href="([^"/#:?]+)\.html(?:#([^"]*))?"',
        lambda link: f' href="#{"--".join(filter(None, link.groups()))}"',
        html,
    )


def printed(chapter: Chapter, html: str) -> PrintedChapter:
    made, stem = PrintedChapter(chapter), chapter.lesson.stem
    prefix = f"{int(chapter.lesson.number)}." if chapter.lesson.number else f"{stem}."

    def moved(folded: re.Match[str]) -> str:
        place = len(made.answers) + 1
        anchor, number = f"{stem}--answer-{place}", f"A{prefix}{place}"
        made.answers.append((anchor, number, Html(folded[2])))
        title = without_tags(folded[1]).strip() or _("Answer")
        return Html('<p class="see">{} → <a href="#{}">{}</a></p>').format(
            title, quote(anchor), number
        )

    html = _in_one_page(_ON_SCREEN_ONLY.sub("", html), stem)
    while _FOLDED.search(html):
        html = _FOLDED.sub(moved, html)
    made.text = Html(html)
    return made
