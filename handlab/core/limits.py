"""The sizes that handlab accepts, and the checks that name them."""

from numbers import Integral
from typing import cast

from handlab.errors import HandError, quote
from handlab.text.language import _, number

MAX_TEXT = 10_000
MAX_DECKS = 100
MAX_JOKERS = 8
MAX_HANDS = 5_000_000
MAX_CARDS_LISTED = 100_000_000
MAX_URN, MAX_SIDES, MAX_COPIES = 10_000_000, 1_000_000, 100_000
MAX_SUM_STEPS, MAX_SUM_DIGITS = 20_000_000, 500_000_000
MAX_UNTIL_HANDS, MAX_UNTIL_CARDS = 150_000, 3_000_000
MAX_STATES, MAX_STATES_AT_ONCE, MAX_MOVES, MAX_CHAIN_WORK = 10_000, 50_000, 500_000, 400_000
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


def switch(name: str, value: object) -> bool:
    """Text such as "no" would count as true."""
    one_of(name, value is not None and value, (True, False))
    return bool(value)


def check_listing(count: int, size: int, advice: str) -> None:
    """For so many tuples of this size."""
    if count > MAX_HANDS or count * size > MAX_CARDS_LISTED:
        message = _("These come in more kinds than the limit of {limit}, or {cards} cards in all.")
        limits = message.format(limit=number(MAX_HANDS), cards=number(MAX_CARDS_LISTED))
        raise HandError(f"{limits} {advice}")


def check_text_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise HandError(
            _(
                "The text {text} is longer than the limit of {limit} characters. Give one hand."
            ).format(text=quote(text), limit=number(MAX_TEXT))
        )
