"""An exercise's solution in Python, and what can be made from it."""

import ast
import re
from textwrap import dedent

from handlab.answers.numerals import decimal_mark
from handlab.errors import HandError
from handlab.text.language import _


def unindented(code: str) -> str:
    return dedent(code).strip()


def outline(code: str, variable: str) -> tuple[str, str]:
    """The name that a solution sets, and the solution with three dots in place of its work."""
    try:
        statements = ast.parse(code).body
    except SyntaxError as error:
        message = _("This exercise's code is not valid Python ({cause}): {line}")
        raise HandError(message.format(cause=error.msg, line=(error.text or "").strip())) from None
    functions = {each.name: each for each in statements if isinstance(each, ast.FunctionDef)}
    if not variable:
        sets_answer = re.search(r"(?m)^answer\b", code)
        variable = "answer" if sets_answer else next(reversed(functions), "")
    if not variable:
        raise HandError(_("The solution must set `answer`, or define a function."))
    if function := functions.get(variable):
        function.body = [ast.Return(ast.Constant(...))]
    return variable, ast.unparse(function) if function else f"{variable} = ..."


def single_expression(code: str) -> str:
    """What stands after `answer =`, if that is the whole solution. Otherwise nothing."""
    found = re.fullmatch(r"answer = (.+)", code)
    return found[1] if found else ""


def as_on_paper(expression: str) -> str:
    """
    >>> as_on_paper("comb(7, 2) * (1 / 6) ** 2")
    'C(7, 2) × (1/6)^2'
    """
    signs = {r" ?\*\* ?": "^", r"\*": "×", r"\bcomb\(": "C(", r"(?<=\d) / (?=\d)": "/"}
    for python, paper in signs.items():
        expression = re.sub(python, paper, expression)
    return expression


def with_local_marks(calculation: str, language: str) -> str:
    """A calculation written in English, with the decimal mark of another language.

    >>> with_local_marks("C(7, 2) × 0.5^7", "fr")
    'C(7; 2) × 0,5^7'
    """
    if decimal_mark(language) == ".":
        return calculation
    calculation = re.sub(r"(?<=\d),(?=\d{3}\b)", " ", calculation).replace(", ", "; ")
    return re.sub(r"(?<=\d)\.(?=\d)", decimal_mark(language), calculation)
