"""What the four games' evaluated hands share."""

from typing import Any, ClassVar

from handlab.cards.deck import Ordered
from handlab.probability.user_functions import refuse_comparison
from handlab.text.language import _


class Evaluated:
    """Equal only to the same hand. In a question, it is not taken for its number or its name."""

    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, Any]]
    _compare_instead: ClassVar[str]

    def _parts(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self.__dataclass_fields__])

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | str | Ordered):
            refuse_comparison(
                self,
                other,
                _("a part of it, as in {example}").format(example=self._compare_instead),
            )
        return isinstance(other, type(self)) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())
