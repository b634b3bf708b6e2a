"""From problems to a homework notebook and its key."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from handlab.answers import cells
from handlab.answers.judge import KINDS
from handlab.answers.rubrics import FORMULA, STEPS
from handlab.assessment import typed_answers
from handlab.assessment.choosing import choose, secret_seed, shared_with_practice
from handlab.assessment.key import Key, KeyQuestion
from handlab.authoring.compose import KERNEL
from handlab.course.homework.student_ids import fingerprint
from handlab.course.rules_of_marking import how_to_type, margin_rule
from handlab.probability.seeds import generator
from handlab.storage.writing import write_private
from handlab.text.language import _, get_language, ngettext

VARIANTS = 40
"""The variants of each question, if it has so many."""
USUAL_QUESTIONS = 5


class HomeworkFiles(NamedTuple):
    notebook: Path
    key: Path
    notices: list[str]


def set_homework(
    items: Sequence[str],
    out: Path,
    *,
    questions: int | None = None,
    seed: int | None = None,
    level: int | None = None,
    without: Sequence[str] = (),
) -> HomeworkFiles:
    """Write the notebook and its key. An item is a lesson or a problem's name."""
    source = generator(seed := secret_seed(seed))
    chosen = choose(
        items,
        source,
        count=questions,
        usual_count=USUAL_QUESTIONS,
        level=level,
        without=without,
        kinds=list(KINDS),
    )
    asked, notices = [], shared_with_practice(chosen)
    for each in chosen:
        variants = [variant.without_written_parts() for variant in each.variants(VARIANTS, source)]
        asked.append(KeyQuestion(each.problem.name, each.lesson_title, variants))
        if len(variants[0].parts) < len(each.problem.all_parts):
            message = _("{name} has a part that is answered in words. Homework leaves it out.")
            notices.append(message.format(name=each.problem.name))
    # No text goes into the code, so one key marks both languages' notebooks.
    truths = [
        [each.name, *(p.rubric.truth for v in each.variants for p in v.parts if p.rubric)]
        for each in asked
    ]
    key = Key(fingerprint(json.dumps([seed, truths])), get_language(), seed, asked)
    files = {out / "key.json": key.to_json(), out / "homework.ipynb": _notebook(key)}
    write_private(files)
    return HomeworkFiles(out / "homework.ipynb", out / "key.json", notices)


def _set_up(key: Key) -> str:
    forms = {
        f"{number}{part.label}": [part.rubric.kind, *part.rubric.names]
        for number, each in enumerate(key.questions, 1)
        for part in each.variants[0].parts
        if part.rubric
    }
    texts = [[variant.full_text for variant in each.variants] for each in key.questions]
    lines = [
        "# " + _("Run this cell first. It holds the questions, and no answers."),
        "import handlab.course",
        f"homework = handlab.course.AnswerSheet({key.code!r}, language={key.language!r},",
        f"answers={json.dumps(forms, ensure_ascii=False)}, questions=",
        json.dumps(texts, ensure_ascii=False, indent=1) + ")",
    ]
    return "\n".join(lines)


def _introduction(key: Key) -> str:
    steps = [
        _(
            "Run the folded cell below, with Shift + Enter. Run it again whenever you reopen this "
            "notebook or restart its kernel."
        ),
        _("In the next cell, type your id in place of the three dots, and run it."),
        _("Run each question's first cell to see it, with numbers that are your own."),
        _(
            "Type your answer in place of the three dots, and run that cell to see how it is "
            "read. Keep the cell's first line. To use Python, add a cell of your own."
        ),
        _("**Save**, and hand in this file. The text in the answer cells is what is marked."),
    ]
    listed = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    return f"# {_('Homework')}\n\n{listed}\n\n{how_to_type()} {margin_rule()}"


def _question_cells(number: int, question: KeyQuestion) -> list[NotebookNode]:
    first = question.variants[0]
    points = ngettext("{count} point", "{count} points", first.points).format(count=first.points)
    title = _("Question {number}").format(number=number)
    made = [
        new_markdown_cell(f"## {title} · {points}", id=f"title-{number}"),
        new_code_cell(f"homework.question({number})", id=f"question-{number}"),
    ]
    for part in first.parts:
        name, advice = f"{number}{part.label}", []
        if part.label:
            worth = ngettext("{count} point", "{count} points", part.points)
            advice.append(f"**({part.label})** {worth.format(count=part.points)}.")
        if part.rubric and part.rubric.kind == FORMULA:
            variables = ", ".join(f"`{each}`" for each in part.rubric.names)
            message = _("Type a formula in {variables}, with exact numbers such as `1/6`.")
            advice.append(message.format(variables=variables))
        if part.rubric and part.rubric.kind == STEPS:
            advice.append(_("Type the letters of the lines that you need, in order."))
        if advice:
            made.append(new_markdown_cell(" ".join(advice), id=f"part-{name}"))
        made.append(
            new_code_cell(cells.TextCell(cells.ANSWER, name, "").source, id=f"answer-{name}")
        )
    return made


def _notebook(key: Key) -> str:
    made = [
        new_markdown_cell(_introduction(key), id="introduction"),
        new_code_cell(_set_up(key), metadata={"jupyter": {"source_hidden": True}}, id="set-up"),
        new_code_cell(cells.TextCell(cells.STUDENT, "", "").source, id="student"),
    ]
    for number, question in enumerate(key.questions, 1):
        made += _question_cells(number, question)
    about = {"version": typed_answers.VERSION, "code": key.code, "language": key.language}
    notebook = nbformat.v4.new_notebook(
        cells=made, metadata=KERNEL | {typed_answers.METADATA: about}
    )
    return str(nbformat.writes(notebook)) + "\n"
