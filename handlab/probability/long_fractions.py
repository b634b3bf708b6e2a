"""Fractions of thousands of digits, which Python refuses to print."""

from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any

_MOST_BITS = 3000


class LongFraction(Fraction):
    """An exact fraction that prints as a decimal, as does whatever is worked out from it."""

    __slots__ = ()

    def __repr__(self) -> str:
        shift = max(self.denominator.bit_length() - abs(self.numerator).bit_length() + 64, 0)
        context = Context(30, Emin=-(10**9), Emax=10**9)
        top = Decimal((self.numerator << shift) // self.denominator)
        return f"≈ {context.divide(top, context.power(2, shift)):.12g}"

    __str__ = __repr__


def printable(value: Any) -> Any:
    """The value as it is, unless it is a fraction that is too long to print."""
    if type(value) is Fraction and max(map(int.bit_length, value.as_integer_ratio())) > _MOST_BITS:
        return LongFraction(value)
    return value


def _kept_printable(name: str) -> Callable[..., Any]:
    method = getattr(Fraction, name)
    return lambda *operands: printable(method(*operands))


for _name in (
    "add",
    "sub",
    "mul",
    "truediv",
    "radd",
    "rsub",
    "rmul",
    "rtruediv",
    "pow",
    "neg",
    "abs",
):
    setattr(LongFraction, f"__{_name}__", _kept_printable(f"__{_name}__"))
