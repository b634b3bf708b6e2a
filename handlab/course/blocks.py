"""A lesson's numbered blocks: its definitions, theorems and worked examples.

In the prose, a block starts with a line such as `::: theorem bayes | Bayes' rule`, and ends with a
line `:::`. The key terms, the book's index and the slides are all made from these.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from handlab.text.language import N_, _

METADATA = "handlab_block"
"""Where a notebook's cell says which block it is."""
DEFINITION, THEOREM, EXAMPLE, PROOF = "definition", "theorem", "example", "proof"

_KINDS = {
    DEFINITION: (N_("Definition"), "#2a86c7"),
    THEOREM: (N_("Theorem"), "#e69f00"),
    EXAMPLE: (N_("Example"), "#009e73"),
    PROOF: (N_("Proof"), "#999999"),
}
_BLOCK = re.compile(
    r"(?ms)^::: *(?:(definition|theorem|example) +([\w-]+) *\| *([^\n]+?)|(proof)) *\n(.*?)\n::: *$"
)
STRAY_FENCE = re.compile(r"(?m)^:::.*")


class Block(NamedTuple):
    kind: str
    name: str
    title: str
    body: str
    number: str = ""

    @property
    def citation(self) -> str:
        """Such as "Theorem 7.2", in the current language."""
        return f"{_(_KINDS[self.kind][0])}\N{NO-BREAK SPACE}{self.number}".strip(
            "\N{NO-BREAK SPACE}"
        )

    @property
    def heading(self) -> str:
        return f"{self.citation} · {self.title}" if self.title else f"{self.citation}."

    def as_markdown(self, heading: str = "") -> str:
        """For a notebook. Jupyter keeps an inline style, and reads Markdown after a blank line."""
        style = f"border-left:4px solid {_KINDS[self.kind][1]};padding:1px 0 1px 14px"
        anchor = f' id="{self.name}"' if self.name and not heading else ""
        gap, end = (" ", " ∎") if self.kind == PROOF else ("\n\n", "")
        end = "\n\n∎" if end and self.body.endswith("$$") else end
        inside = f"**{heading or self.heading}**{gap}{self.body}{end}"
        return f'<div{anchor} style="{style}">\n\n{inside}\n\n</div>'

    def metadata(self) -> dict[str, str]:
        return {"kind": self.kind, "name": self.name, "number": self.number, "title": self.title}


def kind_in(colour: str) -> str:
    """The kind of block whose rule has this colour in a notebook."""
    return next((kind for kind, (_name, own) in _KINDS.items() if own == colour), EXAMPLE)


def body_in(source: str) -> str:
    """The body of a block, from the source of the cell that `as_markdown` made."""
    inner = source.partition("\n\n")[2].rpartition("\n\n")[0]
    return re.sub(r"(?s)^\*\*.*?\*\*\s*", "", inner, count=1)


def pieces_of(text: str) -> Iterator[str | Block]:
    """The text's blocks, and the stretches of prose between them. The blocks have no number yet."""
    position = 0
    for found in _BLOCK.finditer(text):
        if before := text[position : found.start()].strip():
            yield before
        yield Block(found[1] or found[4], found[2] or "", found[3] or "", found[5].strip())
        position = found.end()
    if after := text[position:].strip():
        yield after


def numbered_blocks(text: str, lesson_number: str) -> dict[str, Block]:
    """The blocks of a lesson's prose by name, numbered 7.1, 7.2 and so on. Proofs have no number."""
    blocks = [each for each in pieces_of(text) if isinstance(each, Block) and each.kind != PROOF]
    prefix = f"{int(lesson_number)}." if lesson_number else ""
    return {each.name: each._replace(number=f"{prefix}{n}") for n, each in enumerate(blocks, 1)}
