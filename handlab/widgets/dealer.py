"""The widget of lesson 08."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from html import escape
from typing import NamedTuple, TypeAlias

from matplotlib.axes import Axes

from handlab import blackjack
from handlab.blackjack import Total
from handlab.blackjack.chart import UPCARDS
from handlab.blackjack.dealer import BLACKJACK, BUST, ENDINGS, Ending
from handlab.blackjack.shoe import Upcard, read_upcard
from handlab.cards.deck import Card, Rank, tile_of
from handlab.plots import style
from handlab.probability.distribution import Distribution
from handlab.text import markup
from handlab.text.labels import label
from handlab.text.language import _, ngettext
from handlab.text.numbers import number, percent
from handlab.widgets.framework.card_buttons import card_button
from handlab.widgets.framework.stateful import StatefulWidget, grid, row

Place: TypeAlias = Total | Ending
Step: TypeAlias = Distribution[Place]


@lru_cache(maxsize=16)
def _steps(upcard: int, rules: blackjack.Rules, peeked: bool) -> list[Step]:
    steps = blackjack.dealer_steps(upcard, rules)
    return [step.given(lambda place: place != BLACKJACK) for step in steps] if peeked else steps


@dataclass(frozen=True)
class Flow:
    upcard: int
    draws: int = 0
    decks: int = 6
    hit_soft_17: bool = False
    peeked: bool = False

    @property
    def steps(self) -> list[Step]:
        rules = blackjack.Rules(decks=self.decks, hit_soft_17=self.hit_soft_17)
        return _steps(self.upcard, rules, self.peeked)

    @property
    def so_far(self) -> list[Step]:
        """The steps up to now. `draws` may pass the last, so the end stays the end under new rules."""
        return self.steps[: self.draws + 1]

    @property
    def is_moving(self) -> bool:
        return len(self.so_far) < len(self.steps)


class Shares(NamedTuple):
    bust: Fraction
    standing: Fraction
    drawing: Fraction

    @classmethod
    def of(cls, step: Step) -> "Shares":
        drawing = step.probability(lambda place: isinstance(place, Total))
        return cls(step[BUST], 1 - drawing - step[BUST], drawing)


class DealerFlow(StatefulWidget[Flow]):
    """Follow the probability from the dealer's up card to the end of the hand, a draw at a time.

    Parameters
    ----------
    upcard : the up card to start with.

    Examples
    --------
    >>> DealerFlow()
    All the probability sits on the up card. Draw a card to set it moving.
    ...
    """

    css = """
    .hl-flow { display: flex; flex-wrap: wrap; gap: 4px 18px; align-items: flex-start; }
    .hl-flow table { flex: 1 1 170px; border-collapse: collapse; line-height: 18px; }
    .hl-flow caption { caption-side: top; text-align: left; font-weight: 700; padding: 2px 0;
      color: inherit; border-bottom: 1px solid #888; }
    .hl-flow th { min-width: 68px; font-weight: 400; text-align: left; white-space: nowrap; }
    .hl-flow td { white-space: nowrap; text-align: right; font-variant-numeric: tabular-nums; }
    .hl-flow .hl-track { width: 100%; }
    .hl-flow .hl-track div { display: flex; }
    .hl-flow .hl-amount { min-width: 48px; padding-right: 6px; }
    .hl-flow .hl-track span { height: 12px; background: #2a86c7; }
    .hl-flow .hl-track .hl-arrived { animation: hl-grow 0.5s ease-out;
      background: repeating-linear-gradient(135deg, #e69f00 0 4px, #8a5f00 4px 5px); }
    @keyframes hl-grow { from { width: 0; } }
    @media (prefers-reduced-motion) { .hl-flow .hl-track .hl-arrived { animation: none; } }
    """

    def __init__(self, upcard: Upcard = "6") -> None:
        super().__init__(Flow(read_upcard(upcard)), read_upcard(upcard))
        upcards = [
            card_button(self, Card(Rank(value)), _turn_up, lambda flow: [Card(Rank(flow.upcard))])
            for value in UPCARDS
        ]
        self.arrange(
            row(self.pane(lambda _flow: _("Up card")), grid(upcards, len(upcards))),
            row(
                self.button("draw", _("Draw a card"), _draw, primary=True),
                self.button("back", _("Step back"), _back),
                self.button("finish", _("Run to the end"), _finish),
                self.button("restart", _("Back to the up card"), _restart),
            ),
            row(
                self.choice("decks", _("Decks"), {number(n): n for n in (1, 2, 6, 8)}),
                self.checkbox("hit_soft_17", _("Dealer hits soft 17")),
                self.checkbox("peeked", _("The peek found no blackjack")),
            ),
            self.status,
            self.pane(_headline, announce=True),
            self.pane(_places),
            self.plot(_plot_shares, height=2.4),
        )

    def preview_tiles(self, state: Flow) -> list[markup.Tile]:
        return [tile_of(Card(Rank(state.upcard)))]

    def summary(self, state: Flow) -> str:
        return f"{_progress(state)}\n{_shares_in_words(state.so_far[-1])}"


def _turn_up(flow: Flow, card: Card) -> Flow:
    """A finished flow stays finished, so that up cards can be compared with a click each."""
    turned = replace(flow, upcard=card.rank.value)
    return _restart(turned) if flow.is_moving else _finish(turned)


def _draw(flow: Flow) -> Flow:
    return replace(flow, draws=flow.draws + 1)


def _back(flow: Flow) -> Flow:
    return replace(flow, draws=max(len(flow.so_far) - 2, 0))


def _finish(flow: Flow) -> Flow:
    return replace(flow, draws=21)  # Every card adds at least 1, so no hand lasts this long.


def _restart(flow: Flow) -> Flow:
    return replace(flow, draws=0)


def _progress(flow: Flow) -> str:
    draws = len(flow.so_far) - 1
    if not draws:
        return _("All the probability sits on the up card. Draw a card to set it moving.")
    if not flow.is_moving:
        return _("After {draws} draws, every hand has stopped.").format(draws=draws)
    return ngettext(
        "After {draws} draw, the hole card.", "After {draws} draws, hole card included.", draws
    ).format(draws=draws)


def _shares_in_words(step: Step) -> str:
    shares = {name: percent(share) for name, share in Shares.of(step)._asdict().items()}
    return _("Still drawing: {drawing}. Standing: {standing}. Bust: {bust}.").format(**shares)


def _headline(flow: Flow) -> markup.Html:
    return markup.join(
        markup.paragraph(_progress(flow), strong=True),
        markup.paragraph(_shares_in_words(flow.so_far[-1])),
    )


def _places(flow: Flow) -> markup.Html:
    """Every place that the flow visits. The rows stay put, so that only probability moves."""
    totals = sorted({place for step in flow.steps for place in step if isinstance(place, Total)})
    groups: dict[str, Sequence[Place]] = {
        _("Still drawing, hard"): [total for total in totals if not total.soft],
        _("Still drawing, soft"): [total for total in totals if total.soft],
        _("Stopped"): ENDINGS,
    }
    tables = "".join(
        f"<table><caption>{escape(title)}</caption>"
        f"{''.join(_place_row(flow, place) for place in places)}</table>"
        for title, places in groups.items()
        if places
    )
    key = _("Striped: arrived with the last card. Plain: was there already.")
    return markup.join(markup.Html(f'<div class="hl-flow">{tables}</div>'), markup.paragraph(key))


def _place_row(flow: Flow, place: Place) -> str:
    *earlier, now = flow.so_far
    # A hand that is still drawing never stays on its total, so all that is there is new.
    stayed = earlier[-1][place] if earlier and not isinstance(place, Total) else Fraction(0)
    full_width = max(Fraction(1, 2), *now.values())
    plain, striped = (float(part / full_width) for part in (stayed, now[place] - stayed))
    return (
        f'<tr><th scope="row">{escape(label(place))}</th>'
        f'<td class="hl-amount">{escape(percent(now[place])) if place in now else "–"}</td>'
        f'<td class="hl-track"><div><span style="width:{plain:.1%}"></span>'
        f'<span class="hl-arrived" style="width:{striped:.1%}"></span></div></td></tr>'
    )


def _plot_shares(flow: Flow, ax: Axes) -> None:
    looks = (
        (_("bust"), style.VERMILION, "xx"),
        (_("standing"), style.GREEN, ".."),
        (_("still drawing"), style.SKY, ""),
    )
    history = [Shares.of(step) for step in flow.so_far]
    for layer, (name, colour, hatch) in enumerate(looks):
        # One filled staircase a layer repaints much faster than a bar for each draw.
        ax.stairs(
            [float(sum(shares[: layer + 1])) for shares in history],
            [draws - 0.5 for draws in range(len(history) + 1)],
            baseline=[float(sum(shares[:layer])) for shares in history],
            fill=True,
            facecolor=colour,
            edgecolor=style.INK,
            hatch=hatch,
            label=name,
        )
    draws = len(flow.steps)
    ax.set(xlim=(-0.5, 1.4 * draws), ylim=(0, 1), xticks=range(draws))
    style.percent_ticks(ax.yaxis)
    style.legend(ax, loc="center right", reverse=True)
    style.finish(
        ax,
        _("The probability moves, but always adds up to 100%"),
        _("cards drawn after the up card"),
        _("chance"),
        _shares_in_words(flow.so_far[-1]),
    )
