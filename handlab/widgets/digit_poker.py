"""The widgets of lesson 02."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from math import floor

import markupsafe
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Rectangle
from numpy.typing import NDArray

from handlab import digits, plots
from handlab.digits import Category, Value
from handlab.digits.generators import Draws
from handlab.digits.lookup import sorted_value
from handlab.digits.reading import Number, read_seed
from handlab.plots import style
from handlab.probability.exact_numbers import decimal_fraction
from handlab.text import markup
from handlab.text.labels import one_in
from handlab.text.language import _, ngettext, pgettext
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, Widget, grid, row

_PLACES = range(5)


@dataclass(frozen=True)
class Game:
    seed: Fraction
    value: Value
    next_seed: Fraction
    drawn: tuple[Category, ...]
    """What each draw since the player's seed has made."""
    drawn_from: Fraction | None
    """The number that drew this hand; None when the player set the digits."""


class DigitPoker(StatefulWidget[Game]):
    """Draw from a seed, or set five digits. See the code, its reason and its odds.

    Parameters
    ----------
    seed : a number from 0.00001 to 0.99999, as a number or as text such as "0.12345".

    Examples
    --------
    >>> DigitPoker()
    241,01414 · two pair...
    """

    css = """
    .hl-DigitPoker .hl-grid .widget-button { width: 44px; height: 24px; margin: 0; padding: 0;
      line-height: 24px; }
    .hl-DigitPoker .hl-grid .hl-pane { width: 46px; height: 66px; margin: 0; overflow: hidden; }
    .hl-DigitPoker .hl-grid .widget-html-content { overflow: hidden; margin-left: -1px; }
    .hl-DigitPoker .hl-display { box-sizing: border-box; width: 240px; margin-left: 14px;
      padding: 4px 14px; border: 4px solid #666; border-radius: 8px; background: #cfdcbf;
      color: #1a1a1a; text-align: right; }
    .hl-DigitPoker .hl-display b { display: block; font: 600 34px/44px monospace; }
    """

    def __init__(self, seed: Number = "0.91842") -> None:
        first = read_seed(seed)
        super().__init__(_first_draw(first), str(first))
        seed_box = self.entry(
            "seed",
            _("Your seed"),
            _("Draw"),
            lambda _game, text: _first_draw(read_seed(text)),
            example=number(0.73519, 5),
        )
        self.controls["seed"].value = _written(first)
        draw_again = self.button("again", _("Draw again"), self._draw_again, primary=True)
        self.arrange(
            row(seed_box, draw_again),
            self.entry("hand", _("Or five digits"), _("Show"), _set_hand, example="01414"),
            self.status,
            row(self._wheels(), self.pane(_display)),
            self.pane(_describe, announce=True),
            self.plot(
                _plot_odds,
                left=0.22,
                depends_on=lambda game: game.value.category,
            ),
        )

    def _draw_again(self, game: Game) -> Game:
        """From the seed in the box: a new one starts a new run."""
        typed = self.controls["seed"].value
        if typed == _written(game.seed) or (seed := read_seed(typed)) == game.seed:
            return _draw(game.seed, game.next_seed, game.drawn)
        return _first_draw(seed)

    def _wheels(self) -> Widget:
        def arrows(name: str, arrow: str, step: int, tooltip: str) -> list[Widget]:
            return [
                self.button(
                    f"{name}_{place}",
                    arrow,
                    partial(_turn, place=place, step=step),
                    tooltip=tooltip.format(place=place + 1),
                )
                for place in _PLACES
            ]

        wheels = [
            *arrows("up", "▲", 1, _("Raise digit {place}")),
            *(self.pane(partial(_tile, place=place)) for place in _PLACES),
            *arrows("down", "▼", -1, _("Lower digit {place}")),
        ]
        return grid(wheels, len(_PLACES)).add_class("hl-table")

    def preview_tiles(self, state: Game) -> list[markup.Tile]:
        return state.value.tiles()

    def summary(self, state: Game) -> str:
        value = state.value
        return f"{value} · {value.category}\n{value.explain()}\n{_odds_of(value.category)}"


def _plot_odds(game: Game, ax: Axes) -> Axes:
    """The rarest combinations show only when held, since lesson 04 asks which of them is rarer."""
    held, odds = game.value.category, digits.odds()
    return plots.bars(
        {each: odds[each] for each in odds if each < Category.FULL_HOUSE or each is held},
        title=_("A pair is commoner than nothing"),
        xlabel=_("combination"),
        ylabel=_("chance"),
        highlight=held,
        horizontal=True,
        ax=ax,
    )


def _first_draw(seed: Fraction) -> Game:
    return _draw(seed, seed, ())


def _draw(seed: Fraction, x: Fraction, before: tuple[Category, ...]) -> Game:
    run = Draws(x, digits.calculator)
    value = next(run)
    return Game(seed, value, run.x, (*before, value.category), x)


def _set_hand(game: Game, hand: str) -> Game:
    return replace(game, value=digits.evaluate(hand), drawn_from=None)


def _turn(game: Game, place: int, step: int) -> Game:
    hand = game.value.digits
    return _set_hand(game, f"{hand[:place]}{(int(hand[place]) + step) % 10}{hand[place + 1 :]}")


def _tile(game: Game, place: int) -> markup.Html:
    return markup.tiles([game.value.tiles()[place]])


def _display(game: Game) -> markup.Html:
    name = markupsafe.escape(game.value.category)
    return markup.Html(f'<div class="hl-display"><b>{game.value}</b>{name}</div>')


def _chance_of(category: Category, *, complement: bool = False) -> str:
    odds = digits.odds()
    chance = 1 - odds[category] if complement else odds[category]
    event = _("anything but {combination}").format(combination=category) if complement else category
    share = f"{number(int(chance * odds.total))} / {number(odds.total)}"
    return f"P({event}) = {share} = {percent(chance, 2)}"


def _odds_of(category: Category) -> str:
    return _("{probability}, about {one_in}.").format(
        probability=_chance_of(category), one_in=one_in(digits.odds()[category])
    )


def _written(x: Fraction, *, mark_hand: bool = False) -> str:
    """A number cut to the ten decimals that the calculator keeps, with no float on the way."""
    whole, decimals = divmod(floor(x * 10**10), 10**10)
    hand, rest = f"{decimals:010}"[:5], f"{decimals:010}"[5:].rstrip("0")
    shown = f"<b><u>{hand}</u></b>" if mark_hand else hand
    return f"{whole}{pgettext('decimal mark', '.')}{shown}{rest}"


def _working(seed: Fraction) -> markup.Html:
    formula = digits.calculator
    return markup.Html(
        f"{formula.multiplier} × {_written(seed)} + {_written(decimal_fraction(formula.increment))}"
        f" = {_written(formula(seed), mark_hand=True)}"
    )


def _tally(drawn: tuple[Category, ...]) -> str:
    counts = sorted(Counter(drawn).items())
    return ngettext(
        "{count} draw from your seed: {tally}.",
        "{count} draws from your seed: {tally}.",
        len(drawn),
    ).format(
        count=number(len(drawn)),
        tally=", ".join(f"{category} × {count}" for category, count in counts),
    )


def _describe(game: Game) -> markup.Html:
    origin = _("You set these digits.") if game.drawn_from is None else _working(game.drawn_from)
    lines = (origin, game.value.explain(), _odds_of(game.value.category), _tally(game.drawn))
    return markup.join(*map(markup.paragraph, lines))


# The map has a square for each first digit, five across and two down. In a square the second
# and third digits choose the row and column of a block; in a block the last two choose a dot.
_SIDE, _GAP, _HEADING = 100, 12, 20
_MAP_WIDTH, _MAP_HEIGHT = 5 * (_SIDE + _GAP) - _GAP, 2 * (_HEADING + _SIDE)
_PIXELS_AN_INCH = 96
_UNLIT, _LIT = "#14213d", style.YELLOW


@cache
def _categories() -> NDArray[np.int64]:
    """The category of every hand, indexed by its five digits."""
    values = [sorted_value(hand).category.value for hand in digits.all_hands()]
    return np.reshape(values, (10,) * len(_PLACES))


@dataclass(frozen=True)
class MapView:
    category: Category = Category.PAIR
    complement: bool = False
    first: int = 1
    second: int = 2
    third: int = 3

    @property
    def lit(self) -> NDArray[np.bool_]:
        return np.isin(_categories(), self.category.value, invert=self.complement)

    @property
    def block(self) -> NDArray[np.bool_]:
        return np.asarray(self.lit[self.first, self.second, self.third])

    @property
    def start(self) -> str:
        return f"{self.first}{self.second}{self.third}"


class DigitMap(StatefulWidget[MapView]):
    """A dot for each of the 100,000 hands, lit where an event happens, and a magnifier.

    Examples
    --------
    >>> DigitMap()
    P(pair) = 47,610 / 100,000 = 47.61%...
    """

    css = f"""
    .hl-DigitMap .widget-slider {{ width: 205px; margin-right: 28px; }}
    .hl-DigitMap .widget-readout {{ min-width: 24px; }}
    .hl-DigitMap .hl-block {{ display: grid; grid-template-columns: repeat(10, 54px); gap: 1px;
      font: 12px/20px monospace; text-align: center; color: #c3c9d6; }}
    .hl-DigitMap .hl-block > * {{ background: {_UNLIT}; }}
    .hl-DigitMap .hl-block > mark {{ background: {_LIT}; color: #1a1a1a; font-weight: 700; }}
    """

    def __init__(self) -> None:
        super().__init__(MapView())
        combinations = {str(category): category for category in Category}
        self.arrange(
            row(
                self.choice("category", _("Light up"), combinations),
                self.checkbox("complement", _("Its complement instead")),
            ),
            # Sized so that a dot is exactly one pixel: any other scale would drop or double some.
            self.plot(
                _plot_map,
                height=1 + _MAP_HEIGHT / _PIXELS_AN_INCH,
                left=0.97 - _MAP_WIDTH / _PIXELS_AN_INCH / style.SIZE[0],
            ),
            row(
                self.slider("first", _("1st digit"), 0, 9),
                self.slider("second", _("2nd digit"), 0, 9),
                self.slider("third", _("3rd digit"), 0, 9),
            ),
            self.status,
            self.pane(_block_count, announce=True),
            self.pane(_magnify),
        )

    def summary(self, state: MapView) -> str:
        return f"{_chance_of(state.category, complement=state.complement)}\n{_block_count(state)}"


def _block_count(view: MapView) -> str:
    return _("Lit in the framed block, from {start}00 to {start}99: {count} of 100.").format(
        start=view.start, count=view.block.sum()
    )


def _magnify(view: MapView) -> markup.Html:
    tags = ("mark" if lit else "span" for lit in view.block.flat)
    cells = "".join(f"<{tag}>{view.start}{end:02}</{tag}>" for end, tag in enumerate(tags))
    return markup.Html(f'<div class="hl-block">{cells}</div>')


def _corner(first: int) -> tuple[int, int]:
    down, across = divmod(first, 5)
    return across * (_SIDE + _GAP), down * (_HEADING + _SIDE) + _HEADING


def _plot_map(view: MapView, ax: Axes) -> None:
    dots = np.full((_MAP_HEIGHT, _MAP_WIDTH), np.nan)
    for first, square in enumerate(view.lit):
        x, y = _corner(first)
        dots[y : y + _SIDE, x : x + _SIDE] = square.transpose(0, 2, 1, 3).reshape(_SIDE, _SIDE)
        ax.text(x, y - 4, f"{first}····", color=style.INK, fontsize=9, family="monospace")
    ax.imshow(
        ListedColormap([_UNLIT, _LIT])(dots, bytes=True),
        extent=(0, _MAP_WIDTH, _MAP_HEIGHT, 0),
        interpolation="none",
        aspect="auto",
    )
    x, y = _corner(view.first)
    block = (x + 10 * view.third - 2, y + 10 * view.second - 2)
    for colour, width in (("white", 3.5), (style.VERMILION, 1.8)):
        ax.add_artist(Rectangle(block, 14, 14, fill=False, ec=colour, lw=width, clip_on=False))
    ax.set(xticks=[], yticks=[])
    style.finish(
        ax,
        _chance_of(view.category, complement=view.complement),
        _("across each square: the 3rd digit, then the 5th"),
        _("down: the 2nd, then the 4th"),
        _("A dot for each hand, in ten squares, one for each first digit."),
    )
    ax.spines[["left", "bottom"]].set_visible(False)
