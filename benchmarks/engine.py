"""The evaluators, the odds, the solver and the simulator."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import Any

from benchmarks import peers
from benchmarks.timing import compare, in_a_new_python, peak_megabytes, seconds
from handlab import blackjack, digits, poker, straights
from handlab.cards.deck import DECK

PEER_ROUNDS, OUR_ROUNDS = 10_000, 2_000_000
ODDS: dict[str, tuple[Callable[[], Any], Callable[[], list[int]], float]] = {
    "poker.odds / eval7": (poker.odds, peers.poker_counts, 25),
    "total_odds / icepool": (
        partial(blackjack.total_odds, 5, decks=6),
        partial(peers.total_counts, 5, 6),
        1,
    ),
    "digits.odds / icepool": (digits.odds, peers.digit_counts, 1),
    "straights.odds / icepool": (straights.odds, partial(peers.straight_counts, 2), 1),
}


def first_call(work: Callable[[], object]) -> Callable[[], float]:
    return partial(in_a_new_python, partial(seconds, work))


def _long_simulation() -> str:
    chart = blackjack.solve().chart
    took = seconds(lambda: blackjack.simulate(chart, rounds=100_000_000, seed=1))
    return f"100 million rounds: {took:.1f} s, {peak_megabytes():.0f} MB at the peak (limit 300)"


def run(passes: int) -> Iterator[str]:
    hands = [" ".join(map(str, cards)) for cards in combinations(DECK, 3)]
    assert all(blackjack.evaluate(hand).total == peers.total(hand).value for hand in hands)
    yield compare(
        "evaluate / blackjack21",
        lambda: seconds(lambda: deque(map(blackjack.evaluate, hands), 0)),
        lambda: seconds(lambda: deque(map(peers.total, hands), 0)),
        1 / 3,
        3 * passes,
    )
    simulation = partial(blackjack.simulate, blackjack.solve().chart, rounds=OUR_ROUNDS, seed=1)
    peer_rounds = partial(seconds, partial(peers.play, PEER_ROUNDS))
    yield compare(
        "simulate / blackjack21",
        lambda: seconds(simulation) * PEER_ROUNDS / OUR_ROUNDS,
        peer_rounds,
        100,
        passes,
    )
    yield compare("solve / blackjack21", first_call(blackjack.solve), peer_rounds, 1, passes)
    for name, (ours, peer, target) in ODDS.items():
        assert sorted(ours().counts.values()) == peer(), f"{name}: the answers differ"
        yield compare(name, first_call(ours), first_call(peer), target, passes)
    yield in_a_new_python(_long_simulation)
