"""A count, built factor by factor."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import prod

import markupsafe

from handlab.arguments import one_of
from handlab.cards.deck import tile_of
from handlab.cards.notations import STRICT_CODES
from handlab.text import markup
from handlab.text.language import _
from handlab.text.numbers import number, percent, places_apart
from handlab.widgets.count_builder.model import RECIPES, Factor, Recipe, Step
from handlab.widgets.framework.stateful import StatefulWidget, row


@dataclass(frozen=True)
class Building:
    target: str
    picks: tuple[int, ...] = ()

    @property
    def chosen(self) -> list[Factor]:
        return [step.factors[at] for step, at in zip(self.recipe.steps, self.picks, strict=False)]

    @property
    def recipe(self) -> Recipe:
        return RECIPES[self.target]

    @property
    def next_step(self) -> Step | None:
        return next(iter(self.recipe.steps[len(self.chosen) :]), None)

    @property
    def product(self) -> int:
        return prod(factor.ways for factor in self.chosen)


class CountBuilder(StatefulWidget[Building]):
    """Count a kind of hand by giving the number of ways for each choice that builds one.

    Parameters
    ----------
    target : the kind of hand to count first.

    Examples
    --------
    >>> CountBuilder()
    Digit poker: straight...
    """

    css = """
    .hl-CountBuilder .hl-factor { min-width: 110px; height: 38px; font-size: 15px; }
    .hl-CountBuilder .hl-factor:disabled { display: none; }
    .hl-CountBuilder td + td { white-space: nowrap; }
    """

    def __init__(self, target: str = "digit-straight") -> None:
        one_of("target", target, tuple(RECIPES))
        super().__init__(Building(target), target)
        names = {_(recipe.name): key for key, recipe in RECIPES.items()}
        factors = [
            self.button(
                f"factor_{at}",
                "",
                partial(_multiply, at=at),
                enabled=lambda building: building.next_step is not None,
                primary=True,
                classes=["hl-factor"],
                once=True,
            )
            for at in range(3)
        ]

        def offer(building: Building) -> None:
            if step := building.next_step:
                for button, factor in zip(factors, step.factors, strict=True):
                    button.description = str(factor)

        self.watch(offer)
        self.arrange(
            row(
                self.choice("target", _("Hand to count"), names),
                self.button("undo", _("Undo"), _undo, enabled=_has_begun),
                self.restart_button("restart", _restart, enabled=_has_begun),
            ),
            self.status,
            self.pane(_ask_or_judge, announce=True),
            row(*factors),
            self.pane(_working),
        )

    def settled(self, before: Building, after: Building) -> Building:
        is_new_target = after.target != before.target
        return _restart(after) if is_new_target else after

    def preview_tiles(self, state: Building) -> list[markup.Tile]:
        return _example(state)

    def summary(self, state: Building) -> str:
        lines = [_(state.recipe.name), *_headline_and_detail(state)]
        if step := state.next_step:
            lines.append("   |   ".join(map(str, step.factors)))
        return "\n".join(lines)


def _multiply(building: Building, at: int) -> Building:
    return replace(building, picks=(*building.picks, at)) if building.next_step else building


def _undo(building: Building) -> Building:
    return replace(building, picks=building.picks[:-1])


def _restart(building: Building) -> Building:
    return Building(building.target)


def _has_begun(building: Building) -> bool:
    return bool(building.chosen)


def _example(building: Building) -> list[markup.Tile]:
    step = building.next_step or building.recipe.steps[-1]
    return [
        tile_of(STRICT_CODES[code]) if code in STRICT_CODES else markup.Tile(code, dim=code == "?")
        for code in step.example.split()
    ]


def _headline_and_detail(building: Building) -> tuple[str, str]:
    recipe = building.recipe
    if step := building.next_step:
        place = _("Choice {number} of {all}. Above is one way to make it. How many ways are there?")
        return _(step.question), place.format(
            number=len(building.chosen) + 1, all=len(recipe.steps)
        )
    odds = recipe.odds()
    truth, chance = odds.counts[recipe.category], odds[recipe.category]
    product = " × ".join(number(factor.ways) for factor in building.chosen)
    product += f" = {number(building.product)}"
    if not any(factor.flaw for factor in building.chosen):
        right = _("Each hand is built exactly once. Out of {total} hands, that is {chance}.")
        return f"✓ {product}", right.format(total=number(odds.total), chance=percent(chance, 2))
    ratio = Fraction(building.product, truth)
    if ratio == 1:
        return f"✗ {product}", _("The right number, but by luck: the choices marked ✗ cancel out.")
    wrong = (
        _("That is {times} times the true count. Look at the choices marked ✗.")
        if ratio > 1
        else _("That is only {share} of the true count. Look at the choices marked ✗.")
    )
    times = number(ratio, 0 if ratio.denominator == 1 else places_apart(ratio, 1, 2))
    return f"✗ {product}", wrong.format(times=times, share=percent(ratio))


def _ask_or_judge(building: Building) -> markup.Html:
    return markup.result(_example(building), *_headline_and_detail(building))


def _working(building: Building) -> markup.Html:
    """The choices so far. They are marked only once the count is complete."""
    rows, so_far = [], 1
    for step, factor in zip(building.recipe.steps, building.chosen, strict=False):
        so_far *= factor.ways
        question = markupsafe.escape(_(step.question))
        if not building.next_step:
            question = markup.join("✗ " if factor.flaw else "✓ ", question)
            if factor.flaw:
                flaw = markup.Html(f"<b>{markupsafe.escape(_(factor.flaw))}</b>")
                question = markup.join(question, markup.paragraph(flaw))
        rows.append([question, factor, number(so_far)])
    header = [_("choice"), _("ways"), _("product so far")]
    return markup.table(header, rows) if rows else markup.Html()
