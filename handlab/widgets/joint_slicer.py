"""The widget of lesson 23: a joint density on the unit square, a region, and one slice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb

from handlab.plots import style
from handlab.text.language import _
from handlab.text.numbers import number
from handlab.widgets.framework.stateful import StatefulWidget, row

# At each x, a density is base + slope × y up to a top, and a region is an interval of y.
_ROOFS: dict[str, Callable[[Any], tuple[Any, Any, Any]]] = {
    "1": lambda x: (1, 0, 1),
    "x + y": lambda x: (x, 1, 1),
    "4xy": lambda x: (0, 4 * x, 1),
    "8xy (y < x)": lambda x: (0, 8 * x, x),
}
_REGIONS: dict[str, Callable[[Any], tuple[Any, Any]]] = {
    "x + y < 1": lambda x: (0 * x, 1 - x),
    "y < x": lambda x: (0 * x, x),
    "y > x²": lambda x: (x**2, 1 + 0 * x),
    "|x − y| < 1/2": lambda x: (np.maximum(x - 0.5, 0), np.minimum(x + 0.5, 1)),
}


def _midpoints(count: int) -> Any:
    return (np.arange(count) + 0.5) / count


@dataclass(frozen=True)
class Slice:
    """A joint density, a region, and the x at which to cut them."""

    roof: str = "x + y"
    region: str = "x + y < 1"
    tenths: int = 3

    @property
    def x(self) -> float:
        return self.tenths / 10

    def height(self, x: Any, y: Any) -> Any:
        base, slope, top = _ROOFS[self.roof](x)
        return (base + slope * y) * (y <= top)

    def area(self, x: Any, low: Any, high: Any) -> Any:
        base, slope, top = _ROOFS[self.roof](x)
        low, high = np.minimum(low, top), np.minimum(high, top)
        return base * (high - low) + slope * (high**2 - low**2) / 2

    @property
    def marginal(self) -> float:
        return float(self.area(self.x, 0, 1))

    @property
    def conditional_chance(self) -> float:
        return float(self.area(self.x, *_REGIONS[self.region](self.x))) / self.marginal

    @property
    def chance(self) -> float:
        xs = _midpoints(2000)
        return float(self.area(xs, *_REGIONS[self.region](xs)).mean())


class JointSlicer(StatefulWidget[Slice]):
    """Choose a joint density and a region, and slice them to see a conditional density.

    Examples
    --------
    >>> JointSlicer()
    The volume above the region x + y < 1 is 0.333.
    ...
    """

    def __init__(self) -> None:
        super().__init__(Slice())
        stops = {number(tenths / 10, 1): tenths for tenths in range(1, 10)}
        self.arrange(
            row(
                self.choice("roof", _("Joint density"), {name: name for name in _ROOFS}),
                self.choice("region", _("Region"), {name: name for name in _REGIONS}),
                self.choice("tenths", _("Slice at x ="), stops),
            ),
            self.status,
            self.plot(_plot_roof, height=3.0),
            self.plot(_plot_slice, height=2.4),
            self.summary_pane(),
        )

    def summary(self, state: Slice) -> str:
        return "\n".join(_facts(state))


def _facts(state: Slice) -> list[str]:
    volume = _("The volume above the region {region} is {chance}.")
    cut = _("The slice at x = {x} has area {area}. Given this x, the region has chance {chance}.")
    return [
        volume.format(region=state.region, chance=number(state.chance, 3)),
        cut.format(
            x=number(state.x, 1),
            area=number(state.marginal, 3),
            chance=number(state.conditional_chance, 3),
        ),
    ]


def _plot_roof(state: Slice, ax: Axes) -> None:
    grid = _midpoints(60)
    heights = state.height(*np.meshgrid(grid, grid))
    colours = np.empty((*heights.shape, 4))
    colours[..., :3], colours[..., 3] = to_rgb(style.BLUE), 0.75 * heights / heights.max()
    ax.imshow(colours, origin="lower", extent=(0, 1, 0, 1), aspect="auto", interpolation="none")
    xs = np.linspace(0, 1, 41)
    low, high = _REGIONS[state.region](xs)
    ax.fill_between(xs, low, high, facecolor="none", edgecolor=style.INK, hatch="/")
    ax.vlines(state.x, 0, 1, color=style.VERMILION, linewidth=3)
    ax.set(xlim=(0, 1), ylim=(0, 1), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    style.number_ticks(ax.xaxis)
    style.number_ticks(ax.yaxis)
    style.finish(
        ax, _("The chance is the volume above the hatched region"), "x", "y", _facts(state)[0]
    )


def _plot_slice(state: Slice, ax: Axes) -> None:
    ys, inside = np.linspace(0, 1, 201), np.linspace(*_REGIONS[state.region](state.x), 201)
    heights = state.height(state.x, ys)
    scaled = heights / state.marginal
    ax.fill_between(
        inside, state.height(state.x, inside), color=style.VERMILION, alpha=0.3, linewidth=0
    )
    ax.plot(ys, heights, color=style.VERMILION, linewidth=2.2, label=_("slice"))
    ax.plot(ys, scaled, color=style.INK, linestyle="--", label=_("conditional density"))
    ax.set(xlim=(0, 1), ylim=(0, 1.1 * max(2, heights.max(), scaled.max())))
    ax.locator_params(axis="y", nbins=4)
    style.number_ticks(ax.xaxis)
    style.number_ticks(ax.yaxis)
    style.legend_above(ax)
    style.finish(
        ax,
        _("Scale the slice to area 1 to get the conditional density"),
        "y",
        _("height"),
        _facts(state)[1],
    )
