import re

from handlab import widgets
from handlab.authoring import prose
from handlab.course.catalogue import SHIPPED


def test_the_gallery_shows_every_widget_once():
    code = "\n".join(
        cell.source
        for page in SHIPPED
        if page.stem.startswith("gallery")
        for cell in prose.cells(page)
        if cell.kind == "code"
    )
    shown = re.findall(r"^widgets\.(\w+)\(", code, re.MULTILINE)
    assert sorted(shown) == sorted(set(widgets.__all__) - {"FirstCard"})
