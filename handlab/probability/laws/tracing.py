"""Watching where a user's function changes its course, by giving it floats that take notes.

A note is a pair: what was decided, such as the result of a comparison or of `int`, and the margin
by which it was, or None. Between two points with the same decisions, the function is smooth.
"""

import math
import operator
from collections.abc import Callable
from contextvars import ContextVar
from fractions import Fraction
from types import SimpleNamespace
from typing import Any

from handlab.probability.function_copies import with_values_replaced

Note = tuple[Any, float | None]
notes: ContextVar[list[Note] | None] = ContextVar("notes", default=None)


def note(decision: Any, margin: float | None = None) -> None:
    if (taken := notes.get()) is not None:
        taken.append((decision, margin))


def _note_step(value: float) -> None:
    """For `int`, `round` and the like: the decision is a whole number, and the margin the value."""
    if math.isfinite(value):
        note(math.floor(value), value)


class Traced(float):
    """A float whose comparisons, and those of all that is computed from it, are noted."""

    __slots__ = ()
    __hash__ = float.__hash__

    def __abs__(self) -> "Traced":
        note(float.__lt__(self, 0.0), float(self))
        return Traced(float.__abs__(self))

    def __neg__(self) -> "Traced":
        return Traced(float.__neg__(self))

    def __pos__(self) -> "Traced":
        return self

    def __round__(self, places: Any = None) -> Any:
        _note_step(float(self) * 10.0 ** (places or 0) + 0.5)
        return round(float(self), places)

    def __array_ufunc__(self, function: Any, method: str, *inputs: Any, **options: Any) -> Any:
        """NumPy's functions of one number, such as `np.sqrt`, keep the trace too."""
        name = function.__name__
        if method == "__call__" and name in _AS_IN_PYTHON and all(map(_is_one_number, inputs)):
            return _AS_IN_PYTHON[name](*(Traced(each) for each in inputs))
        plain = [float(each) if type(each) is Traced else each for each in inputs]
        result = getattr(function, method)(*plain, **options)
        return Traced(result) if isinstance(result, float) else result


def _is_one_number(value: object) -> bool:
    return isinstance(value, float | int) or getattr(value, "shape", None) == ()


def _arithmetic(name: str) -> Callable[..., Any]:
    plain = getattr(float, name)

    def method(self: float, other: Any) -> Any:
        result = plain(self, float(other) if type(other) is Fraction else other)
        return Traced(result) if type(result) is float else result

    return method


def _with_poles(name: str) -> Callable[..., Any]:
    """A quotient leaps where its divisor is 0, so the divisor's sign is noted."""
    compute = _arithmetic(name)

    def method(self: float, other: Any) -> Any:
        divisor = other if name == "__truediv__" else self
        if type(divisor) is Traced and (name != "__pow__" or float(other) < 0):
            note(float.__lt__(divisor, 0.0), float(divisor))
        return compute(self, other)

    return method


def _exp(x: Any) -> "Traced":
    """A narrow bell shows as a dip in its exponent, where the bell itself is 0 at every point tried."""
    if type(x) is Traced:
        note(None, abs(float(x)) + 1)
    return Traced(math.exp(x))


def _tan(x: Any) -> "Traced":
    _note_step(float(x) / math.pi + 0.5)
    return Traced(math.tan(x))


def _comparison(name: str) -> Callable[..., Any]:
    plain = getattr(float, name)

    def method(self: float, other: Any) -> Any:
        if not isinstance(other, float | int):
            if not isinstance(other, Fraction) and getattr(other, "shape", None) != ():
                return NotImplemented
            other = float(other)
        result = plain(self, other)
        if (taken := notes.get()) is not None:
            taken.append((result, float.__sub__(self, other)))
        return result

    return method


def _stepping(name: str) -> Callable[..., Any]:
    plain = getattr(float, name)

    def method(self: float) -> Any:
        _note_step(float(self))
        return plain(self)

    return method


def _remainder(self: float, other: Any) -> Any:
    _note_step(float(self) / float(other))
    return Traced(float(self) % float(other))


def _quotient(self: float, other: Any) -> float:
    _note_step(float(self) / float(other))
    return float(self) // float(other)


for _name in ("add", "sub", "mul", "radd", "rsub", "rmul", "rpow"):
    setattr(Traced, f"__{_name}__", _arithmetic(f"__{_name}__"))
for _name in ("truediv", "rtruediv", "pow"):
    setattr(Traced, f"__{_name}__", _with_poles(f"__{_name}__"))
for _name in ("lt", "le", "gt", "ge", "eq", "ne"):
    setattr(Traced, f"__{_name}__", _comparison(f"__{_name}__"))
for _name in ("int", "trunc", "floor", "ceil"):
    setattr(Traced, f"__{_name}__", _stepping(f"__{_name}__"))
for _name, _method in (("__mod__", _remainder), ("__floordiv__", _quotient)):
    setattr(Traced, _name, _method)

_AS_IN_PYTHON: dict[str, Callable[..., Any]] = {
    "absolute": abs,
    "fabs": abs,
    "minimum": min,
    "maximum": max,
    "less": operator.lt,
    "less_equal": operator.le,
    "greater": operator.gt,
    "greater_equal": operator.ge,
    "floor": lambda x: float(math.floor(x)),
    "ceil": lambda x: float(math.ceil(x)),
    "remainder": operator.mod,
    "divide": operator.truediv,
    "exp": lambda x: _exp(x) if float(x) < 700 else math.inf,
    "tan": _tan,
}


def _keeping_the_trace(function: Callable[..., Any]) -> Callable[..., Any]:
    def traced_function(*arguments: Any, **options: Any) -> Any:
        result = function(*arguments, **options)
        return Traced(result) if type(result) is float else result

    return traced_function


_MATH = {
    name: _keeping_the_trace(value) if callable(value) else value
    for name, value in vars(math).items()
} | {
    "exp": _exp,
    "tan": _tan,
    "fabs": lambda x: abs(Traced(x)),
    "fmod": lambda x, y: x - y * int(Traced(x / y)),
}
_MATH_MODULE = SimpleNamespace(**_MATH)


def _traceable(value: Any) -> Any:
    if value is math:
        return _MATH_MODULE
    is_from_math = callable(value) and getattr(value, "__self__", None) is math
    return _MATH[value.__name__] if is_from_math else value


def traced(function: Any) -> Any:
    """A copy of a user's function in which `math.sqrt` and the like keep the trace.

    The copy also keeps the values that the function names as they are now. A law uses the function
    later, and a loop may have changed them by then.
    """
    return with_values_replaced(function, _traceable, in_code=False)


def untraced(outcome: Any) -> Any:
    if type(outcome) is tuple:
        return tuple(map(untraced, outcome))
    return float(outcome) if isinstance(outcome, float) else outcome
