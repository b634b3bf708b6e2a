"""Counting without listing."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, permutations
from math import comb, factorial, perm, prod
from typing import Any

from matplotlib.axes import Axes

from handlab import HandError, digits, poker
from handlab.course import (
    Choice,
    Count,
    Example,
    Feedback,
    Formula,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    every_hand,
    number,
    read_hand,
    translated,
)

_HANDS = comb(52, 5)
_TWO_PAIR_SUITS = comb(4, 2) ** 2


def _digit_hands(category: digits.Category) -> int:
    return digits.odds().counts[category]


def _judge_intruder(answer: Any) -> Feedback:
    cards = read_hand(answer, poker)
    if len(cards) != 5:
        raise HandError(translated("Give a hand of exactly five cards."))
    value = poker.evaluate(cards)
    if value.jokers_as:
        raise HandError(translated("This deck has no jokers. Use five real cards."))
    tiles = tuple(value.tiles())
    if value.category is poker.Category.FULL_HOUSE:
        message = translated(
            "The recipe builds this hand, and it is a full house: the last two cards can match."
        )
        return Feedback(True, message, tiles=tiles)
    if value.category is poker.Category.THREE_OF_A_KIND:
        message = translated("The recipe builds this hand, and rightly: it is three of a kind.")
    else:
        message = translated(
            "The recipe cannot build this hand. It always gives exactly three cards of one rank."
        )
    return Feedback(False, message, tiles=tiles)


@cache
def _orders_of_sorted(hand: str) -> int:
    return len(set(permutations(hand)))


def _dividing_by(divisor: Callable[[int], int]) -> Callable[[str], int]:
    return lambda hand: factorial(5) // prod(divisor(hand.count(digit)) for digit in set(hand))


@cache
def _without_a_stutter() -> int:
    return sum(all(a != b for a, b in pairwise(hand)) for hand in digits.all_hands())


def _routes_past_the_bakery() -> int:
    """A route is the places of its five steps north. Two must come among the first six steps."""
    return sum(north[1] < 6 <= north[2] for north in combinations(range(12), 5))


def _draw_tree(ax: Axes) -> None:
    """Each node stands level with the middle of the orders that begin with it."""
    orders = ["".join(order) for order in permutations("123")]

    def height(start: str) -> float:
        rows = [row for row, order in enumerate(orders) if order.startswith(start)]
        return -sum(rows) / len(rows)

    for start in sorted({order[:length] for order in orders for length in (1, 2, 3)}):
        stage = len(start)
        left = stage - 0.9 if stage > 1 else 0.2
        ax.plot([left, stage - 0.1], [height(start[:-1]), height(start)], color="C0")
        ax.text(stage, height(start), start[-1], ha="center", va="center", size=12)
    for order in orders:
        ax.text(3.7, height(order), order, ha="center", va="center", size=12, weight="bold")
    heads = translated("3 options"), translated("2 options"), translated("1 option")
    for place, head in zip((1, 2, 3, 3.7), (*heads, translated("6 orders")), strict=True):
        ax.text(place, 0.9, head, ha="center", va="center")
    ax.set(xlim=(0, 4.1), ylim=(-5.5, 1.4))
    ax.set_axis_off()


def _draw_triangle(ax: Axes) -> None:
    for n in range(7):
        ax.text(-4.2, -n, f"n = {n}", va="center")
        for k in range(n + 1):
            is_lit = (n, k) in ((4, 2), (4, 3), (5, 3))
            ring = {"boxstyle": "round", "fc": "none", "ec": "C1", "lw": 2} if is_lit else None
            ax.text(k - n / 2, -n, str(comb(n, k)), ha="center", va="center", size=12, bbox=ring)
    ax.set(xlim=(-4.4, 3.6), ylim=(-6.5, 0.6))
    ax.set_axis_off()


def _draw_stars_and_bars(ax: Axes) -> None:
    for row, scoops in enumerate([(2, 1, 2), (4, 0, 1), (0, 0, 5)]):
        for place, sign in enumerate("|".join("*" * count for count in scoops)):
            if sign == "*":
                ax.plot(place, -row, marker="*", markersize=20, color="C0")
            else:
                ax.plot([place, place], [-row - 0.3, -row + 0.3], color="C1", lw=4)
        ax.text(7.2, -row, " + ".join(map(str, scoops)) + " = 5", va="center", size=12)
    ax.set(xlim=(-0.7, 9.7), ylim=(-2.5, 0.5))
    ax.set_axis_off()


EXERCISES = (
    Picture(
        name="tree-of-three-digits",
        title="Each choice multiplies the number of paths",
        alt="A tree with three branches for the first digit. Each splits in two for the second digit, and goes on to the last. The six paths read 123, 132, 213, 231, 312 and 321.",
        draw=_draw_tree,
    ),
    Picture(
        name="pascals-triangle",
        title="Each inner number is the sum of the two above it",
        alt="Rows 0 to 6 of Pascal's triangle. Row 4 is 1, 4, 6, 4, 1. Its 6 and the 4 after it are ringed, and so is the 10 below them in row 5.",
        draw=_draw_triangle,
    ),
    Picture(
        name="stars-and-bars-rows",
        title="Two bars cut five stars into three flavours",
        alt="Three rows of five stars and two bars. The bars cut the stars into 2, 1 and 2 in the first row, into 4, 0 and 1 in the second, and into 0, 0 and 5 in the third.",
        draw=_draw_stars_and_bars,
        height=2.0,
    ),
    Prediction(
        name="committees-of-three-or-nine",
        question="A club has 12 members. Can it form more different committees of 3, or of 9?",
        options=("More of 3", "More of 9", "Exactly as many"),
        truth=lambda: 2 if comb(12, 3) == comb(12, 9) else int(comb(12, 9) > comb(12, 3)),
        reveal="There are {committees} of each. This lesson shows how to get that number, and why the two must agree.",
        figures=lambda: {"committees": number(comb(12, 3))},
    ),
    Prediction(
        name="straight-or-four",
        question="In digit poker a straight beats four of a kind. Which of the two comes up more often?",
        options=("Four of a kind", "A straight", "They are exactly as common"),
        truth=lambda: int(
            _digit_hands(digits.Category.STRAIGHT) > _digit_hands(digits.Category.FOUR_OF_A_KIND)
        ),
        reveal="The top hand is the commoner: {straights} hands against {fours}. You are about to get both numbers with a pencil.",
        figures=lambda: {
            "straights": number(_digit_hands(digits.Category.STRAIGHT)),
            "fours": number(_digit_hands(digits.Category.FOUR_OF_A_KIND)),
        },
    ),
    Count(
        name="no-equal-neighbours",
        truth=_without_a_stutter,
        code="answer = 10 * 9 * 9 * 9 * 9",
        typed="10 × 9^4",
        hints=(
            "Fill the five places from left to right. How many digits can go in the first? In the second?",
            "The third digit must avoid the second, but it may equal the first. How many options is that?",
        ),
        reasoning="After the first, each place must avoid one digit. Which one varies, but there are always 9 options left, so the rule applies: 10 × 9⁴ = 65,610.",
        mistakes=(
            Mistake(10**5, "That is every hand. A digit may not be the same as the one before it."),
            Mistake(
                perm(10, 5),
                "You made all five digits different. A digit may come back, as long as it is not next to itself.",
            ),
            Mistake(9**5, "The first place has no digit before it to avoid, and it may be zero."),
            Mistake(9 * 8**4, "You left out zero. Here it is a digit like any other."),
            Mistake(
                10 * 9 * 8**3,
                "When you fill a place, only the digit on its left is there to avoid.",
            ),
            Mistake(
                10 + 4 * 9,
                "You added. Each option at one place goes with every option at the next, so multiply.",
            ),
            Mistake(
                10**5 - 4 * 10**4,
                "You took away cases that overlap: 11223 has equal neighbours in two places.",
            ),
        ),
    ),
    Function(
        name="write-choose",
        code="""
            def choose(n, k):
                in_order = 1
                for taken in range(k):
                    in_order *= n - taken
                return in_order // factorial(k)
        """,
        cases=lambda: [(n, k) for n in range(1, 21) for k in range(1, n + 1)],
        truth=comb,
        forbidden=("comb", "binom", "binomial"),
        tried="Right in all {count} cases tried: every `n` up to 20, with every `k` from 1 to `n`.",
        hints=(
            "First count the picks in order: multiply `k` numbers together, starting at `n` and going down.",
            "Each set has then been counted once for each of its orders, and there are `factorial(k)` of those.",
        ),
        reasoning="The loop counts the picks in order. Every set appears among them exactly `factorial(k)` times, so the division leaves no remainder.",
        mistakes=(
            Mistake(
                perm,
                "You counted order: each set appears once for each of its orders. Divide those out.",
            ),
            Mistake(
                lambda n, k: Fraction(perm(n, k), k),
                "You divide by `k`, but `k` things have more than `k` orders once there are three of them.",
            ),
            Mistake(
                lambda n, k: perm(n, k) // 2,
                "Dividing by 2 is right for pairs only. How many orders do `k` things have?",
            ),
            Mistake(
                pow,
                "You let the same thing be picked again. Each pick leaves one option fewer.",
            ),
            Mistake(
                lambda n, k: factorial(n) // factorial(k),
                "`factorial(n)` puts all `n` things in order, but you pick only `k` of them.",
            ),
            Mistake(
                lambda n, k: factorial(n) // factorial(k) * factorial(n - k),
                "Python reads `a / b * c` as `(a / b) * c`. Put brackets round all that you divide by.",
            ),
            Mistake(
                lambda n, k: n * (n - 1) * (n - k + 1) // factorial(k),
                "Your product always has three factors. The dots in the formula stand for as many as it takes to make `k`: use a loop.",
            ),
            Mistake(
                lambda n, k: perm(n, k + 1) // factorial(k),
                "Your product has one factor too many. It needs exactly `k`.",
            ),
        ),
    ),
    Count(
        name="from-lists-to-sets",
        twin_of="write-choose",
        truth=comb(11, 4),
        typed="7920 / 4!",
        hints=(
            "Think of one set of four novels. How many of the lists hold just those four?",
            "Every set has been counted once for each of its orders. Divide by the number of orders.",
        ),
        reasoning="Each set of four appears in 4! = 24 of the lists, so there are 7,920 / 24 = 330 sets.",
        mistakes=(
            Mistake(7920, "That counts the lists. Many of them hold the same four novels."),
            Mistake(7920 // 4, "You divided by 4, but four novels have more than four orders."),
            Mistake(
                7920 // 2, "Halving is right for pairs only. How many orders do four novels have?"
            ),
            Mistake(
                7920 // 16,
                "An order uses each novel once, so the options go down: 4, then 3, and so on.",
            ),
            Mistake(7920 * 24, "There are fewer sets than lists. Divide the orders out."),
        ),
    ),
    Count(
        name="count-two-pair",
        truth=lambda: poker.odds().counts[poker.Category.TWO_PAIR],
        code="answer = comb(13, 2) * comb(4, 2) * comb(4, 2) * 44",
        typed="C(13, 2) × C(4, 2)^2 × 44",
        hints=(
            "Choose the two ranks, then the suits of each pair, then the fifth card.",
            "Swap the two ranks: is it the same hand? And how many cards have neither of those ranks?",
        ),
        reasoning=(
            "The two ranks play the same part, so there are 78 ways to choose them. Each pair has 6 choices of suits, "
            "and 44 cards have another rank: 78 × 6 × 6 × 44 = 123,552."
        ),
        mistakes=(
            Mistake(
                13 * 12 * _TWO_PAIR_SUITS * 44,
                "You counted order twice: kings and fives is the same hand as fives and kings.",
            ),
            Mistake(
                13 * 12 * _TWO_PAIR_SUITS * 48,
                "You counted the order of the two ranks twice, and your fifth card can make a full house.",
            ),
            Mistake(
                comb(13, 2) * _TWO_PAIR_SUITS * 48,
                "Some of your fifth cards match a pair, and make a full house.",
            ),
            Mistake(
                comb(13, 2) * _TWO_PAIR_SUITS * 11,
                "The fifth card has a suit as well as a rank.",
            ),
            Mistake(
                comb(13, 2) * _TWO_PAIR_SUITS,
                "That is only four cards. The hand needs a fifth.",
            ),
            Mistake(
                comb(13, 2) * comb(4, 2) * 44,
                "Each of the two pairs has its own choice of suits.",
            ),
            Mistake(
                comb(13, 2) * perm(4, 2) ** 2 * 44,
                "You counted order twice within each pair: hearts and spades is the same as spades and hearts.",
            ),
            Mistake(
                comb(13, 3) * _TWO_PAIR_SUITS * 4,
                "You chose three ranks, but not which of them is the single card.",
            ),
            Mistake(
                lambda: _digit_hands(digits.Category.TWO_PAIR),
                "That is the count for digits. This question is about cards.",
            ),
        ),
    ),
    Example(
        name="find-the-intruder",
        test=_judge_intruder,
        code='answer = "7S 7H 7D KC KS"',
        typed="7S 7H 7D KC KS",
        hints=(
            "The first two choices are sound. What is the last one free to pick?",
            "Nothing stops the last two cards from having something in common.",
        ),
        reasoning="The last two cards may be a pair, so the recipe builds every full house too. Take those 3,744 away and 54,912 are left, the true count.",
        mistakes=(
            Mistake(
                "7S 7H 7D KC 2S",
                "The recipe builds this hand, and rightly: it is three of a kind.",
            ),
            Mistake(
                "7S 7H 7D 7C 2S",
                "The recipe cannot build this hand. It always gives exactly three cards of one rank.",
            ),
        ),
    ),
    Choice(
        name="an-ace-and-any-four",
        correct="d",
        hints=(
            "Take a hand with exactly one ace. In how many ways can the recipe build it?",
            "Now take A♠ A♥ 9♦ 5♣ 2♣. Which card was the one chosen first?",
        ),
        reasoning=(
            "Any of a hand's aces could be the one chosen first, so it is built once for each ace. No single division mends that. "
            r"Use the complement: \(\binom{52}{5} - \binom{48}{5}\) is 886,656."
        ),
        mistakes=(
            Mistake("a", "Try building a hand with two aces. Is there only one way?"),
            Mistake(
                "b",
                "The other four cards come from all 51 that are left, and three of those are aces.",
            ),
            Mistake(
                "c",
                "Halving works only if every hand is built twice. Is a hand with a single ace?",
            ),
        ),
    ),
    Function(
        name="mend-arrangements",
        starter="""
            def arrangements(hand):
                ways = factorial(5)
                for digit in set(hand):
                    ways //= hand.count(digit)
                return ways
        """,
        code="""
            def arrangements(hand):
                ways = factorial(5)
                for digit in set(hand):
                    ways //= factorial(hand.count(digit))
                return ways
        """,
        **every_hand(digits),
        truth=lambda hand: _orders_of_sorted("".join(sorted(hand))),
        hints=(
            'Try `"77772"`. The 2 can stand in five places, so the answer is 5. What does the function say?',
            "Imagine the four 7s in four colours. How many of the 120 orders look the same once the colours fade?",
        ),
        reasoning=(
            "Shuffling the copies of one digit among themselves changes nothing, and `k` copies have `factorial(k)` orders. "
            "The factorials of 1 and 2 are 1 and 2, which hid the fault."
        ),
        mistakes=(
            Mistake(
                _dividing_by(lambda copies: copies),
                "You still divide by the number of copies. Three copies have more than three orders.",
            ),
            Mistake(
                _dividing_by(lambda copies: 1),
                "You count every order as new, but swapping two equal digits changes nothing.",
            ),
            Mistake(
                _dividing_by(lambda copies: min(copies, 2)),
                "Halving is right for a pair only. More copies have more orders.",
            ),
            Mistake(
                lambda hand: factorial(len(set(hand))),
                "You put the different digits in order, but their copies need not stay side by side.",
            ),
            Mistake(
                lambda hand: factorial(5) // factorial(max(map(hand.count, hand))),
                "You divide for one repeated digit only. A hand can have two.",
            ),
        ),
    ),
    Probability(
        name="five-different-ranks",
        truth=lambda: prod(Fraction(52 - 4 * gone, 52 - gone) for gone in range(5)),
        code="answer = comb(13, 5) * 4**5 / comb(52, 5)",
        typed="C(13, 5) × 4^5 / C(52, 5)",
        hints=(
            "Choose the set of five ranks, then a suit for each.",
            "Or deal in order: 52 options, then 48, and so on. Whichever you do, count all the hands in the same way.",
        ),
        reasoning=(
            "There are 1,287 sets of ranks and 1,024 choices of suits, out of 2,598,960 hands: 50.7%. "
            "Counting in order, 52 × 48 × 44 × 40 × 36 out of 52 × 51 × 50 × 49 × 48, gives the same."
        ),
        mistakes=(
            Mistake(
                Fraction(comb(13, 5), _HANDS),
                "You chose the ranks. Each card needs a suit too.",
            ),
            Mistake(
                Fraction(4 * comb(13, 5), _HANDS),
                "Each of the five cards has its own choice of suit.",
            ),
            Mistake(
                Fraction(perm(13, 5) * 4**5, _HANDS),
                "You counted these hands in order, but divided by hands without order.",
            ),
            Mistake(
                Fraction(comb(13, 5) * 4**5, perm(52, 5)),
                "You counted these hands without order, but divided by hands in order.",
            ),
            Mistake(
                Fraction(perm(13, 5), 13**5),
                "That treats ranks like digits, as if each card went back into the deck.",
            ),
            Mistake(
                lambda: poker.odds()[poker.Category.HIGH_CARD],
                "That is the chance of high card. Straights and flushes have five different ranks too.",
            ),
            Mistake(
                1 - Fraction(comb(13, 5) * 4**5, _HANDS),
                "That is the chance that some rank repeats.",
            ),
        ),
    ),
    Count(
        name="routes-past-the-bakery",
        truth=_routes_past_the_bakery,
        code="answer = comb(6, 2) * comb(6, 3)",
        typed="C(6, 2) × C(6, 3)",
        hints=(
            "Cut the walk in two: from home to the bakery, then from the bakery to the station.",
            "For each part, count its steps and choose which go north. Can any first part go with any second part?",
        ),
        reasoning="The first part has 6 steps, 2 of them north: 15 routes. The second has 6 steps, 3 of them north: 20 routes. Any first part goes with any second, so there are 15 × 20 = 300.",
        mistakes=(
            Mistake(comb(12, 5), "That is every route to the station. Some miss the bakery."),
            Mistake(
                comb(6, 2) + comb(6, 3),
                "You added the two parts. A route is one of the first, and then one of the second.",
            ),
            Mistake(comb(6, 2), "That gets you as far as the bakery. The walk goes on."),
            Mistake(
                comb(6, 2) * comb(12, 5), "The second part starts at the bakery, not at your home."
            ),
            Mistake(
                perm(6, 2) * perm(6, 3),
                "You counted order: swapping two steps north leaves the same route.",
            ),
        ),
    ),
    Choice(
        name="three-pairs-of-partners",
        correct="a",
        hints=(
            "Call the students A to F, and look at the pairing AB, CD, EF. Can you tell which pair was chosen first?",
            "List the orders in which the teacher could have chosen those three pairs.",
        ),
        reasoning="The same three pairs can be chosen in 3! = 6 orders, so there are 90 / 6 = 15 pairings. As a check, the first student has 5 possible partners, and the next who is still free has 3: 5 × 3 = 15.",
        mistakes=(
            Mistake(
                "b",
                "Any of three pairs could have been chosen first. Does that settle which came second?",
            ),
            Mistake(
                "c",
                "Halving is right for two things that can be swapped. How many pairs are there?",
            ),
            Mistake(
                "d",
                "That would be right if each pair had a different task. Here AB then CD is the same as CD then AB.",
            ),
        ),
    ),
    Formula(
        name="two-toppings-or-more",
        truth="2^n - n - 1",
        variables={"n": range(2, 21)},
        hints=(
            "How many sets of toppings are there in all, counting the empty one?",
            "Take away the pizzas that have no topping, and those that have exactly one.",
        ),
        reasoning=r"There are \(2^n\) sets of toppings. One is empty and \(n\) have a single topping, which leaves \(2^n - n - 1\).",
        mistakes=(
            Mistake("2^n - n", "The pizza with no topping must go too."),
            Mistake("2^n - 1", "That counts the pizzas with at least one topping."),
            Mistake("2^n - 2", "There is more than one pizza with a single topping."),
            Mistake("C(n, 2)", "That counts the pizzas with exactly two toppings."),
            Mistake(
                "C(n, 2) * 2^(n - 2)",
                "You chose two toppings and left the rest free. That builds a pizza once for each pair of its toppings.",
            ),
        ),
    ),
    Count(
        name="words-of-a-short-strand",
        truth=comb(10, 4) * comb(6, 3) * comb(3, 2),
        typed="10! / (4! × 3! × 2!)",
        hints=(
            "If all ten letters were different, how many orders would they have?",
            "Swapping the copies of one letter among themselves changes nothing. Divide by their orders, letter by letter.",
        ),
        reasoning=r"A word splits the ten places into groups of 4, 3, 2 and 1. There are \(10!/(4!\,3!\,2!\,1!)\) such splits, which is 12,600.",
        mistakes=(
            Mistake(factorial(10), "Swapping two equal letters does not make a new word."),
            Mistake(
                factorial(10) // 24,
                "Each repeated letter has orders of its own to divide out: 4! for the As, 3! for the Cs and 2! for the Gs.",
            ),
            Mistake(4**10, "That is every word of ten letters, however often each letter comes."),
            Mistake(
                comb(10, 4) * comb(10, 3) * comb(10, 2) * 10,
                "Once the As are placed, only six places are left for the Cs.",
            ),
        ),
    ),
    Count(
        name="digit-hands-in-any-order",
        truth=lambda: len({"".join(sorted(hand)) for hand in digits.all_hands()}),
        typed="C(14, 5)",
        hints=(
            "A result is settled by how many 0s it has, how many 1s, and so on. What do these ten numbers add up to?",
            "Draw a star for each digit of the hand. How many bars does it take to part ten kinds?",
        ),
        reasoning=r"A result is a row of 5 stars and 9 bars, so there are \(\binom{14}{5}\), which is 2,002. They are not equally likely.",
        mistakes=(
            Mistake(
                comb(10, 5),
                "That counts the results with five different digits. Digits may repeat.",
            ),
            Mistake(comb(15, 5), "Ten kinds need only nine bars between them."),
            Mistake(
                comb(14, 4),
                "You swapped the stars and the boxes. There are five stars, and ten kinds of digit.",
            ),
            Mistake(comb(13, 5), "You left out zero. Here it is a digit like any other."),
            Mistake(10**5 // 120, "Not every hand has 120 orders, so no single division works."),
        ),
    ),
)
