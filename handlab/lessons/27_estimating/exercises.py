"""Estimating."""

from fractions import Fraction
from math import sqrt
from random import Random
from statistics import NormalDist

from matplotlib.axes import Axes

from handlab.course import (
    Choice,
    Count,
    Formula,
    Mistake,
    Picture,
    Prediction,
    Probability,
    Quantity,
)

_INK, _BLUE, _VERMILION = "#222223", "#2A86C7", "#D55E00"


def _draw_likelihood(ax: Axes) -> None:
    shares = [step / 200 for step in range(201)]
    ax.plot(shares, [p**3 * (1 - p) ** 7 for p in shares], color=_BLUE, linewidth=2)
    ax.vlines(0.3, 0, 0.3**3 * 0.7**7, color=_INK, linestyle="--")
    ax.set(xlim=(0, 1), ylim=(0, 0.0025))


def _draw_intervals(ax: Axes) -> None:
    source = Random(1)
    for sample in range(1, 41):
        mean = NormalDist(500).inv_cdf(source.random())
        colour, dashes = (_BLUE, "-") if abs(mean - 500) <= 1.96 else (_VERMILION, "--")
        ax.vlines(sample, mean - 1.96, mean + 1.96, color=colour, linestyle=dashes)
        ax.plot(sample, mean, ".", color=colour)
    ax.axhline(500, color=_INK, linewidth=1)


EXERCISES = (
    Prediction(
        name="no-joker-in-ten-looks",
        question="After ten looks with no joker, how likely is it that the deck has no joker at all?",
        options=("About 2%", "About 20%", "About 50%", "About 90%"),
        truth=1,
        reveal="No single number is likelier than 0. But decks with a few jokers often hide them for ten looks, and together they outweigh it.",
    ),
    Quantity(
        name="ratio-of-two-likelihoods",
        truth=Fraction(27, 16),
        typed="(0.4^2 × 0.6^3)/(0.2^2 × 0.8^3)",
        hints=(
            "Write the chance of the whole run in terms of p.",
            r"Each other card gives a factor \(1 - p\).",
        ),
        reasoning=r"\(L(p) = p^2(1 - p)^3\), so the ratio is \(0.03456/0.02048 = 27/16\).",
        mistakes=(
            Mistake(4, "The three other cards are evidence too."),
            Mistake(Fraction(16, 27), "Your ratio is upside down."),
        ),
    ),
    Probability(
        name="likeliest-chance-from-waits",
        truth=Fraction(1, 5),
        typed="4/20",
        hints=(
            r"A wait of \(x\) looks has the chance \((1 - p)^{x-1}\,p\).",
            "Multiply the four chances, take the logarithm, and differentiate.",
        ),
        reasoning=r"\(L(p) = p^4(1 - p)^{16}\). So \(\ell'(p) = 4/p - 16/(1 - p)\), which goes from positive to negative at \(p = 1/5\).",
        mistakes=(
            Mistake(
                Fraction(1, 4), "Divide by all the looks, including those that showed a joker."
            ),
            Mistake(Fraction(1, 6), "Each wait already includes its joker."),
            Mistake(
                (1 / 3 + 1 / 7 + 1 / 2 + 1 / 8) / 4,
                "You averaged four estimates. Use one likelihood for all the data.",
            ),
        ),
    ),
    Formula(
        name="likeliest-power-of-a-density",
        truth="n/s",
        typed="n/s",
        variables={"n": range(2, 30), "s": (0.5, 20)},
        hints=(
            r"The logarithm of one density is \(\ln\theta + (\theta - 1)\ln x\).",
            r"Add these logarithms, and differentiate with respect to \(\theta\).",
        ),
        reasoning=r"\(\ell(\theta) = n\ln\theta - (\theta - 1)\,s\). So \(\ell'(\theta) = n/\theta - s\), which goes from positive to negative at \(n/s\).",
        mistakes=(
            Mistake("s/n", "Your ratio is upside down."),
            Mistake("-n/s", "The definition of s already has a minus sign."),
            Mistake("1/s", r"Each observation gives a factor \(\theta\)."),
        ),
    ),
    Probability(
        name="next-free-throw",
        truth=Fraction(3, 5),
        typed="(2 + 7)/(5 + 10)",
        hints=(
            "Add the successes to a, and the failures to b.",
            "The chance of a success is the posterior mean.",
        ),
        reasoning=r"The posterior is \(\operatorname{Beta}(9, 6)\), whose mean is \(9/15\).",
        mistakes=(
            Mistake(0.7, "That is the maximum likelihood estimate. It ignores the prior."),
            Mistake(Fraction(2, 3), "That is for a uniform prior."),
            Mistake(Fraction(8, 13), "That is the mode of the posterior. You want its mean."),
            Mistake(Fraction(9, 22), "Add only the failures to b."),
        ),
    ),
    Formula(
        name="error-of-laplaces-rule",
        truth="(n*p*(1 - p) + (1 - 2*p)^2)/(n + 2)^2",
        typed="(n*p*(1 - p) + (1 - 2*p)^2)/(n + 2)^2",
        variables={"n": range(1, 30), "p": (0, 1)},
        hints=(
            "Find the bias and the variance separately.",
            r"\(K\) has mean \(np\) and variance \(np(1 - p)\).",
        ),
        reasoning=r"The bias is \((np + 1)/(n + 2) - p = (1 - 2p)/(n + 2)\), and the variance is \(np(1 - p)/(n + 2)^2\). Add the square of the first to the second. The rule beats \(K/n\) for \(p\) near 1/2, and loses near 0 or 1.",
        mistakes=(
            Mistake("n*p*(1 - p)/(n + 2)^2", "That is the variance. Add the squared bias."),
            Mistake("n*p*(1 - p)/(n + 2)^2 + (1 - 2*p)/(n + 2)", "Square the bias."),
        ),
    ),
    Prediction(
        name="double-the-mean-or-take-the-largest",
        question="Which of the two has the smaller mean squared error?",
        options=("Twice the mean", "The largest number", "They are equal"),
        truth=1,
        reveal="The largest number is biased, but it varies so much less that it wins.",
    ),
    Quantity(
        name="taxis-from-serial-numbers",
        truth=74,
        typed="5/4 × 60 - 1",
        hints=(
            r"Solve for \(E[M]\), and then for \(N\).",
            r"In your formula for \(N\), replace \(E[M]\) by \(M\).",
        ),
        reasoning=r"\(E[M] = n(N + 1)/(n + 1)\), so \((n + 1)M/n - 1\) has the mean \(N\). Its value is \(5/4 \times 60 - 1 = 74\).",
        mistakes=(
            Mistake(60, "That is the maximum likelihood estimate, which is too small on average."),
            Mistake(75, "That estimates N + 1."),
            Mistake(70, "That uses the sample mean. Use the largest number."),
        ),
    ),
    Quantity(
        name="sample-variance-of-journeys",
        truth=Fraction(19, 2),
        typed="(16 + 1 + 1 + 4 + 16)/4",
        hints=(
            "Find the sample mean first.",
            "Add the squared distances from the sample mean, and divide by n − 1.",
        ),
        reasoning=r"The mean is 18, so the sample variance is \((16 + 1 + 1 + 4 + 16)/4 = 9.5\).",
        mistakes=(
            Mistake(7.6, "You divided by n. Divide by n − 1."),
            Mistake(sqrt(9.5), "That is the standard deviation. The variance is its square."),
        ),
    ),
    Count(
        name="bags-for-a-margin",
        truth=139,
        typed="139",
        hints=(
            r"The margin is \(z\,\sigma/\sqrt{n}\).",
            r"Solve for \(\sqrt{n}\), square, and round up.",
        ),
        reasoning=r"We need \(\sqrt{n} \ge 1.96 \times 12/2 = 11.76\), so \(n \ge 138.3\). The least whole number is 139.",
        mistakes=(
            Mistake(138, "Round up, or the margin is a little too wide."),
            Mistake(12, "The margin shrinks like the square root of n."),
            Mistake(144, "Use 1.96 in place of 2."),
        ),
    ),
    Choice(
        name="meaning-of-a-confidence-level",
        correct="c",
        hints=(
            "What changes from one sample to the next?",
            "Look again at the picture of 40 intervals.",
        ),
        reasoning="The true mean is fixed, and the interval is random. The level says how often the method succeeds.",
        mistakes=(
            Mistake("a", "The interval is for the mean. Single bags vary far more."),
            Mistake("b", "This interval is centred on one sample's mean, which has its own error."),
            Mistake("d", "To hold the mean more often, an interval must be wider."),
        ),
    ),
    Picture(
        name="peak-of-a-likelihood",
        title="The likelihood peaks at the share that was seen",
        alt="The likelihood of three jokers in ten looks. It rises from 0 to a peak at 0.3, and falls back to 0.",
        xlabel="share of jokers, p",
        ylabel="likelihood",
        height=2.6,
        draw=_draw_likelihood,
    ),
    Picture(
        name="forty-intervals",
        title="The intervals move, and the true mean stays put",
        alt="Forty upright intervals. Most cross a level line at the true mean, 500, and a few miss it.",
        xlabel="sample",
        ylabel="mean weight (g)",
        draw=_draw_intervals,
    ),
)
