"""The dealer as a process."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from typing import Any

from matplotlib.axes import Axes

from handlab import blackjack, plots
from handlab.blackjack import Total
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    number,
    read_hand,
    translated,
)

CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]

VALUES = range(1, 11)

_DECKS = 6
_BLUE, _ORANGE = "#0072b2", "#e69f00"
_LONG_HAND = 10
# Stopped hands come first, so that a recursion's first failure is the one with the fewest draws.
_HARD_TOTALS = (*range(17, 27), *range(16, 10, -1))


def _bust_recursion(
    *,
    hits: Callable[[Total], bool] = lambda hand: hand.total < 17,
    cards: Sequence[int] = CARDS,
    after: Callable[[int, bool, int], Total] = blackjack.after_card,
    over: int = 21,
    out_of: int | None = None,
) -> Callable[..., float]:
    """The chance of a bust from an endless shoe. Each argument is a place to go wrong."""

    @cache
    def bust(total: int, soft: bool = False) -> float:
        if not hits(Total(total, soft)):
            return float(total > over)
        return sum(bust(*after(total, soft, card)) for card in cards) / (out_of or len(cards))

    return bust


_bust = _bust_recursion()

_RECURSION_MISTAKES = (
    Mistake(
        _bust_recursion(hits=lambda hand: hand.total <= 17),
        "Your dealer draws on 17. The dealer stands on 17 or more.",
    ),
    Mistake(
        _bust_recursion(hits=lambda hand: hand.total < 16),
        "Your dealer stands on 16. The dealer draws on anything below 17.",
    ),
    Mistake(_bust_recursion(over=20), "A total of 21 is not bust. Only 22 or more is."),
    Mistake(
        _bust_recursion(cards=VALUES),
        "You made the ten values equally likely. Four of the thirteen ranks count 10.",
    ),
    Mistake(
        _bust_recursion(cards=VALUES, out_of=13),
        "You left out the jack, queen and king. Loop over all thirteen `CARDS`.",
    ),
    Mistake(
        lambda *state: 1 - _bust(*state),
        "That is the chance that the dealer does not bust.",
    ),
    Mistake(
        lambda *state: 1,
        "Your dealer always busts. A hand of 17 to 21 must stop, and is not bust.",
    ),
    Mistake(
        lambda *state: 0,
        "Your dealer never busts. A total over 21 is also 17 or more, so test for it first.",
    ),
)


def _added(total: int, soft: bool, card: int) -> Total:
    return Total(total + card, soft)


def _busts_on_the_next_card(total: int) -> float:
    return _bust(total) if total >= 17 else sum(total + card > 21 for card in CARDS) / 13


def _never_divided(total: int) -> float:
    return _bust(total) if total >= 17 else sum(_never_divided(total + card) for card in CARDS)


def _ends_on(goal: int, total: int, *, stands_on: int = 17) -> float:
    if total >= stands_on:
        return float(total == goal)
    return sum(_ends_on(goal, total + card, stands_on=stands_on) for card in CARDS) / 13


def _from_a_ten(ending: int | str) -> Fraction:
    return blackjack.dealer_odds("10")[ending]


def _mean_bust(upcards: Sequence[int], *, peeked: bool = False) -> Fraction:
    chances = (blackjack.dealer_odds(up, given_no_blackjack=peeked)["bust"] for up in upcards)
    return sum(chances, Fraction(0)) / len(upcards)


def _blocked_in_three_weeks() -> Fraction:
    """Over every path. A filter's stage is 0 when clean, 1 when dirty and 2 when blocked."""
    worsens = (Fraction(1, 5), Fraction(1, 2), Fraction(0))

    def chance(path: tuple[int, ...]) -> Fraction:
        risks = [worsens[sum(path[:week])] for week in range(len(path))]
        steps = (risk if worse else 1 - risk for risk, worse in zip(risks, path, strict=True))
        return prod(steps, start=Fraction(1))

    return sum((chance(path) for path in product((0, 1), repeat=3) if sum(path) == 2), Fraction(0))


def _pocket_bust(total: int) -> Fraction:
    if total >= 4:
        return Fraction(total > 4)
    return sum((_pocket_bust(total + card) for card in (1, 2, 3)), Fraction(0)) / 3


def _judge_long_hand(answer: Any) -> Feedback:
    hand = blackjack.evaluate(read_hand(answer, blackjack, _DECKS))
    tiles = tuple(hand.tiles())
    for size in range(2, hand.card_count):
        so_far = blackjack.evaluate(hand.cards[:size], decks=_DECKS)
        if so_far.total >= 17:
            stop = translated(
                "After {count} cards the hand is {value}, and the dealer stops there."
            )
            return Feedback(False, stop.format(count=size, value=so_far), tiles=tiles)
    if hand.total < 17:
        unfinished = translated("The hand is {value}. The dealer must still draw.")
        return Feedback(False, unfinished.format(value=hand), tiles=tiles)
    played = translated("The dealer could really play this hand of {count} cards.").format(
        count=hand.card_count
    )
    if hand.card_count < _LONG_HAND:
        longer = translated("Now find a longer one.")
        return Feedback(False, f"{played} {longer}", tiles=tiles)
    return Feedback(True, played, tiles=tiles)


def _draw_from_15(ax: Axes) -> None:
    bust, stands = translated("bust"), translated("17 to 21")
    from_16 = {bust: Fraction(8, 13), stands: Fraction(5, 13)}
    plots.tree(
        {bust: Fraction(7, 13), "16": (Fraction(1, 13), from_16), stands: Fraction(5, 13)},
        highlight=lambda path: path[-1] == bust,
        ax=ax,
    )


Point = tuple[float, float]


def _state(ax: Axes, at: Point, words: str, colour: str = _BLUE) -> None:
    box = {"boxstyle": "round,pad=0.45", "facecolor": "white", "edgecolor": colour, "lw": 1.8}
    ax.text(*at, words, ha="center", va="center", bbox=box)


def _step(ax: Axes, start: Point, end: Point, bend: float = 0, gap: float = 24) -> None:
    arrow = {"arrowstyle": "-|>", "color": _BLUE, "shrinkA": gap, "shrinkB": gap}
    ax.annotate("", end, start, arrowprops={**arrow, "connectionstyle": f"arc3,rad={bend}"})


def _draw_bays(ax: Axes) -> None:
    for bays, stays in enumerate((0.5, 0.5, 0.6)):
        _state(ax, (bays, 0), translated("{count} in use").format(count=bays))
        _step(ax, (bays - 0.08, 0.2), (bays + 0.08, 0.2), bend=-1.8, gap=0)
        ax.text(bays, 0.68, number(stays, 1), ha="center")
    for left, (up, down) in enumerate(((0.5, 0.2), (0.3, 0.4))):
        _step(ax, (left + 0.27, 0.08), (left + 0.73, 0.08), bend=-0.25, gap=0)
        _step(ax, (left + 0.73, -0.08), (left + 0.27, -0.08), bend=-0.25, gap=0)
        ax.text(left + 0.5, 0.3, number(up, 1), ha="center")
        ax.text(left + 0.5, -0.42, number(down, 1), ha="center")
    ax.set(xlim=(-0.4, 2.4), ylim=(-0.6, 1))
    ax.set_axis_off()


def _draw_scores(ax: Axes) -> None:
    def chance(won: int, lost: int) -> float:
        if 2 in (won, lost):
            return won == 2
        return 0.6 * chance(won + 1, lost) + 0.4 * chance(won, lost + 1)

    for won, lost in product(range(3), repeat=2):
        x, y, is_final = won + lost, won - lost, 2 in (won, lost)
        if x < 4:
            value = number(float(chance(won, lost)), 0 if is_final else 3 - x)
            _state(ax, (x, y), f"{won}–{lost}\nh = {value}", _ORANGE if is_final else _BLUE)
        for rise, step in () if is_final else ((1, 0.6), (-1, 0.4)):
            _step(ax, (x, y), (x + 1, y + rise), gap=33)
            ax.text(x + 0.46, y + 0.72 * rise, number(step, 1), ha="center", va="center")
    ax.set(xlim=(-0.4, 3.4), ylim=(-2.6, 2.6))
    ax.set_axis_off()


EXERCISES = (
    Prediction(
        name="dealer-busts-from-six",
        question="The dealer's up card is a 6. What is the chance that the dealer busts?",
        truth=lambda: blackjack.dealer_odds("6")["bust"],
        reveal="No up card is worse for the dealer, and yet the dealer finishes on 17 to 21 more often than not.",
    ),
    Choice(
        name="dealer-same-state",
        correct="b",
        hints=(
            "Work out each total, and whether it is soft or hard.",
            "Give both hands of a pair the same next card, say a 10. Do they still agree?",
        ),
        reasoning="Both hands are a hard 16. The ace has dropped and can never rise again, so it no longer matters.",
        mistakes=(
            Mistake("a", "The totals agree, but draw a 10 to each hand. Do both bust?"),
            Mistake("c", "Both hold an ace, but does it still count 11 in both?"),
        ),
    ),
    Picture(
        name="dealer-tree-from-15",
        title="From 15, two paths lead to a bust",
        alt="A tree. From 15 the dealer busts with chance 7/13, stands with chance 5/13, and reaches 16 with chance 1/13. From 16 the dealer busts with chance 8/13.",
        draw=_draw_from_15,
    ),
    Probability(
        name="dealer-bust-from-14",
        typed="6/13 + 1/13 × 99/169 + 1/13 × 8/13",
        places=3,
        truth=lambda: _bust(14),
        code="answer = (6 + 8 / 13 + 99 / 169) / 13",
        hints=(
            "Sort the thirteen ranks: which bust 14 at once, which make the dealer stand, and which make the dealer draw again?",
            "An ace leads to 15 and a 2 leads to 16. You already know the chance of a bust from each of those.",
        ),
        reasoning=(
            "Six ranks bust at once. An ace leads to 15 and a 2 to 16, so the chance is "
            "6/13 + 1/13 × 99/169 + 1/13 × 8/13 = 1217/2197, about 55.4%."
        ),
        mistakes=(
            Mistake(
                Fraction(6, 13),
                "That is the chance of a bust on the next card. The dealer may also bust later.",
            ),
            Mistake(
                Fraction(8, 13),
                "An ace or a 2 does not always lead to a bust. Multiply along those paths.",
            ),
            Mistake(
                Fraction(93, 169),
                "You stopped after two cards. An ace, then another ace, leaves the dealer on 16. If you only rounded, give more digits.",
            ),
            Mistake(
                lambda: _bust_recursion(cards=VALUES)(14),
                "You made the ten values equally likely. Four of the thirteen ranks count 10.",
            ),
            Mistake(lambda: 1 - _bust(14), "That is the chance that the dealer does not bust."),
        ),
    ),
    Function(
        name="dealer-recursion",
        code="""
            def bust(total):
                if total > 21:
                    return 1
                if total >= 17:
                    return 0
                return sum(bust(total + card) for card in CARDS) / 13
        """,
        cases=lambda: _HARD_TOTALS,
        truth=_bust,
        tried="Right on all {count} hard totals from 11 to 26.",
        hints=(
            "Start with the hands that draw no more. What is the chance of a bust if the total is over 21? If it is 17 to 21?",
            "For any other total, add up `bust(total + card)` for each card in `CARDS`, then divide by 13.",
        ),
        reasoning=(
            "A hand that has stopped is bust or it is not: 1 or 0. Any other hand takes the average of the "
            "thirteen hands that it can become. Each card raises the total, so the calls come to an end."
        ),
        mistakes=(
            *_RECURSION_MISTAKES,
            Mistake(
                _busts_on_the_next_card,
                "You look only one card ahead. After a small card, the dealer draws again.",
            ),
            Mistake(
                _never_divided,
                "You count the paths to a bust. Weigh each card by its chance, 1/13.",
            ),
            Mistake(
                _bust_recursion(cards=range(1, 14), after=_added),
                "The jack, queen and king count 10, not 11, 12 and 13. Loop over `CARDS`.",
            ),
            Mistake(
                _bust_recursion(cards=CARDS[:1], out_of=13),
                "Only the first card counts. Is your `return` inside the loop?",
            ),
        ),
    ),
    Probability(
        name="pocket-dealer",
        twin_of="dealer-recursion",
        truth=_pocket_bust(0),
        typed="(11/27 + 5/9 + 2/3) / 3",
        hints=(
            "Start with the totals that draw no more. The chance of a bust is 0 from 4, and 1 from 5 or 6.",
            "Now take the totals 3, 2, 1 and 0 in that order. The chance from each is the average of the chances from the three totals above it.",
        ),
        reasoning="Each value is the average of the three above it. From 3 the chance is (0 + 1 + 1)/3 = 2/3, from 2 it is (2/3 + 0 + 1)/3 = 5/9, and from 1 it is 11/27. From 0 it is (11/27 + 5/9 + 2/3)/3 = 44/81.",
        mistakes=(
            Mistake(1 - _pocket_bust(0), "That is the chance that the dealer does not bust."),
            Mistake(
                _pocket_bust(1), "That is the chance from a total of 1. Go back one more step."
            ),
            Mistake(
                Fraction(10, 17),
                "You counted the paths as equally likely. A long path is less likely than a short one.",
            ),
            Mistake(
                Fraction(1, 3),
                "That is the chance of a bust in two cards. The dealer may need more.",
            ),
        ),
    ),
    Probability(
        name="dealer-twenty-after-peek",
        truth=lambda: blackjack.dealer_odds("10", given_no_blackjack=True)[20],
        code="""
            odds = blackjack.dealer_odds("10")
            answer = odds.given(lambda end: end != "blackjack")[20]
        """,
        hints=(
            'Start from `blackjack.dealer_odds("10")`. Square brackets read one chance: `[20]` or `["blackjack"]`.',
            "Divide the chance of 20 by the chance of no blackjack, or let `.given` do it.",
        ),
        reasoning=(
            "Before the peek, 20 has a chance of 34.0% and a blackjack 7.7%. "
            "The peek leaves 92.3% in play, and 20 has 36.8% of that."
        ),
        mistakes=(
            Mistake(
                lambda: _from_a_ten(20),
                "That is the chance before the peek. Ruling out a blackjack changes it.",
            ),
            Mistake(
                lambda: _from_a_ten(20) * (1 - _from_a_ten("blackjack")),
                "You multiplied by the chance of no blackjack. A condition divides.",
            ),
            Mistake(
                lambda: _from_a_ten(20) + _from_a_ten("blackjack") / 6,
                "You shared the blackjack's chance out equally. Each ending grows in proportion to its size.",
            ),
            *(
                Mistake(
                    ten_in_the_hole,
                    "That is the chance that the hole card counts 10. Longer hands reach 20 too.",
                )
                for ten_in_the_hole in (Fraction(95, 287), Fraction(95, 311), Fraction(4, 13))
            ),
        ),
    ),
    Probability(
        name="dealer-nineteen-after-peek",
        twin_of="dealer-twenty-after-peek",
        truth=lambda: blackjack.dealer_odds("10", given_no_blackjack=True)[19],
        typed="0.1119 / (1 - 0.0772)",
        hints=(
            "Picture 10,000 such hands. How many does the peek remove, and would any of those have ended on 19?",
            "Divide the chance of 19 by the chance of no blackjack.",
        ),
        reasoning="No hand that ends on 19 is a blackjack, so the peek removes none of them. They are now a share 0.1119 / (1 − 0.0772) of the hands that are left, which is 12.1%.",
        mistakes=(
            Mistake(
                lambda: _from_a_ten(19),
                "That is the chance before the peek. Ruling out a blackjack changes it.",
            ),
            Mistake(
                lambda: _from_a_ten(19) * (1 - _from_a_ten("blackjack")),
                "You multiplied by the chance of no blackjack. A condition divides.",
            ),
            Mistake(
                lambda: _from_a_ten(19) + _from_a_ten("blackjack") / 6,
                "You shared the blackjack's chance out equally. Each ending grows in proportion to its size.",
            ),
        ),
    ),
    Probability(
        name="dealer-bust-overall",
        places=3,
        truth=lambda: _mean_bust(CARDS),
        code="""
            chances = [blackjack.dealer_odds(up)["bust"] for up in CARDS]
            answer = sum(chances) / 13
        """,
        hints=(
            "Split into cases by the up card. How likely is each case?",
            '`blackjack.dealer_odds(up)["bust"]` takes a number from `CARDS` as the up card. Average over all thirteen.',
        ),
        reasoning=(
            "Weigh each up card's chance of a bust by the chance of that up card: "
            "4/13 for a ten and 1/13 for each of the others. That gives 28.2%."
        ),
        mistakes=(
            Mistake(
                lambda: _mean_bust(VALUES),
                "You made the ten values equally likely. Four of the thirteen ranks count 10.",
            ),
            Mistake(
                lambda: _mean_bust(CARDS, peeked=True),
                "You used the chances after the peek. Here a blackjack is still possible.",
            ),
        ),
    ),
    Function(
        name="dealer-ends-on",
        starter="""
            def ends_on(goal, total):
                if total == goal:
                    return 1
                if total > goal:
                    return 0
                return sum(ends_on(goal, total + card) for card in CARDS) / 13
        """,
        code="""
            def ends_on(goal, total):
                if total == goal:
                    return 1
                if total >= 17:
                    return 0
                return sum(ends_on(goal, total + card) for card in CARDS) / 13
        """,
        cases=lambda: product(range(17, 22), _HARD_TOTALS),
        truth=_ends_on,
        tried="Right on all {count} cases: every goal, from every hard total from 11 to 26.",
        hints=(
            "What does the function make of `ends_on(20, 18)`? What would the dealer do?",
            "The dealer does not know your goal. When does the dealer stop?",
        ),
        reasoning="The faulty dealer kept drawing until the goal was reached or passed. The real one stops at 17 or more, whatever we hope for.",
        mistakes=(
            Mistake(
                lambda goal, total: _ends_on(goal, total, stands_on=goal),
                "Your dealer still draws on a hand that should stand.",
            ),
            Mistake(
                lambda goal, total: _ends_on(goal, total, stands_on=min(goal, 18)),
                "Your dealer draws on 17. The dealer stands on 17 or more.",
            ),
            Mistake(
                lambda goal, total: 0,
                "You always return 0. Test for the goal before you give up on a stopped hand.",
            ),
        ),
    ),
    Function(
        name="dealer-any-state",
        code="""
            @cache
            def bust_from(total, soft):
                if total >= 17:
                    return 1 if total > 21 else 0
                after = [blackjack.after_card(total, soft, card) for card in CARDS]
                return sum(bust_from(*state) for state in after) / 13
        """,
        cases=lambda: [
            *((total, False) for total in _HARD_TOTALS),
            *((total, True) for total in (*range(17, 22), *range(16, 10, -1))),
            *((total, False) for total in range(10, 1, -1)),
        ],
        truth=_bust,
        tried="Right on all {count} states that a dealer's hand can be in.",
        hints=(
            "The hands that stop are the same as before. Only the step changes.",
            "For each card, `new_total, new_soft = blackjack.after_card(total, soft, card)` gives the two arguments of the next call.",
        ),
        reasoning="It is the same recursion with a richer state. The `*` hands over the two parts of a state as two arguments.",
        mistakes=(
            *_RECURSION_MISTAKES,
            Mistake(
                _bust_recursion(hits=blackjack.Rules(hit_soft_17=True).dealer_hits),
                "Your dealer hits soft 17. Ours stands on every 17.",
            ),
            Mistake(
                _bust_recursion(after=_added),
                "You add the card to the total, so no ace ever drops or counts 11.",
            ),
            Mistake(
                _bust_recursion(
                    after=lambda total, soft, card: Total(
                        blackjack.after_card(total, soft, card).total, False
                    )
                ),
                "You pass on the new total, but forget whether it is soft.",
            ),
        ),
    ),
    Example(
        name="dealer-long-hand",
        test=_judge_long_hand,
        code='answer = "A A A A A A 6 A A A A 5"',
        typed="A A A A A A 6 A A A A 5",
        hints=(
            "Small cards make a hand last. But the dealer stands on a soft 17 too.",
            "Climb to soft 16, fall back to a low hard total, then climb again.",
        ),
        reasoning=(
            "Six aces make a soft 16. A 6 turns it into a hard 12, four more aces make 16, "
            "and any card ends it. Twelve cards is the most that there can be."
        ),
        mistakes=(
            Mistake("A A A A A A A A A A", "the dealer stops there"),
            Mistake("2 2 2 2 2 2 2 2", "The dealer must still draw."),
            Mistake("2 2 2 2 2 2 2 2 2", "Now find a longer one."),
        ),
    ),
    Picture(
        name="charging-bays-diagram",
        title="The arrows out of each state add up to 1",
        alt="Three states: 0, 1 or 2 bays in use. From 0, the chances are 0.5 to stay and 0.5 to go to 1. From 1, they are 0.2 to go to 0, 0.5 to stay and 0.3 to go to 2. From 2, they are 0.4 to go to 1 and 0.6 to stay.",
        draw=_draw_bays,
        height=2.2,
    ),
    Picture(
        name="tennis-scores-diagram",
        title="Play runs to the right, and the calculation runs to the left",
        alt="The scores of a match from 0–0, joined by arrows with chance 0.6 for a set won and 0.4 for a set lost. The chance of winning the match is 0.6 at 1–1, 0.84 at 1–0, 0.36 at 0–1 and 0.648 at 0–0.",
        draw=_draw_scores,
        height=3.6,
    ),
    Probability(
        name="filter-blocked-in-three-weeks",
        truth=_blocked_in_three_weeks,
        typed="0.1 + 0.26 × 0.5",
        hints=(
            "Pour the probability forwards. After one week, how much is clean, dirty and blocked?",
            "Each week, half of what was dirty joins the blocked, and a fifth of what was clean joins the dirty.",
        ),
        reasoning="Clean, dirty and blocked hold 0.8, 0.2 and 0 after one week, then 0.64, 0.26 and 0.1. The third week blocks half of the 0.26, which makes 0.1 + 0.13 = 0.23.",
        mistakes=(
            Mistake(0.1, "That is the chance after two weeks. There is one more to go."),
            Mistake(
                0.13,
                "That is the chance that it blocks in the third week. It may be blocked already.",
            ),
            Mistake(
                0.18,
                "You missed a path: a dirty filter may stay dirty for a week, and block later.",
            ),
            Mistake(0.15, "You missed a path: the filter may stay clean for the first week."),
            Mistake(0.488, "That is the chance that it is no longer clean. It may be only dirty."),
        ),
    ),
    Choice(
        name="state-of-a-locking-phone",
        correct="a",
        hints=(
            "A state is enough if any two pasts that share it have the same future.",
            "For each option, look for two pasts that agree on it, where one more mistake locks only one phone.",
        ),
        reasoning="A right code wipes the slate clean, so only the present run of wrong codes matters: 0, 1 or 2. With the locked phone, that makes four states.",
        mistakes=(
            Mistake(
                "b",
                "Compare “wrong, wrong, right” with “right, wrong, wrong”. Is the next mistake as costly in both?",
            ),
            Mistake(
                "c",
                "Compare “right, wrong” with “wrong, wrong”. Is the next mistake as costly in both?",
            ),
            Mistake(
                "d",
                "Compare “right, right” with “wrong, wrong”. Is the next mistake as costly in both?",
            ),
        ),
    ),
)
