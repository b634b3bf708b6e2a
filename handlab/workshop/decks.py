"""A lesson's lecture deck, made from its own predictions, numbered blocks and pictures."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from handlab.authoring.compose import compose
from handlab.course import Picture, Prediction, blocks
from handlab.course.lesson import Lesson
from handlab.plots import style
from handlab.text.language import _, get_language
from handlab.text.long_formulas import breakable
from handlab.text.markdown import markdown_to_html, paragraphs_of
from handlab.text.markup import Html, join
from handlab.text.mathematics import typeset

_ROOM = 15
"""The lines that a slide has room for."""
_LINE = 78
_CALL = re.compile(r"""(predict|picture)\(["']([\w-]+)["']\)""")


class Slide(NamedTuple):
    kind: str
    heading: Html
    shown: Html
    steps: Sequence[Html] = ()
    """What appears after it, one press at a time."""


def _html(markdown: str) -> Html:
    """A slide has nothing to link to, and nobody unfolds anything on it."""
    markdown = re.sub(r"\[([^\]]+)\]\((?:[\w./-]+\.ipynb)?(?:#[\w-]+)?\)", r"\1", markdown)
    unfolded = re.sub(r"(?s)<summary>.*?</summary>|</?details>", "", markdown)
    return Html(breakable(markdown_to_html(unfolded)))


def _inline(markdown: str) -> Html:
    return Html(_html(markdown).strip().removeprefix("<p>").removesuffix("</p>"))


def _lines(paragraph: str) -> float:
    """About how many lines a paragraph takes. TeX is much longer than what it sets."""
    displayed = re.findall(r"(?s)\$\$.+?\$\$", paragraph)
    text = re.sub(r"(?s)\$\$.+?\$\$|\]\([^)]*\)", "", paragraph)
    text = re.sub(r"\\[a-zA-Z]+|[{}$*]", "", text)
    rows = len(re.findall(r"(?m)^(?:\||- |\d\. )", text))
    return (
        0.4
        + max(-(-len(text) // _LINE), 1.15 * rows)
        + sum(2.3 * (1 + each.count(r"\\")) for each in displayed)
    )


def _in_slides(kind: str, heading: str, first: str, later: list[str]) -> Iterator[Slide]:
    """The first paragraph shows at once, and the others in steps, over as many slides as they need."""
    shown, steps, used = _html(first), list[Html](), _lines(first)
    for paragraph in later:
        if used + _lines(paragraph) > _ROOM:
            yield Slide(kind, _inline(heading), shown, steps)
            heading = heading.removesuffix(" …") + " …"
            shown, steps, used = _html(paragraph), [], _lines(paragraph)
            continue
        steps.append(_html(paragraph))
        used += _lines(paragraph)
    yield Slide(kind, _inline(heading), shown, steps)


def _block_slides(about: dict[str, str], source: str, before: str) -> Iterator[Slide]:
    block = blocks.Block(about["kind"], about["name"], about["title"], "", about["number"])
    first, *later = paragraphs_of(blocks.body_in(source))
    heading = f"{block.citation} · {before}" if block.kind == blocks.PROOF else block.heading
    for slide in _in_slides(block.kind, heading, first, later):
        is_stated = block.kind in (blocks.DEFINITION, blocks.THEOREM)
        yield (
            slide._replace(shown=join(slide.shown, *slide.steps), steps=()) if is_stated else slide
        )


def vote_on(prediction: Prediction, setting: str = "") -> Slide:
    options = join(*(Html("<li>{}</li>").format(typeset(_(each))) for each in prediction.options))
    asked = Html('<p class="large">{}</p>').format(typeset(_(prediction.question)))
    answer = Html("<p><b>{}</b></p><p>{}</p>").format(
        typeset(prediction.in_words(prediction.true_answer())), typeset(prediction.explanation())
    )
    listed = Html('<ol type="A">{}</ol>').format(options) if options else ""
    return Slide(
        "predict", Html.escape(_("Vote first")), join(_html(setting), asked, listed), [answer]
    )


def _setting(cell: Any) -> str:
    """The paragraph that leads up to a prediction, without which its question may make no sense."""
    if cell is None or cell.cell_type != "markdown" or blocks.METADATA in cell.metadata:
        return ""
    last = paragraphs_of(cell.source)[-1]
    return "" if last.startswith(("#", "**", "<")) else last


def _picture_slide(picture: Picture) -> Slide:
    figure = Figure(figsize=(style.SIZE[0], picture.height), layout="constrained")
    picture.show(figure.add_subplot())
    return Slide("picture", Html(), style.to_repeatable_svg(figure, picture.name))


def _opening(lesson: Lesson, first_cell: str) -> Slide:
    """The lesson's title, and the question in bold with which it opens."""
    question = re.search(r"(?ms)^\*\*(.+?)\*\*$", first_cell)
    title = " · ".join(filter(None, [lesson.number, lesson.title]))
    return Slide("opening", Html.escape(title), _html(question[1] if question else lesson.idea))


def deck_of(lesson: Lesson) -> list[Slide]:
    language = get_language() if get_language() in lesson.languages else lesson.language
    cells: list[Any] = compose(lesson, language)[0].notebook.cells
    items = {
        ("picture" if isinstance(each, Picture) else "predict", each.name): each
        for each in lesson.items
        if isinstance(each, Picture | Prediction)
    }
    slides, last_stated = [_opening(lesson, cells[0].source if cells else "")], ""
    for before, cell in zip([None, *cells], cells, strict=False):
        if about := cell.metadata.get(blocks.METADATA):
            slides += _block_slides(about, cell.source, last_stated)
            last_stated = about["title"] or last_stated
        elif cell.cell_type == "code":
            for item in filter(None, map(items.get, _CALL.findall(cell.source))):
                slides.append(
                    _picture_slide(item)
                    if isinstance(item, Picture)
                    else vote_on(item, _setting(before))
                )
        else:
            if _("**The core of the lesson ends here.** What follows goes further.") in cell.source:
                slides.append(Slide("opening", Html.escape(_("Beyond the core")), Html()))
            if found := re.match(rf"(?s)## ({re.escape(_('Key points'))})\s+(.+)", cell.source):
                first, *later = re.split(r"\n(?=- |\d\. )", paragraphs_of(found[2])[0])
                slides += _in_slides("summary", found[1], first, later)
    return slides
