"""The diagrams that textbooks draw: Venn diagrams and trees."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle, Rectangle

from handlab.errors import HandError
from handlab.plots import style
from handlab.text.labels import label
from handlab.text.language import _

_RADIUS = 1.0
_CENTRES: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(-0.6, 0), (0.6, 0)],
    3: [(-0.55, 0.35), (0.55, 0.35), (0, -0.55)],
}
_NAME_OFFSETS: dict[int, list[tuple[float, float]]] = {
    1: [(-1, 0.9)],
    2: [(-1, 0.9), (1, 0.9)],
    3: [(-1, 0.8), (1, 0.8), (1.05, -0.7)],
}


def venn(
    names: Sequence[str] = "AB",
    shade: Callable[..., object] | None = None,
    *,
    notes: Mapping[str, object] | None = None,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw a Venn diagram of one, two or three events.

    Parameters
    ----------
    names : the name of each event.
    shade : a function that takes True or False for each event, and says whether to shade there.
    notes : a text or a number for some regions. A region is a 1 or a 0 for each event, so "10"
        is inside the first of two events and outside the second.
    title : the point that the diagram makes.
    ax : the matplotlib axes to draw on. By default, new ones.

    Examples
    --------
    >>> venn("AB", lambda a, b: a and not b, notes={"11": 0.1}, title="A without B")
    A without B. A Venn diagram of A, B. Shaded: A ∩ Bᶜ. A ∩ B = 0.1.
    """
    if len(names) not in _CENTRES:
        raise HandError(_("A Venn diagram holds one, two or three events."))
    ax, centres = style.axes(ax), _CENTRES[len(names)]
    high = 1.75 if len(names) == 3 else 1.35
    x, y = np.meshgrid(np.linspace(-2.5, 2.5, 360), np.linspace(-high, high, 240))
    depths = [_RADIUS - np.hypot(x - cx, y - cy) for cx, cy in centres]

    def depth_in(region: Sequence[bool]) -> Any:
        """How far inside the region each point lies. It is negative outside."""
        return np.minimum.reduce(
            [d if inside else -d for d, inside in zip(depths, region, strict=True)]
        )

    regions = list(product((True, False), repeat=len(names)))
    shaded = [region for region in regions if shade and shade(*region)]
    if shaded:
        depth = np.maximum.reduce(list(map(depth_in, shaded)))
        ax.contourf(x, y, depth, [-0.012, 9], colors=[style.ORANGE], alpha=0.55)
    ax.add_patch(Rectangle((-2.5, -high), 5, 2 * high, fill=False, ec=style.INK, clip_on=False))
    ax.text(2.3, high - 0.22, "Ω", ha="center", va="center", color=style.INK)
    for name, (cx, cy), (dx, dy) in zip(names, centres, _NAME_OFFSETS[len(names)], strict=True):
        ax.add_patch(Circle((cx, cy), _RADIUS, fill=False, ec=style.INK, lw=1.4))
        side = "right" if dx < 0 else "left"
        ax.text(cx + 0.85 * dx, cy + dy, style.plain(name), ha=side, color=style.INK, weight="bold")

    def in_symbols(region: Sequence[bool]) -> str:
        return " ∩ ".join(n if inside else f"{n}ᶜ" for n, inside in zip(names, region, strict=True))

    alt = [_("A Venn diagram of {names}.").format(names=", ".join(names))]
    if shaded:
        alt.append(_("Shaded: {regions}.").format(regions=", ".join(map(in_symbols, shaded))))
    for key, note in (notes or {}).items():
        region = [digit == "1" for digit in key]
        deepest = int(depth_in(region).argmax())
        left, bottom = (x.flat[deepest], y.flat[deepest]) if any(region) else (-2.0, 0.25 - high)
        ax.text(left, bottom, style.plain(label(note)), ha="center", va="center", color=style.INK)
        alt.append(f"{in_symbols(region)} = {label(note)}.")
    ax.set(xlim=(-2.5, 2.5), ylim=(-high, high), aspect="equal", anchor="W")
    ax.set_axis_off()
    return style.finish(ax, title, "", "", " ".join(alt))


def tree(
    branches: Mapping[str, Any],
    *,
    highlight: Callable[[tuple[str, ...]], object] | None = None,
    title: str = "",
    ax: Axes | None = None,
) -> Axes:
    """Draw a tree of stages, with each branch's chance, and each path's chance at its end.

    Parameters
    ----------
    branches : each first outcome with its chance. For a further stage, give a pair: the chance,
        and the branches that follow.
    highlight : a function that takes a path's names and says whether to set the path off.
    title : the point that the tree makes.
    ax : the matplotlib axes to draw on. By default, new ones.

    Examples
    --------
    >>> tree({"ill": (0.1, {"+": 0.9, "−": 0.1}), "well": 0.9}, title="A test")
    A test. ill, + = 0.09; ill, − = 0.01; well = 0.9.
    """
    ax = style.axes(ax)
    ends: list[tuple[tuple[str, ...], Any]] = []

    def grow(stage: Mapping[str, Any], path: tuple[str, ...], chance: Any) -> tuple[float, bool]:
        """Draws a stage. Gives the height of its root, and whether a path through it is lit."""
        tips = []
        for name, branch in stage.items():
            step, later = branch if isinstance(branch, tuple) else (branch, None)
            if later:
                height, is_lit = grow(later, (*path, name), chance * step)
            else:
                height, is_lit = -len(ends), bool(highlight and highlight((*path, name)))
                ends.append(((*path, name), chance * step))
            tips.append((name, step, height, is_lit))
        root, left = (tips[0][2] + tips[-1][2]) / 2, len(path)
        for name, step, height, is_lit in tips:
            colour, width = (style.ORANGE, 2.6) if is_lit else (style.BLUE, 1.2)
            ax.plot([left, left + 0.52], [root, height], color=colour, lw=width)
            ax.text(left + 0.76, height, style.plain(name), ha="center", **_words(is_lit))
            side = "bottom" if height >= root else "top"
            ax.text(
                left + 0.26,
                (root + height) / 2,
                f"{label(step)} ",
                ha="right",
                **_words(False, side),
            )
        return root, any(is_lit for *_tip, is_lit in tips)

    grow(branches, (), 1)
    depth = max(len(path) for path, _chance in ends)
    for place, (path, chance) in enumerate(ends):
        ax.text(depth + 0.08, -place, label(chance), **_words(bool(highlight and highlight(path))))
    ax.set(xlim=(-0.1, depth + 0.5), ylim=(0.5 - len(ends), 0.5))
    ax.set_axis_off()
    alt = "; ".join(f"{', '.join(path)} = {label(chance)}" for path, chance in ends)
    return style.finish(ax, title, "", "", f"{alt}.")


def _words(is_lit: bool, side: str = "center") -> dict[str, Any]:
    return {
        "va": side,
        "color": style.INK,
        "fontsize": 9.5,
        "weight": "bold" if is_lit else "normal",
    }
