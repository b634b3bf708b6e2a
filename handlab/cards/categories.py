"""The kinds of hand that the games share."""

from handlab.cards.deck import Ordered
from handlab.text.language import N_, _

_CATEGORY_NAMES = {
    "NOTHING": N_("nothing"),
    "HIGH_CARD": N_("high card"),
    "PAIR": N_("pair"),
    "TWO_PAIR": N_("two pair"),
    "THREE_OF_A_KIND": N_("three of a kind"),
    "STRAIGHT": N_("straight"),
    "FLUSH": N_("flush"),
    "FULL_HOUSE": N_("full house"),
    "FOUR_OF_A_KIND": N_("four of a kind"),
    "STRAIGHT_FLUSH": N_("straight flush"),
    "FIVE_OF_A_KIND": N_("five of a kind"),
    "ALL_DIFFERENT": N_("all different"),
}


class Combination(Ordered):
    """The base of each game's categories. They sort weakest first and print in words."""

    @property
    def key(self) -> str:
        """The name in JSON, the same in every language."""
        return self.name.lower()

    def __str__(self) -> str:
        return _(_CATEGORY_NAMES[self.name])
