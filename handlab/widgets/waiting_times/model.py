"""Drawing until something happens: single runs, and the law of their length."""

import random
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from math import comb, perm
from typing import NamedTuple

from handlab.cards.deck import DECK, Rank
from handlab.probability.seeds import below, shuffled

DAYS, DIGITS = 365, 10
_ACES = frozenset(place for place, card in enumerate(DECK) if card.rank is Rank.ACE)
_OTHERS = len(DECK) - len(_ACES)
_HORIZON = 600  # A longer wait has a chance below 1e-20.


class Wait(NamedTuple):
    """Draws among `kinds` equally likely things, numbered from 0."""

    kinds: int
    is_over: Callable[[list[int]], bool]
    longer_than: Callable[[int], float]
    """The chance that so many draws are not enough."""
    replace: bool = True

    def run(self, source: random.Random) -> list[int]:
        draws, drawn = self._draws(source), list[int]()
        while not (drawn and self.is_over(drawn)):
            drawn.append(next(draws))
        return drawn

    def _draws(self, source: random.Random) -> Iterator[int]:
        if self.replace:
            return iter(lambda: below(self.kinds, source), -1)
        return shuffled(range(self.kinds), source)


def _ends_on_an_ace(drawn: list[int]) -> bool:
    return drawn[-1] in _ACES


def _some_digit_missing(draws: int) -> float:
    """By inclusion–exclusion, in whole numbers because the terms nearly cancel."""
    ways: int = sum(
        (-1) ** (missing + 1) * comb(DIGITS, missing) * (DIGITS - missing) ** draws
        for missing in range(1, DIGITS + 1)
    )
    return float(ways / DIGITS**draws)


ACE = Wait(
    len(DECK),
    _ends_on_an_ace,
    lambda n: comb(_OTHERS, n) / comb(len(DECK), n) if n <= _OTHERS else 0.0,
    replace=False,
)
ACE_PUT_BACK = Wait(len(DECK), _ends_on_an_ace, lambda n: (_OTHERS / len(DECK)) ** n)
EVERY_DIGIT = Wait(DIGITS, lambda drawn: len(set(drawn)) == DIGITS, _some_digit_missing)
SHARED_BIRTHDAY = Wait(
    DAYS, lambda drawn: drawn[-1] in drawn[:-1], lambda n: perm(DAYS, n) / DAYS**n
)


class Remaining(NamedTuple):
    """The law of the draws still to come. `chances[0]` is that of exactly one more."""

    chances: tuple[float, ...]
    mean: float
    likeliest: int


@cache
def _tails(wait: Wait) -> tuple[float, ...]:
    return tuple(map(wait.longer_than, range(_HORIZON)))


@cache
def remaining(wait: Wait, already: int = 0) -> Remaining:
    """Given that `already` draws were not enough, which must be possible.

    >>> round(remaining(ACE).mean, 9), round(remaining(ACE_PUT_BACK, 20).mean, 9)
    (10.6, 13.0)
    """
    tails = _tails(wait)[already:]
    chances = tuple((before - after) / tails[0] for before, after in pairwise(tails))
    return Remaining(chances, sum(tails) / tails[0], chances.index(max(chances)) + 1)
