"""The hands that `CountBuilder` counts: the choices that build each, and their traps."""

from collections.abc import Callable
from math import comb, factorial, perm
from typing import Any, NamedTuple

from handlab import digits, poker
from handlab.cards.categories import Combination
from handlab.probability.distribution import Distribution
from handlab.text.language import N_
from handlab.text.numbers import number


class Factor(NamedTuple):
    """A number of ways, as it is written. A tempting wrong one has its `flaw`."""

    text: str
    ways: int
    flaw: str = ""

    def __str__(self) -> str:
        return self.text if self.text.isdigit() else f"{self.text} = {number(self.ways)}"


def _plain(ways: int, flaw: str = "") -> Factor:
    return Factor(str(ways), ways, flaw)


def _choose(n: int, k: int, flaw: str = "") -> Factor:
    return Factor(f"C({n}, {k})", comb(n, k), flaw)


def _in_order(n: int, k: int, flaw: str = "") -> Factor:
    return Factor(" × ".join(map(str, range(n, n - k, -1))), perm(n, k), flaw)


class Step(NamedTuple):
    question: str
    example: str
    """One hand as far as this step settles it, with ? for what is still open."""
    factors: tuple[Factor, Factor, Factor]


class Recipe(NamedTuple):
    name: str
    odds: Callable[[], Distribution[Any]]
    category: Combination
    steps: tuple[Step, ...]


_ZERO = N_("Zero is worthless: it makes no combination.")
_TAKEN = N_("An earlier choice has used up some of these.")
_TWICE = N_("Order counted twice: swap the two and you have the same hand.")
_ORDERS = N_("This counts the same three once for each of their 6 orders.")
_ROLES = N_("One value is repeated here, so there is only one value to choose.")
_SUITS = N_("The cards of one rank must have different suits, in no particular order.")

RECIPES = {
    "digit-straight": Recipe(
        N_("Digit poker: straight"),
        digits.odds,
        digits.Category.STRAIGHT,
        (
            Step(
                N_("Which run of five digits?"),
                "3 4 5 6 7",
                (_plain(5), _plain(6, _ZERO), _choose(9, 5, N_("The digits must be in a row."))),
            ),
            Step(
                N_("In which order do they appear?"),
                "6 3 7 5 4",
                (
                    _plain(1, N_("A straight may come in any order, and each is another hand.")),
                    Factor("5!", factorial(5)),
                    Factor("5⁵", 5**5, N_("A digit that has been placed cannot be placed again.")),
                ),
            ),
        ),
    ),
    "digit-full-house": Recipe(
        N_("Digit poker: full house"),
        digits.odds,
        digits.Category.FULL_HOUSE,
        (
            Step(
                N_("Which digit comes three times?"),
                "7 7 7 ? ?",
                (_plain(9), _plain(10, _ZERO), _choose(9, 3, _ROLES)),
            ),
            Step(
                N_("Which three places does it take?"),
                "7 ? 7 7 ?",
                (
                    _plain(3, N_("The places need not be side by side.")),
                    _choose(5, 3),
                    _in_order(5, 3, _ORDERS),
                ),
            ),
            Step(
                N_("Which digit fills the other two?"),
                "7 2 7 7 2",
                (
                    _plain(8),
                    _plain(9, N_("The pair can be neither zero nor the digit already chosen.")),
                    _choose(8, 2, _ROLES),
                ),
            ),
        ),
    ),
    "digit-two-pair": Recipe(
        N_("Digit poker: two pair"),
        digits.odds,
        digits.Category.TWO_PAIR,
        (
            Step(
                N_("Which two digits are paired?"),
                "8 8 3 3 ?",
                (_in_order(9, 2, _TWICE), _choose(9, 2), _choose(10, 2, _ZERO)),
            ),
            Step(
                N_("Which two places does the higher take?"),
                "? 8 ? ? 8",
                (
                    _plain(4, N_("The places need not be side by side.")),
                    _in_order(5, 2, _TWICE),
                    _choose(5, 2),
                ),
            ),
            Step(
                N_("Which two places does the lower take?"),
                "3 8 ? 3 8",
                (_choose(3, 2), _in_order(3, 2, _TWICE), _choose(5, 2, _TAKEN)),
            ),
            Step(
                N_("Which digit fills the last place?"),
                "3 8 0 3 8",
                (
                    _plain(7, N_("Zero makes no combination, but it can be the lone digit.")),
                    _plain(8),
                    _plain(10, N_("A third copy of a paired value would make a full house.")),
                ),
            ),
        ),
    ),
    "card-full-house": Recipe(
        N_("Real poker: full house"),
        poker.odds,
        poker.Category.FULL_HOUSE,
        (
            Step(
                N_("Which rank comes three times, and which twice?"),
                "Q Q Q 4 4",
                (
                    _choose(13, 2, N_("Order matters here: QQQ44 and 444QQ are different hands.")),
                    _in_order(13, 2),
                    Factor("13 × 13", 13**2, N_("The two ranks must differ.")),
                ),
            ),
            Step(
                N_("Which suits do the three have?"),
                "QS QH QC 4 4",
                (_choose(4, 3), _in_order(4, 3, _ORDERS), Factor("4³", 4**3, _SUITS)),
            ),
            Step(
                N_("Which suits does the pair have?"),
                "QS QH QC 4D 4S",
                (Factor("4²", 4**2, _SUITS), _in_order(4, 2, _TWICE), _choose(4, 2)),
            ),
        ),
    ),
    "card-pair": Recipe(
        N_("Real poker: pair"),
        poker.odds,
        poker.Category.PAIR,
        (
            Step(
                N_("Which rank is paired?"),
                "9 9 ? ? ?",
                (
                    _plain(13),
                    _plain(52, N_("That chooses a card. The suits have a step of their own.")),
                    _choose(13, 2, _ROLES),
                ),
            ),
            Step(
                N_("Which suits does the pair have?"),
                "9H 9C ? ? ?",
                (_in_order(4, 2, _TWICE), _choose(4, 2), Factor("4²", 4**2, _SUITS)),
            ),
            Step(
                N_("Which ranks do the other three cards have?"),
                "9H 9C K 6 2",
                (_in_order(12, 3, _ORDERS), _choose(13, 3, _TAKEN), _choose(12, 3)),
            ),
            Step(
                N_("Which suits do those three have?"),
                "9H 9C KD 6D 2S",
                (
                    Factor("4³", 4**3),
                    _in_order(4, 3, N_("Cards of different ranks may share a suit.")),
                    _plain(4, N_("Each of the three cards has its own choice of suit.")),
                ),
            ),
        ),
    ),
}
