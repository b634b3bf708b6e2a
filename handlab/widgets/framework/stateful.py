"""What every widget shares: one immutable state, controls that replace it, views that show it."""

import random
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import ipywidgets as ipw
import markupsafe
from matplotlib.axes import Axes

from handlab.errors import HandError
from handlab.plots import style
from handlab.storage.widget_work import WidgetWork
from handlab.text import markup
from handlab.text.language import _
from handlab.text.mathematics import rich
from handlab.widgets.framework.buttons import OnceButton, set_classes
from handlab.widgets.framework.canvas import NOTE_HEIGHT, PREVIEW, Canvas, preview
from handlab.widgets.framework.text_box import TextBox

State = TypeVar("State")
Widget: TypeAlias = Any

_CSS = (Path(__file__).parent / "widgets.css").read_text(encoding="utf-8")


def row(*children: Widget) -> Widget:
    """Children side by side. They wrap when the page is narrow."""
    return ipw.HBox(children).add_class("hl-row")


def grid(children: Sequence[Widget], columns: int) -> Widget:
    layout = ipw.Layout(grid_template_columns=f"repeat({columns}, max-content)")
    return ipw.GridBox(children, layout=layout).add_class("hl-grid")


def show_if(widget: Widget, shown: object) -> None:
    widget.layout.display = "" if shown else "none"  # None would not reach the page everywhere.


class StatefulWidget(ipw.VBox, Generic[State]):
    """A widget whose `state` is a frozen dataclass.

    A subclass makes its controls and views with the methods below and ends with `arrange`.
    A change that raises is shown in the widget, and leaves the state as it was.
    The state is kept for the next time that the notebook makes this widget from what is `given`.
    """

    css: ClassVar[str] = ""
    shows_busy: ClassVar[bool] = False
    """Whether to say "Working…" during a change. For widgets with work longer than a click."""

    _random: random.Random

    def __init__(self, state: State, *given: object) -> None:
        super().__init__()
        self.state = self.start = state
        self.problem = ""
        self.controls: dict[str, Widget] = {}
        self.status = ipw.HTML().add_class("hl-status")
        """Where mistakes show. Put it near the controls."""
        self._views: list[Callable[[State], None]] = []
        self._canvases: list[Canvas] = []
        self._showing = False
        self._work = WidgetWork(type(self).__name__, given)
        self._boxes: dict[str, Widget] = {}
        self._first_texts: dict[str, str] = {}
        self._restart_button: Widget = None
        # A layout and a style are widgets too, so a deck of buttons shares one of each.
        self._button_parts = {"layout": ipw.Layout(), "style": ipw.ButtonStyle()}

    def summary(self, state: State) -> str:
        """The state's numbers in words: the widget's text form, which nbval compares."""
        raise NotImplementedError

    def preview_tiles(self, state: State) -> list[markup.Tile]:
        """The cards to draw in the picture that stands in for the widget."""
        return []

    def settled(self, before: State, after: State) -> State:
        """The state after a change, less whatever the change has made untrue."""
        return after

    def to_stored(self, state: State) -> object:
        from handlab.widgets.framework.stored_states import to_values

        return to_values(state)

    def from_stored(self, stored: Any) -> State:
        from handlab.widgets.framework.stored_states import from_values

        return from_values(stored, type(self.start))

    def arrange(self, *children: Widget) -> None:
        sheet = ipw.HTML(f"<style>{_CSS}{self.css}</style>", layout={"display": "none"})
        parts = [sheet, *children]
        if not self._restart_button:
            line = row(self.status, self.restart_button()).add_class("hl-restart")
            parts[parts.index(self.status)] = line
        self.children = parts
        self.add_class("hl-widget").add_class(f"hl-{type(self).__name__}")
        self._first_texts = {name: box.value for name, box in self._boxes.items()}
        with style.DRAWING:
            if not self._restore():
                self._show(self.state)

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

    def pane(
        self, content: Callable[[State], object], *, announce: bool = False, typeset: bool = False
    ) -> Widget:
        """Text or `markup.Html` that follows the state.

        Screen readers speak it if `announce`, and Jupyter sets its mathematics if `typeset`.
        """
        pane = (ipw.HTMLMath() if typeset else ipw.HTML()).add_class("hl-pane")
        role = ' role="status"' if announce else ""

        def view(state: State) -> None:
            pane.value = f"<div{role}>{markupsafe.escape(content(state))}</div>"

        self.watch(view)
        return pane

    def plot(
        self,
        draw: Callable[[State, Axes], object],
        *,
        height: float = 2.8,
        left: float = 0.11,
        depends_on: Callable[[State], Hashable] | None = None,
    ) -> Widget:
        """A plot that follows the state, or only what `depends_on` picks from it.

        `left` is the share of the width kept for the labels down the side.
        """
        self._canvases.append(canvas := Canvas(draw, height, left, depends_on))
        return canvas.pane

    def button(
        self,
        name: str,
        text: str,
        change: Callable[[State], State],
        *,
        enabled: Callable[[State], bool] | None = None,
        primary: bool = False,
        tooltip: str | None = None,
        classes: Sequence[str] = (),
        once: bool = False,
    ) -> Widget:
        """Give `once` to a button whose meaning changes with each click."""
        classes = [*classes, "hl-primary"] if primary else classes
        button = (OnceButton if once else ipw.Button)(
            description=text, tooltip=tooltip, **self._button_parts
        )
        set_classes(button, classes)

        def pressed(_button: Widget) -> None:
            self.apply(change)
            if button.disabled:  # The browser has dropped the focus out of the widget.
                self.next_in_focus(button).focus()

        button.on_click(pressed)
        if enabled:
            self.watch(lambda state: setattr(button, "disabled", not enabled(state)))
        self.controls[name] = button
        return button

    def next_in_focus(self, pressed: Widget) -> Widget:
        """The nearest control that still works. One more Enter must not wipe the work."""
        order = list(self.controls.values())
        return min(
            (control for control in order if not control.disabled),
            key=lambda control: (
                control is self._restart_button,
                not isinstance(control, ipw.Button),
                abs(order.index(control) - order.index(pressed)),
            ),
        )

    def restart_button(
        self,
        name: str = "start_again",
        change: Callable[[State], State] | None = None,
        enabled: Callable[[State], bool] | None = None,
        *,
        clears_boxes: bool = True,
    ) -> Widget:
        """Every widget has one. `arrange` puts it beside the status, unless the widget has placed it."""

        def restart(state: State) -> State:
            if clears_boxes:
                self.clear_boxes()
            return change(state) if change else self.start

        self._restart_button = self.button(name, _("Start again"), restart, enabled=enabled)
        return self._restart_button

    def text_edited(self, name: str) -> None:
        """A message about the old text must not stand under the new."""
        self._report("")
        self._keep()

    def keep_text(self, name: str, box: Widget) -> Widget:
        """Keep what is typed in a box, even before it is handed in."""

        def edited(_event: object) -> None:
            if not self._showing:
                self.text_edited(name)

        box.observe(edited, "value")
        self.controls[name] = self._boxes[name] = box
        return box

    def slider(self, field: str, text: str, low: int, high: int, step: int = 1) -> Widget:
        slider = ipw.IntSlider(description=text, min=low, max=high, step=step)
        return self.bind(field, slider)

    def choice(self, field: str, text: str, options: Mapping[str, object]) -> Widget:
        """A drop-down list of {words: value}."""
        return self.bind(field, ipw.Dropdown(description=text, options=list(options.items())))

    def checkbox(self, field: str, text: str) -> Widget:
        return self.bind(field, ipw.Checkbox(description=text, indent=False))

    def bind(self, field: str, control: Widget) -> Widget:
        """Keep a control's value and a field of the state equal."""

        def changed(event: Any) -> None:
            if not self._showing:
                self.apply(lambda state: replace(state, **{field: event.new}))  # type: ignore[type-var]

        control.observe(changed, "value")
        self.watch(lambda state: setattr(control, "value", getattr(state, field)))
        self.controls[field] = control
        return control

    def entry(
        self,
        name: str,
        text: str,
        submit: str,
        change: Callable[[State, str], State],
        *,
        example: str,
    ) -> Widget:
        """A text box that is read on Enter or on its button. `example` must be valid input."""
        box = TextBox(description=text, placeholder=example)
        button = self.button(f"{name}_submit", submit, lambda state: change(state, box.value))
        box.on_enter(button.click)
        return row(self.keep_text(name, box), button)

    def __repr__(self) -> str:
        return self.summary(self.state)

    def _repr_mimebundle_(self, **options: object) -> Any:
        text = self.summary(self.state)
        with style.DRAWING:
            note = (
                _("Only a picture. Run the cells down to this one to get your work back.")
                if self._work.path
                else _("Preview. Run this cell to use the controls.")
            )
            figure = preview(self.state, self.preview_tiles(self.state), note, text, self._canvases)
            bundle, metadata = style.with_picture(
                super()._repr_mimebundle_(**options), figure, text
            )
        return bundle, metadata | self._work.trace() | {PREVIEW: {"note_height": NOTE_HEIGHT}}

    def with_stand_in(self, html: str) -> tuple[dict[str, Any], dict[str, Any]]:
        """The widget's display data, with this HTML to show where there is no kernel."""
        texts = {"text/plain": self.summary(self.state), "text/html": html}
        return ipw.VBox._repr_mimebundle_(self) | texts, self._work.trace()
