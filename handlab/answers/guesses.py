"""Reading a guess at a chance, which is asked for as a percentage."""

import re
from fractions import Fraction

from handlab.answers.errors import Unreadable
from handlab.answers.reader import number_reading
from handlab.text.language import _
from handlab.text.numbers import percent


def read_guess(text: str) -> Fraction:
    """A bare number is a percentage, and a fraction is a chance.

    >>> read_guess("70"), read_guess("7/10"), read_guess("0,7 %")
    (Fraction(7, 10), Fraction(7, 10), Fraction(7, 1000))
    """
    advice = _("Type a percentage from 0 to 100, or a fraction such as 1/4.")
    try:
        reading = number_reading(text)
    except Unreadable as error:
        raise Unreadable(f"{error} {advice}") from None
    written, is_bare = reading.value, not re.search("[%/]", reading.calculation)
    # The exercises read 0.7 as 70%, and a guess cannot be taken back.
    if is_bare and 0 < written < 1:
        message = _("Do you mean {small} or {large}? Type it with the % sign.")
        raise Unreadable(message.format(small=percent(written / 100, 2), large=percent(written)))
    chance: Fraction = written / 100 if is_bare else written
    if not 0 <= chance <= 1:
        raise Unreadable(advice)
    return chance.limit_denominator(10**12)
