"""A density as a table of panels. On each, Gauss's rule gives any part of its mass in full."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate, pairwise
from operator import mul
from typing import NamedTuple

from handlab.probability.laws.quadrature import NODES, WEIGHTS, mean_and_error
from handlab.probability.laws.time_limit import check_time, no_answer
from handlab.text.language import _

Weight = Callable[[float], float]

LEAST_MASS = 1e-290
FARTHEST = 1e100


class Panel(NamedTuple):
    """A range of the density. An end panel may be a power law, which no polynomial fits.

    Such a panel's mass from its `pole` to a distance d is `mass × (d / reach) ** power`. With a
    negative power it is a tail, and that is the mass beyond the distance d.
    """

    low: float
    high: float
    mass: float
    power: float = 0
    pole: float = 0
    reach: float = 0
    """The distance from the pole to the panel's other end. It is negative on the pole's left."""

    def share_at(self, z: float) -> float:
        return float(abs((z - self.pole) / self.reach) ** self.power)

    def at_share(self, share: float) -> float:
        """The inverse of `share_at`. It never gives the pole itself."""
        z = self.pole + self.reach * math.exp(min(math.log(share) / self.power, 690))
        return z if z != self.pole else math.nextafter(z, z + self.reach)


def gauss_mass(weight: Weight, low: float, high: float) -> float:
    width = high - low
    return float(width * sum(map(mul, WEIGHTS, [weight(low + width * node) for node in NODES])))


class DensityTable:
    """`weight` is the density, up to a constant factor.

    `corners` are its ends, which may be infinite, and the places between them where it may jump or
    be unbounded. `guides` are places that help to find its mass.
    """

    def __init__(
        self,
        weight: Weight,
        corners: Iterable[float],
        guides: Iterable[float] = (),
        *,
        tolerance: float = 5e-13,
    ) -> None:
        self.weight, self.corners = weight, sorted(set(corners))
        low, high, self._tolerance = self.corners[0], self.corners[-1], tolerance
        self._steady = max(2e-9, 3000 * tolerance)
        """How nearly constant an exponent must be for a power law."""
        edges = sorted(z for z in {*self.corners, *guides} if low <= z <= high and math.isfinite(z))
        self._corners, edges = set(self.corners), edges or [0.0]
        self._rough = sum(gauss_mass(weight, a, b) for a, b in pairwise(edges))
        panels = [panel for a, b in pairwise(edges) for panel in self._fitted(a, b, 0)]
        width = edges[-1] - edges[0] or max(abs(edges[0]), 1.0)
        panels += self._tail(edges[0], -width) if math.isinf(low) else ()
        panels += self._tail(edges[-1], width) if math.isinf(high) else ()
        self.panels = sorted(panel for panel in panels if panel.mass > 0)
        self.total = math.fsum(panel.mass for panel in self.panels)
        self._grids: dict[int, list[float]] = {}
        self._lows = [panel.low for panel in self.panels]
        self._below = [0.0, *accumulate(panel.mass for panel in self.panels)]
        self._above = [*reversed([*accumulate(p.mass for p in reversed(self.panels))]), 0.0]

    def _fitted(self, low: float, high: float, depth: int) -> Iterator[Panel]:
        check_time()
        width, size = high - low, max(abs(low), abs(high))
        mean, error = mean_and_error([self.weight(low + width * node) for node in NODES])
        mass, noise = abs(mean) * width, 50 * math.ulp(size) / width
        # In a light tail the whole mass can lie before the first node.
        is_missed = depth < 40 and not mass and self._starts_above_zero(low, high)
        tolerance = self._tolerance if mass > 1e-20 * self._rough else 1e-8
        is_fine = error <= abs(mean) * max(tolerance, noise**1.5) or mass < LEAST_MASS * 1e-8
        is_slight = depth > 12 and error * width < 1e-15 * self._rough
        poles = [end for end in (low, high) if end in self._corners]
        if (is_fine and not is_missed) or noise > 0.1 or (is_slight and not poles):
            yield Panel(low, high, mass)
        elif len(poles) == 1 and (end := self._power_law(poles[0], low + high - 2 * poles[0])):
            yield end
        else:
            share = 0.5 if len(poles) != 1 or depth < 2 else 0.25 if poles[0] == low else 0.75
            yield from self._fitted(low, low + share * width, depth + 1)
            yield from self._fitted(low + share * width, high, depth + 1)

    def _starts_above_zero(self, low: float, high: float) -> bool:
        step = (high - low) * 1e-7
        return max(self.weight(low + step), self.weight(high - step)) > LEAST_MASS

    def _powers(self, pole: float, reach: float, ratio: float) -> list[float] | None:
        """The power of the mass between distances `reach`, `reach × ratio` and so on from the pole."""
        places = [pole + reach * ratio**step for step in range(4)]
        try:
            logs = [(math.log(abs(z - pole)), math.log(self.weight(z))) for z in places]
            return [1 + (w2 - w1) / (d2 - d1) for (d1, w1), (d2, w2) in pairwise(logs)]
        except (ValueError, ArithmeticError):
            return None

    def _power_law(self, pole: float, reach: float) -> Panel | None:
        """The panel that ends at a corner, once the density is a power of the distance from it."""
        is_last = abs(reach) < max(1e-8 * abs(pole), 1e-60)
        low, high = sorted((pole, pole + reach))
        if (powers := self._powers(pole, reach, 0.25)) is None:
            return Panel(low, high, gauss_mass(self.weight, low, high)) if is_last else None
        if max(powers) - min(powers) > self._steady and not is_last:
            return None
        if powers[0] < 1e-6:
            raise no_answer(_("The area under this density is infinite."))
        mass = self.weight(pole + reach) * abs(reach) / powers[0]
        return Panel(low, high, mass, powers[0], pole, reach)

    def _tail(self, start: float, step: float) -> Iterator[Panel]:
        """Ever wider panels, until the density vanishes or has become a power of the distance."""
        edge, step = start, step / 4
        while abs(edge) < FARTHEST:
            for pole in (pole for pole in (0.0, start) if (edge - pole) * step > 0):
                powers = self._powers(pole, (edge - pole) * (1 + 1e-9), 30.0)
                if powers and max(powers) - min(powers) < self._steady:
                    if powers[0] > -1e-6:
                        raise no_answer(_("The area under this density is infinite."))
                    low, high = sorted((edge, math.copysign(math.inf, step)))
                    mass = (
                        self.weight(math.nextafter(edge, edge + step))
                        * abs(edge - pole)
                        / -powers[0]
                    )
                    yield Panel(low, high, mass, powers[0], pole, edge - pole)
                    return
            panels = list(self._fitted(min(edge, edge + step), max(edge, edge + step), 0))
            yield from panels
            edge, step = edge + step, 2 * step
            if self.weight(edge) * abs(step) < LEAST_MASS:
                return
        raise no_answer(_("The area under this density is infinite."))

    def mass_in(self, panel: Panel, low: float, high: float) -> float:
        low, high = max(low, panel.low), min(high, panel.high)
        if low >= high or (low, high) == panel[:2]:
            return panel.mass if low < high else 0.0
        if panel.power and high - low > 1e-4 * abs(low - panel.pole):
            return panel.mass * abs(panel.share_at(high) - panel.share_at(low))
        return gauss_mass(self.weight, low, high)

    def overlapping(self, low: float, high: float) -> range:
        """The indexes of the panels that may overlap a range."""
        return range(max(bisect_right(self._lows, low) - 1, 0), bisect_left(self._lows, high))

    def chance(self, low: float, high: float) -> float:
        if not (found := self.overlapping(low, high)):
            return 0.0
        mass = sum(self.mass_in(self.panels[index], low, high) for index in {found[0], found[-1]})
        mass += sum(panel.mass for panel in self.panels[found[0] + 1 : found[-1]])
        return min(mass / self.total, 1.0)

    def rough_chance(self, low: float, high: float) -> float:
        """An upper bound of the chance, with no integration."""
        found = self.overlapping(low, high)
        inside = self._below[found.stop] - self._below[found.start]
        return (
            min(max(inside, 1e-15 * self.total), self._below[found.stop], self._above[found.start])
            / self.total
        )

    def quantile(self, q: float, *, from_above: bool = False) -> float:
        """The place with the chance `q` below it, or above it. Newton's method finds it in its panel."""
        mass = q * self.total
        if from_above:
            index = min(bisect_left(self._above, -mass, key=lambda m: -m), len(self.panels)) - 1
            index += self._above[index + 1] > mass
            left = mass - self._above[index + 1]
        else:
            index = min(max(bisect_left(self._below, mass) - 1, 0), len(self.panels) - 1)
            left = mass - self._below[index]
        panel = self.panels[max(index, 0)]
        share = min(max(left / panel.mass, 0.0), 1.0)
        if panel.power:
            starts_at_pole = ((panel.reach > 0) == (panel.power > 0)) != from_above
            return panel.at_share(max(share if starts_at_pole else 1 - share, 1e-300))
        low, high, sign = panel.low, panel.high, -1 if from_above else 1
        z = (high if from_above else low) + sign * share * (high - low)
        for _step in range(60):
            found = (
                self.mass_in(panel, z, panel.high)
                if from_above
                else self.mass_in(panel, panel.low, z)
            )
            if abs(found - left) <= 1e-13 * left or not panel.low < z < panel.high:
                break
            low, high = (low, z) if sign * (found - left) > 0 else (z, high)
            after = z - sign * (found - left) / (self.weight(z) or math.inf)
            z = after if low < after < high else (low + high) / 2
        return z

    @cached_property
    def middle(self) -> float:
        """A typical place, which is no round number."""
        return self.quantile(0.4142135)

    def grid(self, count: int) -> list[float]:
        """About so many places, spread by chance, with more in the tails and beside each corner."""
        return self._grids.get(count) or self._grids.setdefault(count, self._grid(count))

    def _grid(self, count: int) -> list[float]:
        is_fine, places, level = count > 100, set[float](), None
        near_ends = (1e-300, 1e-100, 1e-30, 1e-15, 1e-9, 1e-6, 1e-4) if is_fine else (1e-14,)
        for index, panel in enumerate(self.panels):
            steps = round(count * panel.mass / self.total)
            tail = min(self._below[index + 1], self._above[index]) / self.total
            level, before = int(math.log2(1 - math.log10(tail)) * (8 if is_fine else 1.5)), level
            steps = max(steps, 4 if is_fine and tail > 1e-12 else level != before)
            # An irrational offset keeps the places off the round numbers that functions name.
            shares = [(step + 0.4142135) / steps for step in range(steps)]
            if panel.power:
                inside = [panel.at_share(share) for share in (*shares, 0.9, 1e-3, *near_ends)]
                places.update(z for z in inside if abs(z) < FARTHEST)
                continue
            width = panel.high - panel.low
            places.update(panel.low + width * share for share in shares)
            for end, inward, outer in ((panel.low, 1, 0), (panel.high, -1, len(self.panels) - 1)):
                if end in self._corners or index == outer:
                    nearest = math.nextafter(end, end + inward * width)
                    beside = (end + inward * width * share for share in near_ends)
                    places.update(z if z != end else nearest for z in beside)
        return sorted(places)
