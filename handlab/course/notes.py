"""A lesson's teaching notes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Notes:
    """A lesson's teaching notes, for the workshop kit.

    Parameters
    ----------
    say : how to open the lesson with a class.
    ask : a question to put to the class.
    misconceptions : what students often believe, each with its remedy.
    question : what the class votes on before the lesson.
    reveal : a function that draws the answer on matplotlib axes, and gives it in words.
    answer : the answer to `ask`. The slides show it one step after the question.
    bring : the things that the lesson needs in the room, such as "A pack of cards".

    Examples
    --------
    >>> notes = Notes(say="Toss two coins.", ask="How many outcomes?", misconceptions=[],
    ...               question="Is one of each the likeliest?", reveal=lambda ax: "Yes.")
    >>> notes.ask
    'How many outcomes?'
    """

    say: str
    ask: str
    misconceptions: Sequence[str]
    question: str
    reveal: Callable[[Any], str]
    answer: str = ""
    bring: Sequence[str] = ()

    def texts(self) -> list[str]:
        return [self.say, self.ask, *self.misconceptions, self.question, self.answer, *self.bring]
