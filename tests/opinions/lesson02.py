"""Lesson 02's truths, by listing cases or one pick at a time."""

from itertools import permutations, product
from statistics import mean

import icepool
from scipy.stats import binom, geom, hypergeom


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


def spins(small, large):
    return product(range(1, small + 1), range(1, large + 1))


def playlists(songs, played):
    if played == 1:
        return songs
    return sum(playlists(songs - 1, played - 1) for _first in range(songs))


def highest(people, floors):
    return icepool.d(floors).pool(people).highest(1).sum()


def first_repeat(turn, images):
    return all_differ(turn - 1, images) - all_differ(turn, images)


PREDICTIONS = {"seven-in-a-lift": lambda: all_differ(7, 10)}
PROBLEMS = {
    "booking-references": references,
    "routers-on-one-channel": lambda routers, channels: binom.sf(0, routers - 1, 1 / channels),
    "guessing-a-quiz": lambda questions, options: binom.sf(0, questions, 1 / options),
    "top-face-exactly-once": lambda faces, rolls: binom.pmf(1, rolls, 1 / faces),
    "two-unequal-spinners": {
        "target": lambda small, large, total: mean(r + b == total for r, b in spins(small, large)),
        "ahead": lambda small, large: mean(b > r for r, b in spins(small, large)),
    },
    "shuffled-playlist": {
        "lists": playlists,
        "both": lambda songs, jazz: hypergeom.pmf(2, songs, jazz, 2),
        "some": lambda songs, jazz, played: hypergeom.sf(0, songs, jazz, played),
    },
    "highest-stop-of-a-lift": {
        "within": lambda people, floors, stop: highest(people, floors).probability("<=", stop),
        "opposite": lambda: "c",
        "exactly": lambda people, floors, stop: highest(people, floors).probability(stop),
    },
    "spot-checks-of-tills": {
        "found": lambda tills, days: geom.cdf(days, 1 / tills),
        "wait": lambda tills, aim: geom.ppf(float(aim), 1 / tills),
    },
    "one-event-inside-another": {"first": lambda n: geom.pmf(n, 1 / 6)},
    "first-repeated-avatar": {
        "clear": lambda turn, images: all_differ(turn - 1, images),
        "clash": first_repeat,
        "general": lambda n: first_repeat(4, n),
    },
}
