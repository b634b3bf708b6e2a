"""Exercises, predictions and progress."""

from typing import TYPE_CHECKING

from handlab.core.lazy import load_on_first_use
from handlab.core.storage import pause_progress
from handlab.course.catalogue import exercise
from handlab.course.overview import progress

if TYPE_CHECKING:
    from handlab.course.guessing import predict
else:
    __getattr__ = load_on_first_use(__name__, {"predict": "guessing"})

__all__ = ["exercise", "pause_progress", "predict", "progress"]
