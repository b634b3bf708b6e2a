import numpy as np
import pytest
from scipy import stats
from scipy.integrate import quad

from handlab import widgets
from handlab.widgets.density_pusher import CURVES, Push

LAWS = {"uniform": stats.beta(1, 1), "rising": stats.beta(2, 1), "hump": stats.beta(2, 2)}


@pytest.mark.parametrize("curve", CURVES)
@pytest.mark.parametrize("source", LAWS)
def test_the_density_agrees_with_pushing_evenly_spread_quantiles(source, curve):
    xs = LAWS[source].ppf((np.arange(4000) + 0.5) / 4000)
    ys = np.array([CURVES[curve].at(x) for x in xs])
    for strip in range(1, 11):
        state = Push(source, curve, strip)
        low, high = state.landing
        landed = np.mean((low < ys) & (ys < high))
        assert quad(state.density, low, high)[0] == pytest.approx(landed, abs=1e-3)
        assert quad(state.from_the_strip, low, high)[0] == pytest.approx(state.chance)


def test_a_square_squeezes_the_first_strip_and_stretches_the_last():
    widget = widgets.DensityPusher()
    assert "mean height is 0.5" in repr(widget)
    widget.controls["curve"].value = "square"
    for strip, width in ((1, "0.01"), (10, "0.19")):
        widget.controls["strip"].value = strip
        assert f"width is now {width}" in repr(widget)


@pytest.mark.parametrize("curve", CURVES)
def test_two_curves_make_the_rising_density_flat(curve):
    state = Push("rising", curve)
    heights = [state.density(y) for y in np.linspace(*state.support, 9)[1:-1]]
    assert (np.ptp(heights) < 1e-9) == (curve in ("square", "falling"))


def test_a_fold_names_the_strip_that_shares_the_landing():
    widget = widgets.DensityPusher()
    widget.controls["curve"].value = "fold"
    assert "Strip 4 lands there too" in repr(widget)
