"""A formula as TeX, so that a solution can show it typeset."""

import operator
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from handlab.answers.expressions import Expression, Name, Numeral, Operation, written
from handlab.answers.numerals import decimal_mark

_FORMS = {
    "+": "{} + {}",
    "−": "{} - {}",
    "negative": "-{}",
    "%": r"{}\%",
    "!": "{}!",
    "()": r"\left({}\right)",
    "√": r"\sqrt{{{}}}",
    "C": r"\binom{{{}}}{{{}}}",
    "abs": r"\left|{}\right|",
    "floor": r"\lfloor {}\rfloor",
    "ceil": r"\lceil {}\rceil",
    "exp": "e^{{{}}}",
    "Φ": r"\Phi\left({}\right)",
    "Φ⁻¹": r"\Phi^{{-1}}\left({}\right)",
}


_SIMPLE = {"+": operator.add, "−": operator.sub, "×": operator.mul, "/": operator.truediv}


def simplified(expression: Expression, names: Mapping[str, str] | None = None) -> Expression:
    """The formula with its small whole numbers worked out, and with any `names` replaced.

    >>> from handlab.answers.formulas import stored_formula
    >>> written(simplified(stored_formula("x^(4 - 1) / (12 * (11 + 23))", ("x",))), "en")
    'x^3/408'
    """
    if isinstance(expression, Name):
        return Name((names or {}).get(expression.name, expression.name))
    if isinstance(expression, Numeral):
        return expression
    arguments = tuple(simplified(each, names) for each in expression.arguments)
    match expression.name, arguments:
        case "()", (Name() | Numeral() as inner,):
            return inner
        case name, (Numeral(left), Numeral(right)) if name in _SIMPLE and right:
            value = _SIMPLE[name](Fraction(left), Fraction(right))
            if value.denominator == 1 and 0 <= value < 10**6:
                return Numeral(Decimal(value.numerator))
    return Operation(expression.name, arguments)


def as_tex(expression: Expression, language: str) -> str:
    r"""
    >>> from handlab.answers.formulas import stored_formula
    >>> as_tex(stored_formula("2x/(1 - x)^(1/2)", ("x",)), "en")
    '\\frac{2 x}{{\\left(1 - x\\right)}^{\\frac{1}{2}}}'
    """
    if isinstance(expression, Name):
        return expression.name if len(expression.name) == 1 else rf"\mathit{{{expression.name}}}"
    if isinstance(expression, Numeral):
        return written(expression, language).replace(",", "{,}").replace("−", "-")
    name, arguments = expression.name, expression.arguments
    if name == "/":
        top, bottom = (as_tex(_without_brackets(each), language) for each in arguments)
        return rf"\frac{{{top}}}{{{bottom}}}"
    if name == "^":
        exponent = as_tex(_without_brackets(arguments[1]), language)
        return f"{{{as_tex(arguments[0], language)}}}^{{{exponent}}}"
    if name == "×":
        left, right = (as_tex(_as_a_factor(each), language) for each in arguments)
        needs_sign = right.lstrip("{")[0].isdigit() or right.startswith(("-", r"\frac"))
        return rf"{left} \times {right}" if needs_sign else f"{left} {right}"
    if name in ("+", "−"):
        arguments = tuple(map(_as_a_factor, arguments))
    parts = [as_tex(each, language) for each in arguments]
    if name in _FORMS:
        return _FORMS[name].format(*parts)
    listed = ("; " if decimal_mark(language) == "," else ", ").join(parts)
    shown = "ln" if name == "log" and len(parts) == 1 else name
    return rf"\operatorname{{{shown}}}\left({listed}\right)"


def _without_brackets(expression: Expression) -> Expression:
    match expression:
        case Operation("()", (inner,)):
            return inner
    return expression


def _as_a_factor(expression: Expression) -> Expression:
    """A fraction or a plain number needs no brackets in a product or a sum."""
    match _without_brackets(expression):
        case Numeral() | Operation("/") as inner:
            return inner
    return expression
