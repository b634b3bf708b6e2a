"""The truths of the predictions that lessons 00 to 12 open with, by a second method."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, permutations, product
from math import comb, prod

from scipy import stats

from handlab import blackjack, digits

RANKS = [rank for rank in range(1, 14) for _suit in range(4)]


def likeliest(**chances):
    return max(chances, key=chances.get).replace("_", " ")


def soft_share(size):
    hands = [[min(rank, 10) for rank in hand] for hand in combinations(RANKS, size)]
    return sum(1 in hand and sum(hand) <= 11 for hand in hands) / len(hands)


def first_ace_at(place):
    return prod((48 - gone) / (52 - gone) for gone in range(place - 1)) * 4 / (53 - place)


def digit_hands():
    counts = Counter()
    for hand in combinations_with_replacement("0123456789", 5):
        counts[digits.evaluate("".join(hand)).category.key] += len(set(permutations(hand)))
    return counts


def natural(decks):
    return stats.multivariate_hypergeom.pmf([1, 1, 0], [4 * decks, 16 * decks, 32 * decks], 2)


def doubling(bets):
    return sum(0.53**lost * 0.47 for lost in range(bets)) - 0.53**bets * (2**bets - 1)


def ace_after_hidden_cards():
    """The same question on a pack small enough to list."""
    orders = list(permutations("AAxyz"))
    return sum(order[3] == "A" for order in orders) == sum(order[0] == "A" for order in orders)


def copying_the_dealer():
    run = blackjack.simulate(lambda total, _soft, _up: total < 17, rounds=10**6, seed=1)
    return f"I lose about {-100 * run.mean:.0f} chips"


def soft_18_against_9():
    start = blackjack.solve().chart
    values = {
        move: blackjack.expected_value(start.edit("soft", 18, "9", move.lower()))
        for move in ("Stand", "Hit", "Double")
    }
    return likeliest(**values)


def even_digits():
    groups = ["01234", "56789"] * 100
    assert set(Counter("".join(groups)).values()) == {100}
    return "It can fail badly" * bool(stats.binomtest(200, 200, 0.3024).pvalue < 1e-9)


def ill_after_a_positive():
    people = list(product(range(100), repeat=2))
    positive = [who == 0 for who, luck in people if luck < (90 if who == 0 else 5)]
    return Fraction(sum(positive), len(positive))


# The counts of straights and of poker with a joker are those of docs/rules.md and OEIS A053080.
PREDICTIONS = {
    "first-ace": lambda: likeliest(
        The_1st=first_ace_at(1), The_7th=first_ace_at(7), The_13th=first_ace_at(13)
    ),
    "soft-two-or-three": lambda: likeliest(Two_cards=soft_share(2), Three_cards=soft_share(3)),
    "pair-or-nothing": lambda: likeliest(Nothing=(n := digit_hands())["nothing"], A_pair=n["pair"]),
    "two-jokers-gain": lambda: (
        f"About {31_872 / comb(54, 5) / (9216 / comb(52, 5)):.0f} times as likely"
    ),
    "straight-or-four": lambda: likeliest(
        A_straight=(n := digit_hands())["straight"], Four_of_a_kind=n["four_of_a_kind"]
    ),
    "no-straight-in-100": lambda: stats.binom.pmf(0, 100, 0.006),
    "naturals-one-or-eight": lambda: likeliest(One_deck=natural(1), Eight_decks=natural(8)),
    "ace-under-ten-cards": lambda: "Exactly as likely" * ace_after_hidden_cards(),
    "joker-in-a-straight": lambda: 1 - Fraction(9216, 31_872),
    "ill-after-a-positive": ill_after_a_positive,
    "dealer-busts-from-six": lambda: dealer_busts(6, [24] * 5 + [23] + [24] * 3 + [96]),
    "copy-the-dealer": copying_the_dealer,
    "doubling-richer-friend": lambda: "Loses more than I do" * (doubling(10) < doubling(6) < 0),
    "soft-18-against-9": soft_18_against_9,
    "even-digits": even_digits,
    "swap-two-hands": lambda: likeliest(
        Two_pair=-(123_552 + 137_280 - 54_912), Three_of_a_kind=-54_912
    ),
    "fair-but-behind": lambda: stats.binom.pmf(0, 100, 52 / comb(52, 3)),
}


def dealer_busts(low, shoe, ace=False):
    if (total := low + 10 * (ace and low <= 11)) >= 17:
        return float(total > 21)
    return sum(
        left
        / sum(shoe)
        * dealer_busts(
            low + value, [*shoe[: value - 1], left - 1, *shoe[value:]], ace or value == 1
        )
        for value, left in enumerate(shoe, 1)
    )
