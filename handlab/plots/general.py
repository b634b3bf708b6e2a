"""Plots of any numbers."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import cycle, islice
from math import ceil
from typing import Any, TypeAlias

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from handlab.errors import HandError
from handlab.plots import style
from handlab.text.labels import label
from handlab.text.language import _
from handlab.text.numbers import number, percent

Amount: TypeAlias = float | Fraction
Highlight: TypeAlias = Callable[[Any], object] | Hashable

MAX_BARS = 500
_LABELLED_BARS = 14
_INCHES_A_CHARACTER = 0.068


def formatted(value: Amount, percents: bool) -> str:
    if percents:
        return percent(value, 2 if 0 < abs(float(value)) < 0.02 else 1)
    return number(value, 0 if value == int(value) else 2)


def in_words(values: Mapping[Any, Amount], percents: bool) -> str:
    """Alt text: the values, or an even spread of them when they are many."""
    shown = islice(values.items(), 0, None, ceil(len(values) / 20) or 1)
    return "; ".join(f"{label(key)} = {formatted(value, percents)}" for key, value in shown) + "."


def lies_down(keys: Iterable[object]) -> bool:
    """Long names go down the side, where they have room."""
    names = list(map(label, keys))
    if not 0 < len(names) <= MAX_BARS:
        raise HandError(
            _("A plot holds 1 to {limit} bars, not {count}. Group the outcomes with map.").format(
                limit=MAX_BARS, count=number(len(names))
            )
        )
    return max(map(len, names)) > 4 and len(names) * max(map(len, names)) > 48 and len(names) <= 40


def name_bars(ax: Axes, keys: list[Any], lying: bool, percents: bool) -> None:
    names = [style.plain(label(key)[:40]) for key in keys]
    every = 1 if lying else ceil(len(keys) * (max(map(len, names)) + 1.6) / 76)
    named, measured = (ax.yaxis, ax.xaxis) if lying else (ax.xaxis, ax.yaxis)
    named.set_ticks(range(0, len(keys), every), names[::every])
    (style.percent_ticks if percents else style.number_ticks)(measured)
    if lying:
        ax.set_ylim(len(keys) - 0.4, -0.6)
    (ax.set_xmargin if lying else ax.set_ymargin)(0.14)


def size_for(bars: int, lying: bool) -> tuple[float, float]:
    return (style.SIZE[0], max(style.SIZE[1], 1 + 0.22 * bars)) if lying else style.SIZE


def is_lit(key: object, highlight: Highlight) -> bool:
    return bool(
        highlight(key) if callable(highlight) else highlight is not None and key == highlight
    )


def bars(
    values: Mapping[Any, Amount],
    *,
    title: str,
    xlabel: str,
    ylabel: str,
    highlight: Highlight = None,
    percents: bool = True,
    horizontal: bool | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Plot a bar for each key of a mapping.

    Parameters
    ----------
    values : the height of each key's bar.
    title : the title, which should state the plot's point.
    xlabel : the name of the keys, however the bars lie.
    ylabel : the name of the values.
    highlight : a key, or a test of keys. Those bars are orange and hatched.
    percents : whether to show the values as percentages.
    horizontal : True to lay the bars on their sides. By default the length of their labels
        decides.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> bars({"a": 0.2, "b": 0.8}, title="b is likelier", xlabel="letter", ylabel="chance")
    b is likelier. a = 20.0%; b = 80.0%.
    """
    lying = lies_down(values)
    lying = lying if horizontal is None else horizontal
    ax = style.axes(ax, size_for(len(values), lying))
    draw = ax.barh if lying else ax.bar
    drawn = draw(range(len(values)), list(map(float, values.values())), color=style.BLUE)
    room = style.figure_of(ax).get_figwidth() * ax.get_position().width / (len(values) + 0.6)
    for place, (bar, (key, value)) in enumerate(zip(drawn, values.items(), strict=True)):
        lit = is_lit(key, highlight)
        if lit:
            bar.set(facecolor=style.ORANGE, hatch="//", edgecolor=style.INK, linewidth=0.6)
        if lying or len(values) <= _LABELLED_BARS:
            text, end = formatted(value, percents), max(float(value), 0)
            look: dict[str, Any] = {"color": style.INK, "fontweight": "bold" if lit else "normal"}
            if lying:
                ax.text(end, place, "\u00a0" + text, va="center", fontsize=9, **look)
            else:
                if len(text) * _INCHES_A_CHARACTER > room and end < max(values.values()) / 2:
                    text, look["rotation"] = "\u00a0" + text, 90
                ax.text(place, end, text, ha="center", va="bottom", fontsize=8, **look)
    name_bars(ax, list(values), lying, percents)
    labels = (ylabel, xlabel) if lying else (xlabel, ylabel)
    return style.finish(ax, title, *labels, in_words(values, percents))


def lines(
    series: Mapping[Any, Mapping[Any, Amount]],
    *,
    title: str,
    xlabel: str,
    ylabel: str,
    percents: bool = True,
    log_x: bool = False,
    ax: Axes | None = None,
) -> Axes:
    """Plot a line for each series. The lines differ in dash and marker as well as in colour.

    Parameters
    ----------
    series : for each line's name, a mapping from x to y.
    title : the title, which should state the plot's point.
    xlabel : the name of x.
    ylabel : the name of the values.
    percents : whether to show the values as percentages.
    log_x : True for a logarithmic scale of x.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> lines({"a": {1: 0.1, 2: 0.4}}, title="It rises", xlabel="tries", ylabel="chance")
    It rises. a: 1 = 10.0%; 2 = 40.0%.
    """
    ax = style.axes(ax)
    looks = zip(cycle(style.PALETTE), cycle(style.LINE_STYLES), cycle(style.MARKERS))
    for (name, points), (colour, dash, marker) in zip(series.items(), looks, strict=False):
        ax.plot(
            list(map(float, points)),
            list(map(float, points.values())),
            color=colour,
            linestyle=dash,
            marker=marker if len(points) <= 30 else "",
            markersize=5,
            label=style.plain(label(name)),
        )
    if log_x:
        ax.set_xscale("log")
        ax.minorticks_off()
    elif all(x == int(x) for points in series.values() for x in points):
        ax.xaxis.set_major_locator(MaxNLocator(8, integer=True))
    style.number_ticks(ax.xaxis)
    (style.percent_ticks if percents else style.number_ticks)(ax.yaxis)
    if len(series) > 1:
        style.legend(ax)
    alt = " ".join(f"{label(name)}: {in_words(line, percents)}" for name, line in series.items())
    return style.finish(ax, title, xlabel, ylabel, alt)
