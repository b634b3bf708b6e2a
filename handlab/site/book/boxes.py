"""The boxes in which a reader answers: exercises, predictions and practice problems."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from handlab.answers.questions import Question, QuestionPart
from handlab.course.exercises.base import Exercise, RubricExercise
from handlab.course.practising.widget import what_to_type
from handlab.course.prediction_box import PredictionBox
from handlab.course.predictions import Prediction
from handlab.course.problems.problem import Problem
from handlab.site.book.chapters import Chapter
from handlab.site.book.outputs import code_as_html
from handlab.storage import folders
from handlab.storage.widget_work import WidgetWork
from handlab.text.language import _, get_language
from handlab.text.long_formulas import breakable
from handlab.text.markup import Html
from handlab.text.mathematics import MATHEMATICS, typeset
from handlab.workshop.pages import templates

VARIANTS = 5
"""How many variants of a problem are dealt for practice."""


def _macros() -> Any:
    return templates("handlab.site").get_template("boxes.html").module


def _for_the_judge(question: Question) -> str:
    """The question less its texts, and the MathML of any mathematics in what the judge may say."""
    bare = tuple(
        replace(p, text="", solution="", hint="", lines=(), answer="") for p in question.parts
    )
    messages = (each.message for p in question.parts if p.rubric for each in p.rubric.mistakes)
    return json.dumps(
        {
            "language": get_language(),
            "question": Question("", bare).to_dict(),
            "mathml": {tex: typeset(tex) for text in messages for tex in MATHEMATICS.findall(text)},
        },
        ensure_ascii=False,
    )


def exercise_box(task: Exercise, in_lab: str) -> Html:
    """An exercise that asks for a function or an example opens the notebook instead."""
    typed = task.typed_solution()
    shown = {
        "hints": list(map(_, task.hints)),
        "reasoning": _(task.reasoning),
        "solution": Html("<p><code>{}</code></p>").format(typed)
        if typed
        else code_as_html(task.code),
    }
    if not isinstance(task, RubricExercise):
        starter = "" if typed else code_as_html(task.starter)
        return Html(_macros().in_the_notebook(task.name, starter, in_lab, **shown))
    part = QuestionPart(task.name, "", "", task.rubric(), "")
    judged = _for_the_judge(Question("", (part,)))
    return Html(_macros().exercise(task.name, judged, what_to_type(part), **shown))


def prediction_box(prediction: Prediction, chapter: Chapter) -> Html:
    """Its guess is stored where the notebook's own widget keeps it."""
    work = folders.work_folder(Path(folders.MARKER), Path(chapter.notebook))
    record = work / WidgetWork(PredictionBox.__name__, (prediction.name,)).name
    return Html(_macros().prediction(prediction, record.as_posix()))


def variants_of(problem: Problem) -> list[Html]:
    """Practice's own variants, and so none that a homework or an exam can deal."""
    dealt = {(variant := problem.deal(seed)).draw: variant for seed in reversed(range(VARIANTS))}
    questions = [variant.asked for variant in reversed(dealt.values())]
    return [
        Html(breakable(_macros().problem(problem.name, each, _for_the_judge(each), what_to_type)))
        for each in questions
    ]
