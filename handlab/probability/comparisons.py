"""Comparisons that Python answers in silence, and not as the asker meant.

A number is never equal to a text, and 0.1 + 0.2 is not equal to 0.3.
"""

import operator
from collections.abc import Callable, Collection
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from math import isfinite
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.exact_numbers import intended_fraction, is_number
from handlab.probability.function_copies import values_named_by, with_values_replaced
from handlab.text.language import _

_LOOKED_AT, _MOST_RETRIED = 300, 50_000


def _looks_like_a_number(value: object) -> bool:
    return type(value) is str and value.lstrip("-").replace(".", "", 1).isdigit()


def _each_replaced(replace: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Replaces the items of a short list too. A set becomes a tuple, so `in` compares each item."""

    def replaced(value: Any) -> Any:
        if type(value) in (tuple, list, set, frozenset) and len(value) <= 100:
            return (list if type(value) is list else tuple)(map(replaced, value))
        return replace(value)

    return replaced


def refuse_numbers_against_text(
    function: Any, outcomes: Collection[Any], results: list[Any], could_be: Callable[[object], bool]
) -> None:
    """Refuse a function that compares one of its texts only with numbers, or the reverse."""
    function = getattr(function, "__wrapped__", function)
    is_constant = bool(results) and all(result is results[0] for result in results)
    if not (is_constant or any(map(_looks_like_a_number, values_named_by(function)))):
        return
    met: dict[Any, list[Any]] = {}

    def watching(kind: type) -> type:
        def equals(self: Any, other: object) -> bool:
            if isinstance(other, str) or is_number(other):
                met.setdefault(kind(self), []).append(other)
            return bool(kind(self) == other)

        methods = {"__eq__": equals, "__ne__": lambda self, other: not equals(self, other)}
        return type("Watching", (kind,), {**methods, "__hash__": kind.__hash__})

    watchers = {kind: watching(kind) for kind in (str, int, float)}
    copy = with_values_replaced(
        function, _each_replaced(lambda v: watchers[type(v)](v) if type(v) in watchers else v)
    )
    for outcome in islice(outcomes, 0, None, len(outcomes) // _LOOKED_AT + 1):
        with suppress(Exception):  # The function itself has run. Only its copy can fail here.
            copy(outcome)
    for value, others in met.items():
        strangers = [other for other in others if isinstance(other, str) != isinstance(value, str)]
        twins = [other for other in strangers if str(other) == str(value)]
        if (twins or len(strangers) == len(others)) and not could_be(value):
            message = _(
                "The function compares {one} with {other}, and a number is never equal to a "
                "text. Write both as numbers, with no quotes, or both as text."
            )
            raise HandError(message.format(one=quote((twins or strangers)[0]), other=quote(value)))


class _Decimal(Fraction):
    """A decimal from the user's code, which is equal to whatever differs from it only by rounding."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(float(self))


def _forgiving(compare: Callable[[Any, Any], bool]) -> Callable[[Any, Any], Any]:
    def method(self: Fraction, other: Any) -> Any:
        if not isinstance(other, int | float | Fraction):
            return NotImplemented
        mine = float(self)
        is_equal = isinstance(other, float) and abs(other - mine) <= 1e-14 * abs(mine)
        return compare(0, 0) if is_equal else compare(Fraction(self), other)

    return method


for _name in ("eq", "ne", "lt", "le", "gt", "ge"):
    setattr(_Decimal, f"__{_name}__", _forgiving(getattr(operator, _name)))


def with_exact_decimals(test: Any, outcomes: Collection[Any], verdicts: list[Any]) -> list[Any]:
    """The test's verdicts, had its decimals been the numbers that they stand for."""

    def is_a_decimal(value: object) -> bool:
        return type(value) is float and isfinite(value)

    if len(outcomes) > _MOST_RETRIED or not any(map(is_a_decimal, values_named_by(test))):
        return verdicts

    def exact(value: Any) -> Any:
        if type(value) is tuple:
            return tuple(map(exact, value))
        return _Decimal(intended_fraction(value)) if is_a_decimal(value) else value

    with suppress(Exception):  # The test may need a real float, and its first verdicts then stand.
        return list(map(with_values_replaced(test, exact), outcomes))
    return verdicts
