"""Lesson 12: reorder the hands of poker, and watch the jokers follow."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import log

import markupsafe

from handlab import poker
from handlab.arguments import whole_number
from handlab.cards.deck import JOKER, Card
from handlab.cards.reading import require_five
from handlab.cards.typed_hands import read_typed
from handlab.limits import MAX_JOKERS
from handlab.poker import RANKING, Category
from handlab.poker.hand import SPELLING
from handlab.poker.ranking import read_ranking
from handlab.poker.rarity import Ranking, misplaced, rankings_by_rarity
from handlab.probability.distribution import Distribution
from handlab.probability.draws import Dealt
from handlab.text import markup
from handlab.text.language import _
from handlab.text.numbers import number
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row

_MOST_DECKS = 8
_TWO_FACED = "JK 9H 9S 4D KC"


@dataclass(frozen=True)
class Poker:
    jokers: int
    decks: int
    ranking: Ranking
    hand: tuple[Card, ...]
    before: tuple[Category, ...] | None = None
    """The ranking before the last change, if that was a reordering."""
    searched: tuple[int, int] | None = None
    """The jokers and decks for which a search found no ranking by rarity."""

    @cached_property
    def odds(self) -> Distribution[Category]:
        return poker.odds(jokers=self.jokers, decks=self.decks, ranking=self.ranking)

    def ways(self, category: Category) -> int:
        return self.odds.counts.get(category, 0)

    def gained(self, category: Category) -> int:
        """The hands that the last reordering brought to this category."""
        return self.ways(category) - self._earlier.ways(category)

    @cached_property
    def _earlier(self) -> "Poker":
        return replace(self, ranking=self.before or self.ranking)

    def ranked(self, ranking: Iterable[Category]) -> "Poker":
        return replace(self, ranking=tuple(ranking), before=self.ranking)


class PokerRanking(StatefulWidget[Poker]):
    """Reorder the hands of poker, add jokers or decks, and get the exact counts that follow.

    Parameters
    ----------
    jokers : the number of jokers that are added.
    decks : the number of decks that are shuffled together.
    ranking : the categories from weakest to strongest. The usual order is `RANKING`.

    Examples
    --------
    >>> PokerRanking()
    Jokers: 0. Decks: 1. Hands of each kind, strongest first:...
    """

    css = """
    .hl-PokerRanking .hl-place { align-items: center; overflow: visible; flex-wrap: nowrap; }
    .hl-PokerRanking .hl-place .hl-pane { flex: 1; margin: 0; min-width: 0; }
    .hl-PokerRanking .hl-place .widget-button { width: 96px; height: 24px; line-height: 24px; }
    .hl-PokerRanking .hl-top .hl-pane { margin-right: 108px; }
    .hl-PokerRanking .hl-line {
      display: grid; grid-template-columns: 5fr 104px 3fr 92px 3.5fr; gap: 6px;
      align-items: center; padding: 4px 6px; border-left: 4px solid transparent;
    }
    .hl-PokerRanking .hl-line > :is(:nth-child(2), :nth-child(4)) { text-align: right; }
    .hl-PokerRanking .hl-line > * { min-width: 0; }
    .hl-PokerRanking .hl-head { font-weight: 700; border-bottom: 1px solid #888; }
    .hl-PokerRanking .hl-wrong { border-left-color: #e69f00; background: #e69f0026; }
    .hl-PokerRanking .hl-bar { height: 10px; background: #2a86c7; }
    """

    def __init__(
        self, *, jokers: int = 0, decks: int = 1, ranking: Iterable[Category | str] = RANKING
    ) -> None:
        start = Poker(
            whole_number("jokers", jokers, 0, MAX_JOKERS),
            whole_number("decks", decks, 1, _MOST_DECKS),
            read_ranking(ranking),
            poker.evaluate(_TWO_FACED).cards,
        )
        super().__init__(start, start.jokers, start.decks, [kind.key for kind in start.ranking])
        self.arrange(
            row(
                self.slider("jokers", _("Jokers"), 0, MAX_JOKERS),
                self.slider("decks", _("Decks"), 1, _MOST_DECKS),
            ),
            row(self.pane(_heading)).add_class("hl-place").add_class("hl-top"),
            *map(self._place, reversed(range(len(RANKING)))),
            row(
                self.button("sort", _("Sort by these counts"), _sort, primary=True),
                self.button("search", _("Search every ranking"), _search),
                self.button("usual", _("Usual order"), lambda game: game.ranked(RANKING)),
            ),
            self.pane(lambda game: markup.paragraph(_verdict(game), strong=True), announce=True),
            self.entry("hand", _("Try a hand"), _("Show"), _typed, example="JK 5H 6H 7H 9S"),
            self.status,
            self.pane(_played),
        )

    def settled(self, before: Poker, after: Poker) -> Poker:
        same_cards = (before.jokers, before.decks) == (after.jokers, after.decks)
        return after if same_cards else replace(after, before=None)

    def _place(self, place: int) -> Widget:
        line = self.pane(partial(_place_line, place))
        if place == len(RANKING) - 1:
            return row(line).add_class("hl-place").add_class("hl-top")
        button = self.button(f"up_{place}", _("↑ Move up"), partial(_move_up, place), once=True)

        def name_the_hand(game: Poker) -> None:
            button.tooltip = _("Rank {lower} above {higher}").format(
                lower=game.ranking[place], higher=game.ranking[place + 1]
            )

        self.watch(name_the_hand)
        return row(line, button).add_class("hl-place")

    def summary(self, state: Poker) -> str:
        rules = _("Jokers: {jokers}. Decks: {decks}. Hands of each kind, strongest first:").format(
            jokers=state.jokers, decks=state.decks
        )
        lines = [f"{kind} = {number(state.ways(kind))}" for kind in reversed(state.ranking)]
        return "\n".join([rules, *lines, _verdict(state)])


def _move_up(place: int, game: Poker) -> Poker:
    order = list(game.ranking)
    order[place], order[place + 1] = order[place + 1], order[place]
    return game.ranked(order)


def _sort(game: Poker) -> Poker:
    return game.ranked(sorted(game.ranking, key=game.ways, reverse=True))


def _search(game: Poker) -> Poker:
    found = rankings_by_rarity(jokers=game.jokers, decks=game.decks)
    return game.ranked(found[0]) if found else replace(game, searched=(game.jokers, game.decks))


def _typed(game: Poker, text: str) -> Poker:
    require_five(cards := read_typed(text, SPELLING, game.decks))
    return replace(game, hand=tuple(cards))


def _verdict(game: Poker) -> str:
    wrong = misplaced(game.ranking, game.odds)
    if not wrong:
        return "✓ " + _("In order of rarity: no hand is commoner than one that it beats.")
    if game.searched == (game.jokers, game.decks):
        return "✗ " + _("No ranking at all is in order of rarity with these cards.")
    above, below = wrong.popitem()
    return "✗ " + _("Out of order: {above} beats {below}, but is commoner.").format(
        above=above, below=below
    )


def _line(*cells: object, look: str = "") -> markup.Html:
    body = "".join(f"<div>{markupsafe.escape(cell)}</div>" for cell in cells)
    return markup.Html(f'<div class="hl-line {look}">{body}</div>')


def _heading(_game: Poker) -> markup.Html:
    return _line(_("strongest first"), _("hands"), _("log scale"), _("change"), "", look="hl-head")


def _place_line(place: int, game: Poker) -> markup.Html:
    category = game.ranking[place]
    ways, gained = game.ways(category), game.gained(category)
    length = log(ways + 1) / log(game.odds.total)
    wrong = category in misplaced(game.ranking, game.odds)
    return _line(
        category,
        number(ways),
        markup.Html(f'<div class="hl-bar" style="width:{length:.0%}"></div>'),
        number(gained, signed=True) if gained else "",
        _("✗ too common") if wrong else "",
        look="hl-wrong" if wrong else "",
    )


def _played(game: Poker) -> markup.Html:
    value = poker.evaluate(Dealt(game.hand), ranking=game.ranking)
    words = _("Under this ranking, the best play of this hand is: {category}.")
    if game.hand.count(JOKER) > game.jokers:
        words += " " + _("The deck above has too few jokers to deal it.")
    elif any(game.hand.count(card) > game.decks for card in game.hand if card != JOKER):
        words += " " + _("There are too few decks above to deal it.")
    return markup.join(markup.tiles(value.tiles()), markup.paragraph(words.format(category=value)))
