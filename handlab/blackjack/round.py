"""One round of blackjack, move by move. The simulator is tested against it."""

import random
from dataclasses import dataclass, replace
from typing import Self

from handlab.arguments import one_of
from handlab.blackjack.chart import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Chart, Policy
from handlab.blackjack.counting import Total
from handlab.blackjack.hand import SPELLING, evaluate
from handlab.blackjack.rules import DEFAULT_RULES, Rules, check_rules
from handlab.blackjack.shoe import read_values
from handlab.blackjack.value import Value
from handlab.cards.dealing import deal
from handlab.cards.deck import Card, Rank
from handlab.cards.reading import Hand, read_hand
from handlab.errors import HandError
from handlab.probability.draws import Dealt
from handlab.text.language import _

_ENOUGH_CARDS = (
    32  # For each hand. One that busts on aces, with its share of the dealer's, takes fewer.
)


@dataclass(frozen=True)
class PlayerHand:
    cards: tuple[Card, ...]
    bet: int = 1
    done: bool = False
    surrendered: bool = False

    @property
    def value(self) -> Value:
        return evaluate(Dealt(self.cards))


@dataclass(frozen=True)
class Round:
    """A round of blackjack at one moment. Start one with `Round.deal`.

    `play` gives the round after a move, and leaves this one as it is.

    Parameters
    ----------
    rules : the house rules, as `Rules`.
    hands : the player's hands. There are several after a split.
    dealer : the dealer's cards, with the up card first.
    shoe : the cards still to come.

    Examples
    --------
    >>> game = Round.deal(cards="6 5 10 7 9")
    >>> game.actions
    ('stand', 'hit', 'double')
    >>> game.play("double").net
    2.0
    """

    rules: Rules
    hands: tuple[PlayerHand, ...]
    dealer: tuple[Card, ...]
    """The up card, the hole card if there is one, then the dealer's draws."""
    shoe: tuple[Card, ...]

    @classmethod
    def deal(
        cls,
        rules: Rules = DEFAULT_RULES,
        *,
        seed: int | random.Random | None = None,
        cards: Hand | None = None,
    ) -> Self:
        """Deal from a shuffled shoe, or from `cards`: two for the player, up card, any hole, draws."""
        check_rules(rules)
        if cards is None:
            cards = deal(
                min(_ENOUGH_CARDS * rules.max_hands, 52 * rules.decks), decks=rules.decks, seed=seed
            )
        shoe = read_hand(cards, SPELLING, rules.decks, "ranks")
        if len(shoe) < (dealt := 3 + rules.hole_card):
            raise _out_of_cards()
        natural = any(evaluate(Dealt(two)).blackjack for two in (shoe[:2], shoe[2:dealt]))
        game = cls(rules, (PlayerHand(shoe[:2], done=natural),), shoe[2:dealt], shoe[dealt:])
        return game._dealer_takes_a_card() if natural and not rules.hole_card else game

    @property
    def upcard(self) -> Card:
        return self.dealer[0]

    @property
    def dealer_value(self) -> Value:
        return evaluate(Dealt(self.dealer))

    @property
    def finished(self) -> bool:
        return all(hand.done for hand in self.hands)

    @property
    def turn(self) -> int:
        """The index of the hand in play, or of the last hand once the round is over."""
        return next((i for i, hand in enumerate(self.hands) if not hand.done), len(self.hands) - 1)

    @property
    def is_split(self) -> bool:
        return len(self.hands) > 1

    @property
    def actions(self) -> tuple[str, ...]:
        if self.finished:
            return ()
        value = self.hands[self.turn].value
        two_cards = value.card_count == 2
        first_move = two_cards and not self.is_split
        may_double = self.rules.may_double(_total(value), after_split=self.is_split)
        split_ace = self.is_split and value.cards[0].rank is Rank.ACE
        allowed = {
            STAND: True,
            HIT: not split_ace,
            DOUBLE: two_cards and may_double and not split_ace,
            SPLIT: self._may_split(value.cards),
            SURRENDER: first_move and self.rules.surrender,
        }
        return tuple(action for action, yes in allowed.items() if yes)

    def _may_split(self, cards: tuple[Card, ...]) -> bool:
        first, *others = read_values(cards)
        return others == [first] and len(self.hands) < self.rules.hands_from(first)

    def play(self, action: str) -> Self:
        if self.finished:
            raise HandError(_("This round is over. Deal a new one."))
        one_of("action", action, self.actions)
        hand = self.hands[self.turn]
        if action == SPLIT:
            game = self._with(*(PlayerHand((card,)) for card in hand.cards))
        elif action == HIT:
            game = self._draw_for(hand)
        elif action == DOUBLE:
            game = self._draw_for(replace(hand, bet=2, done=True))
        else:
            game = self._with(replace(hand, done=True, surrendered=action == SURRENDER))
        while len((hand := game.hands[game.turn]).cards) == 1:
            game = game._draw_for(hand)
            hand = game.hands[game.turn]
            if hand.cards[0].rank is Rank.ACE and not game._may_split(hand.cards):
                game = game._with(replace(hand, done=True))
        return game._dealer_draws() if game.finished else game

    def finish(self, policy: Policy) -> Self:
        """Play the rest of the round as the policy says."""
        chart, game = Chart.from_policy(policy), self
        while not game.finished:
            value, allowed = game.hands[game.turn].value, game.actions
            first, upcard = read_values([value.cards[0], game.upcard])
            pair = first if SPLIT in allowed else None
            game = game.play(chart.action(_total(value), upcard, allowed, pair))
        return game

    @property
    def results(self) -> tuple[float, ...]:
        """What each hand won or lost, in units of the first bet."""
        if not self.finished:
            raise HandError(_("This round is not over. Play it to the end first."))
        return tuple(map(self._settle, self.hands))

    @property
    def net(self) -> float:
        return sum(self.results)

    def _settle(self, hand: PlayerHand) -> float:
        player, dealer = hand.value, self.dealer_value
        natural = player.blackjack and not self.is_split
        if dealer.blackjack:
            return 0.0 if natural else -float(hand.bet)
        if natural:
            return self.rules.blackjack_pays
        if hand.surrendered:
            return -0.5
        if player.bust or player.total < dealer.total <= 21:
            return -float(hand.bet)
        return 0.0 if player.total == dealer.total else float(hand.bet)

    def _with(self, *hands: PlayerHand) -> Self:
        return replace(self, hands=(*self.hands[: self.turn], *hands, *self.hands[self.turn + 1 :]))

    def _take_card(self) -> tuple[Card, Self]:
        if not self.shoe:
            raise _out_of_cards()
        return self.shoe[0], replace(self, shoe=self.shoe[1:])

    def _draw_for(self, hand: PlayerHand) -> Self:
        card, game = self._take_card()
        hand = replace(hand, cards=(*hand.cards, card))
        return game._with(replace(hand, done=hand.done or hand.value.bust))

    def _dealer_draws(self) -> Self:
        game = self
        contested = any(not (hand.surrendered or hand.value.bust) for hand in self.hands)
        while contested and self.rules.dealer_hits(_total(game.dealer_value)):
            game = game._dealer_takes_a_card()
        return game

    def _dealer_takes_a_card(self) -> Self:
        card, game = self._take_card()
        return replace(game, dealer=(*game.dealer, card))


def _total(value: Value) -> Total:
    return Total(value.total, value.soft)


def _out_of_cards() -> HandError:
    return HandError(_("The cards ran out in the middle of the round. Give more of them."))
