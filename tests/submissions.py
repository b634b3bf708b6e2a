"""Homework as students hand it in, made with no kernel."""

import json
from fractions import Fraction

from handlab.answers.rubrics import NUMBERS


def typed(notebook, student, answers):
    """The posted notebook's text, with an id and each answer typed in, and nothing run."""
    filled, answers = json.loads(notebook), iter(answers)
    for cell in filled["cells"]:
        cell["source"] = source = "".join(cell["source"])
        if source.startswith(("%%student", "%%answer")):
            body = student if source.startswith("%%student") else next(answers, "...")
            cell["source"] = source.replace("...", body)
    return filled


def cell_of(notebook, start):
    return next(cell for cell in notebook["cells"] if cell["source"].startswith(start))


def edit(notebook, old, new):
    cell = next(c for c in notebook["cells"] if c["source"].startswith("%%") and old in c["source"])
    cell["source"] = cell["source"].replace(old, new)
    return notebook


def parts(key, student):
    return [part for n in range(len(key.questions)) for part in key.variant(student, n + 1).parts]


def truths(key, student):
    rubrics = [part.rubric for part in parts(key, student)]
    return [str(Fraction(each.truth)) if each.kind in NUMBERS else each.truth for each in rubrics]
