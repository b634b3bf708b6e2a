"""Each export is read back with lxml, and its ranges are put to the judge."""

import html
import json
import re
import zipfile
from fractions import Fraction
from pathlib import Path

import pytest
from lxml import etree

from handlab.answers.judge import judge
from handlab.answers.rubrics import NUMBERS
from handlab.assessment import choosing
from handlab.course.catalogue import LESSONS

QTI = {"q": "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"}
GAP = re.compile(r"\{(\d+):(NUMERICAL|MULTICHOICE):((?:\\\}|[^}])*)\}")
ITEMS = ["dice --level 1", "dice tank", "07 14 19 21 --lang fr"]


@pytest.fixture
def dealt(monkeypatch):
    """The variants that a command deals, in order."""
    found, variants = [], choosing.Chosen.variants

    def noted(*arguments):
        found.extend(each := variants(*arguments))
        return each

    monkeypatch.setattr(choosing.Chosen, "variants", noted)
    return found


@pytest.mark.parametrize("items", ITEMS)
def test_moodle_would_mark_as_the_judge_does(course, dealt, items):
    course.run(f"quiz {items} --to moodle --out quiz.xml --variants 3 --seed 1")
    quiz = etree.parse("quiz.xml")
    texts = quiz.xpath("/quiz/question[@type='cloze']/questiontext/text/text()")
    assert len(texts) == len(dealt) > 0 and not quiz.xpath("//text/*")
    for text, question in zip(texts, dealt, strict=True):
        marked = [p for p in question.parts if p.rubric and p.rubric.kind in (*NUMBERS, "choice")]
        for (points, kind, gap), part in zip(GAP.findall(text), marked, strict=True):
            assert int(points) == part.points
            answers = [each.partition("#")[0] for each in gap.split("~")]
            (right,) = (each[1:] for each in answers if each.startswith("="))
            if kind == "MULTICHOICE":
                assert judge(part.rubric, right).passed
                continue
            truth, margin = map(Fraction, right.split(":"))
            for share in (Fraction(n, 100) for n in (-102, -99, 0, 99, 102)):
                value = truth + share * (margin or 1 / Fraction(10))
                expected = abs(value - truth) <= margin and (
                    part.rubric.kind != "probability" or value <= 1
                )
                assert judge(part.rubric, value).passed == expected
            wrong = [each[3:].partition(":")[0] for each in answers if each.startswith("%0%")]
            assert not any(judge(part.rubric, each, "en").passed for each in wrong)


@pytest.mark.parametrize("items", ITEMS)
def test_canvas_has_one_range_a_question_which_the_judge_passes(course, dealt, items):
    course.run(f"quiz {items} --to canvas --out quiz.zip --variants 3 --seed 1")
    with zipfile.ZipFile("quiz.zip") as archive:
        (name,) = etree.fromstring(archive.read("imsmanifest.xml")).xpath("//@href")
        quiz = etree.fromstring(archive.read(name))
    assert set(quiz.xpath("//q:selection_number/text()", namespaces=QTI)) == {"1"}
    for item, question in zip(quiz.xpath("//q:item", namespaces=QTI), dealt, strict=True):
        rubric = [p.rubric for p in question.parts if p.rubric and p.rubric.kind in NUMBERS][-1]
        low, high = map(
            Fraction, item.xpath(".//q:vargte/text() | .//q:varlte/text()", namespaces=QTI)
        )
        text = html.unescape(item.xpath("string(.//q:mattext)", namespaces=QTI))
        factor = re.search(
            r"(?:Multiply your answer by|Multipliez votre réponse par) (1(?:\W000)+)", text
        )
        factor = int(re.sub(r"\D", "", factor[1])) if factor else 1
        assert judge(rubric, low / factor).passed and judge(rubric, high / factor).passed
        assert not any(low <= Fraction(each.answer) * factor <= high for each in rubric.mistakes)
        assert high == 0 or max(abs(low), abs(high)) >= Fraction(1, 100)


def test_the_teacher_hears_what_a_platform_leaves_out(course):
    said = course.run("quiz dice tank --to canvas --out quiz.zip").stdout
    assert "cannot mark (c), (d), (f)" in said and "only part (e)" in said


def test_an_exam_has_versions_with_other_numbers_and_only_the_schemes_hold_answers(course, dealt):
    said = course.run("exam dice tank proof small --out exam --versions 3 --seed 2").stdout
    assert "9 points" in said
    pages = {path.stem: path.read_text(encoding="utf-8") for path in Path("exam").glob("*.html")}
    assert set(pages) == {f"{kind}-{letter}" for kind in ("paper", "scheme") for letter in "ABC"}
    assert len({re.search(r"A die has \d+", page)[0] for page in pages.values()}) == 3
    for name, page in pages.items():
        assert ("The tail is on the right" in page) == ("Accept" in page) == ("scheme" in name)
        assert "<math" in page and "\\(" not in page and "&amp; costs $5" in page
    assert "Nothing was written" in course.run("exam dice --out exam").stderr


def test_the_bank_can_be_browsed(course):
    found = json.loads(course.run("problems 07 --level 2 --json").stdout)
    assert [each["name"] for each in found] == [
        p.name for p in LESSONS["07"].problems if p.level == 2
    ]
    assert all({"kind", "points"} <= set(part) for each in found for part in each["parts"])
    assert "The tail is on the right" in course.run("problems dice tank").stdout


def test_a_paper_has_the_teachers_own_words_as_text(course):
    course.run("exam dice tank --title <i>Midterm --instructions 60&min --out exam")
    page = Path("exam/paper-B.html").read_text(encoding="utf-8")
    assert "<h1>&lt;i&gt;Midterm</h1>" in page and "60&amp;min" in page


@pytest.mark.parametrize("lesson", [each.number for each in LESSONS.values() if each.problems])
def test_every_problem_can_be_set_on_paper(course, lesson):
    count = len(LESSONS[lesson].problems)
    course.run(f"exam {lesson} --questions {count} --versions 1 --seed 1 --out exam")
    scheme = Path("exam/scheme-A.html").read_text(encoding="utf-8")
    assert scheme.count("<h2>") == count and "\\(" not in scheme


def test_a_problem_that_is_kept_back_is_never_drawn(course):
    kept, *others = (each.name for each in LESSONS["07"].problems if each.level == 1)
    course.run(f"homework 07 --level 1 --questions {len(others)} --without {kept} --out week")
    key = Path("week/key.json").read_text(encoding="utf-8")
    assert kept not in key and all(name in key for name in others)
    assert (
        "both asked for and left out" in course.run(f"exam {kept} --without {kept} --out e").stderr
    )
    assert "nearest" in course.run("exam 07 --without no-such-problem --out e").stderr


def test_a_quiz_names_the_problems_that_it_leaves_out_and_solves_only_what_it_asks(course):
    assert "left out: proof" in course.run("quiz dice --to moodle --out quiz.xml").stdout
    assert "The tail is on the right" not in Path("quiz.xml").read_text(encoding="utf-8")
