import numpy as np
import pytest
from scipy.stats import binom, norm

from handlab import HandError, widgets


def draw(widget, weights):
    for digit, weight in enumerate(weights):
        widget.controls[f"weight_{digit}"].value = weight


def test_five_flat_digits_beat_chebyshevs_promise():
    widget = widgets.BellCurve()
    for figure in ("μ = 22.50", "σ = 6.42", "chance 96.0%", "at least 75.0%", "says 95.4%"):
        assert figure in repr(widget)
    widget.controls["deviations"].value = 3
    assert "at least 88.9%" in repr(widget) and "says 99.7%" in repr(widget)


def test_a_drawn_law_meets_the_bound_exactly():
    widget = widgets.BellCurve(copies=1)
    draw(widget, [1, 6, 1] + [0] * 7)
    assert widget.controls["weights"].label == "as I draw it"
    assert "chance 75.0%" in repr(widget)
    widget.controls["weights"].label = "a valley"
    assert widget.controls["weight_9"].value == 16


def test_the_last_two_digits_stay_possible():
    widget = widgets.BellCurve()
    widget.controls["weights"].label = "a rare nine"
    widget.controls["weight_9"].value = 0
    assert "two digits" in widget.problem and widget.controls["weight_9"].value == 1


@pytest.mark.parametrize("copies", [1, 30, 100])
def test_sums_nine_apart_are_corrected_by_half_of_nine(copies):
    widget = widgets.BellCurve()
    widget.controls["weights"].label = "a rare nine"
    widget.controls["copies"].value = copies
    nines, law = np.arange(-1, copies + 1), binom(copies, 0.05)
    errors = law.cdf(nines) - norm(law.mean(), law.std()).cdf(nines + 0.5)
    assert widget.state.fit.worst_error() == pytest.approx(abs(errors).max())


def test_the_work_can_be_stored():
    widget = widgets.BellCurve()
    draw(widget, [3, 0, 7])
    assert widget.from_stored(widget.to_stored(widget.state)) == widget.state


@pytest.mark.parametrize("copies", [0, 101, 2.5, "5"])
def test_copies_are_checked(copies):
    with pytest.raises(HandError, match="copies"):
        widgets.BellCurve(copies)
