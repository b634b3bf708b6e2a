"""Backward induction over every hand of one shoe, for all ten up cards at once.

Every value here is E[net result × (the peek lets the round go on)]. In that form values add up over
the player's draws with plain draw chances, and the peek needs no care until the last division.
With no hole card, every round goes on.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from handlab.blackjack.chart import ACTIONS, DOUBLE, HIT, SPLIT, STAND, SURRENDER
from handlab.blackjack.counting import Total
from handlab.blackjack.dealer import BLACKJACK, ENDINGS, shoe_runs_out
from handlab.blackjack.multisets import CARD_KEYS, Array, dealer_chances, player_hands
from handlab.blackjack.rules import Rules
from handlab.blackjack.shoe import VALUES, Shoe

STANDS, HITS, DOUBLES, SPLITS, SURRENDERS = map(
    ACTIONS.index, (STAND, HIT, DOUBLE, SPLIT, SURRENDER)
)

# [total, ending]: the result of standing. The dealer's natural is settled apart.
_PAYOFF = np.array([[*np.sign(total - np.arange(17, 22)), 0, 1] for total in range(22)])


@dataclass(frozen=True)
class Tree:
    """The hands that can grow from a fresh deal, or from one card of a split pair.

    Arrays run over [hand, up card − 1], then over the value drawn if they have a third axis.
    """

    pair: int | None
    rows: Array
    """Each hand's place in `player_hands()`."""
    after: Array
    draw: Array
    no_natural: Array
    goes_on: Array
    stand: Array
    bust: Array
    """The value of the draws that bust, weighted by their chance."""

    @cached_property
    def levels(self) -> list[Array]:
        """The hands of one card, of two cards, and so on."""
        sizes = player_hands().sizes[self.rows]
        return [np.flatnonzero(sizes == size) for size in range(1, sizes.max(initial=2) + 1)]

    def one_more_card(self, hands: Array, values: Array) -> Array:
        """The value of drawing, if each hand that results is worth `values`."""
        mean = np.einsum("huv,hvu->hu", self.draw[hands], values[self.after[hands]])
        return np.asarray(mean + self.bust[hands])


def rows_of(shoe: Shoe, pair: int | None) -> Array:
    """The hands that a fresh deal, or one card of a split pair, can grow into."""
    hands = player_hands()
    fits = (hands.counts <= shoe).all(axis=1)
    if pair:
        held = hands.counts[:, pair - 1]
        fits &= (held > 0) & (held < shoe[pair - 1]) & (hands.sizes <= (2 if pair == 1 else 21))
    return np.flatnonzero(fits)


def dealer_after(shoe: Shoe, gone: list[Array], hit_soft_17: bool) -> list[Array]:
    """The dealer's chances for each list of multisets. One that is in several is weighed once."""
    # A plain np.unique would import numpy.ma, which slows the first solve.
    distinct = np.array(sorted({key for keys in gone for key in keys.tolist()}))
    chances = dealer_chances(shoe, distinct, hit_soft_17)
    return [chances[np.searchsorted(distinct, keys)] for keys in gone]


@lru_cache(maxsize=4)
def trees(shoe: Shoe, hit_soft_17: bool, peek: bool) -> dict[int | None, Tree]:
    """The tree of a fresh deal under `None`, and that of each split under the pair's value."""
    if sum(shoe) < 4:
        raise shoe_runs_out()
    rows = {pair: found for pair in (None, *VALUES) if len(found := rows_of(shoe, pair))}
    # After a split, the other card of the pair has left the shoe too.
    gone = [player_hands().keys[rows[pair]] + (CARD_KEYS[pair - 1] if pair else 0) for pair in rows]
    return {
        pair: grow(shoe, pair, rows[pair], dealer, peek)
        for pair, dealer in zip(rows, dealer_after(shoe, gone, hit_soft_17), strict=True)
    }


def grow(shoe: Shoe, pair: int | None, rows: Array, dealer: Array, peek: bool) -> Tree:
    hands = player_hands()
    left = np.array(shoe) - hands.counts[rows] - (np.array(VALUES) == pair)
    if (dealer.sum(axis=2)[left > 0] < 1 - 1e-9).any() or left.sum(axis=1).min() < 2:
        raise shoe_runs_out()
    unseen = left.sum(axis=1)[:, None] - 1.0
    draw = (left[:, None, :] - np.eye(10)) * ((left > 0) / unseen)[:, :, None]
    no_natural = 1 - dealer[:, :, ENDINGS.index(BLACKJACK)]

    busts = hands.after[rows] == len(hands.keys)
    bust = -np.einsum("huv,hv->hu", draw, busts)
    for up, hole in (
        (0, 9),
        (9, 0),
    ) * peek:  # A bust against a natural is counted with the naturals.
        holes_left = left[:, hole, None] - (np.arange(10) == hole)
        natural = holes_left / np.maximum(unseen - 1, 1)
        bust[:, up] += (draw[:, up] * busts * natural).sum(axis=1)

    places = np.full(len(hands.keys) + 1, len(rows))
    places[rows] = np.arange(len(rows))
    stand = np.einsum("hue,he->hu", dealer, _PAYOFF[hands.totals[rows]])
    goes_on = no_natural if peek else np.ones_like(no_natural)
    stand -= goes_on - no_natural
    return Tree(pair, rows, places[hands.after[rows]], draw, no_natural, goes_on, stand, bust)


@dataclass(frozen=True)
class Play:
    """A tree with a decision at every hand."""

    tree: Tree
    actions: Array
    """[hand, up card − 1, action]: each action's value, or minus infinity where it is barred."""
    values: Array


def play(
    tree: Tree, rules: Rules, splits: dict[int, Array], priorities: Array | None = None
) -> Play:
    """The best play, or the play that takes the allowed action of highest priority.

    `splits` has the value of splitting each pair, for each up card.
    """
    hands = player_hands()
    actions = np.full((len(tree.rows), 10, len(ACTIONS)), -np.inf)
    actions[:, :, STANDS] = tree.stand
    two_cards = tree.levels[1]
    deciding = two_cards[: 0 if tree.pair == 1 else None]  # Split aces must stand.
    if tree.pair is None:
        is_natural = hands.totals[tree.rows[two_cards]] == 21
        naturals, deciding = two_cards[is_natural], two_cards[~is_natural]
        actions[naturals, :, STANDS] = rules.blackjack_pays * tree.no_natural[naturals]
        if rules.surrender:
            actions[deciding, :, SURRENDERS] = -tree.no_natural[deciding] / 2
        for value, split in splits.items():
            actions[np.searchsorted(tree.rows, hands.index((value, value))), :, SPLITS] = split
    allowed = [
        rules.may_double(Total(hands.totals[row], hands.soft[row]), after_split=bool(tree.pair))
        for row in tree.rows[deciding]
    ]
    doubling = deciding[np.array(allowed, bool)]
    standing = np.vstack([tree.stand, np.zeros(10)])
    actions[doubling, :, DOUBLES] = 2 * tree.one_more_card(doubling, standing)

    values = np.zeros((len(tree.rows) + 1, 10))  # The last row stands for no hand at all.
    for level in reversed(tree.levels[1:]):
        hitting = deciding if level is two_cards else level
        actions[hitting, :, HITS] = tree.one_more_card(hitting, values)
        if priorities is None:
            values[level] = actions[level].max(axis=2)
        else:
            taken = choose(actions[level], priorities[level])
            values[level] = np.take_along_axis(actions[level], taken[:, :, None], 2)[:, :, 0]
    return Play(tree, actions, values)


def choose(actions: Array, priorities: Array) -> Array:
    """The allowed action of highest priority."""
    return np.asarray(np.where(np.isfinite(actions), priorities, -np.inf).argmax(axis=2))


def deal_chances(tree: Tree, shoe: Shoe) -> Array:
    """[hand, up card − 1]: the chance that the round starts so. Zero but for two-card hands."""
    reach = np.zeros((len(tree.rows) + 1, 10))
    reach[0] = np.array(shoe) / sum(shoe)
    for hands in (np.array([0]), tree.levels[0]):
        pass_on(tree, hands, reach[hands], reach)
        reach[hands] = 0
    return reach


def pass_on(tree: Tree, hands: Array, chances: Array, reach: Array) -> None:
    """Add to `reach` the chances of the hands that one more card makes."""
    np.add.at(reach, tree.after[hands], (chances[:, :, None] * tree.draw[hands]).swapaxes(1, 2))


def round_value(fresh: Play, shoe: Shoe) -> float:
    """The value of a whole round, with the dealer's naturals put back."""
    tree = fresh.tree
    hands = tree.levels[1]
    loses_to_natural = player_hands().totals[tree.rows[hands], None] != 21
    values = fresh.values[hands] - loses_to_natural * (1 - tree.goes_on[hands])
    return float((deal_chances(tree, shoe)[hands] * values).sum())
