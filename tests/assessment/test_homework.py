import csv
import json
import zipfile
from pathlib import Path

import nbformat
import pytest
import submissions
from nbclient import NotebookClient
from submissions import edit

from handlab.assessment import submissions
from handlab.assessment.key import read_key
from handlab.course import Homework
from handlab.course.catalogue import LESSONS
from handlab.course.homework import sheet


def points(result):
    return {each["student"]: each["points"] for each in result["students"]}


def test_a_real_kernel_leaves_all_that_marking_needs(course):
    right = submissions.truths(course.key, "ab12")
    notebook = nbformat.reads(json.dumps(course.typed(" AB 12", [right[0], "0.000123"])), 4)
    NotebookClient(notebook).execute()
    misspelt = edit(nbformat.reads(json.dumps(notebook), 4), "answer = ...", "Answer = 0.5")
    course.hand_in("a.ipynb", NotebookClient(misspelt).execute())
    assert "does not set" in course.grade()["problems"][0]["message"]
    course.hand_in("a.ipynb", notebook)
    result = course.grade()
    assert result["problems"] == []
    (student,) = result["students"]
    assert (student["student"], student["points"], student["out_of"]) == ("AB 12", 1, 3)
    assert [a["given"] for a in student["answers"]][1:] == ["0.000123", None]
    assert [a["truth"] for a in student["answers"]] == right
    course.hand_in("a.ipynb", edit(notebook, "0.000123", right[1]))
    assert "never run again" in course.grade()["problems"][0]["message"]


def test_the_notebook_holds_no_answer_and_gives_no_verdict(course):
    for question in course.key.questions:
        assert len(question.variants) >= 20
        for variant in question.variants:
            assert variant.truth.words not in course.posted
    sheet = Homework("code", [["One?"]])
    sheet.start("a")
    assert repr(sheet.read(1, "25 %")) == repr(sheet.read(1, 0.5)).replace("0.5", "0.25")


def test_notebooks_that_are_out_keep_their_numbers():
    """Worked out with sha256sum."""
    assert sheet.fingerprint("a b\nc") == "ba7816bf8f01"
    assert sheet.pick("c", " É 1", 2, 40) == int(sheet.fingerprint("c:é1:2"), 16) % 40
    assert sheet.same_id("E\u0301\u00a0１\u200b") == "é1"


@pytest.mark.parametrize("number", [n for n in LESSONS if n != "00"])
def test_every_lesson_marks_as_its_practice_does(course, number):
    count = len(LESSONS[number].problems)
    course.run(f"homework {number} --out all --questions {count} --seed 1")
    key = read_key(Path("all/key.json"))
    posted = Path("all/homework.ipynb").read_text(encoding="utf-8")
    for student in "abc":
        done = submissions.typed(posted, student, submissions.truths(key, student))
        course.hand_in(f"{student}.ipynb", submissions.run(done))
    wrong = [key.variant("d", n + 1).mistakes[0].value for n in range(count)]
    course.hand_in("d.ipynb", submissions.run(submissions.typed(posted, "d", wrong)))
    result = json.loads(course.run("grade in --key all/key.json --json").stdout)
    assert points(result) == {"a": count, "b": count, "c": count, "d": 0}


def test_one_key_marks_both_languages_and_the_feedback_is_the_keys(course):
    course.run("homework 13 --out fr --questions 3 --seed 5 --lang fr")
    course.hand_in("en.ipynb", course.done("ann"))
    course.posted = Path("fr/homework.ipynb").read_text(encoding="utf-8")
    assert "probabilité" in course.posted
    commas = [
        repr(str(float(eval(t))).replace(".", ",")) for t in submissions.truths(course.key, "zoé")
    ]
    course.hand_in("fr.ipynb", course.done("zoé", commas))
    assert points(course.grade()) == {"ann": 3, "zoé": 3}
    course.run("grade in --key fr/key.json --out marks")
    assert "Bilan de la classe" in Path("marks/report.html").read_text(encoding="utf-8")
    assert "zoé;in/fr.ipynb;3;3" in Path("marks/marks.csv").read_text(encoding="utf-8")


def test_a_key_is_never_written_over_and_a_seed_repeats(course):
    assert "Nothing was written" in course.run("homework 13 --out set").stderr
    for line in ("--out same --seed 5", "--out free", "--out other"):
        course.run(f"homework 13 --questions 3 {line}")
    assert read_key(Path("same/key.json")) == course.key
    assert read_key(Path("free/key.json")).code != read_key(Path("other/key.json")).code


def test_marks_come_from_the_key_alone(course):
    course.hand_in("a.ipynb", course.done("a", ["0.123", "0.123", "0.2"]))
    stored = json.loads(Path("set/key.json").read_bytes())
    for question in stored["questions"]:
        question["name"] = "gone"
        for variant in question["variants"]:
            variant["truth"] |= {"value": "0.12", "reach": 0.005}
    Path("set/key.json").write_text(json.dumps(stored))
    assert points(course.grade()) == {"a": 2}


def test_a_teachers_own_problems_need_no_files_at_marking(course):
    course.run("new mine")
    assert course.run("homework mine 13 --out own --questions 2").exit_code == 0
    Path("mine").rename("gone")
    course.key = read_key(Path("own/key.json"))
    course.posted = Path("own/homework.ipynb").read_text(encoding="utf-8")
    course.hand_in("a.ipynb", course.done("a"))
    assert points(json.loads(course.run("grade in --key own/key.json --json").stdout)) == {"a": 2}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("homework 99 --out x", "no lesson"),
        ("homework 00 --out x", "no problems"),
        ("homework 13 --out x --questions 50", "from 1 to"),
        ("grade set --key set/homework.ipynb", "not a sound key"),
        ("grade set --key newer.json", "newer handlab"),
        ("grade set --roster set/key.json", "needs --key"),
        ("grade nowhere --key set/key.json --out x", "nowhere"),
    ],
)
def test_bad_requests_name_their_cause(course, line, cause):
    Path("newer.json").write_text('{"format": "handlab-key", "version": 2}')
    result = course.run(line)
    assert (result.exit_code, cause in result.stderr, Path("x").exists()) == (2, True, False)


FAULTS = {
    "damaged": (lambda c: {"cells": [3]}, None),
    "not the homework": (lambda c: json.loads(c.posted.replace(c.key.code, "other")), None),
    "id is missing": (lambda c: c.done(" "), None),
    "never ran": (lambda c: c.typed("b"), None),
    "id was changed": (lambda c: edit(c.done("b"), "'b'", "'c'"), None),
    "typed and never run": (lambda c: edit(c.done("b", 2), "...", "0.5"), 2),
    "stopped with an error": (lambda c: c.done("b", ["25%"]), 0),
    "not a number": (lambda c: c.done("b", ["0,25"]), 0),
    "does not set": (
        lambda c: submissions.run(
            edit(c.typed("b", 2), "answer = ...", "Answer = 1\nanswer = ...")
        ),
        2,
    ),
    "right with a % sign": (
        lambda c: c.done("b", [f"100 * {submissions.truths(c.key, 'b')[0]}"]),
        0,
    ),
    "deleted": (lambda c: {"cells": c.done("b")["cells"][:-1]}, 2),
    "several answers": (
        lambda c: {"cells": c.done("b", ["7"] * 3)["cells"] + c.done("b")["cells"][-1:]},
        1,
    ),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_each_fault_is_named_and_the_rest_are_marked(course, cause):
    spoil, earned = FAULTS[cause]
    course.hand_in("a.ipynb", course.done("a"))
    course.hand_in("b.ipynb", spoil(course))
    result = course.grade("in --out marks")
    assert points(result) == {"a": 3} | ({} if earned is None else {"b": earned})
    (fault,) = result["problems"]
    assert fault["file"] == "in/b.ipynb" and cause in fault["message"]
    assert cause in Path("marks/marks.csv").read_text(encoding="utf-8")
    assert cause in Path("marks/report.html").read_text(encoding="utf-8")


def test_a_repeated_id_is_named_in_both_files_but_one_file_given_twice_is_not(course):
    course.hand_in("a.ipynb", course.done("Ann Lee"))
    assert course.grade("in in/a.ipynb")["problems"] == []
    course.hand_in("b.ipynb", course.done("annlee", 1))
    assert [p["file"] for p in course.grade()["problems"]] == ["in/a.ipynb", "in/b.ipynb"]


def test_no_code_runs_names_stay_text_and_nothing_leaves_the_folder(course):
    name = "=1+1<script>../../x"
    notebook = course.done(name, ["'<b>'"])
    notebook["cells"].append({"cell_type": "code", "source": "open('ran', 'w')"})
    with zipfile.ZipFile("all.zip", "w") as archive:
        archive.writestr("../../escape.ipynb", json.dumps(notebook))
        archive.writestr("__MACOSX/._escape.ipynb", "")
    before = set(Path().rglob("*"))
    assert points(course.grade("all.zip --out marks")) == {name: 0}
    assert {path.parts[0] for path in set(Path().rglob("*")) - before} == {"marks"}
    rows = list(csv.reader(Path("marks/marks.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[1][0] == f"'{name}"
    for page in Path("marks").rglob("*.html"):
        assert "<script>" not in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("limit", ["MAX_ZIP_FILES", "MAX_ZIP_BYTES", "MAX_NOTEBOOK_BYTES"])
def test_zips_have_limits(course, monkeypatch, limit):
    with zipfile.ZipFile("all.zip", "w") as archive:
        for student in "abc":
            archive.writestr(f"{student}.ipynb", json.dumps(course.done(student)))
    assert len(course.grade("all.zip")["students"]) == 3
    monkeypatch.setattr(handed_in, limit, 2)
    result = course.grade("all.zip")
    assert not result["students"] and "limit" in result["problems"][0]["message"]


def test_feedback_follows_the_students_numbers_and_the_report_counts_mistakes(course):
    for student in "ab":
        variant = course.key.variant(student, 1)
        course.hand_in(f"{student}.ipynb", course.done(student, [variant.mistakes[0].value]))
    course.hand_in("c.ipynb", course.done("c"))
    course.grade("in --out marks")
    page = next(Path("marks/feedback").glob("b-*")).read_text(encoding="utf-8")
    for text in (variant.question, variant.truth.words, variant.mistakes[0].words):
        assert text in page.replace("&#x27;", "'")
    report = Path("marks/report.html").read_text(encoding="utf-8")
    assert "Right: 1 of 3, or 33%" in report and "<tr><td>2</td>" in report


def test_marking_again_keeps_a_table_that_was_changed_by_hand(course):
    course.hand_in("a.ipynb", course.done("a"))
    course.grade("in --out in/marks")
    Path("in/marks/marks.csv").write_text("mine")
    assert course.grade("in --out in/marks")["problems"] == []
    assert Path("in/marks/marks-earlier-1.csv").read_text() == "mine"
