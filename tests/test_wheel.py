"""The wheel holds all that handlab needs, and a lesson can be written with it alone."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from hatchling.builders.wheel import WheelBuilder
from nbclient import NotebookClient

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    place = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(place), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(place / "site")
    return place / "site"


def files_in(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path
        for path in found
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def test_it_holds_the_package_and_the_notebooks_and_nothing_else(installed):
    notebooks = {"notebooks" / path for path in files_in(ROOT / "notebooks")}
    assert files_in(installed / "handlab") == files_in(ROOT / "handlab") | notebooks
    assert sorted(path.name.partition("-")[0] for path in installed.iterdir()) == ["handlab"] * 2
    assert "handlab = handlab.cli:main" in next(installed.glob("*/entry_points.txt")).read_text()


def test_a_lesson_is_made_built_moved_and_run_with_it(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    for line in ("lab --no-launch --lang fr", "new coins", "build coins --out out"):
        subprocess.run([sys.executable, "-m", "handlab", *line.split()], check=True)
    assert Path("handlab-lessons/fr/solutions/00_start.ipynb").exists()
    os.rename("out", "moved"), os.rename("coins", "gone")
    notebook = nbformat.read("moved/solutions/coins.ipynb", 4)
    notebook.cells.append(nbformat.v4.new_code_cell("print(handlab.__file__)"))
    NotebookClient(notebook, resources={"metadata": {"path": "moved/solutions"}}).execute()
    assert notebook.cells[-1].outputs[0].text.startswith(str(installed))
    verdicts = [
        cell.outputs[0].data["text/plain"]
        for cell in notebook.cells
        if ".check(" in cell.source or cell.source.startswith("%%answer")
    ]
    assert [verdict[0] for verdict in verdicts] == ["✓", "✓"]
