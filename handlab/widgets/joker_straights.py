"""The widgets of lesson 03."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from html import escape

from handlab import plots, straights
from handlab.cards.dealing import deal
from handlab.cards.deck import DECK, JOKER, RANKS, Card, Rank, tile_of
from handlab.cards.reading import Hand
from handlab.cards.typed_hands import read_typed
from handlab.errors import HandError
from handlab.limits import MAX_JOKERS
from handlab.probability.seeds import generator
from handlab.straights.hand import SPELLING
from handlab.straights.rail import RailPlace, finishing_ranks, lay_out
from handlab.text import markup
from handlab.text.labels import one_in
from handlab.text.language import _, ngettext
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, Widget, grid, row

_JOKERS_DEALT_FROM = 2


@dataclass(frozen=True)
class Laid:
    cards: tuple[Card, ...]
    ace_high: bool = False
    deals: int = 0
    """How many deals it took to get this straight; 0 if it came another way."""

    @property
    def value(self) -> straights.Value | None:
        if len(self.cards) < 5:
            return None
        return straights.evaluate(self.cards, ace_high=self.ace_high)

    def holding(self, *cards: Card, deals: int = 0) -> "Laid":
        return replace(self, cards=cards, deals=deals)


class StraightRail(StatefulWidget[Laid]):
    """Click, type or deal five cards. They go on a rail of ranks, and jokers fall into the gaps.

    Parameters
    ----------
    hand : the hand to start with.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> StraightRail(seed=1)
    8H JK 5S 9C 6D...
    """

    css = """
    .hl-StraightRail .widget-button.hl-card:disabled { border-style: dashed; background: none; }
    .hl-rail { display: flex; align-items: flex-end; min-height: 112px; max-width: 672px; }
    .hl-rail-place { flex: 1; min-width: 0; text-align: center; }
    .hl-rail-card {
      position: relative; box-sizing: border-box; width: 90%; height: 58px; margin: 0 auto 3px;
      padding-top: 4px; border: 1px solid #888; border-radius: 6px; background: #fff;
      font-size: 18px; font-weight: 600; line-height: 22px;
    }
    .hl-rail-card + .hl-rail-card { margin-top: -35px; }
    .hl-rail-twin { border: 2px solid #d55e00; }
    .hl-rail-gap { border: 2px dashed #d55e00; background: none; padding-top: 15px; }
    .hl-rail-joker { border: 3px solid #e69f00; animation: hl-fall 0.5s ease-in; }
    .hl-rail-rank { border-top: 4px solid #999; font-size: 12px; line-height: 20px; }
    .hl-rail-run .hl-rail-rank { border-top: 8px solid #009e73; line-height: 16px; font-weight: 700; }
    @keyframes hl-fall { from { transform: translateY(-50px) rotate(-12deg); opacity: 0.2; } }
    @media (prefers-reduced-motion) { .hl-rail-joker { animation: none; } }
    """

    def __init__(self, hand: Hand = "8H JK 5S 9C 6D", *, seed: int | None = None) -> None:
        cards = straights.evaluate(hand).cards if hand else ()
        super().__init__(Laid(cards), cards, seed)
        self._random = generator(seed)
        piles = [
            self._card_button(
                rank.code, partial(_top_of_pile, rank=rank), partial(_take, rank=rank)
            )
            for rank in (*RANKS, Rank.JOKER)
        ]
        held = [
            self._card_button(
                f"held_{at}", partial(_held_at, at=at), partial(_put_back, at=at), once=True
            )
            for at in range(5)
        ]
        self.arrange(
            self.pane(lambda _laid: _("Click a pile to take its top card.")),
            grid(piles, len(piles)),
            self.pane(lambda _laid: _("Your hand. Click a card to put it back.")),
            row(
                grid(held, len(held)),
                self.button("deal", _("Deal five cards"), self._deal, primary=True),
                self.button("hunt", _("Deal until a straight"), self._deal_until_straight),
                self.button("clear", _("Clear"), Laid.holding),
            ),
            row(
                self.entry("hand", _("Or type a hand"), _("Show"), _typed, example="1 3 0 4 5"),
                self.checkbox("ace_high", _("Ace may be high")),
            ),
            self.status,
            self.pane(_rail),
            self.pane(_verdict, announce=True),
        )

    def _card_button(
        self,
        name: str,
        shown: Callable[[Laid], Card | None],
        change: Callable[[Laid], Laid],
        once: bool = False,
    ) -> Widget:
        """A button whose card changes with the state. With no card it is an empty frame."""
        button = self.button(name, "", change, classes=["hl-card"], once=once)

        def turn_over(laid: Laid) -> None:
            card = shown(laid)
            tile = tile_of(card) if card else markup.Tile("", name=_("no card"))
            with button.hold_sync():
                # A button whose description is emptied keeps its old text on the page.
                button.description = f"{tile.face}\n{tile.symbol}".strip() or "\N{NO-BREAK SPACE}"
                button.tooltip, button.disabled = tile.name, card is None
                for colour, look in ((markup.RED, "hl-red"), (markup.PURPLE, "hl-joker")):
                    (button.add_class if tile.colour == colour else button.remove_class)(look)

        self.watch(turn_over)
        return button

    def _deal(self, laid: Laid) -> Laid:
        return laid.holding(*deal(5, jokers=_JOKERS_DEALT_FROM, seed=self._random))

    def _deal_until_straight(self, laid: Laid) -> Laid:
        laid, deals = self._deal(laid), 1
        while not straights.is_straight(laid.cards, ace_high=laid.ace_high):
            laid, deals = self._deal(laid), deals + 1
        return replace(laid, deals=deals)

    def preview_tiles(self, state: Laid) -> list[markup.Tile]:
        return state.value.tiles() if state.value else list(map(tile_of, state.cards))

    def summary(self, state: Laid) -> str:
        return "\n".join(filter(None, [" ".join(map(str, state.cards)), *_in_words(state)]))


def _top_of_pile(laid: Laid, rank: Rank) -> Card | None:
    if rank is Rank.JOKER:
        return JOKER
    pile = [card for card in DECK if card.rank is rank]
    # Each pile starts on another suit, so that a run clicked together does not look like a flush.
    pile = pile[rank.value % 4 :] + pile[: rank.value % 4]
    free = [card for card in pile if card not in laid.cards]
    return next(iter(free[laid.cards.count(Card(rank)) :]), None)  # Typed ranks have no suit.


def _take(laid: Laid, rank: Rank) -> Laid:
    if len(laid.cards) == 5:
        raise HandError(_("You hold five cards already. Click one of them to put it back first."))
    card = _top_of_pile(laid, rank)
    return laid.holding(*laid.cards, card) if card else laid


def _held_at(laid: Laid, at: int) -> Card | None:
    return laid.cards[at] if at < len(laid.cards) else None


def _put_back(laid: Laid, at: int) -> Laid:
    return laid.holding(*laid.cards[:at], *laid.cards[at + 1 :])


def _typed(laid: Laid, text: str) -> Laid:
    return laid.holding(*straights.evaluate(read_typed(text, SPELLING)).cards)


def _rail(laid: Laid) -> markup.Html:
    run = (laid.value and laid.value.completion) or ()
    places = "".join(
        f'<div class="hl-rail-place{(" hl-rail-run" if place.value in run else "")}">{_on_place(place)}'
        f'<div class="hl-rail-rank">{place.value}</div></div>'
        for place in lay_out(laid.cards, ace_high=laid.ace_high)
    )
    return markup.Html(f'<div class="hl-rail">{places}</div>')


def _on_place(place: RailPlace) -> str:
    def drawn(look: str, name: str, face: str, colour: str = "inherit") -> str:
        return (
            f'<div class="hl-rail-card {look}" role="img" aria-label="{escape(name)}" '
            f'style="color:{colour}">{face}</div>'
        )

    if place.is_gap and not place.cards:
        return drawn("hl-rail-gap", _("open gap"), "?")
    look = "hl-rail-joker" if JOKER in place.cards else "hl-rail-twin" * (len(place.cards) > 1)
    return "".join(
        drawn(look, tile.name, f"{tile.face}<br>{tile.symbol}", tile.colour)
        for tile in map(tile_of, place.cards)
    )


def _in_words(laid: Laid) -> tuple[str, str]:
    """A headline, and the reason for it."""
    if value := laid.value:
        reason = value.explain()
        if laid.deals and value.is_straight:
            took = ngettext("It took {count} deal.", "It took {count} deals.", laid.deals)
            reason += " " + took.format(count=number(laid.deals))
        return f"{'✓' if value.is_straight else '✗'} {value}", reason
    missing = 5 - len(laid.cards)
    headline = ngettext("Take {count} more card", "Take {count} more cards", missing)
    reason = ""
    if missing == 1:
        ranks = finishing_ranks(laid.cards, ace_high=laid.ace_high)
        # In a list of ranks, JK would read as a jack and a king.
        names = [JOKER.name if rank is Rank.JOKER else str(rank) for rank in ranks]
        reason = (
            _("These would make a straight: {ranks}.").format(ranks=", ".join(names))
            if ranks
            else _("No fifth card can make a straight, not even a joker.")
        )
    return headline.format(count=missing), reason


def _verdict(laid: Laid) -> markup.Html:
    headline, reason = _in_words(laid)
    return markup.join(markup.paragraph(headline, strong=True), markup.paragraph(reason))


@dataclass(frozen=True)
class JokerDeck:
    jokers: int = 2
    ace_high: bool = False


class StraightOdds(StatefulWidget[JokerDeck]):
    """The chance of a straight, split into a case for each number of jokers in the hand.

    Examples
    --------
    >>> StraightOdds()
    Straights: 9,216 + 18,944 + 3,712 out of 3,162,510 hands, or 1.01% (1 in 99.2).
    """

    def __init__(self) -> None:
        super().__init__(JokerDeck())
        self.arrange(
            row(
                self.slider("jokers", _("Jokers in the deck"), 0, MAX_JOKERS),
                self.checkbox("ace_high", _("Ace may be high")),
            ),
            self.status,
            self.pane(lambda deck: markup.paragraph(self.summary(deck)), announce=True),
            self.plot(
                lambda deck, ax: plots.straight_odds(
                    ace_high=deck.ace_high, highlight=deck.jokers, ax=ax
                ),
                height=2.6,
            ),
            self.pane(_table_of_cases),
        )

    def summary(self, state: JokerDeck) -> str:
        by_case = [made for _hands, made in _cases(state).values()]
        odds = straights.odds(jokers=state.jokers, ace_high=state.ace_high)
        return _("Straights: {cases} out of {total} hands, or {chance} ({one_in}).").format(
            cases=" + ".join(map(number, by_case)),
            total=number(odds.total),
            chance=percent(odds[True], 2),
            one_in=one_in(odds[True]),
        )


def _cases(deck: JokerDeck) -> dict[int, tuple[int, int]]:
    """For each number of jokers in the hand: how many hands, and how many straights."""
    cases = straights.cases(jokers=deck.jokers, ace_high=deck.ace_high)
    hands = cases.map(lambda case: case[0]).counts
    return {held: (hands[held], cases.counts[held, True]) for held in hands}


def _table_of_cases(deck: JokerDeck) -> markup.Html:
    cases = _cases(deck)
    all_hands, all_straights = map(sum, zip(*cases.values(), strict=True))
    rows = [(str(held), *counts) for held, counts in cases.items()]
    return markup.table(
        [_("jokers in the hand"), _("hands"), _("straights"), _("straights ÷ hands")],
        [
            [name, number(hands), number(made), percent(Fraction(made, hands), 2)]
            for name, hands, made in (*rows, (_("all cases"), all_hands, all_straights))
        ],
    )
