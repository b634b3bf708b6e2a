"""Straights with jokers. Values run from ace 1 to king 13, and a joker is 0."""

from itertools import pairwise

from handlab.arguments import true_or_false
from handlab.cards.notations import Spelling
from handlab.cards.reading import Hand, read_cards, read_hand, require_five
from handlab.straights.value import Value
from handlab.text.language import N_

SPELLING = Spelling(
    advice=N_("Write values from 0 (joker) to 13 (king), or cards, as in AS 3D JK."), by_value=True
)


def evaluate(
    hand: Hand, *, ace_high: bool = False, notation: str = "strict", decks: int = 1
) -> Value:
    """Five cards are a straight if no value repeats and the jokers can fill the gaps.

    Parameters
    ----------
    hand : five cards, as text such as "8H JK 5S 9C 6D", or as values from 1 to 13 with 0 for a
        joker.
    ace_high : True if the ace may also follow the king.
    notation : how the cards are written: "strict", "loose", "french" or "ranks".
    decks : the number of decks that are shuffled together.

    Examples
    --------
    >>> evaluate([1, 3, 0, 4, 5]).completion
    (1, 2, 3, 4, 5)
    """
    cards = read_hand(hand, SPELLING, decks, notation)
    require_five(cards)
    values = sorted(card.rank.value for card in cards if card.rank.value > 0)
    duplicates = tuple(sorted({a for a, b in pairwise(values) if a == b}))
    if true_or_false("ace_high", ace_high):
        raised = sorted(14 if value == 1 else value for value in values)
        values = min(raised, values, key=count_gaps)
    jokers, gaps = 5 - len(values), count_gaps(values)
    completion = None
    if not duplicates and gaps <= jokers:
        highest = 14 if ace_high else 13
        top = min(values[0] + 4, highest) if values else highest
        completion = tuple(range(top - 4, top + 1))
    return Value(cards, jokers, gaps, duplicates, completion)


def count_gaps(values: list[int]) -> int:
    """How many values are missing between neighbours."""
    return sum(b - a - 1 for a, b in pairwise(values) if a != b)


def is_straight(
    hand: Hand | None, *, ace_high: bool = False, notation: str = "strict", decks: int = 1
) -> bool:
    """Say whether a hand is a straight. A hand that does not have five cards is not one.

    Parameters
    ----------
    hand : the cards, as for `evaluate`.
    ace_high : True if the ace may also follow the king.
    notation : how the cards are written: "strict", "loose", "french" or "ranks".
    decks : the number of decks that are shuffled together.

    Examples
    --------
    >>> is_straight([0, 0, 1, 2, 5]), is_straight([1, 2, 3])
    (True, False)
    """
    if hand is None:
        return False
    cards = read_cards(hand, SPELLING, notation)
    return len(cards) == 5 and evaluate(cards, ace_high=ace_high, decks=decks).is_straight
