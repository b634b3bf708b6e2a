"""A player's time at the table: one round after another, and an account of the chips."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from handlab.arguments import one_of
from handlab.blackjack.chart import DOUBLE, SPLIT, STAND
from handlab.blackjack.round import Round
from handlab.blackjack.solver import Solution
from handlab.errors import HandError
from handlab.text.language import _
from handlab.text.numbers import number


@dataclass(frozen=True)
class Account:
    """Finished rounds, in chips. `net` is `expected` minus `given_up` plus `luck`."""

    rounds: int = 0
    net: float = 0
    expected: float = 0
    """What the same bets are worth with the best play."""
    given_up: float = 0
    """The expected value lost by moves other than the best."""

    @property
    def luck(self) -> float:
        return self.net - self.expected + self.given_up


@dataclass(frozen=True)
class Sitting:
    """The round on the table, and the rounds before it. Nobody plays on credit."""

    solution: Solution
    start: float
    bet: int
    game: Round
    before: Account = field(default_factory=Account)
    given_up: float = 0
    """The expected value lost so far in this round, in chips."""

    def __post_init__(self) -> None:
        if self.on_the_table > self.start + self.before.net:
            raise HandError(
                _("Your bankroll does not cover a bet of {bet}. Bet less, or start again.").format(
                    bet=number(self.on_the_table)
                )
            )

    @property
    def on_the_table(self) -> int:
        return self.bet * sum(hand.bet for hand in self.game.hands)

    @property
    def account(self) -> Account:
        if not self.game.finished:
            return self.before
        return Account(
            self.before.rounds + 1,
            self.before.net + self.bet * self.game.net,
            self.before.expected + self.bet * self.solution.expected_value,
            self.before.given_up + self.given_up,
        )

    @property
    def bankroll(self) -> float:
        """The player's chips, with those on the table."""
        return self.start + self.account.net

    @property
    def actions(self) -> tuple[str, ...]:
        """The moves that the rules allow and the bankroll covers."""
        spare = self.bankroll - self.on_the_table >= self.bet
        return tuple(a for a in self.game.actions if spare or a not in (DOUBLE, SPLIT))

    @cached_property
    def values(self) -> dict[str, float]:
        """The expected value in chips of each move on offer, then the best play.

        After a split it is that of the hand in play, whatever the other hand has drawn.
        """
        if self.game.finished:
            return {}
        cards = self.game.hands[self.game.turn].cards
        split = cards[0] if self.game.is_split else None
        values = self.solution.action_values(cards, self.game.upcard, split=split)
        return {action: self.bet * values[action] for action in self.actions}

    def play(self, action: str) -> Self:
        """The sitting after a move. A hand that reaches 21 stands by itself."""
        game = self.game.play(action)
        one_of("action", action, self.actions)
        while not game.finished and game.hands[game.turn].value.total == 21:
            game = game.play(STAND)
        lost = max(self.values.values()) - self.values[action]
        return replace(self, game=game, given_up=self.given_up + lost)

    def next_round(self, bet: int, game: Round) -> Self:
        if not self.game.finished:
            raise HandError(_("This round is not over. Play it to the end first."))
        return replace(self, bet=bet, game=game, before=self.account, given_up=0)
