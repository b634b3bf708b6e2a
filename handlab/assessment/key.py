"""A homework's key: all that marking needs, so that no later change to a problem moves a mark."""

import json
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from handlab.answers.judge import KINDS
from handlab.answers.questions import Question
from handlab.answers.rubrics import NUMBERS
from handlab.course.homework import version_1
from handlab.course.homework.student_ids import variant_index
from handlab.errors import HandError
from handlab.text.language import _

FORMAT, VERSION = "handlab-key", 2


@dataclass(frozen=True)
class KeyQuestion:
    name: str
    lesson: str
    variants: list[Question]


@dataclass(frozen=True)
class Key:
    code: str
    language: str
    seed: int
    questions: list[KeyQuestion]
    version: int = VERSION

    def variant(self, student: str, number: int) -> Question:
        variants = self.questions[number - 1].variants
        return variants[variant_index(self.code, student, number, len(variants))]

    @property
    def answer_names(self) -> list[str]:
        """The names of the answer cells in order, such as 1, 2a and 2b."""
        return [
            f"{number}{part.label}"
            for number, question in enumerate(self.questions, 1)
            for part in question.variants[0].parts
        ]

    @property
    def out_of(self) -> int:
        return sum(question.variants[0].points for question in self.questions)

    def to_json(self) -> str:
        questions = [
            {
                "name": each.name,
                "lesson": each.lesson,
                "variants": [v.to_dict() for v in each.variants],
            }
            for each in self.questions
        ]
        about = {"code": self.code, "language": self.language, "seed": self.seed}
        whole = {"format": FORMAT, "version": VERSION, **about, "questions": questions}
        return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"


def read_key(path: Path) -> Key:
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT or stored["version"] <= VERSION:
            return _key_from(stored)
    except (ValueError, ArithmeticError, LookupError, TypeError, AttributeError, RecursionError):
        message = _("{file} is not a sound key. Give the key.json that handlab homework wrote.")
        raise HandError(message.format(file=path)) from None
    raise HandError(_("{file} comes from a newer handlab. Upgrade to use it.").format(file=path))


def _key_from(stored: Any) -> Key:
    variant = version_1.variant_from_key if stored["version"] == 1 else Question.from_dict
    questions = [
        KeyQuestion(str(each["name"]), str(each["lesson"]), list(map(variant, each["variants"])))
        for each in stored["questions"]
    ]
    key = Key(
        str(stored["code"]), str(stored["language"]), stored["seed"], questions, stored["version"]
    )
    rubrics = [part.rubric for each in questions for v in each.variants for part in v.parts]
    if not (key.code and key.out_of and all(each and each.kind in KINDS for each in rubrics)):
        raise ValueError(key.code)
    for rubric in filter(None, rubrics):
        if rubric.kind in NUMBERS:
            Fraction(rubric.truth), Fraction(rubric.margin)
    return key
