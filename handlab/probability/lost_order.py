"""Refusing a function whose result depends on an order that was not kept."""

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import is_dataclass
from itertools import islice, product
from math import factorial, isclose, prod
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.draws import SortedDraw, SortedRun, places_picked
from handlab.text.language import _

_ORDER_FREE = (any, all, sum, len, max, min, sorted, frozenset)
_FEW_ORDERS, _MANY_ORDERS = 8_000, 300_000
_TRIED_FOR_EACH_RESULT, _TRIED_AT_RANDOM = 20, 1_500


class _ReorderedRun(SortedRun):
    """The same outcomes, in an order in which they might have come."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        if (picked := places_picked.get()) is not None:
            picked.append(other)
        return tuple.__eq__(self, other)

    __hash__ = tuple.__hash__


class _ReorderedHand(SortedDraw):
    """A hand that is still sorted when it is gone through, but is indexed as it might be dealt."""

    dealt: tuple[Any, ...]

    def __getitem__(self, index: Any) -> Any:
        return self.dealt[index]


def _reordered(draw: SortedDraw, order: tuple[Any, ...]) -> SortedDraw:
    if isinstance(draw, SortedRun):
        return _ReorderedRun(order)
    hand = _ReorderedHand(draw)
    hand.dealt = order
    return hand


def draws_in(outcome: object) -> list[SortedDraw]:
    """The outcome itself if it is a sorted draw, or else those that it holds."""
    if isinstance(outcome, SortedDraw):
        return [outcome]
    return [d for part in outcome for d in draws_in(part)] if type(outcome) is tuple else []


def _with_orders(outcome: Any, orders: Iterator[tuple[Any, ...]]) -> Any:
    if isinstance(outcome, SortedDraw):
        return _reordered(outcome, next(orders))
    return (
        tuple(_with_orders(part, orders) for part in outcome) if type(outcome) is tuple else outcome
    )


def _count_orders(outcome: object) -> int:
    return prod(
        factorial(len(draw)) // prod(map(factorial, Counter(draw).values()))
        for draw in draws_in(outcome)
    )


def _every_order(draw: SortedDraw) -> list[tuple[Any, ...]]:
    orders: list[tuple[Any, ...]] = [()]
    for thing in draw:  # Each copy of a thing goes after the last, so no order comes twice.
        orders = [
            (*order[:place], thing, *order[place:])
            for order in orders
            for place in range(_after_last(order, thing), len(order) + 1)
        ]
    return orders


def _after_last(order: tuple[Any, ...], thing: object) -> int:
    return next((n for n in range(len(order), 0, -1) if order[n - 1] is thing), 0)


def _same(one: Any, other: Any) -> bool:
    if isinstance(one, SortedDraw) and isinstance(other, SortedDraw):
        return Counter(one) == Counter(other)
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    if isinstance(one, float) and isinstance(other, float):
        return isclose(one, other, rel_tol=1e-9, abs_tol=1e-12)
    if is_dataclass(one) or getattr(one, "is_a_law", False):  # An evaluated hand lists its cards.
        return type(one) is type(other) and str(getattr(one, "name", one)) == str(
            getattr(other, "name", other)
        )
    return type(one) is type(other) and bool(one == other)


def _has_few_orders(outcomes: Collection[Any], limit: int) -> bool:
    for outcome in outcomes:
        if (
            any(len(draw) > 200 for draw in draws_in(outcome))
            or (limit := limit - _count_orders(outcome)) < 0
        ):
            return False
    return True


def _some_orders(
    outcomes: list[Any], results: list[Any], effort: float
) -> Iterator[tuple[int, list[tuple[Any, ...]]]]:
    """A few outcomes of each result reversed and turned, and then outcomes shuffled at random."""
    seen: Counter[str] = Counter()
    for place, result in enumerate(results):
        key = result if type(result) in (bool, int, str) else "other"
        seen[key] += 1
        if seen[key] <= _TRIED_FOR_EACH_RESULT and len(seen) < 200:
            draws = list(map(tuple, draws_in(outcomes[place])))
            yield place, [draw[::-1] for draw in draws]
            yield place, [draw[1:] + draw[:1] for draw in draws]
    source, size = random.Random(0), sum(map(len, draws_in(outcomes[-1])))
    for _try in range(int(effort * min(_TRIED_AT_RANDOM, 30_000 / max(size, 1)))):
        place = source.randrange(len(outcomes))
        yield place, [tuple(source.sample(tuple(d), len(d))) for d in draws_in(outcomes[place])]


def refuse_if_order_matters(
    function: Callable[[Any], Any],
    outcomes: Collection[Any],
    results: list[Any],
    *,
    was_indexed: bool,
    effort: float = 1,
) -> None:
    """Try the function on other orders: on all if they are few, and on a spread of them if not.

    For a run, any dependence on the order is refused. For a hand, only indexing is.
    """
    has_runs = any(
        isinstance(draw, SortedRun)
        for outcome in islice(outcomes, 50)
        for draw in draws_in(outcome)
    )
    if not (was_indexed or has_runs) or any(function is each for each in _ORDER_FREE):
        return
    listed = list(outcomes)
    # A test that nothing passes may be waiting for one rare order.
    is_never_true = effort == 1 and all(result is False for result in results)
    is_complete = _has_few_orders(
        listed, _MANY_ORDERS if is_never_true else int(effort * _FEW_ORDERS)
    )
    tries: Iterator[tuple[int, Any]] = _some_orders(listed, results, effort)
    if is_complete:
        tries = (
            (place, orders)
            for place, outcome in enumerate(listed)
            for orders in product(*map(_every_order, draws_in(outcome)))
        )
    picked: list[object] = []
    watching = places_picked.set(picked)
    try:
        for place, orders in tries:
            try:
                result = function(_with_orders(listed[place], iter(orders)))
                is_same = result is results[place] or _same(results[place], result)
            except (LookupError, ValueError, TypeError, ArithmeticError):
                is_same = False
            if not is_same:
                raise _order_was_lost(listed[place], has_runs)
    finally:
        places_picked.reset(watching)
    if is_never_true and not is_complete and has_runs and picked:
        raise _order_was_lost(listed[len(listed) // 2], has_runs)


def _order_was_lost(outcome: object, is_a_run: bool) -> HandError:
    if is_a_run:
        message = _(
            "The function's result depends on the order of {outcome}, but that order was not "
            "kept. For the order in which they came, add ordered=True. For the lowest first, "
            "use sorted(…) in the function."
        )
    else:
        message = _(
            "The function picks a place in {outcome} by its index, but a hand is kept sorted, "
            "and not as it was dealt. For the order dealt, add ordered=True. For the lowest "
            "first, write sorted(hand)[0]."
        )
    return HandError(message.format(outcome=quote(outcome, 70)))
