"""What a poker hand makes: in numbers, in words, in JSON and as cards."""

from dataclasses import dataclass

from handlab.cards.deck import JOKER, Card, Rank, tile_of
from handlab.cards.hand_values import Evaluated
from handlab.poker.ranking import Category
from handlab.text import markup
from handlab.text.language import _, ngettext


@dataclass(frozen=True, slots=True, eq=False)
class Value(Evaluated):
    """The best five cards of a poker hand, as `evaluate` gives them.

    Parameters
    ----------
    cards : the five cards.
    category : their `Category`.
    strength : numbers by which hands compare. The greater strength wins.
    jokers_as : the cards that any jokers stand for.

    Examples
    --------
    >>> from handlab import poker
    >>> poker.evaluate("AS AD 9C 9H 2S").category
    Category.TWO_PAIR
    """

    cards: tuple[Card, ...]
    category: Category
    strength: tuple[int, ...]
    """The category's place in the ranking, then the ranks that break ties, with the ace as 14."""
    jokers_as: tuple[Card, ...]

    _compare_instead = "value.category == poker.Category.FLUSH"

    def __str__(self) -> str:
        return str(self.category)

    def explain(self) -> str:
        """What each joker became, and the ranks that break a tie."""
        ranks = " ".join(Rank(1 if height == 14 else height).code for height in self.strength[1:])
        ties = _("Ranks that break a tie, in order: {ranks}.").format(ranks=ranks)
        if not self.jokers_as:
            return ties
        jokers = ngettext(
            "The joker plays as {cards}.", "The jokers play as {cards}.", len(self.jokers_as)
        )
        return jokers.format(cards=" ".join(card.face for card in self.jokers_as)) + " " + ties

    def tiles(self) -> list[markup.Tile]:
        played = iter(self.jokers_as)
        return [
            tile_of(card, f"= {next(played).face}", lit=True) if card == JOKER else tile_of(card)
            for card in self.cards
        ]

    def to_dict(self) -> dict[str, object]:
        return {
            "cards": [str(card) for card in self.cards],
            "category": self.category.key,
            "strength": list(self.strength),
            "jokers_as": [str(card) for card in self.jokers_as],
        }

    def _repr_html_(self) -> str:
        return str(markup.result(self.tiles(), str(self), self.explain()))
