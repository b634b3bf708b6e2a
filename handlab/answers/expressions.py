"""A calculation as a tree, which can be written out and worked out."""

import decimal
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from handlab.answers.arithmetic import (
    CONSTANTS,
    FUNCTIONS,
    IN_PIECES,
    MAX_BITS,
    OPERATORS,
    Result,
    as_fraction,
    bits,
)
from handlab.answers.errors import Unreadable, as_code
from handlab.answers.numerals import decimal_mark, rounded, write_decimal
from handlab.text.language import _

_BITS_IN_ALL = 8 * MAX_BITS
_TRUSTED_DIGITS = 30
_FORMS = {"()": "({})", "negative": "−{}", "%": "{}%", "!": "{}!", "^": "{}^{}", "/": "{}/{}"}


@dataclass(frozen=True)
class Numeral:
    value: Decimal


@dataclass(frozen=True)
class Name:
    """A constant or a variable."""

    name: str


@dataclass(frozen=True)
class Operation:
    """`name` is a key of `OPERATORS` or of `FUNCTIONS`."""

    name: str
    arguments: tuple["Expression", ...]


Expression = Numeral | Name | Operation


def written(expression: Expression, language: str) -> str:
    """The calculation with every sign spelled out. The reader reads it back to the same value."""
    if isinstance(expression, Numeral):
        return write_decimal(expression.value, language)
    if isinstance(expression, Name):
        return expression.name
    name, parts = expression.name, [written(each, language) for each in expression.arguments]
    if name in FUNCTIONS:
        name = "ln" if name == "log" and len(parts) == 1 else name
        return f"{name}({('; ' if decimal_mark(language) == ',' else ', ').join(parts)})"
    return _FORMS.get(name, f"{{}} {name} {{}}").format(*parts)


def names_in(expression: Expression) -> Iterator[str]:
    """The names of its variables, constants and operations."""
    if not isinstance(expression, Numeral):
        yield expression.name
    if isinstance(expression, Operation):
        for argument in expression.arguments:
            yield from names_in(argument)


class Calculator:
    """Works out one calculation, and refuses it as soon as it would take long."""

    def __init__(self, language: str, variables: Mapping[str, Fraction] | None = None) -> None:
        self.is_exact = True
        self.branches: list[object] = []
        """Which piece each function in pieces, such as `min`, was on."""
        self._language = language
        self._known: Mapping[str, Result] = {**CONSTANTS, **(variables or {})}
        self._bits_left = _BITS_IN_ALL

    def value_of(self, expression: Expression) -> Fraction:
        value = self._worked_out(expression)
        # Dropping the last digits makes √2 × √2 equal to 2.
        return value if self.is_exact else Fraction(rounded(value, _TRUSTED_DIGITS))

    def _worked_out(self, expression: Expression) -> Fraction:
        try:
            value = self._step(expression)
            self._bits_left -= bits(value)
            if bits(value) > 2 * MAX_BITS or self._bits_left < 0:
                raise OverflowError
            return value
        except Unreadable:
            raise
        except (OverflowError, decimal.Overflow):
            message = _("{piece} is too large to work out.")
        except ZeroDivisionError:
            message = _("{piece} divides by zero.")
        except (ValueError, ArithmeticError):
            message = _("{piece} is not defined.")
        raise Unreadable(message.format(piece=as_code(written(expression, self._language))))

    def _step(self, expression: Expression) -> Fraction:
        if isinstance(expression, Numeral):
            return Fraction(expression.value)
        if isinstance(expression, Name):
            if expression.name not in self._known:
                raise unknown_word(expression.name)
            result = self._known[expression.name]
        else:
            compute = OPERATORS.get(expression.name) or FUNCTIONS[expression.name].compute
            arguments = list(map(self._worked_out, expression.arguments))
            result = compute(*arguments)
            if expression.name in IN_PIECES:
                is_a_step = expression.name in ("floor", "ceil")
                self.branches.append(result if is_a_step else result == arguments[0])
        self.is_exact &= isinstance(result, Fraction)
        return as_fraction(result)


def unknown_word(word: str) -> Unreadable:
    message = _("{piece} has no value here. Type the answer alone, with no words or units.")
    return Unreadable(message.format(piece=as_code(word)))
