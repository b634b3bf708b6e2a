"""The density of a sum of independent continuous variables."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from handlab.probability.laws.density_table import DensityTable, Panel
from handlab.probability.laws.line_integrals import not_settled
from handlab.probability.laws.quadrature import NODES, TO_COEFFICIENTS, WEIGHTS

_NODES, _WEIGHTS, _TO_COEFFICIENTS = np.array(NODES), np.array(WEIGHTS), np.array(TO_COEFFICIENTS)
_MOST_CORNERS = 24


def _stretches(table: DensityTable, panel: Panel) -> Iterator[tuple[float, float]]:
    """The panel, cut ever finer toward an end where the density vanishes or is unbounded."""
    low, high = panel.low, panel.high
    if panel.power:
        ratio, count = (1 / 3, 70) if panel.power > 0 else (3.0, 60)
        places = [panel.pole + panel.reach * ratio**step for step in range(count)]
    else:
        places, width = [low, high], high - low
        for end, inward in ((low, 1), (high, -1)):
            if (
                end in table.corners
                and table.weight(end + inward * width * 1e-6) < 1e-3 * panel.mass / width
            ):
                places += [end + inward * width / 3**step for step in range(1, 70)]
                places.remove(end)
    for a, b in pairwise(sorted(set(places))):
        if b - a > 200 * math.ulp(max(-a, b)):
            yield a, b


class _Interpolant:
    """A density that NumPy can evaluate at many places at once: a polynomial on each stretch."""

    def __init__(self, table: DensityTable, scale: float) -> None:
        ends = np.array([each for panel in table.panels for each in _stretches(table, panel)])
        places = ends[:, :1] + (ends[:, 1:] - ends[:, :1]) * _NODES
        values = np.array([[table.weight(z) for z in row] for row in places.tolist()])
        values /= table.total * scale
        # Its logarithm keeps a tail's relative accuracy. Where the density has a zero, it cannot.
        direct = values @ _TO_COEFFICIENTS.T
        logs = np.log(np.maximum(values, 1e-320)) @ _TO_COEFFICIENTS.T
        misfit = np.abs(logs[:, -2:]).sum(axis=1)
        self._is_log = (misfit < 1e-10) | (
            misfit * direct[:, 0] < np.abs(direct[:, -2:]).sum(axis=1)
        )
        self._coefficients = np.where(self._is_log[:, None], logs, direct).T.copy()
        self._lows, self._highs = ends[:, 0] * scale, ends[:, 1] * scale
        self.edges = np.unique(ends) * scale

    def __call__(self, places: Any) -> Any:
        """Each row of places must lie within one stretch."""
        middles = places[:, len(NODES) // 2]
        rows = np.maximum(np.searchsorted(self._lows, middles, side="right") - 1, 0)
        low, high = self._lows[rows, None], self._highs[rows, None]
        x = np.clip(2 * (places - low) / (high - low) - 1, -1, 1)
        values = np.polynomial.legendre.legval(x, self._coefficients[:, rows, None], tensor=False)
        values = np.where(
            self._is_log[rows, None], np.exp(np.minimum(values, 700)), np.maximum(values, 0)
        )
        return values * ((low[:, 0] <= middles) & (middles <= high[:, 0]))[:, None]

    def rough(self, places: Any) -> Any:
        """The logarithm of its mean on the stretch of each place."""
        rows = np.maximum(np.searchsorted(self._lows, places, side="right") - 1, 0)
        level = self._coefficients[0, rows]
        logs = np.where(self._is_log[rows], level, np.log(np.maximum(level, 1e-320)))
        return np.where((self._lows[rows] <= places) & (places <= self._highs[rows]), logs, -np.inf)


def convolved(one: tuple[DensityTable, float], other: tuple[DensityTable, float]) -> DensityTable:
    """The table of a × X + b × Y, from the table and the factor of each."""
    f = _Interpolant(*one)
    g = f if other == one else _Interpolant(*other)

    def half(f: _Interpolant, g: _Interpolant, s: float, limit: float) -> float:
        """The integral of f(x) g(s − x) for x up to the limit."""
        edges = np.concatenate([f.edges, s - g.edges, [limit]])
        edges = np.unique(edges[edges <= limit])
        widths = np.diff(edges)
        middles = edges[:-1] + widths / 2
        sizes = f.rough(middles) + g.rough(s - middles) + np.log(widths)
        if not (kept := sizes > np.max(sizes, initial=-760) - 55).any():
            return 0.0
        x = edges[:-1][kept, None] + widths[kept, None] * _NODES
        return float((f(x) * g(s - x)) @ _WEIGHTS @ widths[kept])

    lows = [max(table.corners[0] * scale, -1e300) for table, scale in (one, other)]

    def weight(s: float) -> float:
        # Each half is taken in the variable that is near its own low end, where it is exact.
        middle = (s + lows[0] - lows[1]) / 2 if min(lows) > -1e300 else s / 2
        return (
            2 * half(f, f, s, s / 2)
            if g is f
            else half(f, g, s, middle) + half(g, f, s, s - middle)
        )

    (a, b), (c, d) = one, other
    sums = {x * b + y * d for x in a.corners for y in c.corners}
    corners = sorted({float(f"{s:.14g}") for s in sums if not math.isnan(s)})
    shares = (1e-6, 0.01, 0.2, 0.5, 0.8, 0.99, 1 - 1e-6)
    guides = [a.quantile(q) * b + c.quantile(q) * d for q in shares]
    apart = [g for g in guides if all(abs(g - x) > 0.02 * (guides[4] - guides[2]) for x in corners)]
    if len(corners) > _MOST_CORNERS:  # By then the density is smooth across them.
        corners = [corners[0], corners[-1]]
    table = DensityTable(weight, corners, apart, tolerance=1e-11)
    if abs(table.total - 1) > 3e-7:
        raise not_settled()
    return table
