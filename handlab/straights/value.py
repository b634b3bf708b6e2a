"""What five cards make in the straights game: in numbers, in words, in JSON and as cards."""

from dataclasses import dataclass

from handlab.cards.deck import JOKER, Card, Rank, tile_of
from handlab.cards.hand_values import Evaluated
from handlab.text import markup
from handlab.text.language import _, ngettext


def _rank(value: int) -> Rank:
    return Rank.ACE if value == 14 else Rank(value)


def _codes(values: tuple[int, ...] | list[int]) -> str:
    return " ".join(_rank(value).code for value in values)


@dataclass(frozen=True, slots=True, eq=False)
class Value(Evaluated):
    """Five cards as `evaluate` sees them. `is_straight` gives the verdict.

    Parameters
    ----------
    cards : the cards of the hand.
    jokers : the jokers among them.
    gaps : the values that are missing between the lowest card and the highest.
    duplicates : the values that repeat.
    completion : the highest straight that they can make, or None.

    Examples
    --------
    >>> from handlab import straights
    >>> value = straights.evaluate("1 3 joker 4 5")
    >>> value.is_straight, value.gaps
    (True, 1)
    """

    cards: tuple[Card, ...]
    jokers: int
    gaps: int
    duplicates: tuple[int, ...]
    completion: tuple[int, ...] | None
    """The highest run that fits, with a high ace written 14."""

    @property
    def is_straight(self) -> bool:
        return self.completion is not None

    _compare_instead = "value.is_straight"

    def __str__(self) -> str:
        if self.completion is None:
            return _("no straight")
        return _("straight: {run}").format(run=_codes(self.completion))

    def explain(self) -> str:
        """The gaps, and what the jokers do about them."""
        if self.duplicates:
            return _(
                "A repeated value ({values}) rules out a straight, whatever the jokers do."
            ).format(values=_codes(self.duplicates))
        counts = {
            "gaps": ngettext("{count} gap", "{count} gaps", self.gaps).format(count=self.gaps),
            "jokers": ngettext("{count} joker", "{count} jokers", self.jokers).format(
                count=self.jokers
            ),
        }
        if self.completion is None:
            return _("{gaps} and {jokers}: too few jokers to fill the gaps.").format(**counts)
        held = {card.rank for card in self.cards}
        filled = [place for place in self.completion if _rank(place) not in held]
        if not filled:
            return _("Five values in a row, with no gap to fill.")
        return _("{gaps} and {jokers}. Filled in: {values}.").format(
            **counts, values=_codes(filled)
        )

    def tiles(self) -> list[markup.Tile]:
        """The cards in rising order, with each joker of a straight in its place."""
        if self.completion is None:
            return [
                tile_of(card, lit=card.rank.value in self.duplicates)
                for card in sorted(self.cards, key=lambda card: card.rank)
            ]
        held = {card.rank: card for card in self.cards}
        return [
            tile_of(held[rank]) if rank in held else tile_of(JOKER, f"= {rank}", lit=True)
            for rank in map(_rank, self.completion)
        ]

    def to_dict(self) -> dict[str, object]:
        return {
            "cards": [str(card) for card in self.cards],
            "is_straight": self.is_straight,
            "jokers": self.jokers,
            "gaps": self.gaps,
            "duplicates": list(self.duplicates),
            "completion": self.completion and list(self.completion),
        }

    def _repr_html_(self) -> str:
        return str(markup.result(self.tiles(), str(self), self.explain()))
