import json
import re
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from handlab.cli import main
from handlab.course.catalogue import LESSONS
from handlab.course.routes import ROUTES
from handlab.site import python


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(main, line.split(), catch_exceptions=False)


def fake_pyodide(folder):
    names = [*python.FROM_PYODIDE, "numpy", "unused"]
    packages = {name: {"file_name": f"{name}.whl", "depends": ["numpy"]} for name in names}
    folder.mkdir()
    for name in ("pyodide.mjs", "python_stdlib.zip", *(f"{name}.whl" for name in names)):
        (folder / name).touch()
    (folder / "pyodide-lock.json").write_text(json.dumps({"packages": packages}))


def test_the_site_is_whole_with_no_network_and_links_only_to_itself(run):
    fake_pyodide(Path("full"))
    run("new coins")
    assert run("site coins --out site --pyodide full").exit_code == 0
    site = Path("site")
    assert (site / "handlab/pyodide/numpy.whl").exists()
    assert not (site / "handlab/pyodide/unused.whl").exists()
    for page in ("index.html", "index.fr.html"):
        links = re.findall(r'href="([^"]+)"', (site / page).read_text(encoding="utf-8"))
        paths = {link.partition("?path=")[2] for link in links} - {""}
        assert len(paths) == len(LESSONS) + 3 and "coins.ipynb" in paths
        assert all((site / "files" / path).exists() for path in paths)
        assert not [link for link in links if link.startswith(("/", "http"))]
    for name in ("fr/01_soft_aces.ipynb", "01_soft_aces.ipynb"):
        text = (site / "files" / name).read_text(encoding="utf-8")
        assert "image/png" in text and "pip install" not in text
    assert (site / "files/fr/solutions/20_chains.ipynb").exists()
    assert (site / "api/contents/.handlab/all.json").exists()
    assert "handlab-bar" in (site / "lab/index.html").read_text(encoding="utf-8")
    wheel = site / "handlab" / json.loads((site / "handlab/python.json").read_bytes())["wheels"][-1]
    with zipfile.ZipFile(wheel) as packed:
        assert "handlab/site/spare-files/lesson-files/coins/exercises.py" in packed.namelist()


@pytest.mark.parametrize(
    "given", [None, "https://host.test/v1", "https://host.test/v1/pyodide.mjs"]
)
def test_an_address_of_pyodide_serves_the_book_and_the_notebooks(given):
    assert python.runtime_at(given, "https://host.test/v1/pyodide.js") == (
        *["https://host.test/v1/"] * 2,
        [],
    )


def test_a_bad_folder_is_refused_before_anything_is_written(run):
    fake_pyodide(Path("full"))
    assert "holds other files" in run("site --out full").stderr
    Path("full/numpy.whl").unlink()
    assert "numpy.whl" in run("site --out site --pyodide full").stderr
    assert "not an unpacked full" in run("site --out site --pyodide nowhere").stderr
    assert not Path("site").exists()


@pytest.mark.parametrize(
    "route", [each for each in ROUTES if len(each.lessons) > 9], ids=lambda route: route.name
)
def test_a_full_route_takes_each_lesson_after_those_it_builds_on(route):
    for place, number in enumerate(route.lessons):
        assert set(LESSONS[number].builds_on) <= {"00", *route.lessons[:place]}, number


def work(*files):
    Path("work.json").write_text(
        json.dumps({"format": "handlab-work", "version": 1, "files": files})
    )


def test_restoring_keeps_the_work_that_was_there(run):
    run("lab mine --no-launch")
    theirs = {"cells": [], "metadata": {}}
    Path("mine/01_soft_aces.ipynb").write_text('{"cells": [], "mine": 1}')
    work(
        {"path": "00_start.ipynb", "format": "json", "content": theirs},
        {"path": "01_soft_aces.ipynb", "format": "json", "content": theirs},
        {"path": ".handlab/progress/a.1.json", "format": "base64", "content": "e30="},
    )
    for _twice in range(2):
        assert run("lab mine --no-launch --restore work.json").exit_code == 0
    assert [path.name for path in Path("mine").glob("*backup*")] == ["01_soft_aces.backup-1.ipynb"]
    assert "mine" in Path("mine/01_soft_aces.backup-1.ipynb").read_text()
    assert json.loads(Path("mine/00_start.ipynb").read_bytes()) == theirs
    assert Path("mine/.handlab/progress/a.1.json").read_text() == "{}"


@pytest.mark.parametrize("path", ["../out.txt", "/out.txt", "C:/out.txt", "a\\..\\..\\out.txt", ""])
def test_restoring_writes_nothing_outside_the_folder(run, path):
    work(*({"path": name, "format": "text", "content": ""} for name in ("fine.txt", path)))
    assert "Nothing was changed" in run("lab mine --no-launch --restore work.json").stderr
    assert [file.name for file in Path().iterdir()] == ["work.json"]
