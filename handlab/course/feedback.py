"""What the checker says, and how it looks."""

import re
from dataclasses import dataclass, field
from html import escape

from handlab.text import markup
from handlab.text.language import _


def rich(text: str) -> markup.Html:
    """Text with its `code` set as code. Nothing else in it is markup or mathematics."""
    html = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)).replace("\n", "<br>")
    return markup.Html(html.replace("$", "<span>$</span>"))


def _box(colour: str, *parts: object) -> str:
    style = f"border-left:5px solid {colour};padding:4px 12px;max-width:720px;line-height:1.5"
    return f'<div class="hl-feedback" style="{style}">{markup.join(*parts)}</div>'


def _folded(title: str, text: str) -> markup.Html:
    return markup.Html(f"<details><summary>{escape(title)}</summary>{rich(text)}</details>")


@dataclass(frozen=True, repr=False)
class Feedback:
    """The verdict on an answer. `counterexample` is the smallest argument that a function fails."""

    passed: bool
    message: str
    counterexample: object = field(default=None, hash=False)
    attempted: bool = True
    tiles: tuple[markup.Tile, ...] = ()
    exercise: str = ""
    hints: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.passed

    @property
    def heading(self) -> str:
        if not self.attempted:
            return "○ " + _("Not attempted yet")
        return "✓ " + _("Correct") if self.passed else "✗ " + _("Not yet")

    def to_dict(self) -> dict[str, object]:
        names = ("exercise", "attempted", "passed", "message", "counterexample")
        return {name: getattr(self, name) for name in names}

    def __repr__(self) -> str:
        return f"{self.heading}\n{self.message}"

    def _repr_html_(self) -> str:
        parts = [markup.paragraph(self.heading, strong=True)]
        if self.tiles:
            parts.append(markup.tiles(self.tiles))
        parts.append(markup.paragraph(rich(self.message)))
        if not self.passed:
            for place, hint in enumerate(self.hints, 1):
                parts.append(_folded(_("Hint {number}").format(number=place), hint))
        if not self.passed and self.exercise:
            call = f'exercise("{self.exercise}").solution()'
            how = _("Run `{call}` in a new cell.").format(call=call)
            parts.append(_folded(_("The worked solution"), how))
        return _box("#009e73" if self.passed else "#d55e00" if self.attempted else "#999", *parts)


@dataclass(frozen=True, repr=False)
class Help:
    """A hint, or a worked solution with its `code`."""

    title: str
    text: str
    code: str = ""

    def __repr__(self) -> str:
        return f"{self.title}\n{self.text}\n\n{self.code}".rstrip()

    def _repr_html_(self) -> str:
        code = markup.Html(f"<pre><code>{escape(self.code)}</code></pre>" if self.code else "")
        title = markup.paragraph(self.title, strong=True)
        return _box("#2a86c7", title, markup.paragraph(rich(self.text)), code)
