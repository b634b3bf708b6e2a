"""The expectation of a user's function of one continuous variable, which may lie inside another."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import pairwise

from handlab.probability.laws.density_table import FARTHEST, DensityTable, Panel
from handlab.probability.laws.quadrature import Integrand, Stretch, integrate
from handlab.probability.laws.scanning import Piece, Point, Scan
from handlab.probability.laws.time_limit import NoAnswer, no_answer
from handlab.probability.laws.tracing import Traced, notes
from handlab.text.language import _

FINE_GRID, MEDIUM_GRID, OUTER_GRID, INNER_GRID = 1500, 200, 40, 24
_VOUCHED_FOR = 2e-7


@dataclass
class Nesting:
    """Where the integral that is being taken stands among others."""

    lines: int = 0
    is_in_a_sum: bool = False
    entered: int = 0
    """The number of line integrals that have been started."""
    usual_inner: float = 0.0
    """The inner integral at the middle of the outer law. Far smaller ones need fewer digits."""


nesting: ContextVar[Nesting | None] = ContextVar("nesting", default=None)


@contextmanager
def new_question() -> Iterator[Nesting]:
    """A question inside another's function is apart from it, but is asked too often for a fine grid."""
    state = Nesting(is_in_a_sum=nesting.get() is not None)
    asking, taking = nesting.set(state), notes.set(None)
    try:
        yield state
    finally:
        nesting.reset(asking)
        notes.reset(taking)


@contextmanager
def summing(terms: int) -> Iterator[None]:
    """An integral in each term of a long sum gets a coarser grid."""
    state = nesting.get() or Nesting()
    before, state.is_in_a_sum = state.is_in_a_sum, state.is_in_a_sum or terms > 8
    try:
        yield
    finally:
        state.is_in_a_sum = before


def not_settled() -> NoAnswer:
    return no_answer(
        _(
            "This is infinite, or it depends too much on the farthest outcomes to be found to six digits."
        )
    )


class LineIntegral:
    """The variable is `shift + scale × z`, and `table` holds the density of z."""

    def __init__(
        self, table: DensityTable, shift: float, scale: float, function: Callable[[float], complex]
    ) -> None:
        self._table, self._shift, self._scale = table, shift, scale
        self._function: Integrand = lambda z: function(Traced(shift + scale * z))
        self._state = nesting.get() or Nesting()
        self._is_outer = False
        self.scan = Scan(self._function, self._resolution, self._snapped)
        self.pieces: list[Piece] = []

    def _snapped(self, z: float) -> float:
        """Far from 0, only some values of z give the variable exactly."""
        if abs(self._shift) < 1000 * self._scale:
            return z
        exact = (self._shift + self._scale * z - self._shift) / self._scale
        return exact if self._table.corners[0] < exact < self._table.corners[-1] else z

    def _resolution(self, z: float) -> float:
        step = max(math.ulp(z), math.ulp(self._shift + self._scale * z) / self._scale)
        if self._is_outer:
            return max(1e-13 * abs(z), 1e-17, 2 * step)
        return max(2 * step, 1e-17 if self._state.lines == 2 else 1e-305)

    @contextmanager
    def _inside(self) -> Iterator[None]:
        if self._state.lines == 2:
            raise no_answer(
                _(
                    "A question on three or more continuous variables is answered only for a sum or a rank."
                )
            )
        self._state.lines += 1
        self._state.entered += 1
        taking = notes.set(None)
        try:
            yield
        finally:
            self._state.lines -= 1
            notes.reset(taking)

    def find_pieces(self) -> list[Piece]:
        outer_notes = notes.get()
        with self._inside():
            self._sample_the_grid()
            self.pieces = self.scan.refine()
        corners = self._table.corners
        self.pieces[0] = self.pieces[0]._replace(low=corners[0])
        self.pieces[-1] = self.pieces[-1]._replace(high=corners[-1])
        if outer_notes is not None:
            outer_notes += self.scan.notes_for_outer(self.pieces)
        return self.pieces

    def _sample_the_grid(self) -> None:
        state, table, entered = self._state, self._table, self._state.entered
        size = INNER_GRID
        if state.lines == 1:
            state.usual_inner = 0.0
            state.usual_inner = abs(self.scan.point(table.middle).value)
            self._is_outer = state.entered > entered
            size = OUTER_GRID if self._is_outer else MEDIUM_GRID if state.is_in_a_sum else FINE_GRID
        found: dict[float, Point] = {}
        for z in table.grid(size):
            try:
                point = self.scan.point(z)
            except (ArithmeticError, ValueError):
                # A float overflows, or rounds to an end, at places that have next to no chance.
                if min(table.chance(-math.inf, z), table.chance(z, math.inf)) > 1e-13:
                    raise
                continue
            found[point.at] = point
        points = self.scan.points = [found[z] for z in sorted(found)]
        if len({point.decisions for point in points}) > 12:
            self._pass_over_far_cuts(points)

    def _pass_over_far_cuts(self, points: list[Point]) -> None:
        """A function such as `int` changes without end, and most of those changes weigh nothing."""
        table = self._table
        steps = [
            (min(abs(a.value), abs(b.value)), table.chance(a.at, b.at)) for a, b in pairwise(points)
        ]
        if least := sum(value * chance for value, chance in steps):
            usual = least / sum(chance for value, chance in steps if value)
            self.scan.matters = lambda a, b: (
                max(abs(a.value), abs(b.value), usual) * table.rough_chance(a.at, b.at)
                > 1e-13 * least
            )

    def value(self) -> complex:
        pieces = self.find_pieces()
        with self._inside():
            known, candidates = 0j, list[tuple[float, Panel, Stretch]]()
            for piece in pieces:
                if (level := self._level_of(piece)) is None:
                    candidates += self._stretches(piece)
                elif level:
                    known += level * self._table.chance(piece.low, piece.high)
            if not candidates:
                return known
            return self._integrated(known, candidates)

    def _integrated(
        self, known: complex, candidates: list[tuple[float, Panel, Stretch]]
    ) -> complex:
        """The heaviest stretches come first, and those that cannot matter are then left out."""
        candidates.sort(key=lambda each: -each[0])
        is_inner = self._state.lines == 2
        tolerance = 1e-9 if is_inner else 2e-9 if self._is_outer else 1e-11
        slight = 1e-3 * self._state.usual_inner if is_inner else 0.0
        total, error, taken = known, 0.0, 0
        try:
            while taken < len(candidates) and candidates[taken][0] >= 1e-11 * (abs(total) + slight):
                floor = candidates[taken][0] * 1e-4
                batch = [stretch for bound, _panel, stretch in candidates[taken:] if bound >= floor]
                total, more = integrate(batch, tolerance, total, slight)
                error, taken = error + more, taken + len(batch)
        except (OverflowError, ZeroDivisionError):
            raise not_settled() from None
        # A table stops where a light tail underflows, so nothing may be left in its last panels.
        is_cut_off = any(
            bound > 1e-9 * abs(total) > 0 and panel.mass < 1e-250 * self._table.total
            for bound, panel, _stretch in candidates
        )
        is_rough = not error <= _VOUCHED_FOR * abs(total) < math.inf
        is_slight = (
            is_inner and error < max(1e-11, 1e-6 * slight) and abs(total) < max(1e-11, slight)
        )
        if (is_cut_off or is_rough) and not is_slight and not (self._is_outer and error < 1e-10):
            raise not_settled()
        return total

    def _level_of(self, piece: Piece) -> complex | None:
        """The function's value on a piece, if it is the same everywhere there."""
        first = piece.points[0]
        if any(point.value != first.value for point in piece.points):
            return None
        last = piece.points[-1].at
        if len(piece.points) < 6 and last - first.at > 8 * self._resolution(last):
            inside = first.at + 0.381966 * (last - first.at)
            return first.value if self._function(inside) == first.value else None
        return first.value

    def _stretches(self, piece: Piece) -> Iterator[tuple[float, Panel, Stretch]]:
        """Each part of a piece that lies in one panel, with a rough bound of its integral."""
        table, places = self._table, [point.at for point in piece.points]
        sizes = [abs(point.value) for point in piece.points]
        peaks = sorted(self.scan.peaks)
        for index in table.overlapping(piece.low, piece.high):
            panel = table.panels[index]
            low, high = max(piece.low, panel.low), min(piece.high, panel.high)
            inner = peaks[bisect_right(peaks, low) : bisect_left(peaks, high)]
            for a, b in pairwise([low, *inner, high]) if low < high else ():
                near = sizes[max(bisect_left(places, a) - 1, 0) : bisect_right(places, b) + 1]
                bound = (max(near) or 1e-3 * max(sizes) or 1.0) * panel.mass / table.total
                if panel.power:
                    least, most = sorted((panel.share_at(a), panel.share_at(b)))
                    yield bound, panel, Stretch(self._by_share(panel), least, most)
                else:
                    yield bound, panel, Stretch(self._weighted(a, b), a, b)

    def _weighted(self, low: float, high: float) -> Integrand:
        function, weight, factor = self._function, self._table.weight, 1 / self._table.total
        first, last = math.nextafter(low, high), math.nextafter(high, low)

        def weighted(z: float) -> complex:
            z = first if z < first else last if z > last else z
            return function(z) * (weight(z) * factor)

        return weighted

    def _by_share(self, panel: Panel) -> Integrand:
        def by_share(share: float) -> complex:
            if abs(z := panel.at_share(share or 1e-320)) > FARTHEST * 1e50:
                raise OverflowError
            return self._function(z) * (panel.mass / self._table.total)

        return by_share
