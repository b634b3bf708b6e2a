"""A paper in several versions, each with its marking scheme."""

import string
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from handlab.answers.formulas import stored_formula
from handlab.answers.questions import Question, QuestionPart
from handlab.answers.rubrics import COUNT, NUMBERS
from handlab.answers.tex import as_tex, simplified
from handlab.arguments import whole_number
from handlab.assessment.choosing import choose, secret_seed, shared_with_practice
from handlab.course.problems.placeholders import in_words
from handlab.probability.seeds import generator
from handlab.storage.writing import write_private
from handlab.text.language import _, get_language
from handlab.workshop.normal_table import needs_normal_table
from handlab.workshop.pages import render

USUAL_QUESTIONS = 5
_MINUTES_FOR_A_POINT = 3


def set_exam(
    items: Sequence[str],
    out: Path,
    *,
    versions: int = 2,
    questions: int | None = None,
    seed: int | None = None,
    level: int | None = None,
    without: Sequence[str] = (),
    title: str = "",
    instructions: str = "",
) -> tuple[list[Path], list[str]]:
    """Write the papers and their schemes. Gives the files, and what the teacher should know."""
    letters = string.ascii_uppercase[: whole_number("--versions", versions, 1, 26)]
    source = generator(seed := secret_seed(seed))
    chosen = choose(
        items, source, count=questions, usual_count=USUAL_QUESTIONS, level=level, without=without
    )
    variants, notices = (
        [each.variants(versions, source) for each in chosen],
        shared_with_practice(chosen),
    )
    for each, dealt in zip(chosen, variants, strict=True):
        if len(dealt) < versions:
            message = _("{name} has too few variants, so some versions share one.")
            notices.append(message.format(name=each.problem.name))
    files: dict[Path, str] = {}
    for place, letter in enumerate(letters):
        asked: list[Question] = [dealt[place % len(dealt)] for dealt in variants]
        points = sum(question.points for question in asked)
        values = {"version": letter, "questions": asked, "points": points}
        values |= {"title": title or _("Probability exam"), "instructions": instructions}
        has_table = needs_normal_table(asked)
        files[out / f"paper-{letter}.html"] = render(
            "handlab.assessment", "paper.html", has_table=has_table, **values
        )
        files[out / f"scheme-{letter}.html"] = render(
            "handlab.assessment",
            "scheme.html",
            chosen=chosen,
            seed=seed,
            accepted=_accepted,
            decimal=_decimal,
            formula=_formula,
            **values,
        )
    message = _(
        "The paper has {points} points. At {each} minutes a point, it takes about {minutes} minutes."
    )
    minutes = 5 * round(_MINUTES_FOR_A_POINT * points / 5) or 5
    notices.append(message.format(points=points, each=_MINUTES_FOR_A_POINT, minutes=minutes))
    return write_private(files), notices


def _decimal(stored: str, digits: int = 4) -> str:
    return in_words(Fraction(stored), ".", digits)


def _formula(text: str, part: QuestionPart, question: Question) -> str:
    """A stored formula as mathematics, with each earlier part as its letter in brackets."""
    own = part.rubric.names if part.rubric else ()
    earlier = question.parts[: question.parts.index(part)]
    letters = {each.name: f"({each.label})" for each in earlier if each.name not in own}
    expression = simplified(stored_formula(text, (*letters, *own)), letters)
    return rf"\({as_tex(expression, get_language())}\)"


def _accepted(part: QuestionPart) -> str:
    """The range of numbers that the judge would pass, if the part asks for a number."""
    if part.rubric is None or part.rubric.kind not in NUMBERS or part.rubric.kind == COUNT:
        return ""
    truth, margin = Fraction(part.rubric.truth), Fraction(part.rubric.margin)
    digits = next((n for n in range(4, 12) if margin * 10**n >= 20 * abs(truth)), 12)
    low, high = (in_words(truth + sign * margin, ".", digits) for sign in (-1, 1))
    return _("Accept {low} to {high}.").format(low=low, high=high) if margin else ""
