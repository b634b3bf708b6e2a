"""A text box whose whole text has reached Python before Enter, or a click, does.

ipywidgets' own box holds back what is typed while the kernel is busy, and sends Enter at once, so
a quick 3/14 would be judged as 3/. It also keeps Ctrl+S from reaching JupyterLab.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget


class TextBox(AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    description = traitlets.Unicode().tag(sync=True)
    placeholder = traitlets.Unicode().tag(sync=True)
    rows = traitlets.Int(1).tag(sync=True)
    value = traitlets.Unicode().tag(sync=True)
    revision = traitlets.Int().tag(sync=True)
    """Counts the times that Python set the text. The page takes the text only then."""
    disabled = False

    def __init__(self, **traits: Any) -> None:
        self._is_typing = False
        self._enter_callbacks: list[Callable[[], object]] = []
        super().__init__(**traits)
        self.on_msg(self._received)

    def on_enter(self, callback: Callable[[], object]) -> None:
        self._enter_callbacks.append(callback)

    @traitlets.observe("value")
    def _count_revision(self, _change: object) -> None:
        if not self._is_typing:
            self.revision += 1
        self._is_typing = False

    def _received(self, _box: object, message: dict[str, Any], _buffers: object) -> None:
        if isinstance(text := message.get("text"), str):
            self._is_typing = text != self.value
            self.value = text
            for callback in self._enter_callbacks if message.get("enter") else ():
                callback()
