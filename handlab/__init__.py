"""Probability through hands of cards and digits.

>>> from handlab import all_hands, blackjack
>>> blackjack.evaluate("AS 7D 8C").total
16
>>> all_hands(2).map(blackjack.evaluate).probability(lambda value: value.blackjack)
Fraction(32, 663)
"""

from importlib import import_module
from types import ModuleType

from handlab import blackjack, digits, poker, straights
from handlab.cards.dealing import all_deals, all_hands, deal, deal_until
from handlab.cards.deck import Card, Rank, Suit
from handlab.errors import HandError
from handlab.probability.chains import Chain
from handlab.probability.chi_square import fit
from handlab.probability.dice import binomial, die, independent
from handlab.probability.distribution import Distribution
from handlab.text.language import set_language
from handlab.text.numbers import percent

__all__ = [
    "Card",
    "Chain",
    "Distribution",
    "HandError",
    "Rank",
    "Suit",
    "all_deals",
    "all_hands",
    "binomial",
    "blackjack",
    "deal",
    "deal_until",
    "die",
    "digits",
    "fit",
    "independent",
    "percent",
    "poker",
    "set_language",
    "straights",
]


def __getattr__(name: str) -> ModuleType:
    """The later layers load on first use, since they need heavy libraries."""
    if name not in ("records", "plots", "widgets", "course", "workshop"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
