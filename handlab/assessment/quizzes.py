"""A quiz that Moodle or Canvas marks itself: Moodle XML, or a zip of QTI 1.2."""

import io
import zipfile
from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP
from fractions import Fraction
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from handlab.answers.numerals import rounded
from handlab.answers.questions import Question, QuestionPart
from handlab.answers.rubrics import CHOICE, COUNT, NUMBERS, PROBABILITY, Rubric
from handlab.arguments import whole_number
from handlab.assessment.choosing import Chosen, choose, secret_seed, shared_with_practice, unsuited
from handlab.course.homework.student_ids import fingerprint
from handlab.probability.seeds import generator
from handlab.storage.writing import write_private
from handlab.text.language import _
from handlab.text.mathematics import rich
from handlab.text.numbers import number
from handlab.workshop.pages import render

MOODLE, CANVAS = PLATFORMS = "moodle", "canvas"
MAX_VARIANTS = 200
_KINDS = {MOODLE: (*NUMBERS, CHOICE), CANVAS: NUMBERS}
_CANVAS_KEEPS_THREE_DIGITS_FROM = Fraction(1, 100)
"""Canvas's classic quizzes round an entry to four decimals."""


def write_quiz(
    items: Sequence[str],
    platform: str,
    out: Path,
    *,
    variants: int = 20,
    questions: int | None = None,
    seed: int | None = None,
    level: int | None = None,
    without: Sequence[str] = (),
) -> list[str]:
    """Write the file. Gives what the teacher should know."""
    variants, source = (
        whole_number("--variants", variants, 1, MAX_VARIANTS),
        generator(secret_seed(seed)),
    )
    chosen = choose(
        items,
        source,
        count=questions,
        usual_count=None,
        level=level,
        without=without,
        kinds=_KINDS[platform],
    )
    dealt = [(each, each.variants(variants, source)) for each in chosen]
    notices = shared_with_practice(chosen)
    if questions is None and (left_out := unsuited(items, _KINDS[platform], level)):
        message = _("The platform can mark no part of these, so they are left out: {names}.")
        notices.append(message.format(names=", ".join(left_out)))
    for each, found in dealt:
        notices += _notices(each, found, platform, variants)
    asked = [(each, [_as_far_as_marked(q, platform) for q in found]) for each, found in dealt]
    write_private({out: _moodle(asked) if platform == MOODLE else _canvas(asked)})
    return notices


def _is_marked(part: QuestionPart, platform: str) -> bool:
    return part.rubric is not None and part.rubric.kind in _KINDS[platform]


def _notices(chosen: Chosen, variants: list[Question], platform: str, wanted: int) -> list[str]:
    name, parts, notices = chosen.problem.name, variants[0].parts, []
    last_parts = [_as_far_as_marked(each, platform).parts[-1] for each in variants]
    if left_out := [f"({part.label})" for part in parts if not _is_marked(part, platform)]:
        message = _("{name}: the platform cannot mark {parts}, so that is left out of the marks.")
        notices.append(message.format(name=name, parts=", ".join(left_out)))
    if platform == CANVAS and len(parts) - len(left_out) > 1:
        message = _(
            "{name}: Canvas has one box for a question, so only part ({part}) is asked for."
        )
        notices.append(message.format(name=name, part=last_parts[0].label))
    if platform == CANVAS and any(_canvas_factor(part) > 1 for part in last_parts):
        message = _(
            "{name}: Canvas keeps four decimals, so a small answer is asked for times a power of ten."
        )
        notices.append(message.format(name=name))
    if len(variants) < wanted:
        notices.append(
            _("{name} has only {count} variants to give.").format(name=name, count=len(variants))
        )
    return notices


def _plain(value: Fraction, rounding: str = ROUND_HALF_UP) -> str:
    return str(value) if value.denominator == 1 else f"{rounded(value, 12, rounding).normalize():f}"


def _paragraph(text: str) -> str:
    return f"<p>{rich(text)}</p>" if text else ""


def _how_to_type(rubric: Rubric) -> str:
    if rubric.kind == COUNT:
        return _("Type a whole number.")
    if rubric.kind == PROBABILITY:
        return _("Type a decimal number, not a percentage, with at least four significant digits.")
    return _("Type a decimal number, with at least four significant digits.")


def _in_a_gap(text: str) -> str:
    """A brace or a tilde would end a cloze gap's feedback."""
    return (
        str(rich(text))
        .replace("~", " ")
        .replace("}", r"\}")
        .replace("#", r"\#")
        .replace(r"&\#", "&#")
    )


def _gap(part: QuestionPart, rubric: Rubric) -> str:
    said = {each.answer: f"#{_in_a_gap(each.message)}" for each in rubric.mistakes}
    if rubric.kind == CHOICE:
        options = (f"={n}" if n == rubric.truth else f"{n}{said.get(n, '')}" for n in rubric.names)
        return f"{{{part.points}:MULTICHOICE:{'~'.join(options)}}}"
    truth, margin = Fraction(rubric.truth), Fraction(rubric.margin)
    # The first match wins. 0 and 1 pass only where they are the truth.
    answers = [f"%0%{end}:0" for end in (0, 1) if 0 < abs(truth - end) <= margin]
    answers.append(f"={_plain(truth)}:{_plain(margin)}")
    for each in rubric.mistakes:
        answers.append(
            f"%0%{_plain(Fraction(each.answer))}:{_plain(Fraction(each.margin))}{said[each.answer]}"
        )
    return f"{{{part.points}:NUMERICAL:{'~'.join(answers)}}}"


def _as_far_as_marked(question: Question, platform: str) -> Question:
    """The question without the parts that come after the last one that the platform marks."""
    last = max(place for place, part in enumerate(question.parts) if _is_marked(part, platform))
    return Question(question.text, question.parts[: last + 1])


def _cloze_text(question: Question) -> str:
    pieces = [_paragraph(question.text)]
    for part in question.parts:
        if part.rubric is None or not _is_marked(part, MOODLE):
            pieces.append(_for_paper(part))
            continue
        how = (
            ""
            if part.rubric.kind == CHOICE
            else f" <small>{escape(_how_to_type(part.rubric))}</small>"
        )
        pieces += [_paragraph(part.full_text), f"<p>{_gap(part, part.rubric)}{how}</p>"]
    return "".join(pieces)


def _for_paper(part: QuestionPart) -> str:
    """A part that is not marked still shows, since a later one may build on it."""
    return _paragraph(f"{part.full_text}\n{_('Work this part on paper. It is not marked here.')}")


def _moodle(dealt: list[tuple[Chosen, list[Question]]]) -> str:
    return render(
        "handlab.assessment", "moodle.xml", dealt=dealt, text_of=_cloze_text, paragraph=_paragraph
    )


class _CanvasItem(NamedTuple):
    text: str
    solution: str
    low: str
    high: str
    exact: str


def _canvas_factor(part: QuestionPart) -> int:
    size, factor = abs(Fraction(part.rubric.truth)) if part.rubric else 0, 1
    while 0 < size * factor < _CANVAS_KEEPS_THREE_DIGITS_FROM:
        factor *= 1000
    return factor


def _canvas_item(question: Question) -> _CanvasItem:
    """Canvas gives full marks to every numeric condition, so no known mistake is exported."""
    *earlier, part = question.parts
    rubric: Any = part.rubric
    truth, margin, factor = Fraction(rubric.truth), Fraction(rubric.margin), _canvas_factor(part)
    low, high = truth - margin, truth + margin
    for end in (0, 1):  # They pass only where they are the truth.
        low = (end + truth) / 2 if low <= end < truth else low
        high = (end + truth) / 2 if truth < end <= high else high
    how = _how_to_type(rubric)
    if factor > 1:
        how = _(
            "Multiply your answer by {factor}, and type the result with at least four significant digits."
        )
        how = how.format(factor=number(factor))
    text = [_paragraph(question.text), *map(_for_paper, earlier), _paragraph(part.full_text)]
    return _CanvasItem(
        "".join([*text, f"<p><b>{escape(how)}</b></p>"]),
        _paragraph(question.full_solution),
        _plain(low * factor, ROUND_CEILING if margin else ROUND_HALF_UP),
        _plain(high * factor, ROUND_FLOOR if margin else ROUND_HALF_UP),
        _plain(truth * factor),
    )


def _canvas(dealt: list[tuple[Chosen, list[Question]]]) -> bytes:
    groups = [
        (
            each.problem.name,
            found[0].parts[-1].points,
            list(map(_canvas_item, found)),
        )
        for each, found in dealt
    ]
    name, packed = f"handlab_{fingerprint(repr(groups))}", io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, template in (
            ("imsmanifest.xml", "imsmanifest.xml"),
            (f"{name}/{name}.xml", "canvas.xml"),
        ):
            content = render("handlab.assessment", template, name=name, groups=groups)
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
