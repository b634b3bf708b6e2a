"""Lesson 10's truths, by trying every policy on every case."""

from fractions import Fraction
from itertools import product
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


PREDICTIONS = {"bicycle-first-offer": first_offer}
PROBLEMS = {
    "worth-of-a-double": double,
    "pay-to-spin-again": spinner,
    "repair-or-replace": lambda new, repair: brentq(
        lambda p: p * repair + (1 - p) * (repair + new) - new, 0, 1
    ),
    "frost-forecast": forecast,
}
