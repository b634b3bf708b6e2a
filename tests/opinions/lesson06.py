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


def first_dead(bulbs):
    """The test at which a dead bulb first shows, for each pair of places that the two can have."""
    return [min(places) for places in combinations(range(1, bulbs + 1), 2)]


def turns(hearts, spades, *places):
    """The chance that the first heart is at one of these places, or for none, after the fourth."""
    spades_first = stats.nhypergeom(hearts + spades, spades, 1)
    return sum(spades_first.pmf(place - 1) for place in places) if places else spades_first.sf(3)


def two_of(cards, red):
    return permutations([card < red for card in range(cards)], 2)


def after_two_red(cards, red):
    threes = permutations(range(cards), 3)
    return share(card < red for low, lowest, card in threes if low < red and lowest < red)


def grown(urn, extra, draws):
    """Every equally likely sequence of balls from an urn that grows, as its colours."""
    if not draws:
        return [""]
    return [ball + rest for ball in urn for rest in grown(urn + ball * extra, extra, draws - 1)]


PREDICTIONS = {"ace-after-a-peek": after_a_peek}
PROBLEMS = {
    "matching-socks-in-the-dark": lambda black, grey: stats.hypergeom.sf(1, black + grey, black, 3),
    "cracked-tile-among-three": lambda tiles, cracked: stats.hypergeom.pmf(
        [1, 2], tiles, cracked, 3
    ).sum(),
    "ace-after-seen-and-hidden": next_ace,
    "placement-after-news": {
        "before": lambda lab, ward, away: share(
            second for _first, second in two_of(lab + ward + away, lab)
        ),
        "after": laboratory,
    },
    "three-tracks-on-shuffle": lambda jazz, folk: share(
        three == ("J", "F", "J") for three in permutations("J" * jazz + "F" * folk, 3)
    ),
    "hunting-two-dead-bulbs": {
        "third": lambda bulbs: share(test == 3 for test in first_dead(bulbs)),
        "second": lambda bulbs, tests: share(
            max(places) == tests for places in combinations(range(1, bulbs + 1), 2)
        ),
        "general": lambda bulbs, k: share(test == k for test in first_dead(bulbs)),
    },
    "taking-turns-for-a-heart": {
        "you": lambda hearts, spades: turns(hearts, spades, 1, 3),
        "tie": lambda hearts, spades: turns(hearts, spades),
        "friend": lambda hearts, spades: turns(hearts, spades, 2, 4),
    },
    "far-down-the-pile": {
        "pair": lambda cards, red: share(a and not b for a, b in two_of(cards, red)),
        "differ": lambda cards, red: share(a != b for a, b in two_of(cards, red)),
        "shown": after_two_red,
    },
    "urn-that-grows": {
        "ordered": lambda red, blue, extra: share(
            three == "RRB" for three in grown("R" * red + "B" * blue, extra, 3)
        ),
        "two": lambda red, blue, extra: stats.betabinom.pmf(2, 3, red / extra, blue / extra),
        "general": lambda r, n: stats.betabinom.pmf(n, n, r, 1),
    },
    "drawing-lots-is-fair": {
        "last": lambda n, m, k: share(
            max(places) == k for places in combinations(range(1, n + 1), m)
        ),
    },
}
