"""Lesson 13's truths, by listing cases."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import prod

import numpy as np
from scipy.optimize import linprog


def two_aces(asked):
    hands = [hand for hand in combinations(range(52), 2) if asked & set(hand)]
    return Fraction(sum(max(hand) < 4 for hand in hands), len(hands))


def exactly_one(bus, bike, both):
    start = int(100 * (bus - both))
    return len(set(range(int(100 * bus))) ^ set(range(start, start + int(100 * bike)))) / 100


def alarm(a, b, c):
    return chance([a, b, c], lambda *reacts: sum(reacts) >= 2)


def both_aces(cards, aces):
    hands = [hand for hand in combinations(range(cards), 2) if min(hand) < aces]
    return sum(max(hand) < aces for hand in hands) / len(hands)


def chance(chances, event):
    """Of an event that is a test of which of some independent events happen."""
    return sum(
        prod(p if happens else 1 - p for p, happens in zip(chances, case, strict=True))
        for case in product((0, 1), repeat=len(chances))
        if event(*case)
    )


def phones(screen, battery, neither):
    """Of 100 phones, how many have both faults, a cracked screen alone, and no worn battery."""
    cracked = set(range(int(100 * screen)))
    for start in range(100):
        worn = set(range(start, start + int(100 * battery)))
        if len(cracked | worn) == 100 * (1 - neither):
            return len(cracked & worn), len(cracked - worn), 100 - len(worn)


def cracked_if_not_worn(screen, battery, neither):
    return Fraction(*phones(screen, battery, neither)[1:])


def faults_related(screen, battery, neither):
    given = cracked_if_not_worn(screen, battery, neither)
    return "a" if given == screen else "b" if given < screen else "c"


def reached(high, low, bridges):
    return chance([high, *[low] * bridges], lambda mountain, *valley: mountain or all(valley))


def dice(sides, top, step, events):
    rolls = product(range(1, sides + 1), repeat=2)
    happen = [(x <= top, y % step == 0, x == y) for x, y in rolls]
    return Fraction(sum(all(each[i] for i in events) for each in happen), len(happen))


def dice_related(sides, top, step):
    def multiplies(events):
        return dice(sides, top, step, events) == prod(dice(sides, top, step, [i]) for i in events)

    if not all(map(multiplies, combinations(range(3), 2))):
        return "c"
    return "a" if multiplies(range(3)) else "b"


def vaccines(*wanted):
    """Solves for the seven regions of the Venn diagram."""

    def share(a, b, c, ab, ac, bc, abc):
        regions = [set(each) for size in (1, 2, 3) for each in combinations(range(3), size)]
        inside = [[float(event <= region) for region in regions] for event in regions]
        shares = np.linalg.solve(inside, list(map(float, (a, b, c, ab, ac, bc, abc))))
        assert min(shares) > 0 and sum(shares) < 1
        return sum(p for p, region in zip(shares, regions, strict=True) if len(region) in wanted)

    return share


def claims(share, risky, safe, years):
    """The events are: careless, and for each year a claim if careless and a claim if careful."""
    return chance(
        [share, *[risky, safe] * years],
        lambda careless, *claim: all(claim[0::2] if careless else claim[1::2]),
    )


def launch(sign):
    """The least or the greatest chance of no event, over all laws on the eight regions."""

    def extreme(wind, cloud, fault):
        regions = np.array(list(product((0, 1), repeat=3)))
        known = list(map(float, (wind, cloud, fault, 1)))
        return linprog([sign] + [0] * 7, A_eq=[*regions.T, [1] * 8], b_eq=known).x[0]

    return extreme


def suits_seen(size, ranks=None):
    """Card by card, the law of the number of suits seen. With no ranks, the cards go back."""
    law = {0: Fraction(1)}
    for dealt in range(size):
        after = Counter()
        for seen, p in law.items():
            new = (
                Fraction((4 - seen) * ranks, 4 * ranks - dealt) if ranks else Fraction(4 - seen, 4)
            )
            after[seen + 1] += p * new
            after[seen] += p * (1 - new)
        law = after
    return law


PREDICTIONS = {
    "heart-king-joker": lambda: "Yes" if Fraction(1, 13) == Fraction(4, 53) else "No",
    "an-ace-or-the-ace": lambda: "“The ace of spades”" * (two_aces({0}) > two_aces({0, 1, 2, 3})),
}
PROBLEMS = {
    "bus-or-bike": exactly_one,
    "suit-or-high-card": lambda kept, suits, ranks: (
        sum(s < suits or r < ranks for s, r in product(range(4), range(kept))) / (4 * kept)
    ),
    "alarm-with-backups": alarm,
    "both-winners-given-one": both_aces,
    "exactly-one-offer": lambda a, b: chance([a, b], lambda x, y: x != y),
    "screen-and-battery": {
        "both": lambda screen, battery, neither: phones(screen, battery, neither)[0] / 100,
        "given": cracked_if_not_worn,
        "verdict": faults_related,
    },
    "two-roads-in-snow": {
        "some": reached,
        "given": lambda high, low, bridges: (
            high * reached(1, low, bridges) / reached(high, low, bridges)
        ),
    },
    "pairwise-or-mutual-dice": {
        "pair": lambda sides, top, step: dice(sides, top, step, [0, 2]),
        "triple": lambda sides, top, step: dice(sides, top, step, [0, 1, 2]),
        "verdict": dice_related,
    },
    "three-vaccines": {"some": vaccines(1, 2, 3), "several": vaccines(2, 3), "one": vaccines(1)},
    "claims-in-two-years": {
        "first": lambda share, risky, safe: claims(share, risky, safe, 1),
        "both": lambda share, risky, safe: claims(share, risky, safe, 2),
        "again": lambda share, risky, safe: (
            claims(share, risky, safe, 2) / claims(share, risky, safe, 1)
        ),
    },
    "launch-with-three-risks": {"least": launch(1), "most": launch(-1)},
    "prove-complements-independent": {
        "given": lambda a, b: (
            chance([a, b], lambda x, y: x > y) / chance([a, b], lambda x, y: x != y)
        ),
    },
    "every-suit-in-the-hand": {
        "void": lambda ranks, size: prod((3 * ranks - i) / (4 * ranks - i) for i in range(size)),
        "every": lambda ranks, size: suits_seen(size, ranks)[4],
        "replaced": lambda n: suits_seen(n)[4],
    },
}
