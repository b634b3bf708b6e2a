"""The one error that handlab raises for bad input."""

import reprlib


class HandError(ValueError):
    """The error that bad input raises. It is a `ValueError`, and its message names the cause and the fix.

    Examples
    --------
    >>> from handlab import die
    >>> die(0)
    Traceback (most recent call last):
    handlab.errors.HandError: sides must be a whole number from 1 to 1,000,000, not 0.
    """


def quote(piece: object, limit: int = 40) -> str:
    """The piece as an error shows it: on one line, and short however long the input."""
    if isinstance(piece, str):
        return repr(piece if len(piece) <= limit else piece[:limit] + "…")
    try:
        text = reprlib.repr(piece)
    except ValueError:  # Python refuses to print an int of thousands of digits.
        text = f"<{type(piece).__name__}>"
    return text if len(text) <= limit else text[:limit] + "…"
