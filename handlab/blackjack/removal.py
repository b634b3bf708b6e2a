"""How the chance of a natural moves as cards leave the shoe."""

from fractions import Fraction
from typing import NamedTuple

from handlab.blackjack.shoe import Shoe, full_shoe, read_values, without
from handlab.cards.reading import Hand
from handlab.errors import HandError
from handlab.text.language import _


class Mix(NamedTuple):
    """All that a natural depends on: a shoe's aces, its ten-valued cards and the rest."""

    aces: int
    tens: int
    others: int

    @classmethod
    def of(cls, shoe: Shoe) -> "Mix":
        return cls(shoe[0], shoe[-1], sum(shoe[1:-1]))

    @property
    def cards(self) -> int:
        return sum(self)

    def natural_chance(self, *, with_replacement: bool = False) -> Fraction:
        """Ace then ten, or ten then ace: two paths with the same chance."""
        second_draw = self.cards if with_replacement else self.cards - 1
        if second_draw < 1:
            raise HandError(_("A hand needs two cards. Leave at least two in the shoe."))
        return 2 * Fraction(self.aces, self.cards) * Fraction(self.tens, second_draw)


def natural_chance(
    *, decks: int = 1, removed: Hand = (), with_replacement: bool = False
) -> Fraction:
    """Give the chance that the next two cards are a natural: an ace with a card that counts 10.

    Parameters
    ----------
    decks : the number of decks that are shuffled together.
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.
    with_replacement : True to put the first card back before the second is dealt.

    Examples
    --------
    >>> natural_chance(), natural_chance(removed="A 5"), natural_chance(with_replacement=True)
    (Fraction(32, 663), Fraction(48, 1225), Fraction(8, 169))
    """
    shoe = without(full_shoe(decks), read_values(removed))
    return Mix.of(shoe).natural_chance(with_replacement=with_replacement)
