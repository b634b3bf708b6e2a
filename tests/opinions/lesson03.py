"""Lesson 03's truths, by listing cases."""

from itertools import combinations
from statistics import mean

from scipy.stats import hypergeom


def late(train, train_late, bus_late):
    staff = [train_late if person < 100 * train else bus_late for person in range(100)]
    return mean(staff)


def pair(ranks, jokers):
    deck = [*range(1, ranks + 1)] * 4 + [0] * jokers
    return mean(a == b or 0 in (a, b) for a, b in combinations(deck, 2))


PROBLEMS = {
    "late-by-train-or-bus": late,
    "jars-weighed-or-opened": lambda jars, first, second: len(
        {*range(first, jars + 1, first), *range(second, jars + 1, second)}
    ),
    "crew-with-few-trainees": lambda trained, trainees, size: hypergeom.cdf(
        1, trained + trainees, trainees, size
    ),
    "pair-with-jokers": pair,
}
