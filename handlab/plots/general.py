"""Plots of any numbers."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import cycle, islice
from math import ceil
from typing import Any, TypeAlias

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from handlab.core.distribution import Distribution
from handlab.errors import HandError
from handlab.plots import style
from handlab.text.labels import label
from handlab.text.language import _, number, percent

Amount: TypeAlias = float | Fraction
Highlight: TypeAlias = Callable[[Any], object] | Hashable

MAX_BARS = 500
_LABELLED_BARS = 14
_INCHES_A_CHARACTER = 0.068


def _format(value: Amount, percents: bool) -> str:
    if percents:
        return percent(value, 2 if 0 < abs(float(value)) < 0.02 else 1)
    return number(value, 0 if value == int(value) else 2)


def _in_words(values: Mapping[Any, Amount], percents: bool) -> str:
    """Alt text: the values, or an even spread of them when they are many."""
    shown = islice(values.items(), 0, None, ceil(len(values) / 20) or 1)
    return "; ".join(f"{label(key)} = {_format(value, percents)}" for key, value in shown) + "."


def _lies_down(keys: Iterable[object]) -> bool:
    """Long names go down the side, where they have room."""
    names = list(map(label, keys))
    if not 0 < len(names) <= MAX_BARS:
        raise HandError(
            _("A plot holds 1 to {limit} bars, not {count}. Group the outcomes with map.").format(
                limit=MAX_BARS, count=number(len(names))
            )
        )
    return max(map(len, names)) > 4 and len(names) * max(map(len, names)) > 48 and len(names) <= 40


def _name_bars(ax: Axes, keys: list[Any], lying: bool, percents: bool) -> None:
    names = [style.plain(label(key)[:40]) for key in keys]
    every = 1 if lying else ceil(len(keys) * (max(map(len, names)) + 1) / 76)
    named, measured = (ax.yaxis, ax.xaxis) if lying else (ax.xaxis, ax.yaxis)
    named.set_ticks(range(0, len(keys), every), names[::every])
    (style.percent_ticks if percents else style.number_ticks)(measured)
    if lying:
        ax.set_ylim(len(keys) - 0.4, -0.6)
    (ax.set_xmargin if lying else ax.set_ymargin)(0.14)


def _size(bars: int, lying: bool) -> tuple[float, float]:
    return (style.SIZE[0], max(style.SIZE[1], 1 + 0.22 * bars)) if lying else style.SIZE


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
    """A bar for each key. `xlabel` names the keys and `ylabel` the values, however the bars lie.

    `highlight` is a key, or a test of keys. Those bars are orange and hatched.
    """
    lying = _lies_down(values)
    lying = lying if horizontal is None else horizontal
    ax = style.axes(ax, _size(len(values), lying))
    draw = ax.barh if lying else ax.bar
    drawn = draw(range(len(values)), list(map(float, values.values())), color=style.BLUE)
    room = style.figure_of(ax).get_figwidth() * ax.get_position().width / (len(values) + 0.6)
    for place, (bar, (key, value)) in enumerate(zip(drawn, values.items(), strict=True)):
        lit = highlight(key) if callable(highlight) else highlight is not None and key == highlight
        if lit:
            bar.set(facecolor=style.ORANGE, hatch="//", edgecolor=style.INK, linewidth=0.6)
        if lying or len(values) <= _LABELLED_BARS:
            text, end = _format(value, percents), max(float(value), 0)
            look: dict[str, Any] = {"color": style.INK, "fontweight": "bold" if lit else "normal"}
            if lying:
                ax.text(end, place, "\u00a0" + text, va="center", fontsize=9, **look)
            else:
                if len(text) * _INCHES_A_CHARACTER > room and end < max(values.values()) / 2:
                    text, look["rotation"] = "\u00a0" + text, 90
                ax.text(place, end, text, ha="center", va="bottom", fontsize=8, **look)
    _name_bars(ax, list(values), lying, percents)
    labels = (ylabel, xlabel) if lying else (xlabel, ylabel)
    return style.finish(ax, title, *labels, _in_words(values, percents))


def distribution(
    odds: Distribution[Any],
    *,
    title: str | None = None,
    xlabel: str | None = None,
    highlight: Highlight = None,
    ax: Axes | None = None,
) -> Axes:
    """Any distribution, as bars."""
    _lies_down(odds)
    likeliest = label(max(odds, key=odds.__getitem__))
    return bars(
        odds,
        title=title or _("No outcome is likelier than {outcome}").format(outcome=likeliest),
        xlabel=xlabel or _("outcome"),
        ylabel=_("chance"),
        highlight=highlight,
        ax=ax,
    )


def compare(
    exact: Distribution[Any],
    observed: Mapping[Any, int] | Iterable[Any],
    *,
    title: str | None = None,
    xlabel: str | None = None,
    horizontal: bool | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Exact odds as bars, and observed shares as diamonds. `observed` is outcomes, or counts."""
    counts: Counter[Any] = Counter(
        observed.counts if isinstance(observed, Distribution) else observed
    )
    keys, total = list(dict.fromkeys([*exact, *counts])), counts.total()
    lying = _lies_down(keys)
    lying = lying if horizontal is None else horizontal
    ax = style.axes(ax, _size(len(keys), lying))
    places = list(range(len(keys)))
    draw = ax.barh if lying else ax.bar
    draw(places, [float(exact[key]) for key in keys], color=style.BLUE, alpha=0.7, label=_("exact"))
    alt = _("Exact: {values}").format(values=_in_words(exact, True))
    if total:
        shares = {key: counts[key] / total for key in keys}
        points = (list(shares.values()), places) if lying else (places, list(shares.values()))
        ax.plot(*points, "D", color=style.ORANGE, mec=style.INK, clip_on=False, label=_("observed"))
        alt += " " + _("Observed: {values}").format(values=_in_words(shares, True))
    _name_bars(ax, keys, lying, True)
    # Among the bars, the legend's own diamond would read as data.
    heavy_start = sum(exact[key] for key in keys[: len(keys) // 2]) > 0.5
    corners = ("upper right", "lower right") if lying else ("upper left", "upper right")
    style.legend(ax, loc=corners[heavy_start])
    title = title or _("Observed shares against the exact odds (n = {count})").format(
        count=number(total)
    )
    labels = (xlabel or _("outcome"), _("share of hands"))
    return style.finish(ax, title, labels[lying], labels[not lying], alt)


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
    """A line for each named series of {x: y}, told apart by dash and marker as well as colour."""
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
    alt = " ".join(f"{label(name)}: {_in_words(line, percents)}" for name, line in series.items())
    return style.finish(ax, title, xlabel, ylabel, alt)
