"""Running a lesson's notebooks, to store their outputs and to check their verdicts."""

import os
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from handlab.answers.verdicts import VERDICT, Status
from handlab.authoring.compose import Draft
from handlab.course.exercises.base import Exercise
from handlab.course.locations import Location
from handlab.errors import quote
from handlab.storage.notebooks import WIDGET_VIEW
from handlab.text.language import _

_SECONDS_A_CELL = 300


def run(draft: Draft, stage: Path) -> NotebookNode:
    """Run a notebook in its place under `stage`, and keep only what reads well with no kernel."""
    notebook, metadata = draft.notebook, draft.notebook.metadata.copy()
    reached: list[Location] = []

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
