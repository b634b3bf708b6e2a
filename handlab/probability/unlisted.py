"""What a `Distribution` needs to know of the laws whose outcomes cannot all be listed."""

from collections.abc import Callable, Sequence
from typing import Any


class UnlistedLaw:
    """The laws package implements this. It imports `Distribution`, and not the reverse."""

    is_a_law = True

    @staticmethod
    def in_two_stages(first: Any, second: Callable[[Any], Any]) -> Any:
        raise NotImplementedError

    @staticmethod
    def side_by_side(parts: Sequence[Any]) -> Any:
        raise NotImplementedError


class Sample(list[Any]):
    """Outcomes that were drawn at random. A table of them shows shares, and not chances."""
