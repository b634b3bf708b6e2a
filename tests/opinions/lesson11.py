"""Lesson 11's truths, by listing cases and by SciPy."""

from functools import cache
from itertools import product

from scipy import stats


@cache
def share_with_a_repeat(size):
    return sum(len(set(group)) < size for group in product(range(10), repeat=size)) / 10**size


def seed_packet(sown, claim, sprouted):
    expected = [float(sown * claim), float(sown * (1 - claim))]
    return stats.chisquare([int(sprouted), int(sown - sprouted)], expected).statistic


PROBLEMS = {
    "groups-with-a-repeat": lambda size, groups: groups * share_with_a_repeat(size),
    "seed-packet-claim": seed_packet,
    "useless-remedies": lambda remedies, level: stats.binom.sf(0, remedies, float(level)),
    "guessing-the-quiz": lambda right, asked: (
        stats.binomtest(right, asked, alternative="greater").pvalue
    ),
}
