"""Asking a function about every outcome, and catching the slips that would give a wrong answer."""

import re
import warnings
from collections.abc import Callable, Collection
from contextvars import ContextVar
from itertools import islice
from typing import Any, TypeVar

from handlab.errors import HandError, quote
from handlab.probability.draws import places_picked
from handlab.probability.exact_numbers import is_number
from handlab.probability.lost_order import refuse_if_order_matters
from handlab.text.language import _
from handlab.text.progress_bars import with_progress

T = TypeVar("T")

LONG_WORK = 200_000
_LOOKED_AT = 200

_outcomes_asked: ContextVar[Callable[[object], bool] | None] = ContextVar("asked", default=None)


class QuestionWarning(UserWarning):
    """The answer may be to another question than was meant."""


class WrongOutcomeType(HandError, TypeError):
    """A function took an outcome for something that it is not."""


def is_asking() -> bool:
    return _outcomes_asked.get() is not None


def refuse_comparison(ours: object, other: object, advice: str) -> None:
    """Inside a question, `ours == other` is a slip, unless `other` could itself be an outcome."""
    could_be = _outcomes_asked.get()
    if could_be and not could_be(other):
        message = _(
            "{ours} is never equal to {other}, which is another kind of thing. Write {advice}."
        )
        raise HandError(message.format(ours=quote(ours), other=quote(other), advice=advice))


def example_of(outcomes: Collection[Any]) -> str:
    text = repr(next(islice(outcomes, min(len(outcomes) // 2, 1414), None)))
    return text if len(text) <= 90 else f"{text[:90]}…"


def require_function(function: object) -> None:
    if not callable(function):
        raise HandError(
            _(
                "{value} is not a function. Give one such as lambda x: x > 3, "
                "or read one outcome's chance with square brackets."
            ).format(value=quote(function))
        )


def results_of(
    function: Callable[[Any], T],
    outcomes: Collection[Any],
    could_be: Callable[[object], bool],
    *,
    effort: float = 1,
) -> list[T]:
    """What the function gives for each outcome.

    `could_be` says whether a value might be an outcome, so that comparing with it is no slip.
    `effort` scales the search for a dependence on a lost order.
    """
    require_function(function)
    found: list[T] = []
    picked: list[object] = []
    asking, watching = _outcomes_asked.set(could_be), places_picked.set(picked)
    try:
        for outcome in with_progress(outcomes, len(outcomes), _("Counting")):
            found.append(function(outcome))
    except TypeError as error:
        if isinstance(error, HandError):
            raise
        message = _(
            "The function fails on the outcome {outcome}: {error}. It gets one whole outcome at a "
            "time. A rank's number is rank.value, and a hand's total is .total. Where words mix "
            "with numbers, list the ones that count: end in (19, 20, 21)."
        )
        raise WrongOutcomeType(message.format(outcome=quote(outcome, 90), error=error)) from error
    finally:
        _outcomes_asked.reset(asking)
        places_picked.reset(watching)
    refuse_if_order_matters(function, outcomes, found, was_indexed=bool(picked), effort=effort)
    return found


def refuse_empty_verdicts(verdicts: list[Any]) -> None:
    """If everything passed, it must not be just because the test gave something that is never false."""
    if all(verdicts) and (odd := [v for v in verdicts if not _is_a_truth(v)]):
        only_numbers = len(odd) == len(verdicts) and all(map(is_number, odd))
        if not only_numbers:
            message = _(
                "The test gave {value}, which always counts as true. It should give True or False: "
                "use a part such as .is_straight, or a comparison on each side of an or."
            )
            raise HandError(message.format(value=quote(odd[0])))


def _is_a_truth(verdict: object) -> bool:
    return isinstance(verdict, bool | re.Match) or getattr(verdict, "dtype", None) == "bool"


def is_plain(outcome: object) -> bool:
    """A number, or a tuple of them."""
    if isinstance(outcome, tuple) and not hasattr(outcome, "_fields"):
        return all(map(is_plain, outcome))
    return is_number(outcome)


def warn_that_none_passed(test: object, outcomes: Collection[Any]) -> None:
    is_ours = (getattr(test, "__module__", None) or "").startswith("handlab")
    if not is_ours and not all(map(is_plain, islice(outcomes, _LOOKED_AT))):
        message = _(
            "No outcome passed the test. If some should have, mind that an outcome here looks like {example}."
        )
        warnings.warn(message.format(example=example_of(outcomes)), QuestionWarning, stacklevel=3)
