from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from handlab import widgets
from handlab.widgets.arrival_streams import Streams

STATES = [Streams(), Streams(1, 0, 1, 8, 1), Streams(6, 6, 4, 1, 8), Streams(4, 2, 2, 5, 3)]


@pytest.mark.parametrize("state", STATES)
def test_the_count_and_the_wait_agree_with_scipy(state):
    wait = stats.gamma(state.n, scale=1 / state.rate)
    assert state.in_time == pytest.approx(wait.cdf(state.t), abs=1e-12)
    assert state.wait_density(0.7) == pytest.approx(wait.pdf(0.7))
    assert state.count_chance(2) == pytest.approx(stats.poisson.pmf(2, state.rate * state.t))


def test_the_kept_arrivals_have_the_poisson_mean_and_variance():
    counts = [len(replace(STATES[-1], run=run).kept) for run in range(2000)]
    assert np.mean(counts) == pytest.approx(12, abs=0.3)
    assert np.var(counts) == pytest.approx(12, abs=1.5)


def test_twice_the_rates_half_kept_is_the_same_law():
    widget = widgets.ArrivalStreams()
    law = repr(widget).splitlines()[1:]
    for control, value in (("rate_a", 4), ("rate_b", 2), ("quarters", 2)):
        widget.controls[control].value = value
    assert repr(widget).splitlines()[1:] == law and "0.577" in law[0]
