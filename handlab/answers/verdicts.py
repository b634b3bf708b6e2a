"""What the judge says of an answer."""

from dataclasses import dataclass
from enum import StrEnum

VERDICT = "application/vnd.handlab.verdict+json"
"""The type under which a cell's output holds its verdict as data."""


class Status(StrEnum):
    CORRECT = "correct"
    CLOSE = "close"
    """The truth to two significant digits. It does not pass, and in practice it is no miss."""
    WRONG = "wrong"
    UNREAD = "unread"
    """The text has no value. It does not count as a try."""
    BLANK = "blank"


@dataclass(frozen=True)
class Verdict:
    status: Status
    message: str = ""
    reading: str = ""
    """How the answer was read, with its value."""
    mistake: int | None = None
    """The index of the known mistake that it makes."""
    follows_a_slip: bool = False
    """Whether it passes only because it is right given a wrong answer to an earlier part."""

    @property
    def passed(self) -> bool:
        return self.status is Status.CORRECT
