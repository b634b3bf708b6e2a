"""Making widgets, and reading what they show."""

import inspect
from datetime import UTC, datetime

import ipywidgets as ipw

from handlab import widgets


def make(name):
    kind = getattr(widgets, name)
    return kind(seed=12345) if "seed" in inspect.signature(kind).parameters else kind()


def descendants(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from descendants(child)


def shown(widget):
    return [part.value for part in descendants(widget) if isinstance(part, ipw.HTML)]


def enter(box, text):
    """Type in a text box, and press Enter."""
    box._handle_custom_msg({"text": text, "enter": True}, [])


def upload(widget, name, content):
    file = {"name": name, "type": "", "size": len(content), "content": memoryview(content)}
    widget.controls["upload"].value = (file | {"last_modified": datetime.now(UTC)},)
