import pytest
from scipy import stats

from handlab.course import exercise


@pytest.mark.parametrize(
    ("pairs", "passes"),
    [(4768, False), (4769, True), (4754, False), (4753, True), ("5,499", True), (4022, False)],
)
def test_nearer_and_further_at_its_edges(pairs, passes):
    assert exercise("nearer-and-further").check(pairs).passed is passes


@pytest.mark.parametrize("pairs", [54, 9956, 0.48])
def test_an_impossible_number_of_pairs_is_named(pairs):
    assert "that is possible" in exercise("nearer-and-further").check(pairs).message


@pytest.mark.parametrize(("answer", "passes"), [("13.5%", True), (0.1346, True), ("14%", False)])
def test_a_rounded_full_house_is_told_from_the_added_chances(answer, passes):
    assert exercise("full-house-in-20").check(answer).passed is passes


def test_the_tram_poll_does_not_establish_a_majority():
    low, high = stats.binomtest(212, 400).proportion_ci()
    assert (round(low, 2), round(high, 2)) == (0.48, 0.58)
    assert exercise("tram-poll-headline").check("a").passed
