from fractions import Fraction
from functools import cache
from itertools import accumulate, product

import icepool
import pytest

from handlab import blackjack, percent
from handlab.course import exercise

CARD = icepool.Die([*range(1, 11), 10, 10, 10])


def endings(low, has_ace):
    """An endless shoe by another method: icepool's chain over the sum with every ace at 1."""

    def total(low, has_ace):
        return low + 10 * (has_ace and low <= 11)

    def draw(low, has_ace):
        if total(low, has_ace) >= 17:
            return low, has_ace
        return CARD.map(lambda card: (low + card, has_ace or card == 1))

    return icepool.Die([(low, has_ace)]).map(draw, star=True, repeat=15).map(total, star=True)


@pytest.mark.parametrize(("total", "soft"), [(2, False), (6, False), (14, False), (11, True)])
def test_the_recursion_agrees_with_icepool(total, soft):
    expected = endings(total - 10 * soft, soft).probability(">", 21)
    assert exercise("dealer-any-state").truth(total, soft) == pytest.approx(float(expected))


def test_each_ending_agrees_with_icepool():
    ends = endings(12, False)
    for goal in range(17, 22):
        assert exercise("dealer-ends-on").truth(goal, 12) == pytest.approx(
            float(ends.probability(goal))
        )


def test_the_figures_in_the_reasoning():
    assert exercise("dealer-bust-from-14").check(Fraction(1217, 2197)).passed
    for name in ("dealer-bust-from-14", "dealer-twenty-after-peek", "dealer-bust-overall"):
        assert percent(exercise(name).truth()) in exercise(name).reasoning
    ten = blackjack.dealer_odds("10")
    for chance in (ten[20], ten["blackjack"], 1 - ten["blackjack"]):
        assert percent(chance) in exercise("dealer-twenty-after-peek").reasoning
    assert max(len(blackjack.dealer_steps(up)) for up in range(1, 11)) == 12


def test_the_pocket_dealer_over_every_four_cards():
    ends = [next(t for t in accumulate(cards) if t >= 4) for cards in product((1, 2, 3), repeat=4)]
    assert exercise("pocket-dealer").truth == Fraction(sum(end > 4 for end in ends), 81)


def test_the_peek_with_a_pencil_agrees_with_the_figures_that_it_gives():
    ten, task = blackjack.dealer_odds("10"), exercise("dealer-nineteen-after-peek")
    assert (percent(ten[19], 2), percent(ten["blackjack"], 2)) == ("11.19%", "7.72%")
    assert task.truth() == ten[19] / (1 - Fraction(24, 311))
    assert percent(task.truth()) in task.reasoning


def test_a_recursion_that_never_stops_is_reported():
    def bust(total):
        return sum(bust(total + card) for card in range(1, 11)) / 10

    assert "RecursionError" in exercise("dealer-recursion").check(bust).message


@pytest.mark.parametrize(
    ("hand", "passed"),
    [
        ("2 2 2 2 2 2 A A A A K", True),
        ("2 2 2 2 2 2 2 A A 9", True),
        ("A 6 2 2 2 2 2 2 2 2", False),
    ],
)
def test_any_long_hand_that_follows_the_rule_passes(hand, passed):
    assert exercise("dealer-long-hand").check(hand).passed == passed


def test_six_decks_agree_with_drawing_card_by_card():
    @cache
    def bust(hand):
        low = sum(hand)
        if low + 10 * (1 in hand and low <= 11) >= 17:
            return low > 21
        left = {card: (96 if card == 10 else 24) - hand.count(card) for card in range(1, 11)}
        busts = sum(ways * bust(tuple(sorted((*hand, card)))) for card, ways in left.items())
        return busts / (312 - len(hand))

    assert float(exercise("dealer-bust-overall").truth()) == pytest.approx(bust(()))
