"""The checker, given the functions that beginners write."""

from itertools import combinations_with_replacement, product

import pytest

from handlab import blackjack, digits, straights
from handlab.course import every_hand, exercise
from handlab.course.exercises.base import computed

TOTAL = exercise("blackjack-total")
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def points(rank):
    return 11 if rank == "A" else 10 if rank in "JQK" else int(rank)


def total(cards):
    low = sum(points(card) % 11 or 1 for card in cards)
    return low + 10 * ("A" in cards and low <= 11)


def test_the_cases_are_what_a_pass_claims():
    hands = set(map(tuple, computed(every_hand(blackjack)["cases"])))
    assert all(hand in hands for size in range(1, 5) for hand in product(RANKS, repeat=size))
    assert {("A",) * 21, ("A", "A", "A", "2", "2", "2", "3", "9")} <= hands
    assert {tuple(sorted(hand)) for hand in computed(every_hand(straights)["cases"])} == set(
        combinations_with_replacement(range(14), 5)
    )
    assert f"{len(hands):,} hands" in TOTAL.check(total).message


def test_the_smallest_failing_hand_is_shown_as_cards_with_both_answers():
    feedback = TOTAL.check(lambda cards: sum(map(points, cards)))
    assert feedback.counterexample == ["A", "A"]
    assert "`22`" in feedback.message and "`12`" in feedback.message
    assert feedback._repr_html_().count('aria-label="ace"') == 2


def test_lowering_one_ace_only_needs_three_cards_to_show():
    def one_drop(cards):
        high = sum(map(points, cards))
        return high - 10 * (high > 21 and "A" in cards)

    assert TOTAL.check(one_drop).counterexample == ["A", "A", "A"]


@pytest.mark.parametrize(
    ("name", "right", "rare"),
    [
        ("blackjack-total", total, ["K", "A", "7", "A"]),
        ("digit-code", lambda hand: digits.evaluate(hand).code, "77777"),
        ("joker-straight", straights.is_straight, [0, 0, 0, 0, 0]),
    ],
)
def test_one_wrong_hand_is_found(name, right, rare):
    feedback = exercise(name).check(lambda hand: -1 if hand == rare else right(hand))
    assert (feedback.passed, feedback.counterexample) == (False, rare)


def test_changing_the_hand_in_place_harms_no_later_check():
    def emptying(cards):
        result = total(cards)
        cards.clear()
        return result

    assert TOTAL.check(emptying).passed and TOTAL.check(total).passed


def test_printing_floods_nothing_and_is_not_returning(capsys):
    assert TOTAL.check(lambda cards: print(cards) or total(cards)).passed
    assert "`return`" in TOTAL.check(lambda cards: print(total(cards))).message
    assert TOTAL.check(lambda cards: print("line\n" * 999)).message.count("line") == 6
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("error", "words"),
    [(KeyError("K"), "raised `KeyError"), (KeyboardInterrupt(), "loop"), (SystemExit(), "raised")],
)
def test_an_error_or_an_interruption_names_the_hand(error, words):
    def breaking(cards):
        if "K" in cards:
            raise error
        return total(cards)

    feedback = TOTAL.check(breaking)
    assert feedback.counterexample == ["K"] and words in feedback.message


def test_results_of_the_wrong_type():
    assert "text" in TOTAL.check(lambda cards: str(total(cards))).message
    assert "not a function" in TOTAL.check(21).message
    assert not TOTAL.check(lambda cards: blackjack.evaluate(cards, notation="ranks")).passed
    assert TOTAL.check(lambda cards: float(total(cards))).passed


def test_hints_come_one_at_a_time():
    task = exercise("is-soft")
    assert [task.hint().text for _ask in range(3)] == [*task.hints, task.hints[1]]
