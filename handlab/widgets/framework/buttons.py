"""What the course's buttons need beyond ipywidgets' own."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any
from weakref import WeakKeyDictionary

import ipywidgets as ipw

_DOUBLE_CLICK, _QUEUED = 0.45, 0.1  # Seconds.

_classes_set: WeakKeyDictionary[Any, Sequence[str]] = WeakKeyDictionary()


def set_classes(button: Any, classes: Sequence[str]) -> None:
    """Give a button these CSS classes, in place of those that the last call gave it."""
    before = _classes_set.get(button, ())
    with button.hold_sync():
        for name in set(before) - set(classes):
            button.remove_class(name)
        for name in classes:
            button.add_class(name)
    _classes_set[button] = classes


class OnceButton(ipw.Button):
    """It takes a double click in the browser as one click. `click()` in code always counts."""

    _deaf_until = 0.0

    def on_msg(self, callback: Callable[..., None], remove: bool = False) -> None:
        """A button hears of the browser's clicks through this, so a second one is dropped here."""

        def once(*message: Any) -> None:
            if (start := monotonic()) >= self._deaf_until:
                callback(*message)
                # A second click waits in the queue for as long as the first takes.
                self._deaf_until = max(start + _DOUBLE_CLICK, monotonic() + _QUEUED)

        super().on_msg(callback if remove else once, remove)
