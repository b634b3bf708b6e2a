"""The pages that a teacher prints or opens share one look."""

import jinja2

from handlab.text.language import _, get_language
from handlab.text.mathematics import typeset
from handlab.text.numbers import percent


def templates(package: str) -> jinja2.Environment:
    loaders = [jinja2.PackageLoader(name) for name in (package, "handlab.workshop")]
    found = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    found.filters["typeset"] = typeset
    found.globals.update(_=_, percent=percent, language=get_language())
    return found
