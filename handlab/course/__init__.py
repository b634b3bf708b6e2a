"""Exercises, predictions and progress, and the kinds of exercise for writing a lesson."""

from typing import TYPE_CHECKING

from handlab.core.lazy import load_on_first_use
from handlab.core.storage import pause_progress
from handlab.course.catalogue import exercise, use_lesson
from handlab.course.exercises import Choice, Example, Mistake
from handlab.course.feedback import Feedback
from handlab.course.functions import Function
from handlab.course.homework import Homework
from handlab.course.notes import Notes
from handlab.course.numerical import Count, Probability, Quantity
from handlab.course.overview import progress
from handlab.course.predictions import Prediction
from handlab.course.problems import Problem
from handlab.text.language import _ as translated

if TYPE_CHECKING:
    from handlab.course.drill import practice
    from handlab.course.guessing import predict
else:
    __getattr__ = load_on_first_use(__name__, {"practice": "drill", "predict": "guessing"})

__all__ = [
    "Choice",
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
