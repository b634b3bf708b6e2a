from math import prod

import pytest

from handlab import HandError, digits, poker, widgets
from handlab.widgets.count_builder.model import RECIPES


def text_of(widget):
    return "".join(getattr(child, "value", "") for child in widget.children[1:])


def pick(widget, *texts):
    for text in texts:
        buttons = (widget.controls[f"factor_{at}"] for at in range(3))
        next(b for b in buttons if b.description.split(" = ")[0] == text).click()


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_each_step_has_one_sound_factor_and_these_give_the_true_count(recipe):
    sound = [[f.ways for f in step.factors if not f.flaw] for step in recipe.steps]
    assert prod(ways for (ways,) in sound) == recipe.odds().counts[recipe.category]


def test_two_mistakes_that_cancel_do_not_pass():
    widget = widgets.CountBuilder("card-full-house")
    pick(widget, "C(13, 2)", "C(4, 3)", "4 × 3")
    assert "✗ 78 × 4 × 12 = 3,744\nThe right number, but by luck" in repr(widget)


@pytest.mark.parametrize("recipe", RECIPES.values(), ids=RECIPES)
def test_the_example_ends_as_a_hand_of_its_kind(recipe):
    hand = recipe.steps[-1].example
    is_digits = isinstance(recipe.category, digits.Category)
    value = digits.evaluate(hand.replace(" ", "")) if is_digits else poker.evaluate(hand)
    assert value.category is recipe.category


def test_order_counted_twice_is_named_at_the_end_and_not_before():
    widget = widgets.CountBuilder("digit-two-pair")
    pick(widget, "9 × 8", "C(5, 2)", "C(3, 2)")
    assert "2,160" in text_of(widget) and "twice" not in text_of(widget)
    pick(widget, "8")
    assert "17,280\nThat is 2 times the true count" in repr(widget)
    assert "Order counted twice" in text_of(widget)


def test_undo_mends_a_count_and_a_new_target_starts_afresh():
    widget = widgets.CountBuilder()
    pick(widget, "5", "1")
    assert "only 0.8% of the true count" in repr(widget)
    widget.controls["undo"].click()
    pick(widget, "5!")
    assert "✓ 5 × 120 = 600" in repr(widget) and widget.controls["factor_0"].disabled
    widget.controls["target"].value = "card-pair"
    assert "Choice 1 of 4" in repr(widget) and widget.controls["restart"].disabled


def test_an_unknown_target_lists_the_known_ones():
    with pytest.raises(HandError, match="digit-straight"):
        widgets.CountBuilder("flush")
