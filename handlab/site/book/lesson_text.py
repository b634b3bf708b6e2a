"""The text of a lesson's page, from the cells of its built notebook."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from handlab.answers.cells import text_cells
from handlab.course import blocks
from handlab.course.catalogue import LESSONS
from handlab.course.predictions import Prediction
from handlab.site.book import boxes
from handlab.site.book.chapters import Chapter, front_name, with_addresses
from handlab.site.book.outputs import code_as_html, is_a_widget, output_as_html
from handlab.text.language import _
from handlab.text.long_formulas import breakable
from handlab.text.markdown import markdown_to_html
from handlab.text.markup import Html, join, link, table

_NOTEBOOK_ONLY = re.compile(r'(?s)<(span|div) class="notebook-only">.*?</\1>')
_BLOCK_STYLE = re.compile(r'<div((?: id="[^"]+")?) style="border-left:4px solid (#\w+);[^"]*">')
_CHECKED = re.compile(r'(?m)^exercise\("([\w-]+)"\)\.check\(')
_ONLY_A_CALL = re.compile(
    r"""(?:from [^\n]+\s+)?(predict|picture|practice|progress)\((?:["']([\w-]+)["'])?[^\n]*\)"""
)
HEADING = re.compile(r'(?s)<h([1-4])(?: id="([^"]*)")?>(.*?)</h\1>')


def without_tags(html: str) -> str:
    return unescape(re.sub(r"<[^>]+>", "", html))


def text_of(chapter: Chapter, book: Sequence[Chapter], folder: Path) -> Html:
    pieces = (
        with_addresses(_prose(cell["source"]), chapter, book)
        if cell["cell_type"] == "markdown"
        else join(*_code(cell, chapter, book, folder))
        for cell in chapter.cells
    )
    html = breakable(_with_anchors("\n".join(pieces)))
    html = re.sub(r"(?s)<table.*?</table>", r'<div class="table">\g<0></div>', html)
    html = html if "<h1" in html else f"<h1>{escape(chapter.title)}</h1>\n{html}"
    return Html(html.replace("<th></th>", "<td></td>"))


def _prose(source: str) -> str:
    html = markdown_to_html(_NOTEBOOK_ONLY.sub("", source))
    block = _BLOCK_STYLE.sub(
        lambda top: f'<div{top[1]} class="numbered {blocks.kind_in(top[2])}">', html
    )
    # A block's heading links to the block, so that a reader can copy its address.
    heading = (
        r'(<div id="([^"]+)" class="numbered \w+">\s*<p>)(<strong>(?:(?!<a ).)*?</strong>)(?=</p>)'
    )
    return re.sub(heading, r'\1<a class="self" href="#\2">\3</a>', block)


def _with_anchors(html: str) -> str:
    """Each heading gets the anchor that Jupyter gives it, so that a lesson's own links work."""
    taken: set[str] = set(re.findall(r' id="([^"]+)"', html))

    def anchored(heading: re.Match[str]) -> str:
        anchor = escape(re.sub(r"\s", "-", without_tags(heading[3]).strip()))
        while anchor in taken:
            anchor += "-"
        taken.add(anchor)
        return f'<h{heading[1]} id="{anchor}">{heading[3]}</h{heading[1]}>'

    return HEADING.sub(anchored, html)


def _only_imports(source: str) -> bool:
    with suppress(SyntaxError):
        return all(isinstance(line, ast.Import | ast.ImportFrom) for line in ast.parse(source).body)
    return False


def _link(address: str, words: str) -> Html:
    return Html('<p class="door"><a href="{}">{}</a></p>').format(address, words)


def _map_of_the_course() -> Html:
    rows = (
        [link(f"{number} {each.title}", each.file_name), each.idea, ", ".join(each.builds_on)]
        for number, each in LESSONS.items()
    )
    return table([_("lesson"), _("idea"), _("builds on")], rows, words=3)


def _code(
    cell: dict[str, Any], chapter: Chapter, book: Sequence[Chapter], folder: Path
) -> Iterator[Html]:
    source, lesson, in_lab = cell["source"].strip(), chapter.lesson, chapter.in_lab(cell["id"])
    if "set-up" in cell["metadata"].get("tags", ()) or _only_imports(source):
        return
    named = [*(typed.name for typed in text_cells(source)), *_CHECKED.findall(source)]
    if tasks := [task for task in lesson.exercises if task.name in named]:
        yield boxes.exercise_box(tasks[0], in_lab)
        return
    call, name = found.groups() if (found := _ONLY_A_CALL.fullmatch(source)) else ("", "")
    guessed = [item for item in lesson.items if isinstance(item, Prediction) and item.name == name]
    if call == "predict" and guessed:
        yield boxes.prediction_box(guessed[0], chapter)
    elif call == "practice" and lesson.problems:
        yield _link(f"problems/{quote(chapter.page)}", _("Practise on this lesson's problems"))
    elif call == "progress":
        yield Html(with_addresses(_map_of_the_course(), chapter, book))
        yield _link(chapter.root + front_name(chapter.edition), _("See your progress"))
    elif any(map(is_a_widget, cell["outputs"])):
        shown = join(*(output_as_html(output, folder) for output in cell["outputs"]))
        door = _link(
            in_lab, _("Open this widget in the notebook, to see all of it and use its controls")
        )
        yield Html('<figure class="widget">{}<figcaption>{}</figcaption></figure>').format(
            shown, door
        )
    else:
        yield Html() if call == "picture" else code_as_html(source)
        yield from (output_as_html(output, folder) for output in cell["outputs"])
