"""Questions of a first course, as a user would ask them, with answers from closed forms or tables."""

from fractions import Fraction as F
from math import perm

from handlab import (
    Chain,
    Distribution,
    Rank,
    all_deals,
    all_hands,
    binomial,
    deal_until,
    die,
    digits,
)


def is_ace(card):
    return card.rank is Rank.ACE


def natural(hand):
    return sum(hand) == 21


def craps(state):
    if state in ("win", "lose"):
        return None
    if state == "start":
        return (
            die()
            .sum_of(2)
            .map(lambda n: "win" if n in (7, 11) else "lose" if n in (2, 3, 12) else n)
        )
    return die().sum_of(2).map(lambda n: "win" if n == state else "lose" if n == 7 else state)


def until(pattern):
    return Chain(
        "",
        lambda last: None if last == pattern else Distribution(last[-1:] + side for side in "HT"),
    )


def ruin(start, goal, win):
    return Chain(
        start, lambda n: Distribution({n + 1: win, n - 1: 1 - win}) if 0 < n < goal else None
    )


def collecting(seen):
    return None if seen == 10 else Distribution({seen: seen, seen + 1: 10 - seen})


def birthdays(days):
    return None if days == "shared" else Distribution({days + 1: 365 - days, "shared": days})


def weather(day):
    return Distribution({"dry": 9, "wet": 1} if day == "dry" else {"dry": 1, "wet": 1})


def letters_right():
    deals = all_hands(6, pack=range(6), ordered=True)
    right = deals.map(lambda order: sum(letter == place for place, letter in enumerate(order)))
    return right.mean(), right[0]


def first_ace():
    wait = deal_until(any, by=is_ace).map(len)
    return wait.mean(), wait.median(), wait.modes()


def five_digits():
    total = Distribution(range(10)).sum_of(5)
    mean, sd = total.mean(), total.sd()
    return round(sd, 2), round(float(total.probability(lambda x: abs(x - mean) <= 2 * sd)), 3)


def second_card():
    two = all_hands(2, ordered=True, by=is_ace)
    return two.probability(lambda h: h[1]), two.given(lambda h: h[1]).probability(lambda h: h[0])


def pepys(n, chance, places):
    return [round(float(binomial(k * n, chance).at_least(k)), places) for k in (1, 2, 3)]


def aces_and_kings():
    hands = all_hands(5, by=lambda card: card.rank.high if card.rank.high > 12 else 0)
    return hands.covariance(lambda hand: hand.count(14), lambda hand: hand.count(13))


QUESTIONS = {
    "de Méré": (
        lambda: (
            die().repeat(4).probability(lambda rolls: 6 in rolls),
            binomial(24, 1 / 36).at_least(1),
        ),
        (F(671, 1296), 1 - F(35, 36) ** 24),
    ),
    "Pepys": (lambda: pepys(6, 1 / 6, 4), [0.6651, 0.6187, 0.5973]),
    "sevens": (lambda: pepys(10, 0.1, 3), [0.651, 0.608, 0.589]),
    "that many dice": (lambda: die().then(die().sum_of).mean(), F(49, 4)),
    "five digits": (five_digits, (6.42, 0.960)),
    "same combination": (
        lambda: digits.odds().repeat(2).probability(lambda two: two[0] == two[1]),
        F(227624707, 625000000),
    ),
    "second card": (second_card, (F(1, 13), F(1, 17))),
    "both aces": (lambda: all_hands(2, by=is_ace).given(any).probability(all), F(1, 33)),
    "two naturals": (
        lambda: all_deals(
            2, 2, by=lambda card: card.rank.points * (card.rank.points > 9)
        ).probability(lambda hands: all(map(natural, hands))),
        F(96, 54145),
    ),
    "32 cards": (lambda: all_hands(5, pack=32, by=is_ace).probability(any), F(1841, 3596)),
    "with replacement": (
        lambda: all_hands(5, replace=True).probability(lambda h: len(set(h)) == 5),
        F(11880, 28561),
    ),
    "bridge": (lambda: 1 - all_hands(13, by=is_ace).probability(any), F(6327, 20825)),
    "partner": (
        lambda: (
            all_deals(13, 13, by=is_ace)
            .given(lambda two: sum(two[0]) == 1)
            .probability(lambda two: any(two[1]))
        ),
        F(503, 703),
    ),
    "outs": (
        lambda: all_hands(2, removed="8C 9D 10H JS 2C").probability(
            lambda h: Rank.SEVEN in h or Rank.QUEEN in h
        ),
        F(340, 1081),
    ),
    "faulty parts": (
        lambda: all_hands(5, pack={"faulty": 4, "sound": 46}).probability(lambda h: "faulty" in h),
        F(2323, 6580),
    ),
    "letters": (letters_right, (1, F(53, 144))),
    "aces and kings": (aces_and_kings, F(-235, 8619)),
    "first ace": (first_ace, (F(53, 5), 9, (1,))),
    "every suit": (
        lambda: deal_until(lambda h: len(set(h)) == 4, by=lambda card: card.suit).map(len).mean(),
        F(4829, 630),
    ),
    "every digit": (lambda: Chain(0, collecting).mean_steps(), F(7381, 252)),
    "birthdays": (lambda: Chain(0, birthdays).after(23)["shared"], 1 - F(perm(365, 23), 365**23)),
    "HH and HT": (lambda: (until("HH").mean_steps(), until("HT").mean_steps()), (6, 4)),
    "craps": (
        lambda: ((game := Chain("start", craps)).ends()["win"], game.mean_steps()),
        (F(244, 495), F(557, 165)),
    ),
    "ruin": (lambda: ruin(10, 20, 0.47).ends()[20], 1 / (1 + F(53, 47) ** 10)),
    "weather": (lambda: Chain("dry", weather).stationary()["dry"], F(5, 6)),
}
