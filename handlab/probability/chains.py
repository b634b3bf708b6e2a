"""A process that moves from state to state, where only the present state matters."""

import random
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Any

from handlab.arguments import whole_number
from handlab.errors import HandError, quote
from handlab.limits import MAX_COPIES, MAX_MOVES, MAX_STATES, MAX_STATES_AT_ONCE
from handlab.probability import elimination, user_functions
from handlab.probability.distribution import Distribution, as_distribution, sorted_by_outcome
from handlab.probability.seeds import generator
from handlab.text import markup
from handlab.text.labels import label
from handlab.text.language import _
from handlab.text.numbers import number, percent
from handlab.text.progress_bars import with_progress

_STATES_SHOWN, _MOVES_SHOWN = 12, 8


def _too_many(limit: int) -> HandError:
    message = _(
        "This chain passes the limit of {limit} states or {moves} moves. Keep in a state only what "
        "its future depends on, or stop the process somewhere."
    )
    return HandError(message.format(limit=number(limit), moves=number(MAX_MOVES)))


class Chain:
    """`step(state)` gives the distribution of the next state, or None where the process ends.

    >>> from handlab import die
    >>> rolls = Chain(0, lambda last: None if last == 6 else die())
    >>> rolls.mean_steps(), rolls.after(2)[6]
    (Fraction(6, 1), Fraction(11, 36))
    """

    def __init__(self, start: Hashable, step: Callable[[Any], Any]) -> None:
        if not callable(step):
            message = _(
                "{value} is not a function. Give one that takes a state and gives the next "
                "state's distribution."
            )
            raise HandError(message.format(value=quote(step)))
        self._start, self._step = as_distribution(start), step
        self._moves: dict[Any, Distribution[Any] | None] = {}

    def _next(self, state: Any) -> Distribution[Any] | None:
        if state not in self._moves:
            (result,) = user_functions.results_of(self._step, [state], lambda _other: True)
            self._moves[state] = None if result is None else as_distribution(result)
        return self._moves[state]

    def after(self, n: int) -> Distribution[Any]:
        """The state after `n` steps. A process that has ended stays where it is."""
        now, steps = self._start, range(whole_number("n", n, 0, MAX_COPIES))
        for _step in with_progress(steps, n, _("Counting")) if n > 100 else steps:
            moves = 0
            for state in now:
                if (moves := moves + len(self._next(state) or ())) > MAX_MOVES:
                    raise _too_many(MAX_STATES_AT_ONCE)
            if not moves:
                break
            now = now.then(lambda state: self._moves[state] or state)
            if len(now) > MAX_STATES_AT_ONCE:
                raise _too_many(MAX_STATES_AT_ONCE)
        return now

    def _reachable(self) -> Iterable[Any]:
        """The states, nearest first."""
        states, seen, moves = list(self._start), set(self._start), 0
        for state in states:
            yield state
            targets = self._next(state) or ()
            states += [target for target in targets if target not in seen]
            seen.update(targets)
            if (moves := moves + len(targets)) > MAX_MOVES or len(states) > MAX_STATES:
                raise _too_many(MAX_STATES)

    @cached_property
    def _states(self) -> list[Any]:
        return list(self._reachable())

    @cached_property
    def _solved(self) -> elimination.Solved:
        places = {state: place for place, state in enumerate(self._states, 1)}
        moves: list[Any] = [self._start, *(self._moves[state] or {} for state in self._states)]
        return elimination.solve(
            [{places[to]: chance for to, chance in row.items()} for row in moves]
        )

    def _named(self, chances: elimination.Row) -> Distribution[Any]:
        return Distribution(
            sorted_by_outcome(
                {self._states[place - 1]: chances[place] for place in sorted(chances)}
            )
        )

    def _require_an_end(self) -> None:
        sources: dict[Any, list[Any]] = {state: [] for state in self._states}
        for state in self._states:
            for target in self._moves[state] or ():
                sources[target].append(state)
        can_end = [state for state in self._states if self._moves[state] is None]
        for state in can_end:
            can_end += [s for s in sources.pop(state, ()) if s in sources]
        if sources:
            message = _(
                "This chain may never end: from the state {state}, no path leads to an end. Have "
                "step return None where it stops, or ask for stationary()."
            )
            raise HandError(message.format(state=quote(next(iter(sources)))))

    def ends(self) -> Distribution[Any]:
        """The state in which the process ends."""
        self._require_an_end()
        return self._named(self._solved.reached)

    def mean_steps(self) -> Fraction:
        """The average number of steps until it ends."""
        self._require_an_end()
        return self._solved.mean_steps

    def stationary(self) -> Distribution[Any]:
        """The share of the time that it is expected to spend in each state, in the long run."""
        return self._named(self._solved.long_run())

    def walk(
        self, seed: int | random.Random | None = None, *, steps: int | None = None
    ) -> list[Any]:
        """One path at random, from the start: to its end, or for at most so many `steps`."""
        most = MAX_COPIES if steps is None else whole_number("steps", steps, 0, MAX_COPIES)
        source = generator(seed)
        path = self._start.sample(1, source)
        while (moves := self._next(path[-1])) and len(path) <= most:
            path += moves.sample(1, source)
        if moves and steps is None:
            message = _(
                "This path has not ended within the limit of {limit} steps. Say how many you "
                "want: walk(steps=20)."
            )
            raise HandError(message.format(limit=number(MAX_COPIES)))
        return path

    def _table(self) -> tuple[list[str], list[list[str]]]:
        def words(moves: Distribution[Any] | None) -> str:
            if moves is None:
                return _("the end")
            shown = [f"{label(to)} ({percent(moves[to])})" for to in islice(moves, _MOVES_SHOWN)]
            return ", ".join(shown + ["…"] * (len(moves) > _MOVES_SHOWN))

        states = list(islice(self._reachable(), _STATES_SHOWN + 1))
        rows = [[label(state), words(self._next(state))] for state in states[:_STATES_SHOWN]]
        return [_("state"), _("next")], rows + [["…", ""]] * (len(states) > _STATES_SHOWN)

    def __repr__(self) -> str:
        return "\n".join(
            f"{state} → {moves}".removesuffix(" → ") for state, moves in self._table()[1]
        )

    def _repr_html_(self) -> str:
        return str(markup.table(*self._table(), words=2))
