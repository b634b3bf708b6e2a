import random
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from handlab import HandError
from handlab.cli import main
from handlab.course.catalogue import LESSONS
from handlab.workshop import PLANS
from handlab.workshop.decks import deck_of
from handlab.workshop.plans import plan_for
from handlab.workshop.worksheets import problem_pages

TAUGHT = [number for number in LESSONS if number != "00"]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(main, line.split(), catch_exceptions=False)


def page(name):
    return Path("kit", f"{name}.html").read_text(encoding="utf-8")


def test_a_timetable_fills_its_minutes_exactly_or_says_what_it_needs():
    lessons = [LESSONS[number] for number in ("06", "07", "13")]
    least = plan_for(lessons).minutes
    with pytest.raises(HandError, match=f"cannot fit in {least - 1} minutes.* need {least}"):
        plan_for(lessons, least - 1)
    for minutes in range(least, 300):
        plan = plan_for(lessons, minutes)
        assert plan.minutes == minutes
        assert all(block.reading_minutes >= 12 for block in plan.blocks if block.lesson)
    assert all(block.whole for block in plan.blocks if block.lesson)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("number", TAUGHT)
def test_every_lesson_has_notes_slides_a_deck_and_a_worksheet(run, number, language):
    assert (
        run(f"workshop --lessons {number} --students 1 --lang {language} --out kit").exit_code == 0
    )
    (deck,) = (path.stem for path in Path("kit").glob("lecture*"))
    assert page("slides").count('class="reveal"') == 1 and "<math" in page("answer-keys")
    assert LESSONS[number].notes.answer and 'class="step"' in page("slides")
    assert 'class="lecture predict"' in page(deck) and "$" not in re.sub(
        r"(?s)<(script|svg).*?</\1>", "", page(deck)
    )
    for block in LESSONS[number].blocks.values():
        assert f"\N{NO-BREAK SPACE}{block.number} · " in page(deck)


def test_a_vote_has_the_paragraph_that_sets_it_up():
    votes = [slide.shown for slide in deck_of(LESSONS["19"]) if slide.kind == "predict"]
    assert "each reach a café" in votes[-1] and "likely are the two friends to meet" in votes[-1]


def test_a_worksheet_asks_only_what_is_taught_and_has_its_table():
    (core,) = (block for block in plan_for([LESSONS["19"]]).blocks if block.lesson)
    assert core.problems and all(problem.in_core for problem in core.problems)
    (whole,) = (block for block in plan_for([LESSONS["19"]], 200).blocks if block.lesson)
    for seed in range(30):
        (sheet,) = problem_pages([whole], random.Random(seed))
        assert sheet.has_table == any(
            "Phi" in q.full_solution or "Φ" in q.full_solution for q in sheet.problems
        )


def test_a_teachers_own_lesson_and_what_the_day_assumes(run):
    run("new mine")
    assert run("workshop --lessons 13,mine --minutes 120 --out kit --students 1").exit_code == 0
    assert "--lessons 13,mine --minutes 120" in page("guide")
    assert f"07 · {LESSONS['07'].title}" in page("guide")
    assert "results.xlsx" not in page("guide") + page("slides")


@pytest.mark.parametrize("line", ["", "taster --lessons 01", "taster --minutes 9", "--lessons ,"])
def test_a_plan_or_lessons_but_not_both(run, line):
    assert "either a plan" in run(f"workshop {line} --out kit").stderr


def test_the_ready_plans_have_a_slot_for_every_step(run):
    for plan in PLANS.values():
        steps = [block.title for block in plan.blocks]
        assert "Type in your real deals" in steps and "Worksheet, part C: count exactly" in steps
    run("workshop half-day --out kit --students 1")
    assert ".venv/bin/handlab lab" in page("slides") and "results-07.xlsx" in page("slides")
    assert "<pre><code>def " in page("guide")
    assert "A straight is" in page("worksheets")
