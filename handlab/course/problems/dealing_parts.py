"""From a part as it is written, and a draw of numbers, to the plain data that the judge needs."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from handlab.answers import rubrics
from handlab.answers.formula_points import formula_rubric
from handlab.answers.formulas import stored_formula, with_values
from handlab.answers.judge import judge
from handlab.answers.numbers import fault_of_kind, passes
from handlab.answers.numerals import rounded
from handlab.answers.questions import QuestionPart
from handlab.answers.rubrics import KnownMistake, Rubric
from handlab.answers.steps import steps_rubric
from handlab.answers.tex import as_tex, simplified
from handlab.course.exercises.formulas import called_with
from handlab.course.problems.parts import WRITTEN, Part
from handlab.course.problems.placeholders import (
    SIMPLE_BELOW,
    Shown,
    digits_for_chance,
    filled,
    in_tex,
    in_words,
)
from handlab.errors import HandError
from handlab.probability.exact_numbers import intended_fraction, is_number
from handlab.probability.seeds import shuffled
from handlab.text.language import _, get_language


class UnfitDraw(Exception):
    """These numbers make a poor question, so others should be drawn."""


@dataclass
class PartDealer:
    """Deals a problem's parts in order, for one draw of its numbers."""

    values: Mapping[str, Any]
    """The numbers and the figures."""
    is_strict: bool = True
    """Whether to refuse a draw in which three digits do not tell a mistake from the truth."""

    def __post_init__(self) -> None:
        self._truths: dict[str, Fraction] = {}

    def _of(self, function: Any) -> Any:
        return called_with(function, {**self._truths, **self.values})

    def _with_numbers(self, formula: str, variables: Any = ()) -> str:
        numbers = {
            name: intended_fraction(value)
            for name, value in self.values.items()
            if is_number(value) and name not in variables
        }
        return with_values(formula, numbers)

    def deal(self, part: Part, label: str) -> QuestionPart:
        kind, lines, note = part.kind_name, {}, ""
        rubric: Rubric | None = None
        if kind in rubrics.NUMBERS:
            rubric, answer = self._number(part)
            note = _digits_needed(rubric) if part.places is None else ""
        elif kind == rubrics.FORMULA:
            rubric = self._formula(part)
            tex = as_tex(simplified(stored_formula(rubric.truth, rubric.names)), get_language())
            answer = Shown(rf"\({tex}\)", tex)
        elif kind == rubrics.CHOICE:
            lines, correct = part.lettered_options, self._of(part.correct)
            if correct not in lines:
                raise HandError(_("correct must be the letter of one of the options."))
            wrong = [(m.answer, m.message) for m in part.mistakes if m.answer != correct]
            rubric = rubrics.choice_rubric(correct, wrong, lines)
            answer = Shown(correct, correct)
        elif kind == WRITTEN:
            answer = Shown("", "")
        else:
            lines = dict(part.lines)
            rubric = steps_rubric(lines, part.needs, [(m.answer, m.message) for m in part.mistakes])
            answer = Shown(_ORDER, _ORDER)

        def said(text: str) -> str:
            return filled(_(text), {**self.values, "answer": answer})

        if rubric:
            mistakes = tuple(replace(each, message=said(each.message)) for each in rubric.mistakes)
            rubric = replace(rubric, mistakes=mistakes)
        has_own_margin = rubric and (part.margin is not None or part.places is not None)
        return QuestionPart(
            part.name,
            label,
            f"{said(part.question)} {note}".strip(),
            rubric,
            said(part.solution),
            part.points,
            said(part.hint),
            tuple(map(said, lines.values())),
            self._with_numbers(part.follows, [*self._truths, *(rubric.names if rubric else ())]),
            rubric.margin if rubric and has_own_margin else "",
            answer.words,
        )

    def _number(self, part: Part) -> tuple[Rubric, Shown]:
        kind, truth = part.kind_name, intended_fraction(self._of(part.truth))
        if fault := fault_of_kind(kind, truth):
            raise HandError(_("The truth itself is not of this kind. {fault}").format(fault=fault))
        wrong = [
            (intended_fraction(self._of(mistake.answer)), mistake.message)
            for mistake in part.mistakes
        ]
        margin = None if part.margin is None else abs(intended_fraction(self._of(part.margin)))
        rubric = rubrics.number_rubric(kind, truth, wrong, places=part.places, margin=margin)
        usual = rubrics.number_rubric(kind, truth, places=part.places, margin=margin)
        is_forced = kind == rubrics.PROBABILITY and truth in (0, 1)
        is_muddled = any(
            abs(value - truth) <= 10 * rubrics.float_error(truth) for value, _m in wrong
        )
        if self.is_strict and kind != rubrics.COUNT:
            is_muddled |= rubric.margin != usual.margin or any(
                passes(rubric, Fraction(rounded(value, 3))) for value, _message in wrong
            )
        if is_forced or is_muddled:
            raise UnfitDraw
        self._truths[part.name] = truth
        return rubric, number_shown(rubric, truth)

    def _formula(self, part: Part) -> Rubric:
        variables = self._of(part.variables)
        truth, *wrong = (
            self._with_numbers(self._of(formula), variables)
            for formula in (part.truth, *(mistake.answer for mistake in part.mistakes))
        )
        rubric = formula_rubric(
            truth,
            variables,
            zip(wrong, (mistake.message for mistake in part.mistakes), strict=True),
            lambda point: called_with(part.domain, {**self.values, **point}),
        )
        for formula in wrong:
            stored_formula(formula, rubric.names)  # Raises if it cannot be read.
            if judge(replace(rubric, mistakes=()), formula, "en").passed:
                raise UnfitDraw
        return rubric


_ORDER = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands for a proof's order in its solution, until the lines have been lettered."""


def relettered(part: QuestionPart, source: random.Random) -> QuestionPart:
    """A proof with its lines shuffled and lettered afresh. Any other part is left as it is."""
    if part.rubric is None or part.rubric.kind != rubrics.STEPS:
        return part
    old, needs = part.rubric, dict(zip(part.rubric.truth.split(), part.rubric.needs, strict=True))
    for _try in range(20):
        order = list(shuffled(old.names, source))
        if not judge(old, [letter for letter in order if letter in needs]).passed:
            break
    letters = str.maketrans(dict(zip(order, sorted(old.names), strict=True)))
    rubric = replace(
        old,
        truth=old.truth.translate(letters),
        mistakes=tuple(KnownMistake(m.answer.translate(letters), m.message) for m in old.mistakes),
        names=tuple(sorted(old.names)),
        needs=tuple(each.translate(letters) for each in old.needs),
    )
    lines = tuple(dict(part.lettered_lines)[letter] for letter in order)
    answer = rubric.truth.replace(" ", ", ")
    solution = part.solution.replace(_ORDER, answer)
    return replace(part, rubric=rubric, lines=lines, solution=solution, answer=answer)


def _digits_needed(rubric: Rubric) -> str:
    """A sentence for the rare question in which three significant digits would not pass."""
    truth = Fraction(rubric.truth)
    enough = next((n for n in range(3, 12) if passes(rubric, Fraction(rounded(truth, n)))), 12)
    if enough == 3 or rubric.kind == rubrics.COUNT:
        return ""
    return _("Give at least {count} significant digits.").format(count=enough + 1)


def number_shown(rubric: Rubric, truth: Fraction) -> Shown:
    """The truth as a simple fraction if it is one, and with enough digits to pass."""
    form = "%" if rubric.kind == rubrics.PROBABILITY else "."
    digits = digits_for_chance(truth) if form == "%" else 4
    while digits < 15 and not passes(rubric, Fraction(rounded(truth, digits))):
        digits += 1
    words, tex = in_words(truth, form, digits), in_tex(truth, form, digits)
    is_exact = rounded(truth, digits) == truth
    if not 1 < truth.denominator < SIMPLE_BELOW or (is_exact and form == "."):
        return Shown(words, tex)
    return Shown(
        f"{in_words(truth)} {'=' if is_exact else '≈'} {words}",
        " ".join([in_tex(truth), "=" if is_exact else r"\approx", tex]),
    )
