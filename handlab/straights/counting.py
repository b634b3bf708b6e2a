"""The exact odds of a straight, one case for each number of jokers in the hand."""

from math import comb

from handlab.arguments import true_or_false, whole_number
from handlab.cards.shapes import sets_in_a_run
from handlab.limits import MAX_DECKS, MAX_JOKERS
from handlab.probability.distribution import Distribution


def cases(
    *, jokers: int = 2, ace_high: bool = False, decks: int = 1
) -> Distribution[tuple[int, bool]]:
    """Give the distribution of a pair: the jokers in a five-card hand, and whether it is a straight.

    Parameters
    ----------
    jokers : the number of jokers that are added.
    ace_high : True if the ace may also follow the king.
    decks : the number of decks that are shuffled together.

    Examples
    --------
    >>> cases(jokers=2).counts[1, True]
    18944
    """
    jokers = whole_number("jokers", jokers, 0, MAX_JOKERS)
    copies = 4 * whole_number("decks", decks, 1, MAX_DECKS)
    ace_high, counts = true_or_false("ace_high", ace_high), {}
    for held in range(min(jokers, 5) + 1):
        real = 5 - held
        straights = sets_in_a_run(real, ace_high=ace_high) * copies**real
        counts[held, True] = comb(jokers, held) * straights
        counts[held, False] = comb(jokers, held) * (comb(13 * copies, real) - straights)
    return Distribution(counts)


def odds(*, jokers: int = 2, ace_high: bool = False, decks: int = 1) -> Distribution[bool]:
    """Give the distribution, over True and False, of whether five cards are a straight.

    Parameters
    ----------
    jokers : the number of jokers that are added.
    ace_high : True if the ace may also follow the king.
    decks : the number of decks that are shuffled together.

    Examples
    --------
    >>> odds(jokers=2).counts[True]
    31872
    """
    return cases(jokers=jokers, ace_high=ace_high, decks=decks).map(lambda case: case[1])
