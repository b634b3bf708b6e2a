"""The one look of every plot, and its way into a notebook."""

import base64
import io
import re
import textwrap
import threading
from html import escape
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator
from PIL import Image

from handlab.text.labels import label
from handlab.text.language import _
from handlab.text.markup import Html
from handlab.text.numbers import number

# Okabe and Ito's colour-blind-safe hues; the blue is lightened to show on a dark page too.
BLUE, ORANGE, GREEN, VERMILION, PINK = "#2a86c7", "#e69f00", "#009e73", "#d55e00", "#cc79a7"
SKY, YELLOW, GREY = "#56b4e9", "#f0e442", "#999999"
PALETTE = (BLUE, ORANGE, GREEN, VERMILION, PINK, SKY, YELLOW)
MARKERS = "osD^vPX"
LINE_STYLES = ("-", "--", ":", "-.")
INK = "#222223"
"""Whatever is drawn in this colour takes the page's text colour in a notebook."""

SIZE = (6.4, 3.0)
DRAWING = threading.RLock()
"""matplotlib is not thread-safe, and JupyterLab runs widget callbacks on another thread."""


class NotebookAxes(Axes):
    """Axes that show their figure when they end a cell, in the page's theme and with alt text."""

    def __repr__(self) -> str:
        return alt_text(self)

    def _repr_mimebundle_(self, **_options: object) -> tuple[dict[str, Any], dict[str, Any]]:
        import matplotlib.pyplot as plt
        from ipywidgets import HTML

        figure = figure_of(self)
        plt.close(figure)  # Or the inline backend would show it a second time.
        bundle, layout = HTML(to_svg(figure))._repr_mimebundle_(), figure.get_layout_engine()
        figure.set_layout_engine(None)  # The picture keeps the layout that the SVG has just found.
        try:
            return with_picture(bundle, figure, alt_text(self))
        finally:
            figure.set_layout_engine(layout)


def with_picture(
    bundle: dict[str, Any], figure: Figure, text: str
) -> tuple[dict[str, Any], dict[str, Any]]:
    """A widget's display data, with the text and picture that stand in for it with no kernel."""
    picture = base64.b64encode(to_png(figure)).decode()
    return bundle | {"text/plain": text, "image/png": picture}, {"image/png": {"alt": text}}


def axes(ax: Axes | None, size: tuple[float, float] = SIZE) -> Axes:
    """The caller's axes, or new ones."""
    if ax is not None:
        return ax
    import matplotlib.pyplot as plt

    return plt.figure(figsize=size, layout="constrained").add_subplot(axes_class=NotebookAxes)


def figure_of(ax: Axes) -> Figure:
    figure = ax.get_figure(root=True)
    assert figure is not None
    return figure


def plain(text: str) -> str:
    """Text that matplotlib will not take for mathematics."""
    return text.replace("$", r"\$")


def finish(ax: Axes, title: str, xlabel: str, ylabel: str, alt: str) -> Axes:
    """Give a plot its point, its axis labels, its alt text and the house style."""
    width = int(figure_of(ax).get_figwidth() * ax.get_position(original=True).width * 11.5)
    # A fixed `y` spares matplotlib from laying out every tick label to place the title.
    wrapped = textwrap.fill(title, max(width, 24))
    ax.set_title(plain(wrapped), loc="left", fontsize=11, fontweight="bold", color=INK, y=1.02)
    ax.set_xlabel(plain(xlabel), color=INK)
    ax.set_ylabel(plain(ylabel), color=INK)
    needs_a_stop = title[-1:].isalnum() or title.endswith(("%", ")"))
    ax.set_label(f"{title}. {alt}" if needs_a_stop else f"{title} {alt}".lstrip())
    ax.set_facecolor("none")
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(INK)
    ax.tick_params(colors=INK, labelsize=9)
    return ax


def blank(ax: Axes, title: str, xlabel: str, ylabel: str) -> Axes:
    """Axes with nothing to show yet. The title says why."""
    ax.set(xticks=[], yticks=[])
    return finish(ax, title, xlabel, ylabel, "")


def legend(ax: Axes, **placement: Any) -> None:
    ax.legend(frameon=False, labelcolor=INK, fontsize=9, **placement)


def legend_above(ax: Axes) -> None:
    """In a strip of its own, for lines that may wander anywhere."""
    low, high = ax.get_ylim()
    ax.set_ylim(low, high + 0.16 * (high - low))
    legend(ax, loc="upper left", ncols=3, borderaxespad=0.1, columnspacing=1)


def alt_text(ax: Axes) -> str:
    return str(ax.get_label())


def percent_ticks(axis: Any) -> None:
    axis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]))
    axis.set_major_formatter(
        FuncFormatter(lambda value, _place: _("{number}%").format(number=_tick(100 * value)))
    )


def number_ticks(axis: Any) -> None:
    """Tick labels with the language's separators."""
    axis.set_major_formatter(FuncFormatter(lambda value, _place: _tick(value)))


def _tick(value: float) -> str:
    value = round(float(value), 9)
    return number(int(value)) if value.is_integer() else label(value).replace("-", "−")


def to_svg(figure: Figure) -> str:
    """A transparent picture for an HTML page. It follows the page's text colour."""
    drawing = io.StringIO()
    with DRAWING, mpl.rc_context({"svg.fonttype": "none"}):
        figure.savefig(drawing, format="svg", transparent=True)
    svg = drawing.getvalue()
    svg = re.sub(r"<metadata>.*?</metadata>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    svg = svg.replace(f": {INK}", ": currentColor").replace(">*{", ">.hl-plot *{")
    alt = escape(" ".join(filter(None, map(alt_text, figure.axes))))
    sizing = f"width:100%;max-width:{figure.get_figwidth() * 96:.0f}px;height:auto;display:block"
    return svg.replace(
        "<svg", f'<svg class="hl-plot" role="img" aria-label="{alt}" style="{sizing}"', 1
    )


def to_repeatable_svg(figure: Figure, name: str) -> Html:
    """With no salt an SVG's parts get random names. With one for all, a page's plots would share them."""
    with mpl.rc_context({"svg.hashsalt": name}):
        return Html(to_svg(figure))


def to_png(figure: Figure) -> bytes:
    """A picture to store in a notebook. With a palette it takes a quarter of the room."""
    drawn, stored = io.BytesIO(), io.BytesIO()
    with DRAWING:
        figure.savefig(drawn, format="tiff", dpi=84, facecolor="white")
    colours = Image.open(drawn).convert("RGB")
    colours.quantize(96, Image.Quantize.FASTOCTREE).save(stored, "png")
    return stored.getvalue()
