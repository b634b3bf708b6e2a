"""A question about a law is answered or refused within ten seconds."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any

from handlab.errors import HandError
from handlab.text.language import _
from handlab.text.progress_bars import QUIET_SECONDS, progress_bar

SECONDS = 8.5


class NoAnswer(HandError):
    """The question has no answer that can be vouched for to six digits."""


def no_answer(cause: str) -> NoAnswer:
    advice = _("To estimate it instead, draw outcomes with .sample(100_000), and count or average.")
    return NoAnswer(f"{cause} {advice}")


class _Clock:
    def __init__(self) -> None:
        self.start = monotonic()
        self.bar: Any = None


_clock: ContextVar[_Clock | None] = ContextVar("clock", default=None)


@contextmanager
def time_limited() -> Iterator[None]:
    """A question that is asked inside another shares its time."""
    if _clock.get():
        yield
        return
    running = _clock.set(clock := _Clock())
    try:
        yield
    finally:
        _clock.reset(running)
        if clock.bar is not None:
            clock.bar.close()


def check_time() -> None:
    if (clock := _clock.get()) and (spent := monotonic() - clock.start) > QUIET_SECONDS:
        if spent > SECONDS:
            raise no_answer(_("This cannot be worked out to six digits within ten seconds."))
        if clock.bar is None:
            clock.bar = progress_bar(_("Integrating"), SECONDS, spent)
        clock.bar.update(spent - clock.bar.n)
