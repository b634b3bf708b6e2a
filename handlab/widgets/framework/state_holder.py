"""Holding a widget's state: changing it safely, and keeping it for the next time."""

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from html import escape
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import ipywidgets as ipw

from handlab.errors import HandError
from handlab.plots import style
from handlab.storage.widget_work import WidgetWork
from handlab.text.language import _
from handlab.text.mathematics import rich
from handlab.widgets.framework.canvas import Canvas

State = TypeVar("State")
Widget: TypeAlias = Any


class StateHolder(ipw.VBox, Generic[State]):
    """The part of a `StatefulWidget` that knows nothing of its controls or its layout."""

    shows_busy: ClassVar[bool] = False
    """Whether to say "Working…" during a change. For widgets with work longer than a click."""

    _random: random.Random

    def __init__(self, state: State, *given: object) -> None:
        super().__init__()
        self.state = self.start = state
        self.problem = ""
        self.status = ipw.HTML().add_class("hl-status")
        """Where mistakes show. Put it near the controls."""
        self._views: list[Callable[[State], None]] = []
        self._canvases: list[Canvas] = []
        self._showing = False
        self._work = WidgetWork(type(self).__name__, given)
        self._boxes: dict[str, Widget] = {}
        self._first_texts: dict[str, str] = {}

    def settled(self, before: State, after: State) -> State:
        """The state after a change, less whatever the change has made untrue."""
        return after

    def to_stored(self, state: State) -> object:
        from handlab.widgets.framework.stored_states import to_values

        return to_values(state)

    def from_stored(self, stored: Any) -> State:
        from handlab.widgets.framework.stored_states import from_values

        return from_values(stored, type(self.start))

    def _restore(self) -> bool:
        try:
            if (entry := self._work.load()) is None:
                return False
            self._show(state := self.from_stored(entry["state"]))
            self._fill_boxes(self.texts_from_stored(entry["texts"]))
            if entry["random"]:  # Or a seeded widget would deal the same hands again.
                version = self._random.getstate()[0]
                self._random.setstate((version, tuple(entry["random"]), None))
        except Exception:  # A damaged file can raise anything.
            self._work.mark_unreadable()
            self._report(
                _(
                    "Your earlier work here is damaged or comes from a newer handlab. Its file is kept."
                )
            )
            return False
        self.state = state
        return True

    def _keep(self) -> None:
        if self._work.path is None or not self.children:  # Not while it is being made.
            return
        entry = {
            "state": self.to_stored(self.state),
            "texts": {name: box.value for name, box in self._boxes.items()},
            "random": self._random.getstate()[1] if hasattr(self, "_random") else None,
        }
        try:
            self._work.save(entry)
        except OSError as error:
            unsaved = _("Your work in this widget cannot be kept for next time: {cause}.")
            self._report(f"{self.problem} {unsaved.format(cause=error.strerror)}".strip())

    def clear_boxes(self) -> None:
        self._fill_boxes(self._first_texts)

    def texts_from_stored(self, texts: Mapping[str, str]) -> Mapping[str, str]:
        """Those of the stored texts that should come back into the boxes."""
        return texts

    def _fill_boxes(self, texts: Mapping[str, str]) -> None:
        with self._showing_state():
            for name, box in self._boxes.items():
                box.value = texts.get(name, box.value)

    def apply(self, change: Callable[[State], State]) -> None:
        with style.DRAWING:
            if self.shows_busy:
                self.status.value = f'<div role="status">{escape(_("Working…"))}</div>'
            try:
                state = self.settled(self.state, change(self.state))
                self._show(state)
                self.state, problem = state, ""
            # ipywidgets would swallow any error, and the click would seem to do nothing.
            except Exception as error:
                known = isinstance(error, HandError)
                problem = str(error) if known else f"{type(error).__name__}: {error}"
                self._show(self.state)
            self._report(problem)
            self._keep()

    def _report(self, problem: str) -> None:
        self.problem = problem
        alert = f'<div role="alert" class="hl-problem">⚠ {rich(problem)}</div>'
        self.status.value = alert if problem else ""

    @contextmanager
    def _showing_state(self) -> Iterator[None]:
        """What the code does to a control in here is not the learner's doing."""
        self._showing = True
        try:
            yield
        finally:
            self._showing = False

    def _show(self, state: State) -> None:
        with self._showing_state():
            for view in (*self._views, *(canvas.show for canvas in self._canvases)):
                view(state)

    def watch(self, view: Callable[[State], None]) -> None:
        """Call `view` with every new state, before the plots are drawn."""
        self._views.append(view)

    def text_edited(self, name: str) -> None:
        """A message about the old text must not stand under the new."""
        self._report("")
        self._keep()
