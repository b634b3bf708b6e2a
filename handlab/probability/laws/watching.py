"""Calling a user's function on outcomes, and knowing afterwards how much of it could be seen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.laws.time_limit import no_answer
from handlab.probability.laws.tracing import Traced, notes, traced, untraced
from handlab.probability.user_functions import WrongOutcomeType, require_function
from handlab.text.language import _

_NOTHING = object()


def holds_a_float(outcome: object) -> bool:
    return type(outcome) is Traced or (type(outcome) is tuple and any(map(holds_a_float, outcome)))


@dataclass(eq=False)
class Watched:
    """A user's function. A result that is not a float is noted, since it can only jump."""

    function: Callable[[Any], Any]

    def __post_init__(self) -> None:
        require_function(self.function)
        self._traced = traced(self.function)
        self._first: object = _NOTHING
        self._was_seen = False
        """Whether a comparison was followed in it, or its result has changed."""

    def __call__(self, outcome: Any) -> Any:
        taken = notes.get()
        before = 0 if taken is None else len(taken)
        try:
            result = self._traced(outcome)
        except (TypeError, ValueError, IndexError) as error:
            if isinstance(error, HandError):
                raise
            message = _(
                "The function fails on the outcome {outcome}: {error}. It gets one whole outcome "
                "at a time, so the two numbers of a pair p are p[0] and p[1]."
            )
            shown = quote(untraced(outcome), 90)
            raise WrongOutcomeType(message.format(outcome=shown, error=error)) from error
        if taken is None or type(result) is Traced:
            return result
        if isinstance(result, float) or getattr(result, "dtype", None) == "float64":
            return Traced(result) if holds_a_float(outcome) else result
        if isinstance(result, int | str) or getattr(result, "shape", None) == ():
            if not self._was_seen and holds_a_float(outcome):
                self._first = result if self._first is _NOTHING else self._first
                is_followed = any(decision is not None for decision, _margin in taken[before:])
                self._was_seen = is_followed or result != self._first
            taken.append((result, None))
        return result

    def refuse_if_unseen(self) -> None:
        """A function that gave one result at every point may have another between two of them."""
        if self._first is not _NOTHING and not self._was_seen:
            message = _(
                "The function gave {result} at every point that was tried, and none of its "
                "comparisons could be followed, so a narrow event may have been missed. Write it "
                "with plain comparisons, arithmetic and the functions of math or NumPy."
            )
            raise no_answer(message.format(result=self._first))


def as_float(value: Any) -> float:
    """An outcome or a result that must be a number."""
    if type(value) is float or type(value) is Traced:
        return value
    if isinstance(value, str | tuple | complex) or not hasattr(value, "__float__"):
        message = _("{value} is not a finite number. Give numbers, or use map to make them.")
        raise HandError(message.format(value=quote(untraced(value))))
    return float(value)


def in_two_parts(value: float) -> complex:
    """A number as an integrand: its positive part is real, and its negative part imaginary."""
    return complex(0, -value) if value < 0 else complex(value)
