"""What a saved notebook keeps of its widgets."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_pictures(model: dict[str, Any], **_context: object) -> None:
    """Save each widget as the picture that stands in for it. The open page stays live.

    A saved widget would come back broken, and its saved state would hold any uploaded file.
    """
    if model.get("type") == "notebook" and (notebook := model.get("content")):
        outputs = (out for cell in notebook.get("cells", ()) for out in cell.get("outputs", ()))
        views = [out["data"] for out in outputs if WIDGET_VIEW in out.get("data", ())]
        for data in views:
            if "image/png" in data or "text/html" in data:
                del data[WIDGET_VIEW]
        if not any(WIDGET_VIEW in data for data in views):
            notebook.get("metadata", {}).pop("widgets", None)
