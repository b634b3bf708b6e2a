"""The rule for numbers, as properties that every exercise and every problem must have."""

from fractions import Fraction

from handlab.answers.judge import judge
from handlab.answers.numerals import rounded

SHARES_OFF = [Fraction(n, 10_000) for n in (0, 1, 4, 10, 25, 49, 51, 100, 200, 1000)]


def holds_the_margin_rule(rubric, has_usual_margin):
    truth = Fraction(rubric.truth)
    assert judge(rubric, truth).passed
    if has_usual_margin and rubric.kind != "count":
        three_digits = rounded(truth, 3)
        assert judge(rubric, str(three_digits)).passed or three_digits == 1, "three digits fail"
        assert not truth or not judge(rubric, truth * Fraction(1006, 1000)).passed
    for mistake in rubric.mistakes:
        assert not judge(rubric, mistake.answer).passed, mistake.message
    answers = [truth * (1 + sign * share) for share in SHARES_OFF for sign in (1, -1)]
    possible = [a for a in answers if a not in (0, 1) and (rubric.kind != "probability" or a < 1)]
    passes = [judge(rubric, answer).passed for answer in possible]
    assert passes == sorted(passes, reverse=True), "a closer answer does worse"
