"""Lesson 08's problems, by listing whole paths."""

from itertools import pairwise, product
from math import prod


def die_busts(sides, stop, room):
    rolls = product(range(1, sides + 1), repeat=2)
    ends = [stop - 2 + first + (second if first < 2 else 0) for first, second in rolls]
    return sum(end > stop + room for end in ends) / len(ends)


def chance_of(path, yes_after):
    return prod(yes_after[a] if b else 1 - yes_after[a] for a, b in pairwise(path))


def van_in_town(leaves, returns):
    in_town_after = {1: 1 - leaves, 0: returns}
    return sum(chance_of((1, *nights, 1), in_town_after) for nights in product((0, 1), repeat=2))


def stands(tens, high, low):
    holes = [10] * tens + [6 + n % 4 for n in range(high)] + [1 + n % 5 for n in range(low)]
    totals = [11 + hole for hole in holes if 11 + hole != 21]
    return sum(total >= 17 for total in totals) / len(totals)


def passes(first, after_right, after_wrong):
    right_after = {None: first, 1: after_right, 0: after_wrong}
    papers = (paper for paper in product((0, 1), repeat=3) if sum(paper) >= 2)
    return sum(chance_of((None, *paper), right_after) for paper in papers)


PROBLEMS = {
    "die-dealer-two-short": die_busts,
    "hire-van-after-three-days": van_in_town,
    "stands-after-the-peek": stands,
    "oral-exam-two-of-three": passes,
}
