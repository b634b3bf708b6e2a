"""The exact odds of blackjack totals, counted by card value and never by suit."""

from collections import Counter
from fractions import Fraction
from math import comb
from typing import NamedTuple

from handlab.arguments import whole_number
from handlab.blackjack.hand import SPELLING
from handlab.blackjack.shoe import VALUES, full_shoe, read_values, without
from handlab.blackjack.value import total_name
from handlab.cards.reading import Hand, read_hand
from handlab.probability.distribution import Distribution
from handlab.probability.user_functions import refuse_comparison
from handlab.text.language import _

MAX_CARDS = 104


class Total(NamedTuple):
    """The total of a blackjack hand.

    Parameters
    ----------
    total : the sum of the cards.
    soft : whether an ace counts 11 in it.

    Examples
    --------
    >>> print(Total(18, True))
    soft 18
    """

    total: int
    soft: bool

    @property
    def bust(self) -> bool:
        return self.total > 21

    def __str__(self) -> str:
        return total_name(self.total, self.soft)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | str):
            refuse_comparison(
                self, other, _("a part of it, as in {example}").format(example="hand.total == 21")
            )
        return tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return tuple.__hash__(self)


def best_total(low_sum: int, has_ace: bool) -> Total:
    """The total of cards that add up to `low_sum` with every ace at 1."""
    soft = has_ace and low_sum <= 11
    return Total(low_sum + 10 * soft, soft)


def total_odds(size: int, /, *, decks: int = 1) -> Distribution[Total]:
    """Give the distribution of the `Total` of so many cards, dealt from a full shoe.

    Parameters
    ----------
    size : the number of cards.
    decks : the number of decks that are shuffled together.

    Examples
    --------
    >>> total_odds(2)[21, True]
    Fraction(32, 663)
    """
    shoe = full_shoe(decks)
    size = whole_number("size", size, 1, min(sum(shoe), MAX_CARDS))
    # ways[n] is one long integer whose s-th block of bits counts the n-card hands that sum
    # to s, so that a shift adds the same value to all of those hands at once.
    width = comb(sum(shoe), min(size, sum(shoe) // 2)).bit_length()
    ways = [1] + [0] * size
    without_aces = 0
    for value in (*VALUES[1:], 1):
        without_aces = ways[size]
        picks = [comb(shoe[value - 1], taken) for taken in range(min(size, shoe[value - 1]) + 1)]
        ways = [
            sum(
                (ways[n - k] * pick) << (k * value * width) for k, pick in enumerate(picks[: n + 1])
            )
            for n in range(size + 1)
        ]
    counts: Counter[Total] = Counter()
    for has_ace, packed in ((False, without_aces), (True, ways[size] - without_aces)):
        for low_sum in range(10 * size + 1):
            counts[best_total(low_sum, has_ace)] += packed & ((1 << width) - 1)
            packed >>= width
    return Distribution(dict(sorted(counts.items())))


def soft_frequency(size: int, /, *, decks: int = 1) -> Fraction:
    """Give the chance that so many cards, dealt from a full shoe, have a soft total.

    Parameters
    ----------
    size : the number of cards.
    decks : the number of decks that are shuffled together.

    Examples
    --------
    >>> soft_frequency(2)
    Fraction(33, 221)
    """
    if whole_number("size", size, 1, sum(full_shoe(decks))) > 11:
        return Fraction(0)  # Twelve aces, one of them at 11, already make 22.
    return total_odds(size, decks=decks).probability(lambda total: total.soft)


def next_card_odds(hand: Hand, *, decks: int = 1, notation: str = "strict") -> Distribution[Total]:
    """Give the distribution of a hand's `Total` after one more card from the rest of the shoe.

    Parameters
    ----------
    hand : the cards, as text such as "AS 7D", or as a list of codes, `Card`s or `Rank`s.
    decks : the number of decks that are shuffled together.
    notation : how the cards are written: "strict", "loose", "french" or "ranks".

    Examples
    --------
    >>> next_card_odds("10S 6H").probability(lambda after: after.total > 21)
    Fraction(3, 5)
    """
    held = read_values(read_hand(hand, SPELLING, decks, notation))
    left = Distribution(dict(zip(VALUES, without(full_shoe(decks), held), strict=True)))
    return left.map(lambda value: best_total(sum(held) + value, 1 in (*held, value)))
