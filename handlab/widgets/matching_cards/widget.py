"""The widget of lesson 16."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

import markupsafe
from matplotlib.axes import Axes

from handlab.arguments import one_of, whole_number
from handlab.cards.deck import RANKS, Card, Suit
from handlab.plots import style
from handlab.plots.general import in_words, name_bars
from handlab.probability.seeds import generator
from handlab.text import markup
from handlab.text.language import _
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, row
from handlab.widgets.matching_cards.model import indicators, match_odds, mixed

_CARDS = [Card(rank, suit) for suit in reversed(Suit) for rank in RANKS]
_FEWEST, _MANY_DEALS, _LAST_BAR = 2, 500, 5


@dataclass(frozen=True)
class Rows:
    size: int
    mixing: str
    order: tuple[int, ...] = ()
    tally: tuple[int, ...] = ()
    """How many deals had no match, one match, and so on."""

    @property
    def cut_only(self) -> bool:
        return self.mixing == "cut"


class MatchingCards(StatefulWidget[Rows]):
    """Two rows of the same cards, the lower after a "shuffle" or a "cut", with the matches lit.

    Parameters
    ----------
    size : the number of cards in each row.
    mixing : "shuffle" or "cut".
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> MatchingCards()
    Matches in this deal: 3.
    ...
    """

    css = """
    .hl-MatchingCards .hl-places { display: flex; flex-wrap: wrap; gap: 6px 2px; max-width: 520px; }
    .hl-MatchingCards .hl-place { box-sizing: border-box; width: 38px; text-align: center;
      border: 3px solid transparent; border-radius: 6px; line-height: 18px; }
    .hl-MatchingCards .hl-match { border-color: #e69f00; font-weight: 700; }
    .hl-MatchingCards .hl-face { display: block; border: 1px solid #888; border-radius: 3px;
      background: #fff; font-size: 13px; line-height: 24px; white-space: nowrap; }
    .hl-MatchingCards .hl-match .hl-face { background: #fff3d6; }
    """

    def __init__(self, size: int = 10, mixing: str = "shuffle", *, seed: int | None = 1) -> None:
        size = whole_number("size", size, _FEWEST, len(_CARDS))
        one_of("mixing", mixing, ("shuffle", "cut"))
        self._random = generator(seed)
        super().__init__(self._dealt(1, Rows(size, mixing)), size, mixing, seed)
        mixings = {_("shuffled"): "shuffle", _("only cut"): "cut"}
        many = _("Deal {count} times").format(count=number(_MANY_DEALS))
        self.arrange(
            row(
                self.slider("size", _("Cards in a row"), _FEWEST, len(_CARDS)),
                self.choice("mixing", _("The lower row is"), mixings),
            ),
            row(
                self.button("deal", _("Deal again"), partial(self._dealt, 1), primary=True),
                self.button("deal_many", many, partial(self._dealt, _MANY_DEALS)),
            ),
            self.status,
            self.pane(_places),
            self.pane(_describe, announce=True),
            self.plot(_plot, height=2.6),
        )

    def _dealt(self, times: int, rows: Rows) -> Rows:
        tally, order = list(rows.tally or [0] * (rows.size + 1)), rows.order
        for _deal in range(times):
            order = mixed(rows.size, rows.cut_only, self._random)
            tally[sum(indicators(order))] += 1
        return replace(rows, order=order, tally=tuple(tally))

    def settled(self, before: Rows, after: Rows) -> Rows:
        if after is self.start or (before.size, before.mixing) == (after.size, after.mixing):
            return after
        return self._dealt(1, Rows(after.size, after.mixing))

    def summary(self, state: Rows) -> str:
        return "\n".join(_sentences(state))

    def preview_tiles(self, state: Rows) -> list[markup.Tile]:
        return [
            markup.Tile(_CARDS[card].face, colour=_ink(_CARDS[card]), note=str(hit), lit=bool(hit))
            for card, hit in zip(state.order, indicators(state.order), strict=True)
        ]


def _ink(card: Card) -> str:
    return markup.RED if card.suit and card.suit.is_red else markup.BLACK


def _place(upper: Card, lower: Card) -> str:
    hit = int(upper == lower)
    faces = "".join(
        f'<span class="hl-face" style="color:{_ink(card)}">{markupsafe.escape(card.face)}</span>'
        for card in (upper, lower)
    )
    spoken = markupsafe.escape(f"{upper.name}, {lower.name}, {hit}")
    classes = "hl-place hl-match" if hit else "hl-place"
    return f'<span class="{classes}" role="img" aria-label="{spoken}">{faces}{hit}</span>'


def _places(rows: Rows) -> markup.Html:
    places = (_place(_CARDS[place], _CARDS[card]) for place, card in enumerate(rows.order))
    return markup.Html(f'<div class="hl-places">{"".join(places)}</div>')


def _sentences(rows: Rows) -> list[str]:
    deals, odds = sum(rows.tally), match_odds(rows.size, rows.cut_only)
    matches = sum(count * times for count, times in enumerate(rows.tally))
    return [
        _("Matches in this deal: {count}.").format(count=sum(indicators(rows.order))),
        _("Deals so far: {deals}. Average matches: {mean}. Share with no match: {none}.").format(
            deals=number(deals),
            mean=number(Fraction(matches, deals), 2),
            none=percent(Fraction(rows.tally[0], deals)),
        ),
        _("In theory, the mean is {mean} and the chance of no match is {none}.").format(
            mean=number(odds.mean()), none=percent(odds[0])
        ),
    ]


def _describe(rows: Rows) -> markup.Html:
    headline, *others = _sentences(rows)
    return markup.join(markup.paragraph(headline, strong=True), *map(markup.paragraph, others))


def _plot(rows: Rows, ax: Axes) -> None:
    odds, deals = match_odds(rows.size, rows.cut_only), sum(rows.tally)
    has_tail = not rows.cut_only and rows.size > _LAST_BAR
    exact: dict[str, Fraction] = {}
    seen: dict[str, Fraction] = {}
    for count in odds if rows.cut_only else range(rows.size + 1):
        bar = f"{_LAST_BAR}+" if has_tail and count >= _LAST_BAR else str(count)
        exact[bar] = exact.get(bar, 0) + odds.get(count, 0)
        seen[bar] = seen.get(bar, 0) + Fraction(rows.tally[count], deals)
    places = range(len(exact))
    ax.bar(places, list(map(float, exact.values())), color=style.BLUE, label=_("exact chance"))
    shares = list(map(float, seen.values()))
    ax.plot(places, shares, "D", color=style.ORANGE, mec=style.INK, label=_("share of your deals"))
    name_bars(ax, list(exact), lying=False, percents=True)
    ax.set_ylim(0, 1.35 * max(*shares, *map(float, exact.values())))
    ax.set_yticks([tick for tick in ax.get_yticks() if tick <= min(1, ax.get_ylim()[1])])
    style.legend(ax, loc="upper right", ncols=2)
    title = (
        _("All or nothing, and still one match on average")
        if rows.cut_only
        else _("One match on average, whatever the number of cards")
    )
    style.finish(ax, title, _("matches"), _("chance or share"), in_words(exact, percents=True))
