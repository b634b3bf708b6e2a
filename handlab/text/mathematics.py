"""Texts with `code` and mathematics in them, as HTML and as Markdown.

Mathematics stands between \\( and \\), or between \\[ and \\] on a line of its own.
"""

import re
from functools import cache, lru_cache
from html import escape
from typing import Any

from handlab.errors import HandError, quote
from handlab.text.language import _
from handlab.text.markup import Html

MATHEMATICS = re.compile(r"(\\\(.+?\\\)|\\\[.+?\\\])", re.DOTALL)
_CODE_OR_MATHEMATICS = re.compile(rf"(`[^`]+`|{MATHEMATICS.pattern[1:-1]})", re.DOTALL)
_BIG_BRACKET_WITH_A_SCRIPT = re.compile(r"(<msu(?:b|p|bsup)>)(<mo [^>]*minsize[^>]*>[^<]*</mo>)")


def _as_html(text: str, *, converts: bool) -> Html:
    pieces = _CODE_OR_MATHEMATICS.split(text)
    for place, piece in enumerate(pieces):
        if place % 2 == 0:
            # Jupyter would take two dollar signs for mathematics, unless a tag parts them.
            html = escape(piece).replace("\n", "<br>")
            pieces[place] = html if converts else html.replace("$", "<span>$</span>")
        elif piece.startswith("`"):
            pieces[place] = f"<code>{escape(piece[1:-1])}</code>"
        else:
            pieces[place] = mathml(piece[2:-2], piece[1] == "[") if converts else escape(piece)
    return Html("".join(pieces))


def rich(text: str) -> Html:
    """The text as HTML for a notebook, where Jupyter typesets the mathematics."""
    return _as_html(text, converts=False)


@lru_cache(maxsize=4096)
def typeset(text: str) -> Html:
    """The text as HTML for a page that has no script, with its mathematics as MathML."""
    return _as_html(text, converts=True)


@cache
def _converter() -> Any:
    from math_core import LatexToMathML  # It is compiled, and a browser's Python has none.

    return LatexToMathML(fancy_error=False)


def mathml(tex: str, is_displayed: bool = False) -> str:
    from math_core import LatexError

    try:
        converted = _converter().convert_with_local_state(tex, displaystyle=is_displayed)
    except LatexError as error:
        message = _("The mathematics {formula} cannot be typeset: {cause}")
        raise HandError(message.format(formula=quote(tex, 80), cause=error)) from None
    converted = re.sub("<mo>(?=[′″‴]</mo></msu)", '<mo class="prime">', converted)
    # Chromium sets a big bracket too low if it carries a script, unless it has a neighbour.
    return _BIG_BRACKET_WITH_A_SCRIPT.sub(r"\1<mrow><mi></mi>\2</mrow>", converted)


def as_markdown(text: str) -> str:
    """The text for a Markdown cell, where mathematics stands between dollar signs."""
    pieces = _CODE_OR_MATHEMATICS.split(text)
    for place, piece in enumerate(pieces):
        if place % 2 == 0:
            pieces[place] = re.sub(r"([\\*_<\[$])", r"\\\1", piece)
        elif not piece.startswith("`"):
            dollars = "$$" if piece[1] == "[" else "$"
            pieces[place] = f"{dollars}{piece[2:-2].strip()}{dollars}"
    return "".join(pieces)


def separators_in_tex(text: str) -> str:
    r"""Numbers as TeX needs them, which would put a space after a comma, and stop at a % sign.

    >>> separators_in_tex("−1,326.5%")
    '-1{,}326.5\\%'
    """
    text = re.sub("[\u00a0\u202f]", r"\\,", re.sub(r"(?<=\d),(?=\d)", "{,}", text))
    return re.sub(r"(?<!\\)%", r"\\%", text).replace("−", "-")
