"""A process that moves from state to state, where only the present state matters."""

import random
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from handlab.arguments import whole_number
from handlab.errors import HandError, quote
from handlab.limits import MAX_COPIES, MAX_MOVES, MAX_STATES, MAX_STATES_AT_ONCE, MAX_STEPS_WORK
from handlab.probability import elimination, user_functions
from handlab.probability.distribution import (
    Distribution,
    as_distribution,
    mixture,
    sorted_by_outcome,
)
from handlab.probability.matrices import moves_of_matrix
from handlab.probability.seeds import generator
from handlab.probability.unlisted import UnlistedLaw
from handlab.text import markup
from handlab.text.labels import label
from handlab.text.language import _
from handlab.text.numbers import number, percent
from handlab.text.progress_bars import with_progress

if TYPE_CHECKING:
    from handlab.probability.laws.law import Law

_STATES_SHOWN, _MOVES_SHOWN = 12, 8


def _too_many(limit: int) -> HandError:
    message = _(
        "This chain passes the limit of {limit} states or {moves} moves. Keep in a state only what "
        "its future depends on, or stop the process somewhere."
    )
    return HandError(message.format(limit=number(limit), moves=number(MAX_MOVES)))


class Chain:
    """A Markov chain: a process in which the next state depends only on the present one.

    All its answers are exact, loops included.

    Parameters
    ----------
    start : the first state, or its distribution.
    step : a function that takes a state and gives the next state's distribution, or None where
        the process ends.

    Examples
    --------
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

    @classmethod
    def from_matrix(
        cls, rows: Iterable[Iterable[Any]], start: Any, states: Iterable[Hashable] | None = None
    ) -> "Chain":
        """Make a chain from its transition matrix. It ends in any state that it never leaves.

        Parameters
        ----------
        rows : for each state, the chances of moving to each state. Every row adds up to 1.
        start : the first state, or its distribution.
        states : the states' names, in the order of the rows. By default they count from 0.

        Examples
        --------
        >>> weather = Chain.from_matrix([[0.9, 0.1], [0.5, 0.5]], "dry", states=["dry", "wet"])
        >>> weather.stationary()["dry"]
        Fraction(5, 6)
        """
        moves = moves_of_matrix(rows, states)
        for state in as_distribution(start):
            if state not in moves:
                message = _("The start, {start}, is not one of the states: {states}.")
                raise HandError(message.format(start=quote(state), states=quote(list(moves), 80)))
        return cls(start, moves.__getitem__)

    def _next(self, state: Any) -> Distribution[Any] | None:
        if state not in self._moves:
            (result,) = user_functions.results_of(self._step, [state], lambda _other: True)
            if isinstance(result, UnlistedLaw):
                raise HandError(
                    _("A chain's step must have finitely many outcomes. Use a Distribution.")
                )
            self._moves[state] = None if result is None else as_distribution(result)
        return self._moves[state]

    def after(self, n: int) -> Distribution[Any]:
        """Give the distribution of the state after `n` steps. A chain that has ended stays put.

        >>> Chain(0, lambda place: Distribution([place - 1, place + 1])).after(2)[0]
        Fraction(1, 2)
        """
        now, n = self._start, whole_number("n", n, 0, MAX_COPIES)
        for step in with_progress(range(n), n, _("Counting")):
            moves = 0
            for state in now:
                if (moves := moves + len(self._next(state) or ())) > MAX_MOVES:
                    raise _too_many(MAX_STATES_AT_ONCE)
            if not moves:
                break
            if moves * (n - step) > MAX_STEPS_WORK:
                message = _(
                    "So many steps would pass the limit of {limit} moves in all. Take fewer. If "
                    "each step only adds to a total, use sum_of on the distribution of one step."
                )
                raise HandError(message.format(limit=number(MAX_STEPS_WORK)))
            stages = [self._moves[state] or Distribution({state: 1}) for state in now]
            if len(now := mixture(stages, now.counts.values())) > MAX_STATES_AT_ONCE:
                raise _too_many(MAX_STATES_AT_ONCE)
        return Distribution(now.counts)._knowing((), any_word=True)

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
    def _places(self) -> dict[Any, int]:
        return {state: place for place, state in enumerate(self._states, 1)}

    def _rows(self) -> list[elimination.Row]:
        """The start, and then each state's moves, with states as their places from 1."""
        moves: list[Any] = [self._start, *(self._moves[state] or {} for state in self._states)]
        return [{self._places[to]: chance for to, chance in row.items()} for row in moves]

    @cached_property
    def _solved(self) -> elimination.Solved:
        return elimination.solve(self._rows())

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
        """Give the distribution of the state in which the chain ends. It must be sure to end.

        >>> Chain(1, lambda n: Distribution([n - 1, n + 1]) if 0 < n < 4 else None).ends()[4]
        Fraction(1, 4)
        """
        self._require_an_end()
        return self._named(self._solved.reached)

    def mean_steps(self) -> Fraction:
        """Give the mean number of steps until the chain ends. It must be sure to end.

        >>> Chain(1, lambda n: Distribution([n - 1, n + 1]) if 0 < n < 4 else None).mean_steps()
        Fraction(3, 1)
        """
        self._require_an_end()
        return self._solved.mean_steps

    def steps(self) -> "Law":
        """Give the law of the number of steps until the chain ends. It must be sure to end.

        >>> two_heads = Chain(0, lambda run: {run + 1: 1, 0: 1} if run < 2 else None).steps()
        >>> two_heads[3], two_heads.mean(), two_heads.variance()
        (Fraction(1, 8), Fraction(6, 1), Fraction(22, 1))
        """
        from handlab.probability.laws.whole_numbers import StepsToTheEnd

        mean = self.mean_steps()
        # T(T + 1)/2 is the sum, over the states on the way, of the steps that are left from each.
        left = self._solved.mean_steps_from_each()
        triangular = elimination.solve(self._rows(), left).mean_steps
        return StepsToTheEnd(self._rows(), mean, 2 * triangular - mean - mean**2)

    def stationary(self) -> Distribution[Any]:
        """Give the share of the time that the chain is expected to spend in each state.

        This is the long run from its own start.

        >>> Chain("on", lambda now: {"on": 3, "off": 1} if now == "on" else "on").stationary()["on"]
        Fraction(4, 5)
        """
        return self._named(self._solved.long_run())

    def walk(
        self, seed: int | random.Random | None = None, *, steps: int | None = None
    ) -> list[Any]:
        """Draw one path at random, as a list of states from the start.

        Parameters
        ----------
        seed : a whole number. The same seed gives the same path.
        steps : the most steps to take. By default, it goes on until the chain ends.

        Examples
        --------
        >>> Chain(0, lambda place: Distribution([place - 1, place + 1])).walk(seed=1, steps=4)
        [0, 1, 2, 1, 0]
        """
        most = MAX_COPIES if steps is None else whole_number("steps", steps, 0, MAX_COPIES)
        source = generator(seed)
        path = list(self._start.sample(1, source))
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
