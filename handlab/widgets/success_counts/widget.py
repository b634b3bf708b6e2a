"""The widget of lesson 14."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, sqrt

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from handlab.arguments import one_of
from handlab.plots import style
from handlab.plots.general import in_words
from handlab.text import markup
from handlab.text.language import _
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, row
from handlab.widgets.success_counts.model import CountLaw

_DECK = 52
_DECKS = (1, 2, 4, 8, 20, 100)
_TRIALS = (6, 10, 20, 50, 100, 500, 5000)


@dataclass(frozen=True)
class Counting:
    setting: str
    k: int = 3
    cumulative: bool = False
    decks: int = 1
    draws: int = 13
    wanted: int = 13
    """How many cards of each deck are successes."""
    trials: int = 6
    mean: int = 3

    @property
    def laws(self) -> tuple[CountLaw, CountLaw]:
        """The true law, then the simpler one that may stand in for it."""
        if self.setting == "shoe":
            return (
                CountLaw.hypergeometric(self.draws, _DECK * self.decks, self.wanted * self.decks),
                CountLaw.binomial(self.draws, Fraction(self.wanted, _DECK)),
            )
        return (
            CountLaw.binomial(self.trials, Fraction(self.mean, self.trials)),
            CountLaw.poisson(Fraction(self.mean)),
        )


class SuccessCounts(StatefulWidget[Counting]):
    """Two laws of one count: dealt or put back, for a "shoe"; binomial or Poisson, for "rare".

    Parameters
    ----------
    setting : "shoe" compares dealing with putting back, and "rare" the binomial law with
        Poisson's.

    Examples
    --------
    >>> SuccessCounts()
    Cards: N = 52. Successes among them: K = 13. Drawn: n = 13.
    ...
    """

    css = ".hl-SuccessCounts th { white-space: nowrap; }"

    def __init__(self, setting: str = "shoe") -> None:
        one_of("setting", setting, ("shoe", "rare"))
        super().__init__(Counting(setting), setting)
        if setting == "shoe":
            controls = [
                self.choice("wanted", _("Cards to count"), {_("the hearts"): 13, _("the aces"): 4}),
                self.choice("decks", _("Decks in the shoe"), {number(n): n for n in _DECKS}),
                self.slider("draws", _("Cards drawn, n"), 1, _DECK),
            ]
        else:
            controls = [
                self.choice("trials", _("Trials, n"), {number(n): n for n in _TRIALS}),
                self.slider("mean", _("Mean count, np"), 1, min(_TRIALS) - 1),
            ]
        self.arrange(
            row(*controls),
            row(
                self.slider("k", _("Successes, k"), 0, 20 if setting == "shoe" else 12),
                self.checkbox("cumulative", _("Plot P(X ≤ k)")),
            ),
            self.status,
            self.pane(_describe, announce=True),
            self.plot(_plot),
        )

    def summary(self, state: Counting) -> str:
        header, rows = _table(state)
        lines = [
            f"{name} — " + "; ".join(map(" = ".join, zip(header[1:], cells, strict=True)))
            for name, *cells in rows
        ]
        return "\n".join([_setting(state), *lines])


def _names(state: Counting) -> tuple[str, str]:
    if state.setting == "shoe":
        return _("dealt (hypergeometric)"), _("put back (binomial)")
    return _("binomial law"), _("Poisson law")


def _setting(state: Counting) -> str:
    if state.setting == "shoe":
        return _("Cards: N = {cards}. Successes among them: K = {wanted}. Drawn: n = {n}.").format(
            cards=number(_DECK * state.decks),
            wanted=number(state.wanted * state.decks),
            n=state.draws,
        )
    return _("{n} independent trials, each with chance p = {p}.").format(
        n=number(state.trials), p=percent(Fraction(state.mean, state.trials), 2)
    )


def _chance(value: float, possible: bool, certain: bool) -> str:
    """Rounding must not make a chance look impossible or certain."""
    if certain or not possible:
        return percent(int(certain), 0)
    if value < 0.001:
        return f"<{percent(0.001)}"
    return f">{percent(0.999)}" if value > 0.999 else percent(value)


def _table(state: Counting) -> tuple[list[str], list[list[str]]]:
    k, rows = state.k, []
    for name, law in zip(_names(state), state.laws, strict=True):
        exactly, at_most = law.exactly(k), law.at_most(k)
        # The possible counts are an unbroken run.
        none_above = at_most > 0 and law.exactly(k + 1) == 0
        rows.append(
            [
                name,
                number(law.mean, 2),
                number(law.variance, 3),
                _chance(exactly, exactly > 0, exactly > 0 and not law.variance),
                _chance(at_most, at_most > 0, none_above),
            ]
        )
    return ["", _("mean count"), _("variance"), f"P(X = {k})", f"P(X ≤ {k})"], rows


def _describe(state: Counting) -> markup.Html:
    return markup.join(markup.paragraph(_setting(state)), markup.table(*_table(state)))


def _plot(state: Counting, ax: Axes) -> None:
    true, simpler = state.laws
    counts = range(max(ceil(simpler.mean + 4 * sqrt(simpler.variance)), state.k) + 1)
    bars, dots = (
        {k: (law.at_most if state.cumulative else law.exactly)(k) for k in counts}
        for law in (true, simpler)
    )
    first, second = _names(state)
    # One collection paints far faster than a patch for each bar.
    width = min(260 / len(counts), 30)
    ax.vlines(counts, 0, list(bars.values()), colors=style.BLUE, lw=width, capstyle="butt")
    ax.plot([], [], "s", color=style.BLUE, label=first)
    ax.plot(counts, list(dots.values()), "D", color=style.ORANGE, mec=style.INK, ms=5, label=second)
    top = max(*bars.values(), *dots.values())
    ax.vlines(state.k, 0, 1.04 * top, colors=style.INK, linestyles=":", lw=1)
    ax.set(xlim=(-0.7, counts[-1] + 0.7), ylim=(0, 1.06 * top))
    ax.xaxis.set_major_locator(MaxNLocator(14, integer=True, steps=[1, 2, 5, 10]))
    style.percent_ticks(ax.yaxis)
    style.legend_above(ax)
    if state.setting == "shoe":
        title = _("Same mean; dealing keeps {share} of the variance")
    else:
        title = _("Same mean; the binomial has {share} of Poisson's variance")
    style.finish(
        ax,
        title.format(share=percent(true.variance / simpler.variance)),
        _("number of successes, k"),
        "P(X ≤ k)" if state.cumulative else "P(X = k)",
        f"{first}: {in_words(bars, True)} {second}: {in_words(dots, True)}",
    )
