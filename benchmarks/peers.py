"""The same work done with other libraries."""

from collections import Counter
from itertools import combinations
from typing import Any

import blackjack21
import eval7
import icepool
from blackjack21.deck import DEFAULT_RANKS
from blackjack21.table import DEFAULT_SUITS, shoe_reset_hook
from blackjack21.utils import calculate_hand

_CARDS = {card.rank + card.suit[0]: card for card in blackjack21.Deck(DEFAULT_SUITS, DEFAULT_RANKS)}


def total(text: str) -> Any:
    return calculate_hand([_CARDS[code] for code in text.split()])


def play(rounds: int) -> None:
    """Hit below 17, from a shoe that is shuffled only when it runs low."""
    shoe = blackjack21.Deck(DEFAULT_SUITS, DEFAULT_RANKS, count=6)
    table = blackjack21.Table([("player", 1)], shoe, on_round_reset=shoe_reset_hook(shoe))
    for _round in range(rounds):
        table.start_game()
        while (hand := table.current_hand) is not None:
            table.hit() if hand.total < 17 else table.stand()


def poker_counts() -> list[int]:
    strengths = Counter(map(eval7.evaluate, combinations(eval7.Deck().cards, 5)))
    categories: Counter[str] = Counter()
    for strength, hands in strengths.items():
        categories[eval7.handtype(strength)] += hands
    return sorted(categories.values())


def showdown_counts() -> list[int]:
    aces, kings = ([eval7.Card(code) for code in hand.split()] for hand in ("As Ah", "Kd Kc"))
    wins = ties = boards = 0
    for board in combinations([card for card in eval7.Deck().cards if card not in aces + kings], 5):
        mine, theirs = eval7.evaluate([*aces, *board]), eval7.evaluate([*kings, *board])
        wins, ties, boards = wins + (mine > theirs), ties + (mine == theirs), boards + 1
    return sorted([wins, ties, boards - wins - ties])


def total_counts(size: int, decks: int) -> list[int]:
    # An ace is worth 1,001 here, so that the sum also tells whether there is one.
    shoe = icepool.Deck({1001: 4 * decks, 10: 16 * decks} | dict.fromkeys(range(2, 10), 4 * decks))

    def best(code: int) -> tuple[int, bool]:
        soft = code > 1000 and code % 1000 <= 11
        return code % 1000 + 10 * soft, soft

    return sorted(shoe.deal(size).sum().map(best).quantities())


def digit_counts() -> list[int]:
    @icepool.multiset_function  # type: ignore[untyped-decorator]
    def features(hand: Any) -> Any:
        scoring = hand.drop_outcomes([0])
        return scoring.all_counts(filter=2), scoring.largest_straight()

    def combination(repeats: tuple[int, ...], run: int) -> tuple[int, ...]:
        return (0,) if run == 5 else tuple(min(copies, 4) for copies in repeats)

    return sorted(features((icepool.d10 - 1).pool(5)).map(combination, star=True).quantities())


def straight_counts(jokers: int) -> list[int]:
    def fits(hand: tuple[int, ...]) -> bool:
        real = [value for value in hand if value]
        return len(set(real)) == len(real) and real[-1] - real[0] <= 4

    deck = icepool.Deck({0: jokers} | dict.fromkeys(range(1, 14), 4))
    return sorted(deck.deal(5).expand().map(fits, star=False).quantities())
