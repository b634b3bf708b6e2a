"""Solving a chain exactly, by taking out one state at a time and joining up the paths through it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from heapq import heapify, heappop, heappush

from handlab.errors import HandError
from handlab.limits import MAX_CHAIN_WORK
from handlab.text.language import _
from handlab.text.numbers import number
from handlab.text.progress_bars import with_progress

Row = dict[int, Fraction]


@dataclass(frozen=True)
class Solved:
    reached: Row
    """The chance of coming to each state that is left: an end, or one state of each closed loop."""
    mean_steps: Fraction
    feeders: list[tuple[int, Row]]
    """Each state taken out, with its visits for each visit to a state that was then left."""
    equations: list[tuple[int, Fraction, Row]]
    """Each state taken out: its mean steps are a constant, plus shares of those of later states."""

    def mean_steps_from_each(self) -> Row:
        means: Row = {}
        for state, constant, shares in reversed(self.equations):
            means[state] = constant + sum(share * means.get(to, 0) for to, share in shares.items())
        return means

    def long_run(self) -> Row:
        visits, loop_of = dict.fromkeys(self.reached, Fraction(1)), {s: s for s in self.reached}
        for state, sources in reversed(self.feeders):
            if lasting := [source for source in sources if source in visits]:
                visits[state] = sum((visits[s] * sources[s] for s in lasting), Fraction(0))
                loop_of[state] = loop_of[lasting[0]]
        totals: Row = defaultdict(Fraction)
        for state, count in visits.items():
            totals[loop_of[state]] += count
        share = {loop: self.reached[loop] / total for loop, total in totals.items()}
        return {state: count * share[loop_of[state]] for state, count in visits.items()}


def _order(targets: Sequence[Mapping[int, object]]) -> list[int]:
    """The state with the fewest paths through it first. This needs no arithmetic, so a refusal is quick."""
    outs = [set(row) - {state} for state, row in enumerate(targets)]
    ins: list[set[int]] = [set() for _row in targets]
    for state, row in enumerate(outs):
        for target in row:
            ins[target].add(state)
    queue = [(len(ins[state]) * len(outs[state]), state) for state in range(1, len(targets))]
    heapify(queue)
    order, work = [], 0
    while queue:
        paths, state = heappop(queue)
        if (now := len(ins[state]) * len(outs[state])) > paths:
            heappush(queue, (now, state))
        elif outs[state]:
            order.append(state)
            if (work := work + now) > MAX_CHAIN_WORK:
                message = _(
                    "Solving this chain passes the limit of {limit} paths. Merge states that "
                    "share the same future."
                )
                raise HandError(message.format(limit=number(MAX_CHAIN_WORK)))
            for source in ins[state]:
                outs[source] |= outs[state]
                outs[source] -= {state, source}
            for target in outs[state]:
                ins[target] |= ins[state]
                ins[target] -= {state, target}
    return order


def solve(rows: list[Row], costs: Row | None = None) -> Solved:
    """`rows[i]` holds the chances of the moves from state i. Row 0 is the start, and takes no step.

    With `costs`, a step from a state counts as that state's cost, and not as 1.
    """
    order = _order(rows)
    if costs is None:
        costs = {state: Fraction(1) for state, row in enumerate(rows) if row and state}
    steps = [costs.get(state, Fraction(0)) for state in range(len(rows))]
    ins: list[set[int]] = [set() for _row in rows]
    for state, row in enumerate(rows):
        for target in row:
            ins[target].add(state)
    feeders, equations = [], []
    for state in with_progress(order, len(order), _("Solving")):
        row = rows[state]
        leaves, sources = 1 - row.pop(state, 0), {}
        for source in ins[state] - {state}:
            sources[source] = visits = rows[source].pop(state) / leaves
            steps[source] += visits * steps[state]
            for target, chance in row.items():
                rows[source][target] = rows[source].get(target, 0) + visits * chance
                ins[target].add(source)
        for target in row:
            ins[target].discard(state)
        feeders.append((state, sources))
        equations.append((state, steps[state] / leaves, {to: p / leaves for to, p in row.items()}))
    return Solved(rows[0], steps[0], feeders, equations)
