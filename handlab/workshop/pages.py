"""The pages that a teacher prints or opens share one look."""

import base64
import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from handlab.text.language import _, get_language, ngettext
from handlab.text.mathematics import typeset
from handlab.text.numbers import percent
from handlab.workshop.normal_table import normal_table

MATH_FONT = Path(__file__).parent / "fonts/math.woff2"
"""Without a font made for it, Chromium does not stretch brackets or integrals."""
MATH_STYLES = Path(__file__).parent / "templates/mathematics.css"
_FONT_ADDRESS = "url(../math.woff2)"


def templates(package: str) -> jinja2.Environment:
    return _templates(package, get_language())


@cache
def _templates(package: str, language: str) -> jinja2.Environment:
    loaders = [jinja2.PackageLoader(name) for name in (package, "handlab.workshop")]
    found = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    found.filters.update(typeset=typeset)
    found.globals.update(
        _=_,
        ngettext=ngettext,
        percent=percent,
        language=language.replace("_", "-"),
        normal_table=normal_table,
    )
    return found


def render(package: str, template: str, **values: Any) -> str:
    """A page that stands alone. It carries the font for its mathematics, if it has any."""
    page = templates(package).get_template(template).render(values)
    if "<math" not in page:
        return re.sub(r"@font-face \{[^}]*\}", "", page)
    font = base64.b64encode(MATH_FONT.read_bytes()).decode()
    return page.replace(_FONT_ADDRESS, f"url(data:font/woff2;base64,{font})", 1)
