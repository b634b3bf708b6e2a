"""Lesson 03's truths, by listing cases."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from statistics import mean

import icepool
from scipy.optimize import brentq
from scipy.stats import hypergeom


def by_train(train_late, bus_late, late):
    """Put more and more of a hundred staff on the train, until the right share is late."""
    return next(n for n in range(101) if n * train_late + (100 - n) * bus_late == 100 * late) / 100


def pair(ranks, jokers):
    deck = [*range(1, ranks + 1)] * 4 + [0] * jokers
    return mean(a == b or 0 in (a, b) for a, b in combinations(deck, 2))


def households(cat, dog, neither):
    """A hundred households: slide the dog owners along until the right number have no pet."""
    cats = set(range(int(100 * cat)))
    tries = (set(range(start, start + int(100 * dog))) for start in range(100))
    return cats, next(dogs for dogs in tries if len(cats | dogs) == 100 * (1 - neither))


def panels(physics, biology, geology):
    return list(combinations("P" * physics + "B" * biology + "G" * geology, 3))


@cache
def short_runs(ranks, suits):
    """The runs by their number of jokers, and all the hands. The joker tries every value."""
    runs = [set(range(low, low + 3)) for low in range(1, ranks - 1)]
    hands = Counter(combinations(sorted([0, *list(range(1, ranks + 1)) * suits]), 3))
    found = Counter()
    for hand, ways in hands.items():
        if len(set(hand)) == 3 and any(set(hand) - {0} <= run for run in runs):
            found[hand.count(0)] += ways
    return found, hands.total()


def germinating(first, second, good, fair, poor):
    suppliers = [good] * int(100 * first) + [fair] * int(100 * second)
    return mean(map(float, suppliers + [poor] * (100 - len(suppliers))))


def accepted(letters, symbols, length):
    """Follow the kinds of character seen so far: 1 for a digit, 2 for a symbol, 3 for both."""
    character, seen = icepool.Die({0: letters, 1: 10, 2: symbols}), icepool.Die([0])
    for _place in range(length):
        seen |= character
    return seen


PROBLEMS = {
    "late-by-train-or-bus": by_train,
    "jars-weighed-or-opened": lambda jars, first, second: len(
        {*range(first, jars + 1, first)} - {*range(second, jars + 1, second)}
    ),
    "crew-with-few-trainees": lambda trained, trainees, size: hypergeom.cdf(
        1, trained + trainees, trainees, size
    ),
    "pair-with-jokers": pair,
    "cats-and-dogs-in-a-town": {
        "both": lambda cat, dog, neither: (
            len(set.intersection(*households(cat, dog, neither))) / 100
        ),
        "single": lambda cat, dog, neither: (
            len(set.symmetric_difference(*households(cat, dog, neither))) / 100
        ),
        "cases": lambda: "b",
    },
    "panel-from-three-departments": {
        "alike": lambda physics, biology, geology: mean(
            len(set(panel)) == 1 for panel in panels(physics, biology, geology)
        ),
        "two": lambda physics, biology, geology: sum(
            len(set(panel)) == 2 for panel in panels(physics, biology, geology)
        ),
    },
    "runs-of-three-with-a-joker": {
        "plain": lambda ranks, suits: short_runs(ranks, suits)[0][0],
        "wild": lambda ranks, suits: short_runs(ranks, suits)[0][1],
        "chance": lambda ranks, suits: (
            short_runs(ranks, suits)[0].total() / short_runs(ranks, suits)[1]
        ),
    },
    "seeds-from-three-growers": {
        "overall": germinating,
        "needed": lambda first, second, good, fair, aim: brentq(
            lambda poor: germinating(first, second, good, fair, poor) - aim, 0, 1
        ),
    },
    "exactly-one-of-two-events": {
        "talks": lambda n: mean((a == 1) != (b == n) for a, b in permutations(range(1, n + 1), 2)),
    },
    "password-with-two-demands": {
        "lacking": lambda letters, symbols, length: sum(
            accepted(letters, symbols, length).probability(seen) for seen in (0, 2)
        ),
        "valid": lambda letters, symbols, length: accepted(letters, symbols, length).probability(3),
        "general": lambda letters, symbols, n: accepted(letters, symbols, n).quantity(3),
    },
}
