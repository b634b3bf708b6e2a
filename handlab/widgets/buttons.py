"""A button for a move that must not be made twice by accident."""

from time import monotonic
from typing import Any

import ipywidgets as ipw

_DOUBLE_CLICK, _QUEUED = 0.45, 0.1  # Seconds.


class OnceButton(ipw.Button):
    """It takes a double click in the browser as one click. `click()` in code always counts."""

    _deaf_until = 0.0

    def _handle_button_msg(self, widget: Any, content: Any, buffers: Any) -> None:
        if (start := monotonic()) >= self._deaf_until:
            super()._handle_button_msg(widget, content, buffers)
            # A second click waits in the queue for as long as the first takes.
            self._deaf_until = max(start + _DOUBLE_CLICK, monotonic() + _QUEUED)
