"""The doubling system, on a bet that wins or loses its stake."""

from dataclasses import dataclass
from fractions import Fraction

from handlab.arguments import whole_number
from handlab.errors import HandError, quote
from handlab.probability.distribution import Distribution
from handlab.text.language import _

MAX_BETS = 100


@dataclass(frozen=True)
class Doubling:
    """One run: bet 1, double after each loss, and stop at the first win or after `bets` losses.

    >>> Doubling(Fraction(1, 2), bets=3).results
    Distribution({-7: 1, 1: 7})
    """

    win_chance: Fraction
    bets: int

    def __post_init__(self) -> None:
        whole_number("bets", self.bets, 1, MAX_BETS)
        if not 0 <= self.win_chance <= 1:
            raise HandError(
                _("The chance to win must lie between 0 and 1, not {value}.").format(
                    value=quote(self.win_chance)
                )
            )

    @property
    def worst_loss(self) -> int:
        return (1 << self.bets) - 1

    @property
    def results(self) -> Distribution[int]:
        all_lost = (1 - self.win_chance) ** self.bets
        return Distribution({-self.worst_loss: all_lost, 1: 1 - all_lost})

    @property
    def mean_staked(self) -> Fraction:
        """The expected sum of a run's bets. Each is placed only if all before it have lost."""
        lose = 1 - self.win_chance
        return sum((2**losses * lose**losses for losses in range(self.bets)), Fraction(0))
