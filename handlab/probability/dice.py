"""Dice, repeated trials, and things that happen side by side."""

from fractions import Fraction
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any, overload

from handlab.arguments import whole_number
from handlab.errors import HandError, quote
from handlab.limits import MAX_SIDES, check_listing
from handlab.probability.distribution import Distribution
from handlab.probability.exact_numbers import read_chance
from handlab.probability.unlisted import UnlistedLaw
from handlab.text.language import _

if TYPE_CHECKING:
    from handlab.probability.laws.law import Law


def die(sides: int = 6) -> Distribution[int]:
    """Give the distribution of one roll of a fair die.

    Parameters
    ----------
    sides : the number of faces, which show 1 to `sides`.

    Examples
    --------
    >>> die().sum_of(2)[7]
    Fraction(1, 6)
    """
    return Distribution(dict.fromkeys(range(1, whole_number("sides", sides, 1, MAX_SIDES) + 1), 1))


def binomial(n: int, p: float | Fraction) -> Distribution[int]:
    """Give the distribution of the number of successes in independent trials.

    The chance of exactly k successes is C(n, k) pᵏ (1 − p)ⁿ⁻ᵏ, and the mean is n p. Read one chance
    with square brackets, and a tail with `at_least` or `at_most`. All are exact fractions.

    Parameters
    ----------
    n : the number of trials.
    p : the chance of a success in each, from 0 to 1.

    Examples
    --------
    >>> heads = binomial(10, 1 / 2)
    >>> heads[5], heads.mean(), float(heads.at_most(2))
    (Fraction(63, 256), Fraction(5, 1), 0.0546875)
    >>> binomial(4, 1 / 6).at_least(1)
    Fraction(671, 1296)
    """
    chance = read_chance("p", p)
    return Distribution({0: 1 - chance, 1: chance}).sum_of(n)


@overload
def independent(*parts: Distribution[Any]) -> Distribution[tuple[Any, ...]]: ...  # type: ignore[overload-overlap]
@overload
def independent(*parts: "Distribution[Any] | Law") -> "Law": ...
def independent(*parts: Any) -> Any:
    """Give the joint law of things that have no bearing on each other, as a tuple.

    Parameters
    ----------
    parts : distributions or laws. If all are distributions, so is the result, and it is exact.

    Examples
    --------
    >>> independent(die(), die(4)).probability(lambda pair: pair[0] > pair[1])
    Fraction(7, 12)
    >>> from handlab import uniform
    >>> independent(uniform(), uniform()).probability(lambda p: abs(p[0] - p[1]) < 1 / 4)
    0.4375
    """
    for part in parts or (None,):
        if not isinstance(part, Distribution | UnlistedLaw):
            message = _(
                "{value} is not a distribution. Give several, as in independent(die(), die(4))."
            )
            raise HandError(message.format(value=quote(part)))
    if law := next((part for part in parts if isinstance(part, UnlistedLaw)), None):
        return law.side_by_side(parts)
    check_listing(
        prod(map(len, parts)), len(parts), _("Use map on each first, to keep only what matters.")
    )
    ways = map(prod, product(*(part.counts.values() for part in parts)))
    return Distribution(dict(zip(product(*parts), ways, strict=True)))
