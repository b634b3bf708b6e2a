"""What each lesson's folder must hold, as the model that a teacher copies."""

import ast
import importlib
import re
from collections import Counter

import pytest

from handlab.authoring import prose
from handlab.authoring.checking import try_items
from handlab.authoring.compose import compose
from handlab.course import Function, blocks
from handlab.course.catalogue import LESSONS, SHIPPED
from handlab.course.lesson import PROSE
from handlab.text.language import LANGUAGES
from handlab.text.mathematics import mathml

PUBLIC_PACKAGES = [
    "blackjack",
    "digits",
    "straights",
    "poker",
    "records",
    "plots",
    "widgets",
    "course",
]
every_lesson = pytest.mark.parametrize(
    "lesson", LESSONS.values(), ids=[f"lesson{n}" for n in LESSONS]
)
FROM_02 = [lesson for number, lesson in LESSONS.items() if number.isdigit() and number >= "02"]
from_lesson_02 = pytest.mark.parametrize("lesson", FROM_02, ids=lambda each: f"lesson{each.number}")
every_page = pytest.mark.parametrize(
    "lesson", SHIPPED, ids=lambda each: f"lesson{each.number or each.stem}"
)


@every_page
def test_it_imports_only_documented_names(lesson):
    cells = (cell.source for cell in prose.cells(lesson) if cell.kind != "markdown")
    sources = [*cells, *(lesson.read(path.name) for path in lesson.folder.glob("*.py"))]
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            assert not any(re.match(r"handlab\.|scipy|pandas", name.name) for name in node.names)
        if isinstance(node, ast.ImportFrom):
            assert not node.module.startswith(("scipy", "pandas"))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("handlab"):
            assert node.module.removeprefix("handlab.") in ("handlab", *PUBLIC_PACKAGES)
            public = {*importlib.import_module(node.module).__all__, *PUBLIC_PACKAGES}
            assert {name.name for name in node.names} <= public, node.module
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in PUBLIC_PACKAGES:
            assert node.attr in importlib.import_module(f"handlab.{node.value.id}").__all__


@every_lesson
def test_it_is_one_flat_folder_of_plain_strings(lesson):
    assert lesson.read(PROSE).startswith(f"# {lesson.number} · {lesson.title}\n")
    assert set(lesson.builds_on) <= set(LESSONS) - {lesson.number}
    assert not [path for path in lesson.folder.glob("[!_]*") if path.is_dir()]
    assert not any("N_(" in lesson.read(path.name) for path in lesson.folder.glob("*.py"))
    try_items(lesson)


@every_page
@pytest.mark.parametrize("language", LANGUAGES)
def test_its_figures_hold_and_its_mathematics_can_be_typeset(lesson, language):
    for cell in compose(lesson, language)[0].notebook.cells:
        if cell.cell_type == "markdown":
            text = re.sub(r"(?s)```.*?```|`[^`]*`|\\\$", "", cell.source)
            assert not re.search(r"at least two digits|\\\(", text)
            for displayed, inline in re.findall(r"(?s)\$\$(.+?)\$\$|\$(.+?)\$", text):
                assert mathml(displayed or inline, bool(displayed)).startswith("<math")


@pytest.mark.parametrize("number", [n for n in LESSONS if n.isdigit()][1:], ids="lesson{}".format)
def test_it_has_practice_notes_and_answers_to_its_widgets_questions(number):
    lesson = LESSONS[number]
    text = lesson.read(PROSE)
    assert len(lesson.problems) >= 4 and f'practice("{number}", seed=1)' in text and lesson.notes
    for questions in re.findall(r"(?s)\n(1\. (?:(?!```|\n#|\n:::).)*)```python\nwidgets", text):
        assert len(re.findall(r"(?m)^\d\. ", questions)) == questions.count("<details>")


@from_lesson_02
@pytest.mark.parametrize("language", LANGUAGES)
def test_it_has_numbered_blocks_and_each_theorem_has_a_proof_block(lesson, language):
    text = "\n\n".join(cell.source for cell in prose.in_language(lesson, language))
    found = [piece for piece in blocks.pieces_of(text) if isinstance(piece, blocks.Block)]
    kinds = Counter(block.kind for block in found)
    assert kinds["definition"] >= 1 and kinds["theorem"] >= 1 and kinds["example"] >= 2
    assert [block.name for block in found if block.name] == list(lesson.blocks)
    for block, after in zip(found, [*found[1:], None], strict=True):
        assert block.kind != "theorem" or (after and after.kind == "proof"), block.name
        if block.kind in ("definition", "theorem"):  # The key terms show them without the figures.
            assert not re.search(r"\{=(?!\s*(ref|link)\()", block.body), block.name
        assert block.kind != "definition" or "**" in block.body, block.name
        assert block.kind != "example" or block.body.count("\n\n") >= 2, block.name


@pytest.mark.parametrize("number", list(LESSONS)[1:], ids="lesson{}".format)
def test_its_core_can_be_finished_with_no_programming(number):
    lesson = LESSONS[number]
    for task in lesson.exercises if number.isdigit() else ():
        if lesson.asked[task.name] and (isinstance(task, Function) or not task.typed_solution()):
            twin = next(each for each in lesson.exercises if each.twin_of == task.name)
            assert twin.typed_solution() and lesson.asked[twin.name]


def test_no_two_blocks_share_a_name():
    names = Counter(name for lesson in LESSONS.values() for name in lesson.blocks)
    assert [name for name, count in names.items() if count > 1] == []
