"""The best play, and the exact value of any other."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from handlab.blackjack import induction
from handlab.blackjack.chart import ACTIONS, CELLS, MOVES, SPLIT, Cell, Chart, Policy, total_cell
from handlab.blackjack.counting import Total
from handlab.blackjack.induction import HITS, SPLITS, Play, Tree
from handlab.blackjack.multisets import Array, player_hands
from handlab.blackjack.rules import DEFAULT_RULES, Rules, check_rules
from handlab.blackjack.shoe import (
    VALUES,
    Shoe,
    Upcard,
    full_shoe,
    read_upcard,
    read_values,
    without,
)
from handlab.blackjack.splitting import Split
from handlab.cards.reading import Hand
from handlab.errors import HandError, quote
from handlab.text.language import _
from handlab.text.markup import Printer
from handlab.text.numbers import percent

_WORSE_THAN_ANY, _NOISE = -10, 1e-15
_PLACES = {cell: place for place, cell in enumerate(CELLS)}
_PRIORITIES = {
    code: [2 - move.index(action) if action in move else 0 for action in ACTIONS]
    for code, move in MOVES.items()
}


def solve(rules: Rules = DEFAULT_RULES, *, removed: Hand = ()) -> "Solution":
    """Work out the best play for every hand, and give it as a `Solution`.

    Parameters
    ----------
    rules : the house rules, as `Rules`.
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.

    Examples
    --------
    >>> solution = solve(Rules())
    >>> round(solution.expected_value, 5), solution.best_action("A 7", upcard="9")
    (-0.00457, 'hit')
    """
    shoe = _shoe(rules, removed)
    return Solution(rules, shoe, induction.round_value(_plays(rules, shoe).fresh, shoe))


def expected_value(policy: Policy, rules: Rules = DEFAULT_RULES, *, removed: Hand = ()) -> float:
    """Compute the exact average net result of a round under a policy, for a first bet of 1.

    Parameters
    ----------
    policy : a `Chart`, or a function `(total, soft, upcard)` that says whether to hit. There an
        ace is 1.
    rules : the house rules, as `Rules`.
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.

    Examples
    --------
    >>> round(expected_value(lambda total, soft, upcard: total < 17), 4)
    -0.0568
    """
    shoe = _shoe(rules, removed)
    return induction.round_value(_plays(rules, shoe, Chart.from_policy(policy)).fresh, shoe)


def _shoe(rules: Rules, removed: Hand) -> Shoe:
    check_rules(rules)
    return without(full_shoe(rules.decks), read_values(removed))


class _Plays(NamedTuple):
    fresh: Play
    splits: dict[int, Split]
    split_values: dict[int, Array]


@lru_cache(maxsize=4)  # No more than `induction.trees`: each keeps its trees in memory.
def _plays(rules: Rules, shoe: Shoe, chart: Chart | None = None) -> _Plays:
    """A chart splits again whenever it may. The best play does so only where that pays."""
    trees = induction.trees(shoe, rules.hit_soft_17, rules.hole_card)

    def play(tree: Tree, splits: dict[int, Array]) -> Play:
        return induction.play(tree, rules, splits, _priorities(chart, tree) if chart else None)

    splits = {}
    for pair in filter(None, trees):
        first = play(trees[pair], {})
        taken = induction.choose(
            first.actions, _priorities(chart, first.tree) if chart else first.actions
        )
        splits[pair] = Split(shoe, rules, pair, first, taken)
    values = {pair: split.value(2) for pair, split in splits.items()}
    fresh = play(trees[None], values)
    if rules.max_hands == 2:
        return _Plays(fresh, splits, values)
    taken = induction.choose(
        fresh.actions, _priorities(chart, fresh.tree) if chart else fresh.actions
    )
    for pair, split in splits.items():
        if (taken[_row(fresh.tree, (pair, pair))] == SPLITS).any():
            again = split.value(rules.hands_from(pair))
            values[pair] = again if chart else np.maximum(again, values[pair])
    return _Plays(play(trees[None], values), splits, values)


def _row(tree: Tree, values: tuple[int, ...]) -> int:
    return int(np.searchsorted(tree.rows, player_hands().index(values)))


@cache
def _cells_by_total() -> Array:
    """[soft, total, up card − 1]: a place in `CELLS`."""
    return np.array(
        [
            [
                [_PLACES.get(total_cell(Total(total, soft), up), 0) for up in VALUES]
                for total in range(22)
            ]
            for soft in (False, True)
        ]
    )


def _cells(tree: Tree) -> Array:
    """[hand, up card − 1]: the place in `CELLS` of the cell that decides."""
    hands = player_hands()
    cells = _cells_by_total()[hands.soft[tree.rows].astype(int), hands.totals[tree.rows]]
    if tree.pair is None:
        for value in VALUES:
            is_pair = tree.rows == hands.index((value, value))
            cells[is_pair] = [_PLACES[Cell("pair", value, up)] for up in VALUES]
    return np.asarray(cells)


def _priorities(chart: Chart, tree: Tree) -> Array:
    return np.asarray(
        np.array([_PRIORITIES[move] for move in chart.values()], np.int8)[_cells(tree)]
    )


@dataclass(frozen=True)
class Solution:
    """The best play under some rules, which `solve` gives.

    Ask it for the `best_action` or the `action_values` of a hand, or for its `chart`.

    Parameters
    ----------
    rules : the house rules, as `Rules`.
    shoe : how many cards of each value the shoe holds.
    expected_value : the average net result of a round, for a first bet of 1.

    Examples
    --------
    >>> solve().best_action("9 9", upcard="7")
    'stand'
    """

    rules: Rules
    shoe: Shoe
    expected_value: float

    @cached_property
    def _best(self) -> _Plays:
        return _plays(self.rules, self.shoe)

    def action_values(
        self, hand: Hand, upcard: Upcard, *, split: Upcard | None = None
    ) -> dict[str, float]:
        """The value of each allowed action, given that the peek, if there is one, found no natural.

        For one hand of a split pair, `split` is the rank that was split.
        """
        held, up = read_values(hand), read_upcard(upcard)
        pair = None if split is None else read_upcard(split)
        without(self.shoe, (*held, up, *([pair] if pair else [])))
        impossible_split = pair is not None and (pair not in held or (pair == 1 and len(held) > 2))
        if len(held) < 2 or sum(held) > 21 or impossible_split:
            raise HandError(
                _(
                    "{hand} is not a hand with a move to make. Give two or more cards that "
                    "have not bust, the split card among them if there is one."
                ).format(hand=quote(hand))
            )
        best = self._best.splits[pair].first if pair else self._best.fresh
        row = _row(best.tree, held)
        if (goes_on := best.tree.goes_on[row, up - 1]) < 1e-12:
            raise HandError(
                _("With this shoe the dealer is sure to have a natural. Remove fewer cards.")
            )
        actions = best.actions[row, up - 1].copy()
        if pair and held == (pair, pair) and (hands := self.rules.hands_from(pair) - 1) > 1:
            again = (self._best.splits[pair].value(most, gone=1)[up - 1] for most in {2, hands})
            actions[SPLITS] = max(again)
        values = zip(ACTIONS, actions / goes_on, strict=True)
        return {action: float(value) for action, value in values if np.isfinite(value)}

    def best_action(self, hand: Hand, upcard: Upcard) -> str:
        values = self.action_values(hand, upcard)
        return max(values, key=values.__getitem__)

    @cached_property
    def chart(self) -> Chart:
        """In each cell, the move that is best on average over the two-card hands that it decides.

        A total that only a pair or three cards can make is judged on those.
        """
        best = self._best.fresh
        tree, hands = best.tree, player_hands()
        sizes = hands.sizes[tree.rows]
        weights = induction.deal_chances(tree, self.shoe)[:-1]
        weights[sizes > 2] = 1e-30  # They count only where no two cards do.
        weighted = np.nan_to_num(best.actions, neginf=_WORSE_THAN_ANY) * weights[:, :, None]
        sums = np.zeros((len(CELLS), len(ACTIONS)))
        np.add.at(sums, _cells(tree)[sizes >= 2], weighted[sizes >= 2])
        for cell in CELLS:
            if cell.table == "pair":
                sums[_PLACES[total_cell(cell.total, cell.upcard)]] += 1e-15 * sums[_PLACES[cell]]
        return Chart(
            {cell: _best_move(cell, values) for cell, values in zip(CELLS, sums, strict=True)}
        )

    def costs(self, policy: Policy) -> dict[Cell, float]:
        """What each cell of a policy loses a round against the best play, dearest first.

        A cell's cost is how often the policy comes to it, times what its move gives up there.
        The costs add up to the whole difference in expected value.
        """
        chart = Chart.from_policy(policy)
        costs = np.zeros(len(CELLS))
        fresh, resplits = self._best.fresh, self.rules.max_hands > 2
        theirs = _plays(self.rules, self.shoe, chart).split_values if resplits else {}
        lost, splits = _losses(fresh, induction.deal_chances(fresh.tree, self.shoe), chart)
        np.add.at(costs, _cells(fresh.tree), lost)
        for pair, split in self._best.splits.items():
            tree, how_often = split.first.tree, splits[_row(fresh.tree, (pair, pair))]
            reach = np.zeros_like(split.first.values)
            induction.pass_on(tree, tree.levels[0], 2 * how_often[None], reach)
            lost = _losses(split.first, reach, chart)[0]
            if resplits:
                # The later hands repeat the first one's mistakes. Any other loss is the resplit's own.
                whole, found = (
                    how_often * (self._best.split_values[pair] - theirs[pair]),
                    lost.sum(axis=0),
                )
                has_mistakes = found > _NOISE
                lost *= np.where(has_mistakes, whole, 0) / np.maximum(found, _NOISE)
                costs[[_PLACES[Cell("pair", pair, up)] for up in VALUES]] += whole * ~has_mistakes
            np.add.at(costs, _cells(tree), lost)
        order = np.argsort(-costs, kind="stable")
        return {CELLS[place]: float(costs[place]) for place in order if costs[place] > _NOISE}

    def to_dict(self) -> dict[str, object]:
        return {
            "rules": self.rules.to_dict(),
            "shoe": list(self.shoe),
            "expected_value": self.expected_value,
            "chart": self.chart.to_dict(),
        }

    def __str__(self) -> str:
        return _("With the best play, a round is worth {value} of the first bet.").format(
            value=percent(self.expected_value, 3, signed=True)
        )

    def _repr_pretty_(self, printer: Printer, _cycle: bool) -> None:
        printer.text(str(self))


def _losses(best: Play, reach: Array, chart: Chart) -> tuple[Array, Array]:
    """Follow the chart through one tree: what it loses at each hand, and its chance of splitting there."""
    tree, taken = best.tree, induction.choose(best.actions, _priorities(chart, best.tree))
    lost = best.values[:-1] - np.take_along_axis(best.actions, taken[:, :, None], 2)[:, :, 0]
    charged = np.zeros_like(lost)
    for level in tree.levels[1:]:
        charged[level] = reach[level] * lost[level]
        induction.pass_on(tree, level, reach[level] * (taken[level] == HITS), reach)
    return charged, reach[:-1] * (taken == SPLITS)


def _best_move(cell: Cell, values: Array) -> str:
    if not values.any():  # No such hand can be dealt from this shoe.
        return "H" if cell.total.total < 17 else "S"
    choices = [action for action in ACTIONS if action != SPLIT or cell.table == "pair"]
    ranked = sorted(choices, key=lambda action: -values[ACTIONS.index(action)])
    return next(
        code
        for fallback in ranked
        for code, move in MOVES.items()
        if move in ((ranked[0],), (ranked[0], fallback))
    )
