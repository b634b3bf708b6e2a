"""Lesson 13's truths, by listing cases."""

from fractions import Fraction
from itertools import combinations, product
from math import prod


def two_aces(asked):
    hands = [hand for hand in combinations(range(52), 2) if asked & set(hand)]
    return Fraction(sum(max(hand) < 4 for hand in hands), len(hands))


def neither(bus, bike, both):
    start = int(100 * (bus - both))
    return (
        len(
            set(range(100))
            - set(range(int(100 * bus)))
            - set(range(start, start + int(100 * bike)))
        )
        / 100
    )


def alarm(sensors, detects, siren):
    cases = (case for case in product((0, 1), repeat=sensors) if any(case))
    return siren * sum(prod(detects if works else 1 - detects for works in case) for case in cases)


def both_aces(cards, aces):
    hands = [hand for hand in combinations(range(cards), 2) if min(hand) < aces]
    return sum(max(hand) < aces for hand in hands) / len(hands)


PREDICTIONS = {
    "heart-king-joker": lambda: "Yes" if Fraction(1, 13) == Fraction(4, 53) else "No",
    "an-ace-or-the-ace": lambda: "“The ace of spades”" * (two_aces({0}) > two_aces({0, 1, 2, 3})),
}
PROBLEMS = {
    "bus-or-bike": neither,
    "suit-or-high-card": lambda suits, ranks: (
        sum(s < suits or r < ranks for s, r in product(range(4), range(13))) / 52
    ),
    "alarm-with-backups": alarm,
    "both-winners-given-one": both_aces,
}
