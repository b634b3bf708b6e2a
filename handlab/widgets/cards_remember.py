"""The widget of lesson 06."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import markupsafe
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from handlab.arguments import whole_number
from handlab.blackjack.removal import Mix
from handlab.blackjack.shoe import VALUES, Shoe, full_shoe, read_values, value_name, without
from handlab.cards.deck import Card, Rank
from handlab.cards.reading import Hand
from handlab.errors import HandError
from handlab.plots import style
from handlab.probability.distribution import Distribution
from handlab.probability.seeds import generator
from handlab.text import markup
from handlab.text.language import _, ngettext
from handlab.text.numbers import percent
from handlab.widgets.framework.card_buttons import card_button
from handlab.widgets.framework.stateful import StatefulWidget, Widget, grid, row

_MOST_DECKS = 8
_RANDOM_DRAWS = 5
_DRAWS_NAMED = 20
_TALLEST_PILE = 64  # Pixels.


class Draw(NamedTuple):
    value: int
    put_back: bool = False

    def __str__(self) -> str:
        return f"({value_name(self.value)})" if self.put_back else value_name(self.value)


@dataclass(frozen=True)
class Drawing:
    decks: int
    draws: tuple[Draw, ...] = ()
    put_back: bool = False
    """Whether the draws still to come return to the shoe."""

    @cached_property
    def shoe(self) -> Shoe:
        gone = (draw.value for draw in self.draws if not draw.put_back)
        return without(full_shoe(self.decks), gone)

    @cached_property
    def chances(self) -> list[Fraction]:
        """The chance of a natural before any draw, and after each."""
        shoes = accumulate(
            self.draws,
            lambda shoe, draw: shoe if draw.put_back else without(shoe, [draw.value]),
            initial=full_shoe(self.decks),
        )
        return [Mix.of(shoe).natural_chance() for shoe in shoes]

    def after(self, value: int) -> "Drawing":
        return replace(self, draws=(*self.draws, Draw(value, self.put_back)))


class ShoeRemoval(StatefulWidget[Drawing]):
    """Take cards out of a shoe, and watch the odds of the next card and of a natural move.

    Parameters
    ----------
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.
    decks : the number of decks that are shuffled together.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> ShoeRemoval(seed=1)
    Chance that the next two cards are a natural: 4.83%...
    """

    css = (
        ".hl-ShoeRemoval .hl-grid{justify-items:center;overflow-x:auto}"
        ".hl-ShoeRemoval .hl-pile{width:46px;text-align:center;font-size:12px}"
        f".hl-ShoeRemoval .hl-stack{{height:{_TALLEST_PILE}px;display:flex;"
        "align-items:flex-end;justify-content:center}"
        ".hl-ShoeRemoval .hl-stack div{width:34px;box-sizing:content-box;"
        "border:1px dashed #888;display:flex;align-items:flex-end}"
        f".hl-ShoeRemoval .hl-stack span{{width:100%;background:{style.BLUE}}}"
    )

    def __init__(self, removed: Hand = (), *, decks: int = 1, seed: int | None = None) -> None:
        decks = whole_number("decks", decks, 1, _MOST_DECKS)
        gone = read_values(removed)
        super().__init__(Drawing(decks, tuple(map(Draw, gone))), gone, decks, seed)
        self._random = generator(seed)
        cards = [card_button(self, Card(Rank(value)), _take) for value in VALUES]
        self.arrange(
            row(
                self.slider("decks", _("Decks"), 1, _MOST_DECKS),
                self.checkbox("put_back", _("Put each card back")),
            ),
            self.pane(
                lambda _drawing: _(
                    "Click a card to draw it. Each pile shows how many are left, "
                    "and the chance that one comes next."
                )
            ),
            grid([*map(self._pile, VALUES), *cards], len(VALUES)).add_class("hl-table"),
            row(
                self.button("random", _("Draw five at random"), self._draw_some, primary=True),
                self.button("undo", _("Undo"), _undo, enabled=_has_draws),
                self.button("refill", _("Refill the shoe"), _refill, enabled=_has_draws),
            ),
            self.status,
            self.pane(_describe, announce=True),
            self.plot(
                _plot_chances,
                height=2.5,
                left=0.13,
                depends_on=lambda drawing: (drawing.decks, drawing.draws),
            ),
        )

    def _pile(self, value: int) -> Widget:
        return self.pane(lambda drawing: _draw_pile(drawing, value)).add_class("hl-pile")

    def _draw_some(self, drawing: Drawing) -> Drawing:
        # One draw is always tried, so that a shoe down to its last hand says why it stops.
        spare = _RANDOM_DRAWS if drawing.put_back else max(1, sum(drawing.shoe) - 2)
        for _draw in range(min(_RANDOM_DRAWS, spare)):
            left = Distribution(dict(zip(VALUES, drawing.shoe, strict=True)))
            drawing = drawing.after(left.sample(1, self._random)[0])
        return drawing

    def summary(self, state: Drawing) -> str:
        return "\n".join([_natural(state), _contents(state), _history(state)])


def _take(drawing: Drawing, card: Card) -> Drawing:
    if not drawing.shoe[card.rank.value - 1]:
        raise HandError(_("That pile is empty. Pick another card, or refill the shoe."))
    return drawing.after(card.rank.value)


def _has_draws(drawing: Drawing) -> bool:
    return bool(drawing.draws)


def _undo(drawing: Drawing) -> Drawing:
    return replace(drawing, draws=drawing.draws[:-1])


def _refill(drawing: Drawing) -> Drawing:
    return replace(drawing, draws=())


def _draw_pile(drawing: Drawing, value: int) -> markup.Html:
    """What is left of one value, inside the outline of its full pile."""
    full = full_shoe(drawing.decks)
    left, pixels = drawing.shoe[value - 1], (_TALLEST_PILE - 2) / max(full)
    chance = percent(Fraction(left, sum(drawing.shoe)))
    return markup.Html(
        f'<div class="hl-stack"><div style="height:{full[value - 1] * pixels:.1f}px">'
        f'<span style="height:{left * pixels:.1f}px"></span></div></div>'
        f"<b>{left}</b><br>{markupsafe.escape(chance)}"
    )


def _natural(drawing: Drawing) -> str:
    return _("Chance that the next two cards are a natural: {chance}").format(
        chance=percent(drawing.chances[-1], 2)
    )


def _contents(drawing: Drawing) -> str:
    mix = Mix.of(drawing.shoe)
    return _("Cards left: {cards}. Aces: {aces}. Tens, faces included: {tens}.").format(
        cards=mix.cards, aces=mix.aces, tens=mix.tens
    )


def _history(drawing: Drawing) -> str:
    count = len(drawing.draws)
    if not count:
        return _("No card has been drawn yet.")
    latest = (["…"] if count > _DRAWS_NAMED else []) + list(map(str, drawing.draws[-_DRAWS_NAMED:]))
    words = ngettext("{count} card drawn: {cards}", "{count} cards drawn: {cards}", count).format(
        count=count, cards=" ".join(latest)
    )
    if any(draw.put_back for draw in drawing.draws):
        return f"{words}. " + _("Those in brackets went back.")
    return f"{words}."


def _describe(drawing: Drawing) -> markup.Html:
    return markup.join(
        markup.paragraph(_natural(drawing), strong=True),
        markup.paragraph(_contents(drawing)),
        markup.paragraph(_history(drawing)),
    )


def _plot_chances(drawing: Drawing, ax: Axes) -> None:
    chances = list(map(float, drawing.chances))
    fresh, now = chances[0], chances[-1]
    ax.axhline(fresh, color=style.GREY, linestyle="--", label=_("full shoe"))
    line = "o-" if len(chances) <= 60 else "-"
    ax.plot(chances, line, color=style.BLUE, markersize=4, clip_on=False)
    ax.plot(len(chances) - 1, now, "D", color=style.ORANGE, mec=style.INK, clip_on=False)
    # A steady frame, so that one card looks as small in eight decks as it is.
    span = max(10, len(chances))
    ax.set(xlim=(-0.02 * span, span), ylim=(0, max(0.08, 1.15 * max(chances))))
    ax.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    style.percent_ticks(ax.yaxis)
    style.legend(ax, loc="upper left")
    if now == fresh:
        title = _("A natural is as likely as from a full shoe")
    elif now > fresh:
        title = _("A natural is now likelier than from a full shoe")
    else:
        title = _("A natural is now less likely than from a full shoe")
    alt = _("From {fresh} to {now}.").format(
        fresh=percent(fresh, 2, beside=now), now=percent(now, 2, beside=fresh)
    )
    style.finish(ax, title, _("cards drawn"), _("chance of a natural"), alt)
