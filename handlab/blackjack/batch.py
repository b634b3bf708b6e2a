"""Many rounds at once, in NumPy. `round.py` is the same game in readable form."""

from collections.abc import Iterator
from typing import Protocol

import numpy as np

from handlab.blackjack.chart import ACTIONS, DOUBLE, HIT, SPLIT, STAND, SURRENDER, Chart
from handlab.blackjack.counting import best_total
from handlab.blackjack.induction import DOUBLES, HITS, SPLITS, SURRENDERS
from handlab.blackjack.multisets import Array
from handlab.blackjack.rules import MAX_HANDS, Rules
from handlab.blackjack.shoe import VALUES, full_shoe

# A hand's state is twice its sum with aces at 1, plus one if it holds an ace. Tables have a row
# of 16 for each state, and states are kept multiplied by 16, so `state + value` is an index.
_TOTALS = [best_total(state // 2, bool(state % 2)) for state in range(64)]
_AFTER = np.array(
    [
        16 * (min(state + 2 * value, 62) // 2 * 2 + (state % 2 or value == 1))
        for state in range(64)
        for value in range(16)
    ]
)
_TOTAL_OF = np.repeat([hand.total for hand in _TOTALS], 16).astype(np.int8)

_MOST_BETS = 2 * MAX_HANDS
NATURAL = 2 * _MOST_BETS + 1
"""An outcome is the net result plus the most that a round can stake, or else one of these two."""
SURRENDERED = NATURAL + 1


def net_results(rules: Rules) -> Array:
    """The net result of each outcome."""
    return np.array([*range(-_MOST_BETS, _MOST_BETS + 1), rules.blackjack_pays, -0.5])


class Shoes(Protocol):
    def draw(self, rounds: Array) -> Array:
        """The value of the next card in each of these rounds."""


class FreshShoes:
    """A shoe for each round, dealt without replacement and never shuffled.

    A draw points at a place in the full shoe. Cards of one value are alike, so those already
    dealt can be taken to fill its first places; a draw that lands on one is made again.
    """

    def __init__(self, decks: int) -> None:
        shoe = full_shoe(decks)
        values = np.repeat(VALUES, shoe)
        places = np.concatenate([np.arange(count) for count in shoe])
        copies, spare = divmod(2**16, len(values))
        # Each 16-bit number names a card. Those left over always miss, so there is no bias.
        self._values = np.pad(np.tile(values, copies), (0, spare), constant_values=1).astype(
            np.int8
        )
        self._places = np.pad(np.tile(places, copies), (0, spare), constant_values=-1).astype(
            np.int16
        )

    def refill(self, rounds: int, bits: np.random.BitGenerator) -> None:
        self._bits = bits
        self._dealt = np.zeros(rounds * 16, np.int8)

    def draw(self, rounds: Array) -> Array:
        raw = self._bits.random_raw(len(rounds) // 4 + 1)
        picks = raw.astype("<u8", copy=False).view("<u2")[: len(rounds)].astype(np.intp)
        values = self._values.take(picks)
        piles = rounds * 16 + values
        dealt = self._dealt.take(piles)
        found = self._places.take(picks) >= dealt
        self._dealt[piles] = dealt + found
        if not found.all():
            missed = np.flatnonzero(~found)
            values[missed] = self.draw(rounds[missed])
        return np.asarray(values)


class Table:
    """A chart and the rules as look-up tables, indexed by state plus up card."""

    def __init__(self, chart: Chart, rules: Rules) -> None:
        def decide(state: int, up: int, stage: str, pair: int | None = None) -> int:
            hand = _TOTALS[state]
            if up not in VALUES or not 4 <= hand.total <= 21 or (hand.soft and hand.total < 12):
                return ACTIONS.index(STAND)
            allowed = [STAND, HIT, SPLIT]
            if stage != "later" and rules.may_double(hand, after_split=stage == "split"):
                allowed.append(DOUBLE)
            if stage == "first" and rules.surrender:
                allowed.append(SURRENDER)
            return ACTIONS.index(chart.action(hand, up, tuple(allowed), pair))

        self.first, self.split, later = (
            np.array([decide(state, up, stage) for state in range(64) for up in range(16)], np.int8)
            for stage in ("first", "split", "later")
        )
        self.pairs = np.zeros(16 * 11, np.int8)
        for pair in VALUES:
            for up in VALUES:
                self.pairs[16 * pair + up] = decide(4 * pair + (pair == 1), up, "first", pair)
        self.hits, self.rules = later == HITS, rules
        self.most_hands = np.array([0, *map(rules.hands_from, VALUES)])
        self.dealer_hits = np.repeat([rules.dealer_hits(hand) for hand in _TOTALS], 16)

    def play(self, shoes: Shoes, count: int) -> Array:
        """The outcomes of `count` rounds."""
        rounds = np.arange(count)
        first, second, up = (shoes.draw(rounds) for _card in range(3))
        hand, dealer = _AFTER.take(_AFTER.take(first) + second), _AFTER.take(up)
        settled = natural = _TOTAL_OF.take(hand) == 21
        if self.rules.hole_card:
            dealer = _AFTER.take(dealer + shoes.draw(rounds))
            settled = natural | (_TOTAL_OF.take(dealer) == 21)

        action = self.first.take(hand + up)
        pairs = np.flatnonzero(first == second)
        action[pairs] = self.pairs.take(16 * first[pairs].astype(np.intp) + up[pairs])
        action *= ~settled
        total, bet = self._play_hands(shoes, rounds, hand, up, action)

        split = np.flatnonzero(action == SPLITS)
        (_split, total[split], bet[split]), *others = self._play_splits(
            shoes, split, first[split], up[split]
        )

        if not self.rules.hole_card:
            dealer = _AFTER.take(dealer + shoes.draw(rounds))
        dealer_natural = _TOTAL_OF.take(dealer) == 21
        surrendered = action == SURRENDERS
        contested = (total <= 21) & ~settled & ~surrendered
        for where, other_total, _bet in others:
            contested[where] |= other_total <= 21
        drawing = np.flatnonzero(contested & self.dealer_hits.take(dealer))
        while len(drawing):
            dealer[drawing] = state = _AFTER.take(dealer[drawing] + shoes.draw(drawing))
            drawing = drawing.compress(self.dealer_hits.take(state))

        # A dealer's natural beats any 21 but the player's own natural.
        dealer_total = _TOTAL_OF.take(dealer)
        to_beat = np.maximum(dealer_total * (dealer_total <= 21), 1) + (dealer_natural & ~natural)
        outcome = _MOST_BETS + bet * _compare(total, to_beat)
        for where, other_total, other_bet in others:
            outcome[where] += other_bet * _compare(other_total, to_beat[where])
        outcome[natural & ~dealer_natural] = NATURAL
        outcome[surrendered] = SURRENDERED
        return np.asarray(outcome)

    def _play_splits(
        self, shoes: Shoes, rounds: Array, card: Array, up: Array
    ) -> Iterator[tuple[Array, Array, Array]]:
        """For each hand in turn: the rounds that have it, its totals and its bets."""
        hands = np.full(len(rounds), 2)
        for place in range(self.rules.max_hands):
            rounds, card, up, hands = (each[hands > place] for each in (rounds, card, up, hands))
            second = shoes.draw(rounds)
            while (again := (second == card) & (hands < self.most_hands[card])).any():
                hands += again
                second[again] = shoes.draw(rounds[again])
            hand = _AFTER.take(_AFTER.take(card) + second)
            yield (
                rounds,
                *self._play_hands(
                    shoes, rounds, hand, up, self.split.take(hand + up) * (card != 1)
                ),
            )

    def _play_hands(
        self, shoes: Shoes, rounds: Array, hand: Array, up: Array, action: Array
    ) -> tuple[Array, Array]:
        """Final totals and bets, from two-card hands and their first action."""
        doubled = action == DOUBLES
        drawing = np.flatnonzero(doubled | (action == HITS))
        while len(drawing):
            hand[drawing] = state = _AFTER.take(hand[drawing] + shoes.draw(rounds[drawing]))
            drawing = drawing.compress(self.hits.take(state + up[drawing]) & ~doubled[drawing])
        return _TOTAL_OF.take(hand), doubled + np.int8(1)


def _compare(player: Array, to_beat: Array) -> Array:
    """1 where the player wins, 0 for a tie, −1 for a loss."""
    return np.asarray(np.sign(player * (player <= 21) - to_beat))
