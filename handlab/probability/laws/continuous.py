"""Laws with a density on the line, and the functions of them."""

import math
import random
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property, reduce
from typing import Any

from handlab.probability.laws.convolution import convolved
from handlab.probability.laws.curves import Curve, HasAnAtom
from handlab.probability.laws.density_table import DensityTable
from handlab.probability.laws.law import Integrand, Law, Mapped, Sum, log_choose
from handlab.probability.laws.line_integrals import LineIntegral, new_question, not_settled
from handlab.probability.laws.questions import Function, signed
from handlab.probability.laws.time_limit import time_limited
from handlab.probability.laws.tracing import note, notes
from handlab.probability.laws.watching import Watched, as_float, in_two_parts
from handlab.probability.laws.whole_numbers import by_doubling


class Continuous(Law):
    """The law of `shift + scale × z`. The table of z's density is made when it is first needed.

    Where formulas are known, `mean` and `variance` give those, `draw` draws one z, and `summed`
    gives the law of a sum of n.
    """

    def __init__(
        self,
        name: str,
        make_table: Callable[[], DensityTable],
        shift: float = 0.0,
        scale: float = 1.0,
        *,
        mean: Callable[[], Any] | None = None,
        variance: Callable[[], Any] | None = None,
        draw: Callable[[random.Random], float] | None = None,
        summed: Callable[[int], Law | None] | None = None,
    ) -> None:
        self.name, self._make_table, self._shift, self._scale = name, make_table, shift, scale
        self._known_mean, self._known_variance = mean, variance
        self._draw_z, self._known_sum = draw, summed

    @cached_property
    def _table(self) -> DensityTable:
        taking = notes.set(None)
        try:
            with time_limited():
                return self._make_table()
        finally:
            notes.reset(taking)

    def _z(self, x: float) -> float:
        """The standard place of x. A scan over this law's parameters learns where x meets it."""
        z = (x - self._shift) / self._scale
        if notes.get() is not None and math.isfinite(z):
            corners = self._table.corners
            for mark in {corners[0], corners[-1], self._centre} - {math.inf, -math.inf}:
                note(z < mark, (z - mark) * self._scale)
        return z

    @cached_property
    def _centre(self) -> float:
        return 0.0 if self._table.corners[0] <= 0 else self._table.corners[0]

    def _expect(self, function: Integrand) -> complex:
        return LineIntegral(self._table, self._shift, self._scale, function).value()

    def _within(self, low: float, high: float) -> float:
        return self._table.chance(self._z(low), self._z(high))

    def _chance(self, low: Any, high: Any) -> Any:
        chance = super()._chance(low, high)
        self._z(float(low)), self._z(float(high))
        return chance

    def _density(self, x: Any) -> float:
        table, z = self._table, self._z(as_float(x))
        low, high = table.corners[0], table.corners[-1]
        if not low <= z <= high:
            return 0.0
        if any(
            panel.pole == z and 0 < panel.power < 1 - 1e-6
            for panel in table.panels
            if z in table.corners
        ):
            return math.inf
        if z in (low, high):
            z += math.copysign(
                max(4 * math.ulp(z), 1e-300), (low + 1 if z == low else high - 1) - z
            )
        density = table.weight(z) / table.total / self._scale
        return 0.0 if density < 1e-290 else density

    def _plain_density(self, x: float) -> float:
        """The density at a place that is known to be inside the range. It takes no notes."""
        table = self._table
        return table.weight((x - self._shift) / self._scale) / (table.total * self._scale)

    def pdf(self, x: Any, y: Any = None) -> float:
        density = super().pdf(x, y)
        self._z(float(x))
        return density

    pdf.__doc__ = Law.pdf.__doc__

    def _standard_mean(self) -> float:
        return signed(LineIntegral(self._table, 0.0, 1.0, in_two_parts).value())

    def _mean(self) -> Any:
        if self._known_mean:
            return self._known_mean()
        with new_question():
            parts = self._shift, self._scale * self._standard_mean()
        return 0.0 if abs(sum(parts)) < 1e-10 * abs(parts[0]) else sum(parts)

    def _variance(self) -> Any:
        if self._known_variance:
            return self._known_variance()
        with new_question():
            mean = self._standard_mean()
            spread = LineIntegral(self._table, 0.0, 1.0, lambda z: (float(z) - mean) ** 2).value()
        return abs(spread) * self._scale**2

    def _quantile(self, q: float) -> float:
        table = self._table
        if q in (0, 1):
            return self._shift + self._scale * table.corners[-int(q)]
        z = table.quantile(q) if q <= 0.5 else table.quantile(1 - q, from_above=True)
        return self._shift + self._scale * (
            0.0 if abs(z) < 1e-13 and table.corners[0] < 0 else float(f"{z:.12g}")
        )

    def _draw(self, source: random.Random) -> float:
        z = self._draw_z(source) if self._draw_z else self._table.quantile(source.random() or 0.5)
        return self._shift + self._scale * z

    def _with_table(self, make_table: Callable[[], DensityTable]) -> "Continuous":
        return Continuous(self.name, make_table, self._shift, self._scale)

    def map(self, function: Function) -> Law:
        return MappedContinuous(self, Watched(function))

    def _reweighted(
        self, weight: Callable[[Any], float], function: Watched, *, is_a_test: bool
    ) -> Law | None:
        old, shift, scale = self._table, self._shift, self._scale
        with self._asking(function):
            integral = LineIntegral(old, shift, scale, weight)
            pieces = [
                p
                for p in integral.find_pieces()
                if p.low < p.high and any(each.value for each in p.points)
            ]
            if not pieces:
                return None
            lows, greatest = (
                [piece.low for piece in pieces],
                max(abs(p.value) for p in integral.scan.points),
            )

            def new_weight(z: float) -> float:
                if not pieces[0].low <= z <= pieces[bisect_right(lows, z) - 1].high or not (
                    before := old.weight(z)
                ):
                    return 0.0
                return (
                    before
                    if is_a_test
                    else before * vanishing(weight, shift + scale * z) / greatest
                )

            ends = [end for piece in pieces for end in (piece.low, piece.high)]
            inner = [corner for corner in old.corners if ends[0] < corner < ends[-1]]
            guides = [
                *(panel.low for panel in old.panels),
                old.panels[-1].high,
                *integral.scan.peaks,
            ]
            table = DensityTable(new_weight, [*ends, *inner], guides)
        return self._with_table(lambda: table) if table.total else None

    def _summed(self, n: int) -> Law:
        if law := self._known_sum and self._known_sum(n):
            return law

        def make_table() -> DensityTable:
            table: DensityTable = by_doubling(
                self._table, n, lambda a, b: convolved((a, 1.0), (b, 1.0))
            )
            return table

        plain = Sum(self, n)
        return Continuous(
            plain.name,
            make_table,
            n * self._shift,
            self._scale,
            mean=plain._mean,
            variance=plain._variance,
            draw=lambda source: (plain._draw(source) - n * self._shift) / self._scale,
        )

    def _ranked(self, k: int, n: int) -> Law:
        def make_table() -> DensityTable:
            old = self._table

            def weight(z: float) -> float:
                below, above = old.chance(-math.inf, z), old.chance(z, math.inf)
                if (k > 1 and not below) or (k < n and not above):
                    return 0.0
                powers = (k - 1) * math.log(below or 1) + (n - k) * math.log(above or 1)
                return old.weight(z) * math.exp(log_choose(n - 1, k - 1) + powers) * n

            middle = k / (n + 1)
            sd = math.sqrt(middle * (1 - middle) / (n + 2))
            shares = [q for step in (-8, -3, -1, 0, 1, 3, 8) if 0 < (q := middle + step * sd) < 1]
            return DensityTable(weight, old.corners, map(old.quantile, shares), tolerance=1e-11)

        return self._with_table(make_table)

    def _combined(self, function: Function, parts: Sequence[Law]) -> Law | None:
        laws = [part for part in parts if isinstance(part, Continuous)]
        if len(laws) < max(len(parts), 3):
            return None
        if function is sum:
            return _sum_of_different(laws)
        return _extreme(laws, is_greatest=function is max) if function in (min, max) else None


def vanishing(function: Callable[[float], float], x: float) -> float:
    """A density at x. Where a float overflows in it, as far in a tail, it has vanished."""
    try:
        return function(x)
    except (OverflowError, ZeroDivisionError):
        return 0.0


def _sum_of_different(laws: list[Continuous]) -> Law:
    def make_table() -> DensityTable:
        parts = [(law._table, law._scale) for law in laws]
        return reduce(lambda a, b: (convolved(a, b), 1.0), parts)[0]

    shift = sum(law._shift for law in laws)
    return Continuous(
        " + ".join(law.name for law in laws),
        make_table,
        shift,
        mean=lambda: sum(law._mean() for law in laws),
        variance=lambda: sum(law._variance() for law in laws),
        draw=lambda source: sum(law._draw(source) for law in laws) - shift,
    )


def _extreme(laws: list[Continuous], *, is_greatest: bool) -> Law:
    """One of them is at x, and all the others are on one side of it."""

    def weight(x: float) -> float:
        sides = [
            law._within(-math.inf, x) if is_greatest else law._within(x, math.inf) for law in laws
        ]
        return sum(
            law._density(x) * math.prod(sides[:place] + sides[place + 1 :])
            for place, law in enumerate(laws)
        )

    def make_table() -> DensityTable:
        corners = [law._shift + law._scale * z for law in laws for z in law._table.corners]
        guides = [law._quantile(q) for law in laws for q in (1e-9, 0.01, 0.5, 0.99, 1 - 1e-9)]
        return DensityTable(weight, corners, guides, tolerance=1e-11)

    names = ", ".join(law.name for law in laws)
    return Continuous(f"{'max' if is_greatest else 'min'}({names})", make_table)


class MappedContinuous(Mapped):
    """A function of one continuous variable. It has a density, unless it is constant somewhere."""

    def __init__(self, base: Continuous, function: Watched, outer: Sequence[Watched] = ()) -> None:
        super().__init__(base, function)
        self._line, self._outer = base, outer

    def _functions(self) -> list[Watched]:
        return [self._function, *self._outer]

    def map(self, function: Function) -> Law:
        return MappedContinuous(self._line, self._function, [*self._outer, Watched(function)])

    def _image(self, outcome: Any) -> Any:
        return reduce(lambda value, function: function(value), self._outer, super()._image(outcome))

    @cached_property
    def _curve(self) -> Curve | None:
        line = self._line
        if not all(isinstance(each, float) for each in self._examples(20)):
            return None
        with new_question():
            pieces = LineIntegral(
                line._table, line._shift, line._scale, lambda x: float(as_float(self._image(x)))
            ).find_pieces()
            try:
                return Curve(
                    line._table, lambda z: float(self._image(line._shift + line._scale * z)), pieces
                )
            except HasAnAtom:
                return None

    def _density(self, x: Any) -> float | None:
        return self._curve.density(as_float(x)) if self._curve else None

    def _with_a_table(self) -> Continuous | None:
        with self._asking():
            if (curve := self._curve) is None:
                return None

        def make_table() -> DensityTable:
            corners, guides = curve.corners(), curve.guides()
            apart = [
                g
                for g in guides
                if all(abs(g - c) > 1e-4 * (max(guides) - min(guides)) for c in corners)
            ]
            table = DensityTable(
                lambda y: vanishing(curve.density, y), corners, apart, tolerance=1e-10
            )
            if abs(table.total - 1) > 3e-7:
                raise not_settled()
            return table

        return Continuous(
            self.name, make_table, mean=self._mean, variance=self._variance, draw=self._draw
        )

    def _summed(self, n: int) -> Law:
        law = self._with_a_table()
        return law._summed(n) if law else super()._summed(n)

    def _ranked(self, k: int, n: int) -> Law:
        law = self._with_a_table()
        return law._ranked(k, n) if law else super()._ranked(k, n)
