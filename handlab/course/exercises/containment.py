"""Running a learner's function thousands of times without flooding the notebook."""

import io
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from types import FrameType
from typing import Any

from handlab.course.exercises import deadline
from handlab.probability.user_functions import QuestionWarning

ANY_STOP = (Exception, KeyboardInterrupt, SystemExit)
"""However a learner's function may end without returning."""

_PRINTED_SHOWN = 200


class Printed(io.TextIOBase):
    """Keeps the start of what one call prints, and drops the rest."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) < _PRINTED_SHOWN:
            self.text = (self.text + text)[:_PRINTED_SHOWN]
        return len(text)


@contextmanager
def contained() -> Iterator[Printed]:
    """Hold back all that is printed or displayed."""
    printed = Printed()
    with redirect_stdout(printed), redirect_stderr(printed), ExitStack() as stack:
        stack.enter_context(warnings.catch_warnings(action="ignore", category=QuestionWarning))
        if "IPython" in sys.modules:
            from IPython.utils.capture import capture_output

            stack.enter_context(capture_output(stdout=False, stderr=False))
        stack.callback(deadline.allow, deadline.FOR_A_CELL)
        yield printed


def borrowed_names(function: Callable[..., Any], *arguments: object) -> set[str]:
    """The library functions that one call uses, under their own names and through any helper."""
    names: set[str] = set()
    own = getattr(function, "__globals__", None)

    def note(frame: FrameType, event: str, called: Any) -> None:
        if event == "c_call":
            names.add(called.__name__)
        elif event == "call" and frame.f_globals is not own:
            names.add(frame.f_code.co_name)

    before = sys.getprofile()
    sys.setprofile(note)
    try:
        with suppress(*ANY_STOP):
            function(*arguments)
    finally:
        sys.setprofile(before)
    return names
