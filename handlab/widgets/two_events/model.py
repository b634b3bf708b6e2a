"""Two events among equally likely outcomes."""

from collections.abc import Set
from fractions import Fraction
from typing import NamedTuple


class EventPair(NamedTuple):
    """How many outcomes lie in each event, in both, and in all.

    >>> EventPair.of({1, 2, 3}, {3, 4}, 6).is_independent
    True
    """

    a: int
    b: int
    both: int
    outcomes: int

    @classmethod
    def of(cls, a: Set[object], b: Set[object], outcomes: int) -> "EventPair":
        return cls(len(a), len(b), len(a & b), outcomes)

    @property
    def either(self) -> int:
        return self.a + self.b - self.both

    @property
    def together(self) -> Fraction:
        return Fraction(self.both, self.outcomes)

    @property
    def product(self) -> Fraction:
        return Fraction(self.a * self.b, self.outcomes**2)

    @property
    def is_independent(self) -> bool:
        return self.together == self.product
