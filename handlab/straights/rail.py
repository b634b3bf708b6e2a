"""Up to five cards laid along the ranks, with the jokers dropped into the gaps."""

from collections.abc import Sequence
from dataclasses import dataclass

from handlab.cards.deck import JOKER, Card, Rank
from handlab.straights.hand import count_gaps, evaluate, is_straight

HIGH_ACE = 14


@dataclass(frozen=True)
class RailPlace:
    """One rank on the rail. A gap with no card is one that the jokers could not fill."""

    value: int
    cards: tuple[Card, ...]
    is_gap: bool

    @property
    def rank(self) -> Rank:
        return Rank.ACE if self.value == HIGH_ACE else Rank(self.value)


def lay_out(cards: Sequence[Card], *, ace_high: bool = False) -> list[RailPlace]:
    """Jokers fill the lowest gaps first. In a straight, the spare ones lengthen the run.

    >>> places = lay_out(evaluate("AS JK 4H 5C 6C").cards)
    >>> [(place.value, place.cards) for place in places if place.is_gap]
    [(2, (<JK>,)), (3, ())]
    """
    real = [card for card in cards if card != JOKER]
    values = [card.rank.value for card in real]
    if ace_high:
        raised = [HIGH_ACE if value == 1 else value for value in values]
        values = min(raised, values, key=lambda values: count_gaps(sorted(values)))
    span = range(min(values), max(values)) if values else ()
    gaps = [value for value in span if value not in values]
    run = evaluate(cards, ace_high=ace_high).completion if len(cards) == 5 else None
    wanted = [value for value in run if value not in values] if run else gaps
    laid = [*zip(values, real, strict=True)]
    laid += [(value, JOKER) for value in wanted[: cards.count(JOKER)]]
    return [
        RailPlace(value, tuple(card for at, card in laid if at == value), value in gaps)
        for value in range(1, HIGH_ACE + ace_high)
    ]


def finishing_ranks(four: Sequence[Card], *, ace_high: bool = False) -> list[Rank]:
    """The ranks that would turn four cards into a straight.

    >>> finishing_ranks([Card(Rank(value)) for value in (3, 4, 5, 6)])
    [Rank.JOKER, Rank.TWO, Rank.SEVEN]
    """
    return [rank for rank in Rank if is_straight([*four, rank], ace_high=ace_high)]
