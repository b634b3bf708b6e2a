"""The widget of lesson 18."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil

import ipywidgets as ipw
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from handlab.arguments import whole_number
from handlab.errors import HandError
from handlab.plots import style
from handlab.text.language import N_, _
from handlab.text.numbers import number, percent
from handlab.widgets.bell_curve.model import BellFit, chebyshev_within, normal_within
from handlab.widgets.framework.stateful import StatefulWidget, Widget, row

_MOST_COPIES, _TOP_WEIGHT = 100, 20
_DEVIATIONS_SHOWN = 4.5
_BARS_WITH_GAPS = 70
_OWN_LAW = N_("as I draw it")
_LAWS = {
    N_("a flat digit"): (1,) * 10,
    N_("a valley"): (16, 9, 4, 1, 0, 0, 1, 4, 9, 16),
    N_("a slope"): (20, 12, 7, 4, 3, 2, 1, 1, 1, 1),
    N_("a rare nine"): (19, 0, 0, 0, 0, 0, 0, 0, 0, 1),
}


@lru_cache(maxsize=32)
def _fit(weights: tuple[int, ...], copies: int) -> BellFit:
    return BellFit({digit: weight for digit, weight in enumerate(weights) if weight}, copies)


@dataclass(frozen=True)
class Copies:
    weights: tuple[int, ...]
    copies: int
    deviations: int = 2

    @property
    def fit(self) -> BellFit:
        return _fit(self.weights, self.copies)


class BellCurve(StatefulWidget[Copies]):
    """Draw a law on the digits, add independent copies of it, and compare with the normal curve.

    Parameters
    ----------
    copies : the number of copies that are added at first.

    Examples
    --------
    >>> BellCurve()
    The sum has mean μ = 22.50 and standard deviation σ = 6.42.
    ...
    """

    css = """
    .hl-BellCurve .widget-vslider { width: 42px; height: 160px; margin: 0; }
    .hl-BellCurve .widget-hslider { width: 380px; }
    .hl-BellCurve .widget-vslider .widget-label { font-weight: 700; }
    .hl-BellCurve .widget-vslider .widget-readout { min-width: 0; width: 36px; }
    """

    def __init__(self, copies: int = 5) -> None:
        copies = whole_number("copies", copies, 1, _MOST_COPIES)
        super().__init__(Copies(next(iter(_LAWS.values())), copies), copies)
        self.arrange(
            row(self._law_list(), ipw.Label(_("Each slider sets the weight of its digit."))),
            row(*map(self._weight_slider, range(10))),
            row(
                self.slider("copies", _("Copies added"), 1, _MOST_COPIES),
                self.choice("deviations", _("Standard deviations"), {"1": 1, "2": 2, "3": 3}),
            ),
            self.status,
            self.plot(_plot, height=2.9),
            self.summary_pane(),
        )

    def _law_list(self) -> Widget:
        laws = {_(name): weights for name, weights in _LAWS.items()}

        def offer(state: Copies) -> None:
            own = {} if state.weights in laws.values() else {_(_OWN_LAW): state.weights}
            if (options := tuple((laws | own).items())) != self.controls["weights"].options:
                self.controls["weights"].options = options

        self.watch(offer)
        return self.choice("weights", _("One copy is"), laws)

    def _weight_slider(self, digit: int) -> Widget:
        slider = ipw.IntSlider(description=str(digit), max=_TOP_WEIGHT, orientation="vertical")
        return self.connect(
            f"weight_{digit}",
            slider,
            lambda state: state.weights[digit],
            lambda state, weight: _reweighted(state, digit, weight),
        )

    def summary(self, state: Copies) -> str:
        return "\n".join(_facts(state))


def _reweighted(state: Copies, digit: int, weight: int) -> Copies:
    weights = (*state.weights[:digit], weight, *state.weights[digit + 1 :])
    if sum(map(bool, weights)) < 2:
        raise HandError(_("Keep two digits possible: a sum that never varies has no bell curve."))
    return replace(state, weights=weights)


def _facts(state: Copies) -> list[str]:
    fit, k = state.fit, state.deviations
    return [
        _("The sum has mean μ = {mean} and standard deviation σ = {sd}.").format(
            mean=number(fit.mean, 2), sd=number(fit.curve.stdev, 2)
        ),
        _("It is less than {k}σ from μ with chance {exact}.").format(
            k=k, exact=percent(fit.within(k))
        ),
        _("Chebyshev promises at least {promise}. The normal curve says {normal}.").format(
            promise=percent(chebyshev_within(k)), normal=percent(normal_within(k))
        ),
    ]


def _outline(fit: BellFit, totals: Iterable[int], half: float) -> tuple[list[float], list[float]]:
    """Bars as one shape: hundreds of rectangles would be slow to repaint."""
    xs, ys = list[float](), list[float]()
    for total in totals:
        chance = fit.sums.counts[total] / fit.sums.total
        xs += [total - half, total - half, total + half, total + half]
        ys += [0, chance, chance, 0]
    return xs, ys


def _plot(state: Copies, ax: Axes) -> None:
    fit, k = state.fit, state.deviations
    mean, reach = fit.curve.mean, _DEVIATIONS_SHOWN * fit.curve.stdev
    low, high = mean - reach, mean + reach
    if state.copies == 1:  # The whole of the law that was drawn.
        low, high = min(low, -fit.step / 2), max(high, 9 + fit.step / 2)
    shown = [total for total in fit.sums if low - fit.step < total < high + fit.step]
    half = fit.step * (0.43 if len(shown) <= _BARS_WITH_GAPS else 0.5)
    bars = _outline(fit, shown, half)
    ax.fill(*bars, color=style.BLUE, linewidth=0, label=_("exact"))
    xs = [low + (high - low) * place / 160 for place in range(161)]
    heights = [fit.step * fit.curve.pdf(x) for x in xs]
    ax.plot(xs, heights, color=style.ORANGE, linewidth=2.2, label=_("normal curve"))
    top = 1.03 * max(*heights, *bars[1])
    edges = [mean - k * fit.curve.stdev, mean + k * fit.curve.stdev]
    ax.vlines(edges, 0, top, color=style.INK, linestyles=":", label=f"μ ± {k}σ")
    ax.set(xlim=(low, high), ylim=(0, top))
    ax.xaxis.set_major_locator(MaxNLocator(9, integer=True))
    style.number_ticks(ax.xaxis)
    style.percent_ticks(ax.yaxis)
    style.legend_above(ax)
    title = _("The curve is within {error} points of every “at most” chance").format(
        error=number(ceil(10_000 * fit.worst_error()) / 100, 2)
    )
    style.finish(ax, title, _("sum of the copies"), _("chance"), " ".join(_facts(state)))
