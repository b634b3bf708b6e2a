"""Trying a lesson before it is built, and running its notebooks."""

import os
import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from handlab.answers.verdicts import VERDICT, Status
from handlab.course.authoring import messages_of
from handlab.course.compose import Draft
from handlab.course.exercises import Exercise
from handlab.course.lesson import PROSE, Lesson
from handlab.course.problem_checks import check_problem
from handlab.course.server import WIDGET_VIEW
from handlab.course.sources import Place, blamed_on
from handlab.errors import quote
from handlab.text import catalogues
from handlab.text.language import _
from handlab.text.mathematics import typeset

_SECONDS_A_CELL, _SEEDS_TRIED = 300, 20


def try_items(lesson: Lesson) -> None:
    """Each exercise and prediction is asked, under a name of its own, and each mistake fails."""
    seen, text = set(), lesson.read(PROSE)
    for item in lesson.items:
        is_exercise = isinstance(item, Exercise)
        call = "exercise" if is_exercise else "predict"
        if (call, item.name) in seen:
            raise item.place.fault(
                _("The name {name} is used twice.").format(name=quote(item.name))
            )
        seen.add((call, item.name))
        if not re.search(rf"""{call}\(["']{re.escape(item.name)}["']\)""", text):
            message = _("prose.md never asks this. Add a code cell that holds: {call}")
            raise item.place.fault(message.format(call=f'{call}("{item.name}")'))
        with blamed_on(item.place):
            if isinstance(item, Exercise):
                _try_mistakes(item)
            else:
                item.in_words(item.true_answer()), item.explanation()
    for problem in lesson.problems:
        with blamed_on(problem.place):
            for seed in range(_SEEDS_TRIED):
                check_problem(problem, seed)


def try_catalogue(lesson: Lesson, language: str) -> None:
    """Every text has its translation, and no line of the file is broken."""
    path = lesson.folder / f"{language}.po"
    lines = lesson.read(path.name).splitlines() if path.exists() else []
    for line, text in enumerate(lines, 1):
        if not re.fullmatch(r'\s*(#.*|(msg\S+\s+)?".*")?\s*', text):
            raise Place(path, line).fault(_("Each text here must stand between double quotes."))
    known = catalogues.finished_in([path])
    for missing, _context in (key for key in messages_of(lesson, language) if key not in known):
        line = next((n for n, each in enumerate(lines, 1) if str(missing)[:30] in each), 1)
        message = _(
            "{text} has no translation. Run handlab translate on the folder, then fill in its msgstr."
        )
        raise Place(path, line).fault(message.format(text=quote(missing)))


def _try_mistakes(task: Exercise) -> None:
    task.check_sound()
    for text in task.texts():
        typeset(text)
    for mistake in task.mistakes:
        if task.judge(task.answer_of(mistake)):
            message = _("This is listed as a mistake in {name}, but it passes.")
            raise mistake.place.fault(message.format(name=quote(task.name)))


def run(draft: Draft, stage: Path) -> NotebookNode:
    """Run a notebook in its place under `stage`, and keep only what reads well with no kernel."""
    notebook, metadata = draft.notebook, draft.notebook.metadata.copy()
    reached: list[Place] = []

    def note_place(cell_index: int, **_cell: object) -> None:
        origin = draft.origins[cell_index]
        reached.append(origin.place if isinstance(origin, Exercise) else origin)

    client = NotebookClient(
        notebook,
        timeout=_SECONDS_A_CELL,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
        on_cell_start=note_place,
        resources={"metadata": {"path": (stage / draft.path).parent}},
    )
    try:
        client.execute(env=os.environ | {"HANDLAB_PROGRESS": "off", "TQDM_DISABLE": "1"})
    except Exception as error:
        if not reached:
            raise
        kind, cause = getattr(error, "ename", type(error).__name__), getattr(error, "evalue", error)
        raise reached[-1].fault(f"{kind}: {cause}".removesuffix(": ")) from None
    notebook.metadata = nbformat.from_dict(metadata)
    for cell, origin in zip(notebook.cells, draft.origins, strict=True):
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)
        if isinstance(origin, Exercise):
            _check_verdict(origin, cell.outputs[-1].data, draft.solved)
    return notebook


def _check_verdict(task: Exercise, output: NotebookNode, solved: bool) -> None:
    if (output.get(VERDICT, {}).get("status") == Status.CORRECT) != solved:
        message = (
            _("The solution of {name} does not pass.")
            if solved
            else _("{name} passes before it is answered.")
        )
        raise task.place.fault(f"{message.format(name=quote(task.name))}\n{output['text/plain']}")
