"""The lessons in real JupyterLab, started by `handlab lab`, and the kit's slides."""

import re
from pathlib import Path

import nbformat
import pytest
import submissions
from jupyter_lab import PANEL, chromium_page, running_lab, work
from playwright.sync_api import expect

from handlab import widgets
from handlab.assessment.grading import mark
from handlab.assessment.homework import set_homework
from handlab.assessment.key import read_key
from handlab.assessment.submissions import Submissions
from handlab.course.catalogue import LESSONS
from handlab.workshop import make_kit

pytestmark = pytest.mark.usefixtures("chromium")

_CUT_OFF_OR_SMALL = """widget => {
    const edge = widget.getBoundingClientRect().right + 1;
    return [...widget.querySelectorAll("button, select, input[type=text]")].filter((each) => {
        const { right, height } = each.getBoundingClientRect();
        return height && (height < 38 || (right > edge && !each.closest(".hl-table")));
    }).map((each) => each.outerHTML.slice(0, 150));
}"""


class TestLessons:
    @pytest.fixture(scope="class")
    @staticmethod
    def lab(tmp_path_factory):
        with running_lab(tmp_path_factory.mktemp("lab")) as lab:
            yield lab

    def test_the_printed_link_opens_lesson_00_and_a_stranger_is_refused(self, lab):
        assert "Start here" in lab.cells()[0]["source"]
        stranger = lab.page.context.browser.new_context()
        assert stranger.request.get(f"{lab.url}/api/contents").status == 403

    def test_clicking_cards_changes_the_result_and_the_plot(self, lab):
        lab.open("01_soft_aces.ipynb")
        assert lab.run_all() == []
        hand = lab.widget("BlackjackHand")
        hand.get_by_role("button", name="Clear").click()
        hand.get_by_title("ace of spades").click()
        hand.get_by_title("7 of diamonds").press("Space")
        expect(hand).to_contain_text("11 + 7 = 18.")
        plot = hand.locator("svg").text_content()
        hand.get_by_title("8 of clubs").click()
        expect(hand).to_contain_text("an ace drops to 1: 16.")
        expect(hand.locator("svg")).not_to_have_text(plot)
        hand.get_by_role("textbox").fill("AS 1H")
        hand.get_by_role("textbox").press("Enter")
        expect(hand.get_by_role("alert")).to_contain_text("'1H' is not a card")
        expect(hand).to_contain_text("an ace drops to 1: 16.")

    def test_a_pass_shows_in_the_progress(self, lab):
        lab.open("00_start.ipynb")
        assert lab.run_all() == []
        cell = lab.run_cell("%%answer", "%%answer hearts-or-kings\n13 + 4 − 1")
        expect(cell).to_contain_text("Correct")
        lab.run_cell("progress()").get_by_role("link", name="Next: lesson 01").click()
        expect(lab.page.get_by_role("heading", name="Exercise 1 · By hand")).to_be_in_viewport()
        lab.page.evaluate(
            "[...jupyterapp.shell.widgets()].find(w => w.context?.path == '00_start.ipynb').dispose()"
        )

    def test_a_double_click_is_one_move_and_keys_neither_delete_the_cell_nor_lose_the_focus(
        self, lab
    ):
        lab.open("04_counting.ipynb")
        assert lab.run_all() == []
        builder, cells = lab.widget("CountBuilder"), lab.cells()
        builder.locator(".hl-factor").first.dblclick(delay=40)
        lab.page.wait_for_timeout(600)
        expect(builder).to_contain_text("Choice 2 of")
        undo = builder.get_by_role("button", name="Undo")
        undo.focus()
        for key in "ddxm":
            lab.page.keyboard.press(key)
        undo.press("Enter")
        expect(undo).to_be_disabled()
        expect(builder.locator(":focus")).to_have_count(1)
        assert lab.cells() == cells

    def test_uploads_count_once_pass_10_mib_and_stay_out_of_the_notebook(self, lab):
        lab.open("05_simulation.ipynb")
        assert lab.run_all() == []
        results = lab.widget("ClassResults")

        def upload(name, content):
            with lab.page.expect_file_chooser() as chooser:
                results.locator(".widget-upload").click()
            chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})

        for content, words in (
            (b"name,hand\nZelie,30202\nZelie,3020x\n", "1 bad row"),
            (b"name,hand\nZelie,30202\nZelie,30203\n", "replaced the earlier"),
            (b"name,hand\nZelie,30202\nZelie,30203\n", "counts once"),
        ):
            upload("class.csv", content)
            expect(results).to_contain_text(words)
        expect(results).to_contain_text("Digit poker: 2 hands")
        upload("large.csv", b"name,hand\n" + (b"x" * 4000 + b",01414\n") * 3000)
        expect(results).to_contain_text("Digit poker: 3,002 hands")
        results.get_by_role("button", name="Remove this file").click()
        expect(results).to_contain_text("Digit poker: 3,000 hands")
        lab.save()
        saved = (lab.folder / lab.path).read_text(encoding="utf-8")
        assert "image/png" in saved and "class.csv" not in saved and "widget-state" not in saved

    def test_each_widget_answers_and_fits(self, lab):
        sources = [
            "from handlab import widgets",
            *(f"widgets.{name}()" for name in widgets.__all__),
        ]
        notebook = nbformat.read(lab.folder / "00_start.ipynb", 4)
        notebook.cells = list(map(nbformat.v4.new_code_cell, sources))
        nbformat.write(notebook, lab.folder / "widgets.ipynb")
        lab.open("widgets.ipynb")
        assert lab.run_all() == []
        for name in widgets.__all__:
            widget = lab.widget(name)
            assert work(widget), name
            expect(widget).not_to_contain_text(re.compile(r"⚠ \w+Error"))
            assert widget.evaluate("box => box.scrollWidth <= box.clientWidth + 1"), name

    def test_each_widget_fits_a_phone_and_its_buttons_fit_a_thumb(self, lab):
        lab.page.set_viewport_size({"width": 390, "height": 800})
        lab.page.evaluate("jupyterapp.shell.collapseLeft()")
        try:
            for name in widgets.__all__:
                lab.widget(name).scroll_into_view_if_needed()
                assert lab.widget(name).evaluate(_CUT_OFF_OR_SMALL) == [], name
        finally:
            lab.page.set_viewport_size({"width": 1024, "height": 1400})

    def test_a_box_judges_all_that_was_typed_on_a_slow_machine_and_lets_ctrl_s_save(self, lab):
        lab.open("07_bayes.ipynb")
        lab.run_cell("import")
        guess = lab.run_cell('predict("joker').locator("input")
        drill = lab.run_cell("practice(")
        processor = lab.page.context.new_cdp_session(lab.page)
        processor.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        for box, text in ((guess, "95"), (drill.locator(".hl-text-box input").first, "3/14")):
            box.click()
            lab.page.keyboard.type(text + "\n")
        expect(drill).to_contain_text("Read as 3/14")
        expect(lab.widget("PredictionBox")).to_contain_text("Your guess → 95.0%")
        lab.page.keyboard.type("5")
        expect(drill.get_by_text("Read as")).to_be_hidden()
        lab.page.keyboard.press("Control+s")
        lab.page.wait_for_function(f"!{PANEL}.context.model.dirty")
        processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        assert "handlab_guess" in (lab.folder / lab.path).read_text(encoding="utf-8")

    def test_a_homework_done_badly_gets_the_mark_that_its_answers_deserve(self, lab):
        dice = str(Path(__file__).parents[1] / "assessment/dice")
        key = read_key(set_homework([dice], lab.folder / "week", level=1, seed=1).key)
        right = submissions.truths(key, "ab12")
        lab.open("week/homework.ipynb")
        lab.run_cell("AnswerSheet")
        expect(lab.run_cell("%%answer 3", f"%%answer 3\n{right[2]}")).to_contain_text("Read as")
        lab.run_cell("%%student", "%%student\nab21")
        expect(lab.run_cell("question(1)").locator("mjx-container").first).to_be_visible()
        expect(lab.run_cell("%%student", "%%student\nab12")).to_contain_text(
            "work every answer again"
        )
        lab.run_cell("%%answer 2", "%%answer 2\n0,9")
        lab.command("notebook:duplicate-below")
        lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        lab.wait_until_idle()
        lab.run_cell("%%answer 1", f"%%answer 1\n1 − (1 − {right[0]})")
        lab.run_cell("question(1)", "1 / 0")
        assert len(lab.run_all()) >= 1
        lab.save()
        (paper,) = mark(Submissions([lab.folder / lab.path]), key).papers
        assert ([each.passed for each in paper.answers], paper.doubts) == ([True, False, True], [])

    def test_the_lessons_hold_every_widget(self, lab):
        shown = {
            n for lesson in LESSONS.values() for n in widgets_in(lab.folder / lesson.file_name)
        }
        assert shown == set(widgets.__all__)


def widgets_in(notebook):
    text = notebook.read_text(encoding="utf-8")
    return [name for name in widgets.__all__ if f"widgets.{name}(" in text]


def test_the_slides_follow_the_keyboard(tmp_path):
    make_kit("taster", tmp_path, students=1)
    with chromium_page() as page:
        page.goto((tmp_path / "slides.html").as_uri())
        slide = page.locator("section:visible")
        for key, words in (
            ("ArrowRight", "Set-up"),
            ("Space", "At the table"),
            ("End", "Close"),
            ("Home", "One hour"),
        ):
            page.keyboard.press(key)
            expect(slide).to_contain_text(words)
