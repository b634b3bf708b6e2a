"""Two variables."""

from fractions import Fraction
from itertools import combinations
from math import comb, cos, sin, sqrt
from operator import itemgetter
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, Rank, Suit, all_hands, die, independent
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    Quantity,
    Steps,
    number,
    translated,
)

_X, _Y = itemgetter(0), itemgetter(1)
_HOUSEHOLDS = Distribution({(0, 0): 1, (0, 1): 1, (0, 2): 2, (1, 0): 3, (1, 1): 2, (1, 2): 1})
# One law with the café's two spreads and its covariance. Any other gives the same answer.
_CAFE = Distribution({(30, 20): 3, (-30, -20): 3, (30, -20): 1, (-30, 20): 1})


def _place(value: Fraction | float, before: Fraction | float) -> int:
    """0, 1 or 2 as the value is lower, the same or higher."""
    change = float(value) - float(before)
    return 1 if abs(change) < 1e-12 else 2 * (change > 0)


def _hearts_given_three_aces() -> Fraction:
    hands = all_hands(5, by=lambda card: (card.rank is Rank.ACE, card.suit is Suit.HEARTS))
    three = hands.given(lambda hand: sum(ace for ace, _heart in hand) == 3)
    return three.map(lambda hand: sum(heart for _ace, heart in hand)).mean()


def _correlation(cards: int) -> float:
    hands = all_hands(cards, by=lambda card: {Rank.ACE: "A", Rank.KING: "K"}.get(card.rank, "-"))
    return hands.correlation(lambda hand: hand.count("A"), lambda hand: hand.count("K"))


def _monday_given_friday() -> Fraction:
    tens = independent(die(), die(), die()).given(lambda dice: dice[0] + dice[2] == 10)
    return tens.map(lambda dice: dice[0] + dice[1]).mean()


def _joint_laws() -> list[dict[tuple[int, int], float]]:
    cells = [(0, 0), (1, 1), (0, 1), (2, 0), (-1, 3), (3, 2)]
    return [
        dict(zip(chosen, chances, strict=True))
        for chances in ((0.5, 0.5), (0.25, 0.75), (0.5, 0.25, 0.25), (0.125, 0.25, 0.5, 0.125))
        for chosen in combinations(cells, len(chances))
    ]


def _moment(joint: dict[tuple[int, int], float], of_x: int, of_y: int) -> float:
    return sum(x**of_x * y**of_y * chance for (x, y), chance in joint.items())


def _judge_pairs(answer: Any) -> Feedback:
    if not (
        isinstance(answer, list | tuple | set)
        and answer
        and all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in answer)
        and all(isinstance(value, int) for pair in answer for value in pair)
    ):
        raise HandError(
            translated("Give a list of pairs of whole numbers, such as `(0, 1), (1, 3)`.")
        )
    joint = Distribution([(x, y) for x, y in answer])
    if len(joint.map(_X)) < len(answer):
        return Feedback(False, translated("Use each `x` once only, so that X settles Y."))
    if len(joint.map(_Y)) == 1:
        return Feedback(False, translated("A Y that never varies is independent of everything."))
    if covariance := joint.covariance(_X, _Y):
        trend = translated("The covariance is {covariance}.").format(covariance=covariance)
        return Feedback(False, f"{trend} {translated('Your pairs still have a trend.')}")
    return Feedback(True, translated("X settles Y, and their covariance is 0."))


def _hearts_variance(n: int) -> float:
    ways = {hearts: comb(13, hearts) * comb(39, n - hearts) for hearts in range(n + 1)}
    return float(Distribution(ways).variance())


def _draw_signs(ax: Axes) -> None:
    mean, cells = 0.8, {(0, 1): 0.2, (0, 2): 0.1, (1, 0): 0.2, (1, 1): 0.4, (2, 0): 0.1}
    for x, y in ((-0.6, -0.6), (-0.6, 2.6), (2.6, -0.6), (2.6, 2.6)):
        colour, sign = ("#cfe6f5", "+") if x == y else ("#fbe3b3", "−")
        ax.fill_between([mean, x], mean, y, color=colour, linewidth=0)
        ax.text(0.9 * x + 0.1, 0.8 * y + 0.2, sign, ha="center", va="center", fontsize=20)
    ax.axvline(mean, color="#222223", linestyle="--", linewidth=1)
    ax.axhline(mean, color="#222223", linestyle="--", linewidth=1)
    for (x, y), chance in cells.items():
        ax.scatter(x, y, s=700 * chance, color="#222223")
        ax.text(x + 0.11, y + 0.08, number(chance, 1), va="center")
    ax.set(xlim=(-0.6, 2.6), ylim=(-0.6, 2.6), xticks=range(3), yticks=range(3))
    ax.grid(False)


def _draw_clouds(ax: Axes) -> None:
    """A sunflower's spiral fills a disc evenly, and shearing it gives any correlation."""
    disc = [(sqrt(k / 120) * cos(2.4 * k), sqrt(k / 120) * sin(2.4 * k)) for k in range(120)]
    clouds = [(r, [(u, r * u + sqrt(1 - r * r) * v) for u, v in disc]) for r in (-0.9, 0, 0.6)]
    clouds.append((0, [(cos(2.4 * k), sin(2.4 * k)) for k in range(55)]))
    for place, (rho, points) in enumerate(clouds):
        ax.scatter([x + 2.6 * place for x, _y in points], [y for _x, y in points], s=7)
        ax.text(2.6 * place, -1.5, f"ρ = {number(rho, 1 if rho else 0)}", ha="center")
    ax.set_ylim(-1.7, 1.2)
    ax.set_axis_off()


EXERCISES = (
    Quantity(
        name="bicycles-given-a-car",
        truth=lambda: _HOUSEHOLDS.given(lambda home: home[0] == 1).map(_Y).mean(),
        typed="(1 × 0.2 + 2 × 0.1) / 0.6",
        hints=(
            "Only one row is left. What do its chances add up to?",
            "Divide the row by its total, then take the mean of that law.",
        ),
        reasoning="The row adds up to 0.6, so 0, 1 and 2 bicycles have chances 1/2, 1/3 and 1/6. The mean is 1/3 + 2/6 = 2/3.",
        mistakes=(
            Mistake(0.4, "The row's chances do not add up to 1. Divide by its total."),
            Mistake(0.9, "That is the mean over all households. You know that this one has a car."),
            Mistake(1.25, "That is the mean for households with no car."),
            Mistake(1, "The three numbers of bicycles are not equally likely."),
        ),
    ),
    Picture(
        name="signs-of-the-deviations",
        title="The large deviations have opposite signs",
        alt="The five possible pairs of aces and kings, as dots marked with their chances. Dashed lines at the means cut the plane into four parts. The product of the deviations is positive at the upper right and lower left. Only the pair of one ace and one king lies there, close to both means.",
        draw=_draw_signs,
        xlabel="X, the number of aces",
        ylabel="Y, the number of kings",
    ),
    Function(
        name="covariance-bug",
        starter="""
            def covariance(joint):
                return sum(x * y * p for (x, y), p in joint.items())
        """,
        code="""
            def covariance(joint):
                mean_x = sum(x * p for (x, y), p in joint.items())
                mean_y = sum(y * p for (x, y), p in joint.items())
                return sum((x - mean_x) * (y - mean_y) * p for (x, y), p in joint.items())
        """,
        cases=_joint_laws,
        truth=lambda joint: float(Distribution(joint).covariance(_X, _Y)),
        hints=(
            "The code computes the mean of XY. What else is in the formula?",
            "The mean of X is the sum of `x * p` over all the cells. Find that of Y too.",
        ),
        reasoning="Covariance multiplies deviations from the means. The mean of XY alone is right only when one of the means is 0.",
        mistakes=(
            Mistake(lambda joint: _moment(joint, 1, 1), "That is still the mean of XY."),
            Mistake(
                lambda joint: _moment(joint, 1, 0) * _moment(joint, 0, 1) - _moment(joint, 1, 1),
                "Your subtraction is the wrong way round.",
            ),
            Mistake(
                lambda joint: _moment(joint, 1, 1) - _moment(joint, 1, 0) ** 2,
                "You use the mean of X twice. Y has its own.",
            ),
            Mistake(
                lambda joint: (
                    _moment(joint, 1, 1)
                    - sum(x for x, _y in joint) * sum(y for _x, y in joint) / len(joint) ** 2
                ),
                "Your means treat the cells alike. Weight each value by its chance.",
            ),
        ),
    ),
    Quantity(
        name="covariance-of-cars-and-bicycles",
        twin_of="covariance-bug",
        truth=lambda: _HOUSEHOLDS.covariance(_X, _Y),
        typed="0.4 - 0.6 × 0.9",
        hints=(
            "You need three means: those of XY, of X and of Y.",
            "Only two cells contribute to the mean of XY. The other two means come from the margins.",
        ),
        reasoning="The mean of XY is 1 × 0.2 + 2 × 0.1 = 0.4. The margins give means of 0.6 and 0.9. So the covariance is 0.4 − 0.54 = −0.14: households with a car tend to have fewer bicycles.",
        mistakes=(
            Mistake(0.4, "That is E[XY]. Take off the product of the means."),
            Mistake(0.14, "Your subtraction is the wrong way round."),
            Mistake(
                0, "The mean of XY is not the product of the means here. Find it from the cells."
            ),
            Mistake(-0.1, "Your means treat the cells alike. Weight each value by its chance."),
        ),
    ),
    Prediction(
        name="hearts-given-three-aces",
        question="You learn that a hand holds exactly three aces. What happens to its expected number of hearts?",
        options=("It falls", "It stays exactly the same", "It rises"),
        truth=lambda: _place(_hearts_given_three_aces(), Fraction(5, 4)),
        reveal="The three aces bring 3/4 of a heart on average, and the other two cards 1/2. So are aces and hearts independent? We come back to that.",
    ),
    Quantity(
        name="spread-of-a-profit",
        truth=lambda: _CAFE.map(lambda day: day[0] - day[1]).sd(),
        typed="√(30^2 + 20^2 - 2 × 300)",
        hints=(
            "Work with variances, and take the square root last.",
            "For a difference, add the two variances and take off twice the covariance.",
        ),
        reasoning="The variance is 900 + 400 − 2 × 300 = 700, so the standard deviation is about 26.5 euros. The profit is steadier than the takings, because the costs absorb part of each swing.",
        mistakes=(
            Mistake(10, "You subtracted the standard deviations. Work with variances."),
            Mistake(50, "You added the standard deviations. Work with variances."),
            Mistake(sqrt(1300), "That leaves out the covariance."),
            Mistake(sqrt(1900), "That is for takings plus costs."),
            Mistake(sqrt(1000), "The covariance counts twice."),
            Mistake(sqrt(500), "The two variances are added, even for a difference."),
            Mistake(700, "That is the variance. Take its square root."),
        ),
    ),
    Example(
        name="settled-yet-uncorrelated",
        test=_judge_pairs,
        code="answer = [(-1, 1), (0, 0), (1, 1)]",
        typed="(-1, 1), (0, 0), (1, 1)",
        hints=(
            "Draw the pairs as points. What shape has no overall slope, and is not flat?",
            "Take values of X on both sides of 0, and give x and −x the same y.",
        ),
        reasoning="Take Y = X², with X equally likely to be −1, 0 or 1. X and XY both have mean 0, so the covariance is 0. The fall on the left cancels the rise on the right.",
        mistakes=(
            Mistake([(0, 1), (1, 3), (2, 4)], "Your pairs still have a trend."),
            Mistake([(0, 1), (1, 1)], "A Y that never varies is independent of everything."),
            Mistake(
                [(0, 0), (0, 1), (1, 0), (1, 1)], "Use each `x` once only, so that X settles Y."
            ),
        ),
    ),
    Function(
        name="variance-of-the-hearts",
        code="""
            def hearts_variance(n):
                variance = (1 / 4) * (3 / 4)
                covariance = (13 / 52) * (12 / 51) - (1 / 4) ** 2
                return n * variance + n * (n - 1) * covariance
        """,
        cases=range(1, 53),
        truth=_hearts_variance,
        hints=(
            "Each indicator has variance 1/4 × 3/4. The product of two is 1 just when both cards are hearts.",
            "Two indicators have covariance 13/52 × 12/51 − 1/16. How many pairs are there?",
        ),
        reasoning="There are n variances of 3/16, and n(n − 1)/2 covariances of −1/272, each counted twice. That makes 3n/16 × (52 − n)/51: the binomial variance, times a factor that falls to 0 when you hold the whole deck.",
        mistakes=(
            Mistake(
                lambda n: 3 * n / 16,
                "That is for independent cards. One heart makes the next less likely.",
            ),
            Mistake(lambda n: 3 * n / 16 - comb(n, 2) / 272, "The covariance counts twice."),
            Mistake(lambda n: 3 * n / 16 + n * (n - 1) / 272, "Check the sign of your covariance."),
        ),
    ),
    Steps(
        name="derive-the-population-correction",
        lines={
            "a": r"Hence \(Nv + N(N - 1)\,c = 0\), which gives \(c = -v/(N - 1)\).",
            "b": r"The indicators all have the same law, so they are independent and \(c = 0\).",
            "c": r"All \(N\) indicators add up to the constant \(K\), so their sum has variance 0.",
            "d": r"With this value of \(c\) and \(m = n\), \(\operatorname{Var}(X) = nv\left(1 - \frac{n - 1}{N - 1}\right)\).",
            "e": r"Give each of the \(N\) places an indicator, 1 if its card is special. By symmetry each has variance \(v\), and any two have the same covariance; call it \(c\).",
            "f": r"A sum of \(m\) of the indicators has variance \(mv + \binom m2 c\), with one covariance for each pair.",
            "g": r"A sum of \(m\) of the indicators has variance \(mv + m(m - 1)\,c\).",
        },
        needs={"e": "", "g": "e", "c": "e", "a": "gc", "d": "a"},
        hints=(
            "Two lines are false. Start with the line that names the variables.",
            "The formula for a sum is used twice: for the whole pack, and then for the hand.",
        ),
        reasoning=r"The whole pack cannot vary, and that fixes the covariance without any counting. The factor in brackets is \((N - n)/(N - 1)\), the finite population correction.",
        mistakes=(
            Mistake("b", "Having the same law does not make variables independent."),
            Mistake("f", "The covariance counts twice."),
        ),
    ),
    Picture(
        name="four-correlations",
        title="Correlation measures how closely points follow a straight line",
        alt="Four clouds of points. A narrow falling cloud has correlation −0.9, a round cloud 0, and a loose rising cloud 0.6. Points on a ring have correlation 0 too, though they are dependent.",
        draw=_draw_clouds,
        height=2.3,
    ),
    Prediction(
        name="correlation-in-half-a-deck",
        question="Deal 26 cards in place of five. What happens to the correlation between aces and kings?",
        options=("It moves towards −1", "It stays exactly the same", "It moves towards 0"),
        truth=lambda: _place(_correlation(26), _correlation(5)),
        reveal="It is still −1/12. The covariance grows in size, but the variances grow just as fast.",
    ),
    Quantity(
        name="correlation-in-cents",
        truth=lambda: _CAFE.correlation(lambda day: 100 * day[0], _Y),
        typed="300 / (30 × 20)",
        hints=(
            "What does a factor of 100 do to the covariance? And to the standard deviation?",
            "The two factors cancel, so you may work in euros.",
        ),
        reasoning="The covariance and the takings' standard deviation both grow 100 times. So the correlation is what it was in euros: 300 / (30 × 20) = 1/2.",
        mistakes=(
            Mistake(50, "A correlation cannot exceed 1. The standard deviation grows too."),
            Mistake(0.005, "The covariance grows too."),
            Mistake(Fraction(1, 1200), "You divided by the variances. Use their square roots."),
        ),
    ),
    Probability(
        name="two-flowers-of-each-colour",
        truth=lambda: (
            Distribution(list("RPPW"))
            .repeat(6)
            .probability(lambda plants: plants.count("R") == plants.count("P") == 2)
        ),
        typed="6!/(2! × 2! × 2!) × (1/4)^2 × (1/2)^2 × (1/4)^2",
        hints=(
            "Find the chance of one sequence, such as red, red, pink, pink, white, white.",
            "How many sequences of six have two of each colour?",
        ),
        reasoning=r"Each such sequence has chance \((1/4)^2 (1/2)^2 (1/4)^2 = 1/1024\). There are \(6!/(2!\,2!\,2!) = 90\) of them, which makes about 8.79%.",
        mistakes=(
            Mistake(Fraction(1, 1024), "That is one sequence. The colours can come in any order."),
            Mistake(
                Fraction(720, 1024), "Swapping two plants of one colour gives no new sequence."
            ),
            Mistake(Fraction(90, 729), "The three colours are not equally likely."),
            Mistake(
                Fraction(15 * 81, 4**6) ** 2 * Fraction(15, 64),
                "You multiplied three binomial chances, but the counts are not independent.",
            ),
        ),
    ),
    Prediction(
        name="friday-tens-on-monday",
        question="Now look back in time. Take the students who scored 10 on Friday. What was their average on Monday?",
        options=("Below 10", "Exactly 10", "Above 10"),
        truth=lambda: _place(_monday_given_friday(), 10),
        reveal="It was 8.5 again. Monday's tens fall, and Friday's tens have risen. The effect runs backwards just as well, so it is not a decline.",
    ),
    Choice(
        name="signs-at-the-worst-junctions",
        correct="d",
        hints=(
            "How were the 20 junctions chosen?",
            "A bad year is partly danger and partly luck. What would you expect with no signs? Can you tell how much?",
        ),
        reasoning="Choosing the worst figures chooses bad luck too, so some fall was likely. The signs may also have helped. To find out, give them to a random half of the worst junctions, and compare.",
        mistakes=(
            Mistake("a", "The scolded students improved too. Was that the scolding?"),
            Mistake(
                "b", "Regression may explain some of the fall. Do you know that it explains all?"
            ),
            Mistake("c", "Luck has no memory. Friday's die does not make up for Monday's."),
        ),
    ),
    Probability(
        name="share-of-severe-cases",
        truth=lambda: next(
            Fraction(severe, cases)
            for cases in range(1, 100)
            for severe in range(cases)
            if 60 * severe + 95 * (cases - severe) == 82 * cases
        ),
        typed="(0.95 - 0.82) / (0.95 - 0.60)",
        hints=(
            "Call the share s, and write the overall rate as a weighted mean.",
            "Solve 0.60 s + 0.95 (1 − s) = 0.82.",
        ),
        reasoning="The overall rate is 0.95 − 0.35 s, which is 0.82 at s = 13/35, about 37%. With any more severe cases than that, North looks worse than South.",
        mistakes=(
            Mistake(Fraction(22, 35), "That is the share of mild cases."),
            Mistake(0.2, "That is South's share. With the same mix, North would be ahead."),
        ),
    ),
)
