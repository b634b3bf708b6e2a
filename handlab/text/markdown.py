"""A lesson's Markdown as HTML, with its mathematics as MathML."""

import re
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from handlab.text.markup import Html
from handlab.text.mathematics import mathml


def _mathematics(tex: str, options: dict[str, Any]) -> str:
    return mathml(tex, options["display_mode"])


@cache
def _renderer() -> MarkdownIt:
    renderer = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    renderer.use(dollarmath_plugin, renderer=_mathematics, double_inline=True, allow_labels=False)
    # The plugin would put a div inside a paragraph.
    renderer.add_render_rule(
        "math_inline_double",
        lambda _self, tokens, index, *_rest: (
            f'<span class="math block">{mathml(tokens[index].content, True)}</span>'
        ),
    )
    return renderer


def markdown_to_html(text: str) -> Html:
    """Markdown inside a folded `<details>` is rendered too, even if it starts on the same line."""
    text = re.sub(
        r"(?m)^(<details><summary>.*?</summary>)(?=\S)(.*?)</details>$",
        r"\1\n\n\2\n\n</details>",
        text,
    )
    return Html(_renderer().render(text))


def paragraphs_of(text: str) -> list[str]:
    """The text's paragraphs. A displayed formula stays with the sentence that leads to it."""
    paragraphs: list[str] = []
    for piece in re.split(r"\n\s*\n", text.strip()):
        goes_on = piece.startswith(("$$", "∎")) or piece[:1].islower()
        if paragraphs and goes_on:
            paragraphs[-1] += f"\n\n{piece}"
        else:
            paragraphs.append(piece)
    return paragraphs
