"""Predicting."""

from fractions import Fraction
from math import sqrt
from random import Random
from statistics import NormalDist

from matplotlib.axes import Axes

from handlab import blackjack
from handlab.course import Formula, Mistake, Picture, Prediction, Probability, Quantity, translated

_BLUE, _INK = "#2A86C7", "#222223"
_GAIN = {17: 1, 18: 0, 19: -1, 20: -1, 21: -1, "blackjack": -1, "bust": 1}
_ONLY_WITHIN = "That is only the variance within the cases. Add the variance between them."
_ONLY_BETWEEN = "That is only the variance between the cases. Add the variance within them."
_PHI = NormalDist().cdf


def _draw_gains(ax: Axes) -> None:
    upcards = [*map(str, range(2, 11)), "A"]
    laws = [blackjack.dealer_odds(x).map(lambda end: _GAIN[end]) for x in upcards]
    means, sds = [float(law.mean()) for law in laws], [law.sd() for law in laws]
    ax.errorbar(range(10), means, sds, fmt="o", color=_BLUE, capsize=4)
    ax.set_xticks(range(10), upcards)
    ax.set_yticks([-1, 0, 1])


def _draw_heights(ax: Axes) -> None:
    source = Random(1)
    parents = [source.gauss(170, 7) for _ in range(600)]
    children = [source.gauss(85 + x / 2, 7 * sqrt(0.75)) for x in parents]
    ax.scatter(parents, children, s=9, color=_BLUE, alpha=0.45, linewidths=0)
    ax.plot([148, 192], [159, 181], color=_INK, label=translated("best forecast"))
    ax.plot([148, 192], [148, 192], "--", color=_INK, label=translated("same height"))
    ax.legend(loc="upper left")


EXERCISES = (
    Prediction(
        name="share-of-the-upcard",
        question="What share of the variance of your gain is due to the upcard?",
        options=("Less than a tenth", "About a quarter", "About half", "More than three quarters"),
        truth=0,
        reveal="Nearly all of the variance comes from the cards that you have not seen. We will find the exact share.",
    ),
    Quantity(
        name="die-that-counts-twice",
        truth=Fraction(637, 12),
        typed="3.5 × 91/6",
        hints=(
            r"Given \(X\), what is the mean total of the further dice? Take out what is known.",
            r"The forecast of the prize is a multiple of \(X^2\). Find its mean over the six faces.",
        ),
        reasoning=r"Call the total \(T\). Then \(E[XT \mid X] = X\,E[T \mid X] = 3.5\,X^2\). By the tower rule, the mean prize is \(3.5 \times 91/6 \approx 53.1\).",
        mistakes=(
            Mistake(3.5**3, "The mean of a square is not the square of the mean."),
            Mistake(
                3.5**2,
                "That is the mean total of the further dice. The prize is X times that total.",
            ),
        ),
    ),
    Quantity(
        name="share-of-bus-or-bicycle",
        truth=Fraction(25, 59),
        typed="25/(25 + 34)",
        hints=(
            "The forecast is 30 or 20, with equal chances. Find its variance.",
            "Average the two variances to get the variance within. Then divide between by the total.",
        ),
        reasoning=r"The variance between is \(5^2 = 25\), and the variance within is \((64 + 4)/2 = 34\). The share explained is \(25/59\), about 42%.",
        mistakes=(
            Mistake(Fraction(34, 59), "That is the share that the coin leaves unexplained."),
            Mistake(Fraction(25, 34), "Divide by the whole variance, within plus between."),
            Mistake(Fraction(1, 2), "Average the variances, not the standard deviations."),
        ),
    ),
    Quantity(
        name="accidents-at-an-unknown-rate",
        truth=Fraction(13, 3),
        typed="3 + 4^2/12",
        hints=(
            "The variance of a Poisson law equals its mean.",
            r"The conditional mean and the conditional variance are both \(X\).",
        ),
        reasoning=r"By the law of total variance, it is \(E[X] + \operatorname{Var}(X) = 3 + 4^2/12 = 13/3\). That is above the mean, so the count is not Poisson.",
        mistakes=(Mistake(3, _ONLY_WITHIN), Mistake(Fraction(4, 3), _ONLY_BETWEEN)),
    ),
    Formula(
        name="forecast-of-the-larger-seed",
        truth="(1 + x^2)/2",
        typed="(1 + x^2)/2",
        variables={"x": (0, 1)},
        hints=(
            r"Given \(X = x\), the larger is \(x\) if \(U \le x\), and \(U\) otherwise.",
            r"Integrate over \(u\) in two pieces: from 0 to \(x\), and from \(x\) to 1.",
        ),
        reasoning=r"\(m(x) = \int_0^x x\,du + \int_x^1 u\,du = x^2 + (1 - x^2)/2 = (1 + x^2)/2\). Its mean over \(x\) is \(2/3\), the mean of the larger seed.",
        mistakes=(
            Mistake(
                "(1 + x)/2",
                "That is the mean if the second seed is the larger. It may be the smaller.",
            ),
            Mistake("(1 - x^2)/2", "You left out the case in which the first seed is the larger."),
            Mistake("2/3", "That is the best forecast before you see the first seed."),
        ),
    ),
    Quantity(
        name="three-dice-given-ten",
        truth=Fraction(63, 5),
        typed="3 × 42/10",
        hints=(
            "Given the total, does any die have a higher mean than another?",
            "The ten conditional means add up to 42.",
        ),
        reasoning=r"By symmetry, each die has conditional mean \(42/10\). By linearity, three of them have \(12.6\).",
        mistakes=(
            Mistake(10.5, "That ignores the total, which is higher than usual."),
            Mistake(17.5, "The other seven dice were probably high too."),
            Mistake(4.2, "That is for one die."),
        ),
    ),
    Prediction(
        name="variance-of-a-die-of-dice",
        question="How does the variance of the total compare with 3.5 times the variance of one die?",
        options=(
            "It is smaller",
            "It is the same",
            "It is about twice as large",
            "It is over four times as large",
        ),
        truth=3,
        reveal="It is 4.5 times as large. Not knowing how many dice you will roll matters more than not knowing their faces.",
    ),
    Quantity(
        name="takings-of-a-stall",
        truth=sqrt(62_600),
        typed="√(10^2 × 50 + 20^2 × 12^2)",
        hints=(
            "The takings are a random sum. Find the variance first.",
            r"Use \(\sigma^2 E[N] + \mu^2 \operatorname{Var}(N)\). The count is not Poisson.",
        ),
        reasoning=r"The variance is \(10^2 \times 50 + 20^2 \times 12^2 = 62600\). Its square root is about 250.",
        mistakes=(
            Mistake(
                sqrt(5000), "That would be right for exactly 50 customers. Their number varies too."
            ),
            Mistake(240, "That would be right if every bill were 20. The bills vary too."),
            Mistake(62_600, "That is the variance. Take its square root."),
            Mistake(sqrt(25_000), "You took the count to be Poisson. Use its own variance."),
        ),
    ),
    Formula(
        name="line-through-a-cube",
        truth="9*x/10 - 1/5",
        typed="9x/10 - 1/5",
        variables={"x": (0, 1)},
        hints=(
            r"The covariance is \(E[X^4] - E[X]\,E[X^3]\).",
            r"Divide it by \(\operatorname{Var}(X)\) for the slope. The line goes through the two means.",
        ),
        reasoning=r"The covariance is \(1/5 - 1/8 = 3/40\), so \(b = (3/40)/(1/12) = 9/10\). Then \(a = 1/4 - 9/20 = -1/5\).",
        mistakes=(
            Mistake("x^3", "That is the best curve. We want the best line."),
            Mistake("9*x/10", "The slope is right. Now make the line go through the two means."),
            Mistake(
                "9*x/10 + 1/4",
                "The intercept is the mean of Y minus the slope times the mean of X.",
            ),
        ),
    ),
    Probability(
        name="final-given-the-midterm",
        truth=1 - _PHI(0.5),
        typed="1 - Φ((70 - 64)/12)",
        hints=(
            "Find the conditional mean and the conditional standard deviation of the final mark.",
            r"The slope is \(0.6 \times 15/10\), and the standard deviation is \(15\sqrt{1 - 0.6^2}\).",
        ),
        reasoning=r"Given the midterm, the final is normal, with mean \(55 + 0.9 \times 10 = 64\) and standard deviation \(15 \times 0.8 = 12\). The chance is \(1 - \Phi(0.5) \approx 0.309\).",
        mistakes=(
            Mistake(1 - _PHI(0.4), "Knowing the midterm also shrinks the standard deviation."),
            Mistake(1 - _PHI(1), "That ignores the midterm."),
            Mistake(
                1 - _PHI(0.75),
                "The slope is the correlation times the ratio of the standard deviations.",
            ),
            Mistake(_PHI(0.5), "That is the chance of the other side."),
        ),
    ),
    Picture(
        name="gain-by-upcard",
        title="The means differ far less than single rounds do",
        alt="For each upcard, a dot marks the mean gain, and a bar reaches one standard deviation each way. The bars are long, and all overlap.",
        xlabel="dealer's upcard",
        ylabel="gain: mean ± SD",
        draw=_draw_gains,
    ),
    Picture(
        name="cloud-of-heights",
        title="The best forecast is flatter than the cloud",
        alt="An oval cloud of points rises to the right. The line of best forecasts crosses the line of equal heights at its centre, with half the slope.",
        xlabel="parent's height (cm)",
        ylabel="child's height (cm)",
        height=3.8,
        draw=_draw_heights,
    ),
)
