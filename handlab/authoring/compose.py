"""From a lesson's folder to its notebooks, not yet run."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode

from handlab.answers.cells import ANSWER, TextCell
from handlab.authoring import prose
from handlab.authoring.prose_names import FIGURE, names_for
from handlab.course import blocks
from handlab.course.catalogue import SHIPPED
from handlab.course.exercises.base import Exercise
from handlab.course.lesson import ASKED, PROSE, Lesson
from handlab.course.locations import Location, blamed_on
from handlab.errors import quote
from handlab.text.language import _, speaking
from handlab.text.mathematics import as_markdown, separators_in_tex
from handlab.text.numbers import significant

FILES_FOLDER = "lesson-files"
KERNEL = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


@dataclass(frozen=True)
class Draft:
    """One of a lesson's notebooks. `origins` has each cell's exercise, or its place in the prose."""

    path: Path
    notebook: NotebookNode
    origins: list[Exercise | Location]
    solved: bool


def compose(lesson: Lesson, language: str) -> list[Draft]:
    """The lesson in one language and, if it has exercises, its solutions."""
    cells = prose.in_language(lesson, language)
    with speaking(language), chdir(lesson.folder):
        names = names_for(lesson)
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


def _with_figures(cell: prose.ProseCell, names: dict[str, Any]) -> prose.ProseCell:
    def value(figure: re.Match[str]) -> str:
        line = cell.place.line + cell.source.count("\n", 0, figure.start())
        with blamed_on(cell.place._replace(line=line)):
            text = _figure_text(eval(figure[1], names))
        before = FIGURE.sub("", cell.source[: figure.start()])
        is_in_mathematics = len(re.findall(r"(?<!\\)\$+", re.sub(r"`[^`]*`", "", before))) % 2
        return separators_in_tex(text) if is_in_mathematics else text

    return cell._replace(source=FIGURE.sub(value, cell.source)) if cell.kind == "markdown" else cell


def _figure_text(value: object) -> str:
    return significant(value) if isinstance(value, float) else str(value)


def _draft(lesson: Lesson, language: str, cells: list[prose.ProseCell], solved: bool) -> Draft:
    path = Path(
        "" if language == lesson.language else language,
        "solutions" if solved else "",
        lesson.file_name,
    )
    made = [each for cell in cells for each in _notebook_cells(lesson, cell, cells, solved)]
    has_title = bool(made) and made[0][0].cell_type == "markdown"
    if solved and has_title:
        note = _("**Solutions.** Every exercise here is solved, and none counts as your progress.")
        made[0][0].source += f"\n\n> {note}"
    calls = [] if language == "en" else [f'handlab.set_language("{language}")']
    if lesson not in SHIPPED and (lesson.items or lesson.problems):
        files = "../" * (len(path.parts) - 1) + f"{FILES_FOLDER}/{lesson.stem}"
        calls.append(f"handlab.course.use_lesson({files!r})")
    if solved:
        calls.append("handlab.course.pause_progress()")
    if calls:
        code = "\n".join(["import handlab.course", "", *calls])
        set_up = nbformat.v4.new_code_cell(code, metadata={"tags": ["set-up"]})
        made.insert(1 if has_title else 0, (set_up, Location(lesson.folder / PROSE, 1)))
    seen: Counter[str] = Counter()
    for cell, _origin in made:
        seen[cell.source] += 1
        cell.id = prose.fingerprint(f"{seen[cell.source]} {cell.source}")
    notebook = nbformat.v4.new_notebook(cells=[cell for cell, _origin in made], metadata=KERNEL)
    return Draft(path, notebook, [origin for _cell, origin in made], solved)


def _notebook_cells(
    lesson: Lesson, cell: prose.ProseCell, cells: list[prose.ProseCell], solved: bool
) -> list[tuple[NotebookNode, Exercise | Location]]:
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
        return [(each, cell.place) for each in _markdown_cells(lesson, source, cell.place)]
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
    made: list[tuple[NotebookNode, Exercise | Location]] = []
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


def _markdown_cells(lesson: Lesson, source: str, place: Location) -> Iterator[NotebookNode]:
    """Each numbered block is a cell of its own."""
    for piece in blocks.pieces_of(source):
        text = piece if isinstance(piece, str) else piece.body
        if stray := blocks.STRAY_FENCE.search(text):
            message = _(
                "{line} starts or ends no block. Write ::: definition name | Title, the text, and "
                "then ::: alone. A block holds no heading, no code cell and no two blank lines."
            )
            raise place.fault(message.format(line=quote(stray[0])))
        if isinstance(piece, str):
            yield nbformat.v4.new_markdown_cell(piece)
            continue
        if piece.kind != blocks.PROOF:
            if piece.name not in lesson.blocks:
                message = _("There is no definition, theorem or example called {name}.")
                raise place.fault(message.format(name=quote(piece.name)))
            piece = piece._replace(number=lesson.blocks[piece.name].number)
        metadata = {blocks.METADATA: piece.metadata()}
        yield nbformat.v4.new_markdown_cell(piece.as_markdown(), metadata=metadata)


def _python_answer(task: Exercise, solved: bool) -> str:
    body = task.code if solved else task.starter
    last_statement = [line for line in body.splitlines() if line[:1].strip()][-1]
    gap = "\n\n\n" if last_statement.startswith("def ") else "\n\n"
    return f'{body}{gap}exercise("{task.name}").check({task.variable})'
