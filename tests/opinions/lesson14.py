"""Lesson 14's truths, by SciPy."""

from math import isclose

from scipy.stats import binom, hypergeom, poisson


def best_bet():
    bets = {
        "At least one seven in 10 digits": binom.sf(0, 10, 0.1),
        "At least two in 20": binom.sf(1, 20, 0.1),
        "At least three in 30": binom.sf(2, 30, 0.1),
    }
    return max(bets, key=bets.get)


def dealing():
    dealt, replaced = hypergeom(52, 13, 13), binom(13, 0.25)
    return "Same mean, less spread" * bool(
        isclose(dealt.mean(), replaced.mean()) and dealt.var() < replaced.var()
    )


PREDICTIONS = {
    "one-two-or-three-sevens": best_bet,
    "hearts-dealt-or-put-back": dealing,
    "three-straights-in-500": lambda: binom.pmf(3, 500, 5 * 120 / 10**5),
}
PROBLEMS = {
    "cuttings-that-root": lambda n, k, p: binom.pmf(k, n, float(p)),
    "shuttle-with-two-extra": lambda seats, p: binom.sf(seats, seats + 2, float(p)),
    "flat-batteries-drawn": lambda total, flat, n, k: hypergeom.pmf(k, total, flat, n),
    "meteors-in-a-while": lambda rate, minutes, k: poisson.pmf(k, rate * minutes / 60),
    "spread-of-a-dealt-count": lambda n, wanted: hypergeom.std(52, wanted, n),
}
