"""What worked with a release still works.

The files in `released` were made with b4d97b2, and those in `released/c112443` with that one.
"""

import ast
import json
import re
import shutil
from importlib.resources import files
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import pytest
import surface
from click.testing import CliRunner
from nbclient import NotebookClient

import handlab
from handlab import records, widgets
from handlab.cli import main
from handlab.course import Feedback, exercise, practice, predict, progress

RELEASED = Path(__file__).parent / "released"
LATER = RELEASED / "c112443"
each_surface = pytest.mark.parametrize(
    "released", [json.loads((each / "surface.json").read_bytes()) for each in (RELEASED, LATER)]
)
SOLVED, WIDGET_WORK, PAPERS = (
    json.loads((LATER / f"{name}.json").read_bytes())
    for name in ("solved_cells", "widget_work", "papers")
)
LESSONS = json.loads((RELEASED / "lessons.json").read_bytes())
KEYWORD_ONLY = "3"


def accepts_every_old_call(old, new):
    old, new = (
        [part.split(":", 2) for part in re.split(r" (?=\w+:\d:)", each) if part]
        for each in (old, new)
    )
    defaults = {name: default for name, _kind, default in new}
    # An argument that was required may have gained a default.
    old = [[n, kind, defaults.get(n) if d == "required" else d] for n, kind, d in old]
    by_position = [part for part in old if part[1] < KEYWORD_ONLY]
    added = [part for part in new if part not in old]
    return (
        new[: len(by_position)] == by_position
        and all(part in new for part in old)
        and all(default != "required" for _name, _kind, default in added)
    )


@each_surface
def test_every_name_is_there_with_its_arguments_and_their_defaults(released):
    now = surface.names()
    assert set(released["names"]) - set(now) == set()
    called = {name: old for name, old in released["names"].items() if old is not None}
    assert [name for name in called if not accepts_every_old_call(called[name], now[name])] == []


@each_surface
def test_every_command_is_there_with_its_flags_and_their_choices(released):
    now = surface.commands()
    for command, flags in released["commands"].items():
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


@pytest.mark.parametrize("notebook", SOLVED)
def test_a_learners_solved_notebook_runs_unchanged_and_passes(notebook, monkeypatch):
    monkeypatch.setattr("handlab.storage.folders._paused", False)
    names = {}
    for source in SOLVED[notebook]:
        *body, last = ast.parse(source).body
        exec(compile(ast.Module(body, []), notebook, "exec"), names)
        if isinstance(last, ast.Expr):
            shown = eval(compile(ast.Expression(last.value), notebook, "eval"), names)
            assert repr(shown) and (not isinstance(shown, Feedback) or shown.passed), source
        else:
            exec(ast.unparse(last), names)
    plt.close("all")


@pytest.mark.parametrize("call", WIDGET_WORK)
def test_widget_work_opens_whole(call, lessons_folder):
    stored = WIDGET_WORK[call]
    (folder := lessons_folder / ".handlab/work/01_soft_aces").mkdir(parents=True)
    (folder / stored["name"]).write_text(json.dumps(stored["entry"]))
    widget = eval(call, {"widgets": widgets, "predict": predict, "practice": practice})
    assert not widget.problem and widget.state != widget.start
    before, now = stored["entry"]["state"], json.loads(json.dumps(widget.to_stored(widget.state)))
    # A problem that has been rewritten keeps the score, and not the answer to its old text.
    kept = ("seed", "tried", "right_first_time") if call.startswith("practice") else before
    if call == "widgets.TwoEvents()":  # Its events are sets.
        before, now = (each | {name: sorted(each[name]) for name in "ab"} for each in (before, now))
    assert {name: now[name] for name in kept} == {name: before[name] for name in kept}


def homework_of(student):
    notebook = json.loads((LATER / "homework.ipynb.json").read_bytes())
    for place, cell in PAPERS["cells"][student].items():
        notebook["cells"][int(place)] |= cell
    return notebook


def marks_of(notebooks):
    Path("in").mkdir()
    for student, notebook in notebooks.items():
        Path("in", f"{student}.ipynb").write_text(json.dumps(notebook))
    line = ["grade", "in", "--key", str(LATER / "key.json"), "--json"]
    return json.loads(CliRunner().invoke(main, line, catch_exceptions=False).stdout)["students"]


def test_homework_that_was_handed_in_is_marked_as_it_was(lessons_folder):
    now = marks_of({student: homework_of(student) for student in PAPERS["cells"]})
    for before, after in zip(PAPERS["marks"]["students"], now, strict=True):
        assert (after["student"], after["points"]) == (before["student"], before["points"])
        assert all(
            a.items() >= b.items() for a, b in zip(after["answers"], before["answers"], strict=True)
        )


def test_homework_that_is_out_can_still_be_done(lessons_folder):
    notebook = NotebookClient(nbformat.reads(json.dumps(homework_of("two digits")), 4)).execute()
    assert marks_of({"two digits": notebook})[0]["points"] == 2
