"""Linearity and indicators."""

from fractions import Fraction
from math import comb
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, binomial, die, plots
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Quantity,
    number,
    translated,
)

_SORTED = "ABCD"
_SALES = Distribution([(60, 10), (20, 40)])


def _matches(cards: int) -> Distribution[int]:
    """Choose the places that match, and derange the others."""
    deranged = [1]
    for n in range(1, cards + 1):
        deranged.append(n * deranged[-1] + (-1) ** n)
    return Distribution({k: comb(cards, k) * deranged[cards - k] for k in range(cards + 1)})


def _more_matches() -> int:
    few, full = (_matches(size).mean() for size in (5, 52))
    return [few > full, few < full, few == full].index(True)


def _lift_stops() -> Distribution[int]:
    def one_more_person(lit: int) -> Distribution[int]:
        return die(8).map(lambda floor: lit + (floor > lit))

    buttons = Distribution([0])
    for _person in range(12):
        buttons = buttons.then(one_more_person)
    return buttons


def _pool_cost(size: int, rate: float) -> Fraction:
    return binomial(size, rate).map(lambda infected: 1 + size if infected else 1).mean()


def _records(years: int) -> Fraction:
    """Over all rankings. A new driest year adds a record only if it is put first."""
    total, rankings = 0, 1
    for count in range(1, years + 1):
        total, rankings = count * total + rankings, count * rankings
    return Fraction(total, rankings)


def _judge_orders(answer: Any) -> Feedback:
    if not (
        isinstance(answer, list | tuple | set)
        and answer
        and all(
            isinstance(order, str) and sorted(order.upper()) == list(_SORTED) for order in answer
        )
    ):
        raise HandError(
            translated("Give orders such as `ABCD BADC`, each with the letters A, B, C and D once.")
        )
    answer = [order.upper() for order in answer]
    for order in sorted(answer):
        if all(card != own for card, own in zip(order, _SORTED, strict=True)):
            return Feedback(
                False, translated("The order {order} has no match.").format(order=order)
            )
    for place, own in enumerate(_SORTED):
        chance = Fraction(sum(order[place] == own for order in answer), len(answer))
        if chance != Fraction(1, 4):
            words = translated("Place {place} matches with chance {chance}, and not 1/4.")
            return Feedback(False, words.format(place=place + 1, chance=chance))
    return Feedback(
        True, translated("Each place matches with chance 1/4, and some place always does.")
    )


def _draw_layers(ax: Axes) -> None:
    edges = [0, 0.1, 0.3, 0.7, 1]
    for k, colour in enumerate(("#cfe6f5", "#fbe3b3", "#c4eadf"), start=1):
        width = 1 - edges[k]
        ax.barh(k - 0.5, width, height=1, left=edges[k], color=colour, edgecolor="#222223")
        ax.text(0.85, k - 0.5, f"P(X ≥ {k}) = {number(width, 1)}", ha="center", va="center")
        ax.vlines(edges[k], 0, k, color="#222223", linestyles=":")
    middles = [(edges[k] + edges[k + 1]) / 2 for k in range(4)]
    ax.set_xticks(middles, [f"X = {k}\n{number(edges[k + 1] - edges[k], 1)}" for k in range(4)])
    ax.set(xlim=(0, 1.01), ylim=(0, 3.2), yticks=range(4))
    ax.grid(False)


def _draw_square(ax: Axes) -> None:
    for i in (1, 2, 3):
        ax.text(0.35, -i, f"$I_{i}$", ha="right", va="center", fontsize=13)
        ax.text(i, -0.4, f"$I_{i}$", ha="center", va="bottom", fontsize=13)
        for j in (1, 2, 3):
            colour = "#fbe3b3" if i == j else "#cfe6f5"
            ax.bar(j, 1, width=1, bottom=-i - 0.5, color=colour, edgecolor="#222223")
            term = f"$I_{i}^2 = I_{i}$" if i == j else f"$I_{i} I_{j}$"
            ax.text(j, -i, term, ha="center", va="center", fontsize=13)
    ax.set(xlim=(-0.3, 4.3), ylim=(-3.6, 0.1))
    ax.set_axis_off()


def _draw_pools(ax: Axes) -> None:
    sizes = (2, 3, 4, 5, 8, 11, 15, 20, 30, 50)
    plots.bars(
        {str(size): round(100 * _pool_cost(size, 0.01) / size, 2) for size in sizes},
        title="",
        xlabel=translated("people in a pool"),
        ylabel=translated("tests for 100 people"),
        highlight="11",
        percents=False,
        horizontal=False,
        ax=ax,
    )


_PASSED, _BOTH_PASSED = (7 / 8) ** 12, (6 / 8) ** 12

EXERCISES = (
    Prediction(
        name="matches-small-or-full-deck",
        question="Which game has more matches, on average?",
        options=("Five cards each", "52 cards each", "The same"),
        truth=_more_matches,
        reveal="Both have exactly one match on average. So would two decks of a million different cards.",
    ),
    Prediction(
        name="no-match-in-a-deck",
        question="You go through two full decks. What is the chance of no match at all?",
        truth=lambda: _matches(52)[0],
        reveal="So a match is likelier than not. Try it on a friend who thinks that it would be a rare coincidence.",
    ),
    Quantity(
        name="kiosk-profit",
        truth=lambda: _SALES.map(lambda sold: 2 * sold[0] + sold[1] - 60).mean(),
        typed="2 × 40 + 25 - 60",
        hints=(
            "Write a day's profit in terms of X ice creams and Y coffees.",
            "The profit is 2X + Y − 60. Does linearity care about the weather?",
        ),
        reasoning="By linearity, 2 × 40 + 25 − 60 = 45 euros. The weather ties the two sales together, which affects the spread of the profit but not this calculation.",
        mistakes=(
            Mistake(105, "That is before the rent. A constant is its own expected value."),
            Mistake(5, "An ice cream earns 2 euros, so its mean counts twice."),
            Mistake(30, "It is the ice creams that earn 2 euros each."),
        ),
    ),
    Quantity(
        name="lift-stops",
        truth=lambda: _lift_stops().mean(),
        typed="8 × (1 - (7/8)^12)",
        hints=(
            "Give an indicator to each floor, rather than to each person.",
            "What is the chance that nobody picks the third floor?",
        ),
        reasoning=r"A given floor is passed with chance \((7/8)^{12}\), about 0.201. So each of the 8 indicators has mean 0.799, and the lift makes about 6.4 stops.",
        mistakes=(
            Mistake(8 * (7 / 8) ** 12, "That counts the floors where it does not stop."),
            Mistake(1 - (7 / 8) ** 12, "That is the chance for one floor. Add over all of them."),
            Mistake(12 / 8, "That is the mean number of people who get out at one floor."),
            Mistake(12, "People who pick the same floor share one stop."),
            Mistake(
                12 * (1 - (7 / 8) ** 12), "There is one indicator for each floor, not each person."
            ),
        ),
    ),
    Quantity(
        name="same-rank-neighbours",
        truth=13 * comb(4, 2) * Fraction(51, comb(52, 2)),
        places=2,
        typed="51 × 3/51",
        hints=(
            "Give an indicator to each pair of neighbouring places. How many are there?",
            "Whatever the left card of a pair is, how many of the other cards share its rank?",
        ),
        reasoning="There are 51 pairs of neighbours, and each has equal ranks with chance 3/51. The pairs overlap, but their means add all the same, to exactly 3.",
        mistakes=(
            Mistake(51 / 13, "The left card is not put back, so fewer of its rank remain."),
            Mistake(4, "The left card is not put back, and the last card has no right neighbour."),
            Mistake(52 * 3 / 51, "The line is no circle: the last card has no right neighbour."),
            Mistake(26 * 3 / 51, "Pairs overlap: the second and third cards are neighbours too."),
            Mistake(3 / 51, "That is the chance for one pair. Add over all of them."),
        ),
    ),
    Choice(
        name="two-journeys",
        correct="c",
        hints=(
            "Which statement uses only sums and constant factors?",
            "Test the others. Let the journey to work take 1 or 39 minutes, and the journey home always 30.",
        ),
        reasoning="A difference is a sum with a factor of −1, so its mean is 30 − 20. A maximum, a ratio and the chance of being the longer all depend on more than the two means.",
        mistakes=(
            Mistake("a", "If the journey to work is sometimes the longer, that raises this mean."),
            Mistake("b", "A rare, huge traffic jam can raise a mean without touching most days."),
            Mistake("d", "A ratio is not a sum. One very quick journey to work makes it huge."),
        ),
    ),
    Picture(
        name="tails-as-layers",
        title="Add the columns or add the layers: the area is the mean",
        alt="A staircase with columns of heights 0, 1, 2 and 3 and widths 0.1, 0.2, 0.4 and 0.3. It is cut into three layers of height 1, whose widths are 0.9, 0.7 and 0.3.",
        draw=_draw_layers,
        xlabel="each column is as wide as its chance",
        ylabel="parcels",
    ),
    Quantity(
        name="largest-of-five-digits",
        truth=lambda: die(10).repeat(5).map(max).mean() - 1,
        typed="9 - (1 + 2^5 + 3^5 + 4^5 + 5^5 + 6^5 + 7^5 + 8^5 + 9^5)/10^5",
        hints=(
            "The largest is at least k unless all five digits are below k.",
            r"There are \(k\) digits below \(k\). Add the tail probabilities for \(k = 1, \dots, 9\).",
        ),
        reasoning=r"The largest is at least \(k\) with chance \(1 - (k/10)^5\). These nine tails add up to about 7.79.",
        mistakes=(
            Mistake(
                sum((k / 10) ** 5 for k in range(10)),
                "That is the mean of the smallest digit. For the largest, take the complement of “all below k”.",
            ),
            Mistake(
                sum(1 - (k / 10) ** 5 for k in range(10)),
                "That is 1 too many. The digits run from 0 to 9, and the sum starts at k = 1.",
            ),
            Mistake(
                sum(1 - (k / 10) ** 5 for k in range(2, 10)),
                "That is about 1 too few. Did you leave out the tail for k = 1?",
            ),
            Mistake(4.5, "That is the mean of one digit. A maximum is not linear."),
        ),
    ),
    Picture(
        name="square-of-a-count",
        title="A squared count: each event once, and each pair twice",
        alt="A grid of three rows and three columns, with the product of two indicators in each cell. The three cells of the diagonal hold single indicators. Each pair appears once above it and once below.",
        draw=_draw_square,
        height=2.6,
    ),
    Quantity(
        name="variance-of-lift-stops",
        truth=lambda: _lift_stops().variance(),
        typed="8 × (7/8)^12 + 56 × (6/8)^12 - (8 × (7/8)^12)^2",
        hints=(
            "Count the floors that are passed. That count has the same variance.",
            "Two given floors are both passed when everyone picks one of the other six.",
        ),
        reasoning=r"A floor is passed with chance \(p = (7/8)^{12}\), and two given floors with chance \(r = (6/8)^{12}\). The variance is \(8p + 56r - (8p)^2\), about 0.789.",
        mistakes=(
            Mistake(
                8 * _PASSED * (1 - _PASSED),
                "That treats the floors as independent. If one is passed, the others are busier.",
            ),
            Mistake(
                8 * _PASSED + 28 * _BOTH_PASSED - (8 * _PASSED) ** 2,
                "Each pair appears twice in the square.",
            ),
            Mistake(
                8 * _PASSED + 56 * _BOTH_PASSED,
                "That is the mean of the square. Take off the square of the mean.",
            ),
        ),
    ),
    Example(
        name="always-some-match",
        test=_judge_orders,
        code='answer = ["ACDB", "CBDA", "BDCA", "BCAD"]',
        typed="ACDB CBDA BDCA BCAD",
        hints=(
            "The mean is 1, and no order may have 0 matches. Can any have 2?",
            "Look for four orders, each with a single match, each in a different place.",
        ),
        reasoning="Keep one letter in its place and move the other three round, once for each letter. Shuffling, cutting and this list all have mean 1, yet their chances of no match are 3/8, 3/4 and 0.",
        mistakes=(
            Mistake(["ABCD", "BCDA", "CDAB", "DABC"], "has no match"),
            Mistake(["ACDB"], "and not 1/4"),
        ),
    ),
    Prediction(
        name="tests-for-a-hundred",
        question="How many tests does the laboratory use, on average?",
        options=("About 11", "About 20", "About 55", "About 110"),
        truth=lambda: [11, 20, 55, 110].index(round(10 * _pool_cost(10, 0.01))),
        reveal="It takes {tests} tests on average, and all 100 people get their own result.",
        figures=lambda: {"tests": number(10 * _pool_cost(10, 0.01), 1)},
    ),
    Function(
        name="pool-cost-bug",
        starter="""
            def pool_tests(size, rate):
                positive = size * rate
                return 1 + size * positive
        """,
        code="""
            def pool_tests(size, rate):
                positive = 1 - (1 - rate) ** size
                return 1 + size * positive
        """,
        cases=[(size, rate) for size in (2, 3, 5, 10, 20) for rate in (0.1, 0.5, 0.01, 0, 1)],
        truth=lambda size, rate: float(_pool_cost(size, rate)),
        hints=(
            "`positive` should be a chance. What does `size * rate` really measure?",
            "A pool is negative only if every one of its members is clear.",
        ),
        reasoning="`size * rate` is the mean number of infected people, which counts a pool with two of them twice. The pool's indicator has mean `1 - (1 - rate) ** size`.",
        mistakes=(
            Mistake(
                lambda size, rate: 1 + size * size * rate,
                "That still takes the mean number of infected people for a chance.",
            ),
            Mistake(
                lambda size, rate: 1 + size * min(1, size * rate),
                "Stopping at 1 does not turn a mean into a chance.",
            ),
            Mistake(
                lambda size, rate: 1 + size * (1 - rate) ** size,
                "You used the chance that the pool is clear.",
            ),
            Mistake(
                lambda size, rate: 1 + size * rate**size,
                "That asks everyone in the pool to be infected. One is enough.",
            ),
            Mistake(
                lambda size, rate: _pool_cost(size, rate) - 1, "The pool's own test counts too."
            ),
        ),
    ),
    Picture(
        name="tests-by-size-of-pool",
        title="The best pool is neither small nor large",
        alt="Bars of the expected number of tests for each 100 people, at a rate of 1%. They fall steeply from pools of 2, are lowest for pools of 11, and then rise slowly.",
        draw=_draw_pools,
    ),
    Function(
        name="record-years",
        code="""
            def expected_records(years):
                return sum(1 / year for year in range(1, years + 1))
        """,
        cases=[*range(1, 13), 50, 100],
        truth=lambda years: float(_records(years)),
        hints=(
            "Give each year an indicator. This time their chances differ.",
            "Year 3 sets a record if it is the wettest of the first three. How likely is that?",
        ),
        reasoning="Each of the first k years is equally likely to be their wettest, so year k sets a record with chance 1/k. Add 1 + 1/2 + 1/3 + …: a century has only about 5.2 records.",
        mistakes=(
            Mistake(
                lambda years: 1,
                "A record must beat only the earlier years, not the later ones too.",
            ),
            Mistake(
                lambda years: (years + 1) / 2,
                "A record must beat every earlier year, not just the one before.",
            ),
            Mistake(lambda years: _records(years) - 1, "The first year counts as a record."),
            Mistake(lambda years: _records(years - 1), "You stop one year short."),
        ),
    ),
)
