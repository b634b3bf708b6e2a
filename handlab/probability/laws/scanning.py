"""Finding where a function of one number changes its course, and where it has a narrow peak."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from handlab.probability.laws.time_limit import check_time
from handlab.probability.laws.tracing import Note, notes

_MARGINS_PASSED_ON, _SHARP, _SHARP_AT_AN_END = 8, 8, 1e8


class Point(NamedTuple):
    at: float
    value: complex
    decisions: tuple[Any, ...]
    margins: tuple[float | None, ...]


class Piece(NamedTuple):
    """A range over which the function makes the same decisions."""

    low: float
    high: float
    points: list[Point]


def _middle(low: float, high: float) -> float:
    """Halfway or, over many orders of magnitude, halfway in the exponent."""
    small, large = sorted((abs(low), abs(high)))
    if low < 0 < high or large < 1000 * small:
        return low + (high - low) / 2
    return math.copysign(math.sqrt(max(small, large * 1e-8)) * math.sqrt(large), low + high)


class Scan:
    """Samples a function until every change of its decisions lies between two adjacent points.

    `resolution` gives the smallest step that means anything at a place. `matters` says whether the
    stretch between two points can move the result at all.
    """

    def __init__(
        self,
        function: Callable[[float], complex],
        resolution: Callable[[float], float],
        snap: Callable[[float], float] = float,
    ) -> None:
        self._function, self._resolution, self._snap = function, resolution, snap
        self.points: list[Point] = []
        self.peaks: set[float] = set()
        """Places around a narrow peak, at which an integral must be split to see it."""
        self.matters: Callable[[Point, Point], bool] = lambda _left, _right: True

    def point(self, at: float) -> Point:
        at = self._snap(at)
        taken: list[Note] = []
        taking = notes.set(taken)
        try:
            try:
                value = self._function(at)
            except ZeroDivisionError:  # One point has no chance, so its neighbour will do.
                taken.clear()
                value = self._function(at + max(self._resolution(at), 1e-100))
        finally:
            notes.reset(taking)
        decisions, margins = zip(*taken, strict=True) if taken else ((), ())
        return Point(at, value, decisions, margins)

    def _are_adjacent(self, left: Point, right: Point) -> bool:
        return right.at - left.at <= self._resolution(max(abs(left.at), abs(right.at)))

    def refine(self) -> list[Piece]:
        self.points = self._with_cuts(self.points)
        for _round in range(120):
            if not (places := self._suspect_gaps()):
                break
            known = {point.at: point for point in (*map(self.point, places), *self.points)}
            if len(known) == len(self.points):
                break
            self.points = self._with_cuts([known[at] for at in sorted(known)])
        runs = [list(run) for _key, run in groupby(self.points, key=lambda point: point.decisions)]
        cuts = [_crossing(left[-1], right[0]) for left, right in pairwise(runs)]
        ends = pairwise([self.points[0].at, *cuts, self.points[-1].at])
        return [Piece(low, high, run) for (low, high), run in zip(ends, runs, strict=True)]

    def _with_cuts(self, points: Sequence[Point]) -> list[Point]:
        done, waiting, tries = [points[0]], list(reversed(points[1:])), 0
        while waiting:
            left, right = done[-1], waiting[-1]
            is_settled = left.decisions == right.decisions or self._are_adjacent(left, right)
            if not is_settled and self.matters(left, right):
                check_time()
                tries += 1
                at = _middle(left.at, right.at)
                if tries % 3 and (root := _root(left, right)) is not None:
                    step = min(self._resolution(root) * 0.9, (right.at - left.at) / 2)
                    at = min(max(root, left.at + step), right.at - step)
                if left.at < (point := self.point(at)).at < right.at:
                    waiting.append(point)
                    continue
            done.append(waiting.pop())
        return done

    def _suspect_gaps(self) -> set[float]:
        """Places beside each dip of a margin that may reach 0, and beside each sharp peak."""
        check_time()
        places: set[float] = set()
        for _key, run in groupby(self.points, key=lambda point: point.decisions):
            points = list(run)
            sizes = [abs(point.value) for point in points]
            peaks = _sharp_peaks(sizes)
            for place in {*peaks, *_dips(points)}:
                for one, other in pairwise(points[max(place - 1, 0) : place + 2]):
                    is_wide = other.at - one.at > 64 * self._resolution(points[place].at)
                    if is_wide and self.matters(one, other):
                        places.add(_middle(one.at, other.at))
                        self.peaks.update((one.at, other.at) if place in peaks else ())
        return places

    def notes_for_outer(self, pieces: Iterable[Piece]) -> list[Note]:
        """What a scan over another variable must know of this one: its pieces and its nearest misses."""
        wide = [p for p in pieces if p.high - p.low > 50 * self._resolution(max(-p.low, p.high))]
        summary: list[Note] = [
            (tuple(key for key, _run in groupby(p.points[0].decisions for p in wide)), None)
        ]
        for slot in range(_MARGINS_PASSED_ON):
            found = [m for p in self.points if len(p.margins) > slot and (m := p.margins[slot])]
            if found:
                low, high = min(found), max(found)
                nearest = low if low > 0 else high if high < 0 else None
                is_noise = nearest is None or abs(nearest) < 1e-11 * (high - low)
                summary.append((None, 0.0 if is_noise else nearest))
        return summary


def _root(left: Point, right: Point) -> float | None:
    """Where the margin of the first decision that differs would cross 0, were it a straight line."""
    pairs = zip(left.decisions, right.decisions, left.margins, right.margins, strict=False)
    for one, other, a, b in pairs:
        if one == other:
            continue
        if a is None or b is None or a == b or not math.isfinite(a - b):
            return None
        if type(one) is type(other) is int:  # A rounding: aim at a whole number between the two.
            a, b = a - (one + other + 1) // 2, b - (one + other + 1) // 2
        if min(a, b) > 0 or max(a, b) < 0:
            return None
        width = right.at - left.at
        if abs(a) < abs(b):
            return left.at + width * (a / (a - b))
        return right.at - width * (b / (b - a))
    return None


def _crossing(left: Point, right: Point) -> float:
    return (left.at + right.at) / 2 if (root := _root(left, right)) is None else root


def _dips(points: list[Point]) -> Iterator[int]:
    """The places where a margin dips so steeply that it could cross 0 and come back unseen."""
    for margins in zip(*(point.margins for point in points), strict=True):
        if None in margins:
            continue
        sizes = list(map(abs, margins))
        for place, (a, m, b) in enumerate(zip(sizes, sizes[1:], sizes[2:], strict=False), 1):
            if a > m <= b and m:
                left, here, right = (point.at for point in points[place - 1 : place + 2])
                ratio = (right - here) / (here - left)
                if m <= 2 * max((a - m) * ratio, (b - m) / ratio):
                    yield place


def _sharp_peaks(sizes: list[float]) -> set[int]:
    """The places that stand far above a neighbour. At an end it takes more, as any slope does that."""
    triples = enumerate(zip(sizes, sizes[1:], sizes[2:], strict=False), 1)
    peaks = {place for place, (a, top, b) in triples if a < top > b and top > _SHARP * min(a, b)}
    ends = ((0, 1), (len(sizes) - 1, -2)) if len(sizes) > 1 else ()
    return peaks | {end for end, inner in ends if sizes[end] > _SHARP_AT_AN_END * sizes[inner]}
