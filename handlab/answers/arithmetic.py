"""The operations that an answer may use. They are exact where they can be, and always quick."""

import math
import operator
from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

from handlab.answers.numerals import rounded

MAX_BITS = 150_000
"""The size of one exact result. It lets in 10,000!, which a birthday problem may need."""
_DIGITS, _MAX_EXPONENT = 40, 20_000

Result = Fraction | Decimal
"""A fraction is exact, and a decimal is rounded."""

CONSTANTS: dict[str, Result] = {
    "e": Decimal(1).exp(Context(_DIGITS)),
    "π": Decimal("3.141592653589793238462643383279502884197"),
}


def bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def as_fraction(result: Result) -> Fraction:
    """Raises `OverflowError` if the result is too large to go on with."""
    if isinstance(result, Fraction):
        return result
    if result and result.adjusted() > _MAX_EXPONENT:
        raise OverflowError
    return Fraction(result if result.adjusted() > -_MAX_EXPONENT else 0)


def _whole(value: Fraction) -> int:
    if value.denominator != 1 or value < 0:
        raise ValueError(value)
    return value.numerator


def _power(base: Fraction, exponent: Fraction) -> Result:
    if base in (0, 1) and exponent > 0:
        return base
    if exponent.denominator == 1 and (bits(base) - 1) * abs(exponent) <= MAX_BITS:
        return base**exponent.numerator
    if abs(exponent) > 10**100:
        raise OverflowError
    digits = _DIGITS + len(str(int(exponent)))  # A large exponent magnifies the base's error.
    return Context(digits).power(rounded(base, digits), rounded(exponent, digits))


def _square_root(value: Fraction) -> Result:
    root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
    return root if root * root == value else rounded(value, _DIGITS).sqrt(Context(_DIGITS))


def _exp(value: Fraction) -> Result:
    return rounded(value, _DIGITS).exp(Context(_DIGITS))


def _log(value: Fraction, base: Fraction | None = None) -> Decimal:
    if value <= 0:
        raise ValueError(value)
    context = Context(_DIGITS)
    natural = rounded(value, _DIGITS).ln(context)
    return natural if base is None else context.divide(natural, _log(base))


def _arrangements(items: Fraction, taken: Fraction) -> Fraction:
    n, k = _whole(items), _whole(taken)
    if k <= n and k * n.bit_length() > MAX_BITS:
        raise OverflowError
    return Fraction(math.perm(n, k) if k <= n else 0)


def _combinations(items: Fraction, taken: Fraction) -> Fraction:
    n, k = _whole(items), _whole(taken)
    if k <= n and min(k, n - k) * n.bit_length() > MAX_BITS:
        raise OverflowError
    return Fraction(math.comb(n, k) if k <= n else 0)


def _normal_below(z: float) -> float:
    return math.erfc(-z / math.sqrt(2)) / 2


def _on_floats(function: Callable[[float], float]) -> Callable[[Fraction], Result]:
    return lambda value: Decimal(f"{function(float(value)):.15g}")


class Function(NamedTuple):
    compute: Callable[..., Result]
    arguments: tuple[int, ...] = (1,)
    """The numbers of arguments that it takes."""
    needs_brackets: bool = True


OPERATORS: dict[str, Callable[..., Result]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "/": operator.truediv,
    "^": _power,
    "negative": operator.neg,
    "%": lambda value: value / 100,
    "!": lambda value: _arrangements(value, value),
    "()": lambda value: value,
}

FUNCTIONS = {
    "√": Function(_square_root, needs_brackets=False),
    "exp": Function(_exp, needs_brackets=False),
    "ln": Function(_log, needs_brackets=False),
    "log": Function(_log, (1, 2), needs_brackets=False),
    "log10": Function(lambda value: _log(value, Fraction(10))),
    "log2": Function(lambda value: _log(value, Fraction(2))),
    "C": Function(_combinations, (2,)),
    "P": Function(_arrangements, (2,)),
    "factorial": Function(OPERATORS["!"]),
    "Fraction": Function(operator.truediv, (2,)),
    "Φ": Function(_on_floats(_normal_below)),
    "Φ⁻¹": Function(_on_floats(NormalDist().inv_cdf)),
    "abs": Function(abs),
    "floor": Function(lambda value: Fraction(math.floor(value))),
    "ceil": Function(lambda value: Fraction(math.ceil(value))),
    "min": Function(min, (2,)),
    "max": Function(max, (2,)),
    "sin": Function(_on_floats(math.sin), needs_brackets=False),
    "cos": Function(_on_floats(math.cos), needs_brackets=False),
    "tan": Function(_on_floats(math.tan), needs_brackets=False),
    "arcsin": Function(_on_floats(math.asin), needs_brackets=False),
    "arccos": Function(_on_floats(math.acos), needs_brackets=False),
    "arctan": Function(_on_floats(math.atan), needs_brackets=False),
}

IN_PIECES = {"abs", "floor", "ceil", "min", "max"}
ON_FLOATS = {"Φ", "Φ⁻¹", "sin", "cos", "tan", "arcsin", "arccos", "arctan"}
"""The functions that keep only a float's digits."""

FUNCTION_NAMES = {name.lower(): name for name in FUNCTIONS} | {
    **dict.fromkeys(("sqrt", "racine"), "√"),
    **dict.fromkeys(("comb", "choose", "binom", "ncr"), "C"),
    **dict.fromkeys(("perm", "npr", "a"), "P"),
    **dict.fromkeys(("invnorm", "phi⁻¹"), "Φ⁻¹"),
    "phi": "Φ",
    "asin": "arcsin",
    "acos": "arccos",
    "atan": "arctan",
}
"""Each way to type a function, in lower case, with its name in `FUNCTIONS`."""
