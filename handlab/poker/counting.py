"""The exact odds of poker. Hands are grouped by what their real cards could become."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from math import comb, prod

from handlab.arguments import whole_number
from handlab.cards.shapes import Shape, choices_of_kinds, sets_in_a_run, shapes
from handlab.errors import HandError
from handlab.limits import MAX_DECKS, MAX_JOKERS
from handlab.poker import seven_cards
from handlab.poker.ranking import RANKING, Category, classify, read_ranking
from handlab.probability.distribution import Distribution
from handlab.text.language import _


def odds(
    *, jokers: int = 0, ranking: Iterable[Category | str] = RANKING, decks: int = 1, size: int = 5
) -> Distribution[Category]:
    """Give the distribution of the `Category` of a poker hand. Each joker is played for the best hand.

    Parameters
    ----------
    jokers : the number of jokers that are added.
    ranking : the categories from weakest to strongest. The usual order is `RANKING`.
    decks : the number of decks that are shuffled together.
    size : 5, or else 6 or 7 for the best five of so many. Those two take no other option.

    Examples
    --------
    >>> odds(jokers=1).counts[Category.THREE_OF_A_KIND]
    137280
    """
    jokers = whole_number("jokers", jokers, 0, MAX_JOKERS)
    decks = whole_number("decks", decks, 1, MAX_DECKS)
    order = read_ranking(ranking)
    if whole_number("size", size, 5, 7) > 5:
        if (jokers, decks, order) != (0, 1, RANKING):
            raise HandError(
                _(
                    "Six or seven cards are counted for one deck, no joker and the usual ranking only."
                )
            )
        return Distribution(dict(sorted(seven_cards.counts(size).items())))
    counts: Counter[Category] = Counter()
    for wild in range(min(jokers, 5) + 1):
        for shape, in_run, one_suit, ways in _real_cards(5 - wild, decks):
            best = max(_reachable(shape, in_run, one_suit, wild), key=order.index)
            counts[best] += comb(jokers, wild) * ways
    return Distribution({category: counts[category] for category in order})


def _real_cards(size: int, decks: int) -> Iterator[tuple[Shape, bool, bool, int]]:
    """Each kind of `size` real cards: its shape, if it fits in a run, if it is of one suit, ways."""
    for shape in shapes(size):
        in_run = sets_in_a_run(size, ace_high=True) if len(shape) == size else 0
        suited = 4 * prod(comb(decks, copies) for copies in shape) if shape else 1
        rank_ways = {True: in_run, False: choices_of_kinds(shape, 13) - in_run}
        suit_ways = {
            True: suited,
            False: prod(comb(4 * decks, copies) for copies in shape) - suited,
        }
        for fits, one_suit in product((True, False), repeat=2):
            yield shape, fits, one_suit, rank_ways[fits] * suit_ways[one_suit]


def _reachable(shape: Shape, in_run: bool, one_suit: bool, wild: int) -> Iterator[Category]:
    for final in shapes(5):
        if len(final) < len(shape) or any(map(int.__lt__, final, shape)):
            continue
        all_new_ranks = len(final) == len(shape) + wild
        straight, flush = in_run and len(final) == 5, one_suit and all_new_ranks
        # A joker can always spoil a straight or a flush, should the ranking make that wise.
        for choice in product({straight, straight and not wild}, {flush, flush and not wild}):
            yield classify(final, *choice)
