"""The committed notebooks against their lessons' folders. nbval runs them."""

import re
from pathlib import Path

import nbformat
import pytest

from handlab.answers.verdicts import VERDICT
from handlab.authoring.compose import compose
from handlab.course.catalogue import SHIPPED
from handlab.text.language import LANGUAGES
from tools import tables

ROOT = tables.ROOT / "notebooks"
PATHS = [
    Path("" if language == "en" else language, part, lesson.file_name)
    for lesson in SHIPPED
    for language in LANGUAGES
    for part in (["", "solutions"] if lesson.asked else [""])
]
every_notebook = pytest.mark.parametrize("path", PATHS, ids=Path.as_posix)


def read(path):
    return nbformat.reads((ROOT / path).read_text(encoding="utf-8"), nbformat.NO_CONVERT)


def code_cells(path):
    return [cell for cell in read(path).cells if cell.cell_type == "code"]


def test_no_notebook_lacks_a_folder():
    found = {path for path in ROOT.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts}
    assert found == {ROOT / path for path in PATHS}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", SHIPPED, ids=lambda lesson: lesson.stem)
def test_it_agrees_with_its_folder(lesson, language):
    def content(notebook):
        return [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    for draft in compose(lesson, language):
        assert content(read(draft.path)) == content(draft.notebook)


@every_notebook
def test_it_reads_well_with_no_kernel_and_no_cell_escapes_nbval(path):
    text, cells = (ROOT / path).read_text(encoding="utf-8"), code_cells(path)
    assert "u202f" not in text and "widget-view" not in text and "nbval" not in text.lower()
    assert len(text.encode()) < 700_000
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    pictures = [out for cell in cells for out in cell.outputs if "image/png" in out.get("data", ())]
    assert bool(pictures) == (bool(cells) and "solutions" not in path.parts) or path.stem == "terms"
    assert all(picture.metadata["image/png"]["alt"] for picture in pictures)
    for link in re.findall(r"\]\(([^):]+\.ipynb)[)#]", text):
        assert (ROOT / path.parent / link).exists()


@every_notebook
def test_exercises_are_all_unattempted_or_all_passed(path):
    solved, cells = "solutions" in path.parts, code_cells(path)
    for cell in cells:
        if re.search(r'^(%%answer |exercise\("[\w-]+"\)\.check)', cell.source, re.MULTILINE):
            assert cell.outputs[-1].data[VERDICT]["status"] == ("correct" if solved else "blank")
    assert any("pause_progress()" in cell.source for cell in cells[:1]) == solved


@every_notebook
def test_no_float_is_shown_to_its_last_digits_which_differ_between_pythons(path):
    for cell in code_cells(path):
        for output in cell.outputs:
            text = output.get("text") or output.data.get("text/plain", "")
            assert not re.search(r"\d[.,]\d{13}", text), cell.source


def test_the_docs_tables_follow_the_folders():
    for path, text in tables.pages().items():
        assert path.read_text(encoding="utf-8") == text, "Run: python -m tools"
