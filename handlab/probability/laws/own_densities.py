"""Laws from a density that the user writes."""

import math
from collections.abc import Callable, Iterable
from functools import cache
from itertools import pairwise, product
from typing import Any

from handlab.arguments import true_or_false
from handlab.errors import HandError, quote
from handlab.probability.distribution import wrong_way_round
from handlab.probability.exact_numbers import is_number
from handlab.probability.function_copies import values_named_by
from handlab.probability.laws.continuous import Continuous, vanishing
from handlab.probability.laws.density_table import DensityTable
from handlab.probability.laws.law import Independent, Law, Weighted
from handlab.probability.laws.line_integrals import new_question
from handlab.probability.laws.named import uniform
from handlab.probability.laws.questions import real
from handlab.probability.laws.scanning import Scan
from handlab.probability.laws.time_limit import time_limited
from handlab.probability.laws.tracing import Traced, traced, untraced
from handlab.probability.laws.watching import Watched, as_float
from handlab.probability.user_functions import require_function
from handlab.text.language import _
from handlab.text.numbers import significant

_AREA_ERROR, _FLAT = 1e-6, 7.0


def _ends(low: Any, high: Any) -> tuple[float, float]:
    ends = real("low", low, finite=False), real("high", high, finite=False)
    if ends[0] >= ends[1]:
        raise wrong_way_round(low, high)
    return ends


def _end(value: float) -> str:
    return significant(value, 6) if math.isfinite(value) else "∞" if value > 0 else "−∞"


def _height(value: Any, point: Any) -> float:
    if not (height := float(as_float(value))) >= -1e-14:
        message = _("A density is never below 0, but this one is {value} at {point}.")
        raise HandError(message.format(value=f"{height:.4g}", point=quote(untraced(point))))
    return max(height, 0.0)


def _check_area(area: float, normalise: bool) -> None:
    if not area:
        raise HandError(_("This density is 0 wherever it was tried. Give ends nearer to its mass."))
    if abs(area - 1) > _AREA_ERROR and not normalise:
        message = _(
            "The area under this density is {area}, and not 1. Correct it, or add normalise=True "
            "to have it divided by its area."
        )
        raise HandError(message.format(area=significant(area, 7)))


def _places_to_try(f: Any, low: float, high: float, per_decade: int, count: int) -> list[float]:
    """An even grid, and ladders around 0, the ends and each number that the function names."""
    named = [
        float(v)
        for v in values_named_by(f)
        if is_number(v) and not isinstance(v, complex) and abs(v) < 1e30
    ]
    anchors = dict.fromkeys([0.0, low, high, *named[:12], *(-value for value in named[:12])])
    places = set()
    for anchor in (each for each in anchors if math.isfinite(each) and low <= each <= high):
        steps = per_decade if anchor in (0, low, high) else max(per_decade // 8, 1)
        for rung, sign in product(range(-12 * steps, 13 * steps), (1, -1)):
            places.add(anchor + sign * 1.0137 * 10 ** (rung / steps))
    if math.isfinite(high - low):
        places.update(low + (high - low) * (step + 0.4142135) / count for step in range(count))
    inside = sorted(x for x in places if low < x < high)
    return [
        x
        for x, before in zip(inside, [-math.inf, *inside], strict=False)
        if x - before > 1e-11 * abs(x)
    ]


def _line_table(f: Callable[[float], Any], low: float, high: float) -> DensityTable:
    watched = Watched(f)
    scan = Scan(
        lambda x: vanishing(lambda t: _height(watched(Traced(t)), t), x),
        lambda x: 2 * math.ulp(x) + 1e-305,
    )
    scan.points = list(map(scan.point, _places_to_try(f, low, high, 24, 800)))
    pieces = scan.refine()
    ends = [low, *(piece.high for piece in pieces[:-1]), high]
    live = [n for n, piece in enumerate(pieces) if any(point.value for point in piece.points)]
    if not live:
        _check_area(0, True)
    corners = [float(f"{x:.15g}") for x in ends[live[0] : live[-1] + 2]]
    plain = traced(f)
    guides = [*scan.peaks, *_by_mass(scan, corners)]
    return DensityTable(lambda x: vanishing(lambda t: _height(plain(t), t), x), corners, guides)


def _by_mass(scan: Scan, corners: list[float]) -> Iterable[float]:
    """Places that share out the mass seen in the scan, and that bound each of its humps."""
    points = scan.points
    masses = [min(abs(a.value), abs(b.value)) * (b.at - a.at) for a, b in pairwise(points)]
    total, so_far, levels = (
        sum(masses),
        0.0,
        [1e-9, 1e-4, 0.02, 0.25, 0.5, 0.75, 0.98, 1 - 1e-4, 1 - 1e-9],
    )
    found = []
    for point, mass in zip(points, masses, strict=False):
        so_far += mass
        while levels and so_far >= levels[0] * total:
            found.append(point.at)
            levels.pop(0)
    for place in range(1, len(points) - 1):
        left, top, right = (abs(point.value) for point in points[place - 1 : place + 2])
        if left < top >= right and top * (1 - 1e-9) > min(left, right):
            for step in (-1, 1):
                for drop in (0.1, 1e-12):
                    index = place
                    while 0 < index < len(points) - 1 and abs(points[index].value) > drop * top:
                        index += step
                    found.append(
                        points[index].at if 0 < index < len(points) - 1 else points[place].at
                    )
    middle = [x for x in found[2:7] if math.isfinite(x)]
    spread = max(middle) - min(middle) if middle else 0
    near = max(map(abs, middle), default=1) + 1e4 * spread
    return [
        x
        for x in found
        if all(abs(x - corner) > 1e-3 * min(spread, 1 + abs(x)) for corner in corners)
        and (abs(x) < near or x in found[9:])
    ]


def density(f: Callable[[float], Any], low: float, high: float, normalise: bool = False) -> Law:
    """Give the law that has a density of your own.

    Parameters
    ----------
    f : the density, as a function of one number. It may be in pieces, or unbounded at an end.
    low, high : the ends of its range. They may be `-math.inf` and `math.inf`.
    normalise : whether to divide `f` by its area. Without it, an area other than 1 is refused.

    Examples
    --------
    >>> density(lambda x: 3 * x * x, 0, 1).variance()
    0.0375
    >>> density(lambda x: x, 0, 2, normalise=True).at_most(1)
    0.25
    """
    require_function(f)
    low, high = _ends(low, high)
    with time_limited(), new_question():
        table = _line_table(f, low, high)
    _check_area(table.total, true_or_false("normalise", normalise))
    return Continuous(
        _("A density from {low} to {high}").format(low=_end(low), high=_end(high)), lambda: table
    )


@cache
def _wide_table(low: float, high: float) -> DensityTable:
    """Flat in the middle, with tails that are heavier than those of any density with a mean."""
    corners = [z for z in (-_FLAT, _FLAT) if low < z < high]
    return DensityTable(lambda z: 1 / max(abs(z), _FLAT) ** 2, [low, *corners, high], (-3, 0, 3))


def _reference(
    along: Callable[[float], float], places: list[float], low: float, high: float
) -> Law:
    """A law that covers one axis of a joint density, and is about as wide as its mass."""
    if math.isfinite(high - low):
        return uniform(low, high)
    masses = [min(along(a), along(b)) * (b - a) for a, b in pairwise(places)]
    total, so_far, marks = sum(masses), 0.0, {}
    for place, mass in zip(places[1:], masses, strict=True):
        so_far += mass
        marks.update(
            {q: place for q in (0.15, 0.5, 0.85) if q not in marks and so_far >= q * total}
        )
    centre = low if math.isfinite(low) else high if math.isfinite(high) else marks[0.5]
    scale = max(abs(marks[0.85] - centre), abs(marks[0.15] - centre)) or 1.0
    ends = (low - centre) / scale, (high - centre) / scale
    return Continuous("", lambda: _wide_table(*ends), centre, scale)


def joint_density(
    f: Callable[[float, float], Any],
    x: tuple[float, float],
    y: tuple[float, float],
    normalise: bool = False,
) -> Law:
    """Give the law of a pair that has a joint density of your own. An outcome is a pair `p`.

    Parameters
    ----------
    f : the density, as a function of two numbers. It may be 0 on a part of the box.
    x, y : the ends of each number's range, as a pair. They may be infinite.
    normalise : whether to divide `f` by its volume. Without it, a volume other than 1 is refused.

    Examples
    --------
    >>> triangle = joint_density(lambda x, y: 2 if y < x else 0, x=(0, 1), y=(0, 1))
    >>> triangle.probability(lambda p: p[0] < 0.5)
    0.25
    """
    require_function(f)
    if not all(isinstance(box, tuple | list) and len(box) == 2 for box in (x, y)):
        raise HandError(_("Give each range as a pair, as in x=(0, 1), y=(0, 2)."))
    boxes, plain = [_ends(*x), _ends(*y)], traced(f)
    watched = Watched(lambda pair: plain(*pair))

    def height(pair: tuple[float, float]) -> float:
        try:
            return _height(watched(pair), pair)
        except OverflowError:
            return 0.0

    with time_limited(), new_question():
        first, second = _references(f, height, boxes)

        def weight(pair: Any) -> float:
            if not (value := height(pair)):
                return 0.0
            reference: float = first._plain_density(float(pair[0])) * second._plain_density(
                float(pair[1])
            )
            return value / reference

        law = Weighted(Independent([first, second]), weight, is_a_test=False)
    _check_area(law.total, true_or_false("normalise", normalise))
    law.name = _("A joint density")
    return law


def _references(
    f: Any, height: Callable[[Any], float], boxes: list[tuple[float, float]]
) -> list[Any]:
    if all(math.isfinite(high - low) for low, high in boxes):
        return [uniform(*box) for box in boxes]
    xs, ys = (_places_to_try(f, *box, 2, 12) for box in boxes)

    def mass_near(pair: tuple[float, float]) -> float:
        return vanishing(height, pair)  # type: ignore[arg-type]

    def widths(places: list[float]) -> list[float]:
        padded = [places[0], *places, places[-1]]
        return [b - a for a, b in zip(padded, padded[2:], strict=False)]

    cells = product(zip(xs, widths(xs), strict=True), zip(ys, widths(ys), strict=True))
    _mass, best_x, best_y = max(
        (mass_near((a, b)) * min(w, abs(a) + 1) * min(h, abs(b) + 1), a, b)
        for (a, w), (b, h) in cells
    )
    if not _mass:
        _check_area(0, True)
    fine_x, fine_y = (_places_to_try(f, *box, 24, 12) for box in boxes)
    return [
        _reference(lambda a: mass_near((a, best_y)), fine_x, *boxes[0]),
        _reference(lambda b: mass_near((best_x, b)), fine_y, *boxes[1]),
    ]
