"""Blackjack by totals alone, forgetting which cards made them: the pieces of a short recursion."""

from functools import cache

from handlab.arguments import one_of, whole_number
from handlab.blackjack.counting import Total, best_total
from handlab.blackjack.dealer import BUST, Ending, dealer_odds
from handlab.blackjack.shoe import Upcard, read_upcard
from handlab.probability.distribution import Distribution

_HIGHEST_TOTAL = 31  # A hard 21 that draws a ten.


def after_card(total: int, soft: bool, card: int) -> Total:
    """Give the total of a hand after one more card.

    Parameters
    ----------
    total : the total so far.
    soft : whether an ace counts 11 in it.
    card : the new card's value, from 1 for an ace to 10.

    Examples
    --------
    >>> after_card(16, True, 7)
    Total(total=13, soft=False)
    """
    one_of("soft", soft, (True, False))
    total = whole_number("total", total, 11 if soft else 0, 21)
    card = whole_number("card", card, 1, 10)
    return best_total(total - 10 * soft + card, soft or card == 1)


def standing_value(total: int, upcard: Upcard) -> float:
    """Give the expected value of standing on a total, given that the dealer has no natural.

    The dealer draws from six decks that lack only the up card. A bust total is worth −1.

    Parameters
    ----------
    total : the player's total.
    upcard : the dealer's face-up card, such as "6" or "A".

    Examples
    --------
    >>> round(standing_value(18, "9"), 2)
    -0.18
    """
    total = whole_number("total", total, 2, _HIGHEST_TOTAL)
    dealer = _after_the_peek(read_upcard(upcard))
    if total > 21:
        return -1.0
    win = dealer.probability(lambda end: end == BUST or int(end) < total)
    return float(win - (1 - win - dealer[total]))


@cache
def _after_the_peek(upcard: int) -> Distribution[Ending]:
    return dealer_odds(upcard, given_no_blackjack=True)
