import numpy as np
import pytest

from handlab import widgets
from handlab.widgets.forecast_fitter import Fit

FIRST, SECOND = np.indices((6, 6)).reshape(2, -1) + 1
VALUES = {"larger": np.maximum(FIRST, SECOND), "total": FIRST + SECOND, "gap": abs(FIRST - SECOND)}


@pytest.mark.parametrize("target", VALUES)
def test_the_line_and_the_curve_agree_with_fitted_polynomials(target):
    fit, values = Fit(target, 12, 7), VALUES[target]
    assert fit.error(fit.own_line) == pytest.approx(np.mean((values - 1.2 - 0.7 * FIRST) ** 2))
    for degree, forecast in ((1, fit.best_line), (5, fit.best_curve)):
        fitted = np.polyval(np.polyfit(FIRST, values, degree), FIRST)
        assert list(map(forecast, FIRST.tolist())) == pytest.approx(fitted)
        assert fit.error(forecast) == pytest.approx(np.mean((values - fitted) ** 2))


def test_the_best_forecasts_show_only_when_asked_for():
    widget = widgets.ForecastFitter()
    assert "best" not in repr(widget) and "variance of Y is 1.971" in repr(widget)
    widget.controls["shows_line"].value = widget.controls["shows_curve"].value = True
    _own, line, curve = repr(widget).splitlines()
    assert "a = 2.72 and b = 0.50" in line and "1.242" in line and "1.199" in curve
