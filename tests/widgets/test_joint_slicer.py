import numpy as np
import pytest

from handlab import widgets
from handlab.widgets.joint_slicer import Slice

ROOFS = {
    "1": lambda x, y: 1 + 0 * x * y,
    "x + y": lambda x, y: x + y,
    "4xy": lambda x, y: 4 * x * y,
    "8xy (y < x)": lambda x, y: 8 * x * y * (y < x),
}
REGIONS = {
    "x + y < 1": lambda x, y: x + y < 1,
    "y < x": lambda x, y: y < x,
    "y > x²": lambda x, y: y > x**2,
    "|x − y| < 1/2": lambda x, y: abs(x - y) < 0.5,
}


@pytest.mark.parametrize("roof", ROOFS)
@pytest.mark.parametrize("region", REGIONS)
def test_it_agrees_with_a_sum_over_a_fine_grid(roof, region):
    f, inside = ROOFS[roof], REGIONS[region]
    xs, ys = (np.arange(301)[:, None] + 0.5) / 301, (np.arange(2000) + 0.5) / 2000
    assert Slice(roof, region).chance == pytest.approx(
        (f(xs, ys) * inside(xs, ys)).mean(), abs=1e-3
    )
    for tenths in (1, 5, 9):
        state, heights = Slice(roof, region, tenths), f(tenths / 10, ys)
        assert state.marginal == pytest.approx(heights.mean())
        assert state.conditional_chance == pytest.approx(
            heights[inside(state.x, ys)].sum() / heights.sum()
        )


def test_the_numbers_follow_the_controls():
    widget = widgets.JointSlicer()
    assert "is 0.333" in repr(widget) and "area 0.800" in repr(widget)
    widget.controls["roof"].value = "4xy"
    widget.controls["tenths"].value = 9
    assert "is 0.167" in repr(widget) and "area 1.800" in repr(widget)
