"""The value of a blackjack hand."""

from handlab.blackjack.value import Value
from handlab.cards.notations import Spelling
from handlab.cards.reading import Hand, read_hand
from handlab.text.language import N_

SPELLING = Spelling(
    advice=N_("Write ranks, as in A K 5, or cards, as in AS 10H 5D."),
    joker_refusal=N_("Blackjack has no joker. Take it out of the hand."),
    aces=("1", "11"),
)


def evaluate(hand: Hand, *, decks: int = 1, notation: str = "strict") -> Value:
    """Count every ace as 11, then drop aces to 1, one at a time, while the total is over 21.

    Parameters
    ----------
    hand : the cards, as text such as "AS 7D", or as a list of codes, `Card`s or `Rank`s.
    decks : the number of decks that are shuffled together.
    notation : how the cards are written: "strict", "loose", "french" or "ranks".

    Examples
    --------
    >>> evaluate("AS 7D 8C").steps
    (26, 16)
    """
    cards = read_hand(hand, SPELLING, decks, notation)
    points = [card.rank.points for card in cards]
    total, aces_as_11 = sum(points), points.count(11)
    while total > 21 and aces_as_11 > 0:
        total -= 10
        aces_as_11 -= 1
    return Value(cards, total)
