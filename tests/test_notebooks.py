"""The committed notebooks against their sources. nbval runs them."""

import ast
import importlib
import re

import compose
import nbformat
import pytest

from handlab.course.outline import LESSONS
from handlab.text.language import _, speaking

ROOT = compose.SOURCE.parent
every_notebook = pytest.mark.parametrize("target", compose.targets(), ids=str)


def code_cells(target):
    return [cell for cell in nbformat.read(target.path, 4).cells if cell.cell_type == "code"]


def test_no_notebook_lacks_a_source():
    found = {path for path in ROOT.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts}
    assert found == {target.path for target in compose.targets()}


@every_notebook
def test_it_agrees_with_its_source(target):
    def content(notebook):
        return [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    assert content(nbformat.read(target.path, 4)) == content(compose.compose(target))


@every_notebook
def test_it_reads_well_with_no_kernel_and_no_cell_escapes_nbval(target):
    text, cells = target.path.read_text(encoding="utf-8"), code_cells(target)
    assert "u202f" not in text and "widget-view" not in text and "nbval" not in text.lower()
    assert len(text.encode()) < 400_000
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    pictures = [out for cell in cells for out in cell.outputs if "image/png" in out.get("data", ())]
    assert bool(pictures) == target.keeps_pictures
    assert all(picture.metadata["image/png"]["alt"] for picture in pictures)
    for link in re.findall(r"\]\(([^):]+\.ipynb)\)", text):
        assert (target.path.parent / link).exists()


@every_notebook
def test_exercises_are_all_unattempted_or_all_passed(target):
    with speaking(target.language):
        heading = "✓ " + _("Correct") if target.solved else "○ " + _("Not attempted yet")
    cells = code_cells(target)
    for cell in cells:
        if re.search(r'^exercise\("[\w-]+"\)\.check', cell.source, re.MULTILINE):
            assert cell.outputs[-1].data["text/plain"].startswith(heading)
    assert ("pause_progress()" in cells[0].source) == target.solved


@every_notebook
def test_it_imports_only_public_names(target):
    for node in ast.walk(ast.parse("\n".join(cell.source for cell in code_cells(target)))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("handlab"):
            public = importlib.import_module(node.module).__all__
            assert {name.name for name in node.names} <= {*public, "plots", "widgets", "records"}


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_the_readme_and_the_lesson_follow_the_outline(lesson):
    row = f"[{lesson.title}](notebooks/{lesson.file_name}) | {lesson.idea} |"
    assert row in (ROOT.parent / "README.md").read_text(encoding="utf-8")
    assert lesson.title in compose.source_cells(lesson.stem)[0].source
