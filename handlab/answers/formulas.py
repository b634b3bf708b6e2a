"""Reading a formula, and comparing it with the truth at the rubric's points."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from handlab.answers.arithmetic import CONSTANTS, FUNCTIONS, ON_FLOATS, OPERATORS
from handlab.answers.errors import Unreadable, as_code
from handlab.answers.expressions import Calculator, Expression, names_in, written
from handlab.answers.numerals import as_stored, decimal_mark, forms_of
from handlab.answers.parsing import parse
from handlab.answers.reader import Reading, number_reading, prepared, two_readings
from handlab.answers.rubrics import Rubric
from handlab.answers.verdicts import Status, Verdict
from handlab.text.language import _, get_language

DIGITS = 9
"""Two formulas agree at a point if their values agree to so many significant digits."""


def formula_reading(answer: object, language: str, variables: Sequence[str]) -> Reading:
    """Read a formula in these variables. A Greek one may be spelled out, as `lambda` for λ.

    >>> formula_reading("np(1-p)", "en", ["n", "p"]).shown
    'n × p × (1 − p)'
    """
    text = answer if isinstance(answer, str) else as_stored(number_reading(answer).value)
    for letter in variables:
        if len(letter) == 1 and unicodedata.name(letter).startswith("GREEK"):
            spelled = unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
            text = text.replace(spelled, letter)
    text = prepared(text.replace("µ", "μ"))
    *others, side = parse(text, thousands=decimal_mark(language) != ",", variables=variables)
    if others:
        raise Unreadable(_("Give one formula, with no = sign in it."))
    if side.other_reading is not None:
        raise two_readings(side, language)
    known = {*variables, *CONSTANTS, *FUNCTIONS, *OPERATORS}
    if stranger := next((name for name in names_in(side.expression) if name not in known), ""):
        message = _("{piece} has no value here. The formula may use: {variables}.")
        raise Unreadable(message.format(piece=as_code(stranger), variables=", ".join(variables)))
    shown = written(side.expression, language)
    return Reading(side.expression, shown, shown)


@lru_cache(maxsize=1024)
def stored_formula(text: str, variables: tuple[str, ...]) -> Expression:
    """A formula from a rubric, where it is written as in English."""
    expression: Expression = formula_reading(text, "en", variables).value
    return expression


def with_values(formula: str, values: Mapping[str, Fraction]) -> str:
    """The formula with a number in place of each of these names.

    >>> with_values("1 - x/top", {"top": Fraction(7, 2)})
    '1 - x/(7/2)'
    """

    def value(name: re.Match[str]) -> str:
        if name[0] not in values:
            return name[0]
        text = as_stored(values[name[0]])
        neighbours = formula[: name.start()].rstrip()[-1:] + formula[name.end() :].lstrip()[:1]
        is_clear = text.isdigit() and not re.search(r"\w", neighbours)
        return text if is_clear else f"({text})"

    return re.sub(r"[^\W\d]\w*", value, formula)


def value_at(expression: Expression, point: Mapping[str, Fraction]) -> Fraction | None:
    """None where the formula is not defined."""
    try:
        return Calculator("en", point).value_of(expression)
    except Unreadable:
        return None


def points_of(rubric: Rubric) -> list[dict[str, Fraction]]:
    values = (map(Fraction, point.split()) for point in rubric.points)
    return [dict(zip(rubric.names, each, strict=True)) for each in values]


def first_difference(
    rubric: Rubric, stored: str, answer: Expression
) -> tuple[dict[str, Fraction], Fraction, Fraction | None] | None:
    """The first point at which the answer differs from a stored formula, with both values."""
    formula = stored_formula(stored, rubric.names)
    uses_floats = not ON_FLOATS.isdisjoint([*names_in(formula), *names_in(answer)])
    compared = 0
    for point in points_of(rubric):
        if (right := value_at(formula, point)) is None:
            continue
        given, compared = value_at(answer, point), compared + 1
        error = Fraction(1, 10**13) if uses_floats else Fraction(0 if right else 1, 10**25)
        if given is None or abs(given - right) > max(abs(right) / 10**DIGITS, error):
            return point, right, given
    return None if compared else ({}, Fraction(0), None)


def judge_formula(rubric: Rubric, answer: Expression) -> Verdict:
    if (difference := first_difference(rubric, rubric.truth, answer)) is None:
        return Verdict(Status.CORRECT)
    message = _where_it_differs(*difference)
    for index, mistake in enumerate(rubric.mistakes):
        if first_difference(rubric, mistake.answer, answer) is None:
            return Verdict(Status.WRONG, f"{mistake.message} {message}", mistake=index)
    return Verdict(Status.WRONG, message)


def _where_it_differs(
    point: Mapping[str, Fraction], right: Fraction, given: Fraction | None
) -> str:
    def decimal(value: Fraction) -> str:
        return forms_of(value, get_language())[-1][1]

    joiner = "; " if decimal_mark(get_language()) == "," else ", "
    where = joiner.join(f"{name} = {decimal(value)}" for name, value in point.items())
    if given is None:
        return _("Your formula is not defined at {point}.").format(point=where)
    if abs(given - right) <= abs(right) / 200:
        message = _(
            "At {point}, your formula is near the right value, {right}, but not equal to it. "
            "Use exact numbers, such as 1/3, and no approximation."
        )
    else:
        message = _("At {point}, your formula gives {given}, and the right value is {right}.")
    return message.format(point=where, given=decimal(given), right=decimal(right))
