"""Lesson 17's truths, by listing cases."""

from itertools import combinations, product
from math import comb, isclose, sqrt

import numpy as np


def in_words(value, before, lower, same, higher):
    return same if isclose(value, before) else lower if value < before else higher


def hearts_given_three_aces():
    hands = product(combinations(range(4), 3), combinations(range(4, 52), 2))
    return np.mean([sum(card % 4 == 0 for card in aces + rest) for aces, rest in hands])


def weighted_correlation(pairs, weights):
    matrix = np.cov(np.array(pairs).T, aweights=[float(w) for w in weights], ddof=0)
    return matrix[0, 1] / sqrt(matrix[0, 0] * matrix[1, 1])


def aces_with_kings(cards):
    pairs = [pair for pair in product(range(5), repeat=2) if sum(pair) <= cards]
    ways = [comb(4, a) * comb(4, k) * comb(44, cards - a - k) for a, k in pairs]
    return weighted_correlation(pairs, ways)


def monday_given_friday():
    return np.mean([s + m for s, m, f in product(range(1, 7), repeat=3) if s + f == 10])


def small_pile(cards, aces, kings):
    pile = ("A" * aces + "K" * kings).ljust(cards)
    pairs = [(hand.count("A"), hand.count("K")) for hand in combinations(pile, 2)]
    return np.cov(np.array(pairs).T, ddof=0)[0, 1]


def round_trip(out, back, rho):
    """Two fair signs make a pair of times with these spreads and this correlation."""
    signs = product((-1, 1), repeat=2)
    return np.std([out * u + back * (float(rho) * u + sqrt(1 - rho**2) * v) for u, v in signs])


def two_delays(bus, tram, both):
    cells = [1 - bus - tram + both, tram - both, bus - both, both]
    return weighted_correlation(list(product((0, 1), repeat=2)), cells)


SAME = "It stays exactly the same"
PREDICTIONS = {
    "hearts-given-three-aces": lambda: in_words(
        hearts_given_three_aces(), 1.25, "It falls", SAME, "It rises"
    ),
    "correlation-in-half-a-deck": lambda: in_words(
        aces_with_kings(26), aces_with_kings(5), "It moves towards −1", SAME, "It moves towards 0"
    ),
    "friday-tens-on-monday": lambda: in_words(
        monday_given_friday(), 10, "Below 10", "Exactly 10", "Above 10"
    ),
}
PROBLEMS = {
    "pets-given-a-garden": lambda none, one, two: np.mean([0] * none + [1] * one + [2] * two),
    "covariance-in-a-small-pile": small_pile,
    "spread-of-a-round-trip": round_trip,
    "mean-length-of-a-call": lambda hard, long, short: np.mean(
        [long if call < 10 * hard else short for call in range(10)]
    ),
    "correlation-of-two-delays": two_delays,
}
