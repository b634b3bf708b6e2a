"""Lesson 09's problems, from lists of results and from SciPy."""

from itertools import permutations
from statistics import mean as average
from statistics import pstdev, pvariance

import numpy as np
from scipy import stats


def hundred(chances):
    """A hundred results in these proportions, made up with zeros."""
    results = [result for result, chance in chances.items() for _ in range(int(100 * chance))]
    return results + [0] * (100 - len(results))


def profit(price, repair, new, mended, replaced):
    return average(price - paid for paid in hundred({repair: mended, new: replaced}))


def load(parcels, spread):
    """Each parcel is one standard deviation heavy or light, so the heavy ones are binomial."""
    return 2 * spread * stats.binom.std(parcels, 0.5)


def loss(rounds, bet, edge):
    """A bet that wins or loses its stake, with the same edge."""
    wins = stats.binom.mean(rounds, float(1 - edge) / 2)
    return bet * (rounds - wins) - bet * wins


def fuel(full, rate, mean, spread):
    return [full - rate * distance for distance in (mean - spread, mean + spread)]


def solved(mid, top, none, mean):
    """The variable whose chances solve the three equations."""
    equations = [[1, 0, 0], [1, 1, 1], [0, mid, top]]
    chances = np.linalg.solve(equations, [float(none), 1, float(mean)])
    return stats.rv_discrete(values=([0, mid, top], chances))


def changed(mid, top, last, middle, scale, shift):
    return pvariance([shift - scale * x for x in hundred({mid: middle, top: last})])


def draws(gold, plain, small, big, loss):
    return [(-loss, small, big)[sum(two)] for two in permutations([1] * gold + [0] * plain, 2)]


def of_draws(summary):
    return lambda gold, plain, small, big, loss: summary(draws(gold, plain, small, big, loss))


def crossings(distance, slow, usual, fast, rough, calm):
    speeds = hundred({slow: rough, usual: 1 - rough - calm, fast: calm})
    return average(distance / speed for speed in speeds)


def pooled(size, rate, groups):
    """The number of groups that must be tested again."""
    return stats.binom(groups, stats.binom.sf(0, size, float(rate)))


def pockets(covered, gain, stake):
    return [stake * (gain if pocket < covered else -1) for pocket in range(37)]


def spins(covered, gain, count):
    return stats.binom(count, covered / 37).std() * (gain + 1)


def runs(win, factor, bets):
    """Each way in which a run can end: its chance, its stakes and its result."""
    chance, stakes = 1, []
    for _bet in range(bets):
        stakes = [*stakes, factor * stakes[-1] if stakes else 1]
        yield chance * win, stakes, stakes[-1] - sum(stakes[:-1])
        chance *= 1 - win
    yield chance, stakes, -sum(stakes)


PROBLEMS = {
    "warranty-expected-profit": profit,
    "variance-of-call-outs": lambda one, many, most: pvariance(hundred({1: one, most: many})),
    "spread-of-a-load": load,
    "edge-on-first-bets": loss,
    "fuel-left-in-the-tank": {
        "left": lambda full, rate, mean, spread: average(fuel(full, rate, mean, spread)),
        "deviation": lambda full, rate, mean, spread: pstdev(fuel(full, rate, mean, spread)),
    },
    "chances-from-the-mean": {
        "p": lambda mid, top, none, mean: solved(mid, top, none, mean).pmf(top),
        "variance": lambda mid, top, none, mean: solved(mid, top, none, mean).var(),
        "changed": changed,
    },
    "gold-tokens-from-a-bag": {
        "p": lambda gold, plain: stats.hypergeom.pmf(1, gold + plain, gold, 2),
        "mean": of_draws(average),
        "deviation": of_draws(pstdev),
    },
    "ferry-at-three-speeds": {
        "time": crossings,
        "overall": lambda slow, usual, fast, rough, fair, calm: stats.hmean(
            [slow, usual, fast], weights=[float(rough), float(fair), float(calm)]
        ),
    },
    "tests-for-a-pooled-sample": {
        "p": lambda size, rate: pooled(size, rate, 1).pmf(1),
        "mean": lambda size, rate: pooled(size, rate, 1).expect(lambda again: 1 + size * again),
        "deviation": lambda size, rate, groups: size * pooled(size, rate, groups).std(),
    },
    "one-spin-or-many": {
        "mean": lambda covered, gain, chips: average(pockets(covered, gain, chips)),
        "ana": lambda covered, gain, chips: pstdev(pockets(covered, gain, chips)),
        "ben": lambda covered, gain, chips: spins(covered, gain, chips),
        "longer": lambda covered, gain, chips: {4: "a", 2: "b", 0.5: "c"}[
            round(spins(covered, gain, 4 * chips) / spins(covered, gain, chips), 6)
        ],
    },
    "mean-is-the-best-guess": {"die": lambda t: average((face - t) ** 2 for face in range(1, 7))},
    "multiplying-after-a-loss": {
        "stake": lambda win, factor, k: sum(
            chance * stakes[k - 1] for chance, stakes, _ in runs(win, factor, 12) if stakes[k - 1 :]
        ),
        "result": lambda win, factor, n: sum(
            chance * result for chance, _, result in runs(win, factor, n)
        ),
    },
}
