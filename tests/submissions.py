"""Homework as students hand it in, made with no kernel."""

import contextlib
import io
import json
import re

from handlab.course.homework import sheet
from handlab.text.language import get_language, speaking

BLANK = "..."


def typed(notebook, student, answers):
    """The posted notebook's text, with an id and the code of each answer typed in."""
    filled, answers = json.loads(notebook), iter(answers)
    for cell in filled["cells"]:
        source = "".join(cell["source"]).replace('student = ""', f"student = {student!r}")
        if source.startswith("answer = ..."):
            source = source.replace(BLANK, next(answers, BLANK), 1)
        cell["source"] = source
    return filled


def run(notebook):
    """Each cell's last line is its output, as in Jupyter."""
    names = {}
    with speaking(get_language()), contextlib.redirect_stdout(io.StringIO()):
        for cell in code_cells(notebook):
            body, _, last = cell["source"].rpartition("\n")
            try:
                if not re.match(r"homework\.", last):
                    exec(cell["source"], names)
                    continue
                exec(body, names)
                data = eval(last, names)._repr_mimebundle_()
                data[sheet.RECORD]["cell"] = sheet.fingerprint(cell["source"])
                cell["outputs"] = [{"output_type": "display_data", "data": data, "metadata": {}}]
            except (SyntaxError, NameError):
                cell["outputs"] = [{"output_type": "error"}]
    return notebook


def code_cells(notebook):
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]


def edit(notebook, old, new):
    cell = next(cell for cell in code_cells(notebook) if old in cell["source"])
    cell["source"] = cell["source"].replace(old, new)
    return notebook


def truths(key, student):
    return [key.variant(student, n).truth.value for n in range(1, len(key.questions) + 1)]
