"""The classical poker test of a random generator. Here zero counts and there are no straights."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from handlab.cards.categories import Combination
from handlab.cards.shapes import choices_of_kinds, orders, shape_of, shapes
from handlab.digits.generators import Draws
from handlab.digits.reading import Number, five_digits
from handlab.digits.value import Value
from handlab.errors import HandError, quote
from handlab.limits import MAX_HANDS
from handlab.probability.chi_square import Fit, fit
from handlab.probability.distribution import Distribution
from handlab.text.language import _
from handlab.text.numbers import number
from handlab.text.progress_bars import with_progress


class Pattern(Combination):
    """A class of five digits in the poker test of randomness, where zero counts and straights do not.

    Examples
    --------
    >>> str(Pattern.ALL_DIFFERENT)
    'all different'
    """

    ALL_DIFFERENT = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    FULL_HOUSE = 4
    FOUR_OF_A_KIND = 5
    FIVE_OF_A_KIND = 6


_PATTERNS = dict(zip(sorted(shapes(5)), Pattern, strict=True))


def pattern(group: Number | Value) -> Pattern:
    """Give the class of five digits in the poker test.

    Parameters
    ----------
    group : the five digits.

    Examples
    --------
    >>> pattern("00123")
    Pattern.PAIR
    """
    return _PATTERNS[shape_of(group.digits if isinstance(group, Value) else five_digits(group))]


def pattern_odds() -> Distribution[Pattern]:
    """Give the chance of each `Pattern`, if the digits are uniform and independent.

    Examples
    --------
    >>> pattern_odds()[Pattern.PAIR]
    Fraction(63, 125)
    """
    return Distribution(
        {name: choices_of_kinds(shape, 10) * orders(shape) for shape, name in _PATTERNS.items()}
    )


def poker_test(groups: Iterable[Number | Value]) -> Fit:
    """Test whether groups of five digits look random, by a χ² test of their patterns.

    The result has `observed`, `expected`, `chi_square`, `degrees_of_freedom` and `p_value`.

    Parameters
    ----------
    groups : the groups. A text is split at white space.

    Examples
    --------
    >>> poker_test(["01234", "56789"] * 50).p_value < 0.001
    True
    """
    if isinstance(groups, str):
        groups = groups.split()
    if not isinstance(groups, Iterable):
        raise HandError(
            _("{groups} is not a list of groups. Give many groups of five digits.").format(
                groups=quote(groups)
            )
        )
    endless = isinstance(groups, Draws)
    listed = [] if endless else list(islice(groups, MAX_HANDS + 1))
    if endless or len(listed) > MAX_HANDS:
        raise HandError(
            _(
                "There are more groups than the limit of {limit}. "
                "Take some of them with itertools.islice."
            ).format(limit=number(MAX_HANDS))
        )
    observed = Counter(map(pattern, with_progress(listed, len(listed), _("Counting"))))
    return fit(observed, pattern_odds())
