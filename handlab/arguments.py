"""Checks of an argument that say what is wrong with it."""

from numbers import Integral
from typing import cast

from handlab.errors import HandError, quote
from handlab.text.language import _
from handlab.text.numbers import number


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """`value` as an int, if it is a whole number from `low` to `high`."""
    is_whole = isinstance(value, (int, Integral)) and not isinstance(value, bool)
    if is_whole and low <= (whole := int(cast("int", value))) <= high:
        return whole
    raise HandError(
        _("{name} must be a whole number from {low} to {high}, not {value}.").format(
            name=name, low=number(low), high=number(high), value=quote(value)
        )
    )


def one_of(name: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise HandError(
            _("{name} cannot be {value}. Choose one of: {choices}.").format(
                name=name, value=quote(value), choices=", ".join(map(repr, choices))
            )
        )


def true_or_false(name: str, value: object) -> bool:
    """Text such as "no" would count as true."""
    one_of(name, value is not None and value, (True, False))
    return bool(value)
