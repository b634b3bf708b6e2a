"""The base of every widget: the controls that replace its state, and the views that show it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any, ClassVar

import ipywidgets as ipw
import markupsafe
from matplotlib.axes import Axes

from handlab.plots import style
from handlab.text import markup
from handlab.text.language import _
from handlab.widgets.framework.buttons import OnceButton, set_classes
from handlab.widgets.framework.canvas import PREVIEW, Canvas, preview
from handlab.widgets.framework.state_holder import State, StateHolder, Widget
from handlab.widgets.framework.text_box import TextBox

__all__ = ["StatefulWidget", "Widget", "grid", "row", "show_if"]

_CSS = (Path(__file__).parent / "widgets.css").read_text(encoding="utf-8")


def row(*children: Widget) -> Widget:
    """Children side by side. They wrap when the page is narrow."""
    return ipw.HBox(children).add_class("hl-row")


def grid(children: Sequence[Widget], columns: int) -> Widget:
    layout = ipw.Layout(grid_template_columns=f"repeat({columns}, max-content)")
    return ipw.GridBox(children, layout=layout).add_class("hl-grid")


def show_if(widget: Widget, shown: object) -> None:
    widget.layout.display = "" if shown else "none"  # None would not reach the page everywhere.


class StatefulWidget(StateHolder[State]):
    """A widget whose `state` is a frozen dataclass.

    A subclass makes its controls and views with the methods below and ends with `arrange`.
    A change that raises is shown in the widget, and leaves the state as it was.
    The state is kept for the next time that the notebook makes this widget from what is `given`.
    """

    css: ClassVar[str] = ""

    def __init__(self, state: State, *given: object) -> None:
        super().__init__(state, *given)
        self.controls: dict[str, Widget] = {}
        self._restart_button: Widget = None
        # A layout and a style are widgets too, so a deck of buttons shares one of each.
        self._button_parts = {"layout": ipw.Layout(), "style": ipw.ButtonStyle()}

    def summary(self, state: State) -> str:
        """The state's numbers in words: the widget's text form, which nbval compares."""
        raise NotImplementedError

    def preview_tiles(self, state: State) -> list[markup.Tile]:
        """The cards to draw in the picture that stands in for the widget."""
        return []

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

    def summary_pane(self) -> Widget:
        """The `summary`, with a paragraph for each of its lines."""
        return self.pane(
            lambda state: markup.join(*map(markup.paragraph, self.summary(state).splitlines())),
            announce=True,
        )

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
        return self.connect(
            field,
            control,
            attrgetter(field),
            lambda state, value: replace(state, **{field: value}),  # type: ignore[type-var]
        )

    def connect(
        self,
        name: str,
        control: Widget,
        value_in: Callable[[State], object],
        change: Callable[[State, Any], State],
    ) -> Widget:
        """Have a control show `value_in(state)`, and apply `change` with each value set on it."""

        def changed(event: Any) -> None:
            if not self._showing:
                self.apply(lambda state: change(state, event.new))

        control.observe(changed, "value")
        self.watch(lambda state: setattr(control, "value", value_in(state)))
        self.controls[name] = control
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
            tiles = self.preview_tiles(self.state)
            figure, bands = preview(self.state, tiles, note, text, self._canvases)
            bundle, metadata = style.with_picture(
                super()._repr_mimebundle_(**options), figure, text
            )
        return bundle, metadata | self._work.trace() | {PREVIEW: {"bands": bands}}

    def with_stand_in(self, html: str) -> tuple[dict[str, Any], dict[str, Any]]:
        """The widget's display data, with this HTML to show where there is no kernel."""
        texts = {"text/plain": self.summary(self.state), "text/html": html}
        return ipw.VBox._repr_mimebundle_(self) | texts, self._work.trace()
