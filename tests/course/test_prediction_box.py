from fractions import Fraction

import pytest

from handlab.course import predict


def guessed(text):
    box = predict("joker-in-a-straight")
    box.controls["guess"].value = text
    box.controls["guess_submit"].click()
    return box


@pytest.mark.parametrize(
    ("text", "chance"),
    [("70", "0.7"), ("0,7 %", "0.007"), ("7/10", "0.7"), ("1", "0.01"), ("0", "0")],
)
def test_a_guess_is_a_percentage_or_a_fraction(text, chance):
    assert guessed(text).state.value == Fraction(chance)


def test_a_guess_that_reads_two_ways_is_not_locked_in():
    box = guessed("0.7")
    assert "0.70% or 70.0%" in box.problem
    assert box.state.value is None


def test_only_the_chosen_option_is_marked_and_can_keep_the_focus():
    box = predict("first-ace")
    box.controls["option_0"].click()
    marked = [name for name, button in box.controls.items() if "hl-chosen" in button._dom_classes]
    enabled = [name for name, button in box.controls.items() if not button.disabled]
    assert marked == ["option_0"] and enabled == ["option_0", "start_again"]
