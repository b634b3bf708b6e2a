"""Lesson 08's problems, by listing whole paths."""

from functools import cache
from itertools import accumulate, pairwise, product
from math import comb, prod

from scipy.optimize import brentq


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


def mended(desk, sent, expert, further, maker):
    given_up = (1 - desk - sent, sent * (1 - expert - further), sent * further * (1 - maker))
    return 1 - sum(given_up)


def passes(first, after_right, after_wrong, starts=(0, 1)):
    right_after = {None: first, 1: after_right, 0: after_wrong}
    papers = (paper for paper in product(starts, (0, 1), (0, 1)) if sum(paper) >= 2)
    return sum(chance_of((None, *paper), right_after) for paper in papers)


def recovered(first, after_right, after_wrong):
    chances = first, after_right, after_wrong
    return passes(*chances, starts=[0]) / passes(*chances)


def one_replaced(alarms, flat):
    picks = product(range(alarms), repeat=2)
    return sum(len({alarm for alarm in pick if alarm < flat}) == 1 for pick in picks) / alarms**2


def third_replaced(alarms, flat):
    picks = product(range(alarms), range(alarms), range(flat))
    return sum(third not in before for *before, third in picks) / alarms**3


@cache
def alarm_state():
    """The summary on which all pasts agree about the next check, with two flat alarms of three."""
    summaries = {
        "a": lambda past: past[-1] < 2 and past[-1] not in past[:-1],
        "b": len,
        "c": lambda past: len(set(past) - {2}),
    }
    pasts = [past for days in (1, 2, 3) for past in product(range(3), repeat=days)]
    for letter, summary in summaries.items():
        seen = {(summary(past), sum(pick not in past for pick in (0, 1))) for past in pasts}
        if len(seen) == len(dict(seen)):
            return letter
    return None


def visits(soon, day, without=None):
    """List every five gaps, needed or not."""
    return sum(
        prod(soon if gap == 1 else 1 - soon for gap in gaps)
        for gaps in product((1, 2), repeat=5)
        if day in accumulate(gaps) and without not in accumulate(gaps)
    )


def first_archer(first, second):
    first, second = float(first), float(second)
    return sum((1 - first) ** n * (1 - second) ** n * first for n in range(5000))


def even_flips(flip, n):
    return sum(comb(n, k) * flip**k * (1 - flip) ** (n - k) for k in range(0, n + 1, 2))


def one_was_sent(flip, relays, ones):
    right = even_flips(flip, relays)
    return 1 / (1 + (1 - ones) / ones * (1 - right) / right)


@cache
def dealer_busts(t):
    if t >= 17:
        return t > 21
    return sum(dealer_busts(t + min(rank, 10)) for rank in range(1, 14)) / 13


PROBLEMS = {
    "die-dealer-two-short": die_busts,
    "hire-van-after-three-days": van_in_town,
    "stands-after-the-peek": stands,
    "fault-passed-up-the-line": mended,
    "oral-exam-two-of-three": {
        "ahead": lambda after_right, after_wrong: passes(1, after_right, after_wrong),
        "passes": lambda first, after_right, after_wrong: passes(first, after_right, after_wrong),
        "recovered": recovered,
    },
    "alarms-checked-at-random": {
        "state": lambda: alarm_state(),
        "one": one_replaced,
        "third": third_replaced,
    },
    "inspector-calls-on-day-five": {
        "third": lambda soon: visits(soon, 3),
        "fifth": lambda soon: visits(soon, 5),
        "skipped": lambda soon: visits(soon, 5, without=4) / visits(soon, 5),
    },
    "archers-take-turns": {
        "again": lambda first, second: 1 - (first + second - first * second),
        "wins": first_archer,
        "fair": lambda p: brentq(lambda second: first_archer(p, second) - 0.5, p, 1),
    },
    "bit-through-relays": {
        "step": lambda flip, x: 1 - chance_of((1, 0), {1: 1 - flip}) * x - (1 - flip) * (1 - x),
        "general": even_flips,
        "sent": one_was_sent,
    },
    "dealer-in-one-formula": {"bust": lambda t: dealer_busts(t)},
}
