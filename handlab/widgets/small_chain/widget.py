"""The widget of lesson 20."""

from dataclasses import dataclass, replace
from fractions import Fraction
from html import escape
from itertools import product

import ipywidgets as ipw
from matplotlib.axes import Axes

from handlab import plots
from handlab.arguments import one_of
from handlab.errors import HandError
from handlab.plots import style
from handlab.text import markup
from handlab.text.language import N_, _
from handlab.text.numbers import percent
from handlab.widgets.framework.stateful import StatefulWidget, Widget, grid, row
from handlab.widgets.small_chain.model import Chances, LongRun, Weights, forecasts, long_run

_NAMES = "ABC"
_MOVES = list(product(range(len(_NAMES)), repeat=2))
_LAST_STEP, _HEAVIEST = 20, 10
_EDITED = N_("my own chain")
_EXAMPLES: dict[str, tuple[str, Weights]] = {
    "weather": (N_("sun, cloud and rain"), ((8, 2, 0), (4, 4, 2), (0, 4, 6))),
    "roundabout": (N_("a roundabout"), ((0, 1, 0), (0, 0, 1), (1, 0, 0))),
    "traps": (N_("two traps"), ((5, 3, 2), (0, 1, 0), (0, 0, 1))),
    "pages": (N_("three web pages"), ((0, 1, 1), (0, 0, 1), (1, 0, 0))),
}
# Points of the diagram are complex numbers, which are easy to turn and to scale.
_PLACES = (120 + 66j, 198 + 196j, 42 + 196j)
_LOOPS = (-1j, 0.34 + 0.94j, -0.34 + 0.94j)
_RADIUS = 19


@dataclass(frozen=True)
class Run:
    weights: Weights
    first: int = 0
    step: int = 1

    @property
    def forecasts(self) -> tuple[Chances, ...]:
        return forecasts(self.weights, self.first, _LAST_STEP)

    @property
    def long_run(self) -> LongRun:
        return long_run(self.weights, self.first)


class SmallChain(StatefulWidget[Run]):
    """Edit a chain of three states: "weather", "roundabout", "traps" or "pages". Does it settle?

    Parameters
    ----------
    example : "weather", "roundabout", "traps" or "pages".

    Examples
    --------
    >>> SmallChain()
    A→A 80% · A→B 20% · B→A 40% · B→B 40% · B→C 20% · C→B 40% · C→C 60%...
    """

    css = ".hl-SmallChain .hl-grid .widget-label { margin-right: 4px; }"

    def __init__(self, example: str = "weather") -> None:
        one_of("example", example, tuple(_EXAMPLES))
        super().__init__(Run(_EXAMPLES[example][1]), example)
        starts = {name: place for place, name in enumerate(_NAMES)}
        editor = [
            row(self._example_list(), self.choice("first", _("Start in"), starts)),
            self.pane(lambda _run: _("Weights: a move’s chance is its share of its row.")),
            grid([self._weight_list(*move) for move in _MOVES], len(_NAMES)).add_class("hl-table"),
            self.slider("step", _("Steps taken"), 0, _LAST_STEP),
        ]
        self.arrange(
            editor[0],
            row(ipw.VBox(editor[1:], layout={"width": "296px"}), self.pane(_diagram)),
            self.status,
            self.pane(_describe, announce=True),
            self.plot(_plot),
        )

    def _example_list(self) -> Widget:
        """It names the table if that is one of its examples, and otherwise says so."""
        examples = {_(name): weights for name, weights in _EXAMPLES.values()}

        def offer(run: Run) -> None:
            own = {} if run.weights in examples.values() else {_(_EDITED): run.weights}
            if (options := tuple((examples | own).items())) != self.controls["weights"].options:
                self.controls["weights"].options = options

        self.watch(offer)
        return self.choice("weights", _("Chain"), examples)

    def _weight_list(self, source: int, target: int) -> Widget:
        control = ipw.Dropdown(description=_move(source, target), options=range(_HEAVIEST + 1))
        return self.connect(
            _NAMES[source] + _NAMES[target],
            control,
            lambda run: run.weights[source][target],
            lambda run, weight: _reweighted(run, source, target, weight),
        )

    def summary(self, state: Run) -> str:
        return "\n".join([_moves_in_words(state), *_findings(state)])


def _reweighted(run: Run, source: int, target: int, weight: int) -> Run:
    rows = [list(weights) for weights in run.weights]
    rows[source][target] = weight
    if not any(rows[source]):
        message = _(
            "From {state} the chain must go somewhere. Raise another weight in its row first."
        )
        raise HandError(message.format(state=_NAMES[source]))
    return replace(run, weights=tuple(map(tuple, rows)))


def _move(source: int, target: int) -> str:
    return f"{_NAMES[source]}→{_NAMES[target]}"


def _arrows(run: Run) -> dict[tuple[int, int], str]:
    return {
        (source, target): percent(Fraction(weight, sum(run.weights[source])), 0)
        for source, target in _MOVES
        if (weight := run.weights[source][target])
    }


def _moves_in_words(run: Run) -> str:
    return " · ".join(f"{_move(*move)} {chance}" for move, chance in _arrows(run).items())


def _listed(chances: Chances) -> str:
    return " · ".join(f"{name} {percent(p)}" for name, p in zip(_NAMES, chances, strict=True))


def _findings(run: Run) -> list[str]:
    return [
        _("Forecast for step {step}: {chances}").format(
            step=run.step, chances=_listed(run.forecasts[run.step])
        ),
        _("Expected share of the time, in the long run: {chances}").format(
            chances=_listed(run.long_run.shares)
        ),
        _("These shares are the same from every start.")
        if run.long_run.same_from_every_start
        else _("These shares depend on the start."),
    ]


def _describe(run: Run) -> markup.Html:
    forecast, *others = _findings(run)
    return markup.join(markup.paragraph(forecast, strong=True), *map(markup.paragraph, others))


def _point(place: complex) -> str:
    return f"{place.real:.1f},{place.imag:.1f}"


def _words(place: complex, words: str, size: int) -> str:
    where = f'x="{place.real:.1f}" y="{place.imag:.1f}" dy="0.35em"'
    return f'<text {where} font-size="{size}" text-anchor="middle">{escape(words)}</text>'


def _arrow(source: int, target: int, chance: str) -> str:
    start, end = _PLACES[source], _PLACES[target]
    if source == target:
        out = _LOOPS[source]
        tail, tip = (start + _RADIUS * out * (0.87 + side) for side in (-0.5j, 0.5j))
        bends = [start + out * (46 + side) for side in (-22j, 22j)]
        label = start + 50 * out
    else:
        along = (end - start) / abs(end - start)
        tail, tip = start + _RADIUS * along * (0.97 - 0.25j), end - _RADIUS * along * (0.97 + 0.25j)
        bends = [tail + along * (25 - 4j), tip - along * (25 + 4j)]
        # Of two opposite arrows, the inner one has its label nearer its tail, clear of the others.
        is_outer = (target - source) % len(_NAMES) == 1
        label = (start + end) / 2 - along * (27j if is_outer else 12 + 24j)
    back = (bends[1] - tip) / abs(bends[1] - tip)
    head = " ".join(map(_point, (tip, tip + back * (9 + 4j), tip + back * (9 - 4j))))
    curve = f"M{_point(tail)} C{' '.join(map(_point, (*bends, tip)))}"
    return (
        f'<path d="{curve}" fill="none" stroke="currentColor"/><polygon points="{head}"/>'
        + _words(label, chance, 11)
    )


def _diagram(run: Run) -> markup.Html:
    """The likelier a state is at this step, the deeper its blue."""
    parts = [_arrow(*move, chance) for move, chance in _arrows(run).items()]
    for name, place, chance in zip(_NAMES, _PLACES, run.forecasts[run.step], strict=True):
        parts.append(
            f'<circle cx="{place.real}" cy="{place.imag}" r="{_RADIUS}" stroke="currentColor" '
            f'fill="{style.BLUE}" fill-opacity="{0.8 * float(chance):.2f}"/>{_words(place, name, 16)}'
        )
    return markup.Html(
        f'<svg role="img" aria-label="{escape(_moves_in_words(run))}" viewBox="0 5 240 250" '
        f'width="240" height="250" fill="currentColor">{"".join(parts)}</svg>'
    )


def _plot(run: Run, ax: Axes) -> None:
    if run.long_run.settles:
        title = _("From {state}, the forecast settles in the long run")
    else:
        title = _("From {state}, the forecast swings for ever")
    plots.lines(
        {
            name: {step: chances[place] for step, chances in enumerate(run.forecasts)}
            for place, name in enumerate(_NAMES)
        },
        title=title.format(state=_NAMES[run.first]),
        xlabel=_("steps taken"),
        ylabel=_("chance"),
        ax=ax,
    )
    ax.axvline(run.step, ymax=0.85, color=style.GREY, linewidth=1, zorder=0)
    ax.set_ylim(-0.04, 1.04)
    style.legend_above(ax)
