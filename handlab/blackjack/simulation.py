"""Simulated rounds, in seeded chunks that any executor can share out."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from functools import partial
from math import ceil, nan, sqrt
from typing import TypeVar

import numpy as np

from handlab.arguments import whole_number
from handlab.blackjack.batch import FreshShoes, Table, net_results
from handlab.blackjack.chart import Chart, Policy
from handlab.blackjack.multisets import Array
from handlab.blackjack.rules import DEFAULT_RULES, Rules, check_rules
from handlab.probability.distribution import Distribution
from handlab.probability.seeds import MAX_SEED, below, generator
from handlab.text.language import _
from handlab.text.markup import Printer
from handlab.text.numbers import number, percent
from handlab.text.progress_bars import with_progress

T = TypeVar("T")

# Changing either size changes what a seed gives.
_BATCH = 2**15
_CHUNK = 2**19
_CHUNKS_IN_FLIGHT = 256
MAX_ROUNDS = 10**12
MAX_PATH_ROUNDS = 10_000_000


@dataclass(frozen=True)
class Simulation:
    """The results that `simulate` gives, with their `mean`, `standard_error`, `counts` and `rounds`.

    Parameters
    ----------
    distribution : how often each net result came, in units of the first bet.

    Examples
    --------
    >>> run = simulate(lambda total, soft, upcard: total < 17, rounds=1000, seed=1)
    >>> round(run.mean, 3), round(run.standard_error, 3)
    (-0.07, 0.031)
    """

    distribution: Distribution[float]

    @property
    def counts(self) -> Mapping[float, int]:
        return self.distribution.counts

    @property
    def rounds(self) -> int:
        return self.distribution.total

    @property
    def mean(self) -> float:
        return float(self.distribution.mean())

    @property
    def standard_error(self) -> float:
        """The typical distance between `mean` and the exact value; nan after a single round."""
        return sqrt(self.distribution.variance() / (self.rounds - 1)) if self.rounds > 1 else nan

    def to_dict(self) -> dict[str, object]:
        return {
            "rounds": self.rounds,
            "mean": self.mean,
            "standard_error": self.standard_error,
            "counts": {f"{net:g}": count for net, count in self.counts.items()},
        }

    def __str__(self) -> str:
        return _("{rounds} rounds: mean {mean} of the first bet, standard error {error}.").format(
            rounds=number(self.rounds),
            mean=percent(self.mean, 2, signed=True),
            error=percent(self.standard_error, 2),
        )

    def _repr_pretty_(self, printer: Printer, _cycle: bool) -> None:
        printer.text(str(self))


def simulate(
    policy: Policy,
    rules: Rules = DEFAULT_RULES,
    *,
    rounds: int,
    seed: int | None = None,
    executor: Executor | None = None,
) -> Simulation:
    """Play many rounds, each from a fresh shoe, and give their results as a `Simulation`.

    Parameters
    ----------
    policy : a `Chart`, or a function `(total, soft, upcard)` that says whether to hit. There an
        ace is 1.
    rules : the house rules, as `Rules`.
    rounds : the number of rounds to play.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.
    executor : a `concurrent.futures` executor that shares out the work. A seed gives the same
        result with any.

    Examples
    --------
    >>> simulate(lambda total, soft, upcard: total < 17, rounds=1000, seed=1).rounds
    1000
    """
    rounds = whole_number("rounds", rounds, 1, MAX_ROUNDS)
    work = partial(_count_chunk, _table(policy, rules), rules.decks, _entropy(seed), rounds)
    chunks = range(ceil(rounds / _CHUNK))
    done = map(work, chunks) if executor is None else _share_out(work, chunks, executor)
    counts: Counter[float] = Counter()
    for outcomes in with_progress(done, len(chunks), _("Playing")):
        for outcome, count in enumerate(outcomes):
            counts[float(net_results(rules)[outcome])] += count
    return Simulation(Distribution(dict(sorted(counts.items()))))


def bankrolls(
    policy: Policy,
    rules: Rules = DEFAULT_RULES,
    *,
    rounds: int,
    players: int = 1,
    start: float = 0,
    seed: int | None = None,
) -> Array:
    """Simulate the money of players who bet 1 on each round.

    The result is an array with a row for each player and a column for each round, and column 0
    holds `start`. Nobody stops at zero, so a player may go into debt.

    Parameters
    ----------
    policy : a `Chart`, or a function `(total, soft, upcard)` that says whether to hit. There an
        ace is 1.
    rules : the house rules, as `Rules`.
    rounds : the number of rounds to play.
    players : the number of players.
    start : each player's money at first.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> bankrolls(lambda total, soft, upcard: total < 17, rounds=5, start=10, seed=1).tolist()
    [[10.0, 11.0, 10.0, 10.0, 11.0, 12.0]]
    """
    players = whole_number("players", players, 1, MAX_PATH_ROUNDS)
    rounds = whole_number("rounds", rounds, 1, MAX_PATH_ROUNDS // players)
    work = partial(
        _play_chunk, _table(policy, rules), rules.decks, _entropy(seed), players * rounds
    )
    chunks = range(ceil(players * rounds / _CHUNK))
    outcomes = np.concatenate(list(with_progress(map(work, chunks), len(chunks), _("Playing"))))
    paths = np.full((players, rounds + 1), float(start))
    paths[:, 1:] = net_results(rules)[outcomes].reshape(players, rounds)
    return np.cumsum(paths, axis=1, out=paths)


def _table(policy: Policy, rules: Rules) -> Table:
    check_rules(rules)
    return Table(Chart.from_policy(policy), rules)


def _entropy(seed: int | None) -> int:
    return (
        below(MAX_SEED, generator(None))
        if seed is None
        else whole_number("seed", seed, 0, MAX_SEED)
    )


def _play_chunk(table: Table, decks: int, entropy: int, rounds: int, chunk: int) -> Array:
    # Raw PCG64 bits, unlike a Generator's methods, stay the same across NumPy versions.
    bits = np.random.PCG64(np.random.SeedSequence(entropy, spawn_key=(chunk,)))
    size = min(_CHUNK, rounds - chunk * _CHUNK)
    shoes, outcomes = FreshShoes(decks), []
    for start in range(0, size, _BATCH):
        shoes.refill(count := min(_BATCH, size - start), bits)
        outcomes.append(table.play(shoes, count))
    return np.concatenate(outcomes)


def _count_chunk(table: Table, decks: int, entropy: int, rounds: int, chunk: int) -> list[int]:
    return list(map(int, np.bincount(_play_chunk(table, decks, entropy, rounds, chunk))))


def _share_out(work: Callable[[int], T], chunks: Iterable[int], executor: Executor) -> Iterator[T]:
    """Like `executor.map`, but it never holds a future for every chunk of a long run."""
    waiting: deque[Future[T]] = deque()
    try:
        for chunk in chunks:
            waiting.append(executor.submit(work, chunk))
            if len(waiting) >= _CHUNKS_IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()
