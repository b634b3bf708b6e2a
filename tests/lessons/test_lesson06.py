from fractions import Fraction
from itertools import permutations, product

import pytest

from handlab import blackjack
from handlab.course import exercise


def test_hidden_cards_do_not_move_the_chance_of_the_next():
    left = "A" * 3 + "x" * 47
    deals = [cards[-1] == "A" for cards in permutations(left, 3)]
    assert exercise("ace-after-hidden-cards").check(Fraction(sum(deals), len(deals))).passed


def test_the_chance_after_six_cards_agrees_with_the_next_card_odds():
    odds = blackjack.next_card_odds("AS 9D KC AH 4S 9C")
    assert exercise("ace-after-six-cards").check(odds[min(odds)]).passed


def test_exact_fractions_pass_as_well_as_floats():
    def natural(aces, tens, others):
        cards = aces + tens + others
        return Fraction(2 * aces * tens, cards * (cards - 1))

    assert exercise("natural-from-any-shoe").check(natural).passed


def test_the_formula_for_a_natural_agrees_with_counting_hands():
    assert exercise("natural-formula-for-any-shoe").check("a × t / C(n, 2)").passed


def test_a_forgotten_path_fails_on_the_smallest_natural():
    feedback = exercise("natural-from-any-shoe").check(lambda aces, tens, others: 0.5)
    assert feedback.counterexample == (1, 1, 0)


def test_taking_out_a_ten_helps_just_when_the_reasoning_says():
    for aces, tens, others in product(range(4), range(1, 8), range(2, 5)):
        helps = aces > 0 and tens > aces + others
        assert exercise("a-ten-too-many").check([aces, tens, others]).passed == helps


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("1; 3", "not a shoe"),
        ([1, 3], "not a shoe"),
        ([1, -3, 0], "must be a whole number, zero or more"),
    ],
)
def test_a_malformed_shoe_is_explained(answer, words):
    assert words in exercise("a-ten-too-many").check(answer).message


def test_the_envelopes_agree_with_listing():
    tickets = [mine == "T" for theirs, mine in permutations("TTBEE", 2) if theirs != "E"]
    assert Fraction(sum(tickets), len(tickets)) == Fraction(1, 3)
    assert exercise("envelope-after-news").check("a").passed
