"""Reading an answer as a number, a list of numbers or a choice."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

from handlab.answers.errors import Unreadable, as_code
from handlab.answers.expressions import Calculator, Expression, Numeral, Operation, written
from handlab.answers.numerals import decimal_mark, forms_of
from handlab.answers.parsing import Side, parse
from handlab.answers.separators import is_bracketed, items_of
from handlab.answers.tidying import QUOTES, tidied
from handlab.errors import HandError, quote
from handlab.probability.exact_numbers import decimal_fraction, intended_fraction
from handlab.text.language import _, get_language

MAX_LENGTH = 1000
_MAX_LIST_DEPTH, _MAX_ITEMS = 3, 200
_LABEL = re.compile(r"^[^\W\d_]\w{0,11}['′’]* ?([(\[][^=]*?[^\W\d_].*?[)\]])? ?[=≈](?!=)")
_PER_CENT = re.compile(r"(?i)per ?cent\b|pour ?cents?\b")
_WHOLE_IN_PER_CENT = re.compile(r"(?i)([-+]?[\d., ]+(?:/|[a-z ]{2,})[\d., ]+)%")
_RAISED_LETTERS = re.compile("[⁰¹²³⁴-⁻]*[ᵃᵇʲᵏᵐⁿᵖʳˢᵗˣʸ][⁰¹²³⁴-⁻ᵃᵇʲᵏᵐⁿᵖʳˢᵗˣʸ]*")
_LINE_BREAK = re.compile(r"(?<![-+*×·/^(\[=≈,;])\n(?![-+*×·/^)\]=≈])")


@dataclass(frozen=True)
class Reading:
    """How an answer was read."""

    value: Any
    shown: str
    """The answer with every sign spelled out, followed by its value."""
    calculation: str = ""
    """The same without the value."""


def plain(value: Any) -> Any:
    """NumPy's and pandas' numbers and arrays as Python's. Anything else is left alone."""
    if getattr(value, "shape", None) == () and getattr(value, "dtype", None) == "float32":
        return float(str(value))  # Widening it would make 0.6 into 0.60000002.
    return value.tolist() if hasattr(value, "tolist") and hasattr(value, "shape") else value


def read_number(answer: object) -> Fraction:
    """Read a number or a calculation, written as on paper, in the current language.

    Parameters
    ----------
    answer : text such as "25%" or "1 - (5/6)^4", or any Python or NumPy number.

    Examples
    --------
    >>> read_number("21 × 55 / 3,060"), read_number("1 in 12.5"), read_number(1 / 6)
    (Fraction(77, 204), Fraction(2, 25), Fraction(1, 6))
    """
    value: Fraction = number_reading(answer).value
    return intended_fraction(answer) if isinstance(answer, float) else value


def number_reading(answer: object, language: str = "", *, whole: bool = False) -> Reading:
    """Read a number. If it should be `whole`, then 1,326 alone is thousands in any language."""
    language, answer = language or get_language(), plain(answer)
    if not isinstance(answer, str):
        value = _python_number(answer)
        shown = _with_value("", value, language, is_exact=not isinstance(answer, float))
        return Reading(value, shown, shown)
    text = prepared(answer)
    thousands = decimal_mark(language) != "," or bool(whole and re.fullmatch(r"[\d,]+", text))
    readings = [_side_reading(side, language) for side in parse(text, thousands=thousands)]
    return _agreed(readings)


def is_readable(text: str) -> bool:
    """Whether the text is a number or a calculation in English."""
    with suppress(Unreadable):
        return bool(number_reading(text, "en"))
    return False


def prepared(answer: str) -> str:
    """The text that the grammar reads: one calculation, with no label such as `P(A) =`."""
    if len(answer) > 20 * MAX_LENGTH or len(text := tidied(answer)) > MAX_LENGTH:
        message = _("This answer is longer than the limit of {limit} characters.")
        raise Unreadable(message.format(limit=MAX_LENGTH))
    if not text:
        raise Unreadable(_("There is no answer here."))
    if found := _LINE_BREAK.search(text):
        message = _(
            "{piece} stands on a line of its own. Give one answer, and put # before a note."
        )
        raise Unreadable(message.format(piece=as_code(text[found.end() :].partition("\n")[0])))
    text = _PER_CENT.sub("%", _LABEL.sub("", text.replace("math.", ""))).lstrip("=≈≃~ \n")
    text = re.sub(r"\|([^|]+)\|", r"abs(\1)", text)
    text = _RAISED_LETTERS.sub(
        lambda run: f"^({tidied(unicodedata.normalize('NFKC', run[0]))})", text
    )
    text = re.sub(r"(?<=[^.])[.,]$", "", text.rstrip(QUOTES).lstrip(QUOTES))
    # 100/3 % is a percentage of 100/3, and not 100 divided by 3%.
    return f"({found[1]})%" if (found := _WHOLE_IN_PER_CENT.fullmatch(text)) else text


def _python_number(answer: object) -> Fraction:
    if isinstance(answer, tuple):
        message = _(
            "Python read the comma as a pair of numbers, {answer}. Put the number in quotes."
        )
        raise Unreadable(message.format(answer=quote(answer)))
    if isinstance(answer, Real | Decimal) and not isinstance(answer, bool):
        with suppress(HandError):
            return decimal_fraction(answer)
    raise Unreadable(_("{answer} is not a number.").format(answer=quote(answer)))


def _side_reading(side: Side, language: str) -> tuple[Reading, Fraction]:
    """The side's reading, and how far rounding may have moved it."""
    if side.other_reading is not None and not _have_one_value(side, language):
        raise two_readings(side, language)
    calculator = Calculator(language)
    value, text = calculator.value_of(side.expression), written(side.expression, language)
    shown = _with_value(text, value, language, is_exact=calculator.is_exact)
    return Reading(value, shown, text), _last_place(side.expression)


def _have_one_value(side: Side, language: str) -> bool:
    with suppress(Unreadable):
        return len({Calculator(language).value_of(each) for each in side if each}) == 1
    return False


def two_readings(side: Side, language: str) -> Unreadable:
    one, other = (as_code(written(each, language), 120) for each in side if each)
    message = _("This can be read as {one} or as {other}. Add brackets to say which you mean.")
    return Unreadable(message.format(one=one, other=other))


def _last_place(expression: Expression) -> Fraction:
    """One unit of a plain number's last digit. It is 0 for a calculation."""
    match expression:
        case Numeral(value):
            return Fraction(10) ** int(value.as_tuple().exponent)
        case Operation("%", (inner,)):
            return _last_place(inner) / 100
        case Operation("negative", (inner,)):
            return _last_place(inner)
    return Fraction(0)


def _agreed(sides: Sequence[tuple[Reading, Fraction]]) -> Reading:
    """The most exact side of `1/3 ≈ 0.33`. The others must be that value, rounded."""
    best = min(sides, key=lambda side: side[1])[0]
    for reading, last_place in sides:
        gap = abs(reading.value - best.value)
        if gap and gap >= last_place and gap > abs(best.value) / 200:
            message = _("The two sides differ: {one}, but {other}. Give one of them.")
            raise Unreadable(message.format(one=as_code(best.shown), other=as_code(reading.shown)))
    return best


def _with_value(text: str, value: Fraction, language: str, *, is_exact: bool) -> str:
    steps = [text] if text else []
    for sign, form in forms_of(value, language, is_exact=is_exact):
        if form != text:
            steps += [sign, form] if steps else [form]
    return " ".join(steps)


def list_reading(answer: object, language: str = "", depth: int = 1) -> Reading:
    """Read a pair or a list of numbers, or a list of pairs, as tuples of fractions.

    >>> list_reading("(10, 0,01)").shown, list_reading([10, "1%"]).value
    ('(10; 0.01)', (Fraction(10, 1), Fraction(1, 100)))
    """
    answer = plain(answer)
    if isinstance(answer, str):
        answer = items_of(tidied(answer[: 20 * MAX_LENGTH]))
    elif not isinstance(answer, list | tuple | set | frozenset):
        answer = [answer]
    if len(answer) > _MAX_ITEMS or depth > _MAX_LIST_DEPTH:
        message = _("This list is longer or deeper than the limit of {limit} numbers or pairs.")
        raise Unreadable(message.format(limit=_MAX_ITEMS))
    readings = [
        list_reading(item, language, depth + 1) if _is_a_list(item) else _item(item, language)
        for item in answer
    ]
    shown = f"({'; '.join(reading.calculation for reading in readings)})"
    return Reading(tuple(reading.value for reading in readings), shown, shown)


def _item(item: object, language: str) -> Reading:
    reading = number_reading(item, language)
    if max(abs(reading.value), reading.value.denominator) > 10**300:
        raise Unreadable(_("{piece} is too large to work out.").format(piece=as_code(str(item))))
    return reading


def _is_a_list(item: object) -> bool:
    if isinstance(item, str):
        return is_bracketed(item) and len(items_of(item)) > 1
    return isinstance(plain(item), list | tuple)


def choice_reading(answer: object, letters: Sequence[str] = ()) -> Reading:
    """Read one letter, with or without quotes or brackets. It must be among any `letters` given.

    >>> choice_reading("« C »").value
    'c'
    """
    text = answer[:MAX_LENGTH] if isinstance(answer, str) else quote(answer)
    letter = tidied(text).strip(f" ()[].{QUOTES}").lower()
    is_offered = letter in letters if letters else len(letter) == 1 and letter.isalpha()
    if not (isinstance(answer, str) and is_offered):
        message = _("{answer} is not one of the choices. Give one letter, such as `a`.")
        raise Unreadable(message.format(answer=as_code(text)))
    return Reading(letter, letter, letter)
