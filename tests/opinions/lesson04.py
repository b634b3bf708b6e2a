"""Lesson 04's truths, by listing cases or by another recipe."""

from collections import Counter
from functools import cache
from itertools import accumulate, combinations, pairwise
from math import comb, factorial, prod

import numpy as np
from scipy import stats


def committees(members, size):
    return sum(1 for _committee in combinations(range(members), size))


def codes(length, letters):
    return round(stats.binom.pmf(2, length, 10 / (letters + 10)) * (letters + 10) ** length)


def full_houses(ranks, suits):
    """Deal the three and then the pairs, card by card, and divide out their orders."""
    cards = ranks * suits
    pairs = (cards - suits) * (cards - 2 * suits) * (suits - 1) ** 2
    return cards * (suits - 1) * (suits - 2) * pairs // (6 * 2 * 2 * 2)


def signals(red, white, blue):
    return factorial(red + white + blue) // prod(map(factorial, (red, white, blue)))


def coefficient(a, b, power, wanted):
    return (np.polynomial.Polynomial([b, a]) ** power).coef[wanted]


def doctors_on(doctors, nurses, size):
    return stats.hypergeom(doctors + nurses, doctors, size)


def mixed_panel(doctors, nurses, size):
    return doctors_on(doctors, nurses, size).pmf(range(1, size)).sum()


def poems_placed(test):
    """The share of the sets of places for the poems that pass."""

    def share(songs, poems):
        items = songs + poems
        return np.mean([test(places, items) for places in combinations(range(items), poems)])

    return share


def numbers_seen(sectors, spins):
    """The law of how many different numbers have come, spin by spin."""
    law = Counter({0: 1.0})
    for _spin in range(spins):
        before, law = law, Counter()
        for seen, chance in before.items():
            law[seen] += chance * seen / sectors
            law[seen + 1] += chance * (1 - seen / sectors)
    return law


@cache
def deals(first, second, third):
    """By who gets the top card."""
    if min(first, second, third) < 0:
        return 0
    if first + second + third == 0:
        return 1
    return (
        deals(first - 1, second, third)
        + deals(first, second - 1, third)
        + deals(first, second, third - 1)
    )


@cache
def plans(parcels, vans, least):
    """By the load of the first van."""
    if vans == 0:
        return int(parcels == 0)
    return sum(plans(parcels - load, vans - 1, least) for load in range(least, parcels + 1))


def plans_equally_likely(parcels, vans):
    law, empty = stats.multinomial(parcels, [1 / vans] * vans), [0] * (vans - 2)
    return np.isclose(law.pmf([parcels, 0, *empty]) / law.pmf([parcels - 1, 1, *empty]), 1)


def climbing(faces, rolls, ties):
    """Count the lists by their last roll."""
    ending = [1] * faces
    for _roll in range(rolls - 1):
        ending = list(accumulate(ending if ties else [0, *ending[:-1]]))
    return sum(ending) / faces**rolls


PREDICTIONS = {
    "committees-of-three-or-nine": lambda: (
        "Exactly as many" * (committees(12, 3) == committees(12, 9))
    ),
}
PROBLEMS = {
    "committee-with-a-chair": lambda members, size: members * comb(members - 1, size - 1),
    "codes-with-a-digit": codes,
    "full-houses-in-another-deck": full_houses,
    "row-of-signal-flags": signals,
    "coefficient-in-a-power": coefficient,
    "panel-of-doctors-and-nurses": {
        "panels": lambda doctors, nurses, size: deals(size, doctors + nurses - size, 0),
        "exactly": lambda doctors, nurses, size, wanted: doctors_on(doctors, nurses, size).pmf(
            wanted
        ),
        "mixed": mixed_panel,
    },
    "songs-and-poems-in-order": {
        "ends": poems_placed(lambda at, items: at[0] == 0 and at[-1] == items - 1),
        "together": poems_placed(lambda at, items: at[-1] - at[0] == len(at) - 1),
        "apart": poems_placed(lambda at, items: all(b - a > 1 for a, b in pairwise(at))),
    },
    "patterns-on-a-spinner": {
        "different": lambda sectors, spins: numbers_seen(sectors, spins)[spins],
        "pair": lambda sectors, spins: numbers_seen(sectors, spins)[spins - 1],
        "more": lambda sectors, spins: sum(
            numbers_seen(sectors, spins)[seen] for seen in range(spins - 1)
        ),
    },
    "cards-dealt-to-three-players": {
        "deals": lambda first, second, third: deals(first, second, third),
        "spread": lambda first, second, third: stats.multivariate_hypergeom.pmf(
            [1, 1, 1], [first, second, third], 3
        ),
    },
    "parcels-in-vans": {
        "plans": lambda parcels, vans: plans(parcels, vans, 0),
        "busy": lambda parcels, vans: plans(parcels, vans, 2),
        "likely": lambda parcels, vans: "a" if plans_equally_likely(parcels, vans) else "b",
    },
    "vandermonde-by-a-story": {"squares": lambda n: sum(comb(n, j) ** 2 for j in range(n + 1))},
    "rolls-that-keep-rising": {
        "rising": lambda faces, rolls: climbing(faces, rolls, ties=False),
        "level": lambda faces, k: climbing(faces, k, ties=True),
    },
}
