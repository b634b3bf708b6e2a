import numpy as np
import pytest
from scipy.integrate import quad

from handlab import widgets
from handlab.widgets.density_shaper import Shape

SHAPES = [(0, 1, 2, 3, 4), (8, 2, 1, 1, 1), (2, 0, 0, 6, 0), (3, 3, 3, 3, 3), (0, 0, 0, 0, 10)]


@pytest.mark.parametrize("heights", SHAPES)
def test_a_shape_agrees_with_numerical_integration(heights):
    def integral(power, end=4):
        return quad(lambda x: x**power * np.interp(x, range(5), heights), 0, end, points=[1, 2, 3])[
            0
        ]

    shape, area = Shape(heights), integral(0)
    assert shape.area == pytest.approx(area)
    for n in (1, 2):
        assert shape.moment(n) == pytest.approx(integral(n) / area)
    for x in (0, 0.3, 1, 2.5, 4):
        assert shape.at_most(x) == pytest.approx(integral(0, x) / area)
    assert integral(0, shape.median) == pytest.approx(area / 2)


def test_across_a_gap_the_median_is_the_least():
    assert Shape((5, 0, 0, 0, 5)).median == 1


def test_doubling_the_heights_halves_the_constant_and_keeps_the_law():
    widget = widgets.DensityShaper()
    constant, *law = repr(widget).splitlines()
    assert "c = 0.125" in constant and "F(x) = 0.360" in law[0]
    assert law[1] == "Median 2.83, mean 2.67, variance 0.89."
    for place in range(5):
        widget.controls[f"height_{place}"].value *= 2
    assert "c = 0.0625" in repr(widget) and repr(widget).splitlines()[1:] == law


def test_the_last_height_cannot_go_to_zero():
    widget = widgets.DensityShaper()
    for place in range(5):
        widget.controls[f"height_{place}"].value = 0
    assert "Keep one height" in widget.problem
    assert widget.state.heights == (0, 0, 0, 0, 4) and widget.controls["height_4"].value == 4
