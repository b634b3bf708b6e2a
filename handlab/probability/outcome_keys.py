"""Finding the outcome that a key means, and telling an honest zero from a key of the wrong kind."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from contextlib import suppress
from enum import Enum
from fractions import Fraction
from itertools import chain, islice
from math import isfinite
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.draws import SortedDraw, SortedRun
from handlab.probability.exact_numbers import intended_fraction, is_number, without_rounding_error
from handlab.probability.lost_order import draws_in
from handlab.probability.user_functions import example_of
from handlab.text.labels import Term, names_of
from handlab.text.language import _

_LOOKED_AT = 2000


def as_stored(key: Any, outcomes: Collection[Any], *, is_observed: bool = False) -> Any:
    """The outcome that a key means, if it is written another way. Otherwise the key itself.

    A hand's cards may come in any order. A run's may do so only if it `is_observed`, since whoever
    asks for the chance of H, T, H means that order.
    """
    example = next(iter(outcomes))
    if isinstance(key, float | Fraction) or (is_number(key) and isinstance(example, float)):
        return _nearest_number(key, outcomes)
    in_order = without_rounding_error(_in_order(key, example, outcomes))
    is_a_run = any(isinstance(draw, SortedRun) for draw in draws_in(example))
    if is_a_run and not is_observed and in_order != without_rounding_error(key):
        message = _(
            "{key} is not in sorted order, and the order of these outcomes was not kept. For "
            "exactly that order, add ordered=True. For any order, ask for tuple(sorted(…))."
        )
        raise HandError(message.format(key=quote(key)))
    return in_order


def _in_order(key: Any, example: object, outcomes: Collection[Any] = ()) -> Any:
    if isinstance(key, tuple) and isinstance(example, SortedDraw):
        with suppress(TypeError):
            return tuple(sorted(key))
        return next((each for each in outcomes if Counter(each) == Counter(key)), key)
    if type(key) is type(example) is tuple and len(key) == len(example):
        return tuple(map(_in_order, key, example))
    return key


def _nearest_number(key: Any, outcomes: Collection[Any]) -> Any:
    """0.3 finds 3/10, and 0 finds what is left of 0.1 + 0.2 − 0.3."""
    if not isfinite(key):
        return key
    spellings = (intended_fraction(key), without_rounding_error(float(key)))
    if found := [each for each in spellings if each in outcomes]:
        return found[0]
    floats = [each for each in outcomes if isinstance(each, float)]
    error = 1e-14 * (abs(key) or max(map(abs, floats), default=0) / 10)
    return next((each for each in floats if abs(each - key) <= error), key)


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
    """Refuse a key that is not among the outcomes, if it is not even of their kind.

    `also` holds outcomes that could have been here, such as those that a condition ruled out.
    A key of their kind has the chance 0.
    """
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
