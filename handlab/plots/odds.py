"""Plots of any distribution."""

from collections.abc import Iterable, Mapping
from itertools import accumulate, product
from math import ceil
from typing import Any

from matplotlib.axes import Axes

from handlab.plots import style
from handlab.plots.general import (
    Amount,
    Highlight,
    bars,
    formatted,
    in_words,
    is_lit,
    lies_down,
    name_bars,
    size_for,
)
from handlab.probability import tables
from handlab.probability.chi_square import read_counts
from handlab.probability.distribution import Distribution
from handlab.probability.exact_numbers import is_number
from handlab.probability.unlisted import UnlistedLaw
from handlab.text.labels import label
from handlab.text.language import _
from handlab.text.numbers import number, percent

_NAMED_NUMBERS, _SIDE_OF_A_MAP = 60, 100


def distribution(
    odds: Any,
    *,
    title: str | None = None,
    xlabel: str | None = None,
    highlight: Highlight = None,
    ax: Axes | None = None,
    ylabel: str | None = None,
    cumulative: bool = False,
) -> Axes:
    """Draw any distribution or law: as bars, as a density's curve, or as a map for a pair of numbers.

    Parameters
    ----------
    odds : a distribution, a law, a dict of chances or counts, or a list of outcomes.
    title, xlabel, ylabel : the plot's words. Each has a default.
    highlight : an outcome, or a test of outcomes. Those that it picks are set off.
    ax : the matplotlib axes to draw on. By default, new ones.
    cumulative : whether to draw the distribution function instead.

    Examples
    --------
    >>> distribution({"win": 1, "lose": 3}, highlight="win", title="Mostly lost")
    Mostly lost. win = 25.0%; lose = 75.0%.
    """
    words: dict[str, Any] = {"title": title, "xlabel": xlabel, "ylabel": ylabel, "ax": ax}
    if cumulative:
        return _cumulative(odds, words)
    if isinstance(odds, UnlistedLaw):
        from handlab.plots import laws
        from handlab.probability.laws import outlines

        law: Any = odds
        if (kind := outlines.kind_of(law)) != "bars":
            event = highlight if callable(highlight) else None
            return (laws.pair_map if kind == "pairs" else laws.density_curve)(law, event, **words)
        odds, title = (
            outlines.bar_chances(law),
            title or laws.event_title(law, highlight if callable(highlight) else None),
        )
    ylabel = ylabel or (
        _("share") if isinstance(odds, list) or getattr(odds, "_is_sampled", False) else None
    )
    odds = _as_odds(odds)
    if isinstance(odds, Distribution):
        if (both := tables.sides(odds.counts)) and max(map(len, both)) <= _SIDE_OF_A_MAP:
            return two_ways(odds, title=title, xlabel=xlabel, ylabel=ylabel, ax=ax)
        odds = {end: ways / odds.total for end, ways in tables.as_read(odds.counts).items()}
    likeliest = label(max(odds, key=odds.__getitem__))
    words = {
        "title": title or _("No outcome is likelier than {outcome}").format(outcome=likeliest),
        "xlabel": xlabel or _("outcome"),
    }
    if len(odds) > _NAMED_NUMBERS and all(map(is_number, odds)):
        return _along_an_axis(odds, highlight, ax, **words)
    return bars(
        odds,
        ylabel=ylabel or _("chance"),
        highlight=highlight,
        ax=ax,
        title=words["title"],
        xlabel=words["xlabel"],
    )


def _cumulative(odds: Any, words: dict[str, Any]) -> Axes:
    from handlab.plots import laws
    from handlab.probability.laws import outlines

    law = odds if isinstance(odds, UnlistedLaw | Distribution) else Distribution(odds)
    if isinstance(law, Distribution):
        law.mean()  # Refuses outcomes that are not numbers.
        places = sorted(law)
        chances = list(accumulate(law.counts[x] / law.total for x in places))
    elif outlines.kind_of(odds) == "bars":
        places = list(outlines.bar_chances(odds))
        chances = [float(odds.at_most(x)) for x in places]
    else:
        return laws.distribution_function(
            *outlines.cumulative_outline(odds), has_jumps=False, **words
        )
    return laws.distribution_function(list(map(float, places)), chances, has_jumps=True, **words)


def _as_odds(odds: Any) -> Any:
    """A dict of some chances stays as it is. Counts and lists become a distribution."""
    if isinstance(odds, Distribution) or (
        isinstance(odds, Mapping) and odds and 0 < sum(odds.values()) <= 1 + 1e-6
    ):
        return odds
    return Distribution(odds)


def _along_an_axis(
    odds: Mapping[Any, Amount], highlight: Highlight, ax: Axes | None, title: str, xlabel: str
) -> Axes:
    """A line at each number. Tails too low to see are left out."""
    ax, tallest = style.axes(ax), max(odds.values())
    seen = {end: float(chance) for end, chance in odds.items() if chance > tallest / 2000}
    colours = [style.ORANGE if is_lit(end, highlight) else style.BLUE for end in seen]
    thickness = min(max(260 / len(seen), 0.6), 8)
    ax.vlines(list(map(float, seen)), 0, list(seen.values()), colors=colours, lw=thickness)
    ax.set_ylim(0, 1.1 * float(tallest))
    style.number_ticks(ax.xaxis)
    style.percent_ticks(ax.yaxis)
    return style.finish(ax, title, xlabel, _("chance"), in_words(seen, True))


def two_ways(
    odds: Distribution[Any],
    *,
    title: str | None = None,
    xlabel: str | None = None,
    ylabel: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """A pair of numbers as a heat map, laid out as its table is."""
    firsts, seconds = (sorted(set(side)) for side in zip(*odds, strict=True))
    ax = style.axes(ax, (style.SIZE[0], min(max(3.0, 1.2 + 0.36 * len(firsts)), 5.5)))
    chances = [[odds.counts.get((a, b), 0) / odds.total for b in seconds] for a in firsts]
    top = max(map(max, chances))
    ax.imshow(chances, cmap="Blues", vmin=0, vmax=top, aspect="auto")
    for y, x in (
        product(range(len(firsts)), range(len(seconds))) if len(seconds) < 12 > len(firsts) else ()
    ):
        chance = chances[y][x]
        text = (
            "–"
            if not chance
            else f"<{percent(0.0001, 2)}"
            if chance < 0.0001
            else formatted(chance, True)
        )
        ax.text(
            x,
            y,
            text,
            ha="center",
            va="center",
            fontsize=8,
            color="white" if chance > 0.6 * top else "black",
        )
    for axis, values in ((ax.xaxis, seconds), (ax.yaxis, firsts)):
        every = ceil(len(values) / 14)
        axis.set_ticks(range(0, len(values), every), list(map(label, values[::every])))
    first, second = map(label, max(odds, key=odds.counts.__getitem__))
    title = title or _("Darker is likelier, and no pair beats ({first}, {second})").format(
        first=first, second=second
    )
    return style.finish(
        ax, title, xlabel or _("second number"), ylabel or _("first number"), in_words(odds, True)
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
    """Plot exact chances as bars, and the shares that were observed as diamonds.

    Parameters
    ----------
    exact : the `Distribution`.
    observed : a list of outcomes, or the count of each.
    title : the title, which should state the plot's point.
    xlabel : the name of what is counted or compared.
    horizontal : True to lay the bars on their sides. By default the length of their labels
        decides.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> from handlab import die
    >>> compare(die(), die().sample(60, seed=1))
    Observed shares against the exact odds (n = 60). Exact: 1 = 16.7%; 2 = 16.7%; 3 =...
    """
    exact = _as_odds(exact)
    counts = read_counts(observed, Distribution.from_weights(exact))
    keys, total = list(dict.fromkeys([*exact, *counts])), counts.total()
    lying = lies_down(keys)
    lying = lying if horizontal is None else horizontal
    ax = style.axes(ax, size_for(len(keys), lying))
    places = list(range(len(keys)))
    draw = ax.barh if lying else ax.bar
    draw(
        places,
        [float(exact.get(key, 0)) for key in keys],
        color=style.BLUE,
        alpha=0.7,
        label=_("exact"),
    )
    alt = _("Exact: {values}").format(values=in_words(exact, True))
    if total:
        shares = {key: counts[key] / total for key in keys}
        points = (list(shares.values()), places) if lying else (places, list(shares.values()))
        ax.plot(*points, "D", color=style.ORANGE, mec=style.INK, clip_on=False, label=_("observed"))
        alt += " " + _("Observed: {values}").format(values=in_words(shares, True))
    name_bars(ax, keys, lying, True)
    # Among the bars, the legend's own diamond would read as data.
    heavy_start = sum(exact.get(key, 0) for key in keys[: len(keys) // 2]) > 0.5
    corners = ("upper right", "lower right") if lying else ("upper left", "upper right")
    style.legend(ax, loc=corners[heavy_start])
    title = title or _("Observed shares against the exact odds (n = {count})").format(
        count=number(total)
    )
    labels = (xlabel or _("outcome"), _("share"))
    return style.finish(ax, title, labels[lying], labels[not lying], alt)
