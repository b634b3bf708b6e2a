from itertools import product

import numpy as np
import pytest

from handlab import widgets
from handlab.widgets.small_chain.model import forecasts, long_run


def test_the_weather_forgets_its_start():
    widget = widgets.SmallChain()
    widget.controls["step"].value = 2
    assert "step 2: A 72.0% · B 24.0% · C 4.0%" in repr(widget)
    widget.controls["first"].label = "C"
    assert "step 2: A 16.0% · B 40.0% · C 44.0%" in repr(widget)
    assert "run: A 57.1% · B 28.6% · C 14.3%" in repr(widget) and "every start" in repr(widget)


def test_one_loop_settles_the_roundabout():
    widget = widgets.SmallChain()
    widget.controls["weights"].label = "a roundabout"
    assert "swings for ever" in widget._canvases[0].pane.value
    widget.controls["AA"].value = 1
    assert "settles" in widget._canvases[0].pane.value
    assert "run: A 50.0% · B 25.0% · C 25.0%" in repr(widget)
    assert widget.controls["weights"].label == "my own chain"
    widget.controls["AA"].value = 0
    assert widget.controls["weights"].label == "a roundabout"


def test_with_two_traps_the_start_matters():
    widget = widgets.SmallChain("traps")
    assert "B 60.0% · C 40.0%" in repr(widget) and "depend on the start" in repr(widget)


def test_a_row_of_zeros_is_refused():
    widget = widgets.SmallChain("pages")
    widget.controls["CA"].value = 0
    assert "From C" in widget.problem and widget.controls["CA"].value == 1


def test_an_edited_chain_survives_being_stored():
    widget = widgets.SmallChain()
    widget.controls["AC"].value = 7
    assert widget.from_stored(widget.to_stored(widget.state)) == widget.state


def test_every_pattern_of_arrows_against_matrix_powers():
    rows = [row for row in product((0, 1), repeat=3) if any(row)]
    for weights in product(rows, repeat=3):
        table = np.array(weights) / np.sum(weights, axis=1, keepdims=True)
        late = [np.linalg.matrix_power(table, n) for n in range(600, 606)]
        shares, found = np.mean(late, axis=0), long_run(weights, 0)
        assert list(map(float, found.shares)) == pytest.approx(shares[0], abs=1e-9)
        assert found.settles == np.allclose(late[0][0], late[1][0])
        assert found.same_from_every_start == np.allclose(shares, shares[0])
        third = list(map(float, forecasts(weights, 0, 3)[3]))
        assert third == pytest.approx((table @ table @ table)[0])
