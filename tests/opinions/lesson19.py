"""Lesson 19's truths, by SciPy's laws and by integration."""

from scipy import integrate, stats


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


PREDICTIONS = {
    "square-of-the-seed": lambda: sum((2 * k + 1) ** 2 <= 1000**2 for k in range(1000)) / 1000,
    "bus-with-no-timetable": bus_wait,
    "cafe-quarter-hour": cafe,
}
PROBLEMS = {
    "ferry-still-to-come": lambda gap, waited, more: chance(
        stats.uniform(0, gap), waited, waited + more, waited
    ),
    "largest-of-the-seeds": lambda seeds, low, high: chance(stats.beta(seeds, 1), low, high),
    "helpline-next-call": lambda mean, quiet, more: chance(
        stats.expon(scale=mean), quiet, quiet + more, quiet
    ),
    "normal-journey-time": lambda mean, sd, low, high: chance(stats.norm(mean, sd), low, high),
    "rising-density-quantile": lambda top, share: stats.triang.ppf(float(share), 1, scale=top),
}
