"""A question that the learner answers before the lesson does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from handlab.course.exercises.base import check_name, computed
from handlab.course.locations import Location, where_written
from handlab.errors import HandError
from handlab.text.language import _
from handlab.text.numbers import percent

GUESS = "handlab_guess"
"""Where an output's metadata holds a learner's guess."""


@dataclass(frozen=True, kw_only=True)
class Prediction:
    """A question that the learner answers before the lesson does: a chance to guess, or a choice.

    Parameters
    ----------
    name : a name of letters, digits and hyphens, used by no other prediction.
    question : what is asked.
    truth : the chance, or the place of the right option from 0, or a function that computes
        either.
    reveal : the words that are shown with the truth.
    options : the options, if it is a choice.
    figures : a function that gives the values of any {placeholders} in `reveal`.

    Examples
    --------
    >>> Prediction(name="six", question="How likely is a six?", truth=1 / 6).in_words(1 / 6)
    '16.7%'
    """

    name: str
    question: str
    truth: Fraction | float | Callable[[], Fraction | float]
    """The chance, or the index of the right option, or a function that computes either."""
    reveal: str = ""
    """Shown with the truth. Its {placeholders} come from `figures`."""
    options: Sequence[str] = ()
    figures: Callable[[], Mapping[str, str]] | None = None
    place: Location = field(default_factory=where_written, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        check_name(self.name)

    def true_answer(self) -> Fraction | float:
        truth: Fraction | float = computed(self.truth)
        if not (truth in range(len(self.options)) if self.options else 0 <= truth <= 1):
            raise HandError(
                _(
                    "A prediction's truth is a chance from 0 to 1, or the place of its right option, from 0."
                )
            )
        return truth

    def texts(self) -> list[str]:
        return [self.question, *self.options, self.reveal]

    def in_words(self, answer: Fraction | float) -> str:
        if self.options:
            return _(self.options[int(answer)])
        return percent(answer, 2 if answer < 0.02 else 1)

    def explanation(self) -> str:
        return _(self.reveal).format(**self.figures()) if self.figures else _(self.reveal)
