"""Digit poker beside real poker."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import markupsafe
from matplotlib.axes import Axes

from handlab import digits, poker
from handlab.cards.categories import Combination
from handlab.cards.deck import tile_of
from handlab.cards.notations import STRICT_CODES
from handlab.plots import style
from handlab.poker.rarity import misplaced
from handlab.probability.distribution import Distribution
from handlab.text import markup
from handlab.text.labels import one_in
from handlab.text.language import _
from handlab.text.numbers import number, places_apart
from handlab.widgets.framework.stateful import StatefulWidget, row

_Card, _Digit = poker.Category, digits.Category

PAIRINGS: dict[poker.Category, tuple[str, digits.Category | None, str]] = {
    _Card.HIGH_CARD: ("KD 9S 7H 4C 2S", _Digit.NOTHING, "15379"),
    _Card.PAIR: ("9H 9C KD 6D 2S", _Digit.PAIR, "91692"),
    _Card.TWO_PAIR: ("8S 8D 3C 3H QS", _Digit.TWO_PAIR, "38538"),
    _Card.THREE_OF_A_KIND: ("5S 5H 5D JC 2H", _Digit.THREE_OF_A_KIND, "51552"),
    _Card.STRAIGHT: ("3D 4S 5H 6C 7S", _Digit.STRAIGHT, "63754"),
    _Card.FLUSH: ("KH 10H 7H 4H 2H", None, ""),
    _Card.FULL_HOUSE: ("7S 7H 7C 2D 2S", _Digit.FULL_HOUSE, "72772"),
    _Card.FOUR_OF_A_KIND: ("4S 4H 4D 4C 9H", _Digit.FOUR_OF_A_KIND, "44944"),
    _Card.STRAIGHT_FLUSH: ("3S 4S 5S 6S 7S", None, ""),
}
"""Each poker category: a hand of it, and its twin in digit poker with a hand of that."""


@dataclass(frozen=True)
class Compared:
    category: poker.Category = _Card.FULL_HOUSE
    decks: int = 1

    @property
    def twin(self) -> digits.Category | None:
        return PAIRINGS[self.category][1]

    @property
    def card_odds(self) -> Distribution[poker.Category]:
        return poker.odds(decks=self.decks)


class PokerComparison(StatefulWidget[Compared]):
    """Digit poker beside real poker: each game's ranking, and how rare its hands really are.

    Examples
    --------
    >>> PokerComparison()
    Full house: 1 in 139 with digits and 1 in 694 with cards, so 5.0 times as likely...
    """

    css = """
    .hl-sides { display: flex; flex-wrap: wrap; gap: 4px 16px; }
    .hl-sides > div { flex: 1 1 280px; }
    .hl-sides-hand { display: flex; align-items: center; min-height: 84px; }
    """

    def __init__(self) -> None:
        super().__init__(Compared())
        self.arrange(
            row(
                self.choice("category", _("Combination"), {str(kind): kind for kind in PAIRINGS}),
                self.slider("decks", _("Decks of cards"), 1, 8),
            ),
            self.status,
            self.pane(_side_by_side),
            self.pane(lambda compared: markup.paragraph(self.summary(compared)), announce=True),
            self.plot(_plot_rarity, height=3.2, left=0.23),
        )

    def summary(self, state: Compared) -> str:
        cards = state.card_odds[state.category]
        if state.twin is None:
            words = _("{combination}: {cards} with cards. Digits have no suits.")
            return words.format(combination=str(state.category).capitalize(), cards=one_in(cards))
        chance = digits.odds()[state.twin]
        return _(
            "{combination}: {digits} with digits and {cards} with cards, "
            "so {times} times as likely with digits."
        ).format(
            combination=str(state.category).capitalize(),
            digits=one_in(chance),
            cards=one_in(cards),
            times=number(chance / cards, places_apart(chance / cards, 1, 1)),
        )


def _side_by_side(compared: Compared) -> markup.Html:
    cards, twin, number_hand = PAIRINGS[compared.category]
    card_tiles = [tile_of(STRICT_CODES[code]) for code in cards.split()]
    sides = (
        _side(_("Digit poker"), map(markup.Tile, number_hand), digits.odds(), twin),
        _side(_("Real poker"), card_tiles, compared.card_odds, compared.category),
    )
    key = markup.paragraph(_("▲ marks a hand that is commoner than the one ranked just below it."))
    return markup.join(markup.Html(f'<div class="hl-sides">{"".join(sides)}</div>'), key)


def _side(
    game: str, tiles: Iterable[markup.Tile], odds: Mapping[Any, Fraction], lit: Combination | None
) -> str:
    upsets = misplaced(odds, odds)
    rows = []
    for kind in reversed(list(odds)):
        cells = [f"{kind} ▲" if kind in upsets else kind, one_in(odds[kind])]
        if kind is lit:
            cells = [markup.Html(f"<b>{markupsafe.escape(cell)}</b>") for cell in cells]
        rows.append(cells)
    hand = markup.tiles(tiles) if lit else markupsafe.escape(_("This game has no such hand."))
    ladder = markup.table([_("strongest first"), _("about")], rows)
    title = markup.paragraph(game, strong=True)
    return f'<div>{title}<div class="hl-sides-hand">{hand}</div>{ladder}</div>'


def _plot_rarity(compared: Compared, ax: Axes) -> None:
    card_odds, digit_odds = compared.card_odds, digits.odds()
    with_cards = {y: card_odds[kind] for y, kind in enumerate(PAIRINGS)}
    with_digits = {
        y: digit_odds[twin] for y, (_c, twin, _d) in enumerate(PAIRINGS.values()) if twin
    }
    lit = list(PAIRINGS).index(compared.category)
    ax.axhspan(lit - 0.5, lit + 0.5, color=style.GREY, alpha=0.25, lw=0)
    names, alt = list(map(str, PAIRINGS)), []
    for game, chances, marker, colour in (
        (_("Digit poker"), with_digits, "D", style.ORANGE),
        (_("Real poker"), with_cards, "o", style.BLUE),
    ):
        waits = [float(1 / chance) for chance in chances.values()]
        ax.hlines(list(chances), 1, waits, color=style.GREY, lw=0.5, zorder=1)
        ax.plot(waits, list(chances), marker, color=colour, mec=style.INK, mew=0.6, label=game)
        listed = "; ".join(f"{names[y]} = {one_in(chance)}" for y, chance in chances.items())
        alt.append(f"{game} ({listed}).")
    ax.set(xscale="log", xlim=(1, 200_000), ylim=(-0.6, len(names) - 0.4))
    ax.minorticks_off()
    ax.set_yticks(range(len(names)), names)
    style.number_ticks(ax.xaxis)
    style.legend(ax, loc="lower right")
    style.finish(
        ax,
        _("Digits repeat more readily than ranks"),
        _("one hand in … (each step is ten times rarer)"),
        _("combination"),
        " ".join(alt),
    )
