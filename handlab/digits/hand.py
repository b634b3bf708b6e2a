"""Digit poker: the combination in five decimals, and its code."""

from handlab.digits.reading import Number, five_digits
from handlab.digits.value import Category, Value

SHAPES = {
    (): Category.NOTHING,
    (2,): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3,): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4,): Category.FOUR_OF_A_KIND,
    (5,): Category.FOUR_OF_A_KIND,
}


def evaluate(number: Number) -> Value:
    """Find the repeated digits, or else a straight. Zero counts for nothing.

    Parameters
    ----------
    number : a number from 0 to 1, whose first five decimals are the hand, or five digits.

    Examples
    --------
    >>> print(evaluate("0,01414"))
    241,01414
    """
    digits = five_digits(number)
    values = [int(digit) for digit in digits if digit != "0"]
    if len(set(values)) == 5 and max(values) - min(values) == 4:
        return Value(digits, Category.STRAIGHT, (max(values),))
    repeated = {value for value in values if values.count(value) > 1}
    height = sorted(repeated, key=lambda value: (values.count(value), value), reverse=True)
    shape = tuple(values.count(value) for value in height)
    return Value(digits, SHAPES[shape], tuple(height))
