"""A question whose numbers come from a seed, for practice, homework and exams."""

import hashlib
import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import chdir, nullcontext
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from handlab.answers import rubrics
from handlab.answers.questions import Question
from handlab.arguments import whole_number
from handlab.course.exercises.base import check_name
from handlab.course.exercises.formulas import called_with
from handlab.course.problems.dealing_parts import PartDealer, UnfitDraw, relettered
from handlab.course.problems.parts import Part
from handlab.course.problems.placeholders import filled
from handlab.errors import HandError, quote
from handlab.probability.seeds import below, generator, shuffled
from handlab.text.language import _, get_language, speaking

FEWEST_TO_SPLIT = 20
"""With fewer variants than this, practice and assessment share them all."""
_TRIES = 2000
_PACKAGE = Path(__file__).parents[2]
_LETTERS = "abcdefghijklmnopqrstuvwxyz"

Draw = tuple[int, ...]
"""For each of a problem's numbers, the index of the value that was drawn."""


@dataclass(frozen=True)
class Variant:
    """A problem with its numbers drawn, in the language in which it was dealt."""

    numbers: Mapping[str, Any]
    asked: Question
    draw: Draw = ()

    @property
    def question(self) -> str:
        return self.asked.full_text


@dataclass(frozen=True, kw_only=True, eq=False)
class Problem(Part):
    """A question whose numbers are drawn afresh each time that it is dealt.

    It has either `parts`, or else the fields of one `Part`, such as `truth` and `solution`.
    Its functions take any of its numbers and figures by name, and its texts show them in braces.

    Parameters
    ----------
    name : a name of letters, digits and hyphens, used by no other problem.
    question : the statement, which all the parts share.
    numbers : the values that each number may take, equally likely.
    where : a function of the numbers that says which draws make sense.
    figures : further values, each a function of the numbers and of the figures before it.
    level : 1 for one rule, 2 for an exam question, 3 for one that joins ideas or generalises.
    in_core : whether the lesson's core is enough to solve it.
    parts : its parts, in order.

    Examples
    --------
    >>> rolls = Problem(name="six", numbers={"n": range(2, 9)}, question="A six in {n} rolls?",
    ...                 truth=lambda n: 1 - (5 / 6) ** n)
    >>> rolls.deal(seed=2).question
    'A six in 8 rolls?'
    """

    numbers: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    where: Callable[..., bool] = lambda: True
    figures: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    level: int = 1
    in_core: bool = True
    parts: Sequence[Part] = ()

    def __post_init__(self) -> None:
        whole_number("level", self.level, 1, 3)
        if not self.parts:
            super().__post_init__()
            return
        check_name(self.name)
        names = [getattr(part, "name", None) for part in self.parts]
        is_sound = all(type(part) is Part for part in self.parts) and len(set(names)) == len(names)
        if not is_sound or len(names) > len(_LETTERS) or self.truth is not None:
            message = _("Give {name} either a truth, or parts=[Part(…), …] with different names.")
            raise HandError(message.format(name=quote(self.name)))

    @cached_property
    def all_parts(self) -> list[Part]:
        """Its parts. A problem that was written with none is one part."""
        if self.parts:
            return [replace(part, hint=part.hint or self.hint) for part in self.parts]
        own: dict[str, Any] = {
            each.name: getattr(self, each.name) for each in fields(Part) if each.init
        }
        own["question"] = ""
        return [Part(**own)]

    def texts(self) -> list[str]:
        texts = [self.question, *(text for part in self.all_parts for text in part.texts())]
        return list(dict.fromkeys(filter(None, texts)))

    @property
    def is_split(self) -> bool:
        """Whether some of its variants are kept for assessment, where practice never deals them."""
        return len(self._first_variants[0]) == FEWEST_TO_SPLIT

    def deal(self, seed: int | random.Random | None = None, *, assessed: bool = False) -> Variant:
        """Draw its numbers. With `assessed`, the variant is one that practice never deals.

        A draw is made again if a chance would be 0 or 1, or a mistake would come near the truth.
        """
        source, (first_variants, is_strict) = generator(seed), self._first_variants
        for _try in range(10 * _TRIES if first_variants else 0):
            draw = tuple(below(len(values), source) for values in self.numbers.values())
            variant = _variant(self, draw, is_strict, get_language())
            if variant and (not self.is_split or self._is_assessed(draw) == assessed):
                parts = tuple(relettered(part, source) for part in variant.asked.parts)
                return Variant(variant.numbers, Question(variant.asked.text, parts), draw)
        message = _(
            "No numbers of {name} were found that pass where and keep every mistake away from the truth."
        )
        raise HandError(message.format(name=quote(self.name)))

    def _is_assessed(self, draw: Draw) -> bool:
        """The first variants found go to each side in turn, so that neither side can be empty."""
        first_variants, is_strict = self._first_variants
        identity = self._identity(draw, is_strict)
        if identity in first_variants:
            return bool(first_variants.index(identity) % 2)
        return bool(hashlib.sha256(f"{self.name} {identity}".encode()).digest()[0] % 2)

    def _identity(self, draw: Draw, is_strict: bool) -> str:
        """A variant's numbers and answers. Two that differ only in their words are the same."""
        if (variant := _variant(self, draw, is_strict, "en")) is None:
            return ""
        truths = (part.rubric for part in variant.asked.parts if part.rubric)
        answers = [
            f"{float(Fraction(each.truth)):.6g}" if each.kind in rubrics.NUMBERS else each.truth
            for each in truths
        ]
        return " ".join([*re.findall(r"\d+", variant.question), "=", *answers])

    @cached_property
    def _first_variants(self) -> tuple[list[str], bool]:
        """Enough variants to tell whether it can be split, and whether they are strict ones."""
        for is_strict in (True, False):
            found: dict[str, None] = {}
            for draw in self._some_draws():
                if identity := self._identity(draw, is_strict):
                    found[identity] = None
                if len(found) == FEWEST_TO_SPLIT:
                    break
            if found:
                return list(found), is_strict
        return [], True

    def _some_draws(self) -> Iterator[Draw]:
        sizes, source = [len(values) for values in self.numbers.values()], random.Random(0)
        if prod(sizes) <= _TRIES:
            return shuffled(product(*map(range, sizes)), source)
        return (tuple(below(size, source) for size in sizes) for _try in range(_TRIES))


@lru_cache(maxsize=2048)
def _variant(problem: Problem, draw: Draw, is_strict: bool, language: str) -> Variant | None:
    folder = Path(problem.place.file).parent
    # A teacher's functions may open the data beside them, from wherever a command is run.
    is_a_teachers = folder.is_absolute() and folder.is_dir() and not folder.is_relative_to(_PACKAGE)
    with chdir(folder) if is_a_teachers else nullcontext():
        return _worked_out(problem, draw, is_strict, language)


def _worked_out(problem: Problem, draw: Draw, is_strict: bool, language: str) -> Variant | None:
    numbers = problem.numbers.items()
    values = {name: choices[index] for (name, choices), index in zip(numbers, draw, strict=True)}
    if not called_with(problem.where, values):
        return None
    with speaking(language):
        for name, figure in problem.figures.items():
            values[name] = called_with(figure, values)
        dealer, labels = PartDealer(values, is_strict), _LETTERS if problem.parts[1:] else [""]
        try:
            parts = tuple(map(dealer.deal, problem.all_parts, labels))
        except UnfitDraw:
            return None
        return Variant(values, Question(filled(_(problem.question), values), parts))
