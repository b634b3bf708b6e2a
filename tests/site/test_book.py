"""The book's pages as files, and in Chromium on the real runtime from the npm package."""

import gzip
import html
import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from handlab.authoring.starting import new_lesson
from handlab.course import exercise
from handlab.course.catalogue import LESSONS
from handlab.course.exercises.base import RubricExercise
from handlab.course.lesson import Lesson
from handlab.site.building import build_site
from handlab.text.long_formulas import breakable
from handlab.text.markdown import markdown_to_html
from handlab.text.mathematics import typeset
from tests.jupyter_lab import QUIET, SLOW, find_chromium
from tests.lite import served

BAYES = "book/07_bayes.html"
NUMBER = next(
    task
    for task in LESSONS["07"].exercises
    if getattr(task, "truth", None) and task.typed_solution()
)
KINDS_OF_PAGE = [
    "index.html",
    "book/fr/21_working_with_densities.html",
    "book/01_soft_aces.html",
    "book/problems/20_chains.html",
    "book/terms.html",
    "book/search.html?q=variance",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory, node_modules):
    home = tmp_path_factory.mktemp("host")
    new_lesson(home / "coins")
    for stale in (
        "handlab/python.json",
        "files/key.json",
        "book/old.html",
    ):  # As a killed run leaves it.
        (home / "a course" / stale).parent.mkdir(parents=True)
        (home / "a course" / stale).touch()
    build_site([Lesson.at(home / "coins")], home / "a course", str(node_modules / "pyodide"))
    return home / "a course"


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET, rules])


@pytest.fixture
def url(site):
    with served(site) as (address, _sent):
        yield address


@pytest.fixture
def reader(browser):
    context = browser.new_context(viewport={"width": 390, "height": 800})
    context.set_default_timeout(SLOW)
    yield context.new_page()
    context.close()


@cache
def text_of(path):
    return path.read_text(encoding="utf-8")


@cache
def anchors_in(path):
    return [html.unescape(each) for each in re.findall(r' id="([^"]+)"', text_of(path))]


def pages(site):
    return [*site.glob("index*.html"), *site.glob("book/**/*.html")]


def test_every_link_and_anchor_resolves_and_none_leaves_the_site(site):
    broken = []
    for page in pages(site):
        assert len(anchors_in(page)) == len(set(anchors_in(page))), page
        for address in set(
            re.findall(r'<(?:a|img|link|script)\b[^>]* (?:href|src)="([^"]+)"', text_of(page))
        ):
            link = urlsplit(html.unescape(address))
            if link.scheme:
                assert link.scheme == "data" or f'<a href="{address}"' in text_of(page)
                continue
            target = (page.parent / unquote(link.path)).resolve() if link.path else page
            notebook = site / "files" / parse_qs(link.query).get("path", [""])[0]
            is_there = target.is_file() and target.is_relative_to(site) and notebook.exists()
            if not is_there or (link.fragment and unquote(link.fragment) not in anchors_in(target)):
                broken.append(f"{page.name}: {address}")
    assert broken == []


def test_what_no_longer_belongs_is_gone_and_our_scripts_need_no_new_type(site):
    assert not (site / "files/key.json").exists() and not (site / "book/old.html").exists()
    assert not list(site.glob("handlab/*.mjs"))


@pytest.mark.parametrize("folder", ["book", "book/fr"])
def test_each_lesson_is_light_and_whole_and_its_words_fit_the_page(site, folder):
    shared = sum(len(gzip.compress(path.read_bytes())) for path in site.glob("handlab/[bmr]*.*"))
    for lesson in LESSONS.values():
        text = text_of(page := site / folder / f"{lesson.stem}.html")
        figures = [
            (page.parent / name).stat().st_size
            for name in re.findall(r'src="(figures/[^"]+)', text)
        ]
        assert len(gzip.compress(text.encode())) + shared + sum(figures[:2]) < 150_000
        assert len(text.encode()) + 2 * shared + sum(figures) < 1_000_000
        prose = re.sub(r"(?s)<(script|pre|code)\b.*?</\1>|<[^>]*>", "", text)
        assert not re.findall(
            r"\$|\\\(|\*\*|(?i:run (?:the|this) (?:next |first )?cell|exécutez)", prose
        ), page
        for task in lesson.exercises:
            assert f'id="exercise-{task.name}"' in text
            assert (f'<form data-exercise="{task.name}"' in text) == isinstance(
                task, RubricExercise
            )
    assert 'data-exercise="' in text_of(site / folder / "coins.html")


def test_no_page_holds_a_variant_that_is_kept_for_assessment(site):
    for lesson in (LESSONS["07"], LESSONS["21"]):
        held = json.loads(text_of(site / "book/problems" / f"{lesson.stem}.json"))
        for problem in (each for each in lesson.problems if each.is_split):

            def is_held(question, variants=held[problem.name]):
                texts = [breakable(typeset(each.text)) for each in (question, *question.parts)]
                return any(all(text in variant for text in texts) for variant in variants)

            assert is_held(problem.deal(0).asked)
            assert not any(is_held(problem.deal(seed, assessed=True).asked) for seed in range(40))


def test_the_printed_book_folds_nothing_and_has_its_answers_at_the_end(site):
    text = text_of(site / "book/print.html")
    before, _heading, answers = text.partition('<article id="answers"')
    assert "<details" not in text and "<form" not in text
    assert before.count('class="see"') == answers.count('class="answer"') > 500
    reasoning = breakable(typeset(NUMBER.reasoning))
    assert reasoning in answers and reasoning not in before


def answer(page, name, text):
    form = page.locator(f'form[data-exercise="{name}"]')
    form.get_by_role("textbox").fill(text)
    form.get_by_role("textbox").press("Enter")
    return form.get_by_role("status")


def test_a_pass_is_judged_by_the_package_and_shows_everywhere(reader, url):
    asked = []
    reader.context.on("request", lambda request: asked.append(request.url))
    reader.goto(url + BAYES)
    assert not [
        each for each in asked if "pyodide" in each or not each.startswith(("http://127", "data:"))
    ]
    status = answer(reader, NUMBER.name, "0.99")
    reader.keyboard.type("9<b>")  # While Python loads.
    expect(status).to_contain_text("was not read")
    assert status.locator("code b").count() == 0
    mistake = NUMBER.rubric().mistakes[0]
    expect(answer(reader, NUMBER.name, mistake.answer)).to_contain_text(
        re.split(r"\\\(|`", mistake.message)[0]
    )
    reader.keyboard.type("1")
    expect(status).to_be_empty()
    expect(answer(reader, NUMBER.name, NUMBER.typed_solution())).to_contain_text("✓ Correct")
    expect(answer(reader, "joker-in-a-straight", "0.7")).to_contain_text("Do you mean")
    expect(answer(reader, "joker-in-a-straight", "7/10")).to_contain_text("Your guess → 70%")

    other_tab = reader.context.new_page()
    other_tab.goto(f"{url}book/fr/07_bayes.html")
    expect(other_tab.locator(f"#exercise-{NUMBER.name}")).to_contain_text("Vous avez réussi")
    expect(answer(other_tab, NUMBER.name, "0,999")).to_contain_text("Pas encore")
    other_tab.goto(url)
    expect(other_tab.locator('ul [data-score="07_bayes"]')).to_have_text(
        f"1/{len(LESSONS['07'].asked)}"
    )
    expect(other_tab.locator(".start")).to_contain_text("Go on with 07")
    with other_tab.expect_download() as coming:
        other_tab.get_by_role("button", name="Download my work").click()
    stored = {file["path"] for file in json.loads(Path(coming.value.path()).read_bytes())["files"]}
    assert len(stored) == 3

    other_tab.goto(f"{url}lab/index.html")
    other_tab.wait_for_function("window.jupyterapp?.serviceManager.contents")
    listing = (
        "path => jupyterapp.serviceManager.contents.get(path, { content: true })"
        ".then((folder) => folder.content.map((file) => file.path))"
    )
    seen = [
        other_tab.evaluate(listing, f".handlab/{name}") for name in ("progress", "work/07_bayes")
    ]
    assert {*seen[0], *seen[1]} == stored


def test_what_a_notebook_has_stored_shows_in_the_book(reader, url):
    reader.goto(f"{url}lab/index.html")
    reader.wait_for_function("window.jupyterapp?.serviceManager.contents")
    mark = next((Path(__file__).parents[1] / "released").glob("hearts-or-kings.*.json"))
    files = [
        {
            "path": f".handlab/progress/{mark.name}",
            "format": "json",
            "content": json.loads(mark.read_bytes()),
        }
    ]
    work = json.dumps({"format": "handlab-work", "version": 1, "files": files}).encode()
    expect(reader.locator("#handlab-bar [data-part=open]")).to_have_text("Open a file")
    reader.evaluate("jupyterapp.restored.then(() => true)")
    with reader.expect_event("load"):
        upload = {"name": "handlab-work.json", "mimeType": "application/json", "buffer": work}
        reader.locator("#handlab-bar [data-part=file]").set_input_files(upload)
    reader.goto(url)
    expect(reader.locator(".start")).to_contain_text("Go on with 01")


def test_a_problem_has_other_numbers_and_keeps_what_was_typed(reader, url):
    problem = next(
        p
        for p in LESSONS["21"].problems
        if "formula" in [x.kind_name for x in p.all_parts] and p.numbers
    )
    reader.goto(f"{url}book/problems/{LESSONS['21'].stem}.html")
    section = reader.locator(f"#problem-{problem.name}")
    first = section.inner_text()
    section.get_by_role("button", name="Other numbers").click()
    expect(section).not_to_have_text(first, use_inner_text=True)
    part = next(
        each
        for each in problem.deal(1).asked.parts
        if each.rubric and each.rubric.kind == "formula"
    )
    name = "-".join(filter(None, [problem.name, part.label]))
    expect(answer(reader, name, f"1.01({part.rubric.truth})")).to_contain_text("your formula gives")
    expect(answer(reader, name, part.rubric.truth)).to_contain_text("✓ Correct")
    reader.reload()
    expect(reader.locator(f'form[data-exercise="{name}"] input')).to_have_value(part.rubric.truth)


@pytest.mark.parametrize("lost", ["pyodide.mjs", "pyodide.asm.wasm", "judge.zip"])
def test_if_python_cannot_load_the_page_says_so_and_can_try_again(reader, url, site, lost):
    (path,) = site.glob(f"handlab/**/{lost}")
    away = path.rename(path.with_suffix(".away"))
    try:
        reader.goto(f"{url}book/00_start.html")
        expect(answer(reader, "hearts-or-kings", "13 + 3")).to_contain_text("could not start")
    finally:
        away.rename(path)
    form = reader.locator('form[data-exercise="hearts-or-kings"]')
    form.get_by_role("button").click()
    expect(form).to_contain_text("Read as 13 + 3")
    assert exercise("hearts-or-kings").check("13 + 3")


@pytest.mark.parametrize(("folder", "word"), [("book", "convolution"), ("book/fr", "espérance")])
def test_search_leads_to_a_lesson(reader, url, folder, word):
    reader.goto(f"{url}{folder}/search.html")
    reader.get_by_role("searchbox").fill(word)
    reader.locator(".found a").first.click()
    expect(reader.locator("article")).to_contain_text(word)
    assert re.search(rf"/{folder}/\d\d_", reader.url)


_STICKING_OUT = """() => {
    const scrollers = ".formula.wide, .math.block, math[display=block], .table, pre, div.output";
    return [...document.querySelectorAll("main :is(p, li, math, table, img, input, button, .box)")]
        .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
        .filter((each) => !each.parentElement.closest(scrollers))
        .map((each) => each.textContent);
}"""
# Any other display stacks a formula's signs one above the other.
_NOT_SET_AS_MATHEMATICS = """() => [...document.querySelectorAll("math:not([display=block])")]
    .filter((each) => !getComputedStyle(each).display.includes("math"))
    .map((each) => each.textContent)"""


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        (r"\(x = 1 + y\),", ["x=1+y,"]),
        (r"(\(P(X = 1 + k) = a + 1234\ b\)).", ["(P(X=1+k)=", "a+", "1234\u00a0b)."]),
        (r"\[\big[x + y\big]_0^1 = (a + b)^2\]", ["[x+y]01", "=(a+b)2"]),
        (r"\[a = -b \times c - d\]", ["a", "=−b", "×c", "−d"]),
        (r"\[a < b + c, \qquad (d = e)\]", ["a", "&lt;b", "+c,", "(d=e)"]),
    ],
)
def test_a_long_formula_may_break_only_outside_its_brackets(text, pieces):
    found = re.split("<wbr>|<mrow>(?!<mi></mi>)", breakable(typeset(text)))
    assert list(filter(None, (re.sub("<[^>]+>", "", each) for each in found))) == pieces


def test_a_full_stop_stays_with_its_formula():
    assert "</math>.</span>" in breakable(markdown_to_html("So $x = 1$."))


def test_on_a_phone_nothing_sticks_out_and_a_thumb_can_hit_each_control(reader, url, site):
    for page in (each for each in pages(site) if each.name != "print.html"):
        reader.goto(url + page.relative_to(site).as_posix())
        reader.evaluate(
            "document.querySelectorAll('details').forEach((each) => (each.open = true))"
        )
        reader.evaluate("document.fonts.ready.then(() => dispatchEvent(new Event('resize')))")
        assert reader.evaluate("document.documentElement.scrollWidth") <= 390, page
        assert reader.evaluate(_STICKING_OUT) == [], page
        assert reader.evaluate(_NOT_SET_AS_MATHEMATICS) == [], page
        heights = (
            "all => all.map((each) => each.offsetHeight).filter((height) => height && height < 40)"
        )
        assert reader.locator("button, input[type=text], summary").evaluate_all(heights) == [], page


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("page", KINDS_OF_PAGE)
def test_axe_finds_no_serious_fault(reader, url, node_modules, page, theme):
    reader.emulate_media(color_scheme=theme)
    reader.goto(url + page)
    reader.add_script_tag(path=node_modules / "axe-core/axe.min.js")
    found = reader.evaluate(
        "document.fonts.ready.then(() => axe.run({ resultTypes: ['violations'] }))"
    )
    serious = [each for each in found["violations"] if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"][:200]) for each in serious] == []


def test_a_lesson_reads_with_no_script(browser, url):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(url + BAYES)
    expect(page.locator(".theorem math").first).to_be_visible()
    page.locator(f"#exercise-{NUMBER.name}").get_by_text("The worked solution").click()
    expect(page.locator(f"#exercise-{NUMBER.name} .solution code").last).to_have_text(
        NUMBER.typed_solution()
    )
    page.context.close()
