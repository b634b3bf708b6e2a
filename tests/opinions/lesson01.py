"""Lesson 01's truths, by listing cases."""

from itertools import combinations, product
from statistics import mean


def bust(low, high, decks):
    deck = [min(rank, 10) for rank in range(1, 14)] * 4 * decks
    deck.remove(low)
    deck.remove(high)
    return mean(low + high + card > 21 for card in deck)


def white_flowers():
    white = sum(pair == ("p", "p") for pair in product("Pp", "Pp"))
    return {0: "Never", 1: "One time in four", 2: "One time in two"}[white]


PREDICTIONS = {"white-pea-flowers": white_flowers}
PROBLEMS = {
    "bust-from-two-cards": bust,
    "odds-against-a-late-ferry": lambda against, late: mean([0] * against + [1] * late),
    "flat-battery-in-the-torch": lambda batteries, flat: mean(
        min(pair) < flat for pair in combinations(range(batteries), 2)
    ),
    "two-parcels-days-apart": lambda days, apart: mean(
        abs(a - b) == apart for a, b in product(range(days), repeat=2)
    ),
}
