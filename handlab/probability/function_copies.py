"""Copies of a user's function in which some of the values that it names are replaced.

With such a copy, handlab can watch what the function compares, and need not read its code.
"""

import builtins
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CellType, CodeType, FunctionType
from typing import Any

_DEPTH = 3


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _with_constants(code: CodeType, replace: Callable[[Any], Any]) -> CodeType:
    constants = (
        _with_constants(each, replace) if isinstance(each, CodeType) else replace(each)
        for each in code.co_consts
    )
    return code.replace(co_consts=tuple(constants))


def with_values_replaced(
    function: Any, replace: Callable[[Any], Any], *, in_code: bool = True, depth: int = _DEPTH
) -> Any:
    """A copy that sees `replace(value)` for each global, enclosed or default value that it names.

    With `in_code`, the constants written in it are replaced too. The user's other functions that
    it calls are copied in the same way. Anything but a Python function is left as it is.

    >>> add_one = eval("lambda x: x + 1", {})
    >>> with_values_replaced(add_one, lambda value: 10 if value == 1 else value)(5)
    15
    """
    if not isinstance(function, FunctionType) or not depth:
        return function
    if (function.__module__ or "").startswith("handlab."):
        return function

    def replaced(value: Any) -> Any:
        if isinstance(value, FunctionType) and value.__globals__ is function.__globals__:
            return with_values_replaced(value, replace, in_code=in_code, depth=depth - 1)
        return replace(value)

    def cell(old: CellType) -> CellType:
        with suppress(ValueError):  # It has no value yet.
            return CellType(replaced(old.cell_contents))
        return old

    code, known = function.__code__, function.__globals__
    names = {name: replaced(known[name]) for name in set(_names_in(code)) if name in known}
    copy = FunctionType(
        _with_constants(code, replace) if in_code else code,
        {"__builtins__": builtins, "__name__": function.__module__, **names},
        function.__name__,
        tuple(map(replaced, function.__defaults__ or ())),
        tuple(map(cell, function.__closure__ or ())),
    )
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy


def values_named_by(function: Any) -> list[Any]:
    """The constants of a function and the values that it names, with short lists opened up."""
    found: list[Any] = []

    def collect(value: Any) -> Any:
        if type(value) in (tuple, list, set, frozenset) and len(value) <= 100:
            found.extend(value)
        found.append(value)
        return value

    with_values_replaced(function, collect)
    return found
