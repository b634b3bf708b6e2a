"""Filling a problem's numbers into its texts, in words and in mathematics."""

import re
from collections.abc import Mapping
from fractions import Fraction
from string import Formatter
from typing import Any, NamedTuple

from handlab.answers.numerals import decimal_mark
from handlab.errors import HandError
from handlab.probability.exact_numbers import intended_fraction
from handlab.text.labels import label
from handlab.text.language import _, get_language
from handlab.text.mathematics import MATHEMATICS, separators_in_tex
from handlab.text.numbers import number, significant

SIMPLE_BELOW = 2000
"""A fraction is shown as one only if its denominator is below this."""

_FIELD = r"\{([^\W\d]\w*)((?:\.\w+|\[\w+\])*)(![rs])?(?::([^{}]*))?\}"
_IN_WORDS = re.compile(r"\{\{|\}\}|" + _FIELD)
_IN_MATHEMATICS = re.compile(r"(\\(?:text\w*|math\w+|operatorname|begin|end))?" + _FIELD)


class Shown(NamedTuple):
    """A value that is written one way in words, and another in mathematics."""

    words: str
    tex: str


def in_words(value: Any, form: str = "", digits: int = 0) -> str:
    """`form` is "%" for a percentage, "." for a decimal, or any of Python's own formats."""
    if isinstance(value, Shown):
        return value.words
    if form == "%":
        shown = significant(100 * intended_fraction(value), digits or digits_for_chance(value))
        return _("{number}%").format(number=shown)
    if isinstance(value, Fraction) and not form and 1 < value.denominator < SIMPLE_BELOW:
        return str(value).replace("-", "−")
    if isinstance(value, int | float | Fraction) and form in ("", "."):
        return number(value) if value == int(value) else significant(value, digits or 4)
    if form.endswith("f") and isinstance(value, int | float | Fraction):
        return format(float(value), form).replace(".", decimal_mark(get_language()))
    return format(value, form) if form else label(value)


def digits_for_chance(chance: Any) -> int:
    """Three significant digits and, near 1, those of the complement too."""
    return 3 + next((nines for nines in range(12) if not 0 < 1 - chance < 10 ** -(nines + 1)), 12)


def in_tex(value: Any, form: str = "", digits: int = 0) -> str:
    if isinstance(value, Shown):
        return value.tex
    if isinstance(value, str):  # It is TeX already, and only its decimal marks need a language.
        mark = decimal_mark(get_language())
        return value if mark == "." else re.sub(r"(?<=\d)[.,](?=\d)", f"{{{mark}}}", value)
    words = in_words(value, form, digits)
    if not isinstance(value, int | float | Fraction):
        return rf"\text{{{words}}}"
    return separators_in_tex(re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", words))


def filled(text: str, values: Mapping[str, Any]) -> str:
    r"""The text with each `{name}` replaced. In mathematics the braces stay, as TeX's own.

    >>> filled(r"Of {n} in {1, 2}: \(\frac{n}{m} = {p}\)", {"n": 1326, "p": Fraction(1, 6)})
    'Of 1,326 in {1, 2}: \\(\\frac{1{,}326}{m} = {\\frac{1}{6}}\\)'
    """

    def value_of(name: str, path: str, conversion: str | None) -> Any:
        value = Formatter().get_field(name + path, (), values)[0]
        return Formatter().convert_field(value, conversion and conversion[1])

    def words(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0][0]
        if found[1] not in values:
            message = _("The text asks for {field}, but the problem has only: {names}.")
            raise HandError(message.format(field=found[0], names=", ".join(values)))
        return in_words(value_of(found[1], found[2], found[3]), found[4] or "")

    def tex(found: re.Match[str]) -> str:
        if found[1] or found[2] not in values:
            return found[0]
        return f"{{{in_tex(value_of(found[2], found[3], found[4]), found[5] or '')}}}"

    pieces = MATHEMATICS.split(text)
    return "".join(
        _IN_MATHEMATICS.sub(tex, piece) if place % 2 else _IN_WORDS.sub(words, piece)
        for place, piece in enumerate(pieces)
    )
