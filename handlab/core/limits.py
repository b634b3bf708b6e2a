"""The sizes that handlab accepts, and the checks that name them."""

from numbers import Integral
from typing import cast

from handlab.errors import HandError, quote
from handlab.text.language import _, number

MAX_TEXT = 10_000
MAX_DECKS = 100
MAX_JOKERS = 8
MAX_HANDS = 5_000_000
MAX_FILE_BYTES = 200_000_000
MAX_FILE_ROWS = 2_000_000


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


def check_text_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise HandError(
            _(
                "The text {text} is longer than the limit of {limit} characters. Give one hand."
            ).format(text=quote(text), limit=number(MAX_TEXT))
        )
