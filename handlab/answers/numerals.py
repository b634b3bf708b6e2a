"""One number as a language writes it, read and written."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache

from handlab.answers.errors import Unreadable, as_code
from handlab.text.language import _, pgettext, speaking

_WITH_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_DECIMAL = re.compile(r"(\d+\.?\d*|\.\d+)(e[-+]?\d{1,4})?")
_SIMPLE_BELOW = 10**6


@cache
def decimal_mark(language: str) -> str:
    with speaking(language):
        return pgettext("decimal mark", ".")


def read_numeral(text: str, *, thousands: bool) -> Decimal:
    """The value of digits with their marks. With `thousands`, 1,326 is a whole number.

    >>> read_numeral("1,326", thousands=True), read_numeral("1,326", thousands=False)
    (Decimal('1326'), Decimal('1.326'))
    """
    digits = text.replace(" ", "").replace("_", "").lower()
    is_grouped = _WITH_THOUSANDS.fullmatch(digits) and (
        thousands or "." in digits or digits.count(",") > 1
    )
    digits = digits.replace(",", "" if is_grouped else ".")
    if re.fullmatch(r"[\d.]+e[-+]?\d{5,}", digits):
        raise Unreadable(_("{piece} is too large to work out.").format(piece=as_code(text)))
    if not _DECIMAL.fullmatch(digits):
        message = _("{piece} is not a number. Check its points and commas.")
        raise Unreadable(message.format(piece=as_code(text)))
    return Decimal(digits)


def read_mixed(text: str) -> tuple[int, int, int]:
    """The whole part, numerator and denominator of 4 1/4, 4¼ or ¼."""
    spelled = re.sub("[¼-¾⅐-⅞]", lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    top, bottom = re.split("[/⁄]", spelled)
    *whole, numerator = top.split()
    return int("".join(whole) or 0), int(numerator), int(bottom.replace(" ", ""))


def rounded(value: Fraction, digits: int, rounding: str = ROUND_HALF_UP) -> Decimal:
    """The value to so many significant digits."""
    return Context(digits, rounding).divide(Decimal(value.numerator), Decimal(value.denominator))


def write_decimal(value: Decimal, language: str) -> str:
    """With no thousands separator, so that it reads back the same in every language."""
    if value and not -7 < value.adjusted() < 40:
        digits, exponent = f"{value:e}".split("e")
        text = f"{digits.rstrip('0').rstrip('.') if '.' in digits else digits}e{int(exponent)}"
    else:
        text = f"{value:f}"
    return text.replace(".", decimal_mark(language)).replace("-", "−")


def forms_of(value: Fraction, language: str, *, is_exact: bool = True) -> list[tuple[str, str]]:
    """The ways to show a value, each with the sign that leads to it.

    >>> forms_of(Fraction(77, 204), "en"), forms_of(Fraction(1, 4), "fr")
    ([('=', '77/204'), ('≈', '0.377451')], [('=', '0,25')])
    """
    if value.denominator == 1 and is_exact and abs(value) < 10**40:
        return [("=", write_decimal(Decimal(value.numerator), language))]
    decimal = rounded(value, 12)
    if decimal != value or not is_exact:
        # A value that is not whole must not look whole.
        candidates = (rounded(value, digits) for digits in (6, 9, 12))
        decimal = next((each for each in candidates if each != each.to_integral()), decimal)
    text = write_decimal(decimal.normalize(Context(40)), language)
    if decimal == value and is_exact:
        return [("=", text)]
    if is_exact and 1 < value.denominator < _SIMPLE_BELOW and abs(value) < _SIMPLE_BELOW:
        return [("=", str(value).replace("-", "−")), ("≈", text)]
    return [("≈", text)]


def as_stored(value: Fraction) -> str:
    """A number as text for a file. `Fraction` and the reader both read it, in any language.

    >>> as_stored(Fraction(1, 3)), as_stored(Fraction("0.123456789"))
    ('1/3', '0.123456789')
    """
    if value.denominator < _SIMPLE_BELOW and value.numerator.bit_length() < 1000:
        return str(value)
    return str(rounded(value, 40 if abs(1 - value) < 1e-9 else 20))
