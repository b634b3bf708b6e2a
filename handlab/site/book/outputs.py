"""A notebook's code and stored outputs as HTML, with each picture in a file of its own."""

import base64
import hashlib
import io
import re
from html import unescape
from pathlib import Path
from typing import Any

from PIL import Image
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from handlab.storage.writing import write_whole
from handlab.text.language import _
from handlab.text.markdown import markdown_to_html
from handlab.text.markup import Html, join
from handlab.text.mathematics import MATHEMATICS, mathml
from handlab.widgets.framework.canvas import PREVIEW

Output = dict[str, Any]


def code_as_html(source: str) -> Html:
    coloured = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))
    return Html(f'<pre class="code"><code>{coloured.rstrip()}</code></pre>')


def is_a_widget(output: Output) -> bool:
    return PREVIEW in output.get("metadata", {})


def output_as_html(output: Output, folder: Path) -> Html:
    """`folder` is that of the page, beside which the pictures are written."""
    data = {kind: "".join(content) for kind, content in output.get("data", {}).items()}
    if "image/png" in data:
        return _pictures(data, output.get("metadata", {}), folder)
    if html := data.get("text/html") or data.get("image/svg+xml"):
        typeset = MATHEMATICS.sub(
            lambda tex: mathml(unescape(tex[0][2:-2]), tex[0][1] == "["), html
        )
        return Html(f'<div class="output">{typeset}</div>')
    if markdown := data.get("text/markdown") or data.get("text/latex"):
        return markdown_to_html(markdown)
    text = re.sub(r"\x1b\[[\d;]*m", "", data.get("text/plain") or "".join(output.get("text", "")))
    return Html('<pre class="output">{}</pre>').format(text.rstrip()) if text.strip() else Html()


def _without_side_margins(picture: Image.Image) -> Image.Image:
    """A phone can then show a square chart at its full size."""
    ink = picture.convert("L").point(lambda grey: 255 * (grey < 245))
    left, _top, right, _bottom = ink.getbbox() or (0, 0, picture.width, 0)
    return picture.crop((max(left - 12, 0), 0, min(right + 12, picture.width), picture.height))


def _pictures(data: dict[str, str], metadata: dict[str, Any], folder: Path) -> Html:
    picture = Image.open(io.BytesIO(base64.b64decode(data["image/png"])))
    if PREVIEW not in metadata:
        alt = metadata.get("image/png", {}).get("alt") or data.get("text/plain") or _("A chart")
        return _image(picture, alt, folder)
    # A widget's words are too small in its picture, and the first of them say to run the cell.
    width, shown = picture.width, []
    for top, bottom in metadata[PREVIEW]["bands"]:
        band = picture.crop(
            (0, round(top * width), width, min(round(bottom * width), picture.height))
        )
        shown.append(_image(band, _("A picture of the widget as it starts"), folder))
    return join(*shown, Html('<p class="readout">{}</p>').format(data["text/plain"]))


def _image(whole: Image.Image, alt: str, folder: Path) -> Html:
    picture = _without_side_margins(whole)
    picture.save(file := io.BytesIO(), "png")
    name = f"figures/{hashlib.sha256(file.getvalue()).hexdigest()[:12]}.png"
    write_whole(folder / name, file.getvalue())
    image = Html('<img class="chart" src="{}" alt="{}" width="{}" height="{}" loading="lazy">')
    return image.format(name, alt, *picture.size)
