"""Tuples of things that were drawn, which know whether their order was kept."""

from contextvars import ContextVar
from typing import Any

places_picked: ContextVar[list[object] | None] = ContextVar("places_picked", default=None)
"""While a question is being asked, this gains an item if a sorted draw is indexed."""


class Dealt(tuple[Any, ...]):
    """Things that handlab dealt. As a hand, it is legal whatever the number of decks."""

    __slots__ = ()


class SortedDraw(Dealt):
    """A draw that was sorted, because its order was not asked for."""

    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        if (picked := places_picked.get()) is not None and not picked:
            picked.append(index)
        return tuple.__getitem__(self, index)


class SortedRun(SortedDraw):
    """The outcomes of tries that came one after another, sorted.

    A hand is documented as sorted, so a function may rely on that. A run is not thought of so.
    """

    __slots__ = ()
