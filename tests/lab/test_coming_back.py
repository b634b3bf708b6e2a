"""What `handlab lab` does on the second day."""

import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from handlab import widgets
from handlab.cli import main
from handlab.course import exercise, progress
from handlab.lab import server
from handlab.storage.notebooks import WIDGET_VIEW, keep_pictures

LESSON = "01_soft_aces.ipynb"


@pytest.fixture
def lab(lessons_folder, monkeypatch):
    """Runs the command. Gives its result, with the folder and the lesson that it opened."""
    opened = []
    monkeypatch.setattr(server, "launch", lambda home, first, _extra: opened.append(home / first))

    def run(*arguments):
        opened.clear()
        result = CliRunner().invoke(main, ["lab", *arguments], catch_exceptions=False)
        result.opened = opened and opened[0].resolve().relative_to(lessons_folder).as_posix()
        return result

    return run


def an_hour_passes():
    for path in Path().rglob("*"):
        os.utime(path, (then := path.stat().st_mtime - 3600, then))


def test_it_opens_the_lesson_last_answered_played_with_or_saved(lab):
    assert lab().opened == "00_start.ipynb"
    exercise("count-two-pair").check(1)
    assert lab().opened == "04_counting.ipynb"
    an_hour_passes()
    widgets.BlackjackHand().controls["KS"].click()
    assert lab().opened == LESSON
    an_hour_passes()
    notebook = nbformat.read("07_bayes.ipynb", 4)
    notebook.cells[0].source += "My notes"
    nbformat.write(notebook, "07_bayes.ipynb")
    Path("09_expectation.ipynb").unlink()
    assert lab().opened == "07_bayes.ipynb"


def test_it_never_makes_a_second_course_inside_the_first(lab, lessons_folder, monkeypatch):
    lab()
    assert (
        lab("01").opened == lab("1").opened == lab(LESSON.removesuffix(".ipynb")).opened == LESSON
    )
    monkeypatch.chdir("solutions")
    assert lab().opened == lab(".").opened == "00_start.ipynb"
    assert len(list(lessons_folder.rglob(".handlab"))) == 1


def test_a_french_folder_stays_french(lab):
    lab("--lang", "fr")
    Path("fr", LESSON).write_text("mon travail")
    assert lab("--reset", "01", "--lang", "en").exit_code == 2
    assert lab("--reset", "01").opened == f"fr/{LESSON}"
    assert Path("fr/01_soft_aces.backup-1.ipynb").read_text() == "mon travail"
    assert not Path(LESSON).exists()


def test_a_reset_sets_the_marks_and_the_widget_work_aside_with_the_backup(lab, monkeypatch):
    lab()
    exercise("total-by-hand").check(18), exercise("hearts-or-kings").check(16)
    widgets.BlackjackHand().controls["KS"].click()
    assert "Reload Notebook from Disk" in lab("--reset", "01").stdout
    assert progress().passed == {"hearts-or-kings"}
    assert "KS" not in repr(widgets.BlackjackHand())
    assert len(list(Path(".handlab/work/01_soft_aces.backup-1/progress").iterdir())) == 1
    monkeypatch.setenv("JPY_SESSION_NAME", "01_soft_aces.backup-1.ipynb")
    assert "KS" in repr(widgets.BlackjackHand())


@pytest.mark.skipif(os.name != "posix", reason="It needs ulimit.")
def test_a_full_disk_leaves_whole_files_or_none(lab):
    script = f'ulimit -f 16; "{sys.executable}" -B -m handlab lab . --no-launch'
    cut = subprocess.run(["sh", "-c", script], capture_output=True, text=True)
    assert cut.returncode == 2 and ".ipynb" in cut.stderr
    assert not list(Path().rglob("*.part"))
    assert "kept" not in lab().stdout
    for path in Path().rglob("*.ipynb"):
        nbformat.read(path, 4)


def test_a_damaged_lesson_is_named_and_left_alone(lab):
    lab()
    Path(LESSON).write_bytes(torn := Path(LESSON).read_bytes()[:4096])
    assert f"damaged, and will not open: {LESSON}" in lab().stdout
    assert Path(LESSON).read_bytes() == torn


def test_saving_keeps_pictures_and_a_learners_own_widgets():
    ours = {WIDGET_VIEW: {}, "image/png": "…"}
    theirs = {WIDGET_VIEW: {}, "text/plain": "IntSlider()"}
    for outputs, state_is_kept in (([ours], False), ([ours, theirs], True)):
        cell = {"outputs": [{"data": dict(data)} for data in outputs]}
        notebook = {"cells": [{}, cell], "metadata": {"widgets": {}}}
        keep_pictures({"type": "notebook", "content": notebook}, path="x.ipynb")
        assert [out["data"] for out in cell["outputs"]] == [{"image/png": "…"}, *outputs[1:]]
        assert ("widgets" in notebook["metadata"]) == state_is_kept
