"""One part of a problem, as its author writes it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from handlab.answers import rubrics
from handlab.course.exercises.base import Mistake, check_name
from handlab.course.exercises.formulas import Formula
from handlab.course.exercises.lettered import Choice, Steps
from handlab.course.exercises.numbers import Probability, Quantity
from handlab.course.locations import Location, where_written
from handlab.errors import HandError, quote
from handlab.text.language import _

WRITTEN = "written"


class Written:
    """The kind of a part that is answered in sentences.

    Practice shows it with its model answer, a paper leaves it to be marked by hand, and homework
    leaves it out.

    Examples
    --------
    >>> Part(name="why", question="Why?", kind=Written, solution="By symmetry.").kind_name
    'written'
    """


_OTHER_KINDS: dict[type, tuple[str, tuple[str, ...]]] = {
    Formula: (rubrics.FORMULA, ("truth", "variables")),
    Choice: (rubrics.CHOICE, ("options", "correct")),
    Steps: (rubrics.STEPS, ("lines", "needs")),
    Written: (WRITTEN, ()),
}


@dataclass(frozen=True, kw_only=True, eq=False)
class Part:
    """One part of a `Problem`, with an answer and points of its own.

    Any function here takes, by name, the problem's numbers and figures and the truths of the
    earlier parts. Any text shows a number or a figure as `{name}`.

    Parameters
    ----------
    name : the name by which later parts use its answer.
    question : what it asks.
    kind : `Probability`, `Quantity`, `Count`, `Formula`, `Choice`, `Steps` or `Written`.
    truth : a function that gives the number. For a `Formula`, the formula as text.
    points : what it is worth.
    hint, solution : shown on request. `{answer}` in the solution shows the truth.
    mistakes : a `Mistake` for each wrong answer that has words of its own.
    follows : a formula that gives this answer from earlier ones. An answer that is right given
        the student's own earlier slip then earns its points.
    places, margin : as for `Quantity`. The margin may be a function.
    variables, domain : as for `Formula`. The variables may be a function that gives them.
    options, correct : for a `Choice`, the texts on offer and the letter of the right one.
    lines, needs : as for `Steps`. The lines are shuffled and lettered afresh for each variant.

    Examples
    --------
    >>> Part(name="mean", question="Find the mean.", kind=Quantity, truth=lambda top: top / 3).points
    1
    """

    name: str
    question: str
    kind: type = Probability
    truth: Callable[..., Fraction | float | str] | Fraction | float | str | None = None
    points: int = 1
    hint: str = ""
    solution: str = "{answer}"
    mistakes: Sequence[Mistake] = ()
    follows: str = ""
    places: int | None = None
    margin: Callable[..., Fraction | float] | Fraction | float | None = None
    variables: Any = None
    domain: Callable[..., bool] = lambda: True
    options: Sequence[str] | Mapping[str, str] = ()
    correct: Callable[..., str] | str = ""
    lines: Mapping[str, str] = field(default_factory=dict)
    needs: Mapping[str, str] = field(default_factory=dict)
    place: Location = field(default_factory=where_written, init=False, repr=False)

    def __post_init__(self) -> None:
        check_name(self.name)
        if not (type(self.points) is int and self.points > 0):
            message = _("The points of {name} must be a whole number, 1 or more.")
            raise HandError(message.format(name=quote(self.name)))
        is_a_number = isinstance(self.kind, type) and issubclass(self.kind, Quantity)
        if not is_a_number and self.kind not in _OTHER_KINDS:
            raise HandError(
                _("kind must be Probability, Quantity, Count, Formula, Choice, Steps or Written.")
            )
        for needed in ("truth",) if is_a_number else _OTHER_KINDS[self.kind][1]:
            if getattr(self, needed) in (None, "", (), [], {}):
                message = _("{name} is a {kind}, so it needs {field}=.")
                raise HandError(
                    message.format(name=quote(self.name), kind=self.kind.__name__, field=needed)
                )

    @property
    def kind_name(self) -> str:
        """The kind as the judge and the command line name it, such as "probability"."""
        return self.kind.kind if issubclass(self.kind, Quantity) else _OTHER_KINDS[self.kind][0]

    @property
    def lettered_options(self) -> dict[str, str]:
        if isinstance(self.options, Mapping):
            return dict(self.options)
        return dict(zip("abcdefghijklmnopqrstuvwxyz", self.options, strict=False))

    def texts(self) -> list[str]:
        """Its plain strings that a reader sees, for translating."""
        listed = [*self.lettered_options.values(), *self.lines.values()]
        messages = (mistake.message for mistake in self.mistakes)
        texts = [self.question, *listed, self.hint, self.solution, *messages]
        return [text for text in texts if text not in ("", Part.solution)]
