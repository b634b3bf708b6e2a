"""The blackjack table of lesson 09."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from handlab import blackjack
from handlab.blackjack.chart import DOUBLE, HIT, SPLIT, STAND
from handlab.blackjack.round import Round
from handlab.blackjack.table_session import Sitting
from handlab.cards.deck import Card, tile_of
from handlab.probability.seeds import generator
from handlab.text import markup
from handlab.text.labels import label
from handlab.text.language import N_, _, ngettext
from handlab.text.markup import Html, Tile
from handlab.text.numbers import number
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row

_BANKROLL, _FIRST_BET = 200, 10
_OPENING_SEED = 2777  # Two 8s against a 6: every move is open, and the lesson can discuss it.
_MOVES = {HIT: N_("Hit"), STAND: N_("Stand"), DOUBLE: N_("Double"), SPLIT: N_("Split")}

_CSS = """
.hl-felt {
  box-sizing: border-box; min-height: 292px; padding: 10px 18px; color: #fff;
  border: 5px solid #5c3d22; border-radius: 10px 10px 46px 46px;
  background: radial-gradient(ellipse at top, #1b7148, #0e462c);
}
.hl-felt .hl-seats, .hl-felt .hl-cards { display: flex; flex-wrap: wrap; justify-content: center; }
.hl-felt .hl-seats { gap: 0 28px; text-align: center; }
.hl-felt .hl-seat { padding: 2px 8px 0 13px; border: 2px solid transparent; border-radius: 10px; }
.hl-felt .hl-turn { border-color: #f0e442; }
.hl-felt .hl-call { min-height: 24px; margin: 4px 0 8px; text-align: center; font-size: 1.15em; }
.hl-felt .hl-back [role=img] {
  border: 3px solid #fff !important; color: transparent !important;
  background: repeating-linear-gradient(45deg, #14639e 0 4px, #56b4e9 4px 6px);
}
@media (prefers-reduced-motion: no-preference) {
  .hl-felt .hl-late { animation: hl-arrive 0.2s ease-out calc(var(--after) * 0.22s) backwards; }
}
@keyframes hl-arrive { from { opacity: 0; transform: translateY(-10px); } }
.hl-BlackjackTable .hl-account { margin-top: 8px; padding-top: 6px; border-top: 1px solid #888; }
.hl-BlackjackTable .hl-moves { justify-content: center; margin: 6px 0; }
.hl-BlackjackTable .hl-moves .widget-button { min-width: 92px; height: 36px; font-weight: 600; }
.hl-BlackjackTable .hl-moves .hl-primary:disabled {
  background: var(--jp-layout-color2, #eee); color: inherit;
}
"""


@dataclass(frozen=True)
class Seat:
    sitting: Sitting
    earlier: Sitting | None = None
    """As it stood before the last move of this round."""
    move: str | None = None
    """That last move."""
    bet: int = _FIRST_BET
    """The bet of the next round."""
    values_shown: bool = False


class BlackjackTable(StatefulWidget[Seat]):
    """Play blackjack for chips, and see the expected value of every move if you ask.

    Parameters
    ----------
    show_values : whether the expected values show from the start.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> BlackjackTable(seed=1)
    You hold 8C 8D. The dealer shows 6H. Your move.
    ...
    """

    css = _CSS

    def __init__(self, *, show_values: bool = False, seed: int | None = None) -> None:
        opening = Round.deal(seed=_OPENING_SEED)
        sitting = Sitting(blackjack.solve(), _BANKROLL, _FIRST_BET, opening)
        super().__init__(Seat(sitting, values_shown=show_values), show_values, seed)
        self._random = generator(seed)
        moves = [
            self.button(
                action,
                _(name),
                partial(_play, action=action),
                enabled=partial(_may, action=action),
                once=True,
            )
            for action, name in _MOVES.items()
        ]
        deal = self.button(
            "deal",
            _("Deal"),
            self._deal,
            enabled=lambda seat: seat.sitting.game.finished,
            primary=True,
            once=True,
        )
        self.arrange(
            self.pane(_felt, announce=True),
            row(*moves, deal).add_class("hl-moves"),
            self.pane(lambda seat: markup.paragraph(_chips(seat.sitting), strong=True)),
            row(
                self.slider("bet", _("Next bet"), 2, 50, step=2),
                self.checkbox("values_shown", _("Show the values")),
                self.restart_button("restart", self._restart),
            ),
            self.status,
            self.pane(_values),
        )

    def next_in_focus(self, pressed: Widget) -> Widget:
        return self.controls["deal" if self.state.sitting.game.finished else STAND]

    def _deal(self, seat: Seat) -> Seat:
        sitting = seat.sitting.next_round(seat.bet, Round.deal(seed=self._random))
        return replace(seat, sitting=sitting, earlier=None)

    def _restart(self, seat: Seat) -> Seat:
        game = Round.deal(seed=self._random)
        sitting = Sitting(seat.sitting.solution, _BANKROLL, seat.bet, game)
        return replace(seat, sitting=sitting, earlier=None)

    def preview_tiles(self, state: Seat) -> list[Tile]:
        game = state.sitting.game
        return [
            *(tile_of(card, _("you")) for hand in game.hands for card in hand.cards),
            *(tile_of(card, _("dealer")) for card in _face_up(game)),
            *([] if game.finished else [Tile("?", dim=True)]),
        ]

    def summary(self, state: Seat) -> str:
        game = state.sitting.game
        cards = _("You hold {hands}. The dealer shows {dealer}.").format(
            hands=" | ".join(" ".join(map(str, hand.cards)) for hand in game.hands),
            dealer=" ".join(map(str, _face_up(game))),
        )
        lines = [f"{cards} {_call(state.sitting)}", _chips(state.sitting)]
        if state.values_shown and not game.finished:
            moves = (
                f"{label(action)} {number(value, 2, signed=True)}"
                for action, value in state.sitting.values.items()
            )
            lines.append(_("Expected values, in chips: {moves}").format(moves=" · ".join(moves)))
        return "\n".join(lines)


def _may(seat: Seat, action: str) -> bool:
    return action in seat.sitting.actions


def _play(seat: Seat, action: str) -> Seat:
    return replace(seat, sitting=seat.sitting.play(action), earlier=seat.sitting, move=action)


def _face_up(game: Round) -> tuple[Card, ...]:
    return game.dealer if game.finished else game.dealer[:1]


def _name(game: Round, place: int) -> str:
    """After a split, an ace and a ten are only 21."""
    value = game.hands[place].value
    return str(blackjack.Total(value.total, value.soft) if game.is_split else value)


def _amount(chips: float, *, signed: bool = False) -> str:
    return number(chips, 0 if chips == int(chips) else 1, signed=signed)


def _chips(sitting: Sitting) -> str:
    account = sitting.account
    if not account.rounds:
        return _("Bankroll: {bankroll}").format(bankroll=_amount(sitting.bankroll))
    return ngettext(
        "Bankroll: {bankroll} ({net} after {rounds} round)",
        "Bankroll: {bankroll} ({net} after {rounds} rounds)",
        account.rounds,
    ).format(
        bankroll=_amount(sitting.bankroll),
        net=_amount(account.net, signed=True),
        rounds=number(account.rounds),
    )


def _call(sitting: Sitting) -> str:
    """What the dealer says: whose move it is, or how the round ended."""
    game = sitting.game
    if not game.finished:
        if game.is_split:
            return _("Your move on hand {number}.").format(number=game.turn + 1)
        return _("Your move.")
    if game.dealer_value.blackjack:
        reason = _("The dealer has a blackjack.")
    elif game.hands[0].value.blackjack and not game.is_split:
        reason = _("Blackjack!")
    elif all(hand.value.bust for hand in game.hands):
        reason = _("You bust.")
    elif game.dealer_value.bust:
        reason = _("The dealer busts.")
    else:
        reason = _("The dealer stands on {total}.").format(total=game.dealer_value.total)
    if game.is_split:
        results = (
            _("Hand {number}: {chips}.").format(
                number=place, chips=_amount(sitting.bet * result, signed=True)
            )
            for place, result in enumerate(game.results, 1)
        )
        reason = " ".join([reason, *results])
    if game.net:
        result = _("You win {chips}.") if game.net > 0 else _("You lose {chips}.")
    else:
        result = _("You keep your chips.")
    return f"{reason} {result.format(chips=_amount(abs(sitting.bet * game.net)))}"


def _box(kind: str, *parts: object, after: int | None = None) -> Html:
    """A part of the table. It arrives `after` so many cards have, or is there already."""
    look = f'"{kind}"' if after is None else f'"{kind} hl-late" style="--after:{after}"'
    return Html(f"<div class={look}>{markup.join(*parts)}</div>")


def _cards(cards: Sequence[Card], there: int, wait: int) -> list[Html]:
    """The first `there` cards lie on the table. The rest arrive in turn, after `wait` others."""
    return [
        _box(
            "hl-one",
            markup.tiles([tile_of(card)]),
            after=None if place < there else wait + place - there,
        )
        for place, card in enumerate(cards)
    ]


def _felt(seat: Seat) -> Html:
    sitting, game = seat.sitting, seat.sitting.game
    if seat.earlier is None:
        there = [0]
    elif seat.earlier.game.is_split == game.is_split:
        there = [len(hand.cards) for hand in seat.earlier.game.hands]
    else:
        there = [1] * len(game.hands)
    dealt, hands = 0, []
    for place, hand in enumerate(game.hands):
        cards = _box("hl-cards", *_cards(hand.cards, there[place], dealt))
        dealt += len(hand.cards) - there[place]
        words = (
            _("Hand {number}: {value} · bet {bet}")
            if game.is_split
            else _("You: {value} · bet {bet}")
        ).format(number=place + 1, value=_name(game, place), bet=sitting.bet * hand.bet)
        in_play = game.is_split and not game.finished and place == game.turn
        hands.append(_box("hl-seat hl-turn" if in_play else "hl-seat", words, cards))
    dealer = _cards(_face_up(game), 1, dealt)
    dealt += len(dealer) - 1
    if game.finished:
        title = _box("hl-name", _("Dealer: {value}").format(value=game.dealer_value), after=dealt)
    else:
        title = _box("hl-name", _("Dealer"))
        dealer.append(_box("hl-back", markup.tiles([Tile("?", name=_("a card face down"))])))
    return _box(
        "hl-felt",
        _box("hl-seats", _box("hl-seat", title, _box("hl-cards", *dealer))),
        _box("hl-call", _call(sitting), after=dealt if game.finished else None),
        _box("hl-seats", *hands),
    )


def _values(seat: Seat) -> Html:
    if not seat.values_shown:
        return Html()
    return markup.join(_move_values(seat), _account(seat.sitting))


def _move_values(seat: Seat) -> Html:
    """The values of the moves on offer or, once the round is over, of the last choice."""
    over = seat.sitting.game.finished
    sitting = seat.earlier if over else seat.sitting
    if sitting is None:
        return markup.paragraph(_("A blackjack ended this round before you had a move."))
    game, values = sitting.game, sitting.values
    best = max(values.values())
    rows = [
        [
            _("{move} (your choice)").format(move=_(name))
            if over and action == seat.move
            else _(name),
            number(values[action], 2, signed=True),
            _("best") if values[action] == best else number(values[action] - best, 2, signed=True),
        ]
        for action, name in _MOVES.items()
        if action in values
    ]
    words = (
        _("At your last move you held {hand} against {upcard}.")
        if over
        else _("You hold {hand} against {upcard}.")
    ).format(hand=_name(game, game.turn), upcard=label(game.upcard))
    if game.is_split:
        words += " " + _("The values are for this hand, and ignore the other's draws.")
    if sitting.actions != game.actions:
        words += " " + _("A move that your bankroll does not cover is left out.")
    header = [_("move"), _("expected value, in chips"), _("compared with the best")]
    return markup.join(markup.paragraph(words), markup.table(header, rows))


def _account(sitting: Sitting) -> Html:
    account = sitting.account
    parts = {
        _("house edge on your first bets"): account.expected,
        _("your mistakes"): -account.given_up,
        _("luck"): account.luck,
        _("your result so far"): account.net,
    }
    amounts = [number(chips, 2, signed=True) for chips in parts.values()]
    table = markup.table(["", *parts], [[_("chips"), *amounts]])
    return _box("hl-account", table) if account.rounds else Html()
