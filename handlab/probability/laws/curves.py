"""The density of a function of one continuous variable, by the change-of-variable formula."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import NamedTuple

from handlab.probability.laws.density_table import DensityTable
from handlab.probability.laws.scanning import Piece

_GOLDEN = (3 - math.sqrt(5)) / 2


class Branch(NamedTuple):
    """Places on a range where the function is monotone, with its values, which rise."""

    places: list[float]
    values: list[float]


class HasAnAtom(Exception):
    """The function is constant on a range, so that value has a chance of its own."""


class Curve:
    """`function` of a variable z whose density is in `table`. It is smooth on each of the pieces."""

    def __init__(
        self, table: DensityTable, function: Callable[[float], float], pieces: list[Piece]
    ) -> None:
        self._table, self._function = table, function
        self.branches = [branch for piece in pieces for branch in self._branches_of(piece)]

    def _branches_of(self, piece: Piece) -> Iterator[Branch]:
        known = [(point.at, point.value.real) for point in piece.points]
        for corner in self._table.corners[1:-1]:
            if known[0][0] < corner < known[-1][0]:
                known.append((corner, self._function(corner)))
                known.sort()
        run = known[:1]
        for z, y in known[1:]:
            if y == run[-1][1]:
                if self._table.chance(run[-1][0], z) > 1e-7:
                    raise HasAnAtom
                continue
            if len(run) > 1 and (y > run[-1][1]) != (run[-1][1] > run[-2][1]):
                turn = self._turn(run[-2][0], z, 1 if y > run[-1][1] else -1)
                last = run.pop()
                yield _rising([*run, *([last] if last[0] < turn[0] else []), turn])
                run = [turn, *([last] if last[0] > turn[0] else [])]
            run.append((z, y))
        if len(run) > 1:
            yield _rising(run)

    def _turn(self, low: float, high: float, sign: int) -> tuple[float, float]:
        """The least value of `sign` times the function, by golden section."""
        for _step in range(80):
            a, b = low + _GOLDEN * (high - low), high - _GOLDEN * (high - low)
            if sign * self._function(a) < sign * self._function(b):
                high = b
            else:
                low = a
        return low, self._function(low)

    def _root(self, branch: Branch, y: float) -> float:
        index = min(max(bisect_left(branch.values, y), 1), len(branch.values) - 1)
        (a, b), (fa, fb) = (
            branch.places[index - 1 : index + 1],
            (v - y for v in branch.values[index - 1 : index + 1]),
        )
        best, side = a if abs(fa) < abs(fb) else b, 0
        for step in range(1, 200):  # The Illinois method, with a halving now and then.
            z = a - fa * (b - a) / (fb - fa) if step % 4 and fb != fa else _between(a, b)
            if not (fa < 0 < fb and min(a, b) < z < max(a, b)):
                break
            best, fz = z, self._function(z) - y
            if abs(fz) <= 2e-16 * abs(y):
                break
            if fz < 0:
                a, fa, fb, side = z, fz, fb / 2 if side < 0 else fb, -1
            else:
                b, fb, fa, side = z, fz, fa / 2 if side > 0 else fa, 1
        return best

    def density(self, y: float) -> float:
        total = 0.0
        for branch in self.branches:
            slack = 1e-13 * max(abs(y), 1e-280)
            if branch.values[0] - slack <= y <= branch.values[-1] + slack:
                total += self._share(branch, self._root(branch, y))
        return total / self._table.total

    def _share(self, branch: Branch, z: float) -> float:
        low, high = sorted((branch.places[0], branch.places[-1]))
        z = min(max(z, low + 1e-8 * abs(low)), high - 1e-8 * abs(high))
        room = min(z - low, high - z) or abs(z)
        step = min(max(0.01 * room, min(room / 2.1, 1e-7 * abs(z))), 1e-3 * max(abs(z), 1))
        f, step = self._function, z + step - z
        slope = (8 * (f(z + step) - f(z - step)) - (f(z + 2 * step) - f(z - 2 * step))) / (
            12 * step
        )
        return self._table.weight(z) / abs(slope) if slope else math.inf

    def corners(self) -> list[float]:
        """The values at the ends of the branches. One that lies in a vanishing tail is left open."""
        found = {self._function(z) for z in self._table.corners[1:-1]}
        for branch in self.branches:
            for end, inner in ((0, 1), (-1, -2)):
                y, before = branch.values[end], branch.values[inner]
                is_far = (
                    abs(y) > 1e-3
                    and abs(y) > 1.01 * abs(before)
                    and self._is_remote(branch.places[inner])
                )
                is_in_a_tail = math.isinf(
                    self._table.corners[end if branch.places[0] < branch.places[-1] else -1 - end]
                )
                is_open = is_far or (
                    is_in_a_tail
                    and self._is_remote(branch.places[end])
                    and abs(y - before) > 1e-6 * max(abs(y), 1e-9)
                    and abs(y) > abs(before)
                )
                found.add(
                    math.copysign(math.inf, y)
                    if is_open
                    else 0.0
                    if abs(y) < 1e-14 * self._size
                    else float(f"{y:.14g}")
                )
        return sorted(found)

    def _is_remote(self, z: float) -> bool:
        return min(self._table.chance(-math.inf, z), self._table.chance(z, math.inf)) < 1e-13

    @property
    def _size(self) -> float:
        return max(map(abs, self.guides())) or 1.0

    def guides(self) -> list[float]:
        return [self._function(self._table.quantile(q)) for q in (0.03, 0.2, 0.45, 0.7, 0.9)]


def _between(a: float, b: float) -> float:
    small, large = sorted((abs(a), abs(b)))
    return (
        math.copysign(math.sqrt(small) * math.sqrt(large), a)
        if a * b > 0 and large > 9 * small
        else (a + b) / 2
    )


def _rising(run: list[tuple[float, float]]) -> Branch:
    run = run if run[0][1] < run[-1][1] else run[::-1]
    return Branch([z for z, _y in run], [y for _z, y in run])
