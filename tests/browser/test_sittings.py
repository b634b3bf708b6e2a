"""One lesson over three sittings, with the server stopped in between."""

import subprocess
import sys

import pytest
from jupyter_lab import environment, running_lab
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("chromium")


def shows_clean_pictures(lab):
    notebook = lab.page.locator(".jp-Notebook:visible")
    expect(notebook.locator(".jp-RenderedImage img")).to_have_count(3)
    expect(notebook).to_contain_text("Run the cells down to this one to make your guess")
    expect(notebook.locator(".hl-widget, .jupyter-widgets")).to_have_count(0)
    assert "model not found" not in notebook.text_content()


def test_nothing_is_lost_and_nothing_is_broken(tmp_path):
    with running_lab(tmp_path, "01") as lab:
        assert lab.run_all() == []
        lab.widget("PredictionBox").get_by_role("button", name="Three cards").click()
        lab.widget("BlackjackHand").get_by_title("8 of clubs").click()
        expect(lab.widget("BlackjackHand")).to_contain_text("hard 16")
        expect(lab.run_cell("%%answer", "%%answer total-by-hand\n18")).to_contain_text("Correct")
        lab.save()
        command = [sys.executable, "-m", "handlab", "lab", "--", "--no-browser"]
        again = subprocess.check_output(
            command, env=environment(tmp_path), cwd=lab.folder, timeout=60
        )
        assert f"{lab.url}/lab/tree/01_soft_aces.ipynb?token=" in again.decode()
    with running_lab(tmp_path) as lab:
        assert lab.path == "01_soft_aces.ipynb"
        shows_clean_pictures(lab)
        lab.run_cell("import")
        expect(lab.run_cell("BlackjackHand(")).to_contain_text("hard 16")
        lab.save()
    with running_lab(tmp_path) as lab:
        shows_clean_pictures(lab)
        assert "AS 7D 8C: hard 16" in str(lab.cells())
        lab.run_cell("import")
        expect(lab.run_cell('predict("')).to_contain_text("Your guess → Three cards")
        assert any("total-by-hand\n18" in cell["source"] for cell in lab.cells())
