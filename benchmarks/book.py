"""The book's first verdict, against the start of a bare Pyodide. It needs `npm install`."""

import gzip
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.timing import compare
from handlab.site.building import build_site
from tests.jupyter_lab import QUIET, find_chromium
from tests.lite import NODE_MODULES, served

_BARE = """async (site) => {
    const { loadPyodide } = await import(new URL("handlab/pyodide/pyodide.mjs", site));
    (await loadPyodide()).runPython("1 + 1");
}"""


def _until_python_answers(browser: Any, page_path: str, is_bare: bool, url: str) -> float:
    page = browser.new_context().new_page()
    page.goto(url + page_path)
    start = time.perf_counter()
    if is_bare:
        page.evaluate(_BARE, url)
    else:
        page.locator("[data-exercise=hearts-or-kings] input").fill("13 + 3")
        page.keyboard.press("Enter")
        page.wait_for_function("document.querySelector('[data-status=correct]')", timeout=0)
    took = time.perf_counter() - start
    page.context.close()
    return took


def measure(site: Path, passes: int) -> Iterator[str]:
    with sync_playwright() as playwright, served(site) as (url, sent):
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        for page in ("book/00_start.html", "book/fr/00_start.html"):
            ours, bare = (
                partial(_until_python_answers, browser, page, b, url) for b in (False, True)
            )
            yield compare(f"first verdict on {page} / bare Pyodide", ours, bare, 1 / 2, passes)
        files = (site.parent / path.lstrip("/") for path in sent)
        size = sum(len(gzip.compress(path.read_bytes())) for path in files if path.is_file())
        yield f"all that those pages fetched: {size / 1e6:.1f} MB compressed, target 8"


def run(passes: int) -> Iterator[str]:
    with TemporaryDirectory() as scratch:
        site = build_site([], Path(scratch, "site"), str(NODE_MODULES / "pyodide")).parent
        yield from measure(site, passes)
