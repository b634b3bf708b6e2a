"""A lesson's own drawing, whose words are translated with the lesson."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from handlab.course.exercises.base import check_name
from handlab.course.locations import Location, where_written
from handlab.text.language import _


@dataclass(frozen=True, kw_only=True)
class Picture:
    """A drawing that a cell `picture("name")` shows.

    Parameters
    ----------
    name : a name of letters, digits and hyphens, used by no other picture.
    title : the point that it makes.
    alt : what it shows, for a reader who cannot see it.
    draw : a function that draws on the matplotlib axes that it is given. It may call any of
        `plots` with `ax=`. Its own words need `translated`.
    xlabel, ylabel : the names of the axes, if it has any and `draw` does not set them.
    height : in inches. The width is that of every plot.

    Examples
    --------
    >>> line = Picture(name="line", title="It rises", alt="A line.", draw=lambda ax: ax.plot([0, 1]))
    >>> line.show()
    It rises. A line.
    """

    name: str
    title: str
    alt: str
    draw: Callable[[Any], object]
    xlabel: str = ""
    ylabel: str = ""
    height: float = 3.0
    place: Location = field(default_factory=where_written, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        check_name(self.name)

    def texts(self) -> list[str]:
        return [self.title, self.alt, self.xlabel, self.ylabel]

    def show(self, ax: Any = None) -> Any:
        """Draw it, on new axes unless some are given."""
        import matplotlib as mpl

        from handlab.plots import style

        ax = style.axes(ax, (style.SIZE[0], self.height))
        style.number_ticks(ax.xaxis)
        style.number_ticks(ax.yaxis)
        look: Any = {"text.color": style.INK, "font.size": 10, "legend.frameon": False}
        with mpl.rc_context(look):
            ax.set_prop_cycle(color=style.PALETTE)
            self.draw(ax)
        labels = _(self.xlabel) or ax.get_xlabel(), _(self.ylabel) or ax.get_ylabel()
        return style.finish(ax, _(self.title), *labels, _(self.alt))
