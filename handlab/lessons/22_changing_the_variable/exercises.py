"""Changing the variable."""

from fractions import Fraction
from math import comb, exp, log, log10, sqrt
from statistics import NormalDist

from matplotlib.axes import Axes

from handlab.course import Formula, Mistake, Picture, Prediction, Probability, Quantity, number

_INK, _BLUE, _ORANGE = "#222223", "#2A86C7", "#E69F00"
_OTHER_SIDE = "That is the chance of the other side."
_NO_STRETCH = r"You left out the factor \(|dx/dy|\)."
_PHI = NormalDist().cdf
_WORKS = exp(-0.2)
_FAILED = 1 - _WORKS


def _steps(low: float, high: float) -> list[float]:
    return [low + (high - low) * step / 100 for step in range(101)]


def _product_at_most(x: float) -> float:
    """The distribution function of a product of three seeds."""
    return x * (1 - log(x) + log(x) ** 2 / 2)


def _starts_with_one() -> float:
    return sum(_product_at_most(2 / 10**k) - _product_at_most(1 / 10**k) for k in range(1, 30))


def _draw_bands(ax: Axes) -> None:
    def heights(ys: list[float]) -> list[float]:
        return [log(10) ** 3 * y**2 * 10**y / 2 for y in ys]

    ax.plot(_steps(-4, 0), heights(_steps(-4, 0)), color=_BLUE, linewidth=2)
    for start in range(-4, 0):
        band = _steps(start, start + log10(2))
        ax.fill_between(band, heights(band), color=_ORANGE, alpha=0.6, linewidth=0)
    ax.set_xticks(range(-4, 1), [number(power) for power in range(-4, 1)])
    ax.set_ylim(bottom=0)


def _draw_roots(ax: Axes) -> None:
    xs, root = _steps(-1.2, 1.2), sqrt(0.5)
    ax.plot(xs, [x**2 for x in xs], color=_BLUE, linewidth=2)
    ax.axhline(0.5, color=_INK, linestyle="--", linewidth=1)
    ax.vlines([-root, root], 0, 0.5, color=_INK, linestyle=":")
    ax.hlines(0, -root, root, color=_ORANGE, linewidth=6)
    ax.set_xticks([-root, 0, root], ["−√" + number(0.5, 1), "0", "√" + number(0.5, 1)])
    ax.set_yticks([0, 0.5, 1], ["0", number(0.5, 1), "1"])


def _draw_sorted(ax: Axes) -> None:
    xs = _steps(0, 1)
    for k, place in enumerate(
        ((0.05, 4.5), (0.23, 2.3), (0.46, 2.05), (0.69, 2.3), (0.87, 4.5)), 1
    ):
        heights = [k * comb(5, k) * x ** (k - 1) * (1 - x) ** (5 - k) for x in xs]
        ax.plot(xs, heights, linestyle="-" if k % 2 else "--")
        ax.text(*place, f"k = {k}")
    ax.set(xlim=(0, 1), ylim=(0, 5.2))


EXERCISES = (
    Prediction(
        name="first-digit-of-three-seeds",
        question="How likely is it that the product of three seeds has 1 as its first digit?",
        truth=_starts_with_one(),
        reveal="That is nearly three times the chance for a single seed. Multiplying favours the small digits.",
    ),
    Prediction(
        name="ends-of-a-squared-seed",
        question="Is the square of a seed likelier to be below 0.1, or above 0.9?",
        options=(
            "They are equally likely",
            "Below 0.1, about twice as likely",
            "Below 0.1, about six times as likely",
            "Above 0.9",
        ),
        truth=2,
        reveal="Every seed below {low} has a square below 0.1. Only those above {high} have a square above 0.9.",
        figures=lambda: {"low": number(sqrt(0.1), 3), "high": number(sqrt(0.9), 3)},
    ),
    Probability(
        name="area-of-a-random-tile",
        truth=Fraction(1, 4),
        typed="(3 - 2)/(6 - 2)",
        hints=(
            "Which sides give an area of at most 9?",
            "What share of the interval from 2 to 6 do those sides fill?",
        ),
        reasoning=r"The side \(X\) is positive, so \(P(X^2 \le 9) = P(X \le 3) = (3 - 2)/(6 - 2) = 1/4\).",
        mistakes=(
            Mistake(Fraction(5, 32), "The side is uniform, but the area is not."),
            Mistake(Fraction(1, 2), "The side starts at 2, not at 0."),
            Mistake(Fraction(3, 4), _OTHER_SIDE),
        ),
    ),
    Formula(
        name="density-of-minus-a-logarithm",
        truth="2*exp(-2*y)",
        typed="2e^(-2y)",
        variables={"y": (0, 4)},
        hints=(
            r"Solve \(y = -\ln x\) for \(x\).",
            r"Put that \(x\) into the density, and multiply by \(|dx/dy|\).",
        ),
        reasoning=r"Here \(x = e^{-y}\), and \(|dx/dy| = e^{-y}\). So \(f_Y(y) = 2e^{-y} \times e^{-y} = 2e^{-2y}\), the exponential density with rate 2.",
        mistakes=(
            Mistake("2*exp(-y)", _NO_STRETCH),
            Mistake(
                "-2*exp(-2*y)",
                "A density is never negative. Take the absolute value of the derivative.",
            ),
            Mistake("2", r"You multiplied by \(|dy/dx|\). Turn it over."),
            Mistake("1 - exp(-2*y)", "That is the distribution function. Differentiate it."),
        ),
    ),
    Probability(
        name="last-of-five-friends",
        truth=1 - Fraction(4, 5) ** 5,
        typed="1 - 0.8^5",
        hints=(
            "They start at the greatest of the five times.",
            "First find the chance that all five have come within 8 minutes.",
        ),
        reasoning=r"By independence, the greatest time \(M\) has \(P(M \le 8) = 0.8^5\). So \(P(M > 8) = 1 - 0.8^5 \approx 0.672\).",
        mistakes=(
            Mistake(0.2**5, "That is the chance that all five are so late. One is enough."),
            Mistake(0.8**5, _OTHER_SIDE),
            Mistake(0.2, "That is for one friend. Any of the five can hold the others up."),
        ),
    ),
    Probability(
        name="invoices-from-one-to-three",
        truth=log10(4),
        typed="ln(4)/ln(10)",
        hints=(
            "Which significands start with 1, 2 or 3?",
            "A significand of 3.99 still starts with 3.",
        ),
        reasoning=r"The first digit is at most 3 when \(S < 4\). The chance of that is \(\log_{10} 4 \approx 0.602\).",
        mistakes=(
            Mistake(Fraction(1, 3), "The nine digits are not equally likely."),
            Mistake(log10(3), "That counts only the digits 1 and 2."),
            Mistake(log10(4 / 3), "That counts only the digit 3."),
        ),
    ),
    Formula(
        name="square-of-a-sloping-density",
        truth="1/(2*sqrt(y))",
        typed="1/(2√y)",
        variables={"y": (0, 1)},
        hints=(
            r"Two values of \(x\) have the square \(y\).",
            r"The density of \(X\) is not the same at the two roots.",
        ),
        reasoning=r"At the two roots, the densities add up to \((1 + \sqrt y)/2 + (1 - \sqrt y)/2 = 1\). So \(f_Y(y) = 1/(2\sqrt y)\), as for a squared seed. Different laws can have squares with the same law.",
        mistakes=(
            Mistake("(1 + sqrt(y))/(4*sqrt(y))", "You left out the negative root."),
            Mistake(
                "(1 + sqrt(y))/(2*sqrt(y))",
                "You doubled one term, but this density is not symmetric.",
            ),
            Mistake("1", _NO_STRETCH),
        ),
    ),
    Probability(
        name="share-above-the-mean-income",
        truth=1 - _PHI(0.4),
        typed="1 - Φ(0.4)",
        margin=0.002,
        hints=(
            r"The mean income is \(e^{\mu + \sigma^2/2}\).",
            "Take its logarithm, and find the z-score of that.",
        ),
        reasoning=r"The logarithm of the mean is \(\mu + \sigma^2/2\), whose z-score is \(\sigma/2 = 0.4\). So the share is \(1 - \Phi(0.4) \approx 0.345\).",
        mistakes=(
            Mistake(0.5, "Half earn more than the median. The mean is higher."),
            Mistake(_PHI(0.4), _OTHER_SIDE),
            Mistake(1 - _PHI(0.32), r"Divide by \(\sigma\) to get the z-score."),
        ),
    ),
    Probability(
        name="second-pump-to-fail",
        truth=1 - _WORKS**4 - 4 * _FAILED * _WORKS**3,
        typed="1 - e^(-0.8) - 4 × (1 - e^(-0.2)) × e^(-0.6)",
        hints=(
            "The station stops at the second failure.",
            "The number of pumps that fail within 2 years is binomial.",
        ),
        reasoning=r"Each pump fails within 2 years with chance \(p = 1 - e^{-0.2}\). At least two do with chance \(1 - (1 - p)^4 - 4p(1 - p)^3 \approx 0.153\).",
        mistakes=(
            Mistake(
                6 * _FAILED**2 * _WORKS**2,
                "That is exactly two failures. Three or four also stop it.",
            ),
            Mistake(1 - _WORKS**4, "The station survives the first failure."),
            Mistake(
                4 * _FAILED**3 * _WORKS + _FAILED**4,
                "It needs three pumps that work. How many failures stop it?",
            ),
        ),
    ),
    Quantity(
        name="variance-of-a-sprouting-share",
        truth=Fraction(3, 98),
        typed="4 × 3/(7^2 × 8)",
        hints=(
            "You need no integral. Which law has this shape?",
            r"The exponents are \(a - 1\) and \(b - 1\).",
        ),
        reasoning=r"The law is \(\operatorname{Beta}(4, 3)\), so the variance is \(4 \times 3/(7^2 \times 8) = 3/98\).",
        mistakes=(
            Mistake(Fraction(1, 25), "Each parameter is one more than its exponent."),
            Mistake(
                Fraction(5, 14), "That is the mean of the square. Take away the square of the mean."
            ),
            Mistake(sqrt(3 / 98), "That is the standard deviation. The variance is its square."),
        ),
    ),
    Formula(
        name="mean-range-of-n-seeds",
        truth="(n - 1)/(n + 1)",
        typed="(n - 1)/(n + 1)",
        variables={"n": range(2, 40)},
        hints=(
            "The mean of a difference is the difference of the means, even without independence.",
            "The least and the greatest both have beta laws.",
        ),
        reasoning=r"By linearity, \(E[X_{(n)} - X_{(1)}] = n/(n + 1) - 1/(n + 1) = (n - 1)/(n + 1)\).",
        mistakes=(
            Mistake("n/(n + 1)", "That is the mean of the greatest. Take away that of the least."),
            Mistake("(n - 1)/n", r"Count the gaps: \(n\) points make \(n + 1\) of them."),
        ),
    ),
    Picture(
        name="bands-of-first-digit-one",
        title="In the shaded bands, the product starts with 1",
        alt="The density of the logarithm of a product of three seeds is a hump several units wide. The first three tenths of each unit are shaded.",
        xlabel="logarithm of the product, in base 10",
        ylabel="density",
        height=2.6,
        draw=_draw_bands,
    ),
    Picture(
        name="two-roots-of-a-square",
        title="The square is small between the two roots",
        alt="A parabola, cut by a level line at two points. The interval between them is marked on the x axis.",
        xlabel="value, x",
        ylabel="square, y",
        height=2.6,
        draw=_draw_roots,
    ),
    Picture(
        name="five-sorted-seeds",
        title="Each of five sorted seeds has its own hump",
        alt="Five densities on the interval from 0 to 1. Their peaks move from 0, for the least seed, to 1, for the greatest.",
        xlabel="value of the kth smallest seed",
        ylabel="density",
        draw=_draw_sorted,
    ),
)
