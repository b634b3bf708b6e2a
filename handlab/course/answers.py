"""Reading a number in any of the forms that learners write."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

from handlab.errors import HandError, quote
from handlab.text.language import _, pgettext

_LONGEST = 400
_DECIMAL = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?")
_GROUP_SPACE = re.compile(r"(?<=\d) (?=\d{3}(?!\d))")
_WITH_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_MIXED = re.compile(r"(\d+) (\d+ ?/.+)")
_OUT_OF = re.compile(r"/|(?:chances? )?(?:in|out of|sur)")
_PER_CENT = re.compile(r" ?(%|per ?cent|pour ?cent)$")
_ONE_SIGN_FRACTION = re.compile("[¼-¾⅐-⅞]")


def plain(value: Any) -> Any:
    """NumPy's and pandas' numbers and arrays as Python's. Anything else is left alone."""
    if getattr(value, "shape", None) == () and getattr(value, "dtype", None) == "float32":
        return float(str(value))  # Widening it would make 0.6 into 0.60000002.
    return value.tolist() if hasattr(value, "tolist") and hasattr(value, "shape") else value


def read_answer(answer: object, *, whole: bool = False) -> Fraction:
    """The value of an answer. In a `whole` one, 1,326 is thousands in any language.

    >>> [str(read_answer(text)) for text in ("25 %", "4 1/4", "1 in 12.5", "0,25")]
    ['1/4', '17/4', '2/25', '1/4']
    """
    answer = plain(answer)
    if isinstance(answer, Fraction):
        return answer
    if isinstance(answer, tuple):
        raise HandError(
            _(
                "Python read the comma as a pair of numbers, {answer}. Put the number in quotes."
            ).format(answer=quote(answer))
        )
    try:
        if isinstance(answer, str | Real | Decimal) and len(text := str(answer)) <= _LONGEST:
            return _signed(text, whole)
    except (ValueError, ZeroDivisionError):
        pass
    raise HandError(
        _(
            '{answer} is not a number that I can read. Write it like `12`, `0.25`, `"1/4"` or `"25%"`.'
        ).format(answer=quote(answer))
    )


def _signed(text: str, whole: bool) -> Fraction:
    text = _ONE_SIGN_FRACTION.sub(lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    text = " ".join(text.lower().translate(str.maketrans("−–⁄", "--/")).split()).lstrip("≈~ ")
    text, per_cent = _PER_CENT.subn("", _GROUP_SPACE.sub("", text))
    sign = -1 if text.startswith("-") else 1
    text = text[1:].lstrip() if text.startswith(("-", "+")) else text
    thousands = whole or (pgettext("thousands separator", ",") == "," and not per_cent)
    return sign * _unsigned(text, thousands) / (100 if per_cent else 1)


def _unsigned(text: str, thousands: bool) -> Fraction:
    if mixed := _MIXED.fullmatch(text):
        return int(mixed[1]) + _unsigned(mixed[2], thousands)
    if len(parts := _OUT_OF.split(text)) == 2:
        top, bottom = (_unsigned(part.strip(), thousands) for part in parts)
        return top / bottom
    grouped = _WITH_THOUSANDS.fullmatch(text) and (thousands or "." in text or text.count(",") > 1)
    text = text.replace(",", "" if grouped else ".")
    if not _DECIMAL.fullmatch(text):
        raise ValueError(text)
    return Fraction(Decimal(text))
