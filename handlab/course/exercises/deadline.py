"""In a browser the stop button cannot end a loop, so the site ends one that outlasts its time."""

import sys

FOR_A_CELL, FOR_ONE_CALL = 60, 10


def allow(seconds: float) -> None:
    """From now. Anywhere but on the site, this does nothing."""
    if set_deadline := getattr(sys.modules.get("js"), "handlabAllow", None):
        set_deadline(seconds)
