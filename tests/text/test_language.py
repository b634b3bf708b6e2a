from fractions import Fraction

import pytest

from handlab import digits, percent
from handlab.text.labels import one_in
from handlab.text.numbers import number


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (percent(Fraction(1, 32), 2), "3.13%"),
        (percent(0.00145, 2), "0.15%"),
        (number(2.5), "3"),
        (number(-2.5), "−3"),
        (number(-0.0001, 3), "0.000"),
        (number(0.3, signed=True), "+0.3"),
        (number(1e-15, 2, signed=True), "0.00"),
        (percent(-0.00001, signed=True), "−0.001%"),
        (percent(1 - Fraction(1, 10**15)), "> 99.99999999%"),
        (one_in(Fraction(99, 100)), "1 in 1.01"),
        (one_in(Fraction(1)), "1 in 1"),
        (one_in(1 - Fraction(1, 10**30)), "1 in 1.000000…"),
    ],
)
def test_rounding_is_a_schools_and_hides_nothing(text, expected):
    assert text == expected


def test_five_alike_is_not_called_four():
    assert digits.evaluate("77777").explain().startswith("Five 7s")
