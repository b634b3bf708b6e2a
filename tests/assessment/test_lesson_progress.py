import json
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from handlab.answers.verdicts import VERDICT
from handlab.course.catalogue import LESSONS

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def test_who_passed_what_and_what_they_guessed(course):
    sources = [
        "from handlab.course import exercise, predict",
        'box = predict("heart-king-joker")\nbox.controls["option_0"].click()\nbox',
        'exercise("neither-language").check(0.2)',
        'exercise("monty-with-four").check(0.5)',
        'exercise("pipe-and-two-pumps").check(...)',
    ]
    notebook = new_notebook(cells=list(map(new_code_cell, sources)))
    NotebookClient(notebook).execute()
    nbformat.validate(notebook)
    name = LESSONS["13"].file_name
    course.hand_in(f"ann/handlab-lessons/{name}", notebook)
    course.hand_in(f"Bo Ng_7_assignsubmission_file/{name}", notebook)
    course.hand_in(f"cy-{name}", json.loads((NOTEBOOKS / name).read_bytes()))
    course.hand_in(f"cy/{name}", json.loads((NOTEBOOKS / "solutions" / name).read_bytes()))
    course.hand_in("di.ipynb", course.done("di"))
    result = json.loads(course.run("grade in --json --out seen").stdout)
    found = [(each["student"], each["points"], each["out_of"]) for each in result["students"]]
    assert found == [("ann", 1, 3), ("Bo Ng (7)", 1, 3), ("cy", 0, len(LESSONS["13"].asked))]
    assert [problem["file"] for problem in result["problems"]] == [f"in/cy/{name}", "in/di.ipynb"]
    report = Path("seen/report.html").read_text(encoding="utf-8")
    assert "<td>Yes × 2</td><td><b>No</b></td>" in report
    assert "Four cards: ann, Bo Ng (7)" in course.run("grade in").stdout


def lesson_with(*outputs):
    return new_notebook(
        cells=[new_code_cell("%%answer monty-with-four\n0.5", outputs=list(outputs))]
    )


def verdict(status):
    record = {"version": 1, "exercise": "monty-with-four", "status": status}
    return nbformat.v4.new_output("display_data", {VERDICT: record})


@pytest.mark.parametrize(
    "names",
    [
        ("13_ana.ipynb", "13_ben.ipynb"),
        ("x.ipynb", "x (1).ipynb"),
        ("ana/buses.ipynb", "ben/buses.ipynb"),
        ("stat_101_2026_fall/ana.ipynb", "stat_101_2026_fall/ben.ipynb"),
    ],
)
def test_two_copies_of_a_lesson_are_never_merged(course, names):
    for name, status in zip(names, ("correct", "wrong"), strict=True):
        course.hand_in(name, lesson_with(verdict(status)))
    students = json.loads(course.run("grade in --json").stdout)["students"]
    assert sorted(each["points"] for each in students) == [0, 1]


def test_a_backup_is_no_student_and_a_restart_is_not_being_stuck(course):
    name = LESSONS["13"].file_name
    restarted = nbformat.v4.new_output("error", ename="NameError", evalue="", traceback=[])
    course.hand_in(f"ann/{name}", lesson_with(restarted))
    course.hand_in(f"ann/{name.replace('.', '.backup-1.')}", lesson_with(verdict("wrong")))
    assert len(json.loads(course.run("grade in --json").stdout)["students"]) == 1
    assert "Stuck" not in course.run("grade in").stdout


def test_a_solution_keeps_the_failed_try_and_a_second_guess_is_no_prediction(course):
    sources = [
        "from handlab.course import exercise, predict",
        'box = predict("heart-king-joker")\n'
        'for name in ("option_0", "start_again", "option_1"):\n    box.controls[name].click()\nbox',
        'exercise("monty-with-four").check(0.5)\nexercise("monty-with-four").solution()',
    ]
    notebook = NotebookClient(new_notebook(cells=list(map(new_code_cell, sources)))).execute()
    course.hand_in(f"ann/{LESSONS['13'].file_name}", notebook)
    said = course.run("grade in").stdout
    assert "Stuck at 13" in said and "The class: Yes" in said
