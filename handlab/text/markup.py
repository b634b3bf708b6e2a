"""HTML for cards and tables. Styles are inline, which an untrusted notebook keeps."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from markupsafe import Markup, escape

RED, BLACK, PURPLE, ACCENT = "#c0182b", "#1a1a1a", "#6b3fa0", "#e69f00"


class Printer(Protocol):
    """What IPython hands to `_repr_pretty_`."""

    def text(self, content: str, /) -> None: ...


Html = Markup
"""Text that is markup already. Every function here escapes any other text."""


def join(*parts: object) -> Html:
    return Html().join(parts)  # type: ignore[arg-type]


@dataclass(frozen=True)
class Tile:
    """A card or a digit as it is drawn: with a note below it, and lit or dimmed."""

    face: str
    symbol: str = ""
    name: str = ""
    colour: str = BLACK
    note: str = ""
    lit: bool = False
    dim: bool = False


def _tile(tile: Tile) -> str:
    border = f"3px solid {ACCENT}" if tile.lit else f"1px {'dashed' if tile.dim else 'solid'} #888"
    ink, paper = ("#595959", "#e4e4e4") if tile.dim else (tile.colour, "#fff")
    face = Html("<br>").join(filter(None, [tile.face, tile.symbol]))
    return (
        '<span style="display:inline-block;vertical-align:top;text-align:center;'
        'min-width:46px;margin:2px 5px 2px 0">'
        f'<span role="img" aria-label="{escape(tile.name or tile.face)}" '
        'style="display:inline-block;box-sizing:border-box;width:44px;height:62px;'
        f"padding-top:{(7 if tile.symbol else 18) - 2 * tile.lit}px;border:{border};"
        f"border-radius:6px;background-color:{paper};color:{ink};font-size:20px;"
        f'font-weight:600;line-height:23px">{face}</span>'
        '<span style="display:block;font-size:12px;line-height:17px">'
        f"{escape(tile.note) or '&nbsp;'}</span></span>"
    )


def tiles(row: Iterable[Tile]) -> Html:
    return Html(f'<div style="line-height:1">{"".join(map(_tile, row))}</div>')


def paragraph(content: object, *, strong: bool = False) -> Html:
    style = "margin:3px 0;line-height:1.45" + (
        ";font-weight:700;font-size:1.15em" if strong else ""
    )
    return Html(f'<div style="{style}">{escape(content)}</div>')


def link(words: str, address: str) -> Html:
    return Html(f'<a href="{escape(address)}">{escape(words)}</a>')


def result(row: Iterable[Tile], headline: str, explanation: str = "") -> Html:
    """Cards, what they make, and why."""
    return join(tiles(row), paragraph(headline, strong=True), paragraph(explanation))


def bar(share: float) -> Html:
    return Html(
        '<div style="width:120px;max-width:14vw;text-align:left">'
        f'<div style="width:{100 * share:.1f}%;min-width:1px;height:10px;'
        'background-color:#2a86c7"></div></div>'
    )


def table(header: Sequence[object], rows: Iterable[Sequence[object]], *, words: int = 1) -> Html:
    """A table whose first `words` columns are set to the left, and its numbers to the right."""

    def cell(tag: str, index: int, content: object) -> str:
        tag = "td" if content == "" else tag  # An empty cell heads nothing.
        side = "left" if index < words else "right"
        return f'<{tag} style="padding:2px 10px;text-align:{side}">{escape(content)}</{tag}>'

    def line(tag: str, cells: Sequence[object]) -> str:
        return "".join(cell(tag, index, content) for index, content in enumerate(cells))

    body = "".join(f"<tr>{line('td', row)}</tr>" for row in rows)
    return Html(
        '<table style="border-collapse:collapse;line-height:1.4;margin:4px 0">'
        f"<thead><tr>{line('th', header)}</tr></thead><tbody>{body}</tbody></table>"
    )


def text_table(
    header: Sequence[object], rows: Iterable[Sequence[object]], words: Collection[int] = (0,)
) -> str:
    """The same table for a terminal. The columns that hold `words` are set to the left."""
    lines = [list(map(str, row)) for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if index in words else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(line, widths, strict=True))
        ).rstrip()
        for line in lines
    )
