"""Lesson 17's truths, by listing cases."""

from itertools import combinations, product
from math import comb, isclose, sqrt

import numpy as np
from scipy.stats import binom, multinomial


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


def mean(law, g):
    return sum(g(*cell) * float(weight) for cell, weight in law.items()) / float(sum(law.values()))


def covariance(law, f=lambda x, *_: x, g=lambda _x, y, *_: y):
    values = [[h(*cell) for cell in law] for h in (f, g)]
    return np.cov(values, aweights=[float(w) for w in law.values()], ddof=0)[0, 1]


def variance(law, g):
    return covariance(law, g, g)


def delays(bus, tram, both):
    return {(0, 0): 1 - bus - tram + both, (0, 1): tram - both, (1, 0): bus - both, (1, 1): both}


def two_delays(bus, tram, both):
    law = delays(bus, tram, both)
    return weighted_correlation(list(law), law.values())


def table(slope, top, rows=(0, 1)):
    return {(x, y): slope * x + y for x in rows for y in range(1, top + 1)}


def table_is_independent(slope, top):
    cells = np.reshape(list(table(slope, top).values()), (2, top))
    return "a" if np.linalg.matrix_rank(cells) == 1 else "c"


def shots(faces, hit):
    rows = {x: binom.pmf(range(x + 1), x, float(hit)) for x in range(1, faces + 1)}
    return {(x, y): chance for x, row in rows.items() for y, chance in enumerate(row)}


def grades(tiles, good, poor, only=None):
    cells = [
        (a, b, tiles - a - b)
        for a in range(tiles + 1)
        for b in range(tiles - a + 1)
        if only in (None, a)
    ]
    chances = [float(p) for p in (good, 1 - good - poor, poor)]
    return dict(zip(cells, multinomial.pmf(cells, tiles, chances), strict=True))


def low_grade_given(tiles, good, poor, best):
    return mean(grades(tiles, good, poor, best), lambda _a, _b, c: c)


def exact_grades(tiles, good, poor, best, middle):
    return grades(tiles, good, poor)[best, middle, tiles - best - middle]


def errors(first, second, rho):
    signs = product((-1, 1), repeat=2)
    return {(first * u, second * (float(rho) * u + sqrt(1 - rho**2) * v)): 1 for u, v in signs}


def blend(first, second, rho, w):
    return variance(errors(first, second, rho), lambda x, y: w * x + (1 - w) * y)


def best_weight(first, second, rho):
    """The vertex of the parabola through three blends."""
    a, b, _c = np.polyfit([0, 0.5, 1], [blend(first, second, rho, w) for w in (0, 0.5, 1)], 2)
    return -b / (2 * a)


def totals(days, spread, k):
    """A law of sales that are uncorrelated, with this spread: one day at a time is up or down."""
    size = days + k
    sales = spread * sqrt(size) * np.vstack([np.eye(size), -np.eye(size)])
    return sales[:, :days].sum(axis=1), sales[:, k:].sum(axis=1)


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
    "pets-given-a-garden": lambda both, garden_only, pet_only: (
        pet_only / (both + pet_only) * garden_only / (both + garden_only)
    ),
    "covariance-in-a-small-pile": small_pile,
    "spread-of-a-round-trip": round_trip,
    "mean-length-of-a-call": lambda hard, long, short: np.mean(
        [long if call < 10 * hard else short for call in range(10)]
    ),
    "correlation-of-two-delays": {
        "covariance": lambda bus, tram, both: covariance(delays(bus, tram, both)),
        "correlation": two_delays,
        "spread": lambda bus, tram, both: variance(delays(bus, tram, both), lambda x, y: x + y),
    },
    "joint-mass-with-a-constant": {
        "c": lambda slope, top: 1 / sum(table(slope, top).values()),
        "given": lambda slope, top: mean(table(slope, top, [1]), lambda _x, y: y),
        "product": lambda slope, top: mean(table(slope, top), lambda x, y: x * y),
        "independent": table_is_independent,
    },
    "a-die-sets-the-shots": {
        "hits": lambda faces, hit: mean(shots(faces, hit), lambda _x, y: y),
        "product": lambda faces, hit: mean(shots(faces, hit), lambda x, y: x * y),
        "covariance": lambda faces, hit: covariance(shots(faces, hit)),
    },
    "three-grades-of-tile": {
        "exactly": exact_grades,
        "covariance": lambda tiles, good, poor: covariance(grades(tiles, good, poor)),
        "given": low_grade_given,
    },
    "blending-two-thermometers": {
        "shared": lambda first, second, rho: covariance(errors(first, second, rho)),
        "blend": blend,
        "weight": best_weight,
    },
    "overlapping-totals-of-sales": {
        "correlation": lambda days, spread, k: np.corrcoef(*totals(days, spread, k))[0, 1],
        "change": lambda days, spread, k: np.var(np.subtract(*totals(days, spread, k))),
    },
}
