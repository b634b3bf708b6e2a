"""The widget of lesson 26: two piles of cards as polynomials, and their product as bars."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

import ipywidgets as ipw
from matplotlib.axes import Axes

from handlab.plots import style
from handlab.text.language import _
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row

_USUAL, _TOP_CARD = (1, 2, 3, 4, 5, 6), 9
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Piles:
    """The numbers on the cards of two piles."""

    a: tuple[int, ...] = _USUAL
    b: tuple[int, ...] = _USUAL

    @property
    def totals(self) -> list[int]:
        """The total of each pair of cards, rising."""
        return sorted(first + second for first in self.a for second in self.b)


def polynomial(cards: Iterable[int]) -> str:
    """The sum of s to the power of each card."""

    def term(power: int, ways: int) -> str:
        letter = {0: "", 1: "s"}.get(power, "s" + str(power).translate(_RAISED))
        return letter if letter and ways == 1 else f"{ways}{letter}"

    return " + ".join(term(*each) for each in sorted(Counter(cards).items()))


class PolynomialPiles(StatefulWidget[Piles]):
    """Number the cards of two piles, and watch the product of their polynomials count the totals.

    Examples
    --------
    >>> PolynomialPiles()
    A(s) = s + s² + s³ + s⁴ + s⁵ + s⁶...
    """

    css = """
    .hl-PolynomialPiles .widget-vslider { width: 42px; height: 150px; margin: 0; }
    .hl-PolynomialPiles .widget-vslider .widget-label { font-weight: 700; }
    .hl-PolynomialPiles .widget-vslider .widget-readout { min-width: 0; width: 32px; }
    """

    def __init__(self) -> None:
        super().__init__(Piles())
        places = range(len(_USUAL))
        self.arrange(
            row(*(row(*(self._card_slider(pile, place) for place in places)) for pile in "ab")),
            self.status,
            self.plot(_plot_totals),
            self.summary_pane(),
        )

    def _card_slider(self, pile: str, place: int) -> Widget:
        name = f"{pile.upper()}{place + 1}"
        slider = ipw.IntSlider(description=name, max=_TOP_CARD, orientation="vertical")

        def renumbered(state: Piles, card: int) -> Piles:
            cards = getattr(state, pile)
            return replace(state, **{pile: (*cards[:place], card, *cards[place + 1 :])})

        return self.connect(name, slider, lambda state: getattr(state, pile)[place], renumbered)

    def summary(self, state: Piles) -> str:
        return "\n".join(_facts(state))


def _verdict(state: Piles) -> str:
    if state.totals == Piles().totals:
        return _("Every total has its usual chance.")
    return _("The totals do not have their usual law.")


def _facts(state: Piles) -> list[str]:
    return [
        f"A(s) = {polynomial(state.a)}",
        f"B(s) = {polynomial(state.b)}",
        f"A(s) B(s) = {polynomial(state.totals)}",
        _verdict(state),
    ]


def _plot_totals(state: Piles, ax: Axes) -> None:
    ways, usual = Counter(state.totals), Counter(Piles().totals)
    ax.bar(list(ways), list(ways.values()), color=style.BLUE, label=_("your piles"))
    ax.plot(list(usual), list(usual.values()), "o", color=style.INK, label=_("the usual piles"))
    top = 1.1 * max(*ways.values(), *usual.values())
    ax.set(xlim=(-0.7, 2 * _TOP_CARD + 0.7), ylim=(0, top), xticks=range(2 * _TOP_CARD + 1))
    ax.locator_params(axis="y", nbins=4, integer=True)
    style.legend_above(ax)
    title = _("The coefficients of the product count the totals")
    alt = " ".join(_facts(state)[2:])
    style.finish(ax, title, _("total, or power of s"), _("ways in 36"), alt)
