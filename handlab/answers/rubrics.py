"""All that the judge knows of a question, as plain data, and the margins that go into it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from handlab.answers.numerals import as_stored

PROBABILITY, QUANTITY, COUNT = NUMBERS = "probability", "quantity", "count"
CHOICE, FORMULA, STEPS = "choice", "formula", "steps"
SHARE = Fraction(1, 200)
"""A number passes within 0.5% of the truth. docs/answers.md and the learner's messages state it too."""
_LEAST_NEAR_ONE = Fraction(1, 2000)


@dataclass(frozen=True)
class KnownMistake:
    answer: str
    message: str
    margin: str = "0"


@dataclass(frozen=True)
class Rubric:
    """Numbers are held as text, such as "77/204", so that JSON keeps them exact."""

    kind: str
    truth: str
    margin: str = "0"
    mistakes: tuple[KnownMistake, ...] = ()
    names: tuple[str, ...] = ()
    """A formula's variables, or the letters on offer."""
    points: tuple[str, ...] = ()
    """Where a formula is compared. Each point has a value for each variable, parted by spaces."""
    needs: tuple[str, ...] = ()
    """For each step of the truth, the letters of the steps that must come before it."""

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Rubric":
        mistakes = tuple(KnownMistake(**each) for each in stored.get("mistakes", ()))
        lists = {name: tuple(stored.get(name, ())) for name in ("names", "points", "needs")}
        return cls(stored["kind"], stored["truth"], stored.get("margin", "0"), mistakes, **lists)


def float_error(value: Fraction) -> Fraction:
    """How far a float's arithmetic may stray from a value, with room to spare."""
    return min(abs(value) / 10**9, Fraction(1, 100)) if value else Fraction(1, 10**12)


def usual_margin(kind: str, value: Fraction) -> Fraction:
    """0.5% of the value. For a chance above one half, 0.5% of its complement, or 0.0005 at least.

    >>> [float(usual_margin(PROBABILITY, Fraction(n, 100))) for n in (20, 80, 99)]
    [0.001, 0.001, 0.0005]
    """
    if kind == COUNT:
        return Fraction(0)
    if kind == PROBABILITY and Fraction(1, 2) < value <= 1:
        return max(SHARE * (1 - value), _LEAST_NEAR_ONE)
    return SHARE * abs(value)


def number_rubric(
    kind: str,
    truth: Fraction,
    mistakes: Iterable[tuple[Fraction, str]] = (),
    *,
    places: int | None = None,
    margin: Fraction | None = None,
) -> Rubric:
    """The rubric of a number. Where a known mistake would pass, the margin stops halfway to it.

    `places` gives half a unit of that decimal place, and `margin` is an absolute margin.

    >>> number_rubric(QUANTITY, Fraction(1000), [(Fraction(1002), "Count one less.")]).margin
    '1'
    """
    if margin is None and places is not None:
        margin = Fraction(1, 2) / Fraction(10) ** places
    mistakes = list(mistakes)
    allowed = usual_margin(kind, truth) if margin is None else margin
    gaps = [abs(value - truth) for value, _message in mistakes]
    if gaps and min(gaps) <= allowed + float_error(truth):
        allowed = min(gaps) / 2
    known = (
        KnownMistake(
            as_stored(value),
            message,
            as_stored(usual_margin(kind, value) if margin is None else margin),
        )
        for value, message in mistakes
    )
    return Rubric(kind, as_stored(truth), as_stored(allowed), tuple(known))


def choice_rubric(
    correct: str, mistakes: Iterable[tuple[str, str]] = (), letters: Iterable[str] = ()
) -> Rubric:
    known = (KnownMistake(letter.lower(), message) for letter, message in mistakes)
    return Rubric(CHOICE, correct.lower(), mistakes=tuple(known), names=tuple(letters))
