"""Lesson 15's truths, by SciPy, chains and listing cases."""

from functools import cache
from itertools import combinations
from math import comb, factorial
from statistics import fmean

from scipy.stats import geom, nhypergeom

from handlab import Chain, Distribution


def likeliest_place():
    best = max(range(49), key=nhypergeom(52, 48, 1).pmf) + 1
    return f"Card {best}"


def after_twenty():
    more = geom(1 / 13).expect(lambda k: k - 20, lb=21, conditional=True, maxcount=5000)
    return {-1: "Fewer than 13", 0: "13", 1: "More than 13"}[round(more - 13)]


def half_the_album():
    stages = [*(geom.mean(missing / 100) for missing in range(1, 100)), 1]
    last = min(range(101), key=lambda n: abs(sum(stages[:n]) - sum(stages) / 2))
    return f"The last {last}"


def collision(files, slots):
    return 1 - comb(slots, files) * factorial(files) / slots**files


@cache
def first_heart(cards, hearts):
    return fmean(places[0] + 1 for places in combinations(range(cards), hearts))


@cache
def toys(kinds, missing):
    def buy(left):
        return Distribution({left - 1: left, left: kinds - left}) if left else None

    return Chain(missing, buy).mean_steps()


PREDICTIONS = {
    "place-of-the-first-ace": likeliest_place,
    "twenty-without-an-ace": after_twenty,
    "half-the-album": half_the_album,
    "thirty-birthdays": lambda: collision(30, 365),
}
PROBLEMS = {
    "first-sale-between": lambda p, first, last: geom.pmf(range(first, last + 1), float(p)).sum(),
    "fuse-that-has-lasted": lambda p, past, total: (
        geom.sf(total, float(p)) / geom.sf(past, float(p))
    ),
    "first-heart-in-a-pile": first_heart,
    "last-toys-of-the-set": toys,
    "files-in-slots": collision,
}
