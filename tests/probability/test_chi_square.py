import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from handlab import Distribution, fit
from handlab.probability.chi_square import TooFewHands

ODDS = Distribution({"a": 70, "b": 20, "c": 6, "d": 3, "e": 1})


@given(st.lists(st.integers(4, 300), min_size=5, max_size=5))
def test_every_class_expects_five_and_the_figures_are_scipys(counts):
    result = fit(dict(zip(ODDS, counts, strict=True)), ODDS)
    assert min(result.expected) >= 5 and sum(result.observed) == sum(counts)
    assert result.degrees_of_freedom == len(result.classes) - 1
    theirs = chisquare(result.observed, result.expected)
    assert (result.chi_square, result.p_value) == pytest.approx(tuple(theirs))


def test_the_number_of_hands_asked_for_is_the_least_that_works():
    with pytest.raises(TooFewHands, match="At least 17"):
        fit({"a": 16}, ODDS)
    assert fit({"a": 17}, ODDS).classes == (("a",), ("b", "c", "d", "e"))
