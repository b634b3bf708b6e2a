"""Numbers as people give them, made exact."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from math import isfinite, lcm, sqrt
from numbers import Number
from typing import Any, TypeVar

from handlab.errors import HandError, quote
from handlab.text.language import _

T = TypeVar("T")

_SIMPLE_BELOW, _ROUNDING, _TYPED_DIGITS = 10**6, 4e-16, 12


def is_number(value: object) -> bool:
    return isinstance(value, (int, Number)) or getattr(value, "dtype", None) == "bool"


def decimal_fraction(value: Any) -> Fraction:
    """A number as a fraction. A float is read as the decimal that Python prints for it."""
    if type(value) is Fraction:
        return value
    if isinstance(value, int | Fraction):
        return Fraction(value)
    if getattr(value, "dtype", None) == "bool":
        return Fraction(int(value))
    if hasattr(value, "__float__"):
        with suppress(ValueError):
            return Fraction(str(value))
    raise HandError(
        _("{value} is not a finite number. Give numbers, or use map to make them.").format(
            value=quote(value)
        )
    )


def intended_fraction(value: Any) -> Fraction:
    """Like `exact`, but a float that is a simple fraction to within rounding is that fraction.

    >>> intended_fraction(1 / 6), intended_fraction(1 - 0.9), intended_fraction(0.1234567)
    (Fraction(1, 6), Fraction(1, 10), Fraction(1234567, 10000000))
    """
    return _simplest(float(value)) if isinstance(value, float) else decimal_fraction(value)


@lru_cache(maxsize=4096)
def _simplest(value: float) -> Fraction:
    written, size = decimal_fraction(value), abs(value)
    if float(f"{value:.{_TYPED_DIGITS}g}") == value:
        return written
    # The first allows for the error of 1 − p, and the second for a small chance such as 1/2598960.
    for bound, error in ((_SIMPLE_BELOW, max(size, 1)), (_SIMPLE_BELOW / sqrt(min(size, 1)), size)):
        simple = written.limit_denominator(int(bound))
        if simple and abs(simple - written) <= error * _ROUNDING:
            return simple
    return written


def read_chance(name: str, value: object) -> Fraction:
    with suppress(HandError):
        if 0 <= (chance := intended_fraction(value)) <= 1:
            return chance
    message = _("{name} must be a chance from 0 to 1, such as 0.25 or 1/6, not {value}.")
    raise HandError(message.format(name=name, value=quote(value)))


def whole_weights(weights: Mapping[T, Any]) -> dict[T, int]:
    """Whole numbers in the same proportions, without the zeros."""
    if not all(type(weight) is int for weight in weights.values()):
        fractions = {outcome: intended_fraction(weight) for outcome, weight in weights.items()}
        scale = lcm(*(weight.denominator for weight in fractions.values()))
        weights = {end: f.numerator * (scale // f.denominator) for end, f in fractions.items()}
    if min(weights.values(), default=0) < 0:
        raise HandError(
            _("The weight of {outcome} is negative. Weights must be zero or more.").format(
                outcome=quote(min(weights, key=weights.__getitem__))
            )
        )
    return {outcome: weight for outcome, weight in weights.items() if weight}


def without_rounding_error(outcome: Any) -> Any:
    """0.1 + 0.2 as 0.3, so that one number is one outcome however it was reached.

    >>> without_rounding_error((0.1 + 0.2, 1 - 2 / 3, 2**0.5))
    (0.3, 0.3333333333333333, 1.4142135623730951)
    """
    if type(outcome) is tuple:
        return tuple(map(without_rounding_error, outcome))
    if not isinstance(outcome, float) or not isfinite(outcome):
        return outcome
    short = float(f"{outcome:.10g}")
    return short if abs(short - outcome) <= 1e-14 * abs(short) else float(_simplest(outcome))
