"""Working out a calculation typed into a box, such as 1 - (5/6)^4. No code is run."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import Any

from handlab.course.answers import read_answer
from handlab.errors import HandError, quote
from handlab.text.language import _

_LONGEST, _LARGEST = 300, 1000
_SIGNS = {ord(sign): meant for sign, meant in {"×": "*", "÷": "/", "−": "-", "^": "**"}.items()}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
}
_COUNTING: dict[str, Callable[..., int]] = {"comb": math.comb, "factorial": math.factorial}
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "sqrt": math.sqrt,
    "exp": math.exp,
    "log": math.log,
    "ln": math.log,
}


def worked_out(text: str) -> str | float:
    """A plain number as it was typed, or else the value of the arithmetic.

    >>> worked_out("25 %"), worked_out("1 − 0,5^2 × comb(3, 2)")
    ('25 %', 0.25)
    >>> worked_out("C(4,2) / 3! × e^0")
    1.0
    """
    try:
        read_answer(text)
        return text
    except HandError:
        python = text.translate(_SIGNS).strip()
    # A comma is a decimal mark, unless it parts the two numbers of a comb.
    python = re.sub(r"((?:comb|C)\([^()]*\))|(?<=\d),(?=\d)", lambda found: found[1] or ".", python)
    python = re.sub(r"(\d+)!", r"factorial(\1)", re.sub(r"\bC\(", "comb(", python))
    try:
        if len(text) <= _LONGEST:
            return float(_value(ast.parse(python, mode="eval").body))
    except (SyntaxError, ValueError, ArithmeticError, LookupError, TypeError):
        pass
    message = _(
        "{text} cannot be worked out. Type a number such as 0.25, 1/4 or 25%, or a calculation "
        "such as 1 - (5/6)^4."
    )
    raise HandError(message.format(text=quote(text)))


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value=int() | float() as value):
            return value
        case ast.Name(id="e"):
            return math.e
        case ast.BinOp(left=left, op=op, right=right):
            return _OPERATORS[type(op)](_value(left), _value(right))
        case ast.UnaryOp(op=op, operand=operand):
            return _OPERATORS[type(op)](_value(operand))
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            values = list(map(_value, arguments))
            if name in _COUNTING and max(values) <= _LARGEST:
                return _COUNTING[name](*values)
            return _FUNCTIONS[name](*values)
    raise ValueError(node)
