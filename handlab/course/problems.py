"""A question in words whose numbers come from a seed, for practice and for homework."""

import inspect
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from string import Formatter
from typing import Any

from handlab.core.numbers import meant
from handlab.core.seeds import below, generator
from handlab.course.exercises import Mistake, check_name
from handlab.course.numerical import Count, Probability, Quantity
from handlab.course.sources import Place, where_written
from handlab.errors import HandError, quote
from handlab.text.labels import label
from handlab.text.language import _, number, significant

_TRIES = 500
_SIMPLE_BELOW = 2000


class _Figures(Formatter):
    """`{x}` in the language's own way, `{x:%}` as a percentage and `{x:.}` as a decimal."""

    def format_field(self, value: Any, form: str) -> str:
        if form == "%":
            return _("{number}%").format(number=significant(100 * meant(value), _digits_for(value)))
        if isinstance(value, Fraction) and not form and 1 < value.denominator < _SIMPLE_BELOW:
            return str(value).replace("-", "−")
        if isinstance(value, int | float | Fraction) and form in ("", "."):
            return number(value) if value == int(value) else significant(value)
        return format(value, form) if form else label(value)


def _digits_for(chance: Any) -> int:
    """Near 1, those of the complement must show too."""
    return 3 + next((nines for nines in range(12) if not 0 < 1 - chance < 10 ** -(nines + 1)), 12)


@cache
def _takes(function: Callable[..., Any]) -> list[str]:
    return list(inspect.signature(function).parameters)


def given_to(function: Callable[..., Any], numbers: Mapping[str, Any]) -> Any:
    """Call it with those of the numbers that it names."""
    return function(**{name: numbers[name] for name in _takes(function) if name in numbers})


@dataclass(frozen=True)
class Variant:
    """A problem with its numbers drawn, in the language of the moment. `task` judges an answer."""

    numbers: Mapping[str, Any]
    question: str
    task: Quantity


@dataclass(frozen=True, kw_only=True, eq=False)
class Problem:
    """Its functions take any of the `numbers` and `figures` by name, and its texts show them in braces.

    >>> rolls = Problem(name="six", numbers={"n": range(2, 9)}, question="A six in {n} rolls?",
    ...                 truth=lambda n: 1 - Fraction(5, 6) ** n)
    >>> rolls.deal(seed=2).question
    'A six in 8 rolls?'
    """

    name: str
    numbers: Mapping[str, Sequence[Any]]
    """The values that each may take, equally likely."""
    question: str
    truth: Callable[..., Fraction | float]
    kind: type[Quantity] = Probability
    figures: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    """Further values, each worked out from those before it."""
    where: Callable[..., bool] = lambda: True
    """Which draws make sense. It sees the `numbers` alone."""
    solution: str = "{answer}"
    mistakes: Sequence[Mistake] = ()
    place: Place = field(default_factory=where_written, init=False, repr=False)

    def __post_init__(self) -> None:
        check_name(self.name)

    def texts(self) -> list[str]:
        texts = [self.question, self.solution, *(mistake.message for mistake in self.mistakes)]
        return [text for text in texts if text != Problem.solution]

    def deal(self, seed: int | random.Random | None = None) -> Variant:
        """A draw is made again if the answer is 0 or 1 by force, or if a mistake would come near it."""
        source = generator(seed)
        for _try in range(_TRIES):
            drawn = {
                name: values[below(len(values), source)] for name, values in self.numbers.items()
            }
            if given_to(self.where, drawn) and (variant := self.with_numbers(drawn)):
                return variant
        message = _(
            "No numbers of {name} were found that pass where and keep every mistake away from the truth."
        )
        raise HandError(message.format(name=quote(self.name)))

    def with_numbers(self, drawn: Mapping[str, Any]) -> Variant | None:
        values = dict(drawn)
        for name, figure in self.figures.items():
            values[name] = given_to(figure, values)
        truth = meant(given_to(self.truth, values))
        wrong = [meant(given_to(mistake.answer, values)) for mistake in self.mistakes]
        margin = self.kind(name=self.name, truth=truth, code="answer = 0").tolerance()
        is_trivial = issubclass(self.kind, Probability) and truth in (0, 1)
        if is_trivial or any(abs(value - truth) <= 2 * margin for value in wrong):
            return None
        answer = self._in_words(truth)

        def filled(text: str) -> str:
            return _Figures().format(_(text), **values, answer=answer)

        mistakes = [
            Mistake(value, filled(m.message)) for value, m in zip(wrong, self.mistakes, strict=True)
        ]
        task = self.kind(
            name=self.name, truth=truth, reasoning=filled(self.solution), mistakes=mistakes
        )
        task.check_sound()
        return Variant(values, filled(self.question), task)

    def _in_words(self, truth: Fraction) -> str:
        is_chance = issubclass(self.kind, Probability)
        decimal = _Figures().format_field(truth, "%" if is_chance else ".")
        if issubclass(self.kind, Count) or not 1 < truth.denominator < _SIMPLE_BELOW:
            return decimal
        is_short = 1000 % truth.denominator == 0
        return f"{_Figures().format_field(truth, '')} {'=' if is_short else '≈'} {decimal}"
