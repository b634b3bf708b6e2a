from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product

import icepool
import pytest

from handlab import all_hands, blackjack, set_language
from handlab.cards.deck import DECK

POINTS = {"A": (1, 11), "J": (10,), "Q": (10,), "K": (10,)} | {str(n): (n,) for n in range(2, 11)}


def by_trying_every_choice(ranks):
    choices = list(product(*map(POINTS.get, ranks)))
    best = max((c for c in choices if sum(c) <= 21), key=sum, default=min(choices, key=sum))
    return sum(best), best.count(11), best.count(1)


@pytest.mark.parametrize("size", range(1, 7))
def test_every_small_hand_against_trying_each_ace_both_ways(size):
    for ranks in combinations_with_replacement(POINTS, size):
        value = blackjack.evaluate(ranks, notation="ranks", decks=2)
        total, high, low = by_trying_every_choice(ranks)
        assert (value.total, value.aces_as_11, value.aces_as_1) == (total, high, low)
        assert (value.soft, value.bust, value.card_count) == (high > 0, total > 21, size)
        assert value.blackjack == (total == 21 and size == 2)


def test_the_whole_deck():
    value = blackjack.evaluate(DECK)
    assert (value.total, value.steps) == (340, (380, 370, 360, 350, 340))


def test_a_value_explains_itself_and_its_dict_has_no_language():
    value = blackjack.evaluate("AS AD 9C")
    assert "11 + 11 + 9 = 31. Over 21, so an ace drops to 1: 21." in value.explain()
    assert value._repr_html_().count('role="img"') == 3
    english = value.to_dict()
    set_language("fr")
    assert value.to_dict() == english and "souple" in str(value)
    assert {value} == {blackjack.evaluate("as ad 9c")}


@pytest.mark.parametrize(("size", "decks"), [(1, 1), (2, 1), (3, 6), (5, 1), (5, 100)])
def test_totals_against_evaluating_every_hand(size, decks):
    listed = all_hands(size, decks=decks).map(blackjack.evaluate).map(lambda v: (v.total, v.soft))
    assert blackjack.total_odds(size, decks=decks).counts == listed.counts


@pytest.mark.parametrize(("size", "decks"), [(8, 1), (11, 3), (40, 1)])
def test_long_hands_against_icepool(size, decks):
    deck = icepool.Deck({value: 4 * decks * (4 if value == 10 else 1) for value in range(1, 11)})
    ours = blackjack.total_odds(size, decks=decks)
    low_sums = ours.map(lambda hand: hand.total - 10 * hand.soft)
    assert Counter(low_sums.counts) == Counter(dict(deck.deal(size).sum().items()))


@pytest.mark.parametrize(
    ("size", "decks", "chance"),
    [
        (1, 1, "1/13"),
        (2, 1, "33/221"),
        (3, 1, "53/1105"),
        (4, 1, "177/20825"),
        (7, 1, "2/8361535"),
        (8, 1, "0"),
        (52, 1, "0"),
        (2, 6, "599/4043"),
    ],
)
def test_soft_frequency(size, decks, chance):
    assert blackjack.soft_frequency(size, decks=decks) == Fraction(chance)


def test_the_next_card_against_trying_each_one():
    held = blackjack.evaluate("AS 5D KC").cards
    after = (blackjack.evaluate([*held, card]) for card in DECK if card not in held)
    assert blackjack.next_card_odds(held).probability(lambda after: after.bust) == Fraction(31, 49)
    assert blackjack.next_card_odds(held).counts == Counter((v.total, v.soft) for v in after)
