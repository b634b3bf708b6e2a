import csv
import json
import os
import signal
import subprocess
import sys
import zipfile
from fractions import Fraction
from pathlib import Path

import nbformat
import pytest
import submissions
from nbclient import NotebookClient
from submissions import cell_of, edit

from handlab.assessment import submissions as handed_in
from handlab.assessment.key import read_key
from handlab.course import AnswerSheet
from handlab.course.catalogue import LESSONS
from handlab.course.homework import sheet, student_ids


@pytest.fixture(autouse=True)
def no_sheet_stays_open():
    yield
    sheet._open_sheets.clear()


def points(result):
    return {each["student"]: each["points"] for each in result["students"]}


def messages(result):
    return " ".join(fault["message"] for fault in result["problems"])


def test_what_was_run_in_a_real_kernel_has_no_effect_on_the_mark(course):
    right = submissions.truths(course.key, "ab12")
    typed = course.done(" AB 12", [right[0], "0,000123 # a guess", right[2]])
    cell_of(typed, "%%answer 3")["source"] = f"# Worked on paper.\n%%answer 3\n{right[2]}"
    typed["cells"].insert(5, nbformat.v4.new_code_cell("1 / 0"))
    course.hand_in("a.ipynb", typed)
    never_run = course.grade()
    notebook = NotebookClient(nbformat.reads(json.dumps(typed), 4), allow_errors=True).execute()
    shown = [str(cell_of(notebook, f"%%answer {n}").outputs) for n in (1, 2)]
    assert all("Read as" in each and "Correct" not in each for each in shown)
    course.hand_in("a.ipynb", notebook)
    assert course.grade() == never_run and never_run["problems"] == []
    (student,) = never_run["students"]
    assert (student["student"], student["points"], student["out_of"]) == ("AB 12", 2, 3)
    assert [a["truth"] for a in student["answers"]] == right


def test_the_notebook_holds_no_answer_and_gives_no_verdict(course):
    assert all(len(question.variants) >= 20 for question in course.key.questions)
    assert not any(
        p.answer in course.posted for q in course.key.questions for v in q.variants for p in v.parts
    )
    homework = AnswerSheet("c", language="en", answers={"1": ["probability"]}, questions=[["?"]])
    assert repr(homework.read("1", "0.25")).count("\n") == repr(homework.read("1", "0.7")).count(
        "\n"
    )
    assert "is ready" in repr(homework.start("ab21"))
    assert "work every answer again" in repr(homework.start("ab12"))


def test_notebooks_that_are_out_keep_their_numbers():
    """Worked out with sha256sum."""
    assert student_ids.fingerprint("a b\nc") == "ba7816bf8f01"
    expected = int(student_ids.fingerprint("c:é1:2"), 16) % 40
    assert student_ids.variant_index("c", " É 1", 2, 40) == expected
    assert student_ids.normalised_id("E\u0301\u00a0１\u200b") == "é1"


@pytest.mark.parametrize("number", [n for n in LESSONS if n != "00"])
def test_every_problem_of_every_lesson_is_marked(course, number, monkeypatch):
    monkeypatch.setattr("handlab.assessment.homework.VARIANTS", 4)
    course.set_homework(f"{number} --questions {len(LESSONS[number].problems)} --seed 1")
    for student in "abc":
        course.hand_in(f"{student}.ipynb", course.done(student, 999))
    mistakes = submissions.parts(course.key, "d")[0].rubric.mistakes
    course.hand_in("d.ipynb", course.done("d", [each.answer for each in mistakes[:1]]))
    assert points(course.grade()) == dict.fromkeys("abc", course.key.out_of) | {"d": 0}


def test_each_answer_is_read_in_the_language_of_its_notebook(course):
    course.set_homework("dice tank --seed 5")
    course.run("homework dice tank --seed 5 --out fr --lang fr")
    for student, folder in (("ann", "other"), ("zoé", "fr")):
        course.posted = Path(folder, "homework.ipynb").read_text(encoding="utf-8")
        mean = submissions.truths(course.key, student)[1]
        course.hand_in(f"{folder}.ipynb", course.done(student, ["...", f"{mean} × 2,125 / 2.125"]))
    assert points(course.grade()) == {"ann": 0, "zoé": 2}
    course.run("grade in --key fr/key.json --out marks")
    assert "Bilan de la classe" in Path("marks/report.html").read_text(encoding="utf-8")
    assert "zoé;in/fr.ipynb;2;6" in Path("marks/marks.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(("slip", "earned"), [(Fraction(1, 2), 2), (0, 0)])
def test_an_answer_that_follows_from_a_slip_earns_its_points(course, slip, earned):
    said = course.set_homework("dice tank proof --seed 1").stdout
    assert "tank has a part that is answered in words" in said and "proof has under 20" in said
    c, mean, formula, *others = submissions.truths(course.key, "a")
    answers = [f"{slip} × {c}", f"{slip} × {mean}", f"0 + ({formula})", *others]
    course.hand_in("a.ipynb", course.done("a", answers))
    (student,) = course.grade("in --out marks")["students"]
    found = [(a["question"], a["part"], a["points"]) for a in student["answers"]]
    assert found == [(1, "a", 0), (1, "b", earned), *((1, p, 1) for p in "cde"), (2, "", 1)]
    page = next(Path("marks/feedback").glob("a-*")).read_text(encoding="utf-8")
    assert ("right given your earlier answer" in page) == bool(earned) and "<math" in page


def test_the_notebook_says_when_no_question_could_have_that_answer():
    sheet = AnswerSheet("a1", language="en", answers={"1": ["probability"]}, questions=[["?"]])
    assert "add the % sign" in sheet.read("1", "51.6").text
    assert "⚠" not in sheet.read("1", "51.6%").text


def test_the_teacher_is_told_when_answers_fit_another_id(course):
    course.hand_in("a.ipynb", edit(course.done("ab21"), "ab21", "ab12"))
    assert "fit other numbers" in messages(course.grade())


def test_a_killed_command_can_be_run_again(course):
    program = (
        "import os, signal, pathlib; from handlab.cli import main\n"
        "move = pathlib.Path.replace\n"
        "def dies(path, to):\n"
        "    return os.kill(os.getpid(), 9) if to.suffix == '.ipynb' else move(path, to)\n"
        "pathlib.Path.replace = dies\n"
        "main('homework dice --out week'.split())"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL
    assert Path("week/key.json").exists() and not Path("week/homework.ipynb").exists()
    assert course.run("homework dice --out week").exit_code == 0
    assert sorted(os.listdir("week")) == [".gitignore", "homework.ipynb", "key.json"]
    assert read_key(Path("week/key.json")).code in Path("week/homework.ipynb").read_text()


def test_marks_that_cannot_be_replaced_leave_the_old_report_too(course, monkeypatch):
    course.hand_in("a.ipynb", course.done("a"))
    course.grade("in --out marks")
    before = {path: path.read_bytes() for path in Path("marks").rglob("*.*")}
    course.hand_in("b.ipynb", course.done("b"))
    rename = Path.rename

    def held_by_excel(path, to):
        if path.name == "marks.csv":
            raise PermissionError(13, "Permission denied")
        return rename(path, to)

    monkeypatch.setattr(Path, "rename", held_by_excel)
    assert (
        "marks.csv cannot be written"
        in course.run("grade in --key set/key.json --out marks").stderr
    )
    assert {path: path.read_bytes() for path in Path("marks").rglob("*.*")} == before


def test_a_second_download_leaves_one_page_a_student_named_for_moodle(course):
    for name, right in (("a.zip", 1), ("a (1).zip", 3)):
        with zipfile.ZipFile(name, "w") as archive:
            inside = "Zoé B_71_assignsubmission_file/h.ipynb"
            archive.writestr(inside, json.dumps(course.done("œ1", right)))
        course.run("grade --key set/key.json --out marks", name)
    page = "Zoe B_71_assignsubmission_file_feedback.html"
    assert (
        os.listdir("marks/feedback") == zipfile.ZipFile("marks/feedback.zip").namelist() == [page]
    )


def test_an_id_that_is_not_ascii_is_marked_under_an_ascii_locale(course):
    course.hand_in("a.ipynb", course.done("cœur"))
    plain = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    line = "-m handlab grade in --key set/key.json --out marks"
    assert b"3/3" in subprocess.check_output([sys.executable, *line.split()], env=plain)


def test_a_key_is_never_written_over_and_a_seed_repeats(course):
    assert "Nothing was written" in course.run("homework 13 --out set").stderr
    for line in ("--out same --seed 5", "--out free", "--out other"):
        course.run(f"homework dice --level 1 {line}")
    assert read_key(Path("same/key.json")) == course.key
    assert read_key(Path("free/key.json")).code != read_key(Path("other/key.json")).code


def test_marks_come_from_the_key_alone(course):
    course.hand_in("a.ipynb", course.done("a", ["0.123", "0.123", "0.2"]))
    stored = json.loads(Path("set/key.json").read_bytes())
    for question in stored["questions"]:
        question["name"] = "gone"
        for variant in question["variants"]:
            variant["parts"][0]["rubric"] |= {"truth": "0.12", "margin": "0.005"}
    Path("set/key.json").write_text(json.dumps(stored))
    assert points(course.grade()) == {"a": 2}


def test_a_teachers_own_problems_need_no_files_at_marking(course):
    course.run("new mine")
    course.set_homework("mine 13 --questions 2")
    Path("mine").rename("gone")
    course.hand_in("a.ipynb", course.done("a", 99))
    assert points(course.grade()) == {"a": course.key.out_of}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("homework 99 --out x", "no lesson"),
        ("homework 00 --out x", "no problems"),
        ("homework 13 --out x --questions 50", "from 1 to"),
        ("homework late-bus --out x", "nearest problems"),
        ("exam dice --level 3 --questions 2 --out x", "from 1 to 1"),
        ("quiz dice proof --to moodle --out x", "no part that can be marked"),
        ("grade set --key set/homework.ipynb", "not a sound key"),
        ("grade set --key newer.json", "newer handlab"),
        ("grade set --roster set/key.json", "needs --key"),
        ("grade nowhere --key set/key.json --out x", "nowhere"),
    ],
)
def test_bad_requests_name_their_cause(course, line, cause):
    Path("newer.json").write_text('{"format": "handlab-key", "version": 3}')
    result = course.run(line)
    assert (result.exit_code, cause in result.stderr, Path("x").exists()) == (2, True, False)


FAULTS = {
    "damaged": (lambda c: {"cells": [3]}, None),
    "not the homework": (lambda c: json.loads(c.posted.replace(c.key.code, "other")), None),
    "id is missing": (lambda c: c.done(" "), None),
    "several ids": (lambda c: with_copy(c.done("b"), "%%student\nc"), None),
    "cannot be read": (lambda c: edit(c.done("b", 2), "...", "4.3 min"), 2),
    "right with a % sign": (
        lambda c: c.done("b", [f"100 * {submissions.truths(c.key, 'b')[0]}"]),
        0,
    ),
    "deleted": (lambda c: {"cells": c.done("b")["cells"][:-1]}, 2),
    "copies differ": (lambda c: with_copy(c.done("b"), "%%answer 3\n0.999"), 2),
    "no answer of this homework": (lambda c: with_copy(c.done("b"), "%%answer 9\n0.5"), 3),
}


def with_copy(notebook, source):
    return notebook | {"cells": [*notebook["cells"], nbformat.v4.new_code_cell(source)]}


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
        (part,) = course.key.variant(student, 1).parts
        course.hand_in(f"{student}.ipynb", course.done(student, [part.rubric.mistakes[0].answer]))
    course.hand_in("c.ipynb", course.done("c"))
    course.grade("in --out marks")
    page = next(Path("marks/feedback").glob("b-*")).read_text(encoding="utf-8")
    for text in (course.key.variant("b", 1).text[:18], "has two ~", "Read as", part.answer):
        assert text in page
    report = Path("marks/report.html").read_text(encoding="utf-8")
    assert "Right: 1 of 3, or 33%" in report and "<tr><td>2</td>" in report


def test_marking_again_keeps_a_table_that_was_changed_by_hand(course):
    course.hand_in("a.ipynb", course.done("a"))
    course.grade("in --out in/marks")
    Path("in/marks/marks.csv").write_text("mine")
    assert course.grade("in --out in/marks")["problems"] == []
    assert Path("in/marks/marks-earlier-1.csv").read_text() == "mine"
