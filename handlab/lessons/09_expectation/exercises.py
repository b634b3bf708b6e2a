"""Expectation and variance."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import combinations, pairwise
from math import isclose, sqrt
from statistics import pstdev
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, all_hands, blackjack, percent
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Formula,
    Function,
    Mistake,
    Picture,
    Prediction,
    Quantity,
    number,
    read_number,
    translated,
)

Game = dict[int, float]

_CARD_GAME = Distribution({5: 4, 1: 12, -1: 36})
_COPYING_GUESSES = (2, 0, -1, -6)
_GAMES_TRIED = "Right on all {count} games tried: up to four results from −3 to 5, with every choice of chances in tenths."
_NOT_A_LOSING_GAME = "A losing game needs an expected value below zero."
_WINS_TOO_SELDOM = "It must win at least 90% of the time."
_NOT_ALL_THE_CHANCES = "The chances of all the results must add up to 1."


def _copying_value() -> float:
    return blackjack.expected_value(lambda total, _soft, _upcard: total < 17)


def _nearest_guess() -> int:
    misses = [abs(guess - 100 * _copying_value()) for guess in _COPYING_GUESSES]
    return misses.index(min(misses))


def _games() -> Iterator[Game]:
    for size in range(1, 5):
        for results in combinations((1, -1, 0, 2, -3, 5), size):
            for cuts in combinations(range(1, 10), size - 1):
                chances = ((high - low) / 10 for low, high in pairwise((0, *cuts, 10)))
                yield dict(zip(results, chances, strict=True))


def _mean(game: Game) -> float:
    return float(Distribution(game).mean())


def _variance(game: Game) -> float:
    return float(Distribution(game).variance())


def _doubling_run(win: float, bets: int) -> Distribution[int]:
    all_lost = (1 - read_number(win)) ** bets
    return Distribution({1: 1 - all_lost, -sum(2**bet for bet in range(bets)): all_lost})


def _doubling_value(win: float, bets: int) -> float:
    return float(_doubling_run(win, bets).mean())


def _pairs_of(answer: Any) -> list[tuple[Fraction, Fraction]]:
    """A game's results and chances, from a list of pairs or from a dict."""
    pairs = list(answer.items()) if isinstance(answer, Mapping) else answer
    if not isinstance(pairs, list | tuple) or not all(
        isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs
    ):
        raise HandError(
            translated("Give two or more pairs (result, chance), such as `(1, 0.5), (-1, 0.5)`.")
        )
    return [(read_number(result), read_number(chance)) for result, chance in pairs]


def _judge_losing_game(answer: Any) -> Feedback:
    pairs = _pairs_of(answer)
    if not all(0 <= chance <= 1 for _result, chance in pairs):
        raise HandError(
            translated("Put each result first, then its chance, from 0 to 1: write 90% as `0.9`.")
        )
    if not isclose(sum(chance for _result, chance in pairs), 1):
        return Feedback(False, translated(_NOT_ALL_THE_CHANCES))
    if any(abs(result) > 10**100 for result, _chance in pairs):
        raise HandError(translated("No table pays or takes that much. Use smaller results."))
    # Rounded, so that a float's error cannot make a fair game a losing one.
    wins = round(float(sum(chance for result, chance in pairs if result > 0)), 9)
    mean = round(float(sum(result * chance for result, chance in pairs)), 9)
    facts = translated(
        "This game wins {wins} of the time, and its expected value is {mean}."
    ).format(wins=percent(wins, beside=0.9), mean=number(mean, 3, signed=True))
    if wins < 0.9:
        return Feedback(False, f"{facts} {translated(_WINS_TOO_SELDOM)}")
    if mean >= 0:
        return Feedback(False, f"{facts} {translated(_NOT_A_LOSING_GAME)}")
    moral = translated("Winning often is not the same as coming out ahead.")
    return Feedback(True, f"{facts} {moral}")


def _draw_cards_to_chips(ax: Axes) -> None:
    groups = (
        (-1, -1.4, translated("2 to 10"), 36),
        (1, 1.6, translated("jack, queen or king"), 12),
        (5, 4.6, translated("ace"), 4),
    )
    for value, place, name, cards in groups:
        ax.annotate(
            name + "\n" + translated("{count} cards").format(count=cards),
            (value, 0.06),
            (place, 0.8),
            ha="center",
            va="center",
            bbox={"boxstyle": "round,pad=0.5", "facecolor": "white", "edgecolor": "C0"},
            arrowprops={"arrowstyle": "->", "color": "C0"},
        )
        ax.plot(value, 0, "o", color="C1", clip_on=False, zorder=3)
    ax.set(xlim=(-3, 6), ylim=(0, 1.1), xticks=range(-2, 7), yticks=[])
    ax.spines["left"].set_visible(False)


def _draw_balance(ax: Axes) -> None:
    bars = ax.bar(list(_CARD_GAME), [float(chance) for chance in _CARD_GAME.values()], width=0.5)
    ax.bar_label(bars, [f"{_CARD_GAME.counts[value]}/52" for value in _CARD_GAME], padding=2)
    mean = float(_CARD_GAME.mean())
    ax.plot([-1.6, 5.6], [0, 0], color="grey", linewidth=3)
    ax.fill([mean, mean - 0.2, mean + 0.2], [-0.01, -0.15, -0.15], color="C1")
    ax.text(mean + 0.3, -0.1, "E[X] = −1/13", va="center")
    ax.set(ylim=(-0.15, 0.82), xticks=range(-1, 6), yticks=[])
    ax.spines["left"].set_visible(False)


def _draw_shift_and_stretch(ax: Axes) -> None:
    for row, (scale, shift) in enumerate(((2, 0), (1, 3), (1, 0))):
        game = Distribution({scale * x + shift: chance for x, chance in _CARD_GAME.items()})
        mean = float(game.mean())
        ax.axhline(row, color="grey", linewidth=0.8)
        ax.bar(list(game), [float(p) for p in game.values()], width=0.4, bottom=row, color="C0")
        ax.errorbar(mean, row - 0.13, xerr=game.sd(), marker="^", color="C1", capsize=3)
    ax.set_yticks([0.2, 1.2, 2.2], ["2X", "X + 3", "X"])
    ax.set_xticks(range(-4, 11, 2))


EXERCISES = (
    Picture(
        name="cards-to-chips",
        title="A random variable turns each outcome into a number",
        alt="Arrows lead from three groups of cards to a number line: the 36 cards from 2 to 10 go to −1, the 12 faces to 1, and the 4 aces to 5.",
        xlabel="value of X, in chips",
        draw=_draw_cards_to_chips,
        height=2.3,
    ),
    Picture(
        name="mean-as-balance-point",
        title="The distribution balances at its expected value",
        alt="Bars of 36/52 at −1, 12/52 at 1 and 4/52 at 5 stand on a plank, which balances on a pivot at −1/13.",
        xlabel="value of X, in chips",
        draw=_draw_balance,
        height=2.6,
    ),
    Picture(
        name="shift-and-stretch",
        title="Adding 3 keeps the spread, and doubling doubles it",
        alt="The distributions of X, X + 3 and 2X, one above another. Under each, a line reaches one standard deviation either side of the mean. It is as long for X + 3 as for X, and twice as long for 2X.",
        xlabel="chips (under the bars: the mean ± one standard deviation)",
        draw=_draw_shift_and_stretch,
        height=3.4,
    ),
    Prediction(
        name="copy-the-dealer",
        question="You copy the dealer, and bet 1 chip a round. On average, what do 100 rounds bring you?",
        options=(
            "I win about 2 chips",
            "I break even",
            "I lose about 1 chip",
            "I lose about 6 chips",
        ),
        truth=_nearest_guess,
        reveal="You lose {loss} chips on average, bonus included. One rule is not the same for both sides: look for it as you play.",
        figures=lambda: {"loss": number(-100 * _copying_value(), 1)},
    ),
    Quantity(
        name="pair-side-bet",
        truth=lambda: all_hands(2).map(lambda hand: 11 if len(set(hand)) == 1 else -1).mean(),
        typed="11 × 3/51 - 1 × 48/51",
        hints=(
            "There are two results, +11 and −1. What is the chance of each?",
            "Multiply each result by its chance and add the two. A loss is a negative result.",
        ),
        reasoning=(
            "11 × 3/51 − 1 × 48/51 = −15/51, about −0.29. The house keeps 29% of the chips bet on it. "
            "A fair bet would win 16, because it loses 16 times for each win."
        ),
        mistakes=(
            Mistake(Fraction(33, 51), "You counted the wins only. The losses count too."),
            Mistake(5, "You averaged the two results as if they were equally likely."),
            Mistake(
                Fraction(-18, 51),
                "You lose your chip only when there is no pair. A win is 11 chips of profit.",
            ),
            Mistake(
                Fraction(-12, 51),
                "The chip that you keep was yours already. A win is 11 chips of profit.",
            ),
            Mistake(Fraction(81, 51), "A loss is a negative result, so its term is taken off."),
            Mistake(Fraction(15, 51), "Check the sign: the question takes the player's side."),
            Mistake(-15, "That is the total over 51 bets. What is it for one?"),
        ),
    ),
    Function(
        name="expectation-function",
        code="""
            def expectation(game):
                return sum(result * chance for result, chance in game.items())
        """,
        cases=_games,
        truth=_mean,
        tried=_GAMES_TRIED,
        hints=(
            "`for result, chance in game.items()` gives you each result with its chance.",
            "Add up `result * chance` over the whole dict, and return the sum.",
        ),
        reasoning="Each result counts in proportion to its chance. The chances add up to 1, so there is nothing left to divide by.",
        mistakes=(
            Mistake(
                lambda game: sum(game) / len(game),
                "You average the results as if they were equally likely. Use their chances.",
            ),
            Mistake(
                lambda game: _mean(game) / len(game),
                "Do not divide by the number of results: the chances have done the dividing.",
            ),
            Mistake(
                lambda game: sum(result * chance for result, chance in game.items() if result > 0),
                "You counted the wins only. The losses count too.",
            ),
            Mistake(
                lambda game: next(result * chance for result, chance in game.items()),
                "You return after the first result. Put `return` after the loop.",
            ),
            Mistake(
                lambda game: [result * chance for result, chance in game.items()][-1],
                "Only the last result counts. Add each term to the sum, with `+=`.",
            ),
        ),
    ),
    Quantity(
        name="expected-profit-of-a-stall",
        twin_of="expectation-function",
        truth=lambda: Distribution({-40: 2, 30: 5, 90: 3}).mean(),
        typed="-40 × 0.2 + 30 × 0.5 + 90 × 0.3",
        hints=(
            "The three probabilities add up to 1. What is that of a sunny day?",
            "Multiply each result by its probability, and add. A loss is a negative result.",
        ),
        reasoning="A sunny day has probability 0.3. The three terms are −8, 15 and 27, which add up to 34 euros.",
        mistakes=(
            Mistake(
                Fraction(80, 3),
                "You average the results as if they were equally likely. Use their chances.",
            ),
            Mistake(42, "You counted the wins only. The losses count too."),
            Mistake(50, "A loss is a negative result, so its term is taken off."),
            Mistake(
                Fraction(34, 3),
                "Do not divide by the number of results: the chances have done the dividing.",
            ),
        ),
    ),
    Quantity(
        name="spread-of-an-evening",
        truth=lambda: sqrt(400 * Distribution([-5, 5]).variance()),
        typed="5 × √400",
        hints=(
            "Variances add, and standard deviations do not. What is the variance of one round?",
            "Multiply that variance by the number of rounds, then take the square root.",
        ),
        reasoning=(
            "One round has variance 25, so 400 have 10,000, whose square root is 100. The expected loss is "
            "about 114 chips: even after 400 rounds, luck is nearly as large as the edge."
        ),
        mistakes=(
            Mistake(2000, "You added the standard deviations. It is the variances that add."),
            Mistake(10_000, "That is the variance. One step is left."),
            Mistake(20, "That would be right for bets of 1 chip. These are larger."),
            Mistake(
                0.25,
                "That is the spread of the average round. The question asks for the total.",
            ),
            Mistake(sqrt(2000), "Square the standard deviation to get the variance of one round."),
        ),
    ),
    Quantity(
        name="variance-in-fahrenheit",
        truth=lambda: Distribution([16, 24]).map(lambda c: Fraction(9, 5) * c + 32).variance(),
        typed="1.8^2 × 4^2",
        hints=(
            "Start from the variance in Celsius, which is not 4.",
            "What does adding 32 do to the distances from the mean? What does the factor 1.8 do to their squares?",
        ),
        reasoning=r"The variance in Celsius is 16. Adding 32 changes nothing, and the factor is squared: \(1.8^2 \times 16 = 51.84\).",
        mistakes=(
            Mistake(7.2, "That is the standard deviation. The variance has no square root."),
            Mistake(28.8, "A factor is squared when it comes out of a variance."),
            Mistake(83.84, "Adding a constant moves every value alike, so it adds no spread."),
            Mistake(12.96, "You took 4 for the variance. It is the standard deviation."),
            Mistake(68, "That is the mean in Fahrenheit."),
        ),
    ),
    Formula(
        name="variance-of-any-bet",
        truth="(w + 1)^2 p (1 - p)",
        variables={"w": (1, 40), "p": (0, 1)},
        hints=(
            r"Find \(E[X]\) and \(E[X^2]\), and use the shortcut formula. You need not simplify.",
            r"For a neater way, let \(I\) be 1 if you win and 0 if you lose. Write the result as \(aI + b\).",
        ),
        reasoning=r"Let \(I\) be 1 for a win and 0 for a loss. Then \(E[I] = E[I^2] = p\), so its variance is \(p - p^2\). The result is \((w + 1)I - 1\), whose variance is \((w + 1)^2\,p\,(1 - p)\).",
        mistakes=(
            Mistake(
                "w^2 p + 1 - p",
                "You measured the distances from 0, and not from the expected value.",
            ),
            Mistake("w^2 p (1 - p)", "That is right if a loss costs nothing. Here it costs 1."),
            Mistake("(w + 1) p (1 - p)", "A factor is squared when it comes out of a variance."),
            Mistake("w p - (1 - p)", "That is the expected value, which is only the first step."),
        ),
    ),
    Function(
        name="variance-bug",
        starter="""
            def variance(game):
                pairs = game.items()
                return sum(x**2 * chance for x, chance in pairs)
        """,
        code="""
            def variance(game):
                pairs = game.items()
                mean = sum(x * chance for x, chance in pairs)
                return sum((x - mean) ** 2 * chance for x, chance in pairs)
        """,
        cases=_games,
        truth=_variance,
        tried=_GAMES_TRIED,
        hints=(
            "The game `{1: 1.0}` always wins 1. How spread out is it? What does the code say?",
            "The code measures each result's distance from 0. From what should it measure?",
        ),
        reasoning="Variance measures distances from the expected value. In a fair game that is 0, which hid the fault.",
        mistakes=(
            Mistake(
                lambda game: sum(x**2 * chance for x, chance in game.items()),
                "You still measure distances from 0, and not from the expected value.",
            ),
            Mistake(
                lambda game: sum(x**2 * chance for x, chance in game.items()) - _mean(game),
                "You take off the mean after squaring. Take it from each result, then square.",
            ),
            Mistake(
                lambda game: sum((x - sum(game) / len(game)) ** 2 * game[x] for x in game),
                "Your mean treats the results as equally likely. It needs the chances too.",
            ),
            Mistake(
                lambda game: sqrt(_variance(game)),
                "That is the standard deviation. The variance has no square root.",
            ),
        ),
    ),
    Example(
        name="win-often-and-lose",
        test=_judge_losing_game,
        code="answer = [(1, 0.9), (-10, 0.1)]",
        hints=(
            "Two results are enough: a common win and a rare loss.",
            "In ten plays you win nine times. How large must the one loss be to undo that?",
        ),
        reasoning=(
            "Win 1 nine times in ten, and lose 10 the other time: 0.9 − 1 = −0.1. "
            "The chance of a win says nothing about its size."
        ),
        mistakes=(
            Mistake([(1, 0.9), (-9, 0.1)], _NOT_A_LOSING_GAME),
            Mistake([(1, 0.4), (-1, 0.6)], _WINS_TOO_SELDOM),
            Mistake([(1, 0.9), (-10, 0.2)], _NOT_ALL_THE_CHANCES),
        ),
    ),
    Prediction(
        name="doubling-richer-friend",
        question="A friend doubles too, with 1,023 chips: enough for ten bets. How does your friend do on the average run?",
        options=("Wins", "Loses, but less than I do", "Loses more than I do"),
        truth=lambda: (
            (_doubling_value(0.47, 10) < 0) + (_doubling_value(0.47, 10) < _doubling_value(0.47, 6))
        ),
        reveal="Your friend wins {chance} of all runs, and still loses {theirs} chips a run on average. You lose {yours}.",
        figures=lambda: {
            "chance": percent(_doubling_run(0.47, 10)[1]),
            "theirs": number(-_doubling_value(0.47, 10), 2),
            "yours": number(-_doubling_value(0.47, 6), 2),
        },
    ),
    Function(
        name="doubling-value",
        code="""
            def run_value(win, bets):
                fail = (1 - win) ** bets
                loss = 2**bets - 1
                return 1 * (1 - fail) - loss * fail
        """,
        cases=lambda: ((win / 100, bets) for bets in range(1, 13) for win in range(40, 61)),
        truth=_doubling_value,
        tried="Right in all {count} cases tried: 1 to 12 bets, with chances from 40% to 60%.",
        hints=(
            "A run has two results. It fails only if every one of its bets loses.",
            "Three lost bets cost 1 + 2 + 4 = 7, and four cost 15. Compare with powers of 2.",
        ),
        reasoning=(
            "A run loses `2**bets - 1` with chance `(1 - win) ** bets`, and otherwise wins 1. That comes to "
            "`1 - (2 * (1 - win)) ** bets`, which is negative whenever `win` is below one half."
        ),
        mistakes=(
            Mistake(
                lambda win, bets: 1 - (1 - win) ** bets,
                "That is the chance that the run wins. Weigh both results by their chances.",
            ),
            Mistake(
                lambda win, bets: 1 - (1 - win) ** bets * (1 + 2 ** (bets - 1)),
                "You count only the last bet as lost. A failed run loses all its bets.",
            ),
            Mistake(
                lambda win, bets: 1 - (1 - win) ** bets * (1 + 2**bets),
                "Your loss is one chip too large. Add up 1 + 2 + 4 and compare.",
            ),
            Mistake(
                lambda win, bets: 1 - (1 - win) ** bets * (1 + 63),
                "A failed run costs 63 chips only when it has six bets. Work it out from `bets`.",
            ),
            Mistake(
                lambda win, bets: 1 - win**bets * 2**bets,
                "A run fails when its bets lose, and `win` is the chance that a bet wins.",
            ),
            Mistake(
                lambda win, bets: 1 - (1 - win) ** bets * (2**bets - 1),
                "The run wins its 1 chip only when it does not fail. That has a chance too.",
            ),
        ),
    ),
    Choice(
        name="winning-system",
        correct="d",
        hints=(
            "Can the results so far tell you anything about a freshly shuffled shoe?",
            "Whatever made you place it, what is each chip of a first bet worth?",
        ),
        reasoning=(
            "A plan only chooses the first bets. Each of their chips meets a fresh shoe and the same edge, "
            "and expected losses cannot add up to a gain."
        ),
        mistakes=(
            Mistake(
                "a",
                "You would often leave 1 chip up. Weigh that against the evenings when you never get ahead.",
            ),
            Mistake(
                "b",
                "A win is never due: the shoe is fresh, and knows nothing of your losses.",
            ),
            Mistake(
                "c",
                "Chips that you have won are yours, and meet the same edge as any others.",
            ),
        ),
    ),
    Quantity(
        name="spread-of-a-bus-journey",
        truth=lambda: pstdev([10] * 7 + [20] * 2 + [50]),
        typed="√(0.7 × (10 - 16)^2 + 0.2 × (20 - 16)^2 + 0.1 × (50 - 16)^2)",
        hints=(
            "Find the expected length first, then each length's distance from it.",
            "Square the distances, weight them by their chances and add. Then return to minutes.",
        ),
        reasoning="The expected length is 16 minutes. The variance is 0.7 × 36 + 0.2 × 16 + 0.1 × 1,156 = 144, whose square root is 12. The rare long journey supplies most of it.",
        mistakes=(
            Mistake(144, "That is the variance. One step is left."),
            Mistake(16, "That is the expected length. How far from it do the journeys fall?"),
            Mistake(20, "You measured the distances from 0, and not from the expected value."),
            Mistake(
                8.4, "That is the average distance. Square the distances before you weight them."
            ),
            Mistake(pstdev([10, 20, 50]), "You treated the three lengths as equally likely."),
        ),
    ),
    Choice(
        name="houses-by-one-river",
        correct="a",
        hints=(
            "Which of the two rules for adding needs independence?",
            "Say that one house's claim has standard deviation 1. By the river, the total is that one claim multiplied by 100.",
        ),
        reasoning="Expected values always add, so they agree. Independent claims have √100 = 10 times the standard deviation of one house. By the river it is 100 times, which is 10 times as much.",
        mistakes=(
            Mistake(
                "b",
                "That compares the river with a single house. The first insurer has 100 houses too.",
            ),
            Mistake(
                "c",
                "Variances add for independent claims. Are the claims by the river independent?",
            ),
            Mistake(
                "d",
                "Each house has the same expected claim. Does adding expected values need independence?",
            ),
        ),
    ),
)
