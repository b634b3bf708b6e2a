"""Digit poker."""

import re
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations, product
from math import comb, perm
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, digits, percent, plots
from handlab.course import (
    Choice,
    Count,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    every_hand,
    translated,
)
from handlab.digits import Category, Value

_HANDS = 10**5
_FIRST_DIGITS = dict(zip(Category, (0, 1, 2, 3, 6, 4, 5), strict=True))
_FIRST_DIGITS_BY_REPEATS = {(2,): 1, (2, 2): 2, (3,): 3, (3, 2): 6, (4,): 4, (5,): 4}
_evaluate = cache(digits.evaluate)


def _value(hand: str) -> Value:
    """Order never changes a code, so each set of five digits is scored only once."""
    return _evaluate("".join(sorted(hand)))


def _code(hand: str) -> int:
    return _value(hand).code


def _joined(*parts: object) -> int:
    return int("".join(map(str, parts)))


def _wrong_on(category: Category, instead: Callable[[Value], int]) -> Callable[[str], int]:
    """A function that is right except on one combination."""

    def code(hand: str) -> int:
        value = digits.evaluate(hand)
        return instead(value) if value.category is category else value.code

    return code


def _zero_in_a_straight(hand: str) -> int:
    return 54 if set(hand) == set("01234") else _code(hand)


def _zeros_counted(hand: str) -> int:
    repeats = sorted(((n, digit) for digit, n in Counter(hand).items() if n > 1), reverse=True)
    if not repeats:
        return _zero_in_a_straight(hand)
    shape, height = zip(*repeats, strict=True)
    return _joined(_FIRST_DIGITS_BY_REPEATS[shape], *height)


def _pairs_in_the_order_met(value: Value) -> int:
    return _joined(2, *sorted(map(str, value.height), key=value.digits.index))


def _straight_by_its_ends(hand: str) -> int:
    spans_five = "0" not in hand and int(max(hand)) - int(min(hand)) == 4
    return _joined(5, max(hand)) if spans_five else _code(hand)


def _hand_or_display(written: Any) -> Value:
    display = re.fullmatch(r"\s*(\d{2,3})[.,](\d{5})\s*", str(written))
    if not display:
        return digits.evaluate(written)
    value = digits.evaluate(display[2])
    if value.code != int(display[1]):
        wrong = translated("{display} has the wrong code: that hand shows as {right}.")
        raise HandError(wrong.format(display=written, right=value))
    return value


def _judge_upset(answer: Any) -> Feedback:
    match answer.replace(", ", " ").split() if isinstance(answer, str) else answer:
        case [one, other]:
            small, big = sorted(
                map(_hand_or_display, (one, other)), key=lambda value: value.coded.zfill(9)
            )
        case _:
            raise HandError(
                translated("Give two hands with a space between them, as in `30202 15379`.")
            )
    if big.strength < small.strength:
        words = translated(
            "{big} ({big_name}) is the bigger number, yet it loses to {small} ({small_name})."
        )
    elif big.strength == small.strength:
        words = translated("{big} and {small} tie. Find a bigger number that loses.")
    else:
        words = translated(
            "{big} ({big_name}) beats {small} ({small_name}). Here the bigger number does win."
        )
    return Feedback(
        big.strength < small.strength,
        words.format(big=big, big_name=big.category, small=small, small_name=small.category),
    )


def _numbers() -> list[float]:
    """Fewest decimals first: all with up to five, then some that must be cut."""
    short = [n / 10**places for places in range(1, 6) for n in range(10**places) if n % 10]
    tails = ("4", "5", "99999")
    return short + [float(f"0.{n:05}{tail}") for tail in tails for n in range(_HANDS - 1, 0, -271)]


def _seeds() -> list[str]:
    """Seeds that draw each set of five digits, found by running the formula backwards.

    A five-decimal seed always draws a sixth decimal of 7, which shows up rounding. The seeds
    that draw a sixth decimal of 0 land exactly on their hand, which shows up floats.
    """
    million, formula = 10**6, digits.calculator
    undo, increment = pow(formula.multiplier, -1, million), int(formula.increment * million)
    seeds = {
        (_joined(*hand, sixth) - increment) * undo % million
        for rising in combinations_with_replacement(range(10), 5)
        for hand in (rising, rising[::-1])
        for sixth in (7, 0)
    }
    texts = (f"0.{seed:06}".rstrip("0") for seed in seeds if 10 <= seed <= million - 10)
    return sorted(texts, key=lambda text: (len(text), text))


def _shown(x: Fraction | float) -> str:
    return digits.evaluate(int(x % 1 * _HANDS)).coded


def _choices_tree(ax: Axes) -> None:
    for row, (first, second) in enumerate(permutations("123", 2)):
        middle = row // 2 * 2 + 0.5
        if row % 2 == 0:
            ax.plot([0, 0.9], [2.5, middle], color="#2a86c7")
            ax.text(1, middle, first, ha="center", va="center")
        ax.plot([1.1, 1.9], [middle, row], color="#2a86c7")
        ax.text(2, row, second, ha="center", va="center")
        ax.text(2.7, row, first + second, ha="center", va="center", weight="bold")
    headings = translated("first digit"), translated("second digit"), translated("result")
    for x, heading in zip((1, 2, 2.7), headings, strict=True):
        ax.text(x, -0.9, heading, ha="center", va="center")
    ax.set(xlim=(-0.1, 3.1), ylim=(5.5, -1.4))
    ax.set_axis_off()


def _two_dice(ax: Axes) -> None:
    for red, blue in product(range(1, 7), repeat=2):
        shaded = {"boxstyle": "round", "fc": "#e69f0090", "ec": "none"} if red + blue == 8 else None
        ax.text(blue, red, f"({red}, {blue})", ha="center", va="center", bbox=shaded)
    ax.set(xlim=(0.5, 6.5), ylim=(6.6, 0.4), xticks=range(1, 7), yticks=range(1, 7))


_FLOATS = "A float has crept in and lost a digit. Make the seed and the constant a `Fraction` of text, in quotes."
_ZEROS = "You count zeros. Only the digits 1 to 9 make combinations."
_HIGHER_FIRST = "In two pair the higher pair comes first, wherever it stands in the hand."
_ONE_PAIR = "You keep only one pair. Look at every digit before you decide."
_FRONT_ZEROS = "The zeros at the front are part of the hand. `zfill(5)` puts them back."
_ROUNDED = "You round the fifth decimal. The game cuts: it drops whatever comes after."

EXERCISES = (
    Picture(
        name="tree-of-two-digits",
        title="Three branches, each with two more, make 3 × 2 results",
        alt="A tree whose first branches are 1, 2 and 3. Each splits into the two other digits, which gives 12, 13, 21, 23, 31 and 32.",
        draw=_choices_tree,
    ),
    Picture(
        name="grid-of-two-dice",
        title="A sum of 8 is 5 of the 36 outcomes",
        alt="The 36 rolls of two dice in a grid. Five are shaded, on a diagonal from (2, 6) to (6, 2).",
        xlabel="blue die",
        ylabel="red die",
        draw=_two_dice,
    ),
    Picture(
        name="outside-of-an-event",
        title="The complement of A is everything outside A",
        alt="A rectangle stands for the sample space, and a circle in it for A. All but the circle is shaded.",
        draw=lambda ax: plots.venn("A", lambda a: not a, notes={"0": "Aᶜ"}, ax=ax),
    ),
    Prediction(
        name="pair-or-nothing",
        question="Draw five digits at random. Which comes up more often: nothing, or just a pair?",
        options=("Nothing", "A pair", "About the same"),
        truth=lambda: int(digits.odds()[Category.PAIR] > digits.odds()[Category.NOTHING]),
        reveal="A pair comes up {pair} of the time, and nothing only {nothing}. Read on to count them.",
        figures=lambda: {
            "pair": percent(digits.odds()[Category.PAIR]),
            "nothing": percent(digits.odds()[Category.NOTHING]),
        },
    ),
    Count(
        name="code-by-hand",
        truth=lambda: _code("27272"),
        typed="627",
        hints=(
            "Count each digit. Which line of the table uses all five?",
            "Write that line's first digit, then the height in the order that the line gives.",
        ),
        reasoning="Three 2s and two 7s are a full house: 6, then the triple, then the pair. The calculator shows 627,27272.",
        mistakes=(
            Mistake(672, "In a full house the triple comes first, even when the pair is higher."),
            Mistake(32, "There is a triple, but look at the other two digits as well."),
            Mistake(17, "There is a pair, but look at the other three digits as well."),
            Mistake(272, "One digit appears three times, so this is better than two pair."),
            Mistake(427, "The codes are not in order of strength. Look at the table again."),
            Mistake(62, "The height of a full house has two digits: the triple, then the pair."),
            Mistake(6, "That names the combination. The height must follow it."),
            Mistake(Fraction("627.27272"), "Give only the code, the part before the comma."),
        ),
    ),
    Choice(
        name="one-outcome",
        correct="c",
        hints=(
            "The question is about two outcomes, not about two combinations.",
            "In the list from 00000 to 99999, how many times does each one appear?",
        ),
        reasoning=(
            "Each is one outcome in 100,000. Five alike is rare because few outcomes look like 77777, "
            "while tens of thousands look as untidy as 38152."
        ),
        mistakes=(
            Mistake("a", "A 7 does not attract more 7s. How many outcomes are exactly 77777?"),
            Mistake(
                "b",
                "Untidy hands are common, taken together. But how many outcomes are exactly 38152?",
            ),
        ),
    ),
    Probability(
        name="top-straight",
        truth=lambda: Fraction(len(set(permutations("56789"))), _HANDS),
        typed="5 × 4 × 3 × 2 × 1 / 10^5",
        hints=(
            "Fill the places from left to right. How many digits will do for the first place?",
            "Each place uses up one of the five digits. Multiply the choices, then divide by all the outcomes.",
        ),
        reasoning="There are 5 choices for the first place, then 4, 3, 2 and 1: 120 outcomes in 100,000, about 1 in 833.",
        mistakes=(
            Mistake(Fraction(1, _HANDS), "That is the chance of 56789 alone. Any order will do."),
            Mistake(
                Fraction(5**5, _HANDS),
                "That lets a digit repeat, as in 55689. Each must appear once.",
            ),
            Mistake(
                Fraction(15, _HANDS),
                "You added the choices. Each choice goes with every later one, so multiply.",
            ),
            Mistake(
                Fraction(600, _HANDS),
                "That is the chance of any straight. Only the highest counts here.",
            ),
            Mistake(
                Fraction(120, 9**5),
                "Zero scores nothing, but it can be drawn. Each place has ten digits.",
            ),
            Mistake(Fraction(120, 30240), "Divide by all the outcomes, those with repeats too."),
        ),
    ),
    Probability(
        name="some-zero",
        truth=lambda: digits.all_hands().probability(lambda hand: "0" in hand),
        typed="1 - 9^5 / 10^5",
        hints=(
            "What is the complement of holding at least one zero?",
            "With no zero allowed, how many choices does each place have? Digits may repeat.",
        ),
        reasoning="With no zero each place has 9 choices, which makes 59,049 hands. The other 40,951 hold a zero: about 41%.",
        mistakes=(
            Mistake(
                Fraction(1, 2),
                "Adding 1/10 five times counts a hand such as 00123 twice. With ten places it would make a zero certain.",
            ),
            Mistake(Fraction(9**5, _HANDS), "That is the chance of no zero. One step is left."),
            Mistake(
                Fraction(5 * 9**4, _HANDS),
                "That is the chance of exactly one zero. Two or more count too.",
            ),
            Mistake(
                Fraction(1, 10),
                "That is the chance of a zero in one given place. There are five places.",
            ),
            Mistake(
                1 - Fraction(15120, _HANDS),
                "A hand with no zero may repeat a digit, so the choices do not shrink.",
            ),
        ),
    ),
    Example(
        name="bigger-loses",
        test=_judge_upset,
        code='answer = ["01414", "99019"]',
        typed="01414 99019",
        hints=(
            "Read down the examples in the table of combinations. Do the numbers keep rising?",
            "Some codes have three digits and others only two.",
        ),
        reasoning="Two pair shows as 241,01414 and three of a kind as 39,99019. A code describes a hand; it does not rank it.",
        mistakes=(
            Mistake(["30202", "99019"], "Here the bigger number does win."),
            Mistake(["77123", "77456"], "Find a bigger number that loses."),
        ),
    ),
    Function(
        name="five-decimals",
        starter="""
            def five_digits(x):
                whole = int(x * 100000)
                return str(whole).zfill(5)
        """,
        code="""
            def five_digits(x):
                whole = int(Fraction(str(x)) * 100000)
                return str(whole).zfill(5)
        """,
        cases=_numbers,
        # Quicker than the evaluator, and exact for the ten decimals that these numbers have at most.
        truth=lambda x: f"{x:.10f}"[2:7],
        tried="Right on all {count} numbers tried: every one of up to five decimals, and some longer ones.",
        hints=(
            "`x` is already a float, but `str(x)` gives the decimal that was typed, as text.",
            "Turn that text into a `Fraction` before you multiply.",
        ),
        reasoning=(
            "`str(x)` gives the shortest decimal that fits the float, and a `Fraction` holds that decimal exactly. "
            "Multiplying then loses nothing, and `int` cuts."
        ),
        mistakes=(
            Mistake(
                lambda x: f"{int(x * _HANDS):05}",
                "You still multiply a float, and the product can fall just short.",
            ),
            Mistake(
                lambda x: f"{int(Fraction(x) * _HANDS):05}",
                "You made an exact copy of the float, with its tiny error. Start from its text instead.",
            ),
            Mistake(lambda x: f"{round(x * _HANDS):05}", _ROUNDED),
            Mistake(lambda x: f"{x:.5f}"[2:], _ROUNDED),
            Mistake(
                lambda x: str(x)[2:7],
                "A short decimal needs zeros on its right to make five digits.",
            ),
            Mistake(
                lambda x: str(x)[2:7].ljust(5, "0"),
                "Python writes very small floats with an exponent, as in `1e-05`, so slicing their text fails.",
            ),
            Mistake(
                lambda x: str(Fraction(str(x)) * _HANDS).zfill(5),
                "Your product is exact, but it still needs `int` to cut it.",
            ),
            Mistake(
                lambda x: str(int(Fraction(str(x)) * _HANDS)),
                _FRONT_ZEROS,
            ),
        ),
    ),
    Function(
        name="digit-code",
        code="""
            def digit_code(hand):
                if "".join(sorted(hand)) in "123456789":
                    return int("5" + max(hand))
                triple = pairs = ""
                for digit in "987654321":
                    times = hand.count(digit)
                    if times >= 4:
                        return int("4" + digit)
                    if times == 3:
                        triple = digit
                    if times == 2:
                        pairs += digit
                if triple and pairs:
                    return int("6" + triple + pairs)
                if triple:
                    return int("3" + triple)
                return int(str(len(pairs)) + pairs)
        """,
        **every_hand(digits),
        truth=_code,
        working=lambda hand: digits.evaluate(hand).explain(),
        hints=(
            (
                'Loop with `for digit in "987654321"`, which skips zero and meets the higher digits first. '
                "Use `hand.count(digit)` to collect the pairs and the triple, and decide after the loop."
            ),
            (
                'Build the code as text and convert it last: `int("2" + "4" + "1")` is 241. '
                'For a straight, see whether `"".join(sorted(hand))` is a piece of `"123456789"`.'
            ),
        ),
        reasoning=(
            "Going from 9 down to 1 leaves out zero and puts the higher pair first. The full house is tested "
            "before the plain triple. In the last line the number of pairs, 0, 1 or 2, is itself the start of the code."
        ),
        mistakes=(
            Mistake(_zeros_counted, _ZEROS),
            Mistake(
                _zero_in_a_straight,
                "You let zero into a straight. The lowest runs from 1 to 5.",
            ),
            Mistake(
                lambda hand: _FIRST_DIGITS[_value(hand).category],
                "You give the combination alone. Its height must follow.",
            ),
            Mistake(
                lambda hand: _FIRST_DIGITS[_value(hand).category] + sum(_value(hand).height),
                "You add the height to the code. Write them side by side instead.",
            ),
            Mistake(
                lambda hand: _joined(_value(hand).category.value, *_value(hand).height),
                "You number the combinations in order of strength. The codes go 1, 2, 3, 6, 4, 5.",
            ),
            Mistake(
                _wrong_on(Category.TWO_PAIR, lambda value: _joined(2, *sorted(value.height))),
                _HIGHER_FIRST,
            ),
            Mistake(_wrong_on(Category.TWO_PAIR, _pairs_in_the_order_met), _HIGHER_FIRST),
            Mistake(
                _wrong_on(Category.TWO_PAIR, lambda value: _joined(1, min(value.height))), _ONE_PAIR
            ),
            Mistake(
                _wrong_on(Category.TWO_PAIR, lambda value: _joined(1, max(value.height))), _ONE_PAIR
            ),
            Mistake(
                _wrong_on(Category.FULL_HOUSE, lambda value: _joined(3, value.height[0])),
                "You stop at the triple. With a pair beside it, it is a full house.",
            ),
            Mistake(
                _wrong_on(
                    Category.FULL_HOUSE,
                    lambda value: _joined(6, *sorted(value.height, reverse=True)),
                ),
                "In a full house the triple comes first, even when the pair is higher.",
            ),
            Mistake(
                lambda hand: _code(hand) if len(set(hand)) > 1 else 0,
                "You miss five alike. It counts as four of a kind.",
            ),
            Mistake(
                _wrong_on(
                    Category.STRAIGHT, lambda value: value.code * (value.digits in "123456789")
                ),
                "You find a straight only when it is in order. Sort the digits first.",
            ),
            Mistake(
                _wrong_on(Category.STRAIGHT, lambda _value: 0),
                "You never find a straight: five digits in a row, in any order.",
            ),
            Mistake(
                _wrong_on(Category.STRAIGHT, lambda value: _joined(5, min(value.digits))),
                "The height of a straight is its top digit.",
            ),
            Mistake(
                _straight_by_its_ends,
                "You look only at the lowest and highest digits. A straight also needs five different ones.",
            ),
            Mistake(
                lambda hand: _joined(5, max(hand)) if len(set(hand) - {"0"}) == 5 else _code(hand),
                "You take any five different digits for a straight. They must follow one another.",
            ),
        ),
    ),
    Function(
        name="whole-game",
        code="""
            def play(seed):
                x = (9821 * Fraction(seed) + Fraction("0.211327")) % 1
                hand = str(int(x * 100000)).zfill(5)
                return f"{digits.evaluate(hand).code},{hand}"
        """,
        cases=_seeds,
        truth=lambda seed: digits.play(seed).coded,
        tried="Right on all {count} seeds tried. Between them they draw every set of five digits.",
        hints=(
            'Work with `Fraction(seed)` and `Fraction("0.211327")`. Then `% 1` keeps the part after the decimal mark.',
            'Cut that to five digits, find their code, and join the two as text: `f"{code},{hand}"`.',
        ),
        reasoning="Draw, cut, score, show: the whole game. Your own `five_digits(x)` and `digit_code(hand)` can do the middle two steps.",
        mistakes=(
            Mistake(
                lambda seed: digits.evaluate(seed).coded,
                "You score the seed itself. Draw a new number from it first.",
            ),
            Mistake(
                lambda seed: _shown(digits.calculator(Fraction(seed)) + Fraction(1, 2 * _HANDS)),
                _ROUNDED,
            ),
            Mistake(
                lambda seed: digits.play(seed).coded.replace(",", "."),
                "This calculator writes a comma between the code and the hand.",
            ),
            Mistake(
                lambda seed: digits.play(seed).code,
                "That is the code alone. Return text: the code, a comma, then the five digits.",
            ),
            Mistake(
                lambda seed: f"{digits.play(seed).code},{int(digits.play(seed).digits)}",
                _FRONT_ZEROS,
            ),
            Mistake(lambda seed: _shown(9821 * float(seed) + 0.211327), _FLOATS),
            Mistake(lambda seed: _shown(9821 * Fraction(seed) + 0.211327), _FLOATS),
            Mistake(lambda seed: _shown(9821 * Fraction(seed) + Fraction(0.211327)), _FLOATS),
            Mistake(
                lambda seed: digits.evaluate((9821 * float(seed) + 0.211327) % 1).coded, _FLOATS
            ),
        ),
    ),
    Prediction(
        name="seven-in-a-lift",
        question="What is the chance that all seven get out at different floors?",
        truth=Fraction(perm(10, 7), 10**7),
        reveal="On most journeys, some floor is shared. The count is one that you already know.",
    ),
    Choice(
        name="complement-of-all-on-time",
        correct="a",
        hints=(
            "The complement holds every outcome in which the event does not happen, and no other.",
            "Try each option on a week when two parcels are late, then on one when none is.",
        ),
        reasoning="One late parcel is enough to make “all on time” false, and so are two, three, four or five. The complement of “all” is “at least one is not”.",
        mistakes=(
            Mistake(
                "b",
                "Suppose that just two are late. That outcome is in neither event, but it must be in one of them.",
            ),
            Mistake("c", "Suppose that three are late. Did all five arrive on time?"),
            Mistake(
                "d",
                "That also happens when all five are on time. An event and its complement share no outcome.",
            ),
        ),
    ),
    Probability(
        name="power-cuts-on-one-day",
        truth=lambda: Distribution(range(7)).repeat(5).probability(lambda days: len(set(days)) < 5),
        typed="1 - 7 × 6 × 5 × 4 × 3 / 7^5",
        hints=(
            "The cuts are the people in the lift, and the days are the floors. What is the complement?",
            "Count the ways to give the five cuts five different days, and divide by all the ways to give each a day.",
        ),
        reasoning="Of the 16,807 outcomes, 7 × 6 × 5 × 4 × 3 = 2,520 use five different days. The other 85% have a shared day, so one such day is hardly a sign of a common cause.",
        mistakes=(
            Mistake(
                Fraction(perm(7, 5), 7**5),
                "That is the chance of five different days. One step is left.",
            ),
            Mistake(
                1 - Fraction(6, 7) ** 4,
                "That follows the first cut, and asks whether another joins it. Any two may share a day.",
            ),
            Mistake(
                1 - Fraction(perm(7, 5), 5**7),
                "Each of 5 cuts has 7 choices. Which number is the power?",
            ),
            Mistake(
                1 - Fraction(comb(7, 5), 7**5),
                "You chose five days, but not which cut falls on which.",
            ),
        ),
    ),
    Count(
        name="passwords-with-a-digit",
        truth=sum(comb(4, used) * 10**used * 26 ** (4 - used) for used in range(1, 5)),
        typed="36^4 - 26^4",
        hints=(
            "Which passwords does the website refuse?",
            "Count all the passwords, then those made of letters alone.",
        ),
        reasoning="There are 36⁴ = 1,679,616 passwords, and 26⁴ = 456,976 have no digit. That leaves 1,222,640. The rule makes the list shorter, but it forces people off plain words.",
        mistakes=(
            Mistake(36**4, "That is every password, with a digit or without."),
            Mistake(26**4, "Those are the passwords that the website refuses."),
            Mistake(
                4 * 10 * 36**3,
                "You placed a digit, then filled the rest freely. That builds `12ab` twice, once from each digit.",
            ),
            Mistake(4 * 10 * 26**3, "Those have exactly one digit. Two or more are allowed too."),
            Mistake(10 * 36**3, "That puts a digit in one fixed place. It may be anywhere."),
        ),
    ),
)
