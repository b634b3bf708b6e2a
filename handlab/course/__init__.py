"""Exercises, predictions and progress, and the kinds of exercise for writing a lesson."""

from typing import TYPE_CHECKING

import lazy_loader

from handlab.answers.reader import read_number
from handlab.course.catalogue import exercise, picture, use_lesson
from handlab.course.cell_magics import add_cell_magics
from handlab.course.exercises.base import Mistake
from handlab.course.exercises.examples import Example
from handlab.course.exercises.formulas import Formula
from handlab.course.exercises.functions import Function
from handlab.course.exercises.hands import every_hand, read_hand
from handlab.course.exercises.lettered import Choice, Steps
from handlab.course.exercises.numbers import Count, Probability, Quantity
from handlab.course.feedback import Feedback
from handlab.course.homework.sheet import AnswerSheet
from handlab.course.homework.version_1 import Homework
from handlab.course.notes import Notes
from handlab.course.pictures import Picture
from handlab.course.predictions import Prediction
from handlab.course.problems.parts import Part, Written
from handlab.course.problems.problem import Problem
from handlab.course.progress_map import progress
from handlab.storage.folders import pause_progress
from handlab.text.language import translated
from handlab.text.numbers import number

if TYPE_CHECKING:
    from handlab.course.practising.widget import practice
    from handlab.course.prediction_box import predict
else:  # These need ipywidgets and matplotlib.
    __getattr__, _dir, _all = lazy_loader.attach(
        __name__, submod_attrs={"practising.widget": ["practice"], "prediction_box": ["predict"]}
    )

add_cell_magics()

__all__ = [
    "AnswerSheet",
    "Choice",
    "Count",
    "Example",
    "Feedback",
    "Formula",
    "Function",
    "Homework",
    "Mistake",
    "Notes",
    "Part",
    "Picture",
    "Prediction",
    "Probability",
    "Problem",
    "Quantity",
    "Steps",
    "Written",
    "every_hand",
    "exercise",
    "number",
    "pause_progress",
    "picture",
    "practice",
    "predict",
    "progress",
    "read_hand",
    "read_number",
    "translated",
    "use_lesson",
]
