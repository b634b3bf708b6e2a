import re

from handlab import widgets
from handlab.course import prose
from handlab.course.catalogue import SHIPPED


def test_the_gallery_shows_every_widget_once():
    code = "\n".join(
        cell.source
        for cell in prose.cells(next(page for page in SHIPPED if page.stem == "gallery"))
        if cell.kind == "code"
    )
    shown = re.findall(r"^widgets\.(\w+)\(", code, re.MULTILINE)
    assert sorted(shown) == sorted(set(widgets.__all__) - {"FirstCard"})
