"""Lesson 16's truths by other routes, mostly from whole distributions."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import exp

from scipy.stats import binom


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


def idle_servers(servers, jobs):
    law = {servers: 1.0}
    for _ in range(jobs):
        after = Counter()
        for idle, chance in law.items():
            after[idle - 1] += chance * idle / servers
            after[idle] += chance * (1 - idle / servers)
        law = after
    return sum(idle * chance for idle, chance in law.items())


def pooled(pools, size, rate):
    positive = binom.sf(0, size, float(rate))
    chances = binom.pmf(range(pools + 1), pools, positive)
    return sum((pools + size * k) * chance for k, chance in enumerate(chances))


def lone_dice(dice, faces):
    """By faces, not by dice: those that come exactly once."""
    return faces * binom.pmf(1, dice, 1 / faces)


def mixed_neighbours(adults, children):
    seats = adults + children
    counts = [
        sum((seat in taken) != ((seat + 1) % seats in taken) for seat in range(seats))
        for taken in combinations(range(seats), children)
    ]
    return sum(counts) / len(counts)


PREDICTIONS = {
    "matches-small-or-full-deck": lambda: "The same" * (mean_matches(5) == mean_matches(52)),
    "no-match-in-a-deck": lambda: exp(-1),
    "tests-for-a-hundred": lambda: f"About {pooled(10, 10, 0.01):.0f}",
}
PROBLEMS = {
    "idle-servers": idle_servers,
    "pooled-water-samples": pooled,
    "dice-that-stand-alone": lone_dice,
    "mixed-neighbours-at-table": mixed_neighbours,
}
