"""The widget of lesson 10."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial

from matplotlib.axes import Axes

from handlab import blackjack, plots
from handlab.blackjack import Cell, Chart, Rules
from handlab.blackjack.chart import (
    MOVE_COLOURS,
    MOVE_NAMES,
    MOVES,
    ROWS,
    SPLIT,
    UPCARDS,
    Policy,
    copy_the_dealer,
)
from handlab.blackjack.shoe import value_name
from handlab.errors import HandError
from handlab.plots import style
from handlab.text import markup
from handlab.text.language import N_, _
from handlab.text.numbers import number, percent
from handlab.widgets.framework.buttons import set_classes
from handlab.widgets.framework.stateful import StatefulWidget, Widget, grid, row

# The chart has 380 cells. One page of buttons is made, and relabelled for each part of it.
_PAGES = {
    N_("Hard 4 to 11"): [("hard", total) for total in ROWS["hard"] if total < 12],
    N_("Hard 12 to 21"): [("hard", total) for total in ROWS["hard"] if total >= 12],
    N_("Soft totals"): [("soft", total) for total in ROWS["soft"]],
    N_("Pairs"): [("pair", value) for value in ROWS["pair"]],
}
_LINES = max(map(len, _PAGES.values()))
_COSTLIEST_SHOWN = 5
_UNDO_DEPTH = 100
_NOISE = 1e-12

_solve = lru_cache(maxsize=2)(blackjack.solve)


@lru_cache(maxsize=16)
def _costs(chart: Chart, rules: Rules) -> dict[Cell, float]:
    return _solve(rules).costs(chart)


@dataclass(frozen=True)
class Painting:
    chart: Chart
    earlier: tuple[Chart, ...] = ()
    before_stroke: Chart | None = None
    """The chart before the last change, if that was a stroke."""
    page: str = list(_PAGES)[1]
    brush: str = "S"
    first_upcard: int = UPCARDS[0]
    last_upcard: int = UPCARDS[-1]
    decks: int = 6
    hit_soft_17: bool = False
    double_on: str = "any"
    double_after_split: bool = True
    surrender: bool = False
    blackjack_pays: float = 1.5
    max_hands: int = 2
    resplit_aces: bool = False
    hole_card: bool = True

    @cached_property
    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in Rules.__dataclass_fields__})

    @property
    def best(self) -> "blackjack.Solution":
        return _solve(self.rules)

    @cached_property
    def costs(self) -> dict[Cell, float]:
        return _costs(self.chart, self.rules)

    @cached_property
    def costliest(self) -> dict[Cell, float]:
        """The costliest of the cells that differ from the best chart."""
        best = self.best.chart
        wrong = [pair for pair in self.costs.items() if self.chart[pair[0]] != best[pair[0]]]
        return dict(wrong[:_COSTLIEST_SHOWN])

    @property
    def swept(self) -> tuple[int, ...]:
        """The up cards that a click on a row's name paints."""
        low, high = sorted(map(UPCARDS.index, (self.first_upcard, self.last_upcard)))
        return UPCARDS[low : high + 1]

    def cells(self, line: int, upcards: Iterable[int] = UPCARDS) -> list[Cell]:
        """The cells on a line of the page, or none if the page is shorter."""
        rows = _PAGES[self.page]
        return [Cell(*rows[line], up) for up in upcards] if line < len(rows) else []


class StrategyPainter(StatefulWidget[Painting]):
    """Paint a strategy chart, and see what it costs against best play under any house rules.

    Parameters
    ----------
    policy : a chart or a hit-or-stand function to start from. By default it is the dealer's rule.

    Examples
    --------
    >>> StrategyPainter()
    Your chart: −5.676% of a bet per round...
    """

    shows_busy = True
    css = """
    .hl-StrategyPainter .hl-board { align-items: flex-start; gap: 4px 14px; }
    .hl-StrategyPainter .hl-board > .hl-pane { flex: 1 1 220px; }
    .hl-StrategyPainter .hl-grid { gap: 2px; align-content: start; min-height: 306px; }
    .hl-StrategyPainter .hl-grid > * { margin: 0; }
    .hl-StrategyPainter .hl-grid .hl-pane { text-align: center; }
    .hl-StrategyPainter .widget-button.hl-cell { width: 33px; height: 26px; padding: 0;
      line-height: 22px; border: 1px solid #aaa; border-radius: 2px; }
    .hl-StrategyPainter .widget-button.hl-line { min-width: 78px; height: 26px; line-height: 26px;
      padding: 0 6px; text-align: right; }
    .hl-StrategyPainter .widget-button.hl-brush { border: 1px solid #aaa; line-height: 26px; }
    .hl-StrategyPainter .widget-button.hl-costly { border: 3px solid #b34700; font-weight: 700;
      line-height: 20px; }
    .hl-StrategyPainter .widget-button.hl-chosen { font-weight: 700;
      box-shadow: 0 3px 0 var(--jp-content-font-color1, #222); }
    .hl-StrategyPainter .hl-swept { font-weight: 700; border-bottom: 3px solid #2a86c7; }
    .hl-StrategyPainter .widget-button.hl-absent { display: none; }
    """ + "".join(
        f".hl-StrategyPainter .widget-button.hl-{code} {{ background: {colour}; color: #111; }}"
        for code, colour in MOVE_COLOURS.items()
    )

    def __init__(self, policy: Policy = copy_the_dealer) -> None:
        start = Chart.from_policy(policy)
        super().__init__(Painting(start), "".join(start.values()))
        upcards = {value_name(up): up for up in UPCARDS}
        self.arrange(
            row(self.pane(lambda _now: _("Brush")), *map(self._brush_button, MOVE_NAMES)),
            row(
                self.choice("first_upcard", _("A row's name paints the up cards from"), upcards),
                self.choice("last_upcard", _("through to"), upcards),
            ),
            row(*(self._page_button(place, page) for place, page in enumerate(_PAGES))),
            row(self._board(), self.pane(_score, announce=True)).add_class("hl-board"),
            row(
                self.button("undo", _("Undo"), _undo, enabled=lambda now: bool(now.earlier)),
                self.button("mend", _("Mend the costliest cell"), _mend, once=True),
                self.button("best", _("Paint the best chart"), _paint_best),
                self.restart_button("restart", self._restart),
            ),
            self.status,
            *self._house_rules(),
            self.plot(
                _plot_costliest, height=2.3, left=0.34, depends_on=lambda s: (s.chart, s.rules)
            ),
        )

    def _restart(self, now: Painting) -> Painting:
        """Undo still brings the chart back."""
        return replace(self.start, earlier=_with_chart(now, self.start.chart).earlier)

    def settled(self, before: Painting, after: Painting) -> Painting:
        return after if after.rules == before.rules else replace(after, before_stroke=None)

    def _brush_button(self, code: str) -> Widget:
        text = f"{code} · {_(MOVE_NAMES[code])}"
        classes = ["hl-brush", f"hl-{code}"]
        return self._option(f"brush_{code}", text, "brush", code, lambda _now: classes)

    def _page_button(self, place: int, page: str) -> Widget:
        def classes(now: Painting) -> list[str]:
            return ["hl-costly"] if any(cell[:2] in _PAGES[page] for cell in now.costliest) else []

        return self._option(f"page_{place}", _(page), "page", page, classes)

    def _option(
        self, name: str, text: str, field: str, value: str, classes: Callable[[Painting], list[str]]
    ) -> Widget:
        """One of several buttons that set a field. The chosen one is ticked."""
        button = self.button(name, text, lambda now: replace(now, **{field: value}))  # type: ignore[arg-type]

        def view(now: Painting) -> None:
            if getattr(now, field) == value:
                _relabel(button, f"✓ {text}", None, [*classes(now), "hl-chosen"])
            else:
                _relabel(button, text, None, classes(now))

        self.watch(view)
        return button

    def _board(self) -> Widget:
        parts = [self.pane(lambda _now: "")]
        parts += [self.pane(partial(_column_name, up)) for up in UPCARDS]
        for line in range(_LINES):
            name = self.button(f"row_{line}", "", partial(_paint, line, None))
            cells = [
                self.button(f"cell_{line}_{value_name(up)}", "", partial(_paint, line, up))
                for up in UPCARDS
            ]
            for cell in cells:
                cell.tabbable = False  # The keyboard reaches any cell through its row's name.
            self.watch(partial(_show_line, line, name, cells))
            parts += [name, *cells]
        return grid(parts, 1 + len(UPCARDS)).add_class("hl-table")

    def _house_rules(self) -> list[Widget]:
        doubles = {_("any two cards"): "any", _("9 to 11"): "9-11", _("10 or 11"): "10-11"}
        payouts = {_("3 to 2"): 1.5, _("6 to 5"): 1.2}
        return [
            row(
                self.choice("decks", _("Decks"), {number(n): n for n in (1, 2, 4, 6, 8)}),
                self.choice("blackjack_pays", _("A blackjack pays"), payouts),
                self.choice("double_on", _("Double on"), doubles),
            ),
            row(
                self.checkbox("hit_soft_17", _("Dealer hits soft 17")),
                self.checkbox("double_after_split", _("Double after a split")),
                self.checkbox("surrender", _("Surrender allowed")),
            ),
            row(
                self.choice(
                    "max_hands",
                    _("Split up to"),
                    {_("{count} hands").format(count=n): n for n in (2, 3, 4)},
                ),
                self.checkbox("resplit_aces", _("Aces too")),
                self.checkbox("hole_card", _("The dealer has a hole card, and peeks")),
            ),
        ]

    def summary(self, state: Painting) -> str:
        return "\n".join([*_figures(state), _verdict(state)])


def _with_chart(now: Painting, chart: Chart) -> Painting:
    earlier = now.earlier if chart == now.chart else (*now.earlier, now.chart)[-_UNDO_DEPTH:]
    return replace(now, chart=chart, earlier=earlier, before_stroke=now.chart)


def _paint(line: int, upcard: int | None, now: Painting) -> Painting:
    """Paint one cell of a line or, with no up card, all those that its name sweeps."""
    cells = now.cells(line, now.swept if upcard is None else [upcard])
    if SPLIT in MOVES[now.brush] and any(cell.table != "pair" for cell in cells):
        raise HandError(_("Only a pair can be split. Choose another move, or open the pairs."))
    return _with_chart(now, Chart({**now.chart, **dict.fromkeys(cells, now.brush)}))


def _undo(now: Painting) -> Painting:
    chart = now.earlier[-1] if now.earlier else now.chart
    return replace(now, chart=chart, earlier=now.earlier[:-1], before_stroke=None)


def _mend(now: Painting) -> Painting:
    if not now.costliest:
        raise HandError(_("No cell is left to mend."))
    cell = next(iter(now.costliest))
    page = next(page for page, rows in _PAGES.items() if (cell.table, cell.row) in rows)
    return replace(_with_chart(now, now.chart.edit(*cell, now.best.chart[cell])), page=page)


def _paint_best(now: Painting) -> Painting:
    return _with_chart(now, now.best.chart)


def _relabel(button: Widget, text: str, tooltip: str | None, classes: list[str]) -> None:
    with button.hold_sync():
        button.description, button.tooltip = text, tooltip
        set_classes(button, classes)


def _column_name(upcard: int, now: Painting) -> markup.Html:
    look = ' class="hl-swept"' if upcard in now.swept else ""
    return markup.Html(f"<div{look}>{value_name(upcard)}</div>")


def _show_line(line: int, name: Widget, buttons: list[Widget], now: Painting) -> None:
    cells, costliest = now.cells(line), now.costliest
    if not cells:
        for button in (name, *buttons):
            _relabel(button, "", None, ["hl-absent"])
        return
    _relabel(name, cells[0].row_name, " ".join(now.chart[cell] for cell in cells), ["hl-line"])
    for button, cell in zip(buttons, cells, strict=True):
        move = now.chart[cell]
        classes = ["hl-cell", f"hl-{move}"] + (["hl-costly"] if cell in costliest else [])
        _relabel(button, move, str(cell), classes)


def _figures(now: Painting) -> list[str]:
    best, gap = now.best.expected_value, sum(now.costs.values())
    return [
        _("Your chart: {value} of a bet per round").format(
            value=percent(best - gap, 3, signed=True)
        ),
        _("Best play: {value}").format(value=percent(best, 3, signed=True)),
        _("Cost against best play: {cost}").format(cost=percent(gap, 3)),
    ]


def _verdict(now: Painting) -> str:
    if not now.costliest:
        return _(
            "No cell is left to mend. To do better, you would have to look at the cards that "
            "make up a total."
        )
    return _("The costliest cell is {cell}.").format(cell=next(iter(now.costliest)))


def _last_change(now: Painting) -> str:
    if now.before_stroke is None:
        return ""
    saved = sum(_costs(now.before_stroke, now.rules).values()) - sum(now.costs.values())
    if abs(saved) < _NOISE:
        return _("Your last change made no difference.")
    words = (
        _("Your last change saved {amount}.") if saved > 0 else _("Your last change lost {amount}.")
    )
    return words.format(amount=percent(abs(saved), 3))


def _score(now: Painting) -> markup.Html:
    yours, best, gap = _figures(now)
    by_page = [
        (_(page), percent(sum(cost for cell, cost in now.costs.items() if cell[:2] in rows), 3))
        for page, rows in _PAGES.items()
    ]
    return markup.join(
        markup.paragraph(yours),
        markup.paragraph(best),
        markup.paragraph(gap, strong=True),
        markup.table([_("part of the chart"), _("cost")], by_page),
        markup.paragraph(_last_change(now)),
        markup.paragraph(_verdict(now)),
    )


def _plot_costliest(now: Painting, ax: Axes) -> None:
    costs = _("cost per round, as a share of a bet")
    if not now.costliest:
        style.blank(ax, _("No cell is left to mend."), costs, _("cell"))
        return
    plots.bars(
        {str(cell): cost for cell, cost in now.costliest.items()},
        title=_("Mend these first: the cells with a thick frame"),
        xlabel=_("cell"),
        ylabel=costs,
        horizontal=True,
        ax=ax,
    )
