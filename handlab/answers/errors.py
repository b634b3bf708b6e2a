"""The error for an answer that cannot be read."""

from handlab.errors import HandError


class Unreadable(HandError):
    """The answer has no value. It is not wrong, and it does not count as a try."""


def as_code(text: str, limit: int = 60) -> str:
    """A learner's text as a message shows it: short, on one line, and between backticks."""
    text = "".join(sign if sign.isprintable() else " " for sign in text[: limit + 1])
    return f"`{text[:limit].replace('`', chr(39))}{'…' if len(text) > limit else ''}`"
