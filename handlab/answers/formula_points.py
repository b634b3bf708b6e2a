"""Choosing the points at which a formula is compared: all over its ranges, and on every piece."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice, pairwise, product

from handlab.answers.arithmetic import IN_PIECES
from handlab.answers.errors import Unreadable
from handlab.answers.expressions import Calculator, Expression, names_in
from handlab.answers.formulas import stored_formula, value_at
from handlab.answers.numerals import as_stored, rounded
from handlab.answers.rubrics import FORMULA, KnownMistake, Rubric
from handlab.errors import HandError, quote
from handlab.text.language import _

Range = range | tuple[float | Fraction, float | Fraction]
"""Whole numbers, or the reals between two ends, which may be infinite."""
Point = tuple[Fraction, ...]

_SPREAD, _SCANNED, _HALVINGS, _MOST_PIECES = 32, 200, 24, 40
_NEAR_THE_ENDS = (1e-2, 1 - 1e-2, 1e-5, 1 - 1e-5)
_PRIMES = (5, 2, 3, 7, 11, 13, 17, 19)


def formula_rubric(
    truth: str,
    variables: Mapping[str, Range],
    mistakes: Iterable[tuple[str, str]] = (),
    allowed: Callable[[Mapping[str, Fraction]], bool] = lambda _point: True,
) -> Rubric:
    """The rubric of a formula. Only the points that are `allowed` are compared."""
    _check_ranges(variables)
    names, ranges = tuple(variables), list(variables.values())
    formula = stored_formula(truth, names)

    def is_usable(point: Point) -> bool:
        named = dict(zip(names, point, strict=True))
        return allowed(named) and value_at(formula, named) is not None

    points = list(islice(filter(is_usable, _spread(ranges, 20 * _SPREAD)), _SPREAD))
    points += filter(is_usable, _near_the_ends(ranges, points[:2]))
    if not IN_PIECES.isdisjoint(names_in(formula)):
        scanned = sorted(filter(is_usable, {*_spread(ranges, _SCANNED), *points}))
        points += filter(is_usable, _on_each_piece(formula, names, ranges, scanned))
    if not points:
        message = _("The formula {formula} is defined nowhere in its variables' ranges.")
        raise HandError(message.format(formula=quote(truth)))
    stored = dict.fromkeys(" ".join(map(as_stored, point)) for point in points)
    known = tuple(KnownMistake(formula, message) for formula, message in mistakes)
    return Rubric(FORMULA, truth, mistakes=known, names=names, points=tuple(stored))


def _check_ranges(variables: Mapping[str, Range]) -> None:
    def is_sound(name: object, span: object) -> bool:
        is_a_pair = isinstance(span, tuple | list) and len(span) == 2 and span[0] < span[1]
        return str(name).isalpha() and (bool(span) if isinstance(span, range) else is_a_pair)

    if not 0 < len(variables) <= len(_PRIMES) or not all(
        map(is_sound, variables, variables.values())
    ):
        raise HandError(
            _(
                'Give each variable a name of letters and a range, as in variables={"p": (0, 1), '
                '"n": range(1, 30)}.'
            )
        )


def _at_share(span: Range, share: float, digits: int = 3) -> Fraction:
    """The value that lies this share of the way along a range."""
    if isinstance(span, range):
        return Fraction(span[min(int(share * len(span)), len(span) - 1)])
    low, high = span
    if math.isinf(low) or math.isinf(high):
        above, below = (min(odds, 300) for odds in (share / (1 - share), (1 - share) / share))
        start = 0 if math.isinf(low) and math.isinf(high) else high if math.isinf(low) else low
        step = above * math.isinf(high) - below * math.isinf(low)
    elif share > 0.5:
        start, step = high, float(high - low) * (share - 1)
    else:
        start, step = low, float(high - low) * share
    return Fraction(str(start)) + Fraction(rounded(Fraction(step), digits))


def _spread(ranges: list[Range], count: int) -> Iterator[Point]:
    """Multiples of an irrational number fill a range evenly, and fall on no simple fraction."""
    seen = set()
    for index in range(1, count + 1):
        shares = (index * math.sqrt(prime) % 1 for prime in _PRIMES)
        if (point := tuple(map(_at_share, ranges, shares))) not in seen:
            seen.add(point)
            yield point


def _near_the_ends(ranges: list[Range], inner: list[Point]) -> Iterator[Point]:
    """Each variable near its ends while the others are inside, and then the corners."""
    for place, span in enumerate(ranges):
        if isinstance(span, range):
            values = list(map(Fraction, span if len(ranges) == 1 else ()))[:100]
            values += map(Fraction, (*span[:3], *span[-2:]))
        else:
            values = [_at_share(span, share) for share in _NEAR_THE_ENDS]
        for point, value in product(inner, dict.fromkeys(values)):
            yield (*point[:place], value, *point[place + 1 :])
    corners = product(*([_at_share(span, 0.001), _at_share(span, 0.999)] for span in ranges))
    yield from islice(corners, 16)


def _on_each_piece(
    formula: Expression, names: tuple[str, ...], ranges: list[Range], scanned: list[Point]
) -> list[Point]:
    """Points on each piece. A narrow one is found by halving the gap between its neighbours."""
    pieces: dict[object, list[Point]] = {}

    def piece_at(point: Point) -> object:
        calculator = Calculator("en", dict(zip(names, point, strict=True)))
        try:
            calculator.value_of(formula)
        except Unreadable:
            return None
        pieces.setdefault(tuple(calculator.branches), []).append(point)
        return tuple(calculator.branches)

    def halve(one: tuple[Point, object], other: tuple[Point, object], depth: int) -> None:
        if one[1] != other[1] and depth and len(pieces) < _MOST_PIECES:
            middle = tuple(
                min(a, b) if isinstance(span, range) else (a + b) / 2
                for a, b, span in zip(one[0], other[0], ranges, strict=True)
            )
            found = (middle, piece_at(middle))
            halve(one, found, depth - 1)
            halve(found, other, depth - 1)

    for one, other in pairwise([(point, piece_at(point)) for point in scanned]):
        halve(one, other, _HALVINGS if len(ranges) == 1 else 4)
    # The first points found on a piece lie well inside it, and the later ones near its edges.
    found = islice(pieces.values(), _MOST_PIECES)
    return [point for piece in found for point in (*piece[:2], *piece[-12:-8])]
