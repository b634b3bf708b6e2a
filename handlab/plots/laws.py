"""Plots of laws: a density with an event shaded, a distribution function, and a law of pairs."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from handlab.plots import style
from handlab.probability.laws.outlines import PairOutline, density_outline, pair_outline
from handlab.text.language import _
from handlab.text.numbers import number, percent, significant

Event = Callable[[Any], object] | None


def event_title(law: Any, event: Event) -> str:
    if event is None:
        return str(law.name)
    chance = law.probability(event)
    return _("The shaded event has the chance {chance}").format(
        chance=percent(chance, 1 if chance > 0.01 else 3)
    )


def _beside(x: float, width: float) -> str:
    """A place on an axis of this width. A point just inside an end at 0 is called 0."""
    return significant(x if abs(x) > width / 1e6 else 0, 3)


def _span(xs: Sequence[float]) -> dict[str, str]:
    low, high = min(xs), max(xs)
    return {"low": _beside(low, high - low), "high": _beside(high, high - low)}


def density_curve(
    law: Any,
    event: Event,
    *,
    title: str | None,
    xlabel: str | None,
    ylabel: str | None,
    ax: Axes | None,
) -> Axes:
    ax, outline = style.axes(ax), density_outline(law, event)
    xs, heights = np.array(outline.places), np.array(outline.heights)
    ax.plot(xs, heights, color=style.BLUE, lw=2)
    ax.fill_between(xs, heights, color=style.BLUE, alpha=0.12, lw=0)
    if any(outline.is_in_event):
        ax.fill_between(
            xs,
            heights,
            where=outline.is_in_event,
            fc=style.ORANGE,
            ec=style.INK,
            hatch="//",
            alpha=0.75,
            lw=0,
        )
    ax.set_ylim(0, 1.1 * outline.top)
    ax.set_xlim(xs[0], xs[-1])
    style.number_ticks(ax.xaxis)
    style.number_ticks(ax.yaxis)
    drawn = [x for x, height in zip(outline.places, heights, strict=True) if height > 0]
    peak = _beside(float(xs[heights.argmax()]), float(xs[-1] - xs[0]))
    alt = _("A density from {low} to {high}, highest at {peak}.").format(
        **_span(drawn or outline.places), peak=peak
    )
    if shaded := [x for x, is_in in zip(outline.places, outline.is_in_event, strict=True) if is_in]:
        alt += " " + _("The shading lies between {low} and {high}.").format(**_span(shaded))
    measure = (
        _("density, from {count} draws").format(count=number(outline.draws))
        if outline.draws
        else _("density")
    )
    return style.finish(
        ax, title or event_title(law, event), xlabel or _("outcome"), ylabel or measure, alt
    )


def distribution_function(
    places: Sequence[float],
    chances: Sequence[float],
    *,
    has_jumps: bool,
    title: str | None,
    xlabel: str | None,
    ylabel: str | None,
    ax: Axes | None,
) -> Axes:
    ax = style.axes(ax)
    if has_jumps:
        margin = (places[-1] - places[0]) / 12 or 1
        ax.hlines(
            [0, *chances],
            [places[0] - margin, *places],
            [*places, places[-1] + margin],
            color=style.BLUE,
            lw=2,
        )
        ax.plot(places, chances, "o", color=style.BLUE, markersize=4 if len(places) < 40 else 0)
    else:
        ax.plot(places, chances, color=style.BLUE, lw=2)
    ax.set_ylim(-0.02, 1.04)
    style.number_ticks(ax.xaxis)
    style.percent_ticks(ax.yaxis)
    middle = next(
        (x for x, chance in zip(places, chances, strict=True) if chance >= 0.5), places[-1]
    )
    alt = _("A curve that rises from {low} to {high}, and reaches one half near {middle}.")
    return style.finish(
        ax,
        title or _("The chance of at most x rises from 0 to 1"),
        xlabel or "x",
        ylabel or _("chance of at most x"),
        alt.format(**_span(places), middle=significant(middle, 3)),
    )


def pair_map(
    law: Any,
    event: Event,
    *,
    title: str | None,
    xlabel: str | None,
    ylabel: str | None,
    ax: Axes | None,
) -> Axes:
    """The joint density in shades of blue or, where it has none to hand, a cloud of draws."""
    ax, outline = style.axes(ax, (style.SIZE[0], 4.0)), pair_outline(law, event)
    if outline.heights:
        _draw_heights(ax, outline)
        alt = _("A map of the joint density, darker where it is higher.")
    else:
        alt = _("A cloud of {count} pairs drawn at random.").format(
            count=number(len(outline.cloud))
        )
        for is_in, colour, marker in ((False, style.BLUE, "."), (True, style.ORANGE, "x")):
            pairs = [pair for pair in outline.cloud if bool(event and event(pair)) == is_in]
            xs, ys = ([pair[side] for pair in pairs] for side in (0, 1))
            ax.plot(xs, ys, marker, color=colour, markersize=3, alpha=0.6, rasterized=True)
    ax.set(xlim=(outline.xs[0], outline.xs[-1]), ylim=(outline.ys[0], outline.ys[-1]), anchor="W")
    ax.set_box_aspect(1)
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
        style.number_ticks(axis)
    labels = xlabel or _("first number"), ylabel or _("second number")
    return style.finish(ax, title or event_title(law, event), *labels, alt)


def _draw_heights(ax: Axes, outline: PairOutline) -> None:
    heights = np.ma.masked_equal(np.array(outline.heights), 0)
    box = (outline.xs[0], outline.xs[-1], outline.ys[0], outline.ys[-1])
    top = float(np.quantile(heights.compressed(), 0.995))
    top *= 2 if heights.min() > 0.99 * top else 1  # A flat density is a middle blue.
    ax.imshow(
        heights, cmap="Blues", vmin=-0.1 * top, vmax=top, origin="lower", extent=box, aspect="auto"
    )
    inside = np.array(outline.is_in_event, dtype=float) * (heights.filled(0) > 0)
    if inside.any():
        ax.contourf(
            outline.xs,
            outline.ys,
            inside,
            [0.5, 2],
            colors=[style.ORANGE],
            alpha=0.6,
            hatches=["//"],
        )
