"""Quick values for work on all 100,000 hands, which hold only 2,002 sets of digits."""

from functools import cache

from handlab.digits.hand import evaluate
from handlab.digits.value import Value

_remembered = cache(evaluate)


def sorted_value(hand: str) -> Value:
    """The value of these five digits in rising order. Order never changes a code.

    >>> print(sorted_value("01414"))
    241,01144
    """
    return _remembered("".join(sorted(hand)))
