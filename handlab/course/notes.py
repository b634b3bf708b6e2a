"""A lesson's teaching notes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Notes:
    """What a teacher says and asks, and the prediction that the lesson's slides reveal."""

    say: str
    ask: str
    misconceptions: Sequence[str]
    question: str
    reveal: Callable[[Any], str]
    """Draws the answer on matplotlib axes, and gives it in words."""

    def texts(self) -> list[str]:
        return [self.say, self.ask, *self.misconceptions, self.question]
