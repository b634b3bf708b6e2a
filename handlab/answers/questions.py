"""A question with its numbers filled in, as plain data, and the verdicts on its parts."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from fractions import Fraction
from itertools import product
from typing import Any

from handlab.answers.errors import Unreadable
from handlab.answers.formulas import with_values
from handlab.answers.judge import KINDS, judge
from handlab.answers.numbers import fault_of_kind
from handlab.answers.reader import number_reading
from handlab.answers.rubrics import FORMULA, NUMBERS, Rubric, number_rubric
from handlab.answers.verdicts import Status, Verdict
from handlab.text.language import _, get_language


@dataclass(frozen=True)
class QuestionPart:
    name: str
    label: str
    """Its letter, as in 2a. It is empty in a question of one part."""
    text: str
    rubric: Rubric | None
    """None for a written answer, which no judge can mark."""
    solution: str
    points: int = 1
    hint: str = ""
    lines: tuple[str, ...] = ()
    """The options of a choice, or the lines of a proof, in the order of the rubric's names."""
    follows: str = ""
    """A formula that gives its answer from those of earlier parts, by their names."""
    follows_margin: str = ""
    """The margin around that answer, if it is not the usual one."""
    answer: str = ""
    """The truth as a solution prints it."""

    @property
    def lettered_lines(self) -> list[tuple[str, str]]:
        return list(zip(self.rubric.names if self.rubric else (), self.lines, strict=False))

    @property
    def full_text(self) -> str:
        """The part with its letter, and with any lines below it."""
        first = f"({self.label}) {self.text}" if self.label else self.text
        lines = (f"\N{EM SPACE}{letter}. {line}" for letter, line in self.lettered_lines)
        return "\n".join(filter(None, [first, *lines]))


@dataclass(frozen=True)
class Question:
    """Its texts may hold `code` and mathematics between \\( and \\)."""

    text: str
    parts: tuple[QuestionPart, ...]

    @property
    def full_text(self) -> str:
        return "\n".join(filter(None, [self.text, *(part.full_text for part in self.parts)]))

    @property
    def full_solution(self) -> str:
        return "\n".join(f"({p.label}) {p.solution}" if p.label else p.solution for p in self.parts)

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    def without_written_parts(self) -> "Question":
        return Question(self.text, tuple(part for part in self.parts if part.rubric))

    def to_dict(self) -> dict[str, Any]:
        return asdict(self, dict_factory=lambda pairs: {k: v for k, v in pairs if v != ()})

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Question":
        def part(fields: Mapping[str, Any]) -> QuestionPart:
            rubric = fields["rubric"] and Rubric.from_dict(fields["rubric"])
            lines = tuple(fields.get("lines", ()))
            return QuestionPart(**{**fields, "rubric": rubric, "lines": lines})

        return cls(stored["text"], tuple(map(part, stored["parts"])))


def judge_parts(question: Question, answers: Sequence[object], language: str = "") -> list[Verdict]:
    """A verdict for each part. An answer that is right given the earlier answers passes too."""
    verdicts: list[Verdict] = []
    earlier = _EarlierAnswers()
    for place, (part, answer) in enumerate(zip(question.parts, answers, strict=True)):
        if part.rubric is None:
            verdicts.append(Verdict(Status.BLANK))
            continue
        verdict = judge(part.rubric, answer, language)
        if verdict.reading and not verdict.passed:
            verdict = earlier.credit(part, answer, verdict, language)
        verdicts.append(verdict)
        is_used = any(later.follows for later in question.parts[place + 1 :])
        if is_used and verdict.reading and part.rubric.kind in NUMBERS:
            value = KINDS[part.rubric.kind].read(answer, language or get_language(), ()).value
            if verdict.passed and not verdict.follows_a_slip:
                earlier.truths[part.name] = Fraction(part.rubric.truth)
                earlier.typed[part.name] = value
            elif value and _is_possible(part.rubric, value):
                earlier.typed[part.name] = value
    return verdicts


@dataclass
class _EarlierAnswers:
    typed: dict[str, Fraction] = field(default_factory=dict)
    """The values that a later part may follow from, by the parts' names."""
    truths: dict[str, Fraction] = field(default_factory=dict)
    """The truths of those that were right."""

    def credit(
        self, part: QuestionPart, answer: object, verdict: Verdict, language: str
    ) -> Verdict:
        """The verdict on an answer that misses the truth, once these are allowed for."""
        used = _names_in(part.follows) & self.typed.keys()
        has_slip = bool(used - self.truths.keys())
        is_rounded = any(self.typed[name] != self.truths.get(name) for name in used)
        if not (has_slip or (is_rounded and verdict.mistake is None)):
            return verdict
        # A student may go on from a right answer as they rounded it, or from their calculator.
        options = ({self.typed[name], self.truths.get(name, self.typed[name])} for name in used)
        for values in product(*options):
            followed = following_from(part, dict(zip(used, values, strict=True)))
            if followed and judge(followed, answer, language).passed:
                message = (
                    _(
                        "This is right given your earlier answer, which was not. It earns its points."
                    )
                    if has_slip
                    else _(
                        "This is right given your earlier answer as you rounded it. It earns its "
                        "points. To keep a result accurate, round only at the end."
                    )
                )
                return Verdict(Status.CORRECT, message, verdict.reading, follows_a_slip=has_slip)
        return verdict


def _names_in(formula: str) -> set[str]:
    return set(re.findall(r"[^\W\d]\w*", formula))


def _is_possible(rubric: Rubric, value: Fraction) -> bool:
    is_a_negative_count = rubric.kind == "count" and value < 0 <= Fraction(rubric.truth)
    return not (fault_of_kind(rubric.kind, value) or is_a_negative_count)


def following_from(part: QuestionPart, values: Mapping[str, Fraction]) -> Rubric | None:
    """The part's rubric if the earlier answers were these. None if no answer follows from them."""
    if part.rubric is None:
        return None
    formula = with_values(part.follows, values)
    if part.rubric.kind == FORMULA:
        with suppress(Unreadable):
            KINDS[FORMULA].read(formula, "en", part.rubric.names)
            return replace(part.rubric, truth=formula, mistakes=())
        return None
    with suppress(Unreadable):
        value = number_reading(formula, "en").value
        if _is_possible(part.rubric, value):
            margin = Fraction(part.follows_margin) if part.follows_margin else None
            return number_rubric(part.rubric.kind, value, margin=margin)
    return None
