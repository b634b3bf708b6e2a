"""The time and memory of each notebook, from a new kernel to the last cell."""

import os
from collections.abc import Iterator

import nbformat
from nbclient import NotebookClient

from benchmarks.timing import seconds
from handlab.lab.folder import notebooks, shipped

_PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024)"


def run(_passes: int) -> Iterator[str]:
    os.environ["HANDLAB_PROGRESS"] = "off"
    for name in notebooks("en"):
        notebook = nbformat.read(shipped() / name, 4)
        notebook.cells.append(nbformat.v4.new_code_cell(_PEAK))
        took = seconds(NotebookClient(notebook, store_widget_state=False).execute)
        yield f"{name}: {took:.1f} s, {int(notebook.cells[-1].outputs[0].text) / 1e6:.0f} MB"
