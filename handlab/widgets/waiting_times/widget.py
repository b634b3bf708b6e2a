"""The widget of lesson 15."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from matplotlib.axes import Axes

from handlab.arguments import one_of, true_or_false
from handlab.cards.deck import DECK, tile_of
from handlab.plots import style
from handlab.plots.general import in_words
from handlab.probability.seeds import generator
from handlab.text import markup
from handlab.text.language import N_, _
from handlab.text.numbers import number
from handlab.widgets.framework.stateful import StatefulWidget, row
from handlab.widgets.waiting_times import model as waits

_WAITS = {"ace": waits.ACE, "every digit": waits.EVERY_DIGIT, "birthday": waits.SHARED_BIRTHDAY}
_GOALS = {
    "ace": N_("Each run deals cards until an ace comes."),
    "every digit": N_("Each run draws digits until all ten have come."),
    "birthday": N_("Each run draws days of the year, from 1 to 365, until one comes again."),
}
_MOST_ALREADY, _DRAWS_PLOTTED = 40, 70


@dataclass(frozen=True)
class Pile:
    until: str
    put_back: bool = False
    already: int = 0
    runs: tuple[int, ...] = ()
    """How many runs took one draw, two draws, and so on."""
    last_run: tuple[int, ...] = ()

    @property
    def wait(self) -> waits.Wait:
        return waits.ACE_PUT_BACK if self.until == "ace" and self.put_back else _WAITS[self.until]

    @property
    def law(self) -> waits.Remaining:
        return waits.remaining(self.wait, self.already)

    @property
    def still_waiting(self) -> tuple[int, ...]:
        return self.runs[self.already :]


class WaitingTimes(StatefulWidget[Pile]):
    """Draw until an "ace", "every digit" or a shared "birthday", and pile up the waits.

    Parameters
    ----------
    until : an "ace", "every digit" or a shared "birthday".
    put_back : True to return each card to the deck. Digits and birthdays can always come again.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> WaitingTimes(seed=1)
    Each run deals cards until an ace comes.
    ...
    """

    def __init__(
        self, until: str = "ace", *, put_back: bool = False, seed: int | None = None
    ) -> None:
        one_of("until", until, tuple(_WAITS))
        super().__init__(Pile(until, true_or_false("put_back", put_back)), until, put_back, seed)
        self._random = generator(seed)
        buttons = [
            self.button(f"run_{runs}", words, partial(self._run, runs=runs), primary=True)
            for runs, words in ((1, _("One run")), (1000, _("1,000 runs")))
        ]
        settings = [self.slider("already", _("Already waited"), 0, _MOST_ALREADY)]
        if until == "ace":
            settings.append(self.checkbox("put_back", _("Put each card back")))
        self.arrange(
            self.pane(lambda pile: _(_GOALS[pile.until])),
            row(*buttons, self.restart_button()),
            row(*settings),
            self.status,
            self.pane(_describe, announce=True),
            self.plot(_plot),
            self.pane(_last_run),
        )

    def _run(self, pile: Pile, runs: int) -> Pile:
        made = [pile.wait.run(self._random) for _run in range(runs)]
        lengths = Counter(dict(enumerate(pile.runs, 1))) + Counter(map(len, made))
        counts = tuple(lengths[length] for length in range(1, max(lengths) + 1))
        return replace(pile, runs=counts, last_run=tuple(made[-1]))

    def settled(self, before: Pile, after: Pile) -> Pile:
        return after if before.wait is after.wait else replace(after, runs=(), last_run=())

    def summary(self, state: Pile) -> str:
        return "\n".join([_(_GOALS[state.until]), _exact(state), _observed(state)])


def _exact(pile: Pile) -> str:
    return _("Draws still to come, in theory: {mean} on average.").format(
        mean=number(pile.law.mean, 1)
    )


def _observed(pile: Pile) -> str:
    if not pile.runs:
        return _("No runs yet. Make some, and their waits will pile up.")
    if not (kept := sum(pile.still_waiting)):
        return _("None of your runs lasted longer than that. Make more.")
    draws = sum(length * runs for length, runs in enumerate(pile.still_waiting, 1))
    return _(
        "Runs that got this far: {kept} of {runs}. Their draws still to come: {mean} on average, {longest} "
        "at most."
    ).format(
        kept=number(kept),
        runs=number(sum(pile.runs)),
        mean=number(draws / kept, 1),
        longest=number(len(pile.still_waiting)),
    )


def _describe(pile: Pile) -> markup.Html:
    return markup.join(
        markup.paragraph(_exact(pile), strong=True), markup.paragraph(_observed(pile))
    )


def _tile(pile: Pile, place: int) -> markup.Tile:
    drawn, last = pile.last_run[place], pile.last_run[-1]
    if pile.until == "ace":
        return tile_of(DECK[drawn], lit=drawn == last)
    if pile.until == "birthday":
        return markup.Tile(str(drawn + 1), lit=drawn == last)
    is_new = drawn not in pile.last_run[:place]
    return markup.Tile(str(drawn), lit=is_new, dim=not is_new)


def _last_run(pile: Pile) -> markup.Html:
    if not pile.last_run:
        return markup.Html()
    caption = _("Length of the last run: {draws}").format(draws=number(len(pile.last_run)))
    tiles = [_tile(pile, place) for place in range(len(pile.last_run))]
    return markup.join(markup.paragraph(caption), markup.tiles(tiles))


def _plot(pile: Pile, ax: Axes) -> None:
    law, edges = pile.law, [draws + 0.5 for draws in range(_DRAWS_PLOTTED + 1)]
    chances = law.chances[:_DRAWS_PLOTTED]
    if kept := sum(pile.still_waiting):
        shares = [runs / kept for runs in pile.still_waiting[:_DRAWS_PLOTTED]]
        ax.stairs(
            shares,
            edges[: len(shares) + 1],
            fill=True,
            color=style.BLUE,
            label=_("share of your runs"),
        )
    ax.stairs(chances, edges, color=style.INK, linewidth=1.3, label=_("exact chance"))
    ax.axvline(law.mean, color=style.VERMILION, linestyle="--", label=_("exact mean"))
    ax.set_xlim(0, edges[-1])
    ax.set_xticks([1, *range(10, _DRAWS_PLOTTED + 1, 10)])
    style.percent_ticks(ax.yaxis)
    style.legend(ax, loc="upper right")
    title = _("The likeliest wait is {likeliest}, but the mean is {mean}").format(
        likeliest=law.likeliest, mean=number(law.mean, 1)
    )
    xlabel = _("draws still to come (shown up to {limit})").format(limit=_DRAWS_PLOTTED)
    style.finish(
        ax, title, xlabel, _("chance or share"), in_words(dict(enumerate(chances, 1)), True)
    )
