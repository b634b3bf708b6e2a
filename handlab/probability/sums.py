"""The sum of many independent copies of a number."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import comb, gcd, lcm
from typing import Any

from handlab.errors import HandError
from handlab.limits import MAX_SUM_DIGITS, MAX_SUM_STEPS
from handlab.probability.exact_numbers import intended_fraction
from handlab.text.language import _
from handlab.text.numbers import number
from handlab.text.progress_bars import with_progress


def sum_of_copies(counts: Mapping[Any, int], n: int) -> dict[Any, int]:
    """The ways to each sum, rising. The sums are whole, fractions or floats as the outcomes are."""
    values = {intended_fraction(outcome): ways for outcome, ways in counts.items()}
    low, scale = min(values), lcm(*(value.denominator for value in values))
    step = Fraction(gcd(*(int((value - low) * scale) for value in values)) or 1, scale)
    terms = {int((value - low) / step): ways for value, ways in values.items()}
    dense, sparse = n * max(terms) + 1, comb(n + len(terms) - 1, n)
    digits = min(dense, sparse) * n * sum(terms.values()).bit_length() * 3 // 10
    if min(dense, n * sparse) * len(terms) > MAX_SUM_STEPS or digits > MAX_SUM_DIGITS:
        message = _(
            "That sum would pass the limit of {steps} steps or {digits} digits. "
            "Add fewer, or round the outcomes with map."
        )
        raise HandError(message.format(steps=number(MAX_SUM_STEPS), digits=number(MAX_SUM_DIGITS)))
    ways = _power(terms, n) if dense <= n * sparse else _one_at_a_time(terms, n)
    if scale == 1 and not any(isinstance(outcome, float) for outcome in counts):
        return {n * int(low) + place * int(step): ways[place] for place in sorted(ways)}
    kind: Any = float if any(isinstance(outcome, float) for outcome in counts) else Fraction
    return {kind(n * low + place * step): ways[place] for place in sorted(ways)}


def _power(terms: Mapping[int, int], n: int) -> dict[int, int]:
    """The coefficients of Q = Pⁿ, each from those before it, since P × Q′ = n × P′ × Q."""
    found, rest = [terms[0] ** n], [(power, ways) for power, ways in terms.items() if power]
    for m in with_progress(range(1, n * max(terms) + 1), n * max(terms), _("Counting")):
        total = sum((j * (n + 1) - m) * ways * found[m - j] for j, ways in rest if j <= m)
        found.append(total // (m * terms[0]))
    return {power: ways for power, ways in enumerate(found) if ways}


def _one_at_a_time(terms: Mapping[int, int], n: int) -> Mapping[int, int]:
    """For outcomes so far apart that most sums between them cannot occur."""
    sums = Counter({0: 1})
    for _copy in range(n):
        before, sums = sums, Counter()
        for so_far, ways in before.items():
            for term, more in terms.items():
                sums[so_far + term] += ways * more
    return sums
