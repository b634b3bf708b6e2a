"""Probability through hands of cards and digits.

>>> from handlab import all_hands, blackjack
>>> blackjack.evaluate("AS 7D 8C").total
16
>>> all_hands(2).map(blackjack.evaluate).probability(lambda value: value.blackjack)
Fraction(32, 663)
"""

import lazy_loader

# Each name loads on first use, from the module that __init__.pyi gives for it.
__getattr__, __dir__, _names = lazy_loader.attach_stub(__name__, __file__)

_NEED_HEAVY_LIBRARIES = ("course", "plots", "records", "widgets", "workshop")
__all__ = [name for name in _names if name not in _NEED_HEAVY_LIBRARIES]
