"""Lesson 05's truths, by SciPy."""

from scipy import optimize, stats


def margin(asked, yes):
    answers = [100] * int(yes) + [0] * int(asked - yes)
    return 2 * stats.sem(answers, ddof=0)


def journeys(chance, points):
    """Search for the first run that is long enough."""
    one, aim = stats.bernoulli.var(float(chance)), float(points / 100) ** 2
    return next(n for n in range(1, 10**5) if one / n <= aim * (1 + 1e-12))


def standard_errors(chance, plays, wins):
    law = stats.binom(plays, float(chance))
    return (int(wins) - law.mean()) / law.std()


def spread(trials, chance):
    """The standard deviation of the number of hits."""
    return stats.binom(trials, float(chance)).std()


def some_hit(trials, chance):
    return stats.binom.sf(0, trials, chance)


def next_pack(rarity):
    wait = stats.geom(1 / rarity)
    ratio = round(rarity * wait.pmf(rarity + 1) / wait.sf(rarity), 9)
    return "b" if ratio == 1 else "a" if ratio > 1 else "c"


def pooled(few, many, games):
    return stats.describe([1] * int(few + many) + [0] * int(games - few - many), ddof=0)


def upper_end(few, many, games):
    sample = pooled(few, many, games)
    return sample.mean + 2 * (sample.variance / games) ** 0.5


def areas(width, height, points, wet):
    """Each point's own estimate of the lake."""
    return [width * height] * int(wet) + [0] * int(points - wet)


def lake_points(width, height, points, wet):
    variance = stats.tvar(areas(width, height, points, wet), ddof=0)
    return optimize.brentq(lambda n: 2 * (variance / n) ** 0.5 - 0.1, 1, 1e9)


def trials_for(p, r):
    one = stats.bernoulli(p).std()
    return optimize.brentq(lambda n: one / n**0.5 / p - r, 1e-12, 1e18, maxiter=500)


PROBLEMS = {
    "inspector-finds-a-leak": lambda old, new, few, many: (
        some_hit(few, 1 / old) + stats.binom.pmf(0, few, 1 / old) * some_hit(many, 1 / new)
    ),
    "margin-of-a-cycling-survey": margin,
    "trials-for-a-finer-estimate": journeys,
    "lucky-run-in-standard-errors": standard_errors,
    "gold-card-in-a-pack": {
        "none": lambda rarity, packs: stats.geom.sf(packs, 1 / rarity),
        "friends": lambda rarity, packs: stats.binom.pmf(3, 3, some_hit(packs, 1 / rarity)),
        "needed": lambda rarity, sure: stats.geom.ppf(float(sure), 1 / rarity),
        "due": next_pack,
    },
    "couriers-late-parcels": {
        "error": lambda claim, sent: spread(sent, claim) / sent,
        "limit": lambda claim, sent: claim * sent + 2 * spread(sent, claim),
        "verdict": lambda claim, sent, late: "b" if standard_errors(claim, sent, late) > 2 else "a",
    },
    "pooling-two-simulations": {
        "pooled": lambda few, many, games: pooled(few, many, games).mean,
        "top": upper_end,
        "meaning": lambda: "c",
    },
    "area-of-a-lake": {
        "area": lambda width, height, points, wet: stats.tmean(areas(width, height, points, wet)),
        "margin": lambda width, height, points, wet: (
            2 * stats.sem(areas(width, height, points, wet), ddof=0)
        ),
        "needed": lake_points,
    },
    "rule-of-three-for-no-hits": {"largest": lambda tests: stats.beta.ppf(0.95, 1, tests)},
    "relative-error-of-a-rare-event": {
        "general": trials_for,
        "needed": lambda rarity, goal: trials_for(1 / rarity, float(goal)),
    },
    "exactly-on-target": {
        "exact": lambda faces, target: stats.binom.pmf(target, faces * target, 1 / faces),
        "coin": lambda m: stats.binom.pmf(m, 2 * m, 0.5),
    },
}
