"""The forms in which lesson 15's counterexample may be given."""

from fractions import Fraction

import pytest

from handlab.course import exercise


@pytest.mark.parametrize("answer", ["90%", "9/10", "0.9", "4/5", 0.9, Fraction(9, 10)])
def test_a_chance_passes_however_it_is_written(answer):
    assert exercise("mostly-below-the-mean").check(answer).passed


@pytest.mark.parametrize("answer", ["79%", "1/3", "100%", "0", "0.001", "90", "-0.9"])
def test_a_chance_that_does_not_do_the_job_fails(answer):
    assert not exercise("mostly-below-the-mean").check(answer).passed
