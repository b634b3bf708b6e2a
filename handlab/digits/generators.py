"""Calculator formulas that draw one number from the last, and the cycles that they fall into."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

from handlab.arguments import whole_number
from handlab.digits.hand import evaluate
from handlab.digits.reading import Number, read_seed
from handlab.digits.value import Value
from handlab.errors import HandError, quote
from handlab.probability.exact_numbers import decimal_fraction
from handlab.text.language import _
from handlab.text.numbers import number
from handlab.text.progress_bars import with_progress

Formula: TypeAlias = Callable[[Fraction], Fraction | Decimal | float]

_DISPLAY = 10**10  # A calculator keeps ten decimals.


@dataclass(frozen=True)
class Linear:
    """A formula that makes each draw from the one before: `multiplier × x + increment`, worked exactly.

    Parameters
    ----------
    multiplier : a whole number.
    increment : the number that is added.

    Examples
    --------
    >>> from fractions import Fraction
    >>> Linear(997)(Fraction(1, 10))
    Fraction(997, 10)
    """

    multiplier: int
    increment: Fraction | Decimal | float = 0

    def __post_init__(self) -> None:
        object.__setattr__(
            self, "multiplier", whole_number("multiplier", self.multiplier, 0, _DISPLAY)
        )
        object.__setattr__(self, "increment", decimal_fraction(self.increment))

    def __call__(self, x: Fraction) -> Fraction:
        return self.multiplier * x + decimal_fraction(self.increment)


def middle_square(x: Fraction) -> Fraction:
    """Square a number, so that a draw keeps the middle ten of the square's twenty decimals.

    Parameters
    ----------
    x : a number from 0 to 1, with ten decimals.

    Examples
    --------
    >>> from fractions import Fraction
    >>> float(middle_square(Fraction("0.123")) % 1)
    0.9
    """
    return x * x * 10**5


calculator = Linear(9821, 0.211327)
times_997 = Linear(997)
FORMULAS: dict[str, Formula] = {
    "calculator": calculator,
    "times_997": times_997,
    "middle_square": middle_square,
}


def _read_formula(formula: Formula | str) -> Formula:
    if isinstance(formula, str) and formula in FORMULAS:
        return FORMULAS[formula]
    if not callable(formula):
        raise HandError(
            _("{formula} is not a formula. Give a function of x, or one of: {choices}.").format(
                formula=quote(formula), choices=", ".join(FORMULAS)
            )
        )
    return formula


def _step(formula: Formula, x: Fraction) -> int:
    """The ten decimals that the calculator keeps of the formula's result."""
    result = formula(x)
    try:
        top, bottom = decimal_fraction(result).as_integer_ratio()
    except HandError:
        raise HandError(
            _("The formula gave {result} for x = {x}. It must return a finite number.").format(
                result=quote(result), x=float(x)
            )
        ) from None
    return top * _DISPLAY // bottom % _DISPLAY


@dataclass
class Draws(Iterator[Value]):
    x: Fraction
    formula: Formula

    def __next__(self) -> Value:
        self.x = Fraction(_step(self.formula, self.x), _DISPLAY)
        return evaluate(self.x)


def draws(seed: Number, formula: Formula | str = calculator) -> Iterator[Value]:
    """Give an endless iterator of hands. Each draw starts from the ten decimals of the one before.

    Parameters
    ----------
    seed : a number from 0.00001 to 0.99999, as a number or as text such as "0.12345".
    formula : the function that makes each draw from the one before, or its name in `FORMULAS`.

    Examples
    --------
    >>> hands = draws("0,12345")
    >>> print(next(hands), next(hands), next(hands))
    17,61377 11,11524 12,02265
    """
    return Draws(read_seed(seed), _read_formula(formula))


def play(seed: Number, formula: Formula | str = calculator) -> Value:
    """Draw one hand from a seed, and give its `Value`.

    Parameters
    ----------
    seed : a number from 0.00001 to 0.99999, as a number or as text such as "0.12345".
    formula : the function that makes each draw from the one before, or its name in `FORMULAS`.

    Examples
    --------
    >>> print(play("0.12345"))
    17,61377
    """
    return next(draws(seed, formula))


def cycle_length(
    seed: Number, formula: Formula | str = calculator, *, limit: int = 5_000_000
) -> int:
    """Count the draws in the cycle that a seed falls into.

    Parameters
    ----------
    seed : a number from 0.00001 to 0.99999, as a number or as text such as "0.12345".
    formula : the function that makes each draw from the one before, or its name in `FORMULAS`.
    limit : the most draws to follow. A `Linear` formula is solved at once, and needs none.

    Examples
    --------
    >>> cycle_length("0,12345"), cycle_length("0,12345", times_997)
    (1000000, 1000)
    """
    formula = _read_formula(formula)
    state = _step(formula, read_seed(seed))
    if isinstance(formula, Linear):
        return _linear_cycle(formula.multiplier, _step(formula, Fraction(0)), state)
    # Brent's method: leave a marker at each power of two and wait to meet it again.
    limit = whole_number("limit", limit, 1, 10**12)
    marker, marked_at = state, 0
    for draw in with_progress(range(1, limit + 1), limit, _("Looking for a cycle")):
        state = _step(formula, Fraction(state, _DISPLAY))
        if state == marker:
            return draw - marked_at
        if draw > 2 * marked_at:
            marker, marked_at = state, draw
    raise HandError(
        _(
            "No cycle was found within the limit of {limit} draws. Raise limit to look further."
        ).format(limit=number(limit))
    )


def _linear_cycle(multiplier: int, increment: int, state: int) -> int:
    def jump(state: int, steps: int) -> int:
        times, plus = multiplier, increment
        while steps:
            if steps % 2:
                state = (times * state + plus) % _DISPLAY
            times, plus, steps = times**2 % _DISPLAY, (times + 1) * plus % _DISPLAY, steps // 2
        return state

    # Modulo 10^10 a linear map is on its cycle after ten steps, and every period divides 10^20.
    state, period = jump(state, 10), 10**20
    for prime in (2, 5):
        while period % prime == 0 and jump(state, period // prime) == state:
            period //= prime
    return period
