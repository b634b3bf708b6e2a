"""Writing a lesson, from `handlab new` to its notebooks."""

import re
import shutil
from fractions import Fraction
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from handlab import HandError
from handlab.authoring.compose import compose
from handlab.cli import main
from handlab.course import (
    Choice,
    Count,
    Example,
    Function,
    Mistake,
    Probability,
    catalogue,
    exercise,
    practice,
    use_lesson,
)
from handlab.course.lesson import Lesson


def run(line):
    return CliRunner().invoke(main, line.split(), catch_exceptions=False)


@pytest.fixture(autouse=True)
def coins(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(catalogue, "_in_use", {})
    assert run("new coins").exit_code == 0


def edit(file, old, new):
    """Gives the line of the change."""
    text = Path("coins", file).read_text(encoding="utf-8")
    Path("coins", file).write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_new_overwrites_nothing():
    edit("prose.md", "Two coins", "My words")
    Path("coins/exercises.py").unlink()
    assert run("new coins").exit_code == 2
    assert (
        "My words" in Path("coins/prose.md").read_text() and not Path("coins/exercises.py").exists()
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "lines_up", "words"),
    [
        (
            "exercises.py",
            "answer = 2 / 4",
            "answer = 3 / 4",
            3,
            "solution of 'one-of-each' does not pass",
        ),
        ("exercises.py", "Mistake(1 / 4", "Mistake(2 / 4", 0, "listed as a mistake"),
        ("exercises.py", "truth=1 / 2", "truth=half", 0, "NameError"),
        ("exercises.py", "truth=1 / 2,", "truth=1 / 2 2,", 0, "SyntaxError"),
        ("exercises.py", "truth=1,", "truth=3,", 4, "place of its right option"),
        ("exercises.py", '"all-heads"', '"all heads"', 1, "cannot be a name"),
        (
            "exercises.py",
            "EXERCISES = [",
            'EXERCISES = [Probability(name="spare", truth=1),',
            0,
            "never asks",
        ),
        ("exercises.py", "truth=1 / 2,", "truth=50,", 2, "between 0 and 1"),
        ("exercises.py", "all_heads(coins):", "all_heads(coins)", 5, "not valid Python"),
        ("prose.md", 'exercise("all-heads")', 'exercise("al-heads")', 0, "no exercise 'al-heads'"),
        ("prose.md", "## List", "## ![A coin](coin.png) List", 0, "no picture"),
        ("prose.md", "two_heads < 1 / 2", "two_heads > 1 / 2", 0, "AssertionError"),
        ("prose.md", "percent(two_heads)", "percent(two_tails)", 0, "NameError"),
        ("prose.md", "Distribution(first", "Distribution(frist", 0, "NameError"),
        ("lesson.toml", "minutes = 10", 'minutes = "ten"', 0, "minutes cannot be"),
    ],
)
def test_a_fault_names_its_file_and_line_and_nothing_is_written(file, old, new, lines_up, words):
    line = edit(file, old, new) - lines_up
    result = run("build coins --out out")
    assert result.exit_code == 2 and f"{file}:{line}: " in result.stderr and words in result.stderr
    assert not Path("out").exists()


def test_a_translation_follows_its_original_and_loses_nothing():
    assert "prose.fr.md: 5 to translate" in run("translate coins --to fr").stdout
    with pytest.raises(HandError, match=r"prose\.md:1: .*TODO"):
        compose(Lesson.at("coins"), "fr")
    french = Path("coins/prose.fr.md")
    french.write_text(french.read_text().replace(" TODO", "").replace("Two coins", "Deux pièces"))
    edit("fr.po", 'msgid "One of each"\nmsgstr ""', 'msgid "One of each"\nmsgstr "Une de chaque"')
    lesson, solutions = compose(Lesson.at("coins"), "fr")
    assert lesson.notebook.cells[0].source.startswith("# Deux pièces")
    assert solutions.path == Path("fr/solutions/coins.ipynb")
    assert "use_lesson('../../lesson-files/coins')" in solutions.notebook.cells[1].source
    (
        edit("prose.md", "Two coins", "A pair of coins"),
        edit("exercises.py", '"One of each"', '"Both"'),
    )
    assert "prose.fr.md: 1 to translate" in run("translate coins --to fr").stdout
    assert re.search("unused -->\n# Deux pièces", french.read_text())
    assert '#~ msgstr "Une de chaque"' in Path("coins/fr.po").read_text()


def test_a_french_lesson_builds_with_its_picture_and_never_over_a_learners_copy():
    assert run("new pieces --lang fr").exit_code == 0
    Path("pieces/photo.png").write_bytes(b"picture")
    with Path("pieces/prose.md").open("a", encoding="utf-8") as prose:
        prose.write("\n![Deux pièces](photo.png)\n")
    Path("out").mkdir()
    Path("out/pieces.ipynb").write_text('{"metadata": {"handlab": {"version": 1}}}')
    assert "learner's own copy" in run("build pieces --out out --lang en").stderr
    shutil.rmtree("out")
    assert run("build pieces --out out").exit_code == 0
    assert Path("out/solutions/photo.png").exists() and Path("out/photo.png").exists()
    assert "Pas encore" in str(nbformat.read("out/pieces.ipynb", 4))


def test_a_lesson_in_use_comes_before_the_course_and_a_lost_folder_is_explained():
    edit("exercises.py", '"one-of-each"', '"hearts-or-kings"')
    use_lesson("coins")
    assert exercise("hearts-or-kings").check("50%") and exercise("total-by-hand").check(18)
    with pytest.raises(HandError, match="Copy the whole folder"):
        use_lesson("elsewhere")


def test_each_kind_needs_only_a_name_and_its_truth():
    for task, right, wrong in [
        (Probability(name="six", truth=1 / 6), "1/6", 0.5),
        (Count(name="faces", truth=lambda: 6), 6, 5),
        (Choice(name="fair", correct="b"), "B", "c"),
        (Example(name="even", test=lambda n: n % 2 == 0, code="answer = 2"), 4, "four"),
        (
            Function(
                name="twice", cases=[1, 2], truth=lambda n: 2 * n, code="def f(n):\n  return n + n"
            ),
            lambda n: n * 2,
            abs,
        ),
    ]:
        exec(task.code, solved := {}), exec(task.starter, blank := {})
        assert task.check(right) and task.check(solved[task.variable]) and not task.check(wrong)
        assert not task.check(blank[task.variable]).attempted
        shown = task.typed_solution() or task.code
        assert "no hint" in repr(task.hint()) and shown in repr(task.solution())
    assert Probability(name="six", truth=Fraction(1, 6)).code == "answer = 1 / 6"


def test_the_guides_exercises_are_sound():
    guide = (Path(__file__).parents[2] / "docs/authoring.md").read_text(encoding="utf-8")
    exec(re.search(r"(?s)```python\n(.*?)```", guide)[1], names := {})
    for task in names["EXERCISES"][:-1]:
        exec(task.code, solved := {})
        assert task.check(solved[task.variable]), task.name


def test_the_guides_problem_is_practised_from_a_built_folder():
    guide = (Path(__file__).parents[2] / "docs/authoring.md").read_text(encoding="utf-8")
    examples = re.findall(r"(?s)```python\n(.*?)```", guide)
    Path("coins/problems.py").write_text(next(each for each in examples if "PROBLEMS" in each))
    assert run("exam coins tank --out exam").exit_code == 0
    use_lesson("coins")
    drill = practice("coins", seed=3, level=1)
    late, days = map(int, re.findall(r"\d+", drill.question))
    assert (
        drill.check(1 - (1 - late / 100) ** days)
        and f"of {days} days" in drill.check(days * late / 100).message
    )


def test_a_plain_test_lets_a_mistake_speak():
    odd = Mistake(3, "That is odd.")
    task = Example(name="even", test=lambda n: n % 2 == 0, code="answer = 2", mistakes=[odd])
    assert task.check(3).message == "That is odd." and "That is odd." in task.texts()
