"""The odds of each game."""

import textwrap

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from handlab import blackjack, digits, straights
from handlab.blackjack.chart import MOVE_COLOURS, ROWS, UPCARDS, Cell
from handlab.blackjack.shoe import value_name
from handlab.limits import MAX_JOKERS
from handlab.plots import style
from handlab.plots.general import bars
from handlab.plots.odds import distribution
from handlab.text.language import _, ngettext
from handlab.text.numbers import number


def soft_frequency(*, decks: int = 1, highlight: int | None = None, ax: Axes | None = None) -> Axes:
    """How often one to eight cards, dealt blind, have a soft total."""
    title = ngettext(
        "Soft totals peak at two cards, then fade ({decks} deck)",
        "Soft totals peak at two cards, then fade ({decks} decks)",
        decks,
    )
    return bars(
        {size: blackjack.soft_frequency(size, decks=decks) for size in range(1, 9)},
        title=title.format(decks=decks),
        xlabel=_("cards dealt"),
        ylabel=_("chance of a soft total"),
        highlight=highlight,
        horizontal=False,
        ax=ax,
    )


def digit_odds(*, highlight: digits.Category | None = None, ax: Axes | None = None) -> Axes:
    """The chance of each digit-poker combination."""
    title = _("A pair is commoner than nothing")
    return distribution(
        digits.odds(), title=title, xlabel=_("combination"), highlight=highlight, ax=ax
    )


def straight_odds(
    *, ace_high: bool = False, highlight: int | None = None, ax: Axes | None = None
) -> Axes:
    """The chance of a straight for each number of jokers in the deck."""
    chances = {n: straights.odds(jokers=n, ace_high=ace_high)[True] for n in range(MAX_JOKERS + 1)}
    return bars(
        chances,
        title=_("Two jokers make a straight {times} times as likely").format(
            times=number(chances[2] / chances[0], 1)
        ),
        xlabel=_("jokers in the deck"),
        ylabel=_("chance of a straight"),
        highlight=highlight,
        ax=ax,
    )


def chart(strategy: blackjack.Chart, *, title: str | None = None, ax: Axes | None = None) -> Axes:
    """A strategy chart, with the letter of its move in every cell."""
    ax = style.axes(ax, (5.4, 8.4))
    rows = [Cell(table, row, 1) for table in ROWS for row in ROWS[table]]
    alt = []
    for y, row in enumerate(rows):
        moves = [strategy[row._replace(upcard=upcard)] for upcard in UPCARDS]
        alt.append(f"{row.row_name}: {' '.join(moves)}.")
        for x, move in enumerate(moves):
            # Cells lie inside the axes, so the layout need not measure each.
            box = Rectangle((x - 0.5, y - 0.5), 1, 1, fc=MOVE_COLOURS[move], in_layout=False)
            ax.add_artist(box).set(ec=style.GREY, lw=0.4)
            ax.text(x, y, move, ha="center", va="center", size=8, color="black", in_layout=False)
    ax.set(xlim=(-0.5, len(UPCARDS) - 0.5), ylim=(len(rows) - 0.5, -0.5))
    ax.set_xticks(range(len(UPCARDS)), list(map(value_name, UPCARDS)))
    ax.set_yticks(range(len(rows)), [row.row_name for row in rows])
    xlabel = _("dealer's up card") + "\n" + textwrap.fill(strategy.legend(), 56)
    return style.finish(
        ax, title or _("The move for each hand and up card"), xlabel, _("your hand"), " ".join(alt)
    )
