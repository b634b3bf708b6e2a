import random
from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import comb, prod

import pytest

from handlab import Card, HandError, Rank, Suit, all_hands, deal, poker
from handlab.cards.deck import DECK, JOKER
from handlab.poker import RANKING, Category

SWAPPED = [*RANKING[:2], Category.THREE_OF_A_KIND, Category.TWO_PAIR, *RANKING[4:]]


def test_odds_against_the_published_tables():
    """One joker is OEIS A053080."""
    plain = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
    wild = [1302540, 1268088, 123552, 137280, 20532, 7804, 6552, 3120, 204, 13]
    assert list(poker.odds().counts.values()) == plain
    assert list(poker.odds(jokers=1).counts.values()) == wild
    swapped = poker.odds(jokers=1, ranking=SWAPPED).counts
    assert (swapped[Category.THREE_OF_A_KIND], swapped[Category.TWO_PAIR]) == (54912, 205920)


def kinds_of_hand(jokers):
    """One hand for each set of ranks, suited and not, with the number of hands like it."""
    for ranks, ways in all_hands(5, jokers=jokers).counts.items():
        real = [rank for rank in ranks if rank is not Rank.JOKER]
        wild = [JOKER] * (5 - len(real))
        suited = comb(jokers, len(wild)) * (len(set(real)) == len(real)) * (4 if real else 1)
        assert ways == comb(jokers, len(wild)) * prod(comb(4, n) for n in Counter(real).values())
        if suited:
            yield [Card(rank, Suit.CLUBS) for rank in real] + wild, suited
        if ways > suited:
            yield [Card(rank, Suit(n % 4)) for n, rank in enumerate(real)] + wild, ways - suited


@pytest.mark.parametrize(
    ("jokers", "ranking"),
    [(8, RANKING), (2, RANKING[::-1]), (3, random.Random(1).sample(RANKING, 10))],
)
def test_odds_against_evaluating_every_kind_of_hand(jokers, ranking):
    counts = Counter()
    for hand, ways in kinds_of_hand(jokers):
        counts[poker.evaluate(hand, ranking=ranking).category] += ways
    assert poker.odds(jokers=jokers, ranking=ranking).counts == counts


def test_there_are_7462_different_strengths():
    assert len({poker.evaluate(hand).strength for hand, _ways in kinds_of_hand(0)}) == 7462


@pytest.mark.parametrize(("jokers", "hands"), [(1, 150), (2, 10)])
def test_a_joker_against_trying_every_card(jokers, hands):
    for seed in range(hands):
        real = deal(5 - jokers, seed=seed)
        tried = (
            poker.evaluate([*real, *wild], decks=3)
            for wild in combinations_with_replacement(DECK, jokers)
        )
        best = max(
            value.strength
            for value in tried
            if value.category is not Category.FLUSH or len(set(value.cards)) == 5
        )
        value = poker.evaluate([*real, *[JOKER] * jokers])
        assert value.strength == best == poker.evaluate([*real, *value.jokers_as], decks=3).strength


def test_order_and_the_cases_that_trip_evaluators():
    rising = [
        ("KS AD 2C 3H 4S", Category.HIGH_CARD),
        ("JK 9H 7C 8C KC", Category.PAIR),
        ("KS KH QD 3C 2C", Category.PAIR),
        ("AS 2D 3C 4H 5S", Category.STRAIGHT),
        ("2S 3D 4C 5H 6S", Category.STRAIGHT),
        ("AH 9H 7H 4H 2H", Category.FLUSH),
        ("AS 9S 7S 4S 3S", Category.FLUSH),
        ("AS 9S 7S 4S JK", Category.FLUSH),
        ("AD AS AC 10H JK", Category.FOUR_OF_A_KIND),
        ("10S JS QS KS AS", Category.STRAIGHT_FLUSH),
        ("2S 2H 2D 2C JK", Category.FIVE_OF_A_KIND),
        ("JK JK JK JK JK", Category.FIVE_OF_A_KIND),
    ]
    values = [poker.evaluate(hand) for hand, _category in rising]
    assert [value.category for value in values] == [category for _hand, category in rising]
    assert all(low.strength < high.strength for low, high in pairwise(values))
    assert str(values[7].jokers_as[0]) == "KS"


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: poker.evaluate("A K Q J 10", notation="ranks"), "needs suits"),
        (lambda: poker.evaluate("AS KS"), "five cards"),
        (lambda: poker.odds(jokers=9), "0 to 8"),
        (lambda: poker.odds(ranking=RANKING[1:]), "lacks HIGH_CARD"),
        (lambda: poker.odds(ranking=[*RANKING, Category.PAIR]), "repeated"),
    ],
)
def test_mistakes_are_named(mistake, cause):
    with pytest.raises(HandError, match=cause):
        mistake()
