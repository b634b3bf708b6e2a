"""Estimating, with fresh numbers."""

from fractions import Fraction
from math import exp, sqrt

from handlab.course import Choice, Formula, Mistake, Part, Problem, Quantity, Steps, Written

_NO_PRIOR = "That is the maximum likelihood estimate. It ignores the prior."
_ROOT = "The margin shrinks like the square root of n."
_UPSIDE_DOWN = "Your ratio is upside down."
_SEPARATELY = "Find the bias and the variance separately."
_ADD_BIAS = "That is the variance. Add the squared bias."
_STANDARD_ERROR = "That is the standard error. Multiply it by z."

PROBLEMS = (
    Problem(
        name="likeliest-quiet-day",
        numbers={"days": range(5, 21), "calls": range(4, 50)},
        where=lambda days, calls: 0.4 * days <= calls <= 3 * days and calls != days,
        question="A lifeboat's daily numbers of calls are independent, with the same Poisson law each day. It gets {calls} calls in {days} days. Find the maximum likelihood estimate of the chance of a day with no call.",
        truth=lambda days, calls: exp(-calls / days),
        hint="Estimate the mean first, and put it into the chance of 0.",
        solution=r"A day with \(x\) calls gives the factor \(e^{-\lambda}\lambda^x/x!\), and the factorials do not depend on \(\lambda\). Up to a constant, \(\ell(\lambda) = {calls}\ln\lambda - {days}\lambda\), which peaks at \({calls}/{days}\). So the estimate is \(e^{-{calls}/{days}} = {answer}\).",
        mistakes=(
            Mistake(lambda days, calls: exp(-days / calls), _UPSIDE_DOWN),
            Mistake(
                lambda days, calls: 1 - exp(-calls / days),
                "That is the chance of at least one call.",
            ),
        ),
    ),
    Problem(
        name="next-card-from-a-beta-prior",
        numbers={"a": range(2, 6), "b": range(4, 13), "looks": range(10, 31), "seen": range(2, 16)},
        where=lambda looks, seen: seen <= looks - 2,
        figures={
            "hits": lambda a, seen: a + seen,
            "misses": lambda b, looks, seen: b + looks - seen,
        },
        question=r"Your prior for the share of jokers in a huge deck is \(\operatorname{Beta}({a}, {b})\). In {looks} looks, with replacement, you see {seen} jokers. How likely is a joker at the next look?",
        truth=lambda hits, misses: Fraction(hits, hits + misses),
        hint="Add the successes to a, and the failures to b.",
        solution=r"The posterior is \(\operatorname{Beta}({hits}, {misses})\), whose mean is \({answer}\).",
        mistakes=(
            Mistake(lambda looks, seen: Fraction(seen, looks), _NO_PRIOR),
            Mistake(
                lambda hits, b, looks: Fraction(hits, hits + b + looks),
                "Add only the failures to b.",
            ),
        ),
    ),
    Problem(
        name="sample-variance-of-four-scores",
        in_core=False,
        numbers={"w": range(2, 12), "x": range(5, 20), "y": range(10, 25), "z": range(15, 35)},
        where=lambda w, x, y, z: (w + x + y + z) % 4 == 0,
        figures={
            "mean": lambda w, x, y, z: (w + x + y + z) // 4,
            "squares": lambda w, x, y, z, mean: sum((v - mean) ** 2 for v in (w, x, y, z)),
        },
        question="In four games you score {w}, {x}, {y} and {z} points. Find the sample variance.",
        kind=Quantity,
        truth=lambda squares: Fraction(squares, 3),
        hint="Add the squared distances from the sample mean, and divide by n − 1.",
        solution=r"The mean is {mean}, and the squared distances add up to {squares}. So \(S^2 = {squares}/3 = {answer}\).",
        mistakes=(
            Mistake(lambda squares: Fraction(squares, 4), "You divided by n. Divide by n − 1."),
            Mistake(
                lambda squares: sqrt(squares / 3),
                "That is the standard deviation. The variance is its square.",
            ),
        ),
    ),
    Problem(
        name="margin-of-a-mean-score",
        in_core=False,
        numbers={"rounds": range(100, 950, 50), "sd": range(4, 25)},
        question=r"Your scores in {rounds} independent rounds have a sample standard deviation of {sd}. Find the margin of error of a 95% confidence interval for the mean score. Use \(z = 1.96\).",
        kind=Quantity,
        truth=lambda rounds, sd: 1.96 * sd / sqrt(rounds),
        hint=r"The margin is \(z\,\sigma/\sqrt{n}\).",
        solution=r"The sample is large, so the margin is \(1.96 \times {sd}/\sqrt{rounds} = {answer}\).",
        mistakes=(
            Mistake(lambda rounds, sd: 1.96 * sd / rounds, _ROOT),
            Mistake(lambda rounds, sd: sd / sqrt(rounds), _STANDARD_ERROR),
        ),
    ),
    Problem(
        name="posterior-after-a-winning-run",
        level=2,
        numbers={"wins": range(2, 17), "cut": tuple(Fraction(n, 100) for n in range(70, 96, 5))},
        figures={"raised": lambda wins: wins + 1},
        question=r"You win each game of patience independently with the chance \(p\), whose prior is uniform from 0 to 1. You win your first {wins} games.",
        parts=(
            Part(
                name="density",
                question=r"Give the posterior density, as a formula in \(p\).",
                kind=Formula,
                points=2,
                truth="raised*p^wins",
                variables={"p": (0.3, 1)},
                hint="Multiply the prior by the likelihood, and make the area 1.",
                solution=r"The shape \(p^{wins}\) has the area \(1/{raised}\), so the density is \({answer}\).",
                mistakes=(Mistake("p^wins", "That is the likelihood. Its area is not 1."),),
            ),
            Part(
                name="above",
                question=r"Find the posterior chance that \(p > {cut:.}\).",
                points=2,
                truth=lambda cut, raised: 1 - float(cut) ** raised,
                hint="Integrate the posterior density up to 1.",
                solution=r"It is \(\left[p^{raised}\right]_{cut:.}^1 = {answer}\).",
                mistakes=(
                    Mistake(lambda cut: 1 - cut, "That is the prior chance."),
                    Mistake(
                        lambda cut, raised: float(cut) ** raised,
                        "That is the chance of the other side.",
                    ),
                ),
            ),
            Part(
                name="run",
                question=r"Give the chance that you win all of the next \(m\) games, as a formula in \(m\).",
                kind=Formula,
                points=2,
                truth="raised/(raised + m)",
                variables={"m": range(2, 20)},
                hint=r"Find the posterior mean of \(p^m\).",
                solution=r"It is \(\int_0^1 p^m \times {raised}\,p^{wins}\,dp = {answer}\).",
                mistakes=(
                    Mistake(
                        "(raised/(raised + 1))^m",
                        "Each win changes the posterior. The games are independent only given p.",
                    ),
                ),
            ),
        ),
    ),
    Problem(
        name="likeliest-scale-of-waves",
        level=2,
        numbers={"waves": range(5, 21), "squares": range(30, 125, 5)},
        where=lambda waves, squares: squares >= 2 * waves,
        question=r"The heights of waves, in metres, are independent, with the density \(2tx\,e^{-tx^2}\) for \(x > 0\), where \(t > 0\) is unknown. The squares of {waves} heights add up to {squares}.",
        parts=(
            Part(
                name="slope",
                question=r"Give the derivative of the log-likelihood, as a formula in \(t\).",
                kind=Formula,
                points=2,
                truth="waves/t - squares",
                variables={"t": (0.6, 3)},
                hint="Add the logarithms of the densities.",
                solution=r"A height \(x\) gives the term \(\ln t + \ln(2x) - tx^2\), where \(\ln(2x)\) does not depend on \(t\). Up to a constant, \(\ell(t) = {waves}\ln t - {squares}\,t\). So \(\ell'(t) = {answer}\).",
                mistakes=(Mistake("1/t - squares", r"Each observation gives a factor \(t\)."),),
            ),
            Part(
                name="rate",
                question=r"Find the maximum likelihood estimate of \(t\).",
                kind=Quantity,
                truth=lambda waves, squares: Fraction(waves, squares),
                hint="Where does the derivative change sign?",
                solution=r"The derivative goes from positive to negative at \(t = {answer}\).",
                mistakes=(Mistake(lambda waves, squares: Fraction(squares, waves), _UPSIDE_DOWN),),
            ),
            Part(
                name="high",
                question=r"Using that value of \(t\), find the chance that a wave is higher than 3 metres.",
                points=2,
                truth=lambda rate: exp(-9 * rate),
                follows="exp(-9*rate)",
                hint=r"An antiderivative of the density is \(-e^{-tx^2}\).",
                solution=r"The chance is \(\left[-e^{-tx^2}\right]_3^\infty = e^{-9t}\). Putting in the estimate gives \({answer}\).",
                mistakes=(
                    Mistake(lambda rate: exp(-3 * rate), "The height is squared in the exponent."),
                ),
            ),
        ),
    ),
    Problem(
        name="shrinking-a-mean-score",
        level=2,
        in_core=False,
        numbers={
            "rounds": range(3, 13),
            "mean": range(2, 16),
            "sd": range(4, 16),
            "factor": tuple(Fraction(n, 10) for n in range(6, 10)),
        },
        where=lambda rounds, mean, sd, factor: (
            (1 - factor) * mean**2 * rounds != (1 + factor) * sd**2
        ),
        figures={
            "spread": lambda rounds, sd, factor: factor**2 * sd**2 / rounds,
            "plain": lambda rounds, sd: Fraction(sd**2, rounds),
        },
        question=r"A game's scores are independent, with mean {mean} and standard deviation {sd}. A player who does not know the mean estimates it from {rounds} rounds by \(T = {factor:.}\,\bar X\).",
        parts=(
            Part(
                name="bias",
                question=r"Find the bias of \(T\).",
                kind=Quantity,
                truth=lambda mean, factor: (factor - 1) * mean,
                hint="The sample mean is unbiased.",
                solution=r"It is \({factor:.} \times {mean} - {mean} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda mean, factor: (1 - factor) * mean,
                        "Subtract the true value from the mean of the estimator.",
                    ),
                ),
            ),
            Part(
                name="error",
                question="Find its mean squared error.",
                kind=Quantity,
                points=2,
                truth=lambda spread, bias: spread + bias**2,
                follows="factor^2*sd^2/rounds + bias^2",
                hint=_SEPARATELY,
                solution=r"The variance is \({factor:.}^2 \times {sd}^2/{rounds}\). Adding the squared bias gives \({answer}\).",
                mistakes=(
                    Mistake(lambda spread: spread, _ADD_BIAS),
                    Mistake(
                        lambda spread, factor, bias: spread / factor + bias**2,
                        "A constant factor is squared in a variance.",
                    ),
                ),
            ),
            Part(
                name="consistent",
                question=r"The player keeps the same rule as the number of rounds grows. Is \(T\) consistent?",
                kind=Choice,
                options=(
                    "Yes, since its variance tends to 0.",
                    "No, since it settles on the wrong value.",
                    "No, since no biased estimator is consistent.",
                ),
                correct="b",
                hint="What happens to the bias as the sample grows?",
                solution=r"\(T\) settles on \({factor:.} \times {mean}\), so the answer is {answer}.",
                mistakes=(
                    Mistake("a", "What happens to the bias as the sample grows?"),
                    Mistake("c", "A bias that tends to 0 does not prevent consistency."),
                ),
            ),
        ),
    ),
    Problem(
        name="poll-on-a-new-tram",
        level=2,
        in_core=False,
        numbers={
            "asked": range(200, 1600, 100),
            "share": tuple(Fraction(n, 100) for n in range(15, 42, 2)),
        },
        question=r"Of {asked} people chosen at random in a large city, {share:%} want a new tram line. Use \(z = 1.96\) for the level 95%.",
        parts=(
            Part(
                name="half",
                question="Find the margin of error of a 95% confidence interval for the city's share, as a decimal with three significant digits.",
                kind=Quantity,
                points=2,
                truth=lambda asked, share: 1.96 * sqrt(share * (1 - share) / asked),
                hint=r"Each answer has the variance \(p(1 - p)\).",
                solution=r"It is \(1.96\sqrt{{share:.}\,(1 - {share:.})/{asked}} = {answer}\).",
                mistakes=(
                    Mistake(
                        lambda asked, share: sqrt(share * (1 - share) / asked), _STANDARD_ERROR
                    ),
                ),
            ),
            Part(
                name="size",
                question=r"With the same share, how many people would divide the margin by \(k\)? Give a formula in \(k\).",
                kind=Formula,
                truth="asked*k^2",
                variables={"k": range(2, 10)},
                hint=r"The margin is \(z\,\sigma/\sqrt{n}\).",
                solution=r"\(\sqrt n\) must be \(k\) times larger, so \(n = {answer}\).",
                mistakes=(Mistake("asked*k", _ROOT),),
            ),
            Part(
                name="why",
                question="Could you trust the level of 95% if everyone had been asked at a bus stop? Explain.",
                kind=Written,
                hint="Which errors shrink as the sample grows?",
                solution="No. The margin covers only the error of random sampling. People at a bus stop may differ from the rest, and no sample size removes that bias.",
            ),
        ),
    ),
    Problem(
        name="best-multiple-of-a-mean-life",
        level=3,
        in_core=False,
        question=r"An estimator \(T\) of \(\theta\) has the mean \(m\) and a finite variance.",
        parts=(
            Part(
                name="proof",
                question=r"Prove that \(\operatorname{MSE}(T) = \operatorname{Var}(T) + (m - \theta)^2\). Put the lines in order, and leave out any that are false.",
                kind=Steps,
                points=3,
                lines={
                    "a": r"Write \(T - \theta = (T - m) + (m - \theta)\).",
                    "b": r"Squaring gives \((T - m)^2 + 2(m - \theta)(T - m) + (m - \theta)^2\).",
                    "c": r"The middle term has the mean 0, since \(E[T - m] = 0\).",
                    "d": "The two terms that remain have the variance and the squared bias as their means.",
                    "e": r"The middle term has the mean 0, since \(m = \theta\) for every estimator.",
                },
                needs={"a": "", "b": "a", "c": "b", "d": "c"},
                hint="Add and subtract the mean of the estimator.",
                solution=r"Split the error at \(m\), square, and take means. The right order is {answer}.",
                mistakes=(Mistake("e", "That holds only for an unbiased estimator."),),
            ),
            Part(
                name="best",
                question=r"Now \(T = c\,\bar X\), for \(n\) independent exponential lives with mean \(\theta\). Which \(c\) gives the least mean squared error? Give a formula in \(n\).",
                kind=Formula,
                points=3,
                truth="n/(n + 1)",
                variables={"n": range(2, 30)},
                hint=_SEPARATELY,
                solution=r"The error is \(\theta^2\,(c^2/n + (c - 1)^2)\). This parabola is least where \(2c/n + 2(c - 1) = 0\), at \(c = {answer}\).",
                mistakes=(
                    Mistake("1", "That makes the bias 0, but does not give the least error."),
                ),
            ),
        ),
    ),
    Problem(
        name="posterior-rate-of-faults",
        level=3,
        in_core=False,
        question=r"Given \(\lambda\), the numbers of faults in \(n\) cables are independent and Poisson with mean \(\lambda\). The prior of \(\lambda\) is exponential with rate \(r\). The cables have \(k\) faults in all.",
        parts=(
            Part(
                name="mean",
                question=r"Give the posterior mean of \(\lambda\), as a formula in \(k\), \(n\) and \(r\).",
                kind=Formula,
                points=3,
                truth="(k + 1)/(n + r)",
                variables={"k": range(1, 15), "n": range(1, 10), "r": (0.5, 4)},
                hint=r"Use \(\int_0^\infty \lambda^k e^{-c\lambda}\,d\lambda = k!/c^{k+1}\).",
                solution=r"The posterior has the shape \(\lambda^k e^{-(n + r)\lambda}\), with the area \(k!/(n + r)^{k+1}\). Divide \((k + 1)!/(n + r)^{k+2}\) by that area to get \({answer}\).",
                mistakes=(
                    Mistake("k/n", _NO_PRIOR),
                    Mistake("k/(n + r)", "That is the mode of the posterior. You want its mean."),
                ),
            ),
            Part(
                name="clean",
                question=r"Give the chance that the next cable has no fault, as a formula in \(k\), \(n\) and \(r\).",
                kind=Formula,
                points=3,
                truth="((n + r)/(n + r + 1))^(k + 1)",
                variables={"k": range(1, 15), "n": range(1, 10), "r": (0.5, 4)},
                hint=r"Find the posterior mean of \(e^{-\lambda}\).",
                solution=r"Multiply the shape by \(e^{-\lambda}\), and its area becomes \(k!/(n + r + 1)^{k+1}\). Dividing by the first area gives \({answer}\).",
                mistakes=(
                    Mistake(
                        "exp(-(k + 1)/(n + r))",
                        "The mean of a function is not the function of the mean.",
                    ),
                ),
            ),
        ),
    ),
)
