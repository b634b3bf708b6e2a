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
    """Plot the chance of a soft total, for hands of one to eight cards.

    Parameters
    ----------
    decks : the number of decks that are shuffled together.
    highlight : the number of cards to mark.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> soft_frequency()
    Soft totals peak at two cards, then fade (1 deck). 1 = 7.7%; 2 = 14.9%; 3 = 4.8%; 4...
    """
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
    """Plot the chance of each combination of digit poker.

    Parameters
    ----------
    highlight : the `Category` to mark.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> digit_odds()
    A pair is commoner than nothing. nothing = 35.4%; pair = 47.6%; two pair = 8.6%;...
    """
    title = _("A pair is commoner than nothing")
    return distribution(
        digits.odds(), title=title, xlabel=_("combination"), highlight=highlight, ax=ax
    )


def straight_odds(
    *, ace_high: bool = False, highlight: int | None = None, ax: Axes | None = None
) -> Axes:
    """Plot the chance of a straight against the number of jokers in the deck.

    Parameters
    ----------
    ace_high : True if the ace may also follow the king.
    highlight : the number of jokers to mark.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> straight_odds()
    Two jokers make a straight 2.8 times as likely. 0 = 0.35%; 1 = 0.65%; 2 = 1.01%; 3 =...
    """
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
    """Draw a blackjack strategy chart, with the letter of the move in each cell.

    Parameters
    ----------
    strategy : the `Chart`.
    title : the title, which should state the plot's point.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> from handlab import blackjack
    >>> chart(blackjack.solve().chart)
    The move for each hand and up card. hard 4: H H H H H H H H H H. hard 5: H H H H H H...
    """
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
