"""How an outcome is named in tables and plots."""

from fractions import Fraction

from handlab.cards import Card, Ordered
from handlab.language import N_, _, number, pgettext, places_apart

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


class Term(str):
    """An outcome that is English text in code, such as "bust", and is translated for display."""

    __slots__ = ()


def label(outcome: object) -> str:
    """An outcome in the current language. Text that a user chose stays as it is."""
    if isinstance(outcome, Term):
        return _(outcome)
    if isinstance(outcome, Card):
        return outcome.face
    if isinstance(outcome, tuple) and not hasattr(outcome, "_fields"):
        return " ".join(map(label, outcome))
    if isinstance(outcome, float):
        return f"{outcome:.10g}".replace(".", pgettext("decimal mark", "."))
    return str(outcome)


def one_in(chance: Fraction) -> str:
    """
    >>> one_in(Fraction(32, 663))
    '1 in 20.7'
    """
    times = 1 / chance
    if times >= 10**15:
        return _("1 in {times}").format(times=f"10^{len(str(round(times))) - 1}+")
    rounded = number(times, places_apart(times, 1, 1) if 1 < times < 100 else 0)
    if 0 < times - 1 < 1e-6:
        rounded = number(1, 6) + "…"
    return _("1 in {times}").format(times=rounded)
