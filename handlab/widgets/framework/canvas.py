"""A widget's plots, and the picture that stands in for a widget when there is no kernel."""

import textwrap
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import ipywidgets as ipw
import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from handlab.plots import style
from handlab.text import markup

PREVIEW = "handlab_preview"
"""In the metadata of a widget's output. It lists the bands of the picture that the book shows."""

_WIDTH = style.SIZE[0]
_TITLE_ROOM, _LABEL_ROOM = 0.5, 0.5  # Inches. Fixed margins cost far less than a layout engine.


class Canvas:
    """One figure, reused for every repaint, shown as SVG."""

    def __init__(
        self,
        draw: Callable[[Any, Axes], object],
        height: float,
        left: float,
        depends_on: Callable[[Any], Hashable] | None,
    ) -> None:
        self.draw, self.height, self.left = draw, height, left
        self.pane = ipw.HTML()
        self._depends_on = depends_on
        self._drawn_for: object = object()
        self._figure = Figure(figsize=(_WIDTH, height))
        self._ax = self.add_axes(self._figure, 0)

    def add_axes(self, figure: Figure, bottom: float) -> Axes:
        inches = figure.get_figheight()
        tall = (self.height - _TITLE_ROOM - _LABEL_ROOM) / inches
        return figure.add_axes((self.left, (bottom + _LABEL_ROOM) / inches, 0.97 - self.left, tall))

    def show(self, state: object) -> None:
        key = self._depends_on(state) if self._depends_on else state
        if key is self._drawn_for or (self._depends_on and key == self._drawn_for):
            return
        _wipe(self._ax)
        self.draw(state, self._ax)
        self.pane.value = style.to_svg(self._figure)
        self._drawn_for = key


def _wipe(ax: Axes) -> None:
    """Like `ax.clear()`, but it keeps the ticks: making them anew is half the cost of a repaint."""
    drawn = (*ax.patches, *ax.lines, *ax.texts, *ax.collections, *ax.images, *ax.artists)
    for artist in filter(None, (*drawn, ax.get_legend())):
        artist.remove()
    ax.containers.clear()
    ax.set(xscale="linear", yscale="linear", xlim=(0, 1), ylim=(0, 1), autoscale_on=True)
    ax.margins(mpl.rcParams["axes.xmargin"], mpl.rcParams["axes.ymargin"], tight=False)
    ax.set_prop_cycle(None)
    ax.relim()


def preview(
    state: object, tiles: Sequence[markup.Tile], note: str, text: str, canvases: Sequence[Canvas]
) -> tuple[Figure, list[list[float]]]:
    """The cards, the summary and the plots, one below the other.

    Also gives the top and the bottom of each band that is not words, as shares of the width.
    """
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, 84)]
    top = 0.35 + 0.95 * bool(tiles) + 0.18 * len(lines)
    below = sum(canvas.height for canvas in canvases)
    figure = Figure(figsize=(_WIDTH, top + below))
    ax = figure.add_axes((0, below / (top + below), 1, top / (top + below)))
    ax.set(xlim=(0, _WIDTH), ylim=(top, 0))
    ax.set_axis_off()
    ax.text(0.1, 0.18, f"▶ {note}", fontsize=8.5, fontweight="bold")
    for place, tile in enumerate(tiles[:11]):
        x = 0.15 + 0.56 * place
        edge, paper = markup.ACCENT if tile.lit else "#888", "#e4e4e4" if tile.dim else "white"
        box = FancyBboxPatch(
            (x, 0.35), 0.38, 0.56, "round,pad=0.04", fc=paper, ec=edge, lw=1 + tile.lit
        )
        ax.add_artist(box)
        face = style.plain(f"{tile.face}\n{tile.symbol}".strip())
        ax.text(x + 0.19, 0.64, face, ha="center", va="center", color=tile.colour, fontsize=14)
        ax.text(x + 0.19, 1.1, style.plain(tile.note), ha="center", fontsize=8)
    ax.text(
        0.1, top - 0.18 * len(lines) - 0.05, style.plain("\n".join(lines)), va="top", fontsize=9.5
    )
    for canvas in canvases:
        below -= canvas.height
        canvas.draw(state, canvas.add_axes(figure, below))
    bands = [(0.25, 1.25)] if tiles else []
    bands += [(top, figure.get_figheight())] if canvases else []
    return figure, [[round(edge / _WIDTH, 4) for edge in band] for band in bands]
