import json
import random
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

from handlab.assessment.roster import Roster


def fill(course, text, encoding="utf-8", line="in"):
    Path("list.csv").write_bytes(text.encode(encoding))
    result = course.grade(f"{line} --roster list.csv --out marks")
    messages = " ".join(problem["message"] for problem in result["problems"])
    return Path("marks/filled-list.csv").read_bytes(), messages


@pytest.mark.parametrize("inside", ["_file/h.ipynb", "_file_/h.ipynb", "_file_h.ipynb"])
@pytest.mark.parametrize(
    ("headings", "full", "mark"),
    [
        ('Identifier,"Full name",Status,Grade,"Maximum Grade",Comment', "100.00", "66.67"),
        ('Identifiant,"Nom complet",Statut,Note,"Note maximale",Avis', '"20,00"', '"13,33"'),
    ],
)
def test_moodle(course, inside, headings, full, mark):
    with zipfile.ZipFile("moodle.zip", "w") as archive:
        archive.writestr(f"Zoé B_71_assignsubmission{inside}", json.dumps(course.done("x", 2)))
        archive.writestr(f"Cy D_73_assignsubmission{inside}", "{")
    sheet = (
        f'{headings}\r\n"Participant 71","Zoé B",ok,MARK,{full},"two\nlines, ""quoted"""\r\n'
        f'"Participant 72","Al C",no,,{full},\r\n"Participant 73","Cy D",ok,,{full},\r\n'
    )
    filled, messages = fill(course, sheet.replace("MARK", ""), "utf-8-sig", "moodle.zip")
    assert filled == sheet.replace("MARK", mark).encode("utf-8-sig")
    assert "Al C has handed in nothing" in messages and "Cy D has" not in messages


@pytest.mark.parametrize(
    ("more", "possible", "after", "option"),
    [
        (",Work (2)", ",30", ",20", ""),
        (",Work (2),Exam (3)", ",30,9", ",20,", "--column work"),
    ],
)
def test_canvas(course, more, possible, after, option):
    course.hand_in("leeann_LATE_501_9001_homework.ipynb", course.done("x", 2))
    top = f"Student,ID,SIS Login ID,Section{more}\n    Points Possible,,,{possible}\n"
    sheet = top + f'"Lee, Ann",501,al,A{after}\n"Ng, Bo",9001,bn,A,\n'
    filled, messages = fill(course, sheet.replace(",20", ","), line=f"in {option}")
    assert filled.decode() == sheet
    assert messages == "Ng, Bo has handed in nothing."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_a_class_list_as_people_save_it(course, encoding, delimiter):
    for student, right in (("123", 3), ("helene cote", 2), ("bo", 1), ("7", 0)):
        course.hand_in(f"{student}.ipynb", course.done(student, right))
    course.hand_in("second.ipynb", course.done("456", 0))
    lines = [
        ("Numéro,Nom,Prénom,Courriel,Test", f"handlab {course.key.code[:6]}"),
        ("00123,Léger,Anaïs,a@example.org,5", "3"),
        ("124,Côté,Hélène,h@example.org,6", "2"),
        ("125,Ng,Bo,bo@example.org,6", "1"),
        ("456,Père,Noé,n@example.org,6", "0"),
        ("126,Mérel,Éloïse,e@example.org,7", ""),
    ]
    before = "".join(f"{line}\r\n" for line, _mark in lines).replace(",", delimiter)
    after = "".join(f"{line},{mark}\r\n" for line, mark in lines).replace(",", delimiter)
    filled, messages = fill(course, before, encoding)
    assert filled == after.encode(encoding)
    assert "fits '7'" in messages and "126, " in messages


def test_doubtful_lines_are_left_for_the_teacher(course):
    for name, student in (("1", "ann"), ("2", "Ann"), ("3", "lee"), ("4", "cy")):
        course.hand_in(f"{name}.ipynb", course.done(student))
    filled, messages = fill(course, "name,mark\nann,\nlee,\nlee,\ncy,\n")
    assert filled == b"name,mark\nann,\nlee,\nlee,\ncy,3\n"
    assert "more than one notebook" in messages and "Several lines" in messages


def test_a_bare_list_and_a_workbook(course):
    course.hand_in("a.ipynb", course.done("a1"))
    assert fill(course, "b2\na1") == (b"b2,\na1,3", "b2 has handed in nothing.")
    book = Workbook()
    for row in (["Class 2"], ["id", "Grade", "twice"], ["a1", None, "=B3*2"]):
        book.active.append(row)
    book.save("list.xlsx")
    course.grade("in --roster list.xlsx --out marks")
    assert list(load_workbook("marks/filled-list.xlsx").active.values)[2] == ("a1", 3, "=B3*2")


def test_an_empty_column_among_other_assignments_is_not_taken_for_this_one(course):
    course.hand_in("leeann_501_9001_homework.ipynb", course.done("x"))
    filled, _messages = fill(course, "Student,ID,Section,Work (1),Exam (2)\nLee,501,A,EX,\n")
    assert filled.endswith(b"Lee,501,A,EX,,3\n")


def test_an_id_that_a_spreadsheet_gave_decimals_is_still_its_own(course):
    course.hand_in("leeann_501_9001_homework.ipynb", course.done("77"))
    filled, _messages = fill(course, "Student,ID,Section,Work (1)\nLee,501.0,A,\nNg,5010,A,\n")
    assert filled.endswith(b"Lee,501.0,A,3\nNg,5010,A,\n")
    assert fill(course, "id,mark\n77.0,\n770,\n")[0] == b"id,mark\n77.0,3\n770,\n"


def test_an_earlier_mark_is_no_id_and_a_heading_may_give_the_scale(course):
    course.hand_in("a.ipynb", course.done("17"))
    course.hand_in("Dan Smith_4_assignsubmission_file/a.ipynb", course.done("Smyth", 2))
    filled, messages = fill(course, "Nom;Quiz;Note /20\nZoé;17;\nSmith Dan;3;\n")
    assert filled.decode() == "Nom;Quiz;Note /20\nZoé;17;\nSmith Dan;3;13,33\n"
    assert "fits '17'" in messages


MOODLE = "Identifier,Full name,Group,Grade,Maximum Grade\n" + "".join(
    f"Participant {n},{name},{team},{{}},3\n"
    for n, name, team in ((71, "Fay Wu", "Team A"), (72, "Dev Rao", "Team A"), (73, "Al C", "B"))
)
BLACKBOARD = "Last Name\tUsername\tWeek 3 [Total Pts: 20 Score] |664617\r\nWu\tfwu\t{}\r\n"
BRIGHTSPACE = (
    "OrgDefinedId,W3 Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n#20067930,{},#\n"
)
GERMAN = 'ID,Vollständiger Name,Bewertung,Bestwertung\nTeilnehmer/in71,Fay Wu,{},"20,00"\n'
FAYS = "Fay Wu_71_assignsubmission_file/h.ipynb"


@pytest.mark.parametrize(
    ("file", "student", "sheet", "marks", "option", "said"),
    [
        (FAYS, "d2", "name,id,mark\nFay Wu,f1,{}\nDev Rao,d2,{}\n", ["", ""], "", "Neither gets"),
        ("Team A_73_assignsubmission_file/h.ipynb", "x", MOODLE, [3, 3, ""], "", "Al C has"),
        ("Team Z_73_assignsubmission_file/h.ipynb", "x", MOODLE, [""] * 3, "", "Group column"),
        (". Wu Fay_71_assignsubmission_file/h.ipynb", "x", MOODLE, [3, "", ""], "", "Dev Rao has"),
        ("a.ipynb", "fwu", BLACKBOARD, [20], "", ""),
        ("a.ipynb", "fwu", BLACKBOARD, [5], "--out-of 5", ""),
        ("a.ipynb", "20067930", BRIGHTSPACE, [20], "", ""),
        (FAYS, "x", GERMAN, [20], "", ""),
        ("a.ipynb", "123", "id,mark\n00123,{}\n123,{}\n", ["", 3], "", "00123 has"),
        ("a.ipynb", "José", "name,mark\nJosé,{}\nJose,{}\n", [3, ""], "", "Jose has"),
        ("a.ipynb", "an1", "id,mark\nann1,{}\n", [""], "", "No notebook could be matched to ann1"),
        ("a.ipynb", " ", "id,mark\nann1,{}\n", [""], "", "No notebook could be matched to ann1"),
        (
            "wufay_501_9_h.ipynb",
            "x",
            "LastName,FirstName,ID,Work (2)\n,,,Manual Posting\nPoints Possible,,,30\n"
            "Wu,Fay,501,{}\nStudent,Test,9,\n",
            [30],
            "",
            "",
        ),
    ],
)
def test_a_mark_goes_to_the_right_row_on_the_right_scale(
    course, file, student, sheet, marks, option, said
):
    course.hand_in(file, course.done(student))
    if student == " ":  # With no notebook that can be marked, nothing is written.
        course.hand_in("nobody.ipynb", course.done("zz9"))
    Path("in/Week 3_fwu_attempt_2026-01-02-03-04-05.txt").write_text("A receipt.")
    filled, messages = fill(course, sheet.format(*[""] * 3), line=f"in {option}")
    assert filled.decode() == sheet.format(*marks)
    assert said in messages and bool(said) == bool(messages)


def test_the_scale_is_always_said_and_every_row_of_canvas_has_one_width(course):
    course.hand_in("wufay_501_9_h.ipynb", course.done("x"))
    sheet = "Student,ID,Section,A (1)\n,,,Manual Posting\nPoints Possible,,,5\nFay Wu,501,A,4\n"
    assert {line.count(b",") for line in fill(course, sheet)[0].splitlines()} == {4}
    assert (
        "are out of 3" in course.run("grade in --key set/key.json --roster list.csv --out m").stdout
    )


def test_short_rosters_from_excel_on_windows_are_always_read_rightly(tmp_path):
    names = [
        "João",
        "Zoé",
        "Müller",
        "Søren",
        "Iñigo",
        "Éloïse",
        "François",
        "Åsa",
        "Ann",
        "Lee",
        "Noël",
        "Côté",
        "Björn",
        "Œuvray",
    ]
    for seed in range(100):
        chosen = random.Random(seed).sample(names, 5)
        (path := tmp_path / "list.csv").write_bytes("\r\n".join(["name", *chosen]).encode("cp1252"))
        assert Roster(path).column(0) == chosen
