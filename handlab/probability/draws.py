"""Tuples of things that were drawn, which know whether their order was kept."""

from typing import Any


class Dealt(tuple[Any, ...]):
    """A hand that handlab dealt. It is legal whatever the number of decks it came from."""

    __slots__ = ()


class SortedDraw(Dealt):
    """A hand that was sorted, because its order was not asked for."""

    __slots__ = ()
