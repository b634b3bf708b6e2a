"""The widget of lesson 07."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple, TypeAlias

from matplotlib.axes import Axes
from matplotlib.patches import Patch, Polygon, Rectangle

from handlab import straights
from handlab.arguments import one_of
from handlab.limits import MAX_JOKERS
from handlab.plots import style
from handlab.probability.distribution import Distribution
from handlab.text import markup
from handlab.text.language import N_, _
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, row, show_if

Case: TypeAlias = tuple[bool, bool]
"""Whether each of two events happens."""

_YES_NO = (True, False)
_ZOOM_LEFT, _ZOOM_WIDTH = 1.2, 0.4
_LOOKS: dict[Case, tuple[str, str]] = {
    (True, True): (style.ORANGE, "//"),
    (True, False): (style.BLUE, ""),
    (False, True): (style.PINK, ".."),
    (False, False): ("#99999940", ""),
}


class Event(NamedTuple):
    happens: str
    fails: str

    def name(self, happens: bool = True) -> str:
        return _(self.happens if happens else self.fails)


@dataclass(frozen=True)
class Story:
    title: str
    events: tuple[Event, Event]
    cases: Callable[["Diagram"], Distribution[Case]]
    sliders: tuple[tuple[str, str, int, int], ...]
    """Each slider's field of the diagram, its words, and its range."""
    readings: tuple[str, str]
    """The conditional probability in words: given the first event, and given the second."""
    whole: str


def _hands(diagram: "Diagram") -> Distribution[Case]:
    return straights.cases(jokers=diagram.jokers).map(lambda case: (case[0] > 0, case[1]))


def _people(diagram: "Diagram") -> Distribution[Case]:
    """A percentage of a percentage is a whole number of people in 10,000."""
    ill, healthy = diagram.ill, 100 - diagram.ill
    return Distribution(
        {
            (True, True): ill * diagram.detected,
            (True, False): ill * (100 - diagram.detected),
            (False, True): healthy * diagram.false_alarms,
            (False, False): healthy * (100 - diagram.false_alarms),
        }
    )


_STORIES = {
    "jokers": Story(
        N_("Jokers and straights"),
        (Event(N_("joker"), N_("no joker")), Event(N_("straight"), N_("no straight"))),
        _hands,
        (("jokers", N_("Jokers in the deck"), 1, MAX_JOKERS),),
        (
            N_("Of the hands with a joker, {chance} are straights"),
            N_("Of the straights, {chance} hold a joker"),
        ),
        N_("all {count} hands"),
    ),
    "screening": Story(
        N_("A test for an illness"),
        (Event(N_("ill"), N_("healthy")), Event(N_("positive"), N_("negative"))),
        _people,
        (
            ("ill", N_("Base rate (%)"), 1, 50),
            ("detected", N_("Detection rate (%)"), 50, 100),
            ("false_alarms", N_("False alarm rate (%)"), 0, 50),
        ),
        (
            N_("Of the people who are ill, {chance} test positive"),
            N_("Of the people who test positive, {chance} are ill"),
        ),
        N_("all {count} people"),
    ),
}


@dataclass(frozen=True)
class Diagram:
    story: str
    flipped: bool = False
    jokers: int = 2
    ill: int = 1
    detected: int = 90
    false_alarms: int = 5

    @property
    def told(self) -> Story:
        return _STORIES[self.story]

    @cached_property
    def cases(self) -> Distribution[Case]:
        return self.told.cases(self)

    @property
    def condition(self) -> Event:
        return self.told.events[self.flipped]

    @property
    def asked(self) -> Event:
        return self.told.events[not self.flipped]

    def case(self, condition: bool, asked: bool) -> Case:
        return (asked, condition) if self.flipped else (condition, asked)

    def count(self, condition: bool, asked: bool) -> int:
        return self.cases.counts.get(self.case(condition, asked), 0)

    def column(self, condition: bool) -> int:
        return self.count(condition, True) + self.count(condition, False)

    def chance(self, condition: bool = True) -> Fraction:
        """The chance of the event asked about, given that the condition holds or fails."""
        return Fraction(self.count(condition, True), self.column(condition))


class AreaDiagram(StatefulWidget[Diagram]):
    """Two events as areas. Flip the condition: the overlap stays, and the whole changes.

    Parameters
    ----------
    story : "jokers" or "screening". With None, a list offers both.

    Examples
    --------
    >>> AreaDiagram()
    P(straight | joker) = 22,656 / 563,550 = 4.0%
    """

    css = ".hl-AreaDiagram .widget-slider{width:360px}"

    def __init__(self, story: str | None = None) -> None:
        first = "jokers" if story is None else story
        one_of("story", first, tuple(_STORIES))
        super().__init__(Diagram(first), story)
        titles = {_(told.title): name for name, told in _STORIES.items()}
        # In a lesson, the other story would give a prediction away.
        stories = [self.choice("story", _("Story"), titles)] if story is None else []
        self._sliders = {
            name: row(*(self.slider(field, _(text), *ends) for field, text, *ends in told.sliders))
            for name, told in _STORIES.items()
        }
        self.watch(self._show_sliders)
        self.arrange(
            row(self.button("flip", _("Flip the condition"), _flip, primary=True), *stories),
            *self._sliders.values(),
            self.status,
            self.pane(lambda state: markup.paragraph(_formula(state), strong=True), announce=True),
            self.plot(_plot_areas, height=3.4),
            self.pane(_table),
        )

    def _show_sliders(self, diagram: Diagram) -> None:
        for name, sliders in self._sliders.items():
            show_if(sliders, name == diagram.story)

    def summary(self, state: Diagram) -> str:
        return _formula(state)


def _flip(diagram: Diagram) -> Diagram:
    return replace(diagram, flipped=not diagram.flipped)


def _formula(diagram: Diagram) -> str:
    return (
        f"P({diagram.asked.name()} | {diagram.condition.name()}) = "
        f"{number(diagram.count(True, True))} / {number(diagram.column(True))} = "
        f"{percent(diagram.chance())}"
    )


def _table(diagram: Diagram) -> markup.Html:
    """The counts, laid out as the diagram is: a column for each side of the condition."""
    rows = [
        (diagram.asked.name(asked), diagram.count(True, asked), diagram.count(False, asked))
        for asked in (False, True)
    ]
    rows.append((_("total"), diagram.column(True), diagram.column(False)))
    return markup.table(
        ["", *map(diagram.condition.name, _YES_NO), _("total")],
        [
            [name, markup.Html(f"<b>{number(kept)}</b>"), number(rest), number(kept + rest)]
            for name, kept, rest in rows
        ],
    )


def _draw_column(ax: Axes, diagram: Diagram, condition: bool, left: float, width: float) -> None:
    share = float(diagram.chance(condition))
    for asked, bottom, height in ((True, 0.0, share), (False, share, 1 - share)):
        colour, hatch = _LOOKS[diagram.case(condition, asked)]
        ax.add_artist(
            Rectangle((left, bottom), width, height, fc=colour, hatch=hatch, ec="black", lw=0)
        )


def _plot_areas(diagram: Diagram, ax: Axes) -> None:
    """All the cases as a square, and beside it the condition's column, widened."""
    share, chance = diagram.column(True) / diagram.cases.total, diagram.chance()
    _draw_column(ax, diagram, True, 0, share)
    _draw_column(ax, diagram, False, share, 1 - share)
    _draw_column(ax, diagram, True, _ZOOM_LEFT, _ZOOM_WIDTH)
    for left, width in ((0, share), (_ZOOM_LEFT, _ZOOM_WIDTH)):
        ax.add_artist(Rectangle((left, 0), width, 1, fill=False, ec=style.INK, lw=0.8))
    zoom_middle = _ZOOM_LEFT + _ZOOM_WIDTH / 2
    link = [(share / 2, 1), (share / 2, 1.05), (zoom_middle, 1.05), (zoom_middle, 1)]
    ax.add_artist(Polygon(link, closed=False, fill=False, ec=style.INK, lw=0.8, ls=":"))
    ax.text(_ZOOM_LEFT - 0.01, float(chance), "▸", ha="right", va="center", color=style.INK)
    first, second = diagram.told.events
    names = {(a, b): f"{first.name(a)},\n{second.name(b)}" for a, b in product(_YES_NO, repeat=2)}
    keys = [
        Patch(fc=colour, hatch=hatch, ec="black", lw=0, label=names[case])
        for case, (colour, hatch) in _LOOKS.items()
    ]
    style.legend(ax, handles=keys, loc="center left", bbox_to_anchor=(0.75, 0.5), handleheight=2)
    # Room below zero, or the axis would hide the thinnest rectangle.
    ax.set(xlim=(-0.04, 2.2), ylim=(-0.04, 1.07))
    style.percent_ticks(ax.yaxis)
    whole = _(diagram.told.whole).format(count=number(diagram.cases.total))
    kept = _("given: {event} ({share} of all)").format(
        event=diagram.condition.name(), share=percent(share)
    )
    ax.set_xticks([0.5, zoom_middle], [whole, kept])
    style.finish(
        ax,
        _(diagram.told.readings[diagram.flipped]).format(chance=percent(chance)),
        _("width: share of all the cases"),
        _("height: share of the column"),
        _formula(diagram),
    )
