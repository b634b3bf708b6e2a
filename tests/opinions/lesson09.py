"""Lesson 09's problems, from lists of results and from SciPy."""

from statistics import mean, pvariance

from scipy import stats


def hundred(chances):
    """A hundred results in these proportions, made up with zeros."""
    results = [result for result, chance in chances.items() for _ in range(int(100 * chance))]
    return results + [0] * (100 - len(results))


def profit(price, repair, new, mended, replaced):
    return mean(price - paid for paid in hundred({repair: mended, new: replaced}))


def load(parcels, spread):
    """Each parcel is one standard deviation heavy or light, so the heavy ones are binomial."""
    return 2 * spread * stats.binom.std(parcels, 0.5)


def loss(rounds, bet, edge):
    """A bet that wins or loses its stake, with the same edge."""
    wins = stats.binom.mean(rounds, float(1 - edge) / 2)
    return bet * (rounds - wins) - bet * wins


PROBLEMS = {
    "warranty-expected-profit": profit,
    "variance-of-call-outs": lambda one, many, most: pvariance(hundred({1: one, most: many})),
    "spread-of-a-load": load,
    "edge-on-first-bets": loss,
}
