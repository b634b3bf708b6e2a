"""The value of a split that may be split again.

Every hand of it is played alike, as the first hand is with two cards of the pair gone. Then the
order of the hands does not matter, and nor does any card but each hand's second. So the whole is a
sum over single hands, each valued with a few more of the pair's cards gone.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from math import comb

import numpy as np

from handlab.blackjack import induction
from handlab.blackjack.induction import DOUBLES, HITS, Play, Tree
from handlab.blackjack.multisets import CARD_KEYS, Array, player_hands
from handlab.blackjack.rules import Rules
from handlab.blackjack.shoe import VALUES, Shoe, without


def _second_cards(
    open_hands: int, splits_left: int, paired: int = 0, unpaired: int = 0
) -> Iterator[tuple[int, int, int]]:
    """Each way that it can go: the second cards that paired and that did not, and the hands left."""
    if not (open_hands and splits_left):
        yield paired, unpaired, open_hands
        return
    yield from _second_cards(open_hands + 1, splits_left - 1, paired + 1, unpaired)
    yield from _second_cards(open_hands - 1, splits_left, paired, unpaired + 1)


@cache
def _terms(most_hands: int) -> dict[tuple[int, bool], int]:
    """How often the sum counts a hand: by pair cards gone, and by whether its own may pair.

    That a card did not pair is written as 1 − (it paired), and multiplied out.
    """
    terms: Counter[tuple[int, bool]] = Counter()
    for paired, unpaired, at_the_limit in _second_cards(2, most_hands - 2):
        for hands, others, any_second in (
            (unpaired, unpaired - 1, False),
            (at_the_limit, unpaired, True),
        ):
            for more in range(others + 1):
                terms[paired + more, any_second] += hands * comb(others, more) * (-1) ** more
    return {term: times for term, times in terms.items() if times}


@dataclass(frozen=True)
class Split:
    """One pair's split, under the decisions of `first`. Arrays run over the up card."""

    shoe: Shoe
    rules: Rules
    pair: int
    first: Play
    taken: Array

    def value(self, most_hands: int, gone: int = 0) -> Array:
        """If it is split again whenever it may be, after `gone` earlier resplits."""
        values = np.zeros(10)
        for (more, any_second), times in _terms(most_hands).items():
            hands = self._single_hands if more + gone else [self._one_hand(self.first.tree)]
            if more + gone < len(hands):
                whole, paired = hands[more + gone]
                values += (
                    times
                    * self._chance_of_pairing(more, gone)
                    * (whole - paired * (not any_second))
                )
        return values

    def _chance_of_pairing(self, times: int, gone: int) -> Array:
        left = self.shoe[self.pair - 1] - 2 - gone - (np.array(VALUES) == self.pair)
        chance = np.ones(10)
        for drawn in range(times):
            chance *= np.maximum(left - drawn, 0) / (sum(self.shoe) - 3 - gone - drawn)
        return chance

    def _one_hand(self, tree: Tree) -> tuple[Array, Array]:
        """The value of a hand, and the part of it that comes from a second card that pairs."""
        taken = self.taken[np.searchsorted(self.first.tree.rows, tree.rows)]
        standing = np.vstack([tree.stand, np.zeros(10)])
        values = standing.copy()
        for level in reversed(tree.levels[1:]):
            values[level] = np.where(
                taken[level] == HITS, tree.one_more_card(level, values), values[level]
            )
        start, two_cards = tree.levels[:2]
        doubled = 2 * tree.one_more_card(two_cards, standing)
        values[two_cards] = np.where(taken[two_cards] == DOUBLES, doubled, values[two_cards])
        pairs = tree.draw[start[0], :, self.pair - 1] * values[tree.after[start[0], self.pair - 1]]
        return tree.one_more_card(start, values)[0], pairs

    @cached_property
    def _reached(self) -> Array:
        """The hands that these decisions can come to, against any up card."""
        tree = self.first.tree
        reach = np.zeros((len(tree.rows) + 1, 10), bool)
        reach[tree.levels[0]] = True
        for size, level in enumerate(tree.levels, 1):
            draws = reach[level] & (
                (size == 1) | (self.taken[level] == HITS) | (self.taken[level] == DOUBLES)
            )
            for value in range(10):
                reach[tree.after[level, value]] |= draws
        return np.asarray(tree.rows[reach[:-1].any(axis=1)])

    @cached_property
    def _single_hands(self) -> list[tuple[Array, Array]]:
        """`_one_hand` with none, one, two, ... more of the pair's cards gone."""
        deepest = min(
            max(more for more, _any in _terms(self.rules.max_hands)), self.shoe[self.pair - 1] - 2
        )
        shoes = [without(self.shoe, [self.pair] * more) for more in range(1, deepest + 1)]
        rows = [
            self._reached[np.isin(self._reached, induction.rows_of(shoe, self.pair), kind="table")]
            for shoe in shoes
        ]
        gone = [
            player_hands().keys[each] + more * CARD_KEYS[self.pair - 1]
            for more, each in enumerate(rows, 2)
        ]
        dealers = induction.dealer_after(self.shoe, gone, self.rules.hit_soft_17) if gone else []
        trees = (
            induction.grow(shoe, self.pair, each, dealer, self.rules.hole_card)
            for shoe, each, dealer in zip(shoes, rows, dealers, strict=True)
        )
        return list(map(self._one_hand, (self.first.tree, *trees)))
