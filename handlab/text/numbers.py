"""Numbers and percentages, written as the current language writes them."""

from fractions import Fraction
from math import floor, isfinite, log10
from numbers import Rational
from typing import Any

from handlab.errors import HandError, quote
from handlab.text.language import _, pgettext

_FLOAT_NOISE = 1e-11


def _as_written(value: float | Fraction) -> Fraction:
    return Fraction(value) if isinstance(value, int | Fraction) else Fraction(str(value))


def _rounded(value: Fraction, places: int) -> int:
    """In units of the last place. A half goes away from zero, as it does at school."""
    top, bottom = value.as_integer_ratio()
    units: int = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return -units if top < 0 else units


def places_apart(one: float | Fraction, other: float | Fraction, places: int) -> int:
    """The fewest decimals, from `places` up, with which two different numbers look different.

    >>> places_apart(0.20401, 0.2, 2)
    3
    """
    one, other = _as_written(one), _as_written(other)
    while one != other and _rounded(one, places) == _rounded(other, places):
        places += 1
    return places


def number(
    value: float | Fraction,
    places: int = 0,
    *,
    signed: bool = False,
    beside: float | Fraction | None = None,
) -> str:
    """Write a number with the current language's separators. A half is rounded away from zero.

    Parameters
    ----------
    value : the number.
    places : the number of decimals.
    signed : whether a positive number gets a + sign. A signed number is never rounded to 0.
    beside : a number that it is compared with. Decimals are added until the two look different.

    Examples
    --------
    >>> number(47610), number(3.125, 2), number(-0.0001, 3, signed=True), number(2.004, 1, beside=2)
    ('47,610', '3.13', '−0.0001', '2.004')
    """
    if beside is not None:
        places = places_apart(value, beside, places)
    if not isinstance(value, Rational) and not isfinite(value):
        return str(value)
    written = _as_written(value)
    if signed and abs(written) > _FLOAT_NOISE:
        places = places_apart(written, 0, places)
    units = _rounded(written, places)
    whole, decimals = divmod(abs(units), 10**places)
    text = f"{whole:,}".replace(",", pgettext("thousands separator", ","))
    if places:
        text += f"{pgettext('decimal mark', '.')}{decimals:0{places}}"
    return ("−" if units < 0 else "+" if signed and units else "") + text


class _Figure(str):
    """Text that a notebook shows as it is. With its quotes, French would read 16,7\\u202f%."""

    __slots__ = ()

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(self)


def percent(
    chance: float | Fraction,
    places: int = 1,
    *,
    signed: bool = False,
    beside: float | Fraction | None = None,
) -> str:
    """Write a chance as a percentage. One above 0 never reads as 0%, nor one below 1 as 100%.

    Parameters
    ----------
    chance : a number, usually from 0 to 1.
    places : the number of decimals.
    signed : whether a positive number gets a + sign.
    beside : a chance that it is compared with. Decimals are added until the two look different.

    Examples
    --------
    >>> percent(33 / 221), percent(0.00009), percent(0.49998, beside=0.5)
    ('14.9%', '0.01%', '49.998%')
    """
    if isinstance(chance, str) or not hasattr(chance, "__float__"):
        message = _("{value} is not a number. Give a chance with no quotes, as in percent(0.5).")
        raise HandError(message.format(value=quote(chance)))
    if beside is not None:
        places = places_apart(chance, beside, places + 2) - 2
    if 0 < chance < 1:
        gap = max(min(chance, 1 - chance), 1e-10)
        places = max(places, places_apart(gap, 0, places + 2) - 2)
    hundredths = (
        _as_written(chance) * 100 if isinstance(chance, Rational) or isfinite(chance) else chance
    )
    text = number(hundredths, places if chance else 0, signed=signed)
    if 0 < chance < 1e-10:
        text = "< " + number(1e-8, 8)
    elif 0 < 1 - chance < 1e-10:
        text = "> " + number(100 - 1e-8, 8)
    return _Figure(_("{number}%").format(number=text))


def significant(value: float | Fraction, digits: int = 4) -> str:
    """A number to so many significant digits, with no zeros left at the end of its decimals.

    >>> significant(1 / 36), significant(2.5), significant(1234567.8)
    ('0.02778', '2.5', '1,234,568')
    """
    written = _as_written(value)
    places = (
        max(
            digits - 1 - floor(log10(abs(written.numerator)) - log10(written.denominator) + 1e-15),
            0,
        )
        if written
        else 0
    )
    while places and _rounded(written, places) % 10 == 0:
        places -= 1
    return number(written, places)
