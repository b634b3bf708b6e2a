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


def solve(rows: list[Row]) -> Solved:
    """`rows[i]` holds the chances of the moves from state i. Row 0 is the start, and takes no step."""
    order = _order(rows)
    steps = [Fraction(bool(row) and state > 0) for state, row in enumerate(rows)]
    ins: list[set[int]] = [set() for _row in rows]
    for state, row in enumerate(rows):
        for target in row:
            ins[target].add(state)
    feeders = []
    for state in with_progress(order, len(order), _("Solving")) if len(order) > 100 else order:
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
    return Solved(rows[0], steps[0], feeders)
