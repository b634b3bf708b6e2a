"""The best decision."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, blackjack, percent
from handlab.blackjack import Chart, Rules, standing_value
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
    read_hand,
    translated,
)

CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]

UPCARDS = (*range(2, 11), 1)

_LOSS_TO_BEAT = 0.03
_LOSS_WITH_TARGETS = 0.025
_BLUE, _ORANGE = "#0072b2", "#e69f00"
_PROFITS = ((750, 250), (900, -300), (500, 500))


@cache
def _solution() -> "blackjack.Solution":
    return blackjack.solve()


def _soft_18_against_9() -> dict[str, float]:
    return _solution().action_values("A 7", "9")


def _dealer_from_9(ending: int | str) -> Fraction:
    return blackjack.dealer_odds("9")[ending]


def _judge_policy(answer: Any) -> Feedback:
    try:
        if callable(answer) and answer(16, False, 10) is ...:
            blank = translated(
                "Put your answer in place of the three dots, then run the cell again."
            )
            return Feedback(False, blank, attempted=False)
        chart = Chart.from_policy(answer)
    except HandError:
        raise
    except (Exception, KeyboardInterrupt, SystemExit) as error:
        stopped = translated("Your policy stopped with `{error}`.")
        return Feedback(False, stopped.format(error=f"{type(error).__name__}: {error}"[:200]))
    if not set(chart.values()) <= {"H", "S"}:
        return Feedback(False, translated("This exercise allows hitting and standing only."))
    return _judge_chart(chart, _LOSS_TO_BEAT)


def _judge_targets(answer: Any) -> Feedback:
    is_three = isinstance(answer, list | tuple) and len(answer) == 3
    if not is_three or any(target not in range(4, 22) for target in answer):
        raise HandError(translated("Give three whole numbers from 4 to 21, as in `17; 17; 17`."))
    weak, strong, if_soft = answer

    def hits(total: int, soft: bool, upcard: int) -> bool:
        return bool(total < (if_soft if soft else weak if 2 <= upcard <= 6 else strong))

    return _judge_chart(Chart.from_policy(hits), _LOSS_WITH_TARGETS)


def _judge_chart(chart: Chart, limit: float) -> Feedback:
    loss = -blackjack.expected_value(chart)
    verdict = translated("Your policy loses {loss} of a bet per round.").format(
        loss=percent(loss, 2, beside=limit)
    )
    if loss < limit:
        rest = translated("Most of what is left comes from never doubling or splitting.")
        return Feedback(True, f"{verdict} {rest}")
    # Name the dearest cell that the learner can mend: the best chart's fallback is to hit or stand.
    best, fallback = _solution().chart, {"D": "H", "Ds": "S"}
    cell = min(
        _solution().costs(chart),
        key=lambda cell: fallback.get(best[cell], best[cell]) in ("P", chart[cell]),
    )
    advice = translated("That is still too much. Think again about {cell}.").format(cell=cell)
    return Feedback(False, f"{verdict} {advice}")


def _drawing(total: int, upcard: int, then: Callable[[int, int], float]) -> float:
    """The value of one more card from an endless shoe, if each hand is `then` worth so much."""
    return sum(then(total + card, upcard) for card in CARDS) / len(CARDS)


def _playing(
    decide: Callable[[int, int, Any], float], *, bust: int = -1
) -> Callable[[int, int], float]:
    """The value of a hard total. `decide` gets the total, the up card and this very function."""

    @cache
    def value(total: int, upcard: int) -> float:
        return float(bust) if total > 21 else decide(total, upcard, value)

    return value


def _best_choice(total: int, upcard: int, then: Callable[[int, int], float]) -> float:
    return max(standing_value(total, upcard), _drawing(total, upcard, then))


_seeing_the_card = _playing(
    lambda total, up, value: _drawing(
        total, up, lambda new, _up: max(standing_value(total, up), value(new, up))
    )
)
_one_card_at_most = _playing(lambda total, up, _value: _best_choice(total, up, standing_value))


def _double_value(total: int, upcard: int, *, bust: int = -2, stake: int = 2) -> float:
    return _drawing(
        total, upcard, lambda new, up: bust if new > 21 else stake * standing_value(new, up)
    )


def _edge(rules: Rules) -> float:
    return -blackjack.solve(rules).expected_value


def _winning_natural() -> float:
    """From six decks: yours is a blackjack, and the dealer's is not."""
    return 2 * 24 * 96 / (312 * 311) * (1 - 2 * 23 * 95 / (310 * 309))


def _still_to_come(buyers: int) -> Fraction:
    if not buyers:
        return Fraction(0)
    waiting = _still_to_come(buyers - 1)
    return (
        Distribution(range(100, 700, 100)).map(lambda offer: max(Fraction(offer), waiting)).mean()
    )


def _least_regret() -> Fraction:
    """A forecast saves what the best place loses to hindsight."""
    weather = Distribution({0: 7, 1: 3})
    hindsight = [max(profits) for profits in zip(*_PROFITS, strict=True)]
    return min(
        sum(((hindsight[day] - profits[day]) * weather[day] for day in weather), Fraction(0))
        for profits in _PROFITS
    )


def _judge_sixteen(answer: Any) -> Feedback:
    hand = blackjack.evaluate(read_hand(answer, blackjack, Rules().decks))
    tiles = tuple(hand.tiles())
    if (hand.total, hand.soft) != (16, False):
        wrong = translated("That hand is {value}. Give a hard 16.")
        return Feedback(False, wrong.format(value=hand), tiles=tiles)
    values = _solution().action_values(hand.cards, "10")
    figures = translated("Standing is worth {stand} and hitting {hit}.").format(
        stand=number(values["stand"], 4, beside=values["hit"]),
        hit=number(values["hit"], 4, beside=values["stand"]),
    )
    if values["stand"] <= values["hit"]:
        return Feedback(
            False, f"{figures} {translated('Hitting is still better here.')}", tiles=tiles
        )
    why = translated("Your own cards have left the shoe, and that tips the balance.")
    return Feedback(True, f"{figures} {why}", tiles=tiles)


def _draw_quiz(ax: Axes) -> None:
    stop, go, right, wrong = (
        translated("stop"),
        translated("try"),
        translated("right, {chance}"),
        translated("wrong, {chance}"),
    )
    # Each node: its shape, its value, the branch onwards, the branch that ends, and that payoff.
    nodes = (
        ("s", 120, go, stop, 100),
        ("o", 120, right.format(chance=number(0.6, 1)), wrong.format(chance=number(0.4, 1)), 0),
        ("s", 200, go, stop, 150),
        ("o", 200, right.format(chance=number(0.5, 1)), wrong.format(chance=number(0.5, 1)), 0),
    )
    for x, (shape, value, onwards, ending, payoff) in enumerate(nodes):
        colour, width = (_ORANGE, 3) if shape == "s" else (_BLUE, 1.2)
        ax.plot([x, x + (1 if x < 3 else 0.95)], [0, 0], color=colour, lw=width, zorder=1)
        ax.plot([x, x + 0.25], [0, -1], color=_BLUE, lw=1.2, zorder=1)
        ax.plot(x, 0, shape, ms=30, mfc="white", mec=_BLUE, mew=1.6)
        ax.text(x, 0, number(value), ha="center", va="center")
        ax.text(x + 0.53, 0.08, onwards, ha="center")
        ax.text(x + 0.21, -0.6, ending, va="center")
        ax.text(x + 0.27, -1.08, number(payoff), ha="center", va="top", weight="bold")
    ax.text(4, 0, number(400), va="center", weight="bold")
    ax.set(xlim=(-0.25, 4.3), ylim=(-1.4, 0.45))
    ax.set_axis_off()


EXERCISES = (
    Prediction(
        name="soft-18-against-9",
        question="You hold an ace and a 7, and the dealer shows a 9. What is your best move?",
        options=("Stand", "Hit", "Double"),
        truth=lambda: list(values := _soft_18_against_9()).index(
            max(values, key=values.__getitem__)
        ),
        reveal="For each unit bet, standing loses {stand} on average, hitting {hit} and doubling {double}. Read on to see why.",
        figures=lambda: {move: number(-value, 2) for move, value in _soft_18_against_9().items()},
    ),
    Picture(
        name="quiz-decision-tree",
        title="A square takes the maximum, and a circle takes the average",
        alt="The quiz as a decision tree. The last question is worth 200, so the choice between it and 150 is worth 200. The first question is then worth 120, so the choice between it and 100 is worth 120. Both branches marked “try” are highlighted.",
        draw=_draw_quiz,
        height=2.3,
    ),
    Quantity(
        name="stand-on-17",
        typed="0.23 - (0.12 + 0.35 + 0.12 + 0.06)",
        places=2,
        truth=lambda: standing_value(17, "9"),
        code="answer = 0.23 - (0.12 + 0.35 + 0.12 + 0.06)",
        hints=(
            "Sort the dealer's endings into those that you beat, tie with and lose to.",
            "A win counts +1, a tie 0 and a loss −1. Weigh each by its chance.",
        ),
        reasoning=(
            "A 17 wins only when the dealer busts, 23% of the time, and loses to 18, 19, 20 and 21, "
            "65% of the time. So it is worth 0.23 − 0.65 = −0.42."
        ),
        mistakes=(
            Mistake(
                lambda: _dealer_from_9("bust"),
                "That is the chance of a win. The losses count too.",
            ),
            Mistake(
                lambda: standing_value(17, "9") - _dealer_from_9("bust"),
                "You counted only the losses. You win when the dealer busts.",
            ),
            Mistake(
                lambda: standing_value(17, "9") - _dealer_from_9(17),
                "You counted a tie as a loss. On a tie you keep your bet.",
            ),
            Mistake(
                lambda: standing_value(17, "9") + _dealer_from_9(17),
                "You counted a tie as a win. On a tie you gain nothing.",
            ),
            Mistake(
                lambda: -standing_value(17, "9"),
                "Check the sign. Does this hand win more often than it loses?",
            ),
        ),
    ),
    Choice(
        name="good-move-bad-luck",
        correct="c",
        hints=(
            "What did you know at the moment when you had to choose?",
            "An expected value is an average over every way that the round could go on.",
        ),
        reasoning=(
            "A decision is judged on what could be known when it was made. The best move often loses, "
            "and over many such rounds it loses least."
        ),
        mistakes=(
            Mistake(
                "a",
                "You know that only now. Could you have used it when you had to choose?",
            ),
            Mistake(
                "b",
                "Losing less is worth as much as winning more. Compare the two values again.",
            ),
            Mistake(
                "d",
                "Each round starts from a fresh shoe. It owes you nothing for the last one.",
            ),
        ),
    ),
    Example(
        name="policy-under-three",
        test=_judge_policy,
        code="""
            def policy(total, soft, upcard):
                if soft:
                    return total < 18
                if 2 <= upcard <= 6:
                    return total < 12
                return total < 17
        """,
        hints=(
            "Against an up card that busts often, stop as soon as you could bust yourself. Which up cards are those? The ace is 1, and is not among them.",
            "One card cannot bust a soft hand, so give soft totals a higher target of their own.",
        ),
        reasoning=(
            "Two ideas do it. Against a 2 to 6, let the dealer take the risk of busting. "
            "With a soft total, keep drawing up to 17, since one card cannot bust you."
        ),
        mistakes=(
            Mistake(lambda total, soft, upcard: total < 17, "hard 16 against 5"),
            Mistake(lambda total, soft, upcard: total < 12, "against 10"),
        ),
    ),
    Example(
        name="policy-in-three-targets",
        twin_of="policy-under-three",
        test=_judge_targets,
        code="answer = (13, 17, 18)",
        typed="13; 17; 18",
        hints=(
            "Against an up card that busts often, let the dealer take the risk. Against the others, you need a total that can win.",
            "One card cannot bust a soft hand, so soft totals can afford the highest target.",
        ),
        reasoning=(
            "Two ideas do it. Against a 2 to 6, let the dealer take the risk of busting. "
            "With a soft total, keep drawing up to 17, since one card cannot bust you."
        ),
        mistakes=(
            Mistake((17, 17, 17), "hard 16 against 5"),
            Mistake((12, 12, 18), "against 10"),
            Mistake((13, 17, 17), "soft 17"),
        ),
    ),
    Function(
        name="best-value",
        code="""
            @cache
            def best(total, upcard):
                if total > 21:
                    return -1
                stand = blackjack.standing_value(total, upcard)
                hit = sum(best(total + card, upcard) for card in CARDS) / 13
                return max(stand, hit)
        """,
        # The hands with the fewest draws ahead of them come first.
        cases=lambda: product((*range(22, 32), *range(21, 10, -1)), UPCARDS),
        truth=_playing(_best_choice),
        tried="Right on all {count} cases: every hard total from 11 to 31, against every up card.",
        hints=(
            "A bust hand is worth −1. For any other, work out two values and return the larger.",
            "The value of hitting is the average of `best(total + card, upcard)` over the thirteen `CARDS`.",
        ),
        reasoning=(
            "Where chance decides, take the average. Where you decide, take the maximum. "
            "The maximum comes outside the average, because you choose before you see the card."
        ),
        mistakes=(
            Mistake(standing_value, "You always stand. Compare that with the value of hitting."),
            Mistake(
                _playing(_drawing),
                "You always hit, so every hand ends bust. You may also stand.",
            ),
            Mistake(
                _one_card_at_most,
                "You take one card at most. After a small card, you may hit again.",
            ),
            Mistake(
                _seeing_the_card,
                "You choose after seeing the card. Take the average first, then the maximum.",
            ),
            Mistake(
                _playing(_best_choice, bust=0),
                "A bust hand is not worth nothing: it loses the bet.",
            ),
        ),
    ),
    Function(
        name="double-value",
        starter="""
            def double(total, upcard):
                result = 0
                for card in CARDS:
                    if total + card > 21:
                        result += -1
                    else:
                        result += 2 * blackjack.standing_value(total + card, upcard)
                return result / 13
        """,
        code="""
            def double(total, upcard):
                result = 0
                for card in CARDS:
                    if total + card > 21:
                        result += -2
                    else:
                        result += 2 * blackjack.standing_value(total + card, upcard)
                return result / 13
        """,
        cases=lambda: product(range(11, 21), UPCARDS),
        truth=_double_value,
        tried="Right on all {count} cases: every hard total from 11 to 20, against every up card.",
        hints=(
            "What can happen to a 12 that cannot happen to an 11?",
            "How much is on the table once you have doubled?",
        ),
        reasoning="Doubling doubles the losses too, and a bust is a loss. The faulty function risked one bet to win two.",
        mistakes=(
            Mistake(
                lambda total, upcard: _double_value(total, upcard, bust=-1),
                "Look at what a bust costs you.",
            ),
            Mistake(
                lambda total, upcard: _double_value(total, upcard, bust=-1, stake=1),
                "That is the value of one more card on a single bet. The bet has doubled.",
            ),
        ),
    ),
    Quantity(
        name="six-to-five",
        truth=lambda: _edge(Rules()) + 0.3 * _winning_natural(),
        code="""
            rules = blackjack.Rules(blackjack_pays=6 / 5)
            answer = -blackjack.solve(rules).expected_value
        """,
        hints=(
            "`blackjack.Rules(blackjack_pays=...)` takes the number of bets that a blackjack wins.",
            "Solve those rules and read `.expected_value`. The house gains what you lose.",
        ),
        reasoning=(
            "About one round in 22 is a winning blackjack, and each now pays 0.3 of a bet less. "
            "That adds 1.36% to an edge of 0.46%, which makes it four times as large: 1.82%."
        ),
        mistakes=(
            Mistake(
                lambda: _edge(Rules()),
                "That is the edge when a blackjack pays 3 to 2.",
            ),
            Mistake(
                lambda: _edge(Rules(blackjack_pays=1.2)) - _edge(Rules()),
                "That is how much the edge grows. The question asks for the whole edge.",
            ),
            Mistake(
                lambda: -_edge(Rules(blackjack_pays=1.2)),
                "That is the value to the player. The house edge has the opposite sign.",
            ),
            Mistake(
                lambda: 100 * _edge(Rules(blackjack_pays=1.2)),
                "That looks like a percentage with no % sign. Divide it by 100 to give a share of the bet.",
            ),
        ),
    ),
    Example(
        name="sixteen-that-stands",
        test=_judge_sixteen,
        code='answer = "4 5 7"',
        typed="4 5 7",
        hints=(
            "Which cards would rescue a 16? What if you are holding some of them already?",
            "Try hands of three or more small cards. The check tells you what standing and hitting are worth.",
        ),
        reasoning="A 4 or a 5 is just what a 16 hopes to draw. Holding them leaves fewer in the shoe, and hitting loses its tiny lead.",
        mistakes=(
            Mistake("10 6", "Hitting is still better here."),
            Mistake("A 5", "Give a hard 16."),
        ),
    ),
    Prediction(
        name="bicycle-first-offer",
        question="The first buyer offers 400. What should you do?",
        options=("Refuse", "Accept", "It makes no difference"),
        truth=lambda: int(_still_to_come(2) < 400),
        reveal="The offer is above the average, yet the two buyers still to come are worth {waiting}.",
        figures=lambda: {"waiting": number(_still_to_come(2))},
    ),
    Choice(
        name="concert-venue",
        correct="a",
        hints=(
            "Give each place one number, as you did for each move.",
            "Weigh its dry profit by 0.7 and its wet profit by 0.3, and add.",
        ),
        reasoning="The marquee is worth 0.7 × 750 + 0.3 × 250 = 600, the open air 540 and the hall 500. The best decision is the best in neither weather.",
        mistakes=(
            Mistake("b", "That is best in the likelier weather. The wet days count too."),
            Mistake("c", "That has the best worst case. The question asks for the best average."),
            Mistake("d", "The profit is unknown, but its expected value needs only the chances."),
        ),
    ),
    Quantity(
        name="concert-forecast",
        truth=_least_regret,
        typed="(0.7 × 900 + 0.3 × 500) - (0.7 × 750 + 0.3 × 250)",
        code="answer = (0.7 * 900 + 0.3 * 500) - (0.7 * 750 + 0.3 * 250)",
        hints=(
            "Where do you book if the forecast says dry? And if it says rain?",
            "It will say rain with chance 0.3. Average the two profits, and compare with the best that you could do without it.",
        ),
        reasoning="With the forecast you take the open air or the hall: 0.7 × 900 + 0.3 × 500 = 780. Without it the marquee gives 600. So it is worth 180.",
        mistakes=(
            Mistake(780, "That is the expected profit with the forecast. How much of it is new?"),
            Mistake(
                240, "You compared with the open air. Is that the best choice with no forecast?"
            ),
            Mistake(280, "You compared with the hall. Is that the best choice with no forecast?"),
            Mistake(200, "You treated the two kinds of weather as equally likely."),
            Mistake(0, "A forecast cannot change the weather, but it can change your booking."),
        ),
    ),
)
