"""Lesson 06's truths, by listing cases or by SciPy."""

from fractions import Fraction
from itertools import combinations, permutations

from scipy import stats


def share(verdicts):
    verdicts = list(verdicts)
    return Fraction(sum(verdicts), len(verdicts))


def after_a_peek():
    deals = permutations("A" * 4 + "T" * 16 + "x" * 32, 2)
    chance = share(second == "A" for first, second in deals if first != "T")
    return "Less likely" * (chance < Fraction(4, 52))


def next_ace(decks, seen, gone, hidden):
    """A path for each number of aces among the hidden cards."""
    aces, cards = 4 * decks - gone, 52 * decks - seen
    lost = range(aces + 1)
    chances = stats.hypergeom.pmf(lost, cards, aces, hidden)
    return sum(p * (aces - n) / (cards - hidden) for n, p in zip(lost, chances, strict=True))


def laboratory(lab, ward, away):
    draws = permutations("L" * lab + "W" * ward + "A" * away, 2)
    return share(second == "L" for first, second in draws if first != "A")


PREDICTIONS = {"ace-after-a-peek": after_a_peek}
PROBLEMS = {
    "matching-socks-in-the-dark": lambda black, grey: share(
        a == b for a, b in combinations("B" * black + "G" * grey, 2)
    ),
    "cracked-tile-among-three": lambda tiles, cracked: stats.hypergeom.sf(0, tiles, cracked, 3),
    "ace-after-seen-and-hidden": next_ace,
    "placement-after-news": laboratory,
}
