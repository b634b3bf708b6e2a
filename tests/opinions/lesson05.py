"""Lesson 05's truths, by SciPy."""

from scipy import stats


def margin(asked, yes):
    answers = [100] * int(yes) + [0] * int(asked - yes)
    return 2 * stats.sem(answers, ddof=0)


def journeys(trials, before, after):
    """The variance of one journey, over the variance wanted."""
    return trials * before**2 / after**2


def standard_errors(chance, plays, wins):
    law = stats.binom(plays, float(chance))
    return (int(wins) - law.mean()) / law.std()


PROBLEMS = {
    "inspector-finds-a-leak": lambda rarity, tested: stats.binom.sf(0, tested, 1 / rarity),
    "margin-of-a-cycling-survey": margin,
    "trials-for-a-finer-estimate": journeys,
    "lucky-run-in-standard-errors": standard_errors,
}
