"""The categories of five-card poker, and their order."""

from collections.abc import Iterable
from itertools import islice

from handlab.cards.categories import Combination
from handlab.cards.shapes import Shape
from handlab.errors import HandError, quote
from handlab.text.language import _


class Category(Combination):
    """A kind of poker hand. They sort from `HIGH_CARD` up to `FIVE_OF_A_KIND`, and print in words.

    Examples
    --------
    >>> Category.STRAIGHT < Category.FLUSH, str(Category.FULL_HOUSE)
    (True, 'full house')
    """

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9


RANKING = tuple(Category)
_SHAPES = {
    (1, 1, 1, 1, 1): Category.HIGH_CARD,
    (2, 1, 1, 1): Category.PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
    (5,): Category.FIVE_OF_A_KIND,
}


def classify(shape: Shape, straight: bool, flush: bool) -> Category:
    if straight:
        return Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT
    # Only several decks can deal a flush with a repeated rank.
    return max(_SHAPES[shape], Category.FLUSH) if flush else _SHAPES[shape]


def read_ranking(ranking: Iterable[Category | str]) -> tuple[Category, ...]:
    """Each category once, weakest first. Five of a kind goes on top if it is left out."""
    if ranking is RANKING:
        return RANKING
    by_name: dict[object, Category] = {category.key: category for category in Category}
    listed = (
        list(islice(ranking, 99))
        if isinstance(ranking, Iterable) and not isinstance(ranking, str)
        else [ranking]
    )
    order: list[Category] = []
    for entry in listed:
        category = by_name.get(entry.lower()) if isinstance(entry, str) else entry
        if not isinstance(category, Category) or category in order:
            raise HandError(
                _(
                    "{entry} in the ranking is repeated or is no poker category. "
                    "List each poker.Category once, weakest first."
                ).format(entry=quote(entry))
            )
        order.append(category)
    if missing := [category.name for category in RANKING[:-1] if category not in order]:
        raise HandError(
            _("The ranking lacks {missing}. List each poker.Category once, weakest first.").format(
                missing=", ".join(missing)
            )
        )
    return tuple(dict.fromkeys([*order, Category.FIVE_OF_A_KIND]))
