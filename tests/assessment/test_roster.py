import json
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook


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
    sheet = top + f'"Lee, Ann",501,al,A{after}\n"Ng, Bo",9001,x,A,\n'
    filled, messages = fill(course, sheet.replace(",20", ","), line=f"in {option}")
    assert filled.decode() == sheet
    assert messages == "Ng, Bo has handed in nothing."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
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


def test_an_earlier_mark_is_no_id_and_a_heading_may_give_the_scale(course):
    course.hand_in("a.ipynb", course.done("17"))
    course.hand_in("Dan Smith_4_assignsubmission_file/a.ipynb", course.done("Smyth", 2))
    filled, messages = fill(course, "Nom;Quiz;Note /20\nZoé;17;\nSmith Dan;3;\n")
    assert filled.decode() == "Nom;Quiz;Note /20\nZoé;17;\nSmith Dan;3;13,33\n"
    assert "fits '17'" in messages
