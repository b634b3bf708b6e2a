"""A digit-poker hand in words, in JSON and as tiles."""

from typing import TYPE_CHECKING

from handlab import markup
from handlab.language import N_, _

if TYPE_CHECKING:
    from handlab.digits.hand import Value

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


def explain(value: "Value") -> str:
    """The digits that made the code."""
    sentences = [_(_REASONS[value.category.key]).format(*value.height, code=value.code)]
    if value.code and len(set(value.digits)) == 1:
        five = _(
            "Five {0}s have no code of their own: 4 as for four of a kind, then the digit, makes {code}."
        )
        sentences = [five.format(*value.height, code=value.code)]
    if "0" in value.digits:
        sentences.append(_("Zero counts for nothing."))
    return " ".join(sentences)


def tiles(value: "Value") -> list[markup.Tile]:
    """The digits, lit where they make the combination."""
    straight = value.category.key == "straight"
    return [
        markup.Tile(digit, lit=straight or int(digit) in value.height, dim=digit == "0")
        for digit in value.digits
    ]


def to_dict(value: "Value") -> dict[str, object]:
    return {
        "digits": value.digits,
        "category": value.category.key,
        "height": list(value.height),
        "code": value.code,
        "coded": value.coded,
        "strength": list(value.strength),
    }


def to_html(value: "Value") -> str:
    return str(markup.result(tiles(value), f"{value.coded} · {value.category}", explain(value)))
