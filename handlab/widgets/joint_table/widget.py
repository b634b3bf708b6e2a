"""The widget of lesson 17."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import markupsafe
from matplotlib.axes import Axes

from handlab.arguments import one_of
from handlab.cards.dealing import all_hands
from handlab.cards.deck import Rank, Suit
from handlab.plots import style
from handlab.text import markup
from handlab.text.language import N_, _
from handlab.text.numbers import number, percent
from handlab.widgets.framework.stateful import StatefulWidget, row
from handlab.widgets.joint_table.model import Joint

_ACES, _KINGS = N_("number of aces"), N_("number of kings")
_NAMES = {
    "small": (_ACES, _KINGS),
    "kings": (_ACES, _KINGS),
    "hearts": (_ACES, N_("number of hearts")),
    "scores": (N_("Monday's score"), N_("Friday's score")),
}
_VIEWS = {
    "joint": N_("the joint law"),
    "sliced": N_("each row divided by its total"),
    "product": N_("the product of the margins"),
}


@cache
def _joint(pair: str, swapped: bool) -> Joint:
    if swapped:
        return _joint(pair, False).swapped()
    if pair == "small":
        return Joint(Counter((h.count("A"), h.count("K")) for h in combinations("AAKKQ", 2)))
    if pair == "scores":
        rolls = product(range(1, 7), repeat=3)
        return Joint(Counter((skill + first, skill + second) for skill, first, second in rolls))
    hands = all_hands(
        5,
        by=lambda card: (
            card.rank is Rank.ACE,
            card.rank is Rank.KING if pair == "kings" else card.suit is Suit.HEARTS,
        ),
    )
    return Joint(hands.map(lambda hand: (sum(x for x, _y in hand), sum(y for _x, y in hand))))


@dataclass(frozen=True)
class Slice:
    pair: str
    given: int
    view: str = "joint"
    swapped: bool = False
    shows_covariance: bool = False

    @property
    def joint(self) -> Joint:
        return _joint(self.pair, self.swapped)

    @property
    def names(self) -> list[str]:
        return [_(name) for name in _NAMES[self.pair][:: -1 if self.swapped else 1]]

    def cell(self, x: int, y: int) -> Fraction:
        if self.view == "product":
            return self.joint.x[x] * self.joint.y[y]
        return self.joint.chance(x, y) / (self.joint.x[x] if self.view == "sliced" else 1)


class JointTable(StatefulWidget[Slice]):
    """A joint law as a heat map, to slice and to sum.

    Parameters
    ----------
    pair : aces with "kings" or with "hearts" in five cards, aces with kings in two cards of a
        "small" pack, or two "scores" that share a die.

    Examples
    --------
    >>> JointTable()
    X (rows): number of aces. Y (columns): number of kings.
    ...
    """

    css = """
    .hl-JointTable .hl-heat { overflow-x: auto; }
    .hl-JointTable .hl-heat table { border-collapse: collapse; font-size: 13px; line-height: 1.9; }
    .hl-JointTable .hl-heat caption { caption-side: top; text-align: left; color: inherit;
      font-size: 13px; padding: 0; }
    .hl-JointTable .hl-heat td, .hl-JointTable .hl-heat th { padding: 0 4px; min-width: 46px;
      text-align: center; white-space: nowrap; border: 1px solid #8884; }
    .hl-JointTable .hl-wide table { font-size: 11px; }
    .hl-JointTable .hl-wide td, .hl-JointTable .hl-wide th { padding: 0 2px; min-width: 30px; }
    .hl-JointTable .hl-wide b { font-weight: normal; font-style: italic; }
    .hl-JointTable .hl-heat .hl-given { border: 3px solid #d55e00; }
    """

    def __init__(self, pair: str = "kings") -> None:
        one_of("pair", pair, tuple(_NAMES))
        values = _joint(pair, False).x
        super().__init__(Slice(pair, min(values)), pair)
        # The slider's range must follow a swap before its value does.
        self.watch(lambda state: setattr(self.controls["given"], "max", max(state.joint.x)))
        self.arrange(
            row(
                self.choice("view", _("Cells show"), {_(v): key for key, v in _VIEWS.items()}),
                self.slider("given", _("Slice at X ="), min(values), max(values)),
            ),
            row(
                self.checkbox("swapped", _("Swap X and Y")),
                self.checkbox("shows_covariance", _("Show the covariance")),
            ),
            self.status,
            self.pane(_heat_map),
            self.pane(
                lambda state: markup.join(*map(markup.paragraph, _facts(state))), announce=True
            ),
            self.plot(
                _plot, height=2.5, depends_on=lambda state: (state.pair, state.swapped, state.given)
            ),
        )

    def settled(self, before: Slice, after: Slice) -> Slice:
        return replace(after, given=min(after.given, max(after.joint.x)))

    def summary(self, state: Slice) -> str:
        cells = "; ".join(f"Y = {y} → {percent(state.cell(state.given, y))}" for y in state.joint.y)
        shown = f"X = {state.given}, {_(_VIEWS[state.view])} — {cells}"
        return "\n".join([_legend(state), shown, *_facts(state)])


def _legend(state: Slice) -> str:
    x, y = state.names
    return _("X (rows): {x}. Y (columns): {y}.").format(x=x, y=y)


def _facts(state: Slice) -> list[str]:
    joint = state.joint
    facts = [
        _("Given X = {x}, the mean of Y is {sliced}. Over all the rows it is {overall}.").format(
            x=state.given,
            sliced=number(joint.slices[state.given].mean(), 3),
            overall=number(joint.y.mean(), 3),
        )
    ]
    if state.view == "product":
        note = _("Independence would give these cells. The means below come from the real table.")
        facts.insert(0, note)
    if state.shows_covariance:
        exact = str(joint.covariance).replace("-", "−")
        rounded = f" ≈ {number(joint.covariance, 3)}" if joint.covariance else ""
        facts.append(f"Cov(X, Y) = {exact}{rounded}")
    return facts


def _heat_map(state: Slice) -> markup.Html:
    joint, sliced = state.joint, state.view == "sliced"
    darkest = max(state.cell(x, y) for x, y in product(joint.x, joint.y))

    def shaded(chance: Fraction) -> str:
        # A translucent blue leaves the page's own text colour readable in either theme.
        shade = f"background:rgba(42,134,199,{0.65 * (chance / darkest) ** 0.5:.2f})"
        return f'<td style="{shade}">{percent(chance) if chance else 0}</td>'

    def margin(chance: Fraction) -> str:
        return f"<td><b>{percent(chance, 0 if chance == 1 else 1)}</b></td>"

    def heading(scope: str, words: object) -> str:
        return f'<th scope="{scope}">{markupsafe.escape(words)}</th>'

    lines = ["<tr>", *(heading("col", words) for words in ("X \\ Y", *joint.y, _("sum"))), "</tr>"]
    for x, chance in joint.x.items():
        lines += ['<tr class="hl-given">' if x == state.given else "<tr>", heading("row", x)]
        lines += [shaded(state.cell(x, y)) for y in joint.y]
        lines += [margin(Fraction(1) if sliced else chance), "</tr>"]
    lines += ["<tr>", heading("row", _("any X") if sliced else _("sum"))]
    lines += [*map(margin, joint.y.values()), margin(Fraction(1)), "</tr>"]
    classes = "hl-heat hl-wide" if len(joint.y) > 6 else "hl-heat"
    caption = f"<caption>{markupsafe.escape(_legend(state))}</caption>"
    return markup.Html(
        f'<div class="{classes}" tabindex="0"><table>{caption}{"".join(lines)}</table></div>'
    )


def _plot(state: Slice, ax: Axes) -> None:
    joint = state.joint
    means = {x: float(law.mean()) for x, law in joint.slices.items()}
    # In each of the pairs on offer the means lie on a line, so the covariance gives its slope's sign.
    if joint.covariance > 0:
        title = _("The larger X is, the larger Y is on average")
    elif joint.covariance < 0:
        title = _("The larger X is, the smaller Y is on average")
    else:
        title = _("Whatever X is, Y is the same on average")
    ax.axhline(float(joint.y.mean()), color=style.GREY, linestyle="--", label="E[Y]")
    ax.plot(list(means), list(means.values()), "o-", color=style.BLUE, label="E[Y | X = x]")
    ax.plot(state.given, means[state.given], "o", ms=13, mfc="none", mew=2, color=style.VERMILION)
    ax.set(xticks=list(means), ylim=(0, 1.25 * max(means.values())))
    style.number_ticks(ax.yaxis)
    style.legend_above(ax)
    alt = "; ".join(f"{x} → {number(mean, 2)}" for x, mean in means.items())
    style.finish(ax, title, f"X ({state.names[0]})", _("mean of Y"), alt)
