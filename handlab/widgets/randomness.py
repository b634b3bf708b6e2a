"""The widgets of lesson 11."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache, partial

import ipywidgets as ipw
import markupsafe
from matplotlib.axes import Axes

from handlab import digits, plots
from handlab.arguments import one_of
from handlab.digits import digit_groups
from handlab.digits.reading import Number, read_seed
from handlab.errors import HandError
from handlab.plots import style
from handlab.probability.chi_square import Fit
from handlab.probability.seeds import below, generator
from handlab.text import markup
from handlab.text.labels import label
from handlab.text.language import N_, _
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, row, show_if
from handlab.widgets.framework.text_box import TextBox

LEVEL = 0.05
FEWEST_GROUPS = 30
"""With fewer, the test could soon tell only pairs from everything else."""

_FORMULA_NAMES = {
    "calculator": N_("the formula of lesson 02"),
    "times_997": N_("times 997"),
    "middle_square": N_("middle square"),
}
_SOURCE_NAMES = {
    "typed": N_("my own digits"),
    "numpy": N_("NumPy"),
    **_FORMULA_NAMES,
    "shuffled": N_("ten cards, reshuffled"),
}
_MACHINES: dict[str, Callable[[int, int], list[str]]] = {
    "numpy": digit_groups.numpy_groups,
    "shuffled": digit_groups.shuffled_groups,
    **{name: partial(digit_groups.formula_groups, formula=name) for name in _FORMULA_NAMES},
}
_GROUPS_SHOWN = 12


def _translated(names: dict[str, str]) -> dict[str, str]:
    return {_(words): key for key, words in names.items()}


def _first_groups(groups: list[str]) -> markup.Html:
    shown = markupsafe.escape(" ".join(groups[:_GROUPS_SHOWN]))
    return markup.Html(f'<div style="font-family:monospace;font-size:14px">{shown} …</div>')


@dataclass(frozen=True)
class Trial:
    source: str
    size: int = 1000
    seed: int = 73519
    typed: tuple[str, ...] = ()
    earlier: tuple[tuple[str, int, bool], ...] = ()
    """The source and size of each test before a new seed, and whether it failed."""

    @cached_property
    def groups(self) -> list[str]:
        if self.source == "typed":
            return list(self.typed)
        return _MACHINES[self.source](self.size, self.seed)

    @cached_property
    def test(self) -> Fit:
        return digits.poker_test(self.groups)

    @property
    def fails(self) -> bool:
        return self.test.p_value < LEVEL


class RandomnessTest(StatefulWidget[Trial]):
    """The poker test on typed digits, on calculator formulas and on NumPy.

    Parameters
    ----------
    source : where the digits come from at first.
    seed : a whole number. The same seed gives the same result, and None gives a new one each time.

    Examples
    --------
    >>> RandomnessTest(seed=1)
    Type 150 digits or more, as randomly as you can, then test them.
    """

    shows_busy = True
    css = (
        ".hl-RandomnessTest .widget-textarea{width:98%}"
        ".hl-RandomnessTest textarea{font-family:monospace;font-size:15px;word-break:break-all}"
    )

    def __init__(self, source: str = "typed", *, seed: int | None = None) -> None:
        one_of("source", source, tuple(_SOURCE_NAMES))
        super().__init__(Trial(source), source, seed)
        self._random = generator(seed)
        sizes = {number(size): size for size in (FEWEST_GROUPS, 100, 1000, 10_000)}
        machine = row(
            self.choice("size", _("Groups"), sizes),
            self.button("reseed", _("New seed"), self._reseed, primary=True),
        )
        keyboard = self._keyboard()

        def show_controls(trial: Trial) -> None:
            show_if(keyboard, trial.source == "typed")
            show_if(machine, trial.source != "typed")

        self.watch(show_controls)
        self.arrange(
            row(self.choice("source", _("Digits from"), _translated(_SOURCE_NAMES)), machine),
            keyboard,
            self.status,
            self.pane(_report, announce=True),
            self.plot(_plot_evidence, height=2.3, left=0.06),
        )

    def _keyboard(self) -> ipw.VBox:
        box = self.keep_text("typed", TextBox(description=_("Your digits"), rows=3))
        counter = ipw.Label()

        def count(_event: object = None) -> None:
            counter.value = _("Digits typed: {count} of at least {needed}").format(
                count=number(sum(map(str.isdigit, box.value))), needed=5 * FEWEST_GROUPS
            )

        box.observe(count, "value")
        count()
        submit = self.button(
            "typed_submit",
            _("Test my digits"),
            lambda trial: _typed(trial, box.value),
            primary=True,
        )
        return ipw.VBox([box, row(submit, counter)])

    def _reseed(self, trial: Trial) -> Trial:
        earlier = (*trial.earlier, (trial.source, trial.size, trial.fails))
        return replace(trial, seed=1 + below(99_999, self._random), earlier=earlier)

    def summary(self, state: Trial) -> str:
        return "\n".join([_origin(state), *_findings(state)] if state.groups else [_invitation()])


def _invitation() -> str:
    return _("Type {needed} digits or more, as randomly as you can, then test them.").format(
        needed=5 * FEWEST_GROUPS
    )


def _typed(trial: Trial, text: str) -> Trial:
    groups = digit_groups.in_fives(text)
    if len(groups) < FEWEST_GROUPS:
        raise HandError(
            _("The test needs at least {needed} digits. Keep typing.").format(
                needed=5 * FEWEST_GROUPS
            )
        )
    return replace(trial, source="typed", typed=tuple(groups))


def _origin(trial: Trial) -> str:
    count = number(len(trial.groups))
    if trial.source == "typed":
        return _("{count} groups of your own digits.").format(count=count)
    seed = number(trial.seed / 100_000, 5) if trial.source in _FORMULA_NAMES else trial.seed
    return _("{count} groups. Source: {source}. Seed: {seed}.").format(
        count=count, source=_(_SOURCE_NAMES[trial.source]), seed=seed
    )


def _findings(trial: Trial) -> list[str]:
    verdict = (
        _("✗ Fails the poker test at the {level} level: {test}.")
        if trial.fails
        else _("✓ Passes the poker test at the {level} level: {test}.")
    )
    counts = digit_groups.frequency_test(trial.groups)
    second = (
        _("✗ Fails the test of digit counts: {test}.")
        if counts.p_value < LEVEL
        else _("✓ Passes the test of digit counts: {test}.")
    )
    lines = [
        verdict.format(level=percent(LEVEL, 0), test=trial.test.summary()),
        second.format(test=counts.summary()),
    ]
    this_kind = (trial.source, trial.size)
    if before := [failed for source, size, failed in trial.earlier if (source, size) == this_kind]:
        lines.append(
            _(
                "Seeds that failed the poker test, with this source and size: {failed} of {tried}."
            ).format(failed=sum(before) + trial.fails, tried=len(before) + 1)
        )
    if not trial.fails:
        lines.append(_("A pass is not a proof: it means that the test found nothing."))
    return lines


def _report(trial: Trial) -> markup.Html:
    if not trial.groups:
        return markup.paragraph(_invitation())
    test = trial.test
    rows = [
        [name, number(seen), number(due, 1), number((seen - due) ** 2 / due, 2)]
        for name, seen, due in zip(test.labels, test.observed, test.expected, strict=True)
    ]
    verdict, *others = _findings(trial)
    return markup.join(
        markup.paragraph(_origin(trial)),
        _first_groups(trial.groups),
        markup.table([_("class"), _("observed"), _("expected"), _("adds to χ²")], rows),
        markup.paragraph(verdict, strong=True),
        *map(markup.paragraph, others),
    )


def _plot_evidence(trial: Trial, ax: Axes) -> None:
    if trial.groups:
        plots.p_value(trial.test, ax=ax)
    else:
        style.blank(ax, _("No digits yet"), "χ²", _("how often"))


_cycle_length = lru_cache(maxsize=64)(digits.cycle_length)


@dataclass(frozen=True)
class Orbit:
    formula: str
    seed: Fraction
    draws: int

    @property
    def cycle(self) -> int:
        return _cycle_length(self.seed, self.formula)

    @cached_property
    def hands(self) -> list[str]:
        return digit_groups.formula_groups(self.draws, self.seed, self.formula)

    @property
    def repeats(self) -> set[int]:
        """The draws, from 1, that give the same hand as one cycle before."""
        pairs = zip(self.hands, self.hands[self.cycle :], strict=False)
        return {draw for draw, (old, new) in enumerate(pairs, self.cycle + 1) if old == new}


class GeneratorCycles(StatefulWidget[Orbit]):
    """The draws of a calculator formula, and the cycle that they fall into.

    Examples
    --------
    >>> GeneratorCycles()
    Formula: times 997. Seed: 0.12. Cycle length: 20. Different hands in the first 100...
    """

    shows_busy = True

    def __init__(self) -> None:
        super().__init__(Orbit("times_997", read_seed("0.12"), draws=100))
        examples = [
            self.button(f"seed_{seed}", label(seed), partial(_seeded, seed=seed))
            for seed in (0.1, 0.12, 0.123, 0.12345, 0.73519)
        ]
        lengths = {number(draws): draws for draws in (30, 100, 300, 1500)}
        self.arrange(
            row(
                self.choice("formula", _("Formula"), _translated(_FORMULA_NAMES)),
                self.choice("draws", _("Draws"), lengths),
            ),
            row(ipw.Label(_("Seed")), *examples),
            self.entry("seed", _("Or type a seed"), _("Draw"), _seeded, example=label(0.31416)),
            self.status,
            self.pane(self._describe, announce=True),
            self.plot(_plot_draws, height=3.0),
        )

    def _describe(self, orbit: Orbit) -> markup.Html:
        return markup.join(markup.paragraph(self.summary(orbit)), _first_groups(orbit.hands))

    def summary(self, state: Orbit) -> str:
        return _(
            "Formula: {formula}. Seed: {seed}. Cycle length: {cycle}. "
            "Different hands in the first {draws} draws: {different}."
        ).format(
            formula=_(_FORMULA_NAMES[state.formula]),
            seed=label(float(state.seed)),
            cycle=number(state.cycle),
            draws=number(state.draws),
            different=number(len(set(state.hands))),
        )


def _seeded(orbit: Orbit, seed: Number) -> Orbit:
    return replace(orbit, seed=read_seed(seed))


def _plot_draws(orbit: Orbit, ax: Axes) -> None:
    repeats = orbit.repeats
    fresh = [draw for draw in range(1, orbit.draws + 1) if draw not in repeats]
    size = 5 if orbit.draws <= 100 else 3
    for draws, marker, colour, name in (
        (fresh, "o", style.BLUE, _("first time round")),
        (sorted(repeats), "x", style.ORANGE, _("repeat")),
    ):
        heights = [int(orbit.hands[draw - 1]) / 100_000 for draw in draws]
        ax.plot(draws, heights, marker, color=colour, markersize=size, mew=size / 4, label=name)
    ax.set(ylim=(-0.05, 1.2), yticks=[0, 0.5, 1])
    style.number_ticks(ax.xaxis)
    style.number_ticks(ax.yaxis)
    style.legend(ax, loc="upper right", ncols=2, borderaxespad=0)
    if repeats:
        title = _("From draw {first} on, it only repeats itself").format(first=number(min(repeats)))
    else:
        title = _("The cycle has not come round yet, but it will")
    alt = " ".join(orbit.hands[:_GROUPS_SHOWN])
    style.finish(ax, title, _("draw"), _("number drawn"), alt)
