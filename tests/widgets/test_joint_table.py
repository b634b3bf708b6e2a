from fractions import Fraction
from math import comb

import pytest
from driving import shown

from handlab import HandError, widgets

PAIRS = ("small", "kings", "hearts", "scores")


def test_aces_and_kings_follow_the_counting_formula():
    widget = widgets.JointTable()
    for aces in range(5):
        for kings in range(5):
            ways = (
                comb(4, aces) * comb(4, kings) * comb(44, 5 - aces - kings)
                if aces + kings < 6
                else 0
            )
            assert widget.state.cell(aces, kings) == Fraction(ways, comb(52, 5))
    widget.controls["given"].value = 2
    assert "mean of Y is 0.250" in repr(widget) and "Cov" not in repr(widget)
    widget.controls["shows_covariance"].value = True
    assert "−235/8619" in repr(widget)


def test_aces_and_hearts_are_uncorrelated_and_dependent():
    widget = widgets.JointTable("hearts")
    assert widget.state.joint.covariance == 0 and not widget.state.joint.is_independent
    assert widget.state.cell(4, 0) == 0
    widget.controls["view"].value = "product"
    assert widget.state.cell(4, 0) == Fraction(48 * comb(39, 5), comb(52, 5) ** 2)
    widget.controls["view"].value = "sliced"
    assert [widget.state.cell(4, y) for y in (1, 2)] == [0.75, 0.25]
    assert ">75.0%<" in "".join(shown(widget))


def test_a_swap_moves_the_end_of_the_slider():
    widget = widgets.JointTable("hearts")
    widget.controls["swapped"].value = True
    widget.controls["given"].value = 5
    assert "Given X = 5, the mean of Y is 0.385" in repr(widget)
    widget.controls["swapped"].value = False
    assert widget.state.given == widget.controls["given"].max == 4 and not widget.problem


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize("swapped", [False, True])
def test_the_means_lie_on_the_line_that_the_title_describes(pair, swapped):
    widget = widgets.JointTable(pair)
    widget.controls["swapped"].value = swapped
    joint = widget.state.joint
    slope = joint.covariance / joint.x.variance()
    for x, law in joint.slices.items():
        assert law.mean() == joint.y.mean() + slope * (x - joint.x.mean())


def test_an_unknown_pair_is_refused():
    with pytest.raises(HandError, match="hearts"):
        widgets.JointTable("queens")
