"""The numbers that a plot of a law needs."""

import itertools
import math
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from handlab.errors import HandError
from handlab.probability.laws.continuous import Continuous, MappedContinuous
from handlab.probability.laws.law import Law, TwoStages
from handlab.probability.laws.line_integrals import LineIntegral
from handlab.probability.laws.time_limit import time_limited
from handlab.probability.laws.watching import Watched
from handlab.text.language import _

Event = Callable[[Any], object] | None
_PLACES, _DRAWS, _BINS, _SIDE, _MOST_BARS = 300, 20_000, 50, 110, 400


def kind_of(law: Law) -> str:
    """Whether it is drawn as "pairs", "bars" or a "curve"."""
    examples = law._examples(200)
    if isinstance(examples[0], tuple):
        if len(examples[0]) != 2:
            raise HandError(_("A plot shows one number or a pair. Use map to choose them."))
        return "pairs"
    return "curve" if len({x for x in examples if isinstance(x, float)}) > 30 else "bars"


def _window(law: Law) -> tuple[float, float]:
    """Nearly all of the law's chance, less a heavy tail, and on to an end that lies close by."""
    shares = (0.0005, 0.1, 0.9, 0.9995)
    if isinstance(law, Continuous):
        values, ends = [law._quantile(q) for q in shares], [law._quantile(0), law._quantile(1)]
    else:
        drawn = sorted(law._examples(4000))
        values, ends = [drawn[int(q * len(drawn))] for q in shares], [drawn[0], drawn[-1]]
    return _trimmed(values, ends)


def _trimmed(values: list[float], ends: list[float]) -> tuple[float, float]:
    spread = values[2] - values[1] or values[3] - values[0] or 1.0
    low, high = max(values[0], values[1] - 2 * spread), min(values[3], values[2] + 2 * spread)
    near = 0.3 * (high - low)
    return ends[0] if low - ends[0] < near else low, ends[1] if ends[1] - high < near else high


def _evenly(low: float, high: float, count: int) -> list[float]:
    return [low + (high - low) * step / (count - 1) for step in range(count)]


def bar_chances(law: Law) -> dict[Any, float]:
    """The chance of each outcome that is likely enough to see."""
    examples = law._examples(4000)
    outcomes = sorted(set(examples))
    if all(type(each) is int for each in outcomes):
        low, high = map(int, _window(law))
        low = outcomes[0] if low - outcomes[0] < 5 else low
        outcomes = list(range(low, high + 1, (high - low) // _MOST_BARS + 1))
    with time_limited():
        return {outcome: float(law[outcome]) for outcome in outcomes}


class DensityOutline(NamedTuple):
    places: list[float]
    heights: list[float]
    is_in_event: list[bool]
    top: float
    draws: int
    """The number of draws if the heights are a histogram, and 0 if they are exact."""


def _has_quick_density(law: Law) -> bool:
    return isinstance(law, Continuous) or (
        isinstance(law, MappedContinuous) and law._curve is not None
    )


def _edges_of(law: Law, event: Event) -> list[float]:
    """Places on both sides of each edge of the event, so that even a narrow one is shaded."""
    if not isinstance(law, Continuous):
        return []
    table, test = law._table, Watched(event or (lambda _x: False))
    with law._asking():
        pieces = LineIntegral(table, law._shift, law._scale, lambda x: bool(test(x))).find_pieces()
    edges = [point.at for piece in pieces[:200] for point in (piece.points[0], piece.points[-1])]
    edges += (z + side * 1e-9 for z in table.corners[:200] for side in (-1, 1))
    return [law._shift + law._scale * z for z in edges]


def density_outline(law: Law, event: Event) -> DensityOutline:
    low, high = _window(law)
    margin, draws = 0.04 * (high - low), 0
    if _has_quick_density(law):
        edges = [x for x in _edges_of(law, event) if low - margin < x < high + margin]
        places = sorted({*_evenly(low - margin, high + margin, _PLACES), *edges})
        heights = [law._density(x) or 0.0 for x in places]
        top = max(law._density(x) or 0.0 for x in _evenly(low + margin / 2, high - margin / 2, 200))
        top = min(max(filter(math.isfinite, heights)), 1.5 * top)
    else:
        drawn, edges = sorted(law._examples(draws := _DRAWS)), _evenly(low, high, _BINS + 1)
        bars = [
            (a, b, (bisect_right(drawn, b) - bisect_right(drawn, a)) / draws / (b - a))
            for a, b in itertools.pairwise(edges)
        ]
        places = [x for a, b, _height in bars for x in _evenly(a, b, 6)]
        heights = [height for _a, _b, height in bars for _each in range(6)]
        top = max(heights)
    inside = [
        bool(height and event and event(x)) for x, height in zip(places, heights, strict=True)
    ]
    return DensityOutline(places, [min(height, 2 * top) for height in heights], inside, top, draws)


def cumulative_outline(law: Law) -> tuple[list[float], list[float]]:
    low, high = _window(law)
    margin = 0.08 * (high - low)
    places = _evenly(low - margin, high + margin, _PLACES if isinstance(law, Continuous) else 48)
    with time_limited():
        return places, [float(law.at_most(x)) for x in places]


class PairOutline(NamedTuple):
    xs: list[float]
    ys: list[float]
    heights: list[list[float]]
    """A row for each y. It is empty if the law has no joint density to hand."""
    is_in_event: list[list[bool]]
    cloud: list[tuple[float, float]]


def pair_outline(law: Law, event: Event) -> PairOutline:
    cloud, axes = law._examples(2000), []
    for side in zip(*cloud, strict=True):
        drawn = sorted(side)
        low, high = _trimmed([drawn[n] for n in (1, 200, 1800, 1998)], [drawn[0], drawn[-1]])
        margin = 0.05 * (high - low) or 1.0
        axes.append(_evenly(low - margin, high + margin, _SIDE))
    xs, ys = axes
    heights: list[list[float]] = []
    with suppress(HandError):
        if (
            not isinstance(law, TwoStages)
            and law._density((xs[_SIDE // 2], ys[_SIDE // 2])) is not None
        ):
            heights = [[law._density((x, y)) or 0.0 for x in xs] for y in ys]
    inside = [
        [bool(height and event and event((x, y))) for x, height in zip(xs, row, strict=True)]
        for y, row in zip(ys, heights, strict=False)
    ]
    return PairOutline(xs, ys, heights, inside, cloud)
