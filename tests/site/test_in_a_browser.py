"""These need a Pyodide distribution: set PYODIDE to its folder."""

import copy
import json
import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

from handlab.authoring.starting import new_lesson
from handlab.cli import main
from handlab.course.catalogue import LESSONS
from handlab.course.lesson import Lesson
from handlab.site.building import build_site
from tests.jupyter_lab import PANEL, QUIET, find_chromium, work
from tests.lite import Lite, served

pytestmark = pytest.mark.skipif(not os.environ.get("PYODIDE"), reason="PYODIDE is not set")
START = LESSONS["00"].file_name


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("host")
    new_lesson(home / "coins")
    build_site([Lesson.at(home / "coins")], home / "course", os.environ["PYODIDE"])
    return home / "course"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # A name that is not localhost, as a laptop has for the room. All else is unknown.
        rules = (
            "--host-resolver-rules=MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        )
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET, rules])


@pytest.fixture
def visitor(site, browser):
    with served(site) as (url, _sent):
        yield lambda host="127.0.0.1": Lite(browser, url.replace("127.0.0.1", host))
        for context in browser.contexts:
            context.close()


def run(line):
    return CliRunner().invoke(main, line.split(), catch_exceptions=False)


def test_work_survives_a_reload_a_new_version_and_a_move(visitor, site, tmp_path, monkeypatch):
    lite = visitor()
    lite.page.goto(lite.url)
    lite.page.get_by_role("link", name="Start the course").click()
    lite.page.get_by_role("link", name="Open as a notebook").click()
    lite.page.locator(".jp-OutputArea img").first.wait_for(state="attached")
    expect(lite.bar("status")).to_contain_text("starting")
    lite.wait_for(START)
    assert lite.run_all() == []
    lite.widget("PredictionBox").get_by_role("button", name="The 7th").click()
    expect(lite.widget("PredictionBox")).to_contain_text("The truth")
    answer = "%%answer hearts-or-kings\n13 + 3"
    expect(lite.run_cell("%%answer", answer)).to_contain_text("Correct")
    lite.settle()
    assert lite.bar("warning").is_hidden()

    def has_it_all(lite):
        lite.wait_for(START)
        assert answer in [cell["source"] for cell in lite.cells()]
        assert "widget-view" not in json.dumps(lite.cells())
        lite.run_cell("from handlab import")
        expect(lite.run_cell('predict("first')).to_contain_text("Your guess → The 7th")
        expect(lite.run_cell("progress()")).to_contain_text("1/1")

    newer = (published := site / "files" / START).read_text().replace('"origin": "', '"origin": "0')
    published.write_text(newer.replace("Start here", "Begin here"))
    lite.page.reload()
    expect(lite.bar("warning")).to_contain_text("has changed since you began it")
    has_it_all(lite)
    work = lite.download("work", tmp_path)
    names = [file["path"] for file in json.loads(work.read_bytes())["files"]]
    assert [name for name in names if name.endswith(".ipynb")] == [START]

    other = visitor()
    other.visit(START)
    with other.page.expect_event("load"):
        other.bar("file").set_input_files(work)
    expect(other.bar("status")).to_contain_text("Your work is back")
    has_it_all(other)
    other.bar("fresh").click()
    expect(other.bar("status")).to_contain_text("00_start.backup-1.ipynb")
    other.wait_for(START)
    assert answer not in [cell["source"] for cell in other.cells()] and "Begin here" in str(
        other.cells()
    )
    other.run_cell("from handlab import")
    expect(other.run_cell("progress()")).to_contain_text("0/1")
    expect(other.run_cell('predict("first')).not_to_contain_text("Your guess →")

    lite.run_cell("%%answer", "%%answer hearts-or-kings\n4 × 4")
    lite.bar("file").set_input_files(work)
    lite.bar("question").get_by_role("button", name="Keep my work").click()
    assert "4 × 4" in str(lite.cells())
    lite.page.goto(f"{lite.url}book/00_start.html")
    expect(lite.page.locator("#exercise-hearts-or-kings")).to_contain_text("You have passed")
    expect(lite.page.locator(".prediction")).to_contain_text("Your guess → The 7th")

    monkeypatch.chdir(tmp_path)
    run(f"lab mine --no-launch --restore {work.name}")
    assert "13 + 3" in Path("mine", START).read_text(encoding="utf-8")
    assert list(Path("mine/.handlab/work/00_start").glob("PredictionBox.*.json"))
    assert list(Path("mine/.handlab/progress").glob("hearts-or-kings.*.json"))
    assert "The class: The 7th" in run(f"grade mine/{START}").stdout


def test_a_phone_shows_the_lesson_and_its_address_can_be_sent(visitor):
    lite, path = visitor(), "fr/01_soft_aces.ipynb"
    lite.page.set_viewport_size({"width": 375, "height": 740})
    lite.visit(path)
    assert lite.page.locator(".jp-NotebookPanel").bounding_box()["width"] > 280
    other = visitor()
    other.page.goto(lite.page.url)
    other.wait_for(path)


def test_an_endless_loop_ends_also_after_a_restart(visitor):
    lite = visitor()
    lite.visit("coins.ipynb")
    loop = 'def all_heads(coins):\n    while True:\n        pass\n\nexercise("all-heads").check(all_heads)'
    for _sitting in range(2):
        lite.run_cell("use_lesson")
        lite.run_cell("from handlab import")
        expect(lite.run_cell("def all_heads", loop)).to_contain_text("during all_heads(1)")
        lite.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        lite.wait_for("coins.ipynb")
    expect(lite.run_cell("def all_heads", "while True: pass")).to_contain_text("KeyboardInterrupt")


def test_homework_is_opened_done_and_handed_in(visitor, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("homework 13 --level 1 --out set --questions 1 --lang fr")
    lite = visitor()
    lite.visit(START)
    shutil.copy("set/key.json", "other.json")
    lite.bar("file").set_input_files("other.json")
    expect(lite.bar("status")).to_contain_text("neither a notebook")
    lite.bar("file").set_input_files("set/homework.ipynb")
    lite.wait_for("homework.ipynb")
    expect(lite.bar("notebook")).to_have_text("Télécharger ce notebook")
    lite.run_all()
    lite.run_cell("%%student", "%%student\nZoé")
    first = next(cell["source"] for cell in lite.cells() if cell["source"].startswith("%%answer"))
    lite.run_cell("%%answer", first.replace("...", "0,123"))
    lite.bar("file").set_input_files("set/homework.ipynb")
    lite.bar("question").get_by_role("button", name="Ouvrir celui que j’ai").click()
    lite.wait_for("homework.ipynb")
    handed_in = lite.download("notebook", tmp_path)
    result = json.loads(run(f"grade {handed_in.name} --key set/key.json --json").stdout)
    assert result["students"][0]["answers"][0]["given"] == "0,123"


def test_over_plain_http_the_lessons_run_and_the_page_warns(visitor):
    lite = visitor("laptop.test")
    lite.visit("coins.ipynb")
    expect(lite.bar("warning")).to_contain_text("not your progress marks")
    assert lite.run_all() == []
    lite.page.add_init_script("indexedDB.open = () => { throw new Error('blocked') }")
    lite.settle()
    lite.page.reload()
    expect(lite.bar("warning")).to_contain_text("will keep nothing")


@pytest.mark.parametrize(
    ("lost", "words"), [("pyodide.mjs", ".mjs files"), ("numpy-*.whl", "numpy")]
)
def test_the_page_says_when_python_cannot_be_fetched_and_can_try_again(visitor, site, lost, words):
    (path,) = site.glob(f"handlab/pyodide/{lost}")
    away = path.rename(path.with_suffix(".away"))
    try:
        lite = visitor()
        lite.page.goto(f"{lite.url}lab/index.html?path={START}")
        expect(lite.bar("status")).to_contain_text("could not start")
        expect(lite.bar("warning")).to_contain_text(words)
    finally:
        away.rename(path)
    with lite.page.expect_event("load"):
        lite.bar("retry").click()
    lite.wait_for(START)


def test_a_second_tab_cannot_overwrite_and_slow_typing_meets_no_dialog(visitor, tmp_path):
    lite = visitor()
    lite.visit(LESSONS["01"].file_name)
    lite.visit(START)
    assert lite.page.locator(".jp-NotebookPanel").count() == 1
    second = lite.page.context.new_page()
    second.goto(lite.page.url)
    expect(second.locator("#handlab-bar [data-part=warning]")).to_contain_text(
        "open in another tab"
    )
    expect(second.locator(".jp-NotebookPanel")).to_have_count(0)
    lite.page.bring_to_front()
    lite.run_cell("from handlab import")
    lite.run_cell("%%answer").locator(".cm-content").click()
    lite.page.context.new_cdp_session(lite.page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    lite.page.keyboard.type(words := " one two three four five six seven", delay=450)
    assert lite.page.locator(".jp-Dialog").count() == 0
    assert words in lite.download("work", tmp_path).read_text(encoding="utf-8")
    lite.page.close()
    second.wait_for_function(f"JSON.stringify({PANEL}?.model?.toJSON())?.includes('{words}')")


def test_where_tabs_have_no_locks_both_versions_are_kept(visitor, tmp_path):
    one = visitor("laptop.test")
    other = copy.copy(one)
    other.page = one.page.context.new_page()
    for tab in (one, other):
        tab.visit(START)
    for tab, text in ((one, "111"), (other, "222")):
        tab.run_cell("%%answer", f"%%answer hearts-or-kings\n{text}")
        tab.settle()
    work = other.download("work", tmp_path).read_text(encoding="utf-8")
    assert "kings\\n111" in work and "kings\\n222" in work


def test_the_book_opens_a_notebook_at_its_widget_with_its_passes(visitor):
    lite = visitor()
    lite.page.goto(f"{lite.url}book/00_start.html")
    lite.page.get_by_role("button", name="The 7th").click()
    lite.page.get_by_role("textbox").fill("16")
    lite.page.keyboard.press("Enter")
    expect(lite.page.locator("#exercise-hearts-or-kings")).to_contain_text("Correct")
    lite.page.get_by_role("link", name="Open this widget").click()
    lite.wait_for(START)
    expect(lite.page.locator(".jp-Cell.jp-mod-active")).to_contain_text("widgets.FirstCard")
    lite.run_cell("from handlab import")
    expect(lite.run_cell('predict("first')).to_contain_text("Your guess → The 7th")
    expect(lite.run_cell("progress()")).to_contain_text("1/1")


PAGES = [
    *(f"solutions/{lesson.file_name}" for lesson in LESSONS.values()),
    *("explorer.ipynb", "fr/gallery.ipynb", "fr/gallery_theory.ipynb"),
]


@pytest.mark.parametrize("path", PAGES)
def test_it_runs_and_each_widget_answers(visitor, path):
    lite = visitor()
    lite.visit(path)
    assert lite.run_all() == []
    outputs = [out for cell in lite.cells() for out in cell.get("outputs", ())]
    assert not [out for out in outputs if out.get("name") == "stderr"]
    assert "✗ Not yet" not in json.dumps(outputs, ensure_ascii=False)
    for widget in lite.page.locator(".hl-widget").all():
        assert work(widget), widget.get_attribute("class")
