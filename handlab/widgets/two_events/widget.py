"""The widget of lesson 13."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import product
from typing import Any

import markupsafe
from matplotlib.axes import Axes

from handlab import plots
from handlab.arguments import one_of
from handlab.cards.deck import JOKER, RANKS, Card, Rank, Suit
from handlab.text import markup
from handlab.text.language import N_, _
from handlab.text.numbers import percent
from handlab.widgets.framework.card_buttons import card_button
from handlab.widgets.framework.stateful import StatefulWidget, Widget, grid, row, show_if
from handlab.widgets.two_events.model import EventPair

_CARDS = {
    str(card): card for suit in reversed(Suit) for rank in RANKS for card in [Card(rank, suit)]
}
_ROLLS = {f"{first}-{second}": (first, second) for first, second in product(range(1, 7), repeat=2)}
_GRIDS: dict[str, dict[str, Any]] = {"cards": _CARDS, "dice": _ROLLS}
_BY_HAND = N_("as I mark it")
_EVENTS: dict[str, dict[str, Callable[[Any], bool]]] = {
    "cards": {
        N_("a heart"): lambda card: card.suit is Suit.HEARTS,
        N_("a king"): lambda card: card.rank is Rank.KING,
        N_("a spade"): lambda card: card.suit is Suit.SPADES,
        N_("a red card"): lambda card: card.suit.is_red,
        N_("a face card"): lambda card: card.rank > Rank.TEN,
    },
    "dice": {
        N_("the first die is 3"): lambda roll: roll[0] == 3,
        N_("the sum is 7"): lambda roll: sum(roll) == 7,
        N_("the sum is 8"): lambda roll: sum(roll) == 8,
        N_("a double"): lambda roll: roll[0] == roll[1],
        N_("the first die is even"): lambda roll: roll[0] % 2 == 0,
        N_("the second die is even"): lambda roll: roll[1] % 2 == 0,
        N_("the sum is even"): lambda roll: sum(roll) % 2 == 0,
    },
}


def _ready_made(among: str) -> dict[str, frozenset[str]]:
    return {
        name: frozenset(code for code, outcome in _GRIDS[among].items() if test(outcome))
        for name, test in _EVENTS[among].items()
    }


@dataclass(frozen=True)
class Marks:
    among: str
    a: frozenset[str]
    b: frozenset[str]
    brush: str = "a"
    joker: bool = False
    revealed: bool = False

    @property
    def pair(self) -> EventPair:
        outcomes = {*_GRIDS[self.among], *([str(JOKER)] if self.joker else [])}
        return EventPair.of(self.a & outcomes, self.b & outcomes, len(outcomes))


class TwoEvents(StatefulWidget[Marks]):
    """Mark two events among the "cards" or the rolls of two "dice", and test the product rule.

    Parameters
    ----------
    among : "cards" or "dice".

    Examples
    --------
    >>> TwoEvents()
    P(A) = 13/52...
    """

    css = """
    .hl-TwoEvents .hl-grid .widget-button.hl-in-a, .hl-TwoEvents .hl-key-a {
      background: #b5dcf7; color: #1a1a1a; }
    .hl-TwoEvents .hl-grid .widget-button.hl-in-a.hl-red { color: #a01020; }
    .hl-TwoEvents .hl-grid .widget-button.hl-in-b, .hl-TwoEvents .hl-key-b { border: 3px dashed #d55e00; }
    .hl-TwoEvents .hl-key-a, .hl-TwoEvents .hl-key-b { padding: 0 6px; border-radius: 4px; }
    .hl-TwoEvents .hl-grid .widget-button.hl-roll { width: 52px; height: 32px; line-height: 24px; }
    """

    def __init__(self, among: str = "cards") -> None:
        one_of("among", among, tuple(_GRIDS))
        first, second, *_others = _ready_made(among).values()
        super().__init__(Marks(among, first, second), among)
        tools = [self.choice("brush", _("A click marks or unmarks"), {"A": "a", "B": "b"})]
        if among == "cards":
            tools.append(self.checkbox("joker", _("Add a joker")))
        self.arrange(
            row(self._event_list("a"), self._event_list("b")),
            row(*tools),
            self._cards() if among == "cards" else self._rolls(),
            row(self.checkbox("revealed", _("Show the verdict"))),
            self.status,
            self.pane(_describe, announce=True),
            self.plot(
                _plot, height=1.9, left=0.2, depends_on=lambda marks: (marks.pair, marks.revealed)
            ),
        )

    def _event_list(self, field: str) -> Widget:
        """It names the marked set if that is one of its events, and otherwise says so."""
        events = {_(name): event for name, event in _ready_made(self.state.among).items()}

        def offer(marks: Marks) -> None:
            marked = getattr(marks, field)
            own = {} if marked in events.values() else {_(_BY_HAND): marked}
            if (options := tuple((events | own).items())) != self.controls[field].options:
                self.controls[field].options = options

        self.watch(offer)
        return self.choice(field, _("Event {name}").format(name=field.upper()), events)

    def _cards(self) -> Widget:
        buttons = [
            card_button(self, card, lambda marks, card: _toggle(str(card), marks))
            for card in (*_CARDS.values(), JOKER)
        ]
        for button, card in zip(buttons, (*_CARDS.values(), JOKER), strict=True):
            self.watch(partial(_show_marks, button, str(card), card.name))
        joker = row(buttons.pop())
        self.watch(lambda marks: show_if(joker, marks.joker))
        return row(grid(buttons, len(RANKS)), joker)

    def _rolls(self) -> Widget:
        for code in _ROLLS:
            button = self.button(
                code,
                code.replace("-", " · "),
                partial(_toggle, code),
                classes=["hl-card", "hl-roll"],
            )
            self.watch(partial(_show_marks, button, code, button.description))
        return grid([self.controls[code] for code in _ROLLS], 6)

    def summary(self, state: Marks) -> str:
        return "\n".join([*_chances(state.pair), _verdict(state)])


def _toggle(code: str, marks: Marks) -> Marks:
    return replace(marks, **{marks.brush: getattr(marks, marks.brush) ^ {code}})


def _show_marks(button: Widget, code: str, name: str, marks: Marks) -> None:
    inside = [letter for letter in "ab" if code in getattr(marks, letter)]
    for letter in "ab":
        (button.add_class if letter in inside else button.remove_class)(f"hl-in-{letter}")
    button.tooltip = " · ".join([name, *map(str.upper, inside)])


def _chances(pair: EventPair) -> list[str]:
    events = {"A": pair.a, "B": pair.b, _("A and B"): pair.both, _("A or B"): pair.either}
    return [f"P({name}) = {count}/{pair.outcomes}" for name, count in events.items()]


def _verdict(marks: Marks) -> str:
    if not marks.revealed:
        return _("Decide whether A and B are independent, then show the verdict.")
    pair = marks.pair
    if pair.is_independent:
        words = _("Independent: P(A and B) and P(A) × P(B) are both {together}.")
    elif not pair.both:
        words = _("Disjoint, and so dependent: P(A and B) is 0, but P(A) × P(B) is {product}.")
    else:
        words = _("Dependent: P(A and B) is {together}, but P(A) × P(B) is {product}.")
    return words.format(
        together=percent(pair.together, 2, beside=pair.product),
        product=percent(pair.product, 2, beside=pair.together),
    )


def _describe(marks: Marks) -> markup.Html:
    a, b, *others = map(markupsafe.escape, _chances(marks.pair))
    keys = [f'<span class="hl-key-a">{a}</span>', f'<span class="hl-key-b">{b}</span>', *others]
    chances = markup.Html(" &emsp; ".join(keys))
    return markup.join(markup.paragraph(chances), markup.paragraph(_verdict(marks), strong=True))


def _plot(marks: Marks, ax: Axes) -> None:
    pair = marks.pair
    values = {f"P({_('A and B')})": pair.together, "P(A) × P(B)": pair.product}
    if not marks.revealed:
        title = _("Does knowing B change the chance of A?")
        values = {"P(A)": Fraction(pair.a, pair.outcomes), "P(B)": Fraction(pair.b, pair.outcomes)}
    elif pair.is_independent:
        title = _("Knowing that B happened says nothing about A")
    elif pair.together > pair.product:
        title = _("Knowing that B happened makes A likelier")
    else:
        title = _("Knowing that B happened makes A less likely")
    plots.bars(values, title=title, xlabel="", ylabel=_("chance"), horizontal=True, ax=ax)
