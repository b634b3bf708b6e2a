"""Lesson 09's many players: those who bet the same each round, and those who double."""

import random
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from math import sqrt

import numpy as np
from matplotlib.axes import Axes

from handlab import blackjack
from handlab.blackjack.betting import Doubling
from handlab.blackjack.chart import Policy, copy_the_dealer
from handlab.blackjack.multisets import Array
from handlab.plots import style
from handlab.probability.seeds import MAX_SEED, below, generator
from handlab.text.language import N_, _
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, row

_PLAYERS, _PLAYERS_DRAWN, _POINTS = 200, 40, 100
_DOUBLERS, _RUNS = 12, 200
_WAYS = {
    "copy": N_("copy the dealer"),
    "best": N_("the best play"),
    "six-to-five": N_("the best play, but a blackjack pays 1.2"),
}


@dataclass(frozen=True)
class Way:
    """A way to play, with the exact value of a round and an estimate of its spread."""

    policy: Policy
    rules: blackjack.Rules
    value: float
    deviation: float


@cache
def _way(name: str) -> Way:
    rules = blackjack.Rules(blackjack_pays=1.2 if name == "six-to-five" else 1.5)
    policy: Policy = copy_the_dealer if name == "copy" else blackjack.solve(rules).chart
    results = blackjack.simulate(policy, rules, rounds=200_000, seed=0).distribution
    return Way(policy, rules, blackjack.expected_value(policy, rules), sqrt(results.variance()))


def _new_seed(source: random.Random) -> int:
    return below(MAX_SEED, source)


@dataclass(frozen=True)
class Crowd:
    way: str
    rounds: int
    seed: int


@lru_cache(maxsize=16)
def _paths(crowd: Crowd) -> tuple[Array, Array]:
    """Some evenly spaced rounds, and every player's net result at each of them."""
    way = _way(crowd.way)
    paths = blackjack.bankrolls(
        way.policy, way.rules, rounds=crowd.rounds, players=_PLAYERS, seed=crowd.seed
    )
    rounds = np.arange(0, crowd.rounds + 1, max(1, crowd.rounds // _POINTS))
    # Rounded, so that wins of 1.2 cannot leave a player ahead by a float's error.
    return rounds, paths[:, rounds].round(6)


class Bankrolls(StatefulWidget[Crowd]):
    """Players who bet one chip a round: their bankrolls fan out round the expected value.

    Parameters
    ----------
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> Bankrolls()
    Over 100 rounds the expected result is −5.7 chips, with a standard deviation of...
    """

    def __init__(self, *, seed: int = 9) -> None:
        self._random = generator(seed)
        super().__init__(Crowd("copy", rounds=100, seed=_new_seed(self._random)), seed)
        self.arrange(
            row(
                self.choice("way", _("Play"), {_(words): way for way, words in _WAYS.items()}),
                self.choice("rounds", _("Rounds"), {number(n): n for n in (10, 100, 1000, 10_000)}),
                self.button("again", _("New players"), self._again, primary=True),
            ),
            self.status,
            self.pane(self.summary, announce=True),
            self.plot(_plot_fan, height=3.4),
        )

    def _again(self, crowd: Crowd) -> Crowd:
        return replace(crowd, seed=_new_seed(self._random))

    def summary(self, state: Crowd) -> str:
        way, ends = _way(state.way), _paths(state)[1][:, -1]
        return _(
            "Over {rounds} rounds the expected result is {expected} chips, with a standard "
            "deviation of about {deviation}. These {players} players averaged {mean}; the worst "
            "result was {worst} and the best {best}."
        ).format(
            rounds=number(state.rounds),
            expected=number(state.rounds * way.value, 1, signed=True),
            deviation=number(sqrt(state.rounds) * way.deviation, 1),
            players=_PLAYERS,
            mean=number(ends.mean(), 1, signed=True),
            worst=number(ends.min(), 1, signed=True),
            best=number(ends.max(), 1, signed=True),
        )


def _plot_players(ax: Axes, steps: Array, paths: Array, expected: Array, alpha: float) -> None:
    """Thin paths, the first picked out, and the line that they scatter round."""
    gaps = np.full((len(paths) - 1, 1), np.nan)  # One broken line draws far faster than many.
    xs = np.tile(np.append(steps, np.nan), len(gaps))
    ax.plot(xs, np.hstack([paths[1:], gaps]).ravel(), color=style.BLUE, lw=0.7, alpha=alpha)
    ax.plot(steps, paths[0], color=style.BLUE, lw=2, label=_("one player"))
    ax.plot(steps, expected, "--", color=style.ORANGE, lw=2.5, label=_("expected value"))
    ax.axhline(0, color=style.INK, lw=0.8)
    ax.set_xlim(0, 1.03 * steps[-1])
    style.number_ticks(ax.xaxis)
    style.number_ticks(ax.yaxis)


def _plot_fan(crowd: Crowd, ax: Axes) -> None:
    way, (rounds, paths) = _way(crowd.way), _paths(crowd)
    expected, reach = rounds * way.value, 2 * np.sqrt(rounds) * way.deviation
    _plot_players(ax, rounds, paths[:_PLAYERS_DRAWN], expected, alpha=0.4)
    ax.plot(rounds, expected + reach, ":", color=style.INK, label=_("± 2 standard deviations"))
    ax.plot(rounds, expected - reach, ":", color=style.INK)
    style.legend_above(ax)
    title = _("Ahead after {rounds} rounds: {ahead} of {players} players").format(
        rounds=number(crowd.rounds), ahead=int((paths[:, -1] > 0).sum()), players=_PLAYERS
    )
    xlabel = _("rounds played ({drawn} of the players are drawn)").format(drawn=_PLAYERS_DRAWN)
    alt = _("The bankrolls fan out on both sides of a falling line, the expected value.")
    style.finish(ax, title, xlabel, _("chips won or lost"), alt)


@dataclass(frozen=True)
class Doublers:
    win_percent: int
    bets: int
    seed: int

    @property
    def system(self) -> Doubling:
        return Doubling(Fraction(self.win_percent, 100), self.bets)


class DoublingSystem(StatefulWidget[Doublers]):
    """Players who double after every loss: many small wins, and a few large losses.

    Parameters
    ----------
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> DoublingSystem()
    A run wins 1 chip with chance 97.78%, and otherwise loses 63. On average it stakes...
    """

    def __init__(self, *, seed: int = 9) -> None:
        self._random = generator(seed)
        super().__init__(Doublers(win_percent=47, bets=6, seed=_new_seed(self._random)), seed)
        self.arrange(
            row(
                self.slider("bets", _("Bets you can afford"), 1, 12),
                self.slider("win_percent", _("Chance to win, in %"), 40, 50),
                self.button("again", _("New players"), self._again, primary=True),
            ),
            self.status,
            self.pane(self.summary, announce=True),
            self.plot(_plot_doublers, height=3.4, left=0.13),
        )

    def _again(self, doublers: Doublers) -> Doublers:
        return replace(doublers, seed=_new_seed(self._random))

    def summary(self, state: Doublers) -> str:
        system = state.system
        results = system.results
        return _(
            "A run wins 1 chip with chance {chance}, and otherwise loses {loss}. On average it "
            "stakes {staked} and its result is {mean}: that is {share} of the chips staked."
        ).format(
            chance=percent(results[1], 2),
            loss=number(system.worst_loss),
            staked=number(system.mean_staked, 2),
            mean=number(results.mean(), 3, signed=True),
            share=percent(results.mean() / system.mean_staked, signed=True),
        )


def _plot_doublers(doublers: Doublers, ax: Axes) -> None:
    results, runs = doublers.system.results, np.arange(_RUNS + 1)
    played = np.reshape(results.sample(_DOUBLERS * _RUNS, doublers.seed), (_DOUBLERS, _RUNS))
    paths = np.pad(played.cumsum(axis=1), ((0, 0), (1, 0)))
    _plot_players(ax, runs, paths, runs * float(results.mean()), alpha=0.6)
    style.legend_above(ax)
    title = _("Ahead after {runs} runs: {ahead} of {players}. Expected result: {expected}").format(
        runs=_RUNS,
        ahead=int((paths[:, -1] > 0).sum()),
        players=_DOUBLERS,
        expected=number(_RUNS * results.mean(), signed=True),
    )
    alt = _("Each bankroll climbs one chip at a time, and falls at once when a run fails.")
    style.finish(ax, title, _("runs played"), _("chips won or lost"), alt)
