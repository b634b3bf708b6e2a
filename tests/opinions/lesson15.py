"""Lesson 15's truths, by SciPy, chains and listing cases."""

from functools import cache
from itertools import count
from math import comb, factorial

import numpy as np
from scipy.optimize import brentq
from scipy.stats import binom, geom, nbinom, nhypergeom, poisson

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
    return sum(k * comb(cards - k, hearts - 1) for k in range(1, cards + 1)) / comb(cards, hearts)


@cache
def toys(kinds, missing):
    def buy(left):
        return Distribution({left - 1: left, left: kinds - left}) if left else None

    return Chain(missing, buy).mean_steps()


WAITS = np.arange(1, 3000)


def masses(p):
    return geom.pmf(WAITS, float(p))


def tails(p):
    return geom.sf(WAITS, float(p))


def due(mean):
    later = masses(1 / mean)[mean:]
    more = later @ (WAITS[mean:] - mean) / later.sum()
    return "abc"[1 + int(np.sign(round(more - mean, 6)))]


def pumps_mean(a, b):
    return 1 + tails(a) @ tails(b)


def matching_pairs(orders, codes):
    """Add over the codes the mean number of pairs that hold each."""
    held = np.arange(orders + 1)
    return codes * binom.pmf(held, orders, 1 / codes) @ (held * (held - 1) / 2)


def codes_needed(orders, risk):
    return brentq(lambda d: poisson.sf(0, sum(range(orders)) / d) - float(risk), 1e3, 1e9)


def still_rolling(fair, loaded, sixes, misses):
    """The rows of rolls with no six, over all the dice."""
    return (fair * 5**misses + loaded * (6 - sixes) ** misses) / ((fair + loaded) * 6**misses)


def six_next(fair, loaded, sixes, misses):
    now, then = (still_rolling(fair, loaded, sixes, n) for n in (misses, misses + 1))
    return 1 - then / now


def later_of_two(a, b):
    """Add the tails of the larger wait."""
    n = np.arange(int(40 / min(a, b)))
    return (1 - geom.cdf(n, float(a)) * geom.cdf(n, float(b))).sum()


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
    "tokens-at-a-claw-machine": {
        "spread": lambda mean, price: np.sqrt(masses(1 / mean) @ (price * (WAITS - mean)) ** 2),
        "tries": lambda mean, sure: next(
            n for n in count(1) if (mean - 1) ** n <= (1 - sure) * mean**n
        ),
        "due": due,
    },
    "first-of-two-pumps-to-fail": {
        "both": lambda a, b, days: masses(a)[days:].sum() * masses(b)[days:].sum(),
        "mean": pumps_mean,
        "first": lambda a, b: masses(a) @ tails(b),
    },
    "calls-to-fill-a-study": {
        "exactly": lambda need, p, calls: nbinom.pmf(calls - need, need, float(p)),
        "longer": lambda need, p, calls: nbinom.sf(calls - need, need, float(p)),
        "refused": lambda need, p: nbinom.mean(need, float(p)),
        "spread": lambda need, p: nbinom.var(need, float(p)),
    },
    "codes-for-a-days-orders": {
        "mean": matching_pairs,
        "clash": lambda orders, codes: poisson.sf(0, matching_pairs(orders, codes)),
        "size": codes_needed,
    },
    "long-wait-with-an-unknown-die": {
        "tail": still_rolling,
        "ordinary": lambda fair, loaded, sixes, misses: (
            1 / (1 + loaded / fair * ((6 - sixes) / 5) ** misses)
        ),
        "next": six_next,
    },
    "retries-with-a-limit": {
        "last": lambda n, p: geom.pmf(n, p) + geom.sf(n, p),
        "mean": lambda n, p: sum(k * geom.pmf(k, p) for k in range(1, n + 1)) + n * geom.sf(n, p),
    },
    "sooner-of-two-geometric-waits": {"later": later_of_two},
}
