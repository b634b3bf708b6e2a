"""Numbers as people give them, read without ever doing arithmetic on a binary float."""

import re
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import TypeAlias

from handlab.errors import HandError, quote
from handlab.limits import MAX_TEXT, check_text_length
from handlab.text.language import _

Number: TypeAlias = str | int | float | Decimal | Fraction

_TEXT = re.compile(r"0?[.,]([0-9]+)|([0-9]{5})")


def read_number(number: object) -> Fraction:
    """A number from 0 up to but not including 1. Five digits stand for its decimals."""
    value = None
    if isinstance(number, str):
        check_text_length(number)
        if match := _TEXT.fullmatch(number.strip()):
            value = Fraction(Decimal("0." + (match[1] or match[2])))
    elif isinstance(number, Integral):
        value = None if isinstance(number, bool) else Fraction(int(number), 100_000)
    elif isinstance(number, Fraction):
        value = number
    elif isinstance(number, Real | Decimal):
        decimal = Decimal(str(number))
        if decimal.is_finite() and 0 <= decimal < 1:
            value = Fraction(decimal) if decimal.adjusted() > -MAX_TEXT else Fraction(0)
    if value is None or not 0 <= value < 1:
        raise HandError(
            _(
                "{number} is not a hand of digits. Give exactly five digits, as in 01414, "
                "or a number from 0 to just under 1, as in 0,01414."
            ).format(number=quote(number))
        )
    return value


def five_digits(number: object) -> str:
    """The first five decimals, cut and not rounded.

    >>> five_digits(0.29), five_digits("0,999999"), five_digits(7)
    ('29000', '99999', '00007')
    """
    if type(number) is str and len(number) == 5 and number.isascii() and number.isdigit():
        return number
    value = read_number(number)
    return f"{value.numerator * 100_000 // value.denominator:05}"


def read_seed(seed: object) -> Fraction:
    try:
        value = read_number(seed)
    except HandError:
        if isinstance(seed, str):
            check_text_length(seed)
        value = Fraction(0)
    # As a hand the int 1 is 00001, but as a seed it is far likelier to mean the number one.
    if not Fraction(1, 100_000) <= value <= Fraction(99_999, 100_000) or seed == 1:
        raise HandError(
            _(
                "{seed} is not a seed. Give a number from 0.00001 to 0.99999, such as 0.73519."
            ).format(seed=quote(seed))
        )
    return value
