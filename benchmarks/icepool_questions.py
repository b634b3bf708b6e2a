"""Those of the tests' questions that icepool can ask, asked of it."""

from collections.abc import Callable
from typing import Any

import icepool
from icepool import Deck, Die, d6

_ACES, _DIGIT = Deck({1: 4, 0: 48}), Die(range(10))
_ABSORB: Any = {"repeat": "inf"}


def _pepys(n: int, trial: Any, places: int) -> list[float]:
    return [round(float(((k * n) @ trial).probability(">=", k)), places) for k in (1, 2, 3)]


def _five_digits() -> tuple[float, float]:
    total = 5 @ _DIGIT
    mean, sd = total.mean(), total.standard_deviation()
    return round(sd, 2), round(
        float(total.map(lambda x: abs(x - mean) <= 2 * sd).probability(True)), 3
    )


def _same_combination() -> Any:
    kinds = Die(dict(enumerate((35_446, 47_610, 8640, 6570, 720, 414, 600))))
    return (kinds == kinds).probability(True)


def _two_hands(deck: Any, size: int) -> Any:
    return _two_sums(deck.deal((size, size)))


@icepool.multiset_function  # type: ignore[untyped-decorator]
def _two_sums(hands: Any) -> Any:
    return hands[0].sum(), hands[1].sum()


def _second_card() -> tuple[Any, Any]:
    two = _two_hands(_ACES, 1)
    return two.marginals[1].mean(), two.reroll(
        lambda _a, b: not b, star=True, depth="inf"
    ).marginals[0].mean()


def _partner() -> Any:
    mine = _two_hands(_ACES, 13).reroll(lambda a, _b: a != 1, star=True, depth="inf")
    return mine.marginals[1].probability(">", 0)


def _aces_and_kings() -> Any:
    return Deck({10: 4, 1: 4, 0: 44}).deal(5).sum().map(lambda n: divmod(n, 10)).covariance(0, 1)


def _mean_time(start: Any, step: Callable[[Any], Any]) -> Any:
    return Die([start]).mean_time_to_absorb(step, star=False)


def _tosses(goal: str) -> Any:
    return _mean_time(
        "", lambda last: last if last == goal else Die([last[-1:] + side for side in "HT"])
    )


def _craps(state: int) -> Any:
    """It starts at 0, wins at 1 and loses at −1."""
    if state == 0:
        return (2 @ d6).map(lambda n: 1 if n in (7, 11) else -1 if n in (2, 3, 12) else n)
    return (
        state
        if abs(state) == 1
        else (2 @ d6).map(lambda n: 1 if n == state else -1 if n == 7 else state)
    )


def _birthdays() -> Any:
    return (
        Die([0])
        .map(lambda n: n if n < 0 else Die({n + 1: 365 - n, -1: n}), repeat=23)
        .probability(-1)
    )


def _ruin() -> Any:
    return (
        Die([10])
        .map(lambda n: Die({n + 1: 47, n - 1: 53}) if 0 < n < 20 else n, **_ABSORB)
        .probability(20)
    )


QUESTIONS: dict[str, Callable[[], object]] = {
    "de Méré": lambda: (
        (4 @ (d6 == 6)).probability(">", 0),
        (24 @ (2 @ d6 == 12)).probability(">", 0),
    ),
    "Pepys": lambda: _pepys(6, d6 == 6, 4),
    "sevens": lambda: _pepys(10, _DIGIT == 7, 3),
    "that many dice": lambda: (d6 @ d6).mean(),
    "five digits": _five_digits,
    "same combination": _same_combination,
    "second card": _second_card,
    "both aces": lambda: _ACES.deal(2).sum().reroll([0], depth="inf").probability(2),
    "two naturals": lambda: _two_hands(Deck({11: 4, 10: 16, 0: 32}), 2).probability((21, 21)),
    "32 cards": lambda: Deck({1: 4, 0: 28}).deal(5).sum().probability(">", 0),
    "with replacement": lambda: icepool.d(13).pool(5).unique().size().probability(5),
    "bridge": lambda: _ACES.deal(13).sum().probability(0),
    "partner": _partner,
    "outs": lambda: Deck({1: 8, 0: 39}).deal(2).sum().probability(">", 0),
    "faulty parts": lambda: Deck({1: 4, 0: 46}).deal(5).sum().probability(">", 0),
    "aces and kings": _aces_and_kings,
    "every digit": lambda: _mean_time(0, lambda n: Die({n: n, n + 1: 10 - n})),
    "birthdays": _birthdays,
    "HH and HT": lambda: (_tosses("HH"), _tosses("HT")),
    "craps": lambda: (Die([0]).map(_craps, **_ABSORB).probability(1), _mean_time(0, _craps)),
    "ruin": _ruin,
}
