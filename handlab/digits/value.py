"""What five digits make: in numbers, in words, in JSON and as cards."""

from dataclasses import dataclass

from handlab.cards.categories import Combination
from handlab.cards.hand_values import Evaluated
from handlab.text import markup
from handlab.text.language import N_, _


class Category(Combination):
    """A combination of digit poker. They sort from `NOTHING` up to `STRAIGHT`, and print in words.

    Examples
    --------
    >>> Category.PAIR < Category.FULL_HOUSE, str(Category.TWO_PAIR)
    (True, 'two pair')
    """

    NOTHING = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    FULL_HOUSE = 4
    FOUR_OF_A_KIND = 5
    STRAIGHT = 6


# The game's codes are not in order of strength: the full house is 6.
CODES = dict(zip(Category, (0, 1, 2, 3, 6, 4, 5), strict=True))
_REASONS = {
    "nothing": N_("No digit from 1 to 9 repeats and there is no straight, so the code is 0."),
    "pair": N_("Two {0}s: 1 for a pair, then its digit, makes {code}."),
    "two_pair": N_(
        "Two {0}s and two {1}s: 2 for two pair, then the higher and the lower, makes {code}."
    ),
    "three_of_a_kind": N_("Three {0}s: 3 for three of a kind, then its digit, makes {code}."),
    "full_house": N_(
        "Three {0}s and two {1}s: 6 for a full house, then the triple and the pair, makes {code}."
    ),
    "four_of_a_kind": N_("Four {0}s: 4 for four of a kind, then its digit, makes {code}."),
    "straight": N_(
        "Five digits in a row up to {0}: 5 for a straight, then the top digit, makes {code}."
    ),
}


@dataclass(frozen=True, slots=True, eq=False)
class Value(Evaluated):
    """A hand of digit poker, as `evaluate` gives it. It also has its `code`, `coded` and `strength`.

    Parameters
    ----------
    digits : the five digits, as text.
    category : its combination, a `Category`.
    height : the digits that make the combination, the most important first.

    Examples
    --------
    >>> from handlab import digits
    >>> value = digits.evaluate("0.01414")
    >>> value.category, value.height, value.coded
    (Category.TWO_PAIR, (4, 1), '241,01414')
    """

    digits: str
    category: Category
    height: tuple[int, ...]

    @property
    def code(self) -> int:
        """The combination's code, followed by its height."""
        return int("".join(map(str, (CODES[self.category], *self.height))))

    @property
    def coded(self) -> str:
        return f"{self.code},{self.digits}"

    @property
    def strength(self) -> tuple[int, ...]:
        """The greater strength wins. There are no kickers."""
        return (self.category.value, *self.height)

    _compare_instead = "value.category == digits.Category.PAIR"

    def __str__(self) -> str:
        return self.coded

    def explain(self) -> str:
        """The digits that made the code."""
        sentences = [_(_REASONS[self.category.key]).format(*self.height, code=self.code)]
        if self.code and len(set(self.digits)) == 1:
            five = _(
                "Five {0}s have no code of their own: 4 as for four of a kind, then the digit, makes {code}."
            )
            sentences = [five.format(*self.height, code=self.code)]
        if "0" in self.digits:
            sentences.append(_("Zero counts for nothing."))
        return " ".join(sentences)

    def tiles(self) -> list[markup.Tile]:
        """The digits, lit where they make the combination."""
        straight = self.category is Category.STRAIGHT
        return [
            markup.Tile(digit, lit=straight or int(digit) in self.height, dim=digit == "0")
            for digit in self.digits
        ]

    def to_dict(self) -> dict[str, object]:
        return {
            "digits": self.digits,
            "category": self.category.key,
            "height": list(self.height),
            "code": self.code,
            "coded": self.coded,
            "strength": list(self.strength),
        }

    def _repr_html_(self) -> str:
        return str(markup.result(self.tiles(), f"{self.coded} · {self.category}", self.explain()))
