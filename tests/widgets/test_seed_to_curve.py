from itertools import product

import numpy as np
import pytest
from scipy import stats

from handlab import widgets
from handlab.errors import HandError
from handlab.widgets.seed_to_curve.model import LAWS, bar_chances

SCIPY = {
    "uniform": stats.uniform(),
    "square": stats.beta(0.5, 1),
    "root": stats.beta(2, 1),
    "exponential": stats.expon(),
    "normal": stats.norm(),
}


@pytest.mark.parametrize("name", LAWS)
def test_a_law_agrees_with_scipy(name):
    law, other = LAWS[name], SCIPY[name]
    for seed in (0.01, 0.3, 0.5, 0.95):
        x = law.from_seed(seed)
        assert (x, law.at_most(x), law.density(x)) == pytest.approx(
            (other.ppf(seed), seed, other.pdf(x))
        )
    first, last = law.window
    edges = np.linspace(first, last, 100 * (last - first) + 1)
    assert bar_chances(law, 2) == pytest.approx(np.diff(other.cdf(edges)))


def test_decimals_shrink_the_bars_and_leave_the_interval_its_chance():
    widget = widgets.SeedToCurve()
    assert "P(0.2 ≤ X ≤ 0.5) = 30.0%" in repr(widget) and "chance 0.1, width 0.1," in repr(widget)
    widget.controls["decimals"].value = 3
    assert "30.0%" in repr(widget) and "0.001, width 0.001, chance ÷ width 1." in repr(widget)
    widget.controls["rule"].label = "√U"
    assert "21.0%" in repr(widget) and "chance ÷ width 2." in repr(widget)
    widget.controls["view"].value = "function"
    assert "from 0.040 to 0.250" in repr(widget)


def test_the_ends_stay_in_order_and_in_the_window():
    widget = widgets.SeedToCurve("normal")
    low, high = widget.controls["low_tenths"], widget.controls["high_tenths"]
    low.value, high.value = -10, 10
    assert "68.3%" in repr(widget)
    low.value = 20
    assert high.value == 20 and widget.state.law.between(*widget.state.interval) == 0
    high.value = -30
    assert low.value == -30
    widget.controls["rule"].value = "square"
    assert (low.label, high.label, widget.problem) == ("0.2", "0.5", "")


def test_every_rule_draws_in_every_view():
    widget = widgets.SeedToCurve()
    for view, rule in product(("chance", "density", "function"), LAWS):
        widget.controls["view"].value, widget.controls["rule"].value = view, rule
        assert (widget.state.view, widget.state.rule, widget.problem) == (view, rule, "")


def test_an_unknown_rule_is_refused():
    with pytest.raises(HandError, match="exponential"):
        widgets.SeedToCurve("cube")
