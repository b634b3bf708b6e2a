"""JupyterLab, started by `handlab lab`, in a headless browser."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
SLOW = 180_000
PANEL = "window.jupyterapp?.shell.currentWidget"
KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"


def find_chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium_page(width=1024, height=1400):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        page = browser.new_context(viewport={"width": width, "height": height}).new_page()
        page.set_default_timeout(SLOW)
        yield page
        browser.close()


class Lab:
    def __init__(self, page, url, folder):
        self.page, self.url, self.folder = page, url, folder

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
        )

    def wait_until_idle(self):
        self.page.wait_for_function(
            f"{KERNEL}?.connectionStatus == 'connected' && {KERNEL}.status == 'idle'"
        )

    def open(self, name):
        """Open a notebook in a new kernel, and close the one before without saving it."""
        self.page.evaluate(
            f"async () => {{ const panel = {PANEL}; if (panel?.sessionContext) {{"
            " await panel.sessionContext.shutdown(); panel.dispose() } }"
        )
        self.command("docmanager:open", path=name)
        self.page.wait_for_function(f"{PANEL}?.context?.path == {json.dumps(name)}")
        self.wait_until_idle()

    def run_all(self):
        """Run every cell, and give the errors that the notebook then holds."""
        self.command("notebook:run-all-cells")
        self.wait_until_idle()
        self.page.wait_for_function(
            "![...document.querySelectorAll('.jp-OutputArea-output')]"
            ".some(output => output.textContent.startsWith('Loading widget'))"
        )
        return [
            out
            for cell in self.cells()
            for out in cell.get("outputs", [])
            if out["output_type"] == "error"
        ]

    def cells(self):
        return self.page.evaluate(f"{PANEL}.content.model.toJSON().cells")

    def run_cell(self, containing, source=None):
        """Run the first code cell with this text, first replacing its source if asked."""
        index = next(
            i
            for i, cell in enumerate(self.cells())
            if cell["cell_type"] == "code" and containing in cell["source"]
        )
        self.page.evaluate(
            f"([index, source]) => {{ const book = {PANEL}.content; book.deselectAll();"
            " book.activeCellIndex = index;"
            " if (source) book.activeCell.model.sharedModel.setSource(source) }",
            [index, source],
        )
        self.command("notebook:run-cell")
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index)

    def save(self):
        self.command("docmanager:save")

    @property
    def path(self):
        return self.page.evaluate(f"{PANEL}.context.path")

    def widget(self, name):
        return self.page.locator(f".hl-{name}").first

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(
            f"body[data-jp-theme-name='JupyterLab {name}']", state="attached"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")


@contextmanager
def lab_server(scratch: Path, *arguments):
    """Run `handlab lab` with no token set. Gives the link that it prints."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    settings = scratch / "settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "tracker.jupyterlab-settings").write_text(json.dumps({"windowingMode": "none"}))
    command = [sys.executable, "-m", "handlab", "lab", *arguments, "--"]
    command += ["--no-browser", f"--port={port}", "--LabApp.expose_app_in_browser=True"]
    command += ["--LabApp.extension_manager=readonly"]
    with (log := scratch / "server.log").open("w") as file:
        server = subprocess.Popen(
            command,
            env=environment(scratch),
            cwd=scratch,
            stdout=file,
            stderr=file,
            stdin=subprocess.DEVNULL,
        )
    try:
        yield _printed_link(server, log)
    finally:
        server.terminate()
        server.wait(60)


def environment(scratch):
    return {name: value for name, value in os.environ.items() if name != "JUPYTER_TOKEN"} | {
        "JUPYTERLAB_SETTINGS_DIR": str(scratch / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(scratch / "workspaces"),
        "JUPYTER_RUNTIME_DIR": str(scratch / "runtime"),
        "JUPYTER_DATA_DIR": str(scratch / "data"),
        "HANDLAB_PROGRESS": "on",
    }


@contextmanager
def running_lab(scratch: Path, *arguments):
    with lab_server(scratch, *arguments) as link, chromium_page() as page:
        lab = Lab(page, link.partition("/lab")[0], scratch / "handlab-lessons")
        page.goto(link)
        lab.wait_until_idle()
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        yield lab


def _printed_link(server, log):
    deadline = time.monotonic() + SLOW / 1000
    while server.poll() is None and time.monotonic() < deadline:
        if link := re.search(r"(http://127\S+token=\S+)\s", log.read_text(encoding="utf-8")):
            return link[1]
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text(encoding='utf-8')}")


def work(widget):
    """Use a widget's controls until what it shows changes."""
    widget.scroll_into_view_if_needed()
    widget.locator("button:visible").first.wait_for()
    before = widget.text_content()
    for control in widget.locator(
        ".noUi-handle, button:enabled:visible, select:enabled:visible, [type=checkbox]:visible"
    ).all():
        kind = control.evaluate("control => control.tagName")
        if kind == "DIV":
            control.press("ArrowRight")
        elif kind == "SELECT":
            control.select_option(index=control.evaluate("c => (c.selectedIndex + 1) % c.length"))
        else:
            control.click()
        try:
            expect(widget).not_to_have_text(before, timeout=2500)
        except AssertionError:
            continue
        return True
    return False
