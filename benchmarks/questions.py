"""The questions of a first course, seven-card poker, resplits and a long chain."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from benchmarks import icepool_questions, peers
from benchmarks.engine import first_call
from benchmarks.timing import compare, in_a_new_python, seconds
from handlab import blackjack, poker
from tests.questions import QUESTIONS, ruin


def _timed(name: str, ask: Callable[[], object]) -> float:
    answers = []
    took = seconds(lambda: answers.append(ask()))
    assert answers == [QUESTIONS[name][1]], f"{name}: {answers}"
    return took


def _first_calls() -> dict[str, tuple[float, float]]:
    """Each question's seconds here, and in icepool or else 0."""
    theirs = icepool_questions.QUESTIONS
    return {
        name: (_timed(name, ask), _timed(name, theirs[name]) if name in theirs else 0)
        for name, (ask, _answer) in QUESTIONS.items()
    }


def _long_walk(win: float) -> None:
    walk = ruin(500, 999, win)
    walk.ends(), walk.mean_steps()


def run(passes: int) -> Iterator[str]:
    runs = [in_a_new_python(_first_calls) for _pass in range(passes)]
    ours = {name: median(each[name][0] for each in runs) for name in QUESTIONS}
    ratios = [
        median(each[name][1] / each[name][0] for each in runs)
        for name in icepool_questions.QUESTIONS
    ]
    slowest = max(ours, key=ours.__getitem__)
    yield f"the slowest of {len(ours)} questions, {slowest}: {ours[slowest]:.2f} s (limit 1)"
    yield (
        f"{len(ratios)} questions / icepool: median {median(ratios):.2f}× "
        f"({min(ratios):.2f} to {max(ratios):.2f}), target 1×"
    )
    aces = partial(poker.showdown, "AS AH", "KD KC")
    assert sorted(aces().counts.values()) == peers.showdown_counts()
    yield compare(
        "showdown / eval7", first_call(aces), first_call(peers.showdown_counts), 1, passes
    )
    resplits = partial(blackjack.solve, blackjack.Rules(max_hands=4, resplit_aces=True))
    yield compare(
        "solve with resplits / without",
        first_call(resplits),
        first_call(blackjack.solve),
        1 / 3,
        passes,
    )
    yield f"poker.odds(size=7): {first_call(partial(poker.odds, size=7))():.3f} s (limit 1)"
    yield f"a walk of 1,000 states at 47%: {first_call(partial(_long_walk, 0.47))():.1f} s"
