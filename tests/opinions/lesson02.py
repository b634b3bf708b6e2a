"""Lesson 02's truths, by listing cases or one pick at a time."""

from itertools import permutations, product

from scipy.stats import binom


def all_differ(picks, options):
    """Follow the chance of each number of options used so far."""
    used = [1.0] + [0.0] * picks
    for _pick in range(picks):
        used = [0.0] + [
            (used[n] * n + used[n - 1] * (options - n + 1)) / options for n in range(1, picks + 1)
        ]
    return used[picks]


def references(alphabet, places):
    letters = sum(1 for _pair in permutations(range(alphabet), 2))
    return sum(letters for _digits in product(range(10), repeat=places))


PREDICTIONS = {"seven-in-a-lift": lambda: all_differ(7, 10)}
PROBLEMS = {
    "booking-references": references,
    "routers-on-one-channel": lambda routers, channels: 1 - all_differ(routers, channels),
    "guessing-a-quiz": lambda questions, options: binom.sf(0, questions, 1 / options),
    "top-face-exactly-once": lambda faces, rolls: binom.pmf(1, rolls, 1 / faces),
}
