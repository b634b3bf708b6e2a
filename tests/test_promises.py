"""What worked with the release b4d97b2 still works. The files in `released` were made with it."""

import json
import re
import shutil
from importlib.resources import files
from pathlib import Path

import pytest
import surface
from click.testing import CliRunner

import handlab
from handlab import records
from handlab.cli import main
from handlab.course import exercise, predict, progress

RELEASED = Path(__file__).parent / "released"
SURFACE = json.loads((RELEASED / "surface.json").read_bytes())
LESSONS = json.loads((RELEASED / "lessons.json").read_bytes())
KEYWORD_ONLY = "3"


def accepts_every_old_call(old, new):
    old, new = (
        [part.split(":", 2) for part in re.split(r" (?=\w+:\d:)", each) if part]
        for each in (old, new)
    )
    by_position = [part for part in old if part[1] < KEYWORD_ONLY]
    added = [part for part in new if part not in old]
    return (
        new[: len(by_position)] == by_position
        and all(part in new for part in old)
        and all(default != "required" for _name, _kind, default in added)
    )


def test_every_name_is_there_with_its_arguments_and_their_defaults():
    now = surface.names()
    assert set(SURFACE["names"]) - set(now) == set()
    called = {name: old for name, old in SURFACE["names"].items() if old is not None}
    assert [name for name in called if not accepts_every_old_call(called[name], now[name])] == []


def test_every_command_is_there_with_its_flags_and_their_choices():
    now = surface.commands()
    for command, flags in SURFACE["commands"].items():
        for flag, choices in flags.items():
            assert set(choices) <= set(now[command][flag]), (command, flag)


def test_the_paths_that_others_name_stay():
    from handlab.errors import HandError

    assert HandError is handlab.HandError
    assert (files("handlab.course") / "jupyter/labconfig/default_setting_overrides.json").is_file()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_learners_saved_answers_still_pass(lesson):
    for name, code in LESSONS[lesson]["solutions"].items():
        exec(f"{LESSONS[lesson]['imports']}\n{code}", names := {})
        assert exercise(name).check(names["answer"]), name
    for name in LESSONS[lesson]["predictions"]:
        assert predict(name).prediction.name == name


def test_progress_and_a_learners_notebook_open_whole(lessons_folder):
    (marks := lessons_folder / ".handlab/progress").mkdir()
    for name in ("hearts-or-kings", "total-by-hand"):
        shutil.copy(next(RELEASED.glob(f"{name}.*.json")), marks)
    notebook = Path(shutil.copy(RELEASED / "00_start.ipynb.json", "00_start.ipynb"))
    before = notebook.read_bytes()
    said = CliRunner().invoke(main, ["lab", "--no-launch"], catch_exceptions=False).stdout
    assert "your copies were kept: 00_start.ipynb" in said and "damaged" not in said
    assert notebook.read_bytes() == before
    assert (progress().passed, progress().tried) == ({"hearts-or-kings"}, {"total-by-hand"})
    names = {}
    for cell in json.loads(before)["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("game", "outcome"),
    [("blackjack", "blackjack"), ("digits", "two_pair"), ("straight", "straight")],
)
def test_a_results_sheet_is_read(language, game, outcome):
    assert records.tally(RELEASED / f"results-{language}.xlsx", game).counts == {outcome: 1}
