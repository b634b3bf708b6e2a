"""What the site's page runs in each new kernel, before any cell."""

import math
import os
import shutil
from importlib import import_module
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from handlab.course.exercises import deadline

SPARE_FILES = "spare-files"
"""A teacher's files, for a browser that shows Python none of the site's."""


def start(notebook: str) -> None:
    import_module("js")
    import_module("tqdm").tqdm.monitor_interval = 0  # There are no threads.
    os.environ["JPY_SESSION_NAME"] = notebook
    shell: Any = get_ipython()
    shell.execution_count -= 1  # The kernel has counted this as a cell, and the page has not.
    shell.events.register("pre_run_cell", lambda _cell: deadline.allow(deadline.FOR_A_CELL))
    shell.events.register("post_run_cell", lambda _result: deadline.allow(math.inf))
    if not Path.cwd().is_relative_to("/drive"):
        print("no drive")  # The page reads this, and warns that progress is not kept.
        if (spare := Path(__file__).with_name(SPARE_FILES)).is_dir():
            shutil.copytree(spare, Path.home(), dirs_exist_ok=True)
        (here := (Path.home() / notebook).parent).mkdir(parents=True, exist_ok=True)
        os.chdir(here)
    # While the learner reads, and not when they first run a cell.
    import_module("handlab.course.prediction_box")
