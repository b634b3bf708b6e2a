"""A small chain given as a table, and what becomes of it in the long run."""

from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple, TypeAlias

from handlab.probability.chains import Chain
from handlab.probability.distribution import Distribution

Weights: TypeAlias = tuple[tuple[int, ...], ...]
"""Row i holds the weights of the moves out of state i. No row is all zeros."""
Chances: TypeAlias = tuple[Fraction, ...]


class LongRun(NamedTuple):
    shares: Chances
    """The expected share of the time spent in each state."""
    settles: bool
    """Whether the chances after n steps tend to those shares."""
    same_from_every_start: bool


def _moves(weights: Weights) -> list[Distribution[int]]:
    return [Distribution(dict(enumerate(row))) for row in weights]


def _listed(chances: Distribution[int], states: int) -> Chances:
    return tuple(chances.get(state, Fraction(0)) for state in range(states))


@lru_cache(maxsize=64)
def forecasts(weights: Weights, start: int, steps: int) -> tuple[Chances, ...]:
    """The chance of each state after 0, 1, … `steps` steps.

    >>> forecasts(((8, 2), (4, 6)), 0, 2)[2]
    (Fraction(18, 25), Fraction(7, 25))
    """
    moves, path = _moves(weights), [Distribution([start])]
    for _step in range(steps):
        path.append(path[-1].then(moves.__getitem__))
    return tuple(_listed(now, len(weights)) for now in path)


@lru_cache(maxsize=64)
def long_run(weights: Weights, start: int) -> LongRun:
    """Exact, so a chain that settles slowly is never taken for one that cycles.

    >>> long_run(((0, 1), (1, 0)), 0)
    LongRun(shares=(Fraction(1, 2), Fraction(1, 2)), settles=False, same_from_every_start=True)
    """
    states = len(weights)
    chains = [Chain(state, _moves(weights).__getitem__) for state in range(states)]
    shares = [_listed(chain.stationary(), states) for chain in chains]
    # Every period divides this stride, so the chain seen once a stride has a limit.
    stride = lcm(*range(1, states + 1))
    limit = Chain(start, lambda state: chains[state].after(stride)).stationary()
    return LongRun(shares[start], _listed(limit, states) == shares[start], len(set(shares)) == 1)
