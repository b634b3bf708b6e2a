"""Design a fair game."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, Paytable, all_hands, percent, poker
from handlab.course import (
    Choice,
    Count,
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
from handlab.poker import RANKING, Category

Table = dict[str, int]

_TABLES_TRIED = "Right on all {count} games tried, of two or three results each."
_TOO_FEW_RESULTS = "The project asks for at least three results. Add a case to your rule."
_NO_RISK = "Every result pays the same, so the cards do not matter. Let some win and some lose."
_RAISE = "Raise a payout, or let more hands win."
_LOWER = "Lower a payout, or let fewer hands win."
_SMALL_GAME = Distribution({"nothing": 7, "small": 2, "big": 1})


def _swapped(category: Category) -> int:
    """The hands of a category, with one joker and two pair ranked above three of a kind."""
    ranking = [*RANKING[:2], Category.THREE_OF_A_KIND, Category.TWO_PAIR, *RANKING[4:]]
    return poker.odds(jokers=1, ranking=ranking).counts[category]


def _three_alike() -> Fraction:
    return all_hands(3).probability(lambda hand: len(set(hand)) == 1)


def _no_win_in_100() -> Fraction:
    return (1 - _three_alike()) ** 100


def _two_cards() -> Distribution[str]:
    def result(hand: tuple[Any, ...]) -> str:
        first, second = hand
        if first.rank == second.rank:
            return "pair"
        return "suited" if first.suit == second.suit else "nothing"

    return all_hands(2, suits=True).map(result)


def _small_games() -> Iterator[tuple[Table, Table]]:
    for results in ("ab", "abc"):
        for counts in product((1, 2, 7), repeat=len(results)):
            for payouts in filter(any, product((0, 1, 2, 5), repeat=len(results))):
                yield (
                    dict(zip(results, counts, strict=True)),
                    dict(zip(results, payouts, strict=True)),
                )


def _edge(counts: Table, payouts: Table) -> float:
    return float(1 - Distribution(counts).map(payouts.__getitem__).mean())


def _winners_play_free(counts: Table, payouts: Table) -> float:
    wins = Distribution(counts).probability(payouts.__getitem__)
    return _edge(counts, payouts) - float(wins)


def _scaled(payouts: Table, factor: float) -> dict[str, float]:
    return {result: payout * factor for result, payout in payouts.items()}


def _made_fair(counts: Table, payouts: Table) -> dict[str, float]:
    return _scaled(payouts, 1 / (1 - _edge(counts, payouts)))


def _name(game: Paytable, result: Any) -> str:
    return game.written(result).strip("'\"")


def _judge_game(answer: Any) -> Feedback:
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise HandError(
            translated(
                "That is not a game. Give its odds and its payouts, with a comma between them: "
                "`answer = my_odds, my_payouts`."
            )
        )
    game = Paytable(*answer)
    if len(game.odds) < 3:
        return Feedback(False, translated(_TOO_FEW_RESULTS))
    lines = [
        translated("{result} ({chance}) pays {payout}").format(
            result=_name(game, result),
            chance=percent(game.odds[result]),
            payout=number(payout, 0 if payout.denominator == 1 else 3),
        )
        for result, payout in sorted(game.payouts.items(), key=lambda prize: prize[1])
    ]
    if len(game.net) == 1:
        return Feedback(False, "\n".join([*lines, translated(_NO_RISK)]))
    if not game.is_fair:
        advice = translated(_RAISE if game.edge > 0 else _LOWER)
        return Feedback(False, "\n".join([*lines, f"{game.verdict()} {advice}"]))
    lines.append(f"{game.verdict()} {game.risk()}")
    if underpaid := game.underpaid():
        rare, common = (_name(game, result) for result in underpaid)
        lines.append(
            translated(
                "Your players may grumble, though: {rare} is rarer than {common}, yet pays less."
            ).format(rare=rare, common=common)
        )
    return Feedback(True, "\n".join(lines))


def _wishes(game: Paytable) -> dict[str, bool]:
    """What to say about each wish of the client's, and whether it is met."""
    payouts, net = set(game.payouts.values()), game.net
    paid = (1 - game.edge) * game.odds.total
    return {
        translated("Some payout is not a whole number."): all(
            payout.denominator == 1 for payout in payouts
        ),
        translated("Over all {hands} hands you pay {paid} chips. The two must be equal.").format(
            hands=number(game.odds.total), paid=number(paid, 0 if paid.denominator == 1 else 2)
        ): not game.edge,
        translated("There are fewer than three different payouts above the stake."): (
            sum(payout > 1 for payout in payouts) >= 3
        ),
        translated("A rarer prize pays less than a commoner one."): not game.underpaid(),
        translated("The player makes a profit in fewer than one round in four."): (
            4 * net.probability(lambda gain: gain > 0) >= 1
        ),
        translated("The top prize is below 50 chips."): max(payouts) >= 50,
        translated("The standard deviation is above 4 chips."): net.variance() <= 4**2,
    }


def _judge_order(answer: Any) -> Feedback:
    if not isinstance(answer, tuple | list) or len(answer) != 2 or not callable(answer[0]):
        raise HandError(
            translated(
                "Give the rule itself and its payouts, with a comma between them: "
                "`answer = my_rule, my_payouts`."
            )
        )
    rule, payouts = answer
    game = Paytable(all_hands(3, suits=True).map(rule), payouts)
    if unmet := [words for words, is_met in _wishes(game).items() if not is_met]:
        return Feedback(False, "\n".join([*unmet, game.risk()]))
    return Feedback(True, f"{translated('Every wish is met.')} {game.verdict()} {game.risk()}")


def _kind_of_three(hand: tuple[Any, ...]) -> str:
    values = {card.rank.value for card in hand}
    if len(values) < 3:
        return "three" if len(values) == 1 else "pair"
    if max(values) - min(values) == 2:
        return "run"
    return "flush" if len({card.suit for card in hand}) == 1 else "nothing"


def _draw_odds(ax: Axes) -> None:
    ax.bar(range(12), 1, width=0.85, color="C0")
    ax.bar(12, 1, width=0.85, color="C1", hatch="//", edgecolor="white")
    ax.text(5.5, 1.15, translated("12 ranks lose"), ha="center")
    ax.text(12, 1.15, translated("1 wins"), ha="center")
    ax.plot([-0.4, -0.4, 12.4, 12.4], [-0.1, -0.25, -0.25, -0.1], color="grey")
    ax.text(6, -0.4, translated("13 ranks in all"), ha="center", va="top")
    ax.set(xlim=(-0.8, 13), ylim=(-0.9, 1.6))
    ax.set_axis_off()


def _draw_areas(ax: Axes) -> None:
    start = 0.0
    for chance, payout in ((0.05, 6), (0.15, 2), (0.2, 1)):
        ax.bar(start, payout, width=chance, align="edge", color="C0", edgecolor="white")
        term = f"{number(chance, 2)} × {payout}"
        ax.text(start + 0.005, payout + 0.15, term)
        start += chance
    ax.plot([0, 1, 1], [1, 1, 0], "--", color="C1")
    ax.text(1, 1.15, translated("the stake: area 1"), ha="right")
    ax.set(xlim=(0, 1.02), ylim=(0, 6.8))


EXERCISES = (
    Picture(
        name="odds-against-an-ace",
        title="Odds of 12 to 1 against are a probability of 1 in 13",
        alt="A row of 13 boxes, one for each rank. Twelve are marked as losing, and one as winning.",
        draw=_draw_odds,
        height=1.7,
    ),
    Picture(
        name="payouts-as-areas",
        title="The prizes have area 0.8, so the house edge is 20%",
        alt="Three rectangles side by side: 0.05 wide and 6 high, 0.15 wide and 2 high, and 0.2 wide and 1 high. A dashed rectangle, 1 wide and 1 high, stands for the stake.",
        xlabel="probability",
        ylabel="payout, in chips",
        draw=_draw_areas,
    ),
    Prediction(
        name="swap-two-hands",
        question="Keep the joker, and rank two pair above three of a kind. Which is now the rarer?",
        options=("Two pair", "Three of a kind", "They are equally rare"),
        truth=lambda: int(_swapped(Category.THREE_OF_A_KIND) < _swapped(Category.TWO_PAIR)),
        reveal=(
            "Two pair now comes up in {two} hands, and three of a kind in only {three}. "
            "The ranking is wrong again, and by more than before."
        ),
        figures=lambda: {
            "two": number(_swapped(Category.TWO_PAIR)),
            "three": number(_swapped(Category.THREE_OF_A_KIND)),
        },
    ),
    Count(
        name="joker-full-houses",
        truth=lambda: (
            poker.odds(jokers=1).counts[Category.FULL_HOUSE]
            - poker.odds().counts[Category.FULL_HOUSE]
        ),
        typed="C(13, 2) × C(4, 2) × C(4, 2)",
        hints=(
            "There is only one joker to choose. Choose the two ranks, then the suits of each pair.",
            "Nines and kings are the same hand as kings and nines. Is that 13 × 12, or `C(13, 2)`?",
        ),
        reasoning=(
            "There are 78 ways to choose two ranks, and 6 ways to choose the suits of each pair: "
            "78 × 6 × 6 = 2,808. That is just what the joker adds to the full houses, from 3,744 to 6,552."
        ),
        mistakes=(
            Mistake(13 * 12 * 36, "You counted order twice: the two pairs play the same part."),
            Mistake(78, "That chooses the ranks. Each pair also needs its suits."),
            Mistake(78 * 6, "That chooses the suits of one pair. The other needs its own."),
            Mistake(78 * 36 * 44, "You chose a fifth card, but the joker has taken that place."),
            Mistake(6552, "That is all the full houses, including those with no joker."),
        ),
    ),
    Choice(
        name="mend-the-ranking",
        correct="b",
        hints=(
            "The trouble comes from hands that move when the ranking does. What would hold them still?",
            "Try two of the proposals in the widget. For the other, you have seen both counts already.",
        ),
        reasoning=(
            "The rule takes away the choice, so the counts stop following the ranking. Three of a kind "
            "keeps 54,912 hands and beats two pair with its 205,920. The price is a joker that is no "
            "longer fully wild."
        ),
        mistakes=(
            Mistake(
                "a",
                "A second joker gives more hands a choice. Three of a kind gains still more on two pair.",
            ),
            Mistake(
                "c",
                "That puts those two in order, but now over a million pairs beat hands that are far rarer.",
            ),
        ),
    ),
    Quantity(
        name="same-suit-payout",
        truth=lambda: 1 / _two_cards()["suited"],
        typed="1 / (12/51)",
        hints=(
            "Whatever the first card is, how many of the cards left share its suit?",
            "The chance of winning times the payout must come to the stake, 1.",
        ),
        reasoning=(
            "Twelve of the 51 other cards share the first card's suit. "
            "The fair payout is 1 divided by that chance: 51/12 = 4.25 chips."
        ),
        mistakes=(
            Mistake(
                4,
                "That takes the chance to be 1/4. The first card has left its suit one short.",
            ),
            Mistake(
                Fraction(13, 4),
                "That is the net gain. The payout must give back the stake as well.",
            ),
            Mistake(Fraction(4, 17), "That is the chance of winning. What payout makes up for it?"),
            Mistake(17, "That is fair for one named suit. Any of the four suits wins."),
        ),
    ),
    Quantity(
        name="second-prize",
        truth=lambda: (1 - 2 * _two_cards()["suited"]) / _two_cards()["pair"],
        typed="(1326 - 4 × C(13, 2) × 2) / (13 × C(4, 2))",
        hints=(
            "Imagine playing each of the 1,326 hands once. How many are of one suit, and how many are pairs?",
            "You stake 1,326 chips. Take off what the hands of one suit pay, and share the rest among the pairs.",
        ),
        reasoning=(
            "Of 1,326 chips staked, the 312 hands of one suit give back 624. "
            "That leaves 702 chips for 78 pairs, or 9 each."
        ),
        mistakes=(
            Mistake(
                17,
                "That would be fair if only pairs won. The other prize uses part of the stake.",
            ),
            Mistake(8, "That is the net gain. The payout must give back the stake as well."),
            Mistake(13, "You took off 1 chip for each hand of one suit. Each pays 2."),
            Mistake(
                Fraction(17, 2),
                "That gives pairs half of the stake. Work out how much the other prize really uses.",
            ),
        ),
    ),
    Prediction(
        name="fair-but-behind",
        question="You play 100 rounds of this fair game. What is the chance that you end with fewer chips than you began with?",
        truth=_no_win_in_100,
        reveal="One win would put you ahead, but {chance} of players see none and lose all 100 stakes.",
        figures=lambda: {"chance": percent(_no_win_in_100())},
    ),
    Quantity(
        name="edge-of-short-odds",
        truth=lambda: -Distribution({7: 1, -2: 4}).mean() / 2,
        typed="1 - 1/5 × (1 + 7/2)",
        hints=(
            "Turn the odds against into a probability, and the payout odds into a payout for one chip.",
            "The payout includes the stake. The edge is what the expected payout leaves of that chip.",
        ),
        reasoning="The bet wins with probability 1/5, and then pays 4.5 for each chip. The expected payout is 0.9, so the house edge is 10%.",
        mistakes=(
            Mistake(0.3, "You left the stake out of the payout. A winner gets it back too."),
            Mistake(
                -0.125, "Odds of 4 to 1 against are not a probability of 1/4. Count all the cases."
            ),
            Mistake(
                0.125, "You compared the two odds. Compare the expected payout with the stake."
            ),
            Mistake(
                0.2, "That is the expected loss on a stake of 2 chips. What share of it is that?"
            ),
            Mistake(0.9, "That is the expected payout. The edge is what is left of the stake."),
            Mistake(-0.1, "That is what the player gains. The house edge has the opposite sign."),
        ),
    ),
    Quantity(
        name="sure-gain-from-two-bets",
        truth=140 / (Fraction(1, 3) + Fraction(3, 5)) - 140,
        typed="140 / (1/3 + 3/5) - 140",
        hints=(
            "Find each bet's payout for one chip, and then its implied probability.",
            "Share the chips in proportion to the implied probabilities. What does either bet then pay?",
        ),
        reasoning="The payouts are 3 and 5/3, so the implied probabilities are 5/15 and 9/15. Stake 50 and 90 chips. Either bet brings back 150, a net gain of 10.",
        mistakes=(
            Mistake(150, "That is the payout. The stakes must come off it."),
            Mistake(
                Fraction(140, 15),
                "You multiplied the stakes by 1 − S. The payout is the stakes divided by S.",
            ),
            Mistake(-70, "You left the stake out of the payout. A winner gets it back too."),
        ),
    ),
    Function(
        name="paytable-edge",
        starter="""
            def house_edge(counts, payouts):
                hands = sum(counts.values())
                taken = sum(counts[r] for r in counts if payouts[r] == 0)
                paid = sum(counts[r] * payouts[r] for r in counts)
                return (taken - paid) / hands
        """,
        code="""
            def house_edge(counts, payouts):
                hands = sum(counts.values())
                paid = sum(counts[r] * payouts[r] for r in counts)
                return (hands - paid) / hands
        """,
        cases=_small_games,
        truth=_edge,
        tried=_TABLES_TRIED,
        hints=(
            "Trace it on a coin toss that pays 2 for heads and 0 for tails. That game is fair.",
            "On which hands does the house take the stake?",
        ),
        reasoning=(
            "The house takes a chip on every hand, won or lost. The faulty code let winners keep their "
            "stake and then paid it to them again as part of the payout."
        ),
        mistakes=(
            Mistake(
                _winners_play_free,
                "You still take the stake from losers only. A winner pays to play too.",
            ),
            Mistake(
                lambda counts, payouts: -_edge(counts, payouts),
                "That is what the player gains. The house edge has the opposite sign.",
            ),
            Mistake(
                lambda counts, payouts: 1 - _edge(counts, payouts),
                "That is the expected payout. The edge is what is left of the stake.",
            ),
            Mistake(
                lambda counts, payouts: 1 - sum(payouts.values()) / len(payouts),
                "You treat the results as equally likely. Weight each payout by its count.",
            ),
        ),
    ),
    Function(
        name="make-fair",
        code="""
            def make_fair(counts, payouts):
                paid = sum(counts[r] * payouts[r] for r in counts)
                expected = paid / sum(counts.values())
                return {r: payouts[r] / expected for r in payouts}
        """,
        cases=_small_games,
        truth=_made_fair,
        tried=_TABLES_TRIED,
        hints=(
            "Start with the expected payout. What happens to it when you double every payout?",
            "If the expected payout is 0.8, what must you divide it by to get 1?",
        ),
        reasoning=(
            "Dividing every payout by a number divides their expected value by that number. "
            "Divide by the expected payout itself, and it becomes 1."
        ),
        mistakes=(
            Mistake(
                lambda counts, payouts: _scaled(payouts, 1 - _edge(counts, payouts)),
                "You multiply by the expected payout, which takes the game further from fair.",
            ),
            Mistake(
                lambda counts, payouts: _scaled(payouts, 1 + _edge(counts, payouts)),
                "Adding the edge as a percentage falls short: 0.8 raised by 20% is only 0.96.",
            ),
            Mistake(
                lambda counts, payouts: {r: payouts[r] + _edge(counts, payouts) for r in payouts},
                "You add the same amount to every payout. Multiply, so that they keep their proportions.",
            ),
            Mistake(
                lambda counts, payouts: _scaled(
                    payouts, 1 / sum(counts[r] * payouts[r] for r in counts)
                ),
                "You divide by the chips paid over all the hands. Divide by their average for one hand.",
            ),
        ),
    ),
    Count(
        name="decks-to-tame-a-joker",
        truth=4,
        typed="4",
        hints=(
            "In the first widget, keep one joker and add decks one at a time.",
            "The usual order may fail where another works. Press the search button each time.",
        ),
        reasoning=(
            "More decks dilute the joker, so a choice comes up less often. With two or three decks, the joker "
            "still makes whichever of pair and high card is ranked higher the commoner. With four, "
            "pairs are common enough to go at the bottom and stay there."
        ),
        mistakes=(
            Mistake(
                2, "Two pair and three of a kind settle down there. Look at the other rows too."
            ),
            Mistake(3, "Close, but some hand is still out of order there, however you rank them."),
            *(Mistake(decks, "That many will do, and so will fewer.") for decks in range(5, 9)),
        ),
    ),
    Example(
        name="own-fair-game",
        test=_judge_game,
        code="""
            def faces(hand):
                return sum(rank.value > 10 for rank in hand)


            answer = all_hands(3).map(faces), {1: 1, 2: 3, 3: 21.909}
        """,
        hints=(
            "A rule that counts something has several results at once: the red cards, the faces, the different ranks.",
            "Give the common results small payouts. Then balance the rarest in the widget, and copy the payouts into your dict.",
        ),
        reasoning=(
            "One game among many: count the faces in three cards. One face gives back the stake, and two "
            "pay 3. They use 17,280 of the 22,100 chips staked, and the 220 hands of three faces share the rest."
        ),
        mistakes=(
            Mistake((Distribution({"win": 1, "lose": 1}), {"win": 2}), _TOO_FEW_RESULTS),
            Mistake((_SMALL_GAME, dict.fromkeys(_SMALL_GAME, 1)), _NO_RISK),
            Mistake((_SMALL_GAME, {"small": 1, "big": 5}), _RAISE),
            Mistake((_SMALL_GAME, {"small": 5, "big": 10}), _LOWER),
        ),
    ),
    Example(
        name="game-made-to-order",
        test=_judge_order,
        code="""
            def my_rule(hand):
                values = {card.rank.value for card in hand}
                if len(values) < 3:
                    return "three" if len(values) == 1 else "pair"
                if max(values) - min(values) == 2:
                    return "run"
                return "flush" if len({card.suit for card in hand}) == 1 else "nothing"


            answer = my_rule, {"pair": 2, "flush": 4, "run": 10, "three": 61}
        """,
        hints=(
            "Start with the rule: a quarter of the hands must win. The lesson's three-card game falls short, so give it one more way to win. The top prize must be rare, or the standard deviation soars.",
            "Choose small whole payouts for the common prizes, and balance the rarest. If that is not whole, change another payout by 1 and balance again.",
        ),
        reasoning=(
            "One answer among many adds a prize for three cards of one suit. Then 3,744 pairs, 1,100 flushes, "
            "704 runs and 52 threes of a kind make just over a quarter of the hands. "
            "Paying 2, 4, 10 and 61 gives back exactly 22,100 chips."
        ),
        mistakes=(
            Mistake(
                (_kind_of_three, {"pair": 3, "run": 13, "three": 33}),
                "The player makes a profit in fewer than one round in four.",
            ),
            Mistake(
                (_kind_of_three, {"pair": 2, "flush": 5, "run": 6, "three": 94}),
                "The standard deviation is above 4 chips.",
            ),
        ),
    ),
    Quantity(
        name="phone-premium",
        truth=lambda: (
            Distribution({0: 87, 120: 10, 500: 3}).map(lambda cost: max(cost - 40, 0)).mean()
        ),
        typed="0.10 × (120 - 40) + 0.03 × (500 - 40)",
        hints=(
            "What does the insurer pay after a repair? And after a loss?",
            "Weigh each of those payouts by its chance, and add.",
        ),
        reasoning="The insurer pays 80 with chance 0.10 and 460 with chance 0.03. That is 8 + 13.8 = 21.8 on average, so 21.8 is the fair premium.",
        mistakes=(
            Mistake(27, "That is the whole expected cost. The owner pays a part of it."),
            Mistake(13.8, "That covers the losses. The repairs need their share too."),
            Mistake(8, "That covers the repairs. The losses need their share too."),
            Mistake(-13, "You took 40 off every year. The owner pays it only after a mishap."),
            Mistake(5.2, "That is what the owner pays on average. What does the insurer pay?"),
        ),
    ),
    Choice(
        name="fair-negative-marking",
        correct="a",
        hints=(
            "Out of five blind guesses, how many are right on average, and how many wrong?",
            "The wrong ones together must lose what the right ones earn.",
        ),
        reasoning="A guess earns 1 with chance 1/5 and loses x with chance 4/5. These cancel when x = 1/4. It is a bet at 4 to 1, with the marks as chips.",
        mistakes=(
            Mistake(
                "b", "That would cancel the gain if every guess paid it. Only the wrong ones do."
            ),
            Mistake("c", "That is the chance of a wrong guess. What loss makes the average zero?"),
            Mistake("d", "That is fair for true or false. Here a guess is wrong far more often."),
        ),
    ),
)
