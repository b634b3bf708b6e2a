from collections import Counter

import numpy as np
import pytest
from scipy.stats import chisquare

from handlab import HandError
from handlab.digits import digit_groups


def test_typed_digits_run_across_spaces_and_lines():
    assert digit_groups.in_fives("00 1\n23,45\u202f678 9") == ["00123", "45678"]


@pytest.mark.parametrize("text", ["12345 6o789", "١٢٣٤٥", "0.12345"])
def test_anything_else_is_refused(text):
    with pytest.raises(HandError, match="is not a digit"):
        digit_groups.in_fives(text)


def test_formula_groups_are_the_draws():
    assert digit_groups.formula_groups(3, "0,12345", "calculator") == ["61377", "11524", "02265"]


def test_numpy_groups_are_the_last_digits_of_the_default_generator():
    raw = np.random.default_rng(5).bit_generator.random_raw(200)
    assert digit_groups.numpy_groups(200, 5) == [str(bits)[-5:] for bits in raw]


def test_shuffled_groups_are_even_and_never_repeat_a_digit():
    groups = digit_groups.shuffled_groups(40, 1)
    assert set(Counter("".join(groups)).values()) == {20}
    assert {len(set(group)) for group in groups} == {5}
    assert digit_groups.shuffled_groups(7, 1) == groups[:7]


def test_the_frequency_test_agrees_with_scipy():
    groups = digit_groups.numpy_groups(100, 2)
    reference = chisquare(list(Counter("".join(groups)).values()))
    assert digit_groups.frequency_test(groups).p_value == pytest.approx(reference.pvalue)
