"""Lesson 12's truths, by listing cases and searching for the value that breaks even."""

from itertools import combinations, product
from math import prod
from statistics import mean

import numpy as np
from scipy import stats
from scipy.optimize import brentq


def breaking_even(gain):
    return brentq(lambda unknown: float(gain(unknown)), 0, 10_000)


def two_reds(red, black):
    hands = list(combinations(range(red + black), 2))
    return breaking_even(lambda payout: sum(payout * (max(hand) < red) - 1 for hand in hands))


def wheel(sectors, blue, small, gold):
    return breaking_even(lambda top: sum([small] * blue + [top] * gold) - sectors)


def premium(price, risk, own, margin):
    def kept(asked):
        return risk * (asked - price + own) + (1 - risk) * asked

    return breaking_even(lambda asked: kept(asked) - margin * asked)


def penalty(options, marks):
    return breaking_even(lambda loss: sum(-loss if pick else marks for pick in range(options)))


def matching(count, balls, drawn):
    return stats.hypergeom.pmf(count, balls, 3, drawn)


def ticket_edge(balls, drawn, small, big):
    payouts = enumerate((0, 0, small, big))
    return sum(matching(count, balls, drawn) * (1 - payout) for count, payout in payouts)


def ben_wins(win, needs):
    """Play every round that could be needed, even once the match is decided."""
    matches = product((False, True), repeat=needs + 1)
    return sum(prod(win if ana else 1 - win for ana in each) for each in matches if sum(each) < 2)


def repaid(risk, saved, rate):
    return risk * saved + (1 - risk) * (1 + rate)


def stakes_and_payout(first, second, third, total):
    payouts = np.diag([1 + first / 5, 1 + second / 2, 1 + third])
    equations = [*([*row, -1] for row in payouts), [1, 1, 1, 0]]
    return np.linalg.solve(equations, [0, 0, 0, total])


def mean_claim(share, high, low, claim, careful_of_two=2):
    customers = [high] * int(200 * share) + [low] * int(100 * (1 - share) * careful_of_two)
    return mean(chance * claim for chance in customers)


def capped(n):
    return sum(min(2**k, 2**n) * 0.5**k for k in range(1, 200))


def slower(r):
    """After a tail the game starts afresh, with every prize multiplied by r."""
    return breaking_even(lambda worth: (r + r * worth) / 2 - worth)


PROBLEMS = {
    "payout-for-two-reds": two_reds,
    "top-prize-of-the-wheel": wheel,
    "premium-for-a-trip": premium,
    "penalty-for-a-guess": penalty,
    "odds-of-finishing-on-time": {
        "p": lambda against, toward: breaking_even(lambda p: (1 - p) * toward - p * against),
        "gain": lambda against, toward, bonus, fine: mean([bonus] * toward + [-fine] * against),
    },
    "three-numbers-on-a-ticket": {
        "p": lambda balls, drawn: matching(2, balls, drawn),
        "edge": ticket_edge,
        "fair": lambda balls, drawn, small: breaking_even(
            lambda top: ticket_edge(balls, drawn, small, top)
        ),
    },
    "sharing-an-unfinished-match": {
        "p": ben_wins,
        "share": lambda win, needs, pot: pot * stats.binom.sf(1, needs + 1, float(win)),
        "odds": lambda win, needs: breaking_even(lambda x: (x + 1) * ben_wins(win, needs) - 1),
    },
    "interest-on-a-risky-loan": {
        "gain": lambda loan, risk, saved, rate: loan * repaid(risk, saved, rate) - loan,
        "fair": lambda risk, saved: breaking_even(lambda rate: repaid(risk, saved, rate) - 1),
        "worst": lambda saved, rate: breaking_even(lambda risk: repaid(risk, saved, rate) - 1),
    },
    "book-on-three-boats": {
        "stake": lambda first, second, third, total: stakes_and_payout(first, second, third, total)[
            0
        ],
        "loss": lambda first, second, third, total: (
            total - stakes_and_payout(first, second, third, total)[-1]
        ),
    },
    "one-premium-for-two-risks": {
        "premium": lambda share, high, low, claim: mean_claim(share, high, low, claim),
        "who": lambda share, high, low: "c" if high > mean_claim(share, high, low, 1) else "a",
        "loss": lambda share, high, low, claim: (
            mean_claim(share, high, low, claim, 1) - mean_claim(share, high, low, claim)
        ),
    },
    "price-of-a-doubling-prize": {"capped": capped, "slower": slower},
    "risk-of-a-fair-policy": {"share": lambda n, p: stats.binom.std(n, p) / p / n},
}
