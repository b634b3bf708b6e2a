"""Laws on the whole numbers that have no last outcome."""

import math
import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, islice
from typing import Any

import mpmath
import numpy as np

from handlab.probability.laws.law import Integrand, Law, Mapped, Sum, Weighted
from handlab.probability.laws.line_integrals import not_settled, summing
from handlab.probability.laws.questions import Function
from handlab.probability.laws.time_limit import check_time, no_answer
from handlab.probability.laws.watching import Watched
from handlab.probability.long_fractions import printable
from handlab.text.language import _

_LEAST, _MOST_LISTED, _MOST_EXACT_BITS = 1e-295, 200_000, 1_000_000
Terms = Iterator[tuple[int, float]]


class WholeNumbers(Law):
    """A kind supplies `_sides`: runs of outcomes with their chances, each ending in a falling tail."""

    def _sides(self) -> Sequence[Terms]:
        raise NotImplementedError

    def _expect(self, function: Integrand) -> complex:
        total = 0j
        with summing(100):
            for side in self._sides():
                total = self._added(side, function, total)
        return total

    def _added(self, side: Terms, function: Integrand, total: complex) -> complex:
        """Add terms until the rest cannot matter. With nothing found yet, go on to the very end."""
        while batch := list(islice(side, 32)):
            check_time()
            terms = [function(outcome) * chance for outcome, chance in batch if chance]
            total += sum(terms)
            first, last = (sum(chance for _k, chance in half) for half in (batch[:16], batch[16:]))
            # The tail is at most geometric, so this bounds how many such batches are left.
            batches_left = first / (first - last) if first > last else math.inf
            size = sum(map(abs, terms))
            if (
                last * batches_left < 1e-18
                and size * batches_left < 1e-14 * abs(total) > last * batches_left
            ):
                break
            if 0 < last < _LEAST * 1e20 and size > 1e-9 * abs(total):
                raise not_settled()
        return total

    @cached_property
    def _listed(self) -> tuple[list[int], list[float]]:
        """Every outcome whose chance a float can hold, in rising order."""
        terms = sorted(term for side in self._sides() for term in islice(side, _MOST_LISTED + 1))
        if len(terms) > _MOST_LISTED:
            raise no_answer(_("This cannot be worked out to six digits within ten seconds."))
        return [k for k, _chance in terms], [chance for _k, chance in terms]

    @cached_property
    def _ladder(self) -> list[float]:
        return list(accumulate(self._listed[1]))

    def _draw(self, source: random.Random) -> Any:
        place = bisect_right(self._ladder, source.random() * self._ladder[-1])
        return self._listed[0][min(place, len(self._ladder) - 1)]

    def _quantile(self, q: float) -> Any:
        if q == 0:
            return self._lowest()
        return super()._quantile(q)

    def _lowest(self) -> int:
        return 0

    def _summed(self, n: int) -> Law:
        return SumOfWholes(self, n)

    def map(self, function: Function) -> Law:
        return _MappedWholes(self, Watched(function))

    def _reweighted(
        self, weight: Callable[[Any], float], function: Watched, *, is_a_test: bool
    ) -> Law | None:
        with self._asking():
            law = _WeightedWholes(self, weight, is_a_test=is_a_test)
        return law if law.total else None


def _whole_ends(low: float, high: float, least: int) -> tuple[int, int | None]:
    return least if low < least else math.ceil(low), None if high == math.inf else math.floor(
        max(high, least - 1)
    )


def _by_ratio(
    start: int, chance: float, step: int, ratio: Callable[[int], float], least: int
) -> Terms:
    """Outcomes from `start` up or down. `ratio(k)` is the chance of k + 1 over that of k."""
    k = start
    while chance > _LEAST and k >= least:
        yield k, chance
        if k + step < least:
            return
        chance = chance * ratio(k) if step > 0 else chance / ratio(k - 1)
        k += step


class Poisson(WholeNumbers):
    def __init__(self, mean: float) -> None:
        self.name, self._rate = f"poisson({mean:g})", mean

    def _at(self, k: int) -> float:
        if not self._rate:
            return float(k == 0)
        if max(k, self._rate) < 1000:
            return math.exp(k * math.log(self._rate) - self._rate - math.lgamma(k + 1))
        with mpmath.workdps(40):  # The logarithms are large and nearly cancel.
            return float(
                mpmath.exp(k * mpmath.log(self._rate) - self._rate - mpmath.loggamma(k + 1))
            )

    def _from(self, k: int, step: int) -> Terms:
        return _by_ratio(k, self._at(max(k, 0)), step, lambda j: self._rate / (j + 1), 0)

    def _sides(self) -> Sequence[Terms]:
        return self._from(int(self._rate), 1), self._from(int(self._rate) - 1, -1)

    def _within(self, low: float, high: float) -> float:
        if low == math.inf:
            return 0.0
        first, last = _whole_ends(low, high, 0)
        if last is not None and last < first:
            return 0.0
        start, total = min(max(int(self._rate), first), math.inf if last is None else last), 0.0
        for side in (self._from(int(start), 1), self._from(int(start) - 1, -1)):
            for done, (k, chance) in enumerate(side):
                if k < first or (last is not None and k > last) or chance < 1e-19 * total:
                    break
                total += chance
                if done % 4096 == 4095:
                    check_time()
        return total

    def _mean(self) -> float:
        return self._rate

    def _variance(self) -> float:
        return self._rate

    def _summed(self, n: int) -> Law:
        return Poisson(n * self._rate)

    def _draw(self, source: random.Random) -> Any:
        if self._rate < 1e6:
            return super()._draw(source)
        # Split at the time of a late arrival, which has a gamma law, and count what is left.
        arrivals = int(self._rate - 10 * math.sqrt(self._rate))
        return arrivals + Poisson(self._rate - source.gammavariate(arrivals, 1))._draw(source)


class NegativeBinomial(WholeNumbers):
    """The tries up to and including a given number of successes."""

    def __init__(self, name: str, successes: int, p: Fraction) -> None:
        self.name, self._successes, self._p = name, successes, p
        self._is_exact = p.denominator <= 10**7

    def _number(self, value: Fraction) -> Any:
        return value if self._is_exact else float(value)

    def _longer_than(self, tries: int, p: Any) -> Any:
        """Fewer successes than are needed in so many tries. `p` is a fraction or an mpmath float."""
        terms = range(min(self._successes, tries + 1))
        return sum(math.comb(tries, j) * p**j * (1 - p) ** (tries - j) for j in terms)

    def _within(self, low: float, high: float) -> Any:
        if low == math.inf:
            return self._number(Fraction(0))
        first, last = _whole_ends(low, high, self._successes)
        if last is not None and last < first:
            return self._number(Fraction(0))

        def chance(p: Any) -> Any:
            if first == last:
                ways = math.comb(first - 1, self._successes - 1)
                return ways * p**self._successes * (1 - p) ** (first - self._successes)
            above = 0 if last is None else self._longer_than(last, p)
            return self._longer_than(first - 1, p) - above

        size = (
            (last or first)
            * self._p.denominator.bit_length()
            * (1 if first == last else self._successes)
        )
        if self._is_exact and size < _MOST_EXACT_BITS:
            return printable(Fraction(chance(self._p)))
        for digits in (40, 700):  # A difference of two tails may be far smaller than either.
            with mpmath.workdps(digits + len(str(self._p.denominator))):
                if (found := chance(mpmath.mpf(self._p.numerator) / self._p.denominator)) > 1e-25:
                    break
        return float(found)

    def _sides(self) -> Sequence[Terms]:
        r, q = self._successes, float(1 - self._p)
        mode = max(int((r - 1) / self._p) + 1, r)
        starts = ((mode, 1), (mode - 1, -1))
        return [
            _by_ratio(k, float(self._within(k, k)), step, lambda j: q * j / (j + 1 - r), r)
            for k, step in starts
        ]

    def _lowest(self) -> int:
        return self._successes

    def _mean(self) -> Any:
        return self._number(self._successes / self._p)

    def _variance(self) -> Any:
        return self._number(self._successes * (1 - self._p) / self._p**2)

    def _summed(self, n: int) -> Law:
        return NegativeBinomial(Sum(self, n).name, n * self._successes, self._p)

    def _draw(self, source: random.Random) -> Any:
        if self._p == 1:
            return self._successes
        scale = math.log1p(-float(self._p))
        return sum(
            1 + int(math.log1p(-source.random()) / scale) for _wait in range(self._successes)
        )


class StepsToTheEnd(WholeNumbers):
    """The steps that a chain takes. Row 0 of `rows` is its start, and an empty row is an end."""

    def __init__(self, rows: list[dict[int, Fraction]], mean: Fraction, variance: Fraction) -> None:
        self.name = _("The steps until the chain ends")
        self._rows, self._moments = rows, (mean, variance)

    def _ending(self, number: type) -> Iterator[Any]:
        """The chance of ending at each step from 0, for as long as any is left."""
        rows = [{to: number(chance) for to, chance in row.items()} for row in self._rows]
        now = rows[0]
        while now and (number is Fraction or sum(now.values()) > _LEAST):
            check_time()
            yield sum((chance for state, chance in now.items() if not rows[state]), number(0))
            after: Any = Counter()
            for state, chance in now.items():
                for to, move in rows[state].items():
                    after[to] += chance * move
            now = after

    def _sides(self) -> Sequence[Terms]:
        return [((k, chance) for k, chance in enumerate(self._ending(float)) if chance)]

    def _within(self, low: float, high: float) -> Any:
        first, last = _whole_ends(min(low, 1e18), high, 0)
        if (steps := first - 1 if last is None else last) * len(self._rows) > 20_000:
            return super()._within(low, high)
        chances = list(islice(self._ending(Fraction), steps + 1))
        return printable(Fraction(1 - sum(chances) if last is None else sum(chances[first:])))

    def _lowest(self) -> int:
        return next(self._sides()[0])[0]

    def _mean(self) -> Any:
        return printable(self._moments[0])

    def _variance(self) -> Any:
        return printable(self._moments[1])


class _WeightedWholes(Weighted, WholeNumbers):
    def _sides(self) -> Sequence[Terms]:
        sides = self._base._sides()  # type: ignore[attr-defined]
        return [
            ((k, w / self.total) for k, p in side if (w := p * self._weight(k))) for side in sides
        ]

    def _draw(self, source: random.Random) -> Any:
        return WholeNumbers._draw(self, source)

    def _examples(self, count: int) -> list[Any]:
        return Law._examples(self, count)

    def _lowest(self) -> int:
        return self._listed[0][0]


class _MappedWholes(Mapped):
    def _summed(self, n: int) -> Law:
        is_whole = all(isinstance(each, int) for each in self._examples(50))
        return SumOfWholes(self, n) if is_whole else Sum(self, n)


class SumOfWholes(Sum, WholeNumbers):
    """A sum by convolution of the chances, down to the least that a float holds."""

    def _terms_of_one(self) -> Counter[Any]:
        one = self._base
        wholes: Any = one._base if isinstance(one, Mapped) else one
        outcomes, listed = wholes._listed
        chances: Counter[Any] = Counter()
        for k, chance in zip(outcomes, listed, strict=True):
            chances[one._image(k) if isinstance(one, Mapped) else k] += chance
        return chances

    @cached_property
    def _listed(self) -> tuple[list[int], list[float]]:
        terms = self._terms_of_one()
        if not all(isinstance(k, int) for k in terms) or max(terms) - min(terms) > _MOST_LISTED:
            raise no_answer(_("This cannot be worked out to six digits within ten seconds."))
        one = (
            min(terms),
            np.array([terms[k] for k in range(min(terms), max(terms) + 1)], dtype=float),
        )
        low, chances = by_doubling(one, self._n, _convolved)
        return list(range(low, low + len(chances))), chances.tolist()

    def _sides(self) -> Sequence[Terms]:
        outcomes, chances = self._listed
        terms = [term for term in zip(outcomes, chances, strict=True) if term[1]]
        return [iter(sorted(terms, key=lambda term: -term[1]))]

    def _expect(self, function: Integrand, count: int = 0, so_far: Any = 0) -> complex:
        return WholeNumbers._expect(self, function)

    def _lowest(self) -> int:
        return self._listed[0][0]


def by_doubling(one: Any, n: int, add: Callable[[Any, Any], Any]) -> Any:
    """The sum of n copies, in about log n additions."""
    if n == 1:
        return one
    half = by_doubling(one, n // 2, add)
    return add(add(half, half), one) if n % 2 else add(half, half)


def _convolved(one: tuple[int, Any], other: tuple[int, Any]) -> tuple[int, Any]:
    if len(one[1]) * len(other[1]) > 2e9:
        raise no_answer(_("This cannot be worked out to six digits within ten seconds."))
    check_time()
    # Scaled up, the products stay clear of the subnormal floats, which are very slow.
    chances = np.convolve(one[1] * 1e150, other[1] * 1e150) / 1e300
    kept = np.flatnonzero(chances > _LEAST)
    return one[0] + other[0] + int(kept[0]), chances[kept[0] : kept[-1] + 1]
