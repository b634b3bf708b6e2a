"""Lesson 19's truths, by SciPy's laws and by integration."""

from scipy import integrate, optimize, stats


def chance(law, low, high, beyond=float("-inf")):
    return (law.cdf(float(high)) - law.cdf(float(low))) / law.sf(beyond)


def bus_wait():
    """Half of the gap that you land in, with each gap weighted by its length."""
    gaps = stats.geom(1 / 600)
    return f"{gaps.moment(2) / (2 * gaps.mean()) / 60:.0f} minutes"


def cafe():
    def window(arrival):
        return min(arrival + 15, 60) - max(arrival - 15, 0)

    return integrate.quad(window, 0, 60, points=(15, 45))[0] / 3600


def root(function, low, high):
    return optimize.brentq(function, low, high, xtol=1e-12)


def tent(top, peak):
    return stats.triang(peak / top, scale=top)


def pump(share, years):
    mean = root(lambda mean: stats.expon.cdf(years, scale=mean) - float(share), 1, 100)
    return stats.expon(scale=mean)


def swap(share, years, age):
    life = pump(share, years)
    change = life.cdf(1) - chance(life, age, age + 1, age)
    return "b" if abs(change) < 1e-12 else "a" if change < 0 else "c"


def shorter(length, y):
    cut = stats.uniform(0, length)
    return cut.cdf(y) + cut.sf(length - y)


def shorter_sd(length):
    def moment(power):
        area = integrate.quad(lambda x: min(x, length - x) ** power, 0, length, points=[length / 2])
        return area[0] / length

    return (moment(2) - moment(1) ** 2) ** 0.5


def melons(low, high, light, heavy):
    """The mean and the sd, from the line through two points of the quantile plot."""
    line = stats.linregress(
        [stats.norm.ppf(float(light)), stats.norm.isf(float(heavy))], [low, high]
    )
    return line.intercept, line.slope


def both_last(fan, disk, t):
    return stats.poisson.pmf(0, t / fan) * stats.poisson.pmf(0, t / disk)


def only_the_fan(fan, disk, years):
    odds = [stats.expon.cdf(years / mean) / stats.expon.sf(years / mean) for mean in (fan, disk)]
    return odds[0] / sum(odds)


PREDICTIONS = {
    "square-of-the-seed": lambda: sum((2 * k + 1) ** 2 <= 1000**2 for k in range(1000)) / 1000,
    "bus-with-no-timetable": bus_wait,
    "cafe-quarter-hour": cafe,
}
PROBLEMS = {
    "ferry-still-to-come": lambda gap, waited, more: chance(
        stats.uniform(0, gap), waited, waited + more, waited
    ),
    "largest-of-the-seeds": {
        "F": lambda seeds, x: stats.beta.cdf(x, seeds, 1),
        "between": lambda seeds, low, high: chance(stats.beta(seeds, 1), low, high),
        "target": lambda seeds, share: stats.beta.isf(float(share), seeds, 1),
    },
    "helpline-next-call": lambda mean, quiet, more: chance(
        stats.expon(scale=mean), quiet, quiet + more, quiet
    ),
    "normal-journey-time": lambda mean, sd, low, high: chance(stats.norm(mean, sd), low, high),
    "rising-density-quantile": lambda top, share: stats.triang.ppf(float(share), 1, scale=top),
    "monster-from-a-seed": lambda mean, u: stats.expon.ppf(float(u), scale=mean),
    "tent-shaped-repair-time": {
        "height": lambda top, peak: tent(top, peak).pdf(peak),
        "long": lambda top, peak, cut: tent(top, peak).sf(cut),
        "given": lambda top, peak, cut: chance(tent(top, peak), cut, top, peak),
    },
    "pumps-under-warranty": {
        "life": lambda share, years: pump(share, years).mean(),
        "lasts": lambda share, years, age, until: chance(pump(share, years), until, "inf", age),
        "half": lambda share, years: pump(share, years).median(),
        "swap": swap,
    },
    "ribbon-cut-at-random": {
        "small": lambda length, short: shorter(length, short),
        "F": shorter,
        "spread": shorter_sd,
    },
    "resistors-within-tolerance": {
        "rejected": lambda gap, variance: stats.chi2.sf(gap**2 / variance, 1),
        "top": lambda mean, sd, share: stats.norm.isf(float(share), mean, sd),
        "tighter": lambda gap, waste: gap / stats.chi2.isf(float(waste), 1) ** 0.5,
    },
    "melons-from-two-shares": {
        "sd": lambda low, high, light, heavy: melons(low, high, light, heavy)[1],
        "mean": lambda low, high, light, heavy: melons(low, high, light, heavy)[0],
    },
    "fan-and-disk": {
        "tail": both_last,
        "wait": lambda fan, disk: integrate.quad(lambda t: both_last(fan, disk, t), 0, 200)[0],
        "which": only_the_fan,
    },
    "bearing-from-a-seed": {
        "lasts": lambda scale, age, until: chance(
            stats.weibull_min(2, scale=scale), until, "inf", age
        ),
        "inverse": lambda scale, u: stats.weibull_min.ppf(u, 2, scale=scale),
    },
}
