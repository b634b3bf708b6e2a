from itertools import product

import pytest

from handlab import Distribution
from handlab.course import exercise


def test_the_four_decks_agree_with_listing_their_cards():
    aces = {"trick": 26, "first": 4, "second": 4, "third": 4}
    cards = Distribution(
        (deck, place < count) for deck, count in aces.items() for place in range(52)
    )
    assert exercise("ace-from-some-deck").check(cards.probability(lambda card: card[1])).passed
    trick = cards.given(lambda card: card[1]).probability(lambda card: card[0] == "trick")
    assert exercise("trick-deck-given-ace").check(trick).passed


def test_bayes_rule_by_conditioning_a_distribution_passes():
    def ill_if_positive(ill, hit, alarm):
        return Distribution.from_weights({True: ill * hit, False: (1 - ill) * alarm})[True]

    assert exercise("bayes-rule").check(ill_if_positive).passed


@pytest.mark.parametrize(
    ("base_rate", "passes"),
    [("0,5%", True), ("1/101", True), (0.0099, True), (0.01, False), ("2%", False), (1, False)],
)
def test_a_positive_is_mostly_wrong_only_below_one_in_a_hundred(base_rate, passes):
    assert exercise("accurate-and-mostly-wrong").check(base_rate).passed == passes


def test_the_odds_exercises_agree_with_counting_cases():
    taps = [hand == 0 for hand in range(5) for luck in range(10) if luck < (1 if hand else 7)]
    assert exercise("bluff-given-a-tell").check(sum(taps) / len(taps)).passed
    days = product(range(50), range(10), range(10))
    rings = [day == 0 for day, *sensors in days if max(sensors) < (1 if day else 8)]
    assert exercise("leak-given-two-sensors").check(sum(rings) / len(rings)).passed


@pytest.mark.parametrize(
    ("order", "passes"), [("dgafc", True), ("fdgac", True), ("dgac", False), ("dagfc", False)]
)
def test_the_definition_may_stand_anywhere_before_the_end_of_the_proof(order, passes):
    assert exercise("evidence-works-both-ways").check(order).passed == passes


def test_a_match_in_court_is_right_about_one_time_in_eleven():
    matches = Distribution.from_weights({"true": 10_000, "false": 99_999})
    assert round(100 * matches["true"]) == 9 and exercise("trace-match-in-court").check("a").passed
