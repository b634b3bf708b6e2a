"""From a lesson's folder to its notebooks, not yet run."""

import inspect
import re
from collections import Counter
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from handlab.answers.cells import ANSWER, TextCell
from handlab.course import prose
from handlab.course.catalogue import SHIPPED, lesson_called
from handlab.course.exercises import Exercise
from handlab.course.lesson import ASKED, CORE_MINUTES, PROSE, Lesson
from handlab.course.rules_of_marking import how_to_type, margin_rule
from handlab.course.sources import Place, blamed_on
from handlab.errors import quote
from handlab.text.language import _, number, percent, significant, speaking
from handlab.text.mathematics import as_markdown

FILES_FOLDER = "lesson-files"
KERNEL = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}
_FIGURE = re.compile(r"\{=\s*(.+?)\s*=\}", re.DOTALL)


@dataclass(frozen=True)
class Draft:
    """One of a lesson's notebooks. `origins` has each cell's exercise, or its place in the prose."""

    path: Path
    notebook: NotebookNode
    origins: list[Exercise | Place]
    solved: bool


def compose(lesson: Lesson, language: str) -> list[Draft]:
    """The lesson in one language and, if it has exercises, its solutions."""
    cells = prose.in_language(lesson, language)
    with speaking(language), chdir(lesson.folder):
        names = _names_for_prose(lesson)
        for cell in cells:
            if cell.kind == "figures":
                with blamed_on(cell.place):
                    in_place = "\n" * (cell.place.line - 1) + cell.source
                    exec(compile(in_place, cell.place.file, "exec"), names)
        shown = [_with_figures(cell, names) for cell in cells if cell.kind != "figures"]
        return [
            _draft(lesson, language, shown, solved)
            for solved in sorted({False, bool(lesson.asked)})
        ]


def _with_figures(cell: prose.Cell, names: dict[str, Any]) -> prose.Cell:
    def value(figure: re.Match[str]) -> str:
        line = cell.place.line + cell.source.count("\n", 0, figure.start())
        with blamed_on(cell.place._replace(line=line)):
            return _figure_text(eval(figure[1], names))

    return (
        cell._replace(source=_FIGURE.sub(value, cell.source)) if cell.kind == "markdown" else cell
    )


def _figure_text(value: object) -> str:
    return significant(value) if isinstance(value, float) else str(value)


def _draft(lesson: Lesson, language: str, cells: list[prose.Cell], solved: bool) -> Draft:
    path = Path(
        "" if language == lesson.language else language, "solutions" * solved, lesson.file_name
    )
    made = [each for cell in cells for each in _notebook_cells(lesson, cell, cells, solved)]
    has_title = bool(made) and made[0][0].cell_type == "markdown"
    if solved and has_title:
        note = _("**Solutions.** Every exercise here is solved, and none counts as your progress.")
        made[0][0].source += f"\n\n> {note}"
    calls = [f'handlab.set_language("{language}")'] * (language != "en")
    if lesson not in SHIPPED and (lesson.items or lesson.problems):
        files = "../" * (len(path.parts) - 1) + f"{FILES_FOLDER}/{lesson.stem}"
        calls.append(f"handlab.course.use_lesson({files!r})")
    calls += ["handlab.course.pause_progress()"] * solved
    if calls:
        code = "\n".join(["import handlab.course", "", *calls])
        set_up = nbformat.v4.new_code_cell(code, metadata={"tags": ["set-up"]})
        made.insert(has_title, (set_up, Place(lesson.folder / PROSE, 1)))
    seen: Counter[str] = Counter()
    for cell, _origin in made:
        seen[cell.source] += 1
        cell.id = prose.fingerprint(f"{seen[cell.source]} {cell.source}")
    notebook = nbformat.v4.new_notebook(cells=[cell for cell, _origin in made], metadata=KERNEL)
    return Draft(path, notebook, [origin for _cell, origin in made], solved)


def _notebook_cells(
    lesson: Lesson, cell: prose.Cell, cells: list[prose.Cell], solved: bool
) -> list[tuple[NotebookNode, Exercise | Place]]:
    """A cell that only names an exercise becomes the place for its answer."""
    source = cell.source
    if cell.kind != "code":
        for picture in re.findall(r"!\[[^]]*\]\(([^):\s]+)\)", source):
            if Path(picture).parent != Path() or not (lesson.folder / picture).is_file():
                raise cell.place.fault(
                    _("The lesson's folder has no picture {name}.").format(name=quote(picture))
                )
        for page in SHIPPED if solved else ():
            if not page.asked:  # It has no solutions, so it is a folder up.
                source = source.replace(f"]({page.file_name}", f"](../{page.file_name}")
        return [(nbformat.v4.new_markdown_cell(source), cell.place)]
    if not (asked := ASKED.fullmatch(source.strip())):
        if ASKED.search(source):
            raise cell.place.fault(
                _("An exercise needs a code cell to itself. Is a fence of three backticks missing?")
            )
        return [(nbformat.v4.new_code_cell(source), cell.place)]
    task = next((task for task in lesson.exercises if task.name == asked[1]), None)
    if task is None:
        raise cell.place.fault(
            _("exercises.py has no exercise {name}.").format(name=quote(asked[1]))
        )
    made: list[tuple[NotebookNode, Exercise | Place]] = []
    if lines := task.introduction():
        listed = "\n".join(f"- {as_markdown(line)}" for line in lines)
        made.append((nbformat.v4.new_markdown_cell(listed), cell.place))
    is_used_later = any(
        later.kind == "code" and re.search(r"\banswer\b", later.source)
        for later in cells[cells.index(cell) + 1 :]
    )
    source = _python_answer(task, solved)
    if (typed := task.typed_solution()) and not is_used_later:
        source = TextCell(ANSWER, task.name, typed if solved else "").source
    return [*made, (nbformat.v4.new_code_cell(source), task)]


def _python_answer(task: Exercise, solved: bool) -> str:
    body = task.code if solved else task.starter
    last_statement = [line for line in body.splitlines() if line[:1].strip()][-1]
    gap = "\n\n\n" if last_statement.startswith("def ") else "\n\n"
    return f'{body}{gap}exercise("{task.name}").check({task.variable})'


def _link(number: str) -> str:
    lesson = lesson_called(number)
    return f"[{lesson.number} · {lesson.title}]({lesson.file_name})"


def _folded_source(*functions: Any) -> str:
    code = "\n\n".join(map(inspect.getsource, functions))
    title = _("Show handlab's code")
    return f"<details><summary>{title}</summary>\n\n```python\n{code}```\n\n</details>"


def _about(lesson: Lesson) -> str:
    has_core = not all(lesson.asked.values())
    length = (
        _("**{minutes} minutes**, or {core} for the core.")
        if has_core
        else _("**{minutes} minutes**.")
    )
    with blamed_on(Place(lesson.folder / "lesson.toml", 1)):
        earlier = ", ".join(map(_link, lesson.builds_on))
    parts = [length.format(minutes=lesson.minutes, core=CORE_MINUTES)] * bool(lesson.minutes)
    return " ".join(parts + [_("Builds on {lessons}.").format(lessons=earlier)] * bool(earlier))


def _names_for_prose(lesson: Lesson) -> dict[str, Any]:
    """What `{= ... =}` can use besides the names that the lesson's figures cell defines."""
    return {
        "number": number,
        "percent": percent,
        "source": _folded_source,
        "link": _link,
        "about": _about(lesson),
        "how_to_type": how_to_type(),
        "margin_rule": margin_rule(),
        "end_of_core": "> " + _("**The core of the lesson ends here.** What follows goes further."),
    }
