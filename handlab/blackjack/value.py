"""What a blackjack hand is worth: in numbers, in words, in JSON and as cards."""

from dataclasses import dataclass

from handlab.cards.deck import Card, Rank, tile_of
from handlab.cards.hand_values import Evaluated
from handlab.text import markup
from handlab.text.language import _


def total_name(total: int, soft: bool) -> str:
    if total > 21:
        return _("bust {total}").format(total=total)
    return (_("soft {total}") if soft else _("hard {total}")).format(total=total)


@dataclass(frozen=True, slots=True, eq=False)
class Value(Evaluated):
    """What a blackjack hand is worth, as `evaluate` gives it.

    It also has `soft`, `blackjack`, `bust`, `card_count`, `aces_as_11`, `aces_as_1` and `steps`.

    Parameters
    ----------
    cards : the cards of the hand.
    total : the best total.

    Examples
    --------
    >>> from handlab import blackjack
    >>> value = blackjack.evaluate("AS 7D")
    >>> value.total, value.soft, value.bust
    (18, True, False)
    """

    cards: tuple[Card, ...]
    total: int

    @property
    def soft(self) -> bool:
        return self.aces_as_11 > 0

    @property
    def blackjack(self) -> bool:
        return self.total == 21 and self.card_count == 2

    @property
    def bust(self) -> bool:
        return self.total > 21

    @property
    def card_count(self) -> int:
        return len(self.cards)

    @property
    def aces_as_1(self) -> int:
        return (sum(card.rank.points for card in self.cards) - self.total) // 10

    @property
    def aces_as_11(self) -> int:
        return sum(card.rank is Rank.ACE for card in self.cards) - self.aces_as_1

    @property
    def steps(self) -> tuple[int, ...]:
        """The first sum, then the sum after each ace drops."""
        return tuple(range(self.total + 10 * self.aces_as_1, self.total - 1, -10))

    _compare_instead = "value.total == 21"

    def __str__(self) -> str:
        return _("blackjack (soft 21)") if self.blackjack else total_name(self.total, self.soft)

    def explain(self) -> str:
        """The sum, and each ace that drops."""
        terms = " + ".join(str(card.rank.points) for card in self.cards)
        sentences = [f"{terms} = {self.steps[0]}."] if self.card_count > 1 else []
        for total in self.steps[1:]:
            sentences.append(_("Over 21, so an ace drops to 1: {total}.").format(total=total))
        if self.blackjack:
            sentences.append(_("Two cards that make 21 are a blackjack."))
        elif self.soft:
            sentences.append(_("An ace still counts 11, so the total is soft."))
        elif self.bust:
            sentences.append(_("Over 21 with no ace left to drop: bust."))
        else:
            sentences.append(_("No ace counts 11, so the total is hard."))
        return " ".join(sentences)

    def tiles(self) -> list[markup.Tile]:
        """The cards, each above what it counts."""
        aces = iter(["11"] * self.aces_as_11 + ["11 → 1"] * self.aces_as_1)
        notes = [
            next(aces) if card.rank is Rank.ACE else str(card.rank.points) for card in self.cards
        ]
        return [
            tile_of(card, note, lit=note == "11")
            for card, note in zip(self.cards, notes, strict=True)
        ]

    def to_dict(self) -> dict[str, object]:
        fields = ("total", "soft", "blackjack", "bust", "card_count", "aces_as_11", "aces_as_1")
        return {
            "cards": [str(card) for card in self.cards],
            **{field: getattr(self, field) for field in fields},
            "steps": list(self.steps),
        }

    def _repr_html_(self) -> str:
        return str(markup.result(self.tiles(), str(self), self.explain()))
