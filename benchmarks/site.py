"""A first visit to the site, against bare JupyterLite. PYODIDE names a Pyodide folder."""

import json
import os
import shutil
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from playwright.sync_api import sync_playwright

from benchmarks.timing import compare
from handlab.authoring.compose import KERNEL
from handlab.course.catalogue import LESSONS
from handlab.site.building import build_site
from tests.jupyter_lab import PANEL, QUIET, find_chromium
from tests.lite import Lite, served

_LESSON = LESSONS["01"].file_name
_BARE = "import ipywidgets, matplotlib.pyplot\nipywidgets.Button().add_class('hl-widget')"


def _stripped(site: Path, bare: Path) -> Path:
    """The same JupyterLite with only ipywidgets added, and no bar."""
    shutil.copytree(site, bare)
    (bare / "handlab/bar.js").write_text("")
    needs = json.loads((listed := bare / "handlab/python.json").read_bytes())
    needs["wheels"] = [
        name for name in needs["wheels"] if "/ipywidgets-" in name or "/comm-" in name
    ]
    needs["packages"] = ["micropip", "ipython", "jedi", "matplotlib"]
    listed.write_text(json.dumps(needs))
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(_BARE)], metadata=KERNEL)
    nbformat.write(notebook, bare / "files" / _LESSON)
    return bare


def _first_widget(browser: Any, site: Path, sizes: dict[Path, int]) -> float:
    with served(site) as (url, sent):
        lite, start = Lite(browser, url), time.perf_counter()
        lite.page.goto(f"{url}lab/index.html?path={_LESSON}")
        lite.page.wait_for_function(
            f"{PANEL}?.sessionContext?.session?.kernel && {PANEL}.context.isReady"
        )
        lite.page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        lite.page.locator(".hl-widget").first.wait_for(state="attached")
        took, sizes[site] = time.perf_counter() - start, sum(sent.values())
        lite.page.context.close()
    return took


def run(passes: int) -> Iterator[str]:
    if not (pyodide := os.environ.get("PYODIDE")):
        yield "site: not measured, since PYODIDE is not set"
        return
    sizes: dict[Path, int] = {}
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = build_site([], Path(scratch, "site"), pyodide).parent
        bare = _stripped(site, Path(scratch, "bare"))
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        ours, theirs = (partial(_first_widget, browser, each, sizes) for each in (site, bare))
        yield compare("first widget / bare JupyterLite", ours, theirs, 1 / 1.3, passes)
        yield f"first visit: {sizes[site] / 1e6:.1f} MB against {sizes[bare] / 1e6:.1f} MB, uncompressed"
