"""Lesson 10's truths, by trying every policy on every case."""

from fractions import Fraction
from itertools import product
from math import prod
from statistics import mean

from scipy.optimize import brentq

OFFERS = range(100, 700, 100)


def first_offer():
    waiting = max(
        mean(second if second >= least else third for second, third in product(OFFERS, OFFERS))
        for least in OFFERS
    )
    return "Refuse" * (waiting > 400)


def double(win, tie):
    wins, ties = int(100 * win), int(100 * tie)
    return mean([2] * wins + [0] * ties + [-2] * (100 - wins - ties))


def spinner(top, fee):
    spins = range(1, top + 1)
    return max(
        Fraction(sum(a if a >= least else b - fee for a, b in product(spins, spins)), top**2)
        for least in spins
    )


def forecast(frost, crop, cover):
    costs = {
        (if_frost, if_mild): frost * (cover if if_frost else crop) + (1 - frost) * cover * if_mild
        for if_frost, if_mild in product((0, 1), repeat=2)
    }
    return min(costs[0, 0], costs[1, 1]) - min(costs.values())


def florist(order):
    def profit(cost, price, slow, busy):
        days = [10] * int(20 * slow) + [30] * int(20 * busy)
        days += [20] * (20 - len(days))
        return mean(sum(price * (n < day) - cost for n in range(order)) for day in days)

    return profit


def best_order(cost, price, slow, busy):
    return "abc"[max((10, 20, 30), key=lambda n: florist(n)(cost, price, slow, busy)) // 10 - 1]


def in_order(*questions):
    """Over every pattern of answers known, with each question as its chance and its prize."""
    total = 0
    for known in product((0, 1), repeat=2):
        chance = prod(p if k else 1 - p for k, (p, _prize) in zip(known, questions, strict=True))
        total += chance * sum(prize for _p, prize in questions[: [*known, 0].index(0)])
    return total


def lead_of_music(music, small, sport, large):
    return in_order((music, small), (sport, large)) - in_order((sport, large), (music, small))


def court(award, fee, win, appeal_fee, overturn, waiver):
    """Each whole policy by its paths: take the waiver, or appeal."""
    won = win * (award - fee)
    waiving = won + (1 - win) * (waiver - fee)
    paths = ((overturn, award - fee - appeal_fee), (1 - overturn, -fee - appeal_fee))
    return max(waiving, won + sum((1 - win) * chance * net for chance, net in paths))


def well(water, gain, loss, finds, false):
    """The value of each policy, by whether it drills after a good and after a bad survey."""
    good = water * finds * gain - (1 - water) * false * loss
    bad = water * (1 - finds) * gain - (1 - water) * (1 - false) * loss
    return {(a, b): a * good + b * bad for a, b in product((0, 1), repeat=2)}


def survey(water, gain, loss, finds, false):
    values = well(water, gain, loss, finds, false)
    return max(values.values()) - max(values[0, 0], values[1, 1])


def opening(boxes, prize, fee, most):
    """Open up to `most` boxes, over every place where the prize may be."""
    return mean(prize * (at <= most) - fee * min(at, most) for at in range(1, boxes + 1))


def least_regret(p, g, c):
    return min(p * (g - if_good) + (1 - p) * (0 - if_bad) for if_good, if_bad in ((g, -c), (0, 0)))


PREDICTIONS = {"bicycle-first-offer": first_offer}
PROBLEMS = {
    "worth-of-a-double": lambda win, tie, hit: double(win, tie) - hit,
    "pay-to-spin-again": spinner,
    "repair-or-replace": lambda new, repair: brentq(
        lambda p: p * repair + (1 - p) * (repair + new) - new, 0, 1
    ),
    "frost-forecast": forecast,
    "florist-orders-bouquets": {"twenty": florist(20), "thirty": florist(30), "order": best_order},
    "which-question-first": {
        "music_first": lambda music, small, sport, large: in_order((music, small), (sport, large)),
        "sport_first": lambda music, small, sport, large: in_order((sport, large), (music, small)),
        "tie": lambda music, small, p: brentq(lambda x: lead_of_music(music, small, p, x), 0, 1e12),
    },
    "settle-or-go-to-court": {
        "lost": lambda award, appeal_fee, overturn, waiver: court(
            award, 0, 0, appeal_fee, overturn, waiver
        ),
        "court": court,
        "choice": lambda award, fee, win, appeal_fee, overturn, waiver, offer: "ab"[
            court(award, fee, win, appeal_fee, overturn, waiver) > offer
        ],
    },
    "survey-before-drilling": {
        "blind": lambda water, gain, loss: max(well(water, gain, loss, 1, 1).values()),
        "perfect": lambda water, gain, loss: survey(water, gain, loss, 1, 0),
        "survey": survey,
        "hopeless": lambda gain, loss, finds, false: brentq(
            lambda p: well(p, gain, loss, finds, false)[1, 0], 0, 1
        ),
    },
    "prize-in-one-of-the-boxes": {
        "to_the_end": lambda k, prize, fee: opening(k, prize, fee, k),
        "game": lambda boxes, prize, fee: max(
            opening(boxes, prize, fee, n) for n in range(boxes + 1)
        ),
        "dearest": lambda boxes, prize: brentq(
            lambda fee: opening(boxes, prize, fee, boxes), 0, prize
        ),
    },
    "least-expected-regret": {"venture": least_regret},
}
