"""What must hold for every widget. The numbers of each are tested in its own file."""

import re

import ipywidgets as ipw
import pytest
from driving import descendants, make, shown

from handlab import widgets
from handlab.text.language import LANGUAGES, speaking
from handlab.widgets.framework.canvas import Canvas

pytestmark = pytest.mark.parametrize("name", widgets.__all__)


def fire(widget, name):
    control = widget.controls[name]
    if isinstance(control, ipw.Button):
        if name.endswith("_submit"):
            box = widget.controls[name.removesuffix("_submit")]
            box.value = box.placeholder
        control.click()
    elif isinstance(control, ipw.Checkbox):
        control.value = not control.value
    elif isinstance(control, ipw.IntSlider):
        control.value = control.max if control.value != control.max else control.min
    elif hasattr(control, "options"):
        control.index = (control.index + 1) % len(control.options)


def test_every_control_fires_without_an_unexpected_error(name, monkeypatch):
    widget = make(name)
    for canvas in widget._canvases:  # Hundreds of repaints would only slow this test.
        monkeypatch.setattr(canvas, "show", lambda state: None)
    inputs = (ipw.Button, ipw.ValueWidget)
    on_screen = {part for part in descendants(widget) if isinstance(part, inputs)}
    assert {part for part in on_screen if not isinstance(part, ipw.HTML | ipw.Label)} <= set(
        widget.controls.values()
    )
    changes = 0
    for control in widget.controls:
        before = widget.state
        if not widget.controls[control].disabled:
            fire(widget, control)
        assert "Error" not in widget.problem.partition(":")[0], control
        assert "kind of outcome" not in widget.problem, control
        changes += widget.state is not before
    assert changes


def test_a_repainted_plot_keeps_nothing_of_the_one_before(name):
    def picture(canvas):
        return re.sub(r'(id="|#)[hmp][0-9a-f]{10}|id="image\w+', "", canvas.pane.value)

    widget = make(name)
    controls = list(widget.controls)
    for control in dict.fromkeys(controls[:: len(controls) // 4 + 1] + controls[-8:]):
        if not widget.controls[control].disabled:
            fire(widget, control)
        for canvas in widget._canvases:
            (fresh := Canvas(canvas.draw, canvas.height, canvas.left, None)).show(widget.state)
            assert picture(canvas).splitlines() == picture(fresh).splitlines(), control


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_stand_in_is_deterministic_and_has_a_picture(name, language):
    with speaking(language):
        kind = getattr(widgets, name)
        data, metadata = kind()._repr_mimebundle_()
        assert data["text/plain"] == repr(kind()) == metadata["image/png"]["alt"]
    assert data["image/png"].startswith("iVBOR")


def test_two_on_a_page_do_not_disturb_each_other(name):
    one, other = make(name), make(name)
    start, before = shown(one), shown(other)
    for control in one.controls:
        if shown(one) == start and not one.controls[control].disabled:
            fire(one, control)
    assert shown(one) != start
    assert shown(other) == before


def test_typed_markup_stays_text_and_a_refusal_keeps_the_state(name):
    widget = make(name)
    assert widget.status in descendants(widget)
    for control, box in widget.controls.items():
        if f"{control}_submit" in widget.controls:
            before, box.value = widget.state, "<img src=x> $x^$"
            widget.controls[f"{control}_submit"].click()
            assert "<img src=x" not in "".join(shown(widget))
            assert "Error" not in widget.problem.partition(":")[0]
            assert not widget.problem or widget.state is before
