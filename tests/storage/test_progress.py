import json
import subprocess
import sys
from pathlib import Path

import pytest

from handlab import set_language
from handlab.course import exercise, pause_progress, progress

FIRST = exercise("hearts-or-kings")


@pytest.fixture(autouse=True)
def place(lessons_folder):
    (lessons_folder / "fr").mkdir()
    return lessons_folder / ".handlab/progress"


def test_tried_then_passed_and_a_pass_is_never_taken_back():
    FIRST.check(...)
    assert not progress().tried and "Exercise 1 · Hearts or kings" in progress().next_step()
    assert 'href="00_start.ipynb">Next' in progress()._repr_html_()
    FIRST.check(17)
    assert progress().tried == {FIRST.name} and not progress().passed
    FIRST.check(16)
    FIRST.check(17)
    assert progress().passed == {FIRST.name} and "lesson 01" in progress().next_step()


def test_version_1_is_written_and_read(place):
    FIRST.check(16)
    (written,) = place.iterdir()
    assert json.loads(written.read_bytes()) == {
        "version": 1,
        "exercise": FIRST.name,
        "passed": True,
    }
    (place / "is-soft.0.json").write_text('{"version": 1, "exercise": "is-soft", "passed": true}')
    assert progress().passed == {FIRST.name, "is-soft"}


def test_progress_carries_across_languages(monkeypatch):
    FIRST.check(16)
    monkeypatch.chdir("fr")
    set_language("fr")
    assert progress().passed == {FIRST.name}


def test_two_kernels_at_once_lose_nothing():
    program = (
        "import sys; from handlab.storage import progress\n"
        "for n in range(150): progress.save(f'{sys.argv[1]}{n}', passed=True)"
    )
    kernels = [subprocess.Popen([sys.executable, "-c", program, name]) for name in "ab"]
    assert [kernel.wait() for kernel in kernels] == [0, 0]
    assert len(progress().passed) == 300


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "exer', b"\xff", b'{"version": 2}'])
def test_a_damaged_or_newer_record_is_reported_and_left_alone(place, content):
    FIRST.check(16)
    (damaged,) = place.iterdir()
    damaged.write_bytes(content)
    assert FIRST.check(16).passed
    assert damaged.read_bytes() == content
    assert progress().passed == {FIRST.name} and damaged.name in repr(progress())


def test_a_read_only_folder_stops_nothing(monkeypatch):
    def refuse(*_arguments, **_options):
        raise PermissionError(13, "Permission denied")

    # Permission bits would not bind root.
    monkeypatch.setattr(Path, "write_bytes", refuse)
    feedback = FIRST.check(16)
    assert feedback.passed and "could not be added to your progress" in feedback.message
    assert "read-only" in repr(progress())


def test_solutions_tests_and_the_build_record_nothing(place, monkeypatch):
    with monkeypatch.context() as build:
        build.setenv("HANDLAB_PROGRESS", "off")
        FIRST.check(16)
    pause_progress()
    FIRST.check(16)
    assert not place.exists()
