"""Finding exercises and predictions by name."""

from collections.abc import Iterator
from difflib import get_close_matches
from importlib import import_module
from pkgutil import iter_modules
from typing import TypeVar

from handlab.course import lessons
from handlab.course.exercises import Exercise
from handlab.course.predictions import Prediction
from handlab.errors import HandError, quote
from handlab.text.language import _

Item = TypeVar("Item", Exercise, Prediction)


def items(kind: type[Item], lesson: str | None = None) -> Iterator[Item]:
    """The exercises or predictions of one lesson, or of the course, in order."""
    for module in iter_modules(lessons.__path__):
        if module.name.startswith(f"lesson{lesson or ''}"):
            listed = import_module(f"{lessons.__name__}.{module.name}").ITEMS
            yield from (item for item in listed if isinstance(item, kind))


def find(kind: type[Item], name: str) -> Item:
    for item in items(kind):
        if item.name == name:
            return item
    nearest = get_close_matches(str(name)[:80], [item.name for item in items(kind)], cutoff=0)
    raise HandError(
        _("The course has nothing called {name}. The nearest names are: {names}.").format(
            name=quote(name), names=", ".join(nearest)
        )
    )


def exercise(name: str) -> Exercise:
    """The exercise of this name, to `check` an answer or ask for a `hint` or the `solution`.

    >>> exercise("blackjack-total").check(lambda cards: 11).counterexample
    ['2']
    """
    return find(Exercise, name)
