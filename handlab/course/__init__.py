"""Exercises, predictions and progress, and the kinds of exercise for writing a lesson."""

from typing import TYPE_CHECKING

from handlab.answers.reader import read_number
from handlab.core.lazy import load_on_first_use
from handlab.core.storage import pause_progress
from handlab.course.catalogue import exercise, use_lesson
from handlab.course.cell_magics import add_cell_magics
from handlab.course.examples import Example
from handlab.course.exercises import Mistake
from handlab.course.feedback import Feedback
from handlab.course.formulas import Formula
from handlab.course.functions import Function
from handlab.course.homework import AnswerSheet
from handlab.course.homework_v1 import Homework
from handlab.course.lettered import Choice, Steps
from handlab.course.notes import Notes
from handlab.course.numerical import Count, Probability, Quantity
from handlab.course.overview import progress
from handlab.course.parts import Part, Written
from handlab.course.predictions import Prediction
from handlab.course.problems import Problem
from handlab.text.language import _ as translated

if TYPE_CHECKING:
    from handlab.course.guessing import predict
    from handlab.course.practising import practice
else:
    __getattr__ = load_on_first_use(__name__, {"practice": "practising", "predict": "guessing"})

add_cell_magics()

__all__ = [
    "AnswerSheet",
    "Choice",
    "Formula",
    "Part",
    "Steps",
    "Written",
    "read_number",
    "Count",
    "Example",
    "Feedback",
    "Function",
    "Homework",
    "Mistake",
    "Notes",
    "Prediction",
    "Probability",
    "Problem",
    "Quantity",
    "exercise",
    "pause_progress",
    "practice",
    "predict",
    "progress",
    "translated",
    "use_lesson",
]
