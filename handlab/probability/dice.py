"""Dice, repeated trials, and things that happen side by side."""

from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from handlab.arguments import whole_number
from handlab.errors import HandError, quote
from handlab.limits import MAX_SIDES, check_listing
from handlab.probability.distribution import Distribution
from handlab.probability.exact_numbers import read_chance
from handlab.text.language import _


def die(sides: int = 6) -> Distribution[int]:
    """The numbers from 1 to `sides`, equally likely.

    >>> die().sum_of(2)[7]
    Fraction(1, 6)
    """
    return Distribution(dict.fromkeys(range(1, whole_number("sides", sides, 1, MAX_SIDES) + 1), 1))


def binomial(n: int, p: float | Fraction) -> Distribution[int]:
    """The number of successes in `n` independent trials, each with chance `p`.

    >>> binomial(4, 1 / 6).at_least(1)
    Fraction(671, 1296)
    """
    chance = read_chance("p", p)
    return Distribution({0: 1 - chance, 1: chance}).sum_of(n)


def independent(*parts: Distribution[Any]) -> Distribution[tuple[Any, ...]]:
    """A tuple with an outcome of each, where none has any bearing on another.

    >>> independent(die(), die(4)).probability(lambda pair: pair[0] > pair[1])
    Fraction(7, 12)
    """
    for part in parts or (None,):
        if not isinstance(part, Distribution):
            message = _(
                "{value} is not a distribution. Give several, as in independent(die(), die(4))."
            )
            raise HandError(message.format(value=quote(part)))
    check_listing(
        prod(map(len, parts)), len(parts), _("Use map on each first, to keep only what matters.")
    )
    ways = map(prod, product(*(part.counts.values() for part in parts)))
    return Distribution(dict(zip(product(*parts), ways, strict=True)))
