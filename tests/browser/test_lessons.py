"""The lessons in real JupyterLab, started by `handlab lab`, and the kit's slides."""

import re

import nbformat
import pytest
from jupyter_lab import chromium_page, running_lab, work
from playwright.sync_api import expect

from handlab import widgets
from handlab.course.catalogue import LESSONS
from handlab.workshop import make_kit

pytestmark = pytest.mark.usefixtures("chromium")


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
        cell = lab.run_cell(".check(", 'exercise("hearts-or-kings").check(16)')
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
