"""Lesson 11's truths, by listing cases and by SciPy."""

from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, count, product

from scipy import stats


@cache
def share_with_a_repeat(size):
    return sum(len(set(group)) < size for group in product(range(10), repeat=size)) / 10**size


def seed_packet(sown, claim, sprouted):
    expected = [float(sown * claim), float(sown * (1 - claim))]
    return stats.chisquare([int(sprouted), int(sown - sprouted)], expected).statistic


def campus(seen, size):
    return stats.chisquare(seen, [size * share for share in (0.4, 0.3, 0.2, 0.1)])


def threes(groups, different):
    repeat = share_with_a_repeat(3)
    return stats.chisquare(
        [different, groups - different], [groups * (1 - repeat), groups * repeat]
    )


def verdict(p_value):
    return "a" if p_value <= 0.05 else "b"


def sensing(red, black, hits):
    table = [[hits, red - hits], [red - hits, black - red + hits]]
    return stats.fisher_exact(table, alternative="greater").pvalue


def cash(n, x, claim):
    return stats.chisquare([x, n - x], [n * float(claim), n * float(1 - claim)]).statistic


def first_to_reject(claim, share):
    per_customer = (share - claim) ** 2 / claim + (claim - share) ** 2 / (1 - claim)
    return next(n for n in count(1) if n * per_customer >= Fraction(384, 100))


def rejections(real, power, level):
    """The false and the true ones among a million compounds."""
    working = 10**6 * real
    return (10**6 - working) * level, working * power


def useless(real, power, level):
    false, true = rejections(real, power, level)
    return 1 / (1 + true / false)


def largest_misfit(n, k):
    """χ² is convex in the counts, so a coarse search that holds the corners finds its top."""
    thirds = combinations_with_replacement(range(k), 3)
    tables = [[n * each.count(i) / 3 for i in range(k)] for each in thirds]
    return stats.chisquare(tables, axis=1).statistic.max()


PROBLEMS = {
    "groups-with-a-repeat": lambda size, groups: groups * share_with_a_repeat(size),
    "seed-packet-claim": seed_packet,
    "useless-remedies": lambda remedies, level: stats.binom.sf(0, remedies, float(level)),
    "guessing-the-quiz": lambda right, asked: (
        stats.binomtest(right, asked, alternative="greater").pvalue
    ),
    "ways-to-the-campus": {
        "statistic": lambda seen, size: campus(seen, size).statistic,
        "verdict": lambda seen, size: verdict(campus(seen, size).pvalue),
    },
    "poker-test-in-threes": {
        "expected": lambda groups: (
            groups * sum(len(set(f"{n:03}")) == 2 for n in range(1000)) / 1000
        ),
        "statistic": lambda groups, different: threes(groups, different).statistic,
        "verdict": lambda groups, different: verdict(threes(groups, different).pvalue),
    },
    "returning-a-delivery": {
        "alarm": lambda tested, good: stats.binom.sf(1, tested, float(good)),
        "miss": lambda tested, bad: stats.binom.cdf(1, tested, float(bad)),
    },
    "sensing-the-red-cards": {
        "picks": lambda red, black: sum(1 for _pick in combinations(range(red + black), red)),
        "pvalue": sensing,
        "verdict": lambda red, black, hits: verdict(sensing(red, black, hits)),
    },
    "how-many-to-show-a-bias": {"general": cash, "needed": first_to_reject},
    "false-discoveries": {
        "rejected": lambda real, power, level: sum(rejections(real, power, level)) / 10**6,
        "useless": useless,
        "general": lambda r, power, level: useless(r, power, level),
    },
    "chi-square-without-gaps": {"largest": largest_misfit},
}
