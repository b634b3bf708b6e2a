"""Finding the outcome that a key means, and telling an honest zero from a key of the wrong kind."""

from collections.abc import Collection, Hashable, Iterator
from contextlib import suppress
from enum import Enum
from itertools import chain, islice
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.draws import SortedDraw
from handlab.probability.exact_numbers import is_number
from handlab.probability.user_functions import example_of
from handlab.text.labels import Term, names_of
from handlab.text.language import _

_LOOKED_AT = 2000


def as_stored(key: Any, example: object) -> Any:
    """The key in the order in which outcomes like this example are kept."""
    if isinstance(key, tuple) and isinstance(example, SortedDraw):
        with suppress(TypeError):
            return tuple(sorted(key))
    elif type(key) is type(example) is tuple and len(key) == len(example):
        return tuple(map(as_stored, key, example))
    return key


def _kinds(outcome: object, depth: int = 0) -> Iterator[tuple[int, object]]:
    if isinstance(outcome, tuple) and not getattr(outcome, "is_one_thing", False):
        yield depth, tuple
        for part in outcome:
            yield from _kinds(part, depth + 1)
    else:
        yield (
            depth,
            float if is_number(outcome) else str if isinstance(outcome, str) else type(outcome),
        )


def refuse_if_foreign(key: object, outcomes: Collection[Any], also: Collection[Hashable]) -> None:
    """For a key that is no outcome. `also` are those that could have been, and read 0."""
    some = [*islice(outcomes, _LOOKED_AT), *also]
    if isinstance(key, str):
        kinds = {type(each) for each in some if isinstance(each, Enum)}
        for outcome in chain(some, *kinds):
            if key.casefold() in names_of(outcome):
                message = _("{name} is not how that outcome is written. Ask for {outcome}.")
                raise HandError(message.format(name=quote(key), outcome=repr(outcome)))
    # handlab's own words are a closed list, so any other text is a slip.
    held = {kind for each in some if not isinstance(each, Term) for kind in _kinds(each)}
    if (
        not isinstance(key, Term)
        and not set(_kinds(key)) <= held
        and not _is_among_the_rest(key, outcomes)
    ):
        message = _("{key} is not the kind of outcome that is here. One looks like {example}.")
        raise HandError(message.format(key=quote(key), example=example_of(outcomes)))


def _is_among_the_rest(key: object, outcomes: Collection[Any]) -> bool:
    return any(type(each) is type(key) is not tuple for each in islice(outcomes, _LOOKED_AT, None))
