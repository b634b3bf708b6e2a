"""The chance of a natural: path by path, and by the size of the shoe."""

from fractions import Fraction

from matplotlib.axes import Axes

from handlab.blackjack.removal import Mix, natural_chance
from handlab.blackjack.shoe import full_shoe
from handlab.plots import style
from handlab.text.language import _
from handlab.text.numbers import percent

_Point = tuple[float, float]


def natural_tree(*, decks: int = 1, ax: Axes | None = None) -> Axes:
    """Draw the first two cards as a tree, with the two paths that make a natural in bold.

    Parameters
    ----------
    decks : the number of decks that are shuffled together.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> natural_tree()
    Two paths (★) lead to a natural, and they add up to 4.83%. ace → ten: 4/52 × 16/51 =...
    """
    mix = Mix.of(full_shoe(decks))
    ax = style.axes(ax, (style.SIZE[0], 3.4))
    ace, ten, other = _("ace"), _("ten"), _("other")
    root, left = (0, 2.3), mix.cards - 1
    # Each first card, its count, its height in the tree, and the second cards that may follow.
    forks = (
        (ace, mix.aces, 0.5, {ten: mix.tens, other: left - mix.tens}),
        (ten, mix.tens, 2.5, {ace: mix.aces, other: left - mix.aces}),
        (other, mix.others, 4.0, {_("any"): left}),
    )
    paths: list[str] = []
    for first, count, height, seconds in forks:
        first_step = f"{count}/{mix.cards}"
        _branch(ax, root, (1, height), first, first_step, lit=first != other)
        for second, ways in seconds.items():
            lit, row = {first, second} == {ace, ten}, len(paths)
            _branch(ax, (1.17, height), (2, row), second, f"{ways}/{left}", lit=lit)
            chance = percent(Fraction(count * ways, mix.cards * left), 3)
            _write(ax, (2.75, row), f"{chance} ★" if lit else chance, lit=lit)
            paths.append(f"{first} → {second}: {first_step} × {ways}/{left} = {chance}.")
    ax.plot(*root, "o", color=style.INK)
    ax.set(xlim=(-0.1, 3.2), ylim=(4.6, -0.7), yticks=[])
    ax.set_xticks([1, 2, 2.75], [_("first card"), _("second card"), _("chance of the path")])
    title = _("Two paths (★) lead to a natural, and they add up to {chance}").format(
        chance=percent(mix.natural_chance(), 2)
    )
    return style.finish(ax, title, _("step along the path"), _("path"), " ".join(paths))


def _write(ax: Axes, place: _Point, text: str, *, lit: bool, size: int = 10) -> None:
    weight = "bold" if lit else "normal"
    ax.text(*place, text, ha="center", va="center", color=style.INK, weight=weight, size=size)


def _branch(ax: Axes, start: _Point, end: _Point, name: str, chance: str, *, lit: bool) -> None:
    (x0, y0), (x1, y1) = start, (end[0] - 0.06 - 0.017 * len(name), end[1])
    ax.plot((x0, x1), (y0, y1), color=style.ORANGE if lit else style.GREY, lw=3 if lit else 1)
    _write(ax, end, name, lit=lit)
    clear_of_the_line = (0.22 + 0.12 * abs(y1 - y0)) * (1 if y1 > y0 + 0.3 else -1)
    _write(ax, ((x0 + x1) / 2, (y0 + y1) / 2 + clear_of_the_line), chance, lit=lit, size=9)


def natural_odds(*, ax: Axes | None = None) -> Axes:
    """Plot the chance of a natural from one to eight decks, beside that with replacement.

    Parameters
    ----------
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> natural_odds()
    More decks give slightly fewer naturals. 1 = 4.827%; 2 = 4.780%; 3 = 4.764%; 4 =...
    """
    chances = {decks: natural_chance(decks=decks) for decks in range(1, 9)}
    floor = natural_chance(with_replacement=True)
    ax = style.axes(ax)
    heights = list(map(float, chances.values()))
    ax.plot(list(chances), heights, "o-", color=style.BLUE, label=_("without replacement"))
    replaced = _("with replacement: {chance}").format(chance=percent(floor, 3))
    ax.axhline(float(floor), color=style.ORANGE, linestyle="--", label=replaced)
    for decks, height in zip(chances, heights, strict=True):
        _write(ax, (decks + 0.25, height + 0.00008), percent(height, 3), lit=False, size=8)
    ax.set(xticks=list(chances), xlim=(0.6, 8.7), ylim=(0.047, 0.0485))
    style.percent_ticks(ax.yaxis)
    style.legend(ax)
    alt = "; ".join(f"{decks} = {percent(chance, 3)}" for decks, chance in chances.items())
    return style.finish(
        ax,
        _("More decks give slightly fewer naturals"),
        _("decks in the shoe"),
        _("chance of a natural"),
        f"{alt}; {replaced}.",
    )
