"""Groups of five digits to put to the test: typed, drawn by a formula, shuffled, or NumPy's."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from string import digits as DIGITS

from handlab.digits.generators import Formula, draws
from handlab.digits.reading import Number
from handlab.errors import HandError, quote
from handlab.limits import check_text_length
from handlab.probability.chi_square import Fit, fit
from handlab.probability.distribution import Distribution
from handlab.probability.seeds import generator, shuffled
from handlab.text.language import _


def in_fives(text: str) -> list[str]:
    """The digits in groups of five. Spaces and commas are skipped, and so is a short last group.

    >>> in_fives("314 159, 26535 8")
    ['31415', '92653']
    """
    check_text_length(text)
    if stray := re.search(r"[^0-9\s,]", text):
        raise HandError(
            _("{character} is not a digit. Type only 0 to 9, with spaces if you like.").format(
                character=quote(stray[0])
            )
        )
    return re.findall("[0-9]{5}", re.sub(r"[\s,]", "", text))


def formula_groups(count: int, seed: Number, formula: Formula | str) -> list[str]:
    return [hand.digits for hand in islice(draws(seed, formula), count)]


def numpy_groups(count: int, seed: int) -> list[str]:
    """From the raw bits of NumPy's default generator, which are the same in every version."""
    from numpy.random import PCG64

    return [f"{bits % 100_000:05}" for bits in PCG64(seed).random_raw(count).tolist()]


def shuffled_groups(count: int, seed: int) -> list[str]:
    """The ten digits, shuffled and dealt out as two groups, again and again."""
    source = generator(seed)
    packs = ("".join(shuffled(DIGITS, source)) for _pack in range(0, count, 2))
    return [group for pack in packs for group in (pack[:5], pack[5:])][:count]


def frequency_test(groups: Iterable[str]) -> Fit:
    """Whether each of the ten digits comes about as often as the others."""
    return fit(Counter("".join(groups)), Distribution(DIGITS))
