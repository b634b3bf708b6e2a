"""Against the published counts, and against trying every five of every seven."""

import random
from itertools import combinations

import pytest

from handlab import Distribution, HandError, deal, poker
from handlab.cards.deck import DECK


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        (6, [6_612_900, 9_730_740, 2_532_816, 732_160, 361_620, 205_792, 165_984, 14_664, 1844]),
        (
            7,
            [
                23_294_460,
                58_627_800,
                31_433_400,
                6_461_620,
                6_180_020,
                4_047_644,
                3_473_184,
                224_848,
                41_584,
            ],
        ),
    ],
)
def test_the_published_counts(size, counts):
    assert list(poker.odds(size=size).counts.values()) == counts


def test_the_best_five_are_kept():
    value = poker.evaluate("2C 2D 9H 9S KC KD AS")
    assert value.strength[1:] == (13, 9, 14) and len(value.cards) == 5
    assert poker.evaluate("JK 2H 9H KH 5H 5S").category is poker.Category.FLUSH


def test_aces_against_kings_over_every_board():
    assert poker.showdown("AS AH", "KD KC").counts == {(0,): 1_388_072, (1,): 317_694, (0, 1): 6538}


@pytest.mark.parametrize("seed", range(30))
def test_a_showdown_against_evaluating_every_board(seed):
    source = random.Random(seed)
    # Few ranks or few suits make the rare hands common.
    pack = [card for card in DECK if (card.rank.value < 7 if seed % 2 else card.suit.is_red)]
    cards = list(deal(6 + (3 if seed < 1 else 4 if seed < 20 else 5), pack=pack, seed=source))
    hands, board = [cards[0:2], cards[2:4], cards[4:6]][: 2 if seed < 1 else 3], cards[6:]
    left = [card for card in DECK if card not in sum(hands, board)]

    def winners(drawn):
        strengths = [poker.evaluate([*hand, *board, *drawn]).strength for hand in hands]
        return tuple(place for place, each in enumerate(strengths) if each == max(strengths))

    listed = Distribution(map(winners, combinations(left, 5 - len(board))))
    assert dict(poker.showdown(*hands, board=board).counts) == dict(listed.counts)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: poker.showdown("AS AH"), "2 to 23 hands"),
        (lambda: poker.showdown("AS AH", "KD"), "two cards"),
        (lambda: poker.showdown("AS AH", "KD KC", board="AS 2C 3C"), "AS is dealt twice"),
        (lambda: poker.odds(size=7, jokers=1), "no joker"),
        (lambda: poker.evaluate(deal(8, seed=1)), "up to seven"),
    ],
)
def test_what_cannot_be_counted_is_refused(mistake, cause):
    with pytest.raises(HandError, match=cause):
        mistake()
