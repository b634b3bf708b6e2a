"""Lesson 12's truths, by listing cases and searching for the value that breaks even."""

from itertools import combinations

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


PROBLEMS = {
    "payout-for-two-reds": two_reds,
    "top-prize-of-the-wheel": wheel,
    "premium-for-a-trip": premium,
    "penalty-for-a-guess": penalty,
}
