"""The committed notebooks against their lessons' folders. nbval runs them."""

import ast
import importlib
import re
from pathlib import Path

import nbformat
import pytest

from handlab.course.catalogue import LESSONS, SHIPPED
from handlab.course.compose import compose
from handlab.course.lesson import PROSE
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
    assert len(text.encode()) < 400_000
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
        if re.search(r'^exercise\("[\w-]+"\)\.check', cell.source, re.MULTILINE):
            assert cell.outputs[-1].data["text/plain"].startswith("✓" if solved else "○")
    assert any("pause_progress()" in cell.source for cell in cells[:1]) == solved


@pytest.mark.parametrize("path", [p for p in PATHS if "solutions" in p.parts], ids=Path.as_posix)
def test_a_solution_shows_no_plot_or_widget_that_its_lesson_lacks(path):
    """nbval's kernels draw and send them for the lesson alone."""
    shared = {cell.source for cell in code_cells(path.parent.parent / path.name)}
    for cell in code_cells(path):
        assert cell.source in shared or not re.search(r"plot|widgets|predict\(", cell.source)


@every_notebook
def test_no_float_is_shown_to_its_last_digits_which_differ_between_pythons(path):
    for cell in code_cells(path):
        for output in cell.outputs:
            text = output.get("text") or output.data.get("text/plain", "")
            assert not re.search(r"\d[.,]\d{13}", text), cell.source


@every_notebook
def test_it_imports_only_public_names(path):
    for node in ast.walk(ast.parse("\n".join(cell.source for cell in code_cells(path)))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("handlab"):
            public = importlib.import_module(node.module).__all__
            assert {name.name for name in node.names} <= {
                *public,
                "plots",
                "widgets",
                "records",
                "course",
            }


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_is_one_flat_folder_of_plain_strings(lesson):
    assert lesson.read(PROSE).startswith(f"# {lesson.number} · {lesson.title}\n")
    assert set(lesson.builds_on) <= set(LESSONS) - {lesson.number}
    assert not [path for path in lesson.folder.glob("[!_]*") if path.is_dir()]
    assert not any("N_(" in lesson.read(path.name) for path in lesson.folder.glob("*.py"))


def test_the_docs_tables_follow_the_folders():
    for path, text in tables.pages().items():
        assert path.read_text(encoding="utf-8") == text, "Run: python -m tools"
