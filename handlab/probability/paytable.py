"""Games of one deal: the player stakes one chip, and is paid by the result."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from itertools import permutations
from typing import Any

from handlab.errors import HandError, quote
from handlab.probability.distribution import Distribution
from handlab.probability.exact_numbers import decimal_fraction
from handlab.text.labels import label, names_of
from handlab.text.language import _
from handlab.text.numbers import number, percent, places_apart

MAX_RESULTS = 20
MAX_PAYOUT = 10**15
ROUNDING = Fraction(1, 1000)
"""The edge that still counts as fair. Payouts rounded to three decimals stay within it."""


class Paytable:
    """A game of one deal in which the player stakes one chip: its odds, and what each result pays.

    It has the player's `net` gain, the house's `edge`, whether it `is_fair`, and `balanced_by`.

    Parameters
    ----------
    odds : the distribution of the game's results.
    payouts : the chips that come back for each result, the stake included. Those left out pay 0.

    Examples
    --------
    >>> table = Paytable(Distribution({"win": 1, "lose": 4}), {"win": 4})
    >>> table.edge, table.balanced_by("win").payouts["win"]
    (Fraction(1, 5), Fraction(5, 1))
    """

    def __init__(self, odds: Distribution[Any], payouts: Mapping[Any, float | Fraction]) -> None:
        _check(odds, payouts)
        self.odds = odds
        given = {self._result(key): payout for key, payout in payouts.items()}
        if len(given) < len(payouts):
            raise HandError(_("One result has two payouts, under different names. Keep one."))
        self.payouts = {result: _read_payout(result, given.get(result, 0)) for result in odds}

    def _result(self, key: Hashable) -> Any:
        """The result that a key of the payouts stands for: itself, or its name in any language."""
        named = [key] if key in self.odds else self._named(key)
        if len(named) != 1:
            raise HandError(
                _(
                    "{result} has a payout, but no hand gives that result. "
                    "The results of this game are: {results}."
                ).format(result=quote(key), results=", ".join(map(self.written, self.odds)))
            )
        return named[0]

    def _named(self, key: object) -> list[Any]:
        name = key.casefold() if isinstance(key, str) else None
        return [result for result in self.odds if name in names_of(result)]

    def written(self, result: Hashable) -> str:
        """A result as Python that needs no import, and that names it in a table of payouts."""
        if type(result) in (int, bool, float, str):
            return repr(result)
        name = label(result)
        return repr(
            name if name not in self.odds and self._named(name) == [result] else repr(result)
        )

    @property
    def net(self) -> Distribution[Fraction]:
        """What the player gains in a round, the stake deducted."""
        return self.odds.map(lambda result: self.payouts[result] - 1)

    @property
    def edge(self) -> Fraction:
        """The share of the stake that the house keeps on average."""
        return -self.net.mean()

    @property
    def is_fair(self) -> bool:
        return abs(self.edge) <= ROUNDING

    def share(self, result: Hashable) -> Fraction:
        """What this result adds to the expected payout."""
        return self.odds[result] * self.payouts[result]

    def paying(self, result: Hashable, payout: float | Fraction) -> "Paytable":
        return Paytable(self.odds, {**self.payouts, result: payout})

    def balanced_by(self, result: Hashable) -> "Paytable":
        """The fair table that differs from this one in this result's payout alone."""
        others = 1 - self.paying(result, 0).edge
        if others > 1:
            raise HandError(
                _(
                    "Without {result}, the other results already pay {amount} a round, "
                    "which is more than the stake. Lower one of them first."
                ).format(result=label(result), amount=number(others, places_apart(others, 1, 3)))
            )
        return self.paying(result, (1 - others) / self.odds[result])

    def shared_equally(self) -> "Paytable":
        """The fair table in which every result that pays now returns the same part of the stake."""
        winners = [result for result, payout in self.payouts.items() if payout]
        if not winners:
            raise HandError(_("No result pays anything yet. Give at least one a payout."))
        return Paytable(
            self.odds, {result: 1 / (len(winners) * self.odds[result]) for result in winners}
        )

    def rounded(self, places: int) -> "Paytable":
        return Paytable(
            self.odds, {result: round(payout, places) for result, payout in self.payouts.items()}
        )

    def underpaid(self) -> tuple[Any, Any] | None:
        """A prize that is rarer than another and yet smaller, with that other, if there is one."""
        for rare, common in permutations(self.odds, 2):
            if (
                self.odds[rare] < self.odds[common]
                and 0 < self.payouts[rare] < self.payouts[common]
            ):
                return rare, common
        return None

    def verdict(self) -> str:
        """Whom the game favours, and by how much."""
        if not self.edge:
            return _("The game is exactly fair.")
        if self.is_fair:
            return _("The game is fair, to within rounding.")
        words = (
            _("The house gains {edge} of the stake a round, on average.")
            if self.edge > 0
            else _("The player gains {edge} of the stake a round, on average.")
        )
        return words.format(edge=percent(abs(self.edge), beside=ROUNDING))

    def risk(self) -> str:
        """How a single round feels, whatever its average."""
        net = self.net
        return _(
            "The player makes a profit in {chance} of rounds. "
            "The standard deviation of a round, in chips, is {spread}."
        ).format(
            chance=percent(net.probability(lambda gain: gain > 0)),
            spread=number(float(net.variance()) ** 0.5, 2),
        )


def _check(odds: object, payouts: object) -> None:
    if not isinstance(odds, Distribution):
        raise HandError(
            _(
                "{value} is not the odds of a game. "
                "Give a distribution, such as all_hands(3).map(rule)."
            ).format(value=quote(odds))
        )
    if len(odds) > MAX_RESULTS:
        raise HandError(
            _(
                "This game has {count} different results, and the limit is {limit}. "
                "Use map to sort the hands into fewer groups."
            ).format(count=number(len(odds)), limit=MAX_RESULTS)
        )
    if not isinstance(payouts, Mapping):
        raise HandError(
            _(
                "{value} is not a table of payouts. Give a dict from each result to its payout."
            ).format(value=quote(payouts))
        )


def _read_payout(result: Hashable, payout: object) -> Fraction:
    try:
        chips = decimal_fraction(payout)
    except HandError:
        chips = None
    if chips is None or not 0 <= chips <= MAX_PAYOUT:
        raise HandError(
            _(
                "The payout for {result} must be a number from 0 to {limit}, not {value}. "
                "A losing result pays 0."
            ).format(result=label(result), limit=number(MAX_PAYOUT), value=quote(payout))
        )
    return chips
