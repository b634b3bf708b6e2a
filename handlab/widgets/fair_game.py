"""Lesson 12: set the payouts of a game, and see whom it favours."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import accumulate
from typing import Any

import ipywidgets as ipw
import markupsafe
from babel.numbers import NumberFormatError, parse_decimal
from matplotlib.axes import Axes

from handlab import digits, poker
from handlab.errors import HandError, quote
from handlab.plots import style
from handlab.probability.distribution import Distribution
from handlab.probability.paytable import ROUNDING, Paytable
from handlab.probability.seeds import generator
from handlab.text import markup
from handlab.text.labels import label, one_in
from handlab.text.language import _, get_language
from handlab.text.numbers import number, places_apart
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row, show_if

_PLAYERS, _ROUNDS = 4, 500
_PLACES = 3


@dataclass(frozen=True)
class Design:
    tables: tuple[Paytable, ...]
    """One for each game on offer, so that changing games loses no work."""
    game: int = 0
    evening: int = 0
    """Seeds the deals. It stays the same while the payouts change."""

    @property
    def table(self) -> Paytable:
        return self.tables[self.game]

    @property
    def results(self) -> list[Any]:
        """Commonest first."""
        return sorted(self.table.odds, key=self.table.odds.__getitem__, reverse=True)

    def showing(self, table: Paytable) -> "Design":
        """The table is rounded, so that the payouts on screen are the ones judged."""
        tables = list(self.tables)
        tables[self.game] = table.rounded(_PLACES)
        return replace(self, tables=tuple(tables))


class GameDesigner(StatefulWidget[Design]):
    """Set the payouts for any `odds`, or for digit poker or poker, and watch people play.

    Parameters
    ----------
    odds : a `Distribution` of the game's outcomes. By default a list offers digit poker and poker.
    payouts : what each outcome pays at first.

    Examples
    --------
    >>> GameDesigner()
    pair (1 in 2.1) pays 1...
    """

    css = """
    .hl-GameDesigner .hl-prize { align-items: center; overflow: visible; flex-wrap: nowrap; }
    .hl-GameDesigner .hl-prize > * { flex: none; }
    .hl-GameDesigner .hl-prize > :first-child { flex: 1; min-width: 0; }
    .hl-GameDesigner .hl-prize > :nth-child(2) { width: 90px; }
    .hl-GameDesigner .hl-prize > :nth-child(3) { width: 170px; }
    .hl-GameDesigner .hl-prize > :nth-child(4) { width: 100px; }
    .hl-GameDesigner .hl-prize .widget-label {
      position: absolute; clip-path: inset(50%); pointer-events: none;
    }
    .hl-GameDesigner .hl-head { font-weight: 700; border-bottom: 1px solid #888; }
    .hl-GameDesigner .hl-pair { display: flex; gap: 8px; align-items: center; }
    .hl-GameDesigner .hl-pair > :first-child { flex: 1; overflow-wrap: anywhere; }
    """

    def __init__(
        self,
        odds: Distribution[Any] | None = None,
        payouts: Mapping[Any, float | Fraction] | None = None,
    ) -> None:
        games = _ready_made()
        if odds is not None:
            own = Paytable(odds, {} if payouts is None else payouts)
            games = {_("This cell's game"): own, **games}
        elif payouts is not None:
            raise HandError(_("Payouts need a game. Give its odds as well."))
        first = next(iter(games.values()))
        given = [(repr(end), first.odds[end], payout) for end, payout in first.payouts.items()]
        super().__init__(Design(tuple(games.values())), given, len(games))
        self._being_typed: Widget = None
        heading = row(
            self.pane(lambda _design: _pair(_("result"), _("chance"))),
            self.pane(lambda _design: _("payout")),
            self.pane(lambda _design: _("chance × payout")),
            self.pane(lambda _design: ""),
        )
        self.arrange(
            row(self.choice("game", _("Game"), {name: place for place, name in enumerate(games)})),
            heading.add_class("hl-prize").add_class("hl-head"),
            *map(self._prize, range(max(len(table.odds) for table in games.values()))),
            self.pane(_judgement, announce=True),
            row(
                self.button("equal", _("Equal shares"), _share_equally, primary=True),
                self.button("whole", _("Round to whole chips"), _round),
                self.button("again", _("Deal again"), _deal_again),
            ),
            self.status,
            *([] if odds is None else [self.pane(_payouts_to_copy)]),
            self.plot(_plot_evening, left=0.13),
        )

    def _prize(self, place: int) -> Widget:
        """The controls of one result. They hide when the game has fewer results."""

        def in_use(design: Design) -> bool:
            return place < len(design.table.odds)

        def about(content: Callable[[Paytable, Any], object]) -> Widget:
            return self.pane(
                lambda design: (
                    content(design.table, design.results[place]) if in_use(design) else ""
                )
            )

        # A number box would follow the browser's language, and silently read 2,5 as 25.
        box = self.controls[f"payout_{place}"] = ipw.Text()
        line = row(
            about(lambda table, result: _pair(label(result), one_in(table.odds[result]))),
            box,
            about(_share),
            self.button(f"balance_{place}", _("Balance"), partial(_balance, place), enabled=in_use),
        )

        def typed(event: Any) -> None:
            if not self._showing:
                self._being_typed = box
                self.apply(partial(_pay, place, event.new))
                self._being_typed = None

        def show(design: Design) -> None:
            show_if(line, in_use(design))
            if in_use(design):
                result = design.results[place]
                box.description = _("Payout for {result}").format(result=label(result))
                payout = float(design.table.payouts[result])
                # Half-typed text, such as "2." or "1 0", is left for the learner to finish.
                if box is not self._being_typed or _read_payout(box.value) not in (None, payout):
                    box.value = label(payout)

        box.observe(typed, "value")
        self.watch(show)
        return line.add_class("hl-prize")

    def to_stored(self, state: Design) -> object:
        payouts = [list(map(str, table.payouts.values())) for table in state.tables]
        return {"payouts": payouts, "game": state.game, "evening": state.evening}

    def from_stored(self, stored: Any) -> Design:
        tables = (
            Paytable(table.odds, dict(zip(table.odds, map(Fraction, payouts), strict=True)))
            for table, payouts in zip(self.start.tables, stored["payouts"], strict=True)
        )
        return Design(tuple(tables), stored["game"], stored["evening"])

    def summary(self, state: Design) -> str:
        table = state.table
        prizes = [
            _("{result} ({chance}) pays {payout}").format(
                result=label(result),
                chance=one_in(table.odds[result]),
                payout=label(float(table.payouts[result])),
            )
            for result in state.results
        ]
        return "\n".join([*prizes, _balance_sheet(table)])


def _ready_made() -> dict[str, Paytable]:
    """Two games whose first guess at payouts is 0, 1, 2, ... from the weakest hand up."""
    games: dict[str, Distribution[Any]] = {
        _("Digit poker"): digits.odds(),
        _("Poker"): poker.odds(),
    }
    return {
        name: Paytable(odds, {result: place for place, result in enumerate(odds)})
        for name, odds in games.items()
    }


def _read_payout(typed: str) -> float | None:
    ungrouped = re.sub(r"(?<=\d)\s(?=\d{3}(?!\d))", "", typed.strip())
    try:
        return float(parse_decimal(ungrouped or "0", get_language(), strict=True))
    except NumberFormatError:
        return None


def _pay(place: int, typed: str, design: Design) -> Design:
    if (payout := _read_payout(typed)) is None:
        message = _("{text} is not a payout. Write a number such as 12 or 2.5.")
        raise HandError(message.format(text=quote(typed)))
    return design.showing(design.table.paying(design.results[place], payout))


def _balance(place: int, design: Design) -> Design:
    return design.showing(design.table.balanced_by(design.results[place]))


def _share_equally(design: Design) -> Design:
    return design.showing(design.table.shared_equally())


def _round(design: Design) -> Design:
    return design.showing(design.table.rounded(0))


def _deal_again(design: Design) -> Design:
    return replace(design, evening=design.evening + 1)


def _pair(left: object, right: object) -> markup.Html:
    cells = f"<div>{markupsafe.escape(left)}</div><div>{markupsafe.escape(right)}</div>"
    return markup.Html(f'<div class="hl-pair">{cells}</div>')


def _share(table: Paytable, result: Any) -> markup.Html:
    share = table.share(result)
    return _pair(number(share, _PLACES), markup.bar(min(float(share), 1)) if share else "")


def _balance_sheet(table: Paytable) -> str:
    places = _PLACES if table.is_fair else places_apart(abs(table.edge), ROUNDING, _PLACES)
    expected = _("Expected payout: {amount}.").format(amount=number(1 - table.edge, places))
    return f"{expected} {table.verdict()}"


def _judgement(design: Design) -> markup.Html:
    table = design.table
    headline = f"{'✓' if table.is_fair else '✗'} {_balance_sheet(table)}"
    return markup.join(markup.paragraph(headline, strong=True), markup.paragraph(table.risk()))


def _payouts_to_copy(design: Design) -> markup.Html:
    """The first game's payouts as Python, for the learner to hand in."""
    if design.game:
        return markup.join()
    prizes = design.table.payouts.items()
    written = design.table.written
    code = ", ".join(f"{written(end)}: {float(payout):.15g}" for end, payout in prizes if payout)
    return markup.join(_("To copy:"), markup.Html(f" <code>{{{markupsafe.escape(code)}}}</code>"))


def _plot_evening(design: Design, ax: Axes) -> None:
    gains = {result: float(payout - 1) for result, payout in design.table.payouts.items()}
    source = generator(design.evening)
    deals = [design.table.odds.sample(_ROUNDS, source) for _player in range(_PLAYERS)]
    paths = [list(accumulate(map(gains.__getitem__, deal), initial=0.0)) for deal in deals]
    ax.axhline(0, color=style.INK, lw=0.8)
    lines = [ax.plot(path, color=style.BLUE, lw=1)[0] for path in paths]
    lines[0].set_label(_("one player"))
    expected = [0, -_ROUNDS * float(design.table.edge)]
    ax.plot([0, _ROUNDS], expected, "--", color=style.ORANGE, lw=2.5, label=_("expected value"))
    style.number_ticks(ax.yaxis)
    style.legend_above(ax)
    title = _("Players ahead after {rounds} rounds: {ahead} of {players}").format(
        rounds=_ROUNDS, ahead=sum(round(path[-1], _PLACES) > 0 for path in paths), players=_PLAYERS
    )
    alt = _("The players end on {results} chips. The expected value is {expected}.").format(
        results="; ".join(number(path[-1], signed=True) for path in paths),
        expected=number(expected[-1]),
    )
    style.finish(ax, title, _("rounds played"), _("chips won or lost"), alt)
