"""Every prediction against a second method, from `opinions/lessonNN.py`."""

from importlib import import_module

import pytest
from opinions import first_predictions

from handlab.course.catalogue import LESSONS, items
from handlab.course.predictions import Prediction


def each(found):
    pairs = [(number, item) for number in LESSONS for item in found(number)]
    return pytest.mark.parametrize(
        ("number", "item"), pairs, ids=[f"lesson{n}-{item.name}" for n, item in pairs]
    )


def opinions(number):
    return import_module(f"opinions.lesson{number}")


@each(lambda number: items(Prediction, number))
def test_a_predictions_truth(number, item):
    """A choice is compared in the words that the learner reads."""
    second = first_predictions.PREDICTIONS.get(item.name) or opinions(number).PREDICTIONS[item.name]
    if item.options:
        assert item.options[item.true_answer()] == second()
    else:
        assert float(item.true_answer()) == pytest.approx(float(second()), rel=1e-9)
