import json
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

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
    assert "Stuck at 13 · Exercise 4 · Four cards: ann, Bo Ng (7)" in course.run("grade in").stdout
