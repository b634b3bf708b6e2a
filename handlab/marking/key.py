"""A homework's key: all that marking needs, so that no later change to a problem moves a mark."""

import json
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import cattrs

from handlab.course.answers import read_answer
from handlab.course.homework import pick
from handlab.errors import HandError
from handlab.text.language import _

FORMAT, VERSION = "handlab-key", 1


@dataclass(frozen=True)
class Band:
    """The answers within `reach` of a value, and what to tell whoever gives one."""

    value: str
    reach: float
    words: str

    def gap(self, answer: Fraction) -> Fraction:
        return abs(answer - read_answer(self.value))

    def holds(self, answer: Fraction) -> bool:
        return self.gap(answer) <= self.reach


@dataclass(frozen=True)
class Variant:
    question: str
    truth: Band
    """Its words are the worked solution."""
    mistakes: list[Band]

    def mistake_in(self, answer: Fraction) -> int | None:
        """Its place is the same in every variant of a question."""
        near = [place for place, band in enumerate(self.mistakes) if band.holds(answer)]
        return min(near, key=lambda place: self.mistakes[place].gap(answer), default=None)


@dataclass(frozen=True)
class Question:
    name: str
    lesson: str
    variants: list[Variant]


@dataclass(frozen=True)
class Key:
    code: str
    language: str
    seed: int
    questions: list[Question]

    def variant(self, student: str, number: int) -> Variant:
        variants = self.questions[number - 1].variants
        return variants[pick(self.code, student, number, len(variants))]

    def to_json(self) -> str:
        whole = {"format": FORMAT, "version": VERSION, **cattrs.unstructure(self)}
        return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"


def read_key(path: Path) -> Key:
    unsound = HandError(
        _("{file} is not a sound key. Give the key.json that handlab homework wrote.").format(
            file=path
        )
    )
    try:
        stored = json.loads(path.read_bytes())
        is_newer = stored["format"] == FORMAT and stored["version"] > VERSION
        key = None if is_newer else cattrs.structure(stored, Key)
    except (ValueError, LookupError, TypeError, RecursionError, cattrs.BaseValidationError):
        raise unsound from None
    if key is None:
        raise HandError(
            _("{file} comes from a newer handlab. Upgrade to use it.").format(file=path)
        )
    if not (key.code and key.questions and all(question.variants for question in key.questions)):
        raise unsound
    return key
