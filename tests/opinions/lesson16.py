"""Lesson 16's truths by other routes, mostly from whole distributions."""

from collections import Counter
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache
from math import comb, exp

import icepool
import numpy as np
from scipy.stats import binom, nhypergeom


def no_match(cards):
    """By Euler's recurrence."""
    chances = [Fraction(1), Fraction(0)]
    for n in range(2, cards + 1):
        chances.append(((n - 1) * chances[-1] + chances[-2]) / n)
    return chances[cards]


def mean_matches(cards):
    chance, total = Fraction(1), 0
    for k in range(1, cards + 1):
        chance /= k
        total += k * chance * no_match(cards - k)
    return total


def idle_servers(servers, jobs, copies):
    """Carries the whole law of the number of idle servers from job to job."""
    law = {servers: 1.0}
    for _ in range(jobs):
        after = Counter()
        for idle, chance in law.items():
            for woken in range(min(idle, copies) + 1):
                ways = comb(idle, woken) * comb(servers - idle, copies - woken)
                after[idle - woken] += chance * ways / comb(servers, copies)
        law = after
    return sum(idle * chance for idle, chance in law.items())


def pooled(pools, size, rate):
    positive = binom.sf(0, size, float(rate))
    chances = binom.pmf(range(pools + 1), pools, positive)
    return sum((pools + size * k) * chance for k, chance in enumerate(chances))


def in_a_square(size, rate):
    """By inclusion-exclusion on "the row is clean" and "the column is clean"."""
    row, cross = binom.pmf(0, [size, 2 * size - 1], float(rate))
    return 2 * size + size**2 * (1 - 2 * row + cross)


def lone_dice(dice, faces):
    """By faces, not by dice: those that come exactly once."""
    return faces * binom.pmf(1, dice, 1 / faces)


def mixed_neighbours(adults, children):
    """A circle with k blocks of each kind has 2k mixed pairs, and this many seatings."""
    seats = adults + children
    ways = {
        k: seats * comb(adults - 1, k - 1) * comb(children - 1, k - 1) / k for k in range(1, 13)
    }
    return sum(2 * k * n for k, n in ways.items()) / comb(seats, adults)


def ferry(cars, people, toll, fare, cost):
    """One law with these means, in which the two numbers rise together."""
    days = [(cars + 2 * busy, people + 5 * busy) for busy in (-1, -1, 2)]
    return np.mean([toll * x + fare * (y - x) - cost for x, y in days])


@cache
def trains(days, late):
    """The law of (late today, double days so far, spells so far), day by day."""
    law = {(0, 0, 0): 1.0}
    for _ in range(days):
        after = Counter()
        for (was, twice, spells), chance in law.items():
            after[0, twice, spells] += chance * float(1 - late)
            after[1, twice + was, spells + 1 - was] += chance * float(late)
        law = after
    return law


def law_of_doubles(days, late):
    none = sum(chance for (_was, twice, _spells), chance in trains(days, late).items() if not twice)
    return "a" if np.isclose(none, binom.pmf(0, days - 1, float(late**2))) else "c"


def whole_pairs(pairs, taken):
    """Choose the whole pairs, then the pairs that give one glove, and which glove."""
    return icepool.Die(
        {
            k: comb(pairs, k) * comb(pairs - k, taken - 2 * k) * 2 ** (taken - 2 * k)
            for k in range(taken // 2 + 1)
        }
    )


def two_given_pairs(pairs, taken):
    law = whole_pairs(pairs, taken)
    return sum(comb(k, 2) * n for k, n in law.items()) / law.denominator() / comb(pairs, 2)


def triangles(nodes, p):
    """From the law of one computer's number of neighbours."""
    return nodes / 3 * sum(binom.pmf(d, nodes - 1, p) * comb(d, 2) * p for d in range(nodes))


@cache
def isolated(nodes, p):
    """The mean and variance of the whole law, built from networks with no isolated computer."""
    with localcontext(prec=150):
        q, clear = 1 - Decimal(str(p)), [Decimal(1)]
        for n in range(1, nodes + 1):
            law = {
                k: comb(n, k) * q ** (comb(k, 2) + k * (n - k)) * clear[n - k]
                for k in range(1, n + 1)
            }
            clear.append(1 - sum(law.values()))
        mean, square = (sum(k**power * chance for k, chance in law.items()) for power in (1, 2))
        return mean, square - mean**2


def lowest(dice, faces):
    return icepool.d(faces).lowest(dice)


PREDICTIONS = {
    "matches-small-or-full-deck": lambda: "The same" * (mean_matches(5) == mean_matches(52)),
    "no-match-in-a-deck": lambda: exp(-1),
    "tests-for-a-hundred": lambda: f"About {pooled(10, 10, 0.01):.0f}",
}
PROBLEMS = {
    "idle-servers": idle_servers,
    "profit-of-a-ferry": ferry,
    "pooled-water-samples": {
        "needless": lambda size, rate: binom.sf(0, size - 1, float(rate)) ** 2,
        "tests": in_a_square,
    },
    "spells-of-late-trains": {
        "twice": lambda days, late: sum(key[1] * p for key, p in trains(days, late).items()),
        "spells": lambda days, late: sum(key[2] * p for key, p in trains(days, late).items()),
        "law": law_of_doubles,
    },
    "sorting-out-flat-batteries": {
        "first": lambda good, flat: 1 + nhypergeom.mean(good + flat, flat, 1),
        "last": lambda good, flat: good + nhypergeom.mean(good + flat, flat, good),
    },
    "lowest-and-highest-roll": {
        "tail": lambda dice, faces, bound: lowest(dice, faces).probability(">=", bound),
        "lowest": lambda dice, faces: lowest(dice, faces).mean(),
        "highest": lambda dice, faces: icepool.d(faces).highest(dice).mean(),
    },
    "whole-pairs-of-gloves": {
        "whole": lambda pairs, taken: whole_pairs(pairs, taken).mean(),
        "both": two_given_pairs,
        "spread": lambda pairs, taken: whole_pairs(pairs, taken).variance(),
    },
    "triangles-and-loners-in-a-network": {
        "triangles": triangles,
        "loners": lambda nodes, p: isolated(nodes, p)[0],
        "spread": lambda nodes, p: isolated(nodes, p)[1],
    },
    "dice-that-stand-alone": lone_dice,
    "mixed-neighbours-at-table": mixed_neighbours,
}
